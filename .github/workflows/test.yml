name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - uses: Swatinem/rust-cache@v2
      - run: scripts/setup
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: scripts/test

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - uses: Swatinem/rust-cache@v2
      - run: scripts/lint-web
      - run: scripts/build-web
      # Ubuntu's own Chromium is a snap, and the runner has Chrome.
      - run: scripts/test-web
        env:
          CHROMIUM: google-chrome
