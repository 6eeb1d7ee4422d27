name: Release

# A tag such as v1.2.3 becomes a release. A run by hand builds and checks, but publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
      matrix:
        include:
          # An old Ubuntu, as the Linux build needs a C library no older than its builder's.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y ca-certificates curl git perl
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          curl -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - name: Check that the tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: scripts/package
      - if: runner.os == 'Linux'
        run: scripts/check-packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/battleship*

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: scripts/build-web
      - name: Archive it
        run: |
          version=$(cargo pkgid | sed 's/.*[#@]//')
          cd dist/web
          zip -9 --recurse-paths "../battleship-$version-web.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: Web
          path: dist/battleship*

  publish:
    if: github.event_name == 'push'
    needs: [test, package, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum battleship* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes battleship* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
