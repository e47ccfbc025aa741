name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      # .ci/run installs it only as root.
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: bash .ci/run
