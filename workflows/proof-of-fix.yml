# Checks that a pull request fixes the issues that it names. It can be a required check, also with a merge queue.
# Copy it to .github/workflows/. It needs `project` in .github/echo-sandbox.yml.
name: echo-sandbox proof of fix

on:
  pull_request:
    types: [opened, edited, reopened, synchronize]
  merge_group:

permissions: {}

# A pull request's newest check replaces the one before.
concurrency:
  group: echo-sandbox-proof-of-fix-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  proof-of-fix:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read # the settings and the project's commits
      issues: read # the runs of the linked issues
      pull-requests: read # "Fixes #12" may name a pull request
    steps:
      # The same steps as in run.yml, such as actions/setup-python, go here. No checkout is needed.
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: recheck
