# At a tag such as v1.0.0, builds baghchal-server for each system and drafts a release with the files.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST_VERSION: "1.95"

jobs:
  # The site is built once, so that every executable holds the same files.
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: cargo xtask build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/
          if-no-files-found: error

  server:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl, one file runs on every distribution.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      BAGHCHAL_SITE: ${{ github.workspace }}/dist
      CC_x86_64_unknown_linux_musl: musl-gcc
      CC_aarch64_unknown_linux_musl: musl-gcc
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal --target "$TARGET" && rustup default "$RUST_VERSION"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cargo build --locked --package baghchal-server --profile server --target "$TARGET"
      # An archive keeps the files' permission to run, and the club's launcher beside the server.
      - if: runner.os != 'Windows'
        env:
          EXTENSION: ${{ runner.os == 'macOS' && 'command' || 'sh' }}
        run: |
          mkdir Bagh-Chal
          cp "target/$TARGET/server/baghchal-server" Bagh-Chal/
          cp "crates/server/launchers/Start the club.sh" "Bagh-Chal/Start the club.$EXTENSION"
          tar -czf "baghchal-server-$TARGET.tar.gz" Bagh-Chal
      - if: runner.os == 'Windows'
        run: 7z a "baghchal-server-$TARGET.zip" "./target/$TARGET/server/baghchal-server.exe" "./crates/server/launchers/Start the club.bat"
      - uses: actions/upload-artifact@v4
        with:
          name: baghchal-server-${{ matrix.target }}
          path: baghchal-server-*
          if-no-files-found: error

  release:
    needs: server
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: baghchal-server-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "$GITHUB_REF_NAME" baghchal-server-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
