name: Attach the builds to a release
on:
  release:
    types: [published]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: npm pack
      - run: gh release upload "$TAG" dist/tiaoma.html dist/tiaoma-board.js tiaoma-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
