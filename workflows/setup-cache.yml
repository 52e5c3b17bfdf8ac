# Sets the default branch up and saves that in the Actions cache, so that the other workflows need not wait for it.
# It runs no report. Copy it to .github/workflows/ on the default branch. It needs `project` in .github/echo-sandbox.yml.
name: echo-sandbox setup cache

on:
  schedule:
    - cron: '43 3 * * *'
  push:
    branches: [main, master] # your default branch
    paths:
      - '**/*lock*'
      - '**/package.json'
      - '**/pyproject.toml'
      - '**/requirements*.txt'
      - '**/go.sum'
      - '**/pom.xml'
      - .github/echo-sandbox.yml
  workflow_dispatch:

permissions: {}

concurrency:
  group: echo-sandbox-setup-cache
  cancel-in-progress: true

jobs:
  setup-cache:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read # the settings and the project's commits
    steps:
      # The same steps as in run.yml, such as actions/setup-python, go here: a setup is reused only with the same toolchains.
      - uses: YOUR_ORG/echo-sandbox@v1
        with:
          mode: cache
