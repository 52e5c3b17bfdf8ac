# Signs a reference run: one file is run, witnessed on another machine, and attested if the two agree.
# Copy it to .github/workflows/, and start it from the Actions tab.
name: echo-sandbox attest

on:
  workflow_dispatch:
    inputs:
      file:
        description: The Markdown or source file to run
        default: README.md
        required: true

permissions: {}

jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read # the checkout
    outputs:
      handoff: ${{ steps.run.outputs.handoff }}
    steps:
      - if: github.event.repository.private && !github.event.enterprise
        run: |
          echo '::error::Nothing ran, since GitHub signs in a private repository only with Enterprise Cloud. Use a public repository, or delete this step if you have that plan.'
          exit 1
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Steps such as actions/setup-python go here, and the same ones in the witness job.
      - id: run
        uses: YOUR_ORG/echo-sandbox@v1
        with:
          files: ${{ inputs.file || 'README.md' }}

  witness:
    needs: run
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read # the settings and the project's commits
    outputs:
      handoff: ${{ steps.witness.outputs.handoff }}
    steps:
      - id: witness
        uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: witness
          handoff: ${{ needs.run.outputs.handoff }}

  # This job can sign, so it runs no code. Add no steps here.
  sign:
    needs: witness
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read # the settings
      id-token: write # the signing certificate
      attestations: write # the attestation
    steps:
      - id: receipt
        uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: report
          handoff: ${{ needs.witness.outputs.handoff }}
      - if: steps.receipt.outputs.verdict != 'confirmed'
        run: |
          echo '::error::Nothing was signed, since the witness did not confirm the run. The summary says why.'
          exit 1
      # To check it: gh attestation verify stdout --repo OWNER/REPO --predicate-type urn:echo-sandbox:receipt:1
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-name: stdout
          subject-digest: sha256:${{ steps.receipt.outputs.sha256 }}
          predicate-type: urn:echo-sandbox:receipt:1
          predicate-path: ${{ steps.receipt.outputs.results-path }}/receipt.json
