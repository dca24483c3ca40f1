name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install what a window needs
        run: sudo bash -c '. scripts/lib/system.sh; with_display true'
      - run: scripts/test
      - run: scripts/test-example

  installer:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install what a window needs
        if: runner.os == 'Linux'
        run: sudo bash -c '. scripts/lib/system.sh; with_display true'
      - run: scripts/package
      - name: Install, use and remove the .deb
        if: runner.os == 'Linux'
        run: sudo packaging/smoke-test
      - uses: actions/upload-artifact@v4
        with:
          name: segue-${{ runner.os }}
          path: packaging/target/dist/*
          if-no-files-found: error
