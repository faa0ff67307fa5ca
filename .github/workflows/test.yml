name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.11" }
          - { system: macos-latest, python: "3.13" }
          - { system: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the samples' line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Fetch Chromium where there is no apt to install it
        if: runner.os != 'Linux'
        run: |
          python -m pip install -c constraints.txt playwright
          python -m playwright install chromium
      - run: python scripts/bootstrap.py test
