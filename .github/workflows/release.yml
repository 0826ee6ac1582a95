# Builds the program for each platform. A tag such as v0.2.0 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system's C library lets the program start on newer ones too.
          - { platform: linux-x86_64, runner: ubuntu-22.04, program: moonhand }
          - { platform: macos-arm64, runner: macos-latest, program: moonhand }
          - { platform: windows-x86_64, runner: windows-latest, program: moonhand.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      NAME: moonhand-${{ matrix.platform }}
      PROGRAM: ${{ matrix.program }}
      # Players then need no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo build --locked --release
      - run: tools/export-test "target/release/$PROGRAM"
      - name: Pack
        run: |
          mkdir "$NAME" packed
          cp "target/release/$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT THIRD-PARTY-NOTICES.md "$NAME"
          cp -r docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "packed/$NAME.zip" "$NAME"; else tar -czf "packed/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: packed/*
          if-no-files-found: error

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packed
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packed/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
