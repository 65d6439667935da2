# Lints and tests every push, and publishes the default branch's playground to GitHub Pages.
# In a fork, enable Actions, and set Settings > Pages > Source to "GitHub Actions".
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The system that the project is tested on. Other versions of clang-format lay code out otherwise.
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install make and Python
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends make python3 git ca-certificates
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
