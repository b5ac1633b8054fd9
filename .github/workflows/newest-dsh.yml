# DSH changes every week. This shows what works on its newest release, on each system.
name: Newest DSH

on:
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  doctor:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          check-latest: true
          package-manager-cache: false
      - name: Let bubblewrap make namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap apparmor-profiles
          sudo apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict
      - run: go build -o bin/ ./cmd/cordon
        env:
          CGO_ENABLED: 0
      - name: Try the newest DSH
        run: |
          status=0
          bin/cordon doctor --dsh latest > table.txt || status=$?
          { echo '```'; cat table.txt; echo '```'; } | tee -a "$GITHUB_STEP_SUMMARY"
          # The other runners can't start a Linux container, so there only the bundle is tried.
          if [ "$RUNNER_OS" = Linux ]; then exit "$status"; fi
          for part in bundle guard pods; do grep -q "^ok  *$part " table.txt; done
