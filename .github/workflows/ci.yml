name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The whole suite needs Debian and root, and makes namespaces and cgroups of its own.
  suite:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    container:
      image: node:20-bookworm # zizmor: ignore[unpinned-images] it follows Debian's updates, as the packages do
      options: --privileged --cgroupns=host --init
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run

  # The sandbox and the action, as the image's own user, with nothing installed first.
  images:
    strategy:
      fail-fast: false
      matrix:
        image: [ubuntu-24.04, ubuntu-26.04, ubuntu-24.04-arm, ubuntu-26.04-arm]
    runs-on: ${{ matrix.image }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: run
        uses: ./
        with:
          files: examples/hello.md
      - uses: ./
        with:
          mode: witness
          handoff: ${{ steps.run.outputs.handoff }}
      - run: node dist/cli.js --check --yes
      - run: node test/vm/suite.mjs

  docs:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: test
          files: README.md docs examples
