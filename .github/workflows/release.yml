# A tag such as v0.1.0 becomes a release with the binaries, the npm tarballs and their checksums.
name: Release

on:
  push:
    tags: ['v[0-9]*']

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0
        with:
          go-version-file: go.mod
          # A release is built from its source alone.
          cache: false
      - run: make dist
      - name: Check that the files are whole, and of the tag's version
        working-directory: dist
        run: |
          sha256sum --check --strict SHA256SUMS
          tar -xzf cordon-*-linux-amd64.tar.gz -C "$RUNNER_TEMP"
          built="v$("$RUNNER_TEMP/cordon" --version)"
          if [ "$built" != "$GITHUB_REF_NAME" ]; then
            echo "The tag is $GITHUB_REF_NAME, but internal/base/version says $built" >&2
            exit 1
          fi
      - name: Publish
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          flags=(--verify-tag --generate-notes)
          if [[ "$GITHUB_REF_NAME" == *-* ]]; then flags+=(--prerelease); fi
          mapfile -t files < <(cut -c 67- SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" SHA256SUMS "${files[@]}"
