name: echo-sandbox
description: Runs the code in a comment in a sandbox, replies with the output and its hash, and has a second job witness it.
branding:
  icon: terminal
  color: green

inputs:
  mode:
    description: What this step does. One of `run`, `witness`, `report`, `test`, `recheck`, `triage` and `cache`.
    default: run
  handoff:
    description: For `witness` and `report`, the `handoff` output of the job before.
  reply:
    description: With `false`, the step posts nothing and leaves that to a `report` job.
    default: 'true'
  files:
    description: Markdown or source files to run when there is no comment, or the paths for `test`. One to a line.
  token:
    description: The token for GitHub's API and for fetching commits. It never enters the sandbox.
    default: ${{ github.token }}
  config:
    description: The settings file. It is read from the default branch, but from the checkout for `test` and `files`.
    default: .github/echo-sandbox.yml
  shard:
    description: For `test` and a sweep, the share of the examples or issues that this job takes, as in `2/4`.
  sweep:
    description: For `report` and `witness`, the folder with the artifacts of a sweep's shards.
  allow:
    description: Who may run code, in place of the setting. One of `write`, `triage` and `anyone`, or a list of logins.
  timeout:
    description: In place of the setting `limits.timeout`, up to its ceiling.
  memory:
    description: In place of the setting `limits.memory`, up to its ceiling.
  cpus:
    description: In place of the setting `limits.cpus`, up to its ceiling.

outputs:
  handoff:
    description: What the next job needs. It is opaque.
    value: ${{ steps.after-upload.outputs.handoff || steps.main.outputs.handoff }}
  answer:
    description: What the runs say about the report. One of `reproduces`, `does-not-reproduce`, `fixed`, `broken`, `changed`, `unchanged` and `cannot-tell`. Empty when nothing ran.
    value: ${{ steps.main.outputs.answer }}
  status:
    description: How the run ended, such as `ok`, `failed` or `timeout`. Empty when nothing ran.
    value: ${{ steps.main.outputs.status }}
  exit-code:
    description: The program's exit code, or 124 for a timeout and 137 for any other limit.
    value: ${{ steps.main.outputs.exit-code }}
  sha256:
    description: The hash of the program's stdout.
    value: ${{ steps.main.outputs.sha256 }}
  verdict:
    description: One of `confirmed`, `differs` and `inconclusive`. Empty until a witness has reported.
    value: ${{ steps.main.outputs.verdict }}
  comment-url:
    description: The address of the reply.
    value: ${{ steps.after-upload.outputs.comment-url || steps.main.outputs.comment-url }}
  results-path:
    description: A folder with `receipt.json`, the whole outputs and the produced files.
    value: ${{ steps.main.outputs.results-path }}

runs:
  using: composite
  steps:
    - name: Restore the project's setups
      if: ${{ inputs.mode != 'report' && inputs.mode != 'cache' }}
      # With no cache the project is set up afresh.
      continue-on-error: true
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/echo-sandbox-setups
        key: echo-sandbox-setups-${{ runner.os }}-${{ runner.arch }}-
        # The newest entry that starts so.
        restore-keys: echo-sandbox-setups-${{ runner.os }}-${{ runner.arch }}-

    - id: main
      name: echo-sandbox
      shell: bash
      env:
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_HANDOFF: ${{ inputs.handoff }}
        INPUT_REPLY: ${{ inputs.reply }}
        INPUT_FILES: ${{ inputs.files }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_SWEEP: ${{ inputs.sweep }}
        INPUT_ALLOW: ${{ inputs.allow }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_MEMORY: ${{ inputs.memory }}
        INPUT_CPUS: ${{ inputs.cpus }}
        ECHO_SANDBOX_WORKFLOW_TOKEN: ${{ inputs.token == github.token }}
        ECHO_SANDBOX_ACTION_REPOSITORY: ${{ github.action_repository }}
        ECHO_SANDBOX_ACTION_REF: ${{ github.action_ref }}
      # A setup-node step may have put an old Node first on PATH. Snippets should get that one, so PATH stays as it is.
      # A Node inside the checkout could be a pull request's own program.
      run: |
        on_path=()
        while read -r node; do
          if [[ $node == /* && $node != "${GITHUB_WORKSPACE:-/}"/* ]]; then on_path+=("$node"); fi
        done < <(type -aP node)
        worker=$(command -p readlink "/proc/$PPID/exe" || true)
        runner_own=("${worker%/*/*}"/externals/node*/bin/node /__e/node*/bin/node)
        for node in "${on_path[@]}" "${runner_own[@]}" "${RUNNER_TOOL_CACHE:-}"/node/*/*/bin/node; do
          if [[ -x $node && $("$node" --version 2>/dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= 20)); then
            echo "node=$node" >>"$GITHUB_OUTPUT"
            exec "$node" "$GITHUB_ACTION_PATH/dist/action.js"
          fi
        done
        echo '::error::echo-sandbox needs Node 20 or later, and found none. Add an actions/setup-node step before it.'
        exit 1

    - name: Save the project's setups
      if: ${{ steps.main.outputs.save-cache == 'true' }}
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/echo-sandbox-setups
        key: echo-sandbox-setups-${{ runner.os }}-${{ runner.arch }}-${{ github.run_id }}-${{ github.run_attempt }}

    - id: upload
      name: Upload the whole outputs and produced files
      if: ${{ !cancelled() && steps.main.outputs.artifact-name != '' }}
      # The reply matters more than the artifact.
      continue-on-error: true
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: ${{ steps.main.outputs.artifact-name }}
        path: ${{ steps.main.outputs.artifact-path }}
        include-hidden-files: true

    - id: after-upload
      name: Reply
      if: ${{ !cancelled() && steps.main.outputs.then-reply == 'true' }}
      shell: bash
      env:
        INPUT_REPLY: ${{ inputs.reply }}
        INPUT_TOKEN: ${{ inputs.token }}
        ECHO_SANDBOX_WORKFLOW_TOKEN: ${{ inputs.token == github.token }}
        ECHO_SANDBOX_ACTION_REPOSITORY: ${{ github.action_repository }}
        ECHO_SANDBOX_ACTION_REF: ${{ github.action_ref }}
        ECHO_SANDBOX_NODE: ${{ steps.main.outputs.node }}
        ECHO_SANDBOX_RESULTS: ${{ steps.main.outputs.results-path }}
        ECHO_SANDBOX_OUTSIDER: ${{ steps.main.outputs.outsider }}
        ECHO_SANDBOX_ARTIFACT_URL: ${{ steps.upload.outputs.artifact-url }}
      run: exec "$ECHO_SANDBOX_NODE" "$GITHUB_ACTION_PATH/dist/action.js" after-upload
