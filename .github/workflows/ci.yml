name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The `reference` suite is left out: its tables are not in this repository.
  suites:
    strategy:
      fail-fast: false
      matrix:
        # Each is the start of the names of some scripts in .ci/suites.
        suites: ["/1 /20- /30-", "/40-", "/5", "/60-"]
    runs-on: ubuntu-24.04
    # The suites install Debian's packages; Ubuntu's Chromium is a snap.
    container:
      image: rust:1.95-bookworm
      # The Windows suite mounts folders into Wine's root.
      options: --privileged
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: rustup component add clippy rustfmt
      - run: .ci/run ${{ matrix.suites }}
