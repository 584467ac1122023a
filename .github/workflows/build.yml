name: Build

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo test --workspace --locked --no-fail-fast

  downloads:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: The tag must be the version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid avb-cli | sed 's/.*[#@]//')"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32
      - run: .ci/release "$RUNNER_TEMP/downloads"
      - uses: actions/upload-artifact@v6
        with:
          name: downloads-${{ runner.os }}
          path: ${{ runner.temp }}/downloads

  release:
    needs: [test, downloads]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: downloads-*
      - run: cat downloads-*/SHA256SUMS >SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" downloads-*/ants* SHA256SUMS --verify-tag
          --notes "[Which file to take]($TREE/crates/avb-gui/docs/downloads.md), and
          [what is new]($TREE/crates/avb-core/docs/changelog.md)."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TREE: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads-Linux
      - run: unzip -q ./*-browser.zip && mv ./*-browser site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
