# Rechecks watched issues as the default branch moves.
# Copy it to .github/workflows/ on the default branch. It needs `project` in .github/echo-sandbox.yml.
# GitHub turns off a scheduled workflow after 60 idle days, so keep required checks out of this file.
name: echo-sandbox recheck

on:
  schedule:
    - cron: '17 4 * * *'
  push:
    branches: [main, master] # your default branch
  workflow_dispatch:

permissions: {}

# Rechecks take turns, so that a change is announced once.
concurrency:
  group: echo-sandbox-recheck

jobs:
  watched-issues:
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    permissions:
      contents: read # the settings and the project's commits
      issues: write # the comment that announces a change
    steps:
      # The same steps as in run.yml, such as actions/setup-python, go here. No checkout is needed.
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: recheck
