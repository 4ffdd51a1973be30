# Tests on the three systems. A published release also gets the packages, and the page goes live.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm-scm
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  packages:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm-scm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: for kind in deb python npm windows static; do scripts/package "$kind"; done
      - run: scripts/build-web && install -D build/web/index.html site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/package/lightsout[-_]*.*
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  windows:
    needs: packages
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: scripts/test-ports lightsout-*-windows-x86_64.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test-ports here

  release:
    if: github.event_name == 'release'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - uses: softprops/action-gh-release@v2
        with:
          files: lightsout*
      - uses: actions/deploy-pages@v4
