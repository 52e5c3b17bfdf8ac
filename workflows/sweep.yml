# Runs the code of every open issue, and lists those that still reproduce and those that are already fixed.
# Copy it to .github/workflows/, and start it from the Actions tab. It needs `project` in .github/echo-sandbox.yml.
name: echo-sandbox sweep

on:
  workflow_dispatch:
    inputs:
      comment:
        description: Also comment on up to 20 issues, and label them
        type: boolean
        default: false

permissions: {}

concurrency:
  group: echo-sandbox-sweep

jobs:
  sweep:
    strategy:
      fail-fast: false
      matrix:
        shard: [1/4, 2/4, 3/4, 4/4]
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    permissions:
      contents: read # the settings and the project's commits
      issues: read # the reports
    steps:
      # Steps such as actions/setup-python go here, and the same ones in the witness job. Give this job no secret.
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: triage
          shard: ${{ matrix.shard }}

  # Joins the shards into one summary and one artifact, even when one of them failed.
  summary:
    needs: sweep
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: echo-sandbox-shard-*
          merge-multiple: true
          path: shards
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: report
          sweep: shards

  # Picks the answers to post, and runs their code again on another machine.
  witness:
    needs: summary
    if: ${{ !cancelled() && github.event.inputs.comment == 'true' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    permissions:
      contents: read # the settings and the project's commits
      issues: read # which issues have their comment already
    outputs:
      handoff: ${{ steps.witness.outputs.handoff }}
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: echo-sandbox-shard-*
          merge-multiple: true
          path: shards
      - id: witness
        uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: witness
          reply: false
          sweep: shards

  # This job can write, so it runs no code. Add no steps here.
  comment:
    needs: witness
    if: ${{ !cancelled() && needs.witness.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read # the settings
      issues: write # the comments and the labels
    steps:
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: report
          handoff: ${{ needs.witness.outputs.handoff }}
