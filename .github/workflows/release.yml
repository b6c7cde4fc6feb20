# Attaches the ready-made files to the release of each tag, once every test has passed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # As root on Debian, xtask installs the browsers that it needs.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: ./.github/actions/test
      - run: |
          mkdir release
          cp dist/nimtower*.js dist/nimtower*.zip dist/nimtower-offline.html dist/licences.txt release/
          npm pack --ignore-scripts --pack-destination release
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
