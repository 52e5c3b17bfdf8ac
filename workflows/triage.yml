# Runs the code of each new or edited issue, with no command. It comments and labels only when a witness has confirmed
# that the report reproduces, or is already fixed. Copy it to .github/workflows/ on the default branch.
# With this file anyone's code runs, whatever `allow` says. It needs `project` in .github/echo-sandbox.yml.
name: echo-sandbox triage

on:
  issues:
    types: [opened, edited]

permissions: {}

# The edits of one issue take turns, so that they share one comment.
concurrency:
  group: echo-sandbox-triage-${{ github.event.issue.number }}

jobs:
  run:
    if: github.event.issue.state == 'open' && github.event.sender.type != 'Bot'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read # the settings and the project's commits
      issues: read # the hourly limit and the earlier comment
    outputs:
      handoff: ${{ steps.run.outputs.handoff }}
      answer: ${{ steps.run.outputs.answer }}
    steps:
      # Steps such as actions/setup-python go here, and the same ones in the witness job. Give this job no secret.
      - id: run
        uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: triage

  # Runs the code again on another machine.
  witness:
    needs: run
    if: needs.run.outputs.answer == 'reproduces' || needs.run.outputs.answer == 'fixed'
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
          reply: false
          handoff: ${{ needs.run.outputs.handoff }}

  # Comments, or after an edit withdraws an answer that no longer holds. It runs no code. Add no steps here.
  report:
    needs: [run, witness]
    if: >-
      !cancelled() && needs.run.result != 'skipped' &&
      (needs.witness.result == 'success' || github.event.action == 'edited')
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read # the settings
      issues: write # the comment and the label
    steps:
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: report
          handoff: ${{ needs.witness.result == 'success' && needs.witness.outputs.handoff || needs.run.outputs.handoff }}
