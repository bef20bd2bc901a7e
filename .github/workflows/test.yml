name: test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, make race, make docs-check cross]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/cache@v4
        with:
          path: .corpus
          key: corpus-${{ hashFiles('generator/catalog.yaml', 'generator/manifests.yaml') }}
      - run: make corpus
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - run: ${{ matrix.command }}
        env:
          TF_K8S_REQUIRE_CORPUS: "1"
