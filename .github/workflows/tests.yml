# Runs the tests on every push and pull request. A tag such as v0.2.0 also builds the Windows
# installer and zip, and attaches them to that tag's release.
name: Tests

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Set-up installs Debian's packages. Ubuntu has Chromium only as a snap.
    container:
      image: debian:12
      options: --init
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git python3 python3-venv
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: python3 scripts/test.py

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # With CI set, a test fails if a program that it needs is missing. Set-up cannot install
      # Xvfb, Chromium or PostgreSQL here, so those tests must be skipped.
      CI: ""
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python scripts/test.py

  installer:
    if: github.ref_type == 'tag'
    needs: linux
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git python3 python3-venv
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - run: python3 scripts/build_windows.py
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/Recreo-*
          if-no-files-found: error

  release:
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Attach the files, and create the release if it does not exist
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" Recreo-Setup.exe Recreo-Windows.zip --clobber
