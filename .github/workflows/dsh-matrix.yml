# Spreads a host matrix or a cohort over several machines, and merges the shards.
# Copy this file into a repository that has dsh-cordon as a dev dependency.
name: DSH matrix

on:
  workflow_call:
    inputs: &inputs
      plugin:
        description: The plugin's folder. For a cohort, the folder of the package.json that has dsh-cordon.
        type: string
        default: .
      list:
        description: A file of exact plugins. If set, their code is run as a cohort in place of the plugin.
        type: string
        default: ''
      dsh-versions:
        description: Exact DSH versions, with commas between. If empty, those of the scenario.
        type: string
        default: ''
      shards:
        description: How many machines to use, 1 to 256.
        type: string
        default: '2'
  workflow_dispatch:
    inputs: *inputs

permissions:
  contents: read

env:
  PLUGIN: ./${{ inputs.plugin }}
  LIST: ${{ inputs.list }}

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - id: plan
        name: Number the shards
        env:
          SHARDS: ${{ inputs.shards }}
          PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [[ ! $SHARDS =~ ^[1-9][0-9]{0,2}$ ]] || ((SHARDS > 256)); then
            echo '::error::The input shards must be a number from 1 to 256'
            exit 2
          fi
          if [ -n "$LIST" ] && [ "$PRIVATE" != true ]; then
            echo "::error::A cohort's named reports travel as artifacts, which anyone can read here. Run it in a private repository"
            exit 2
          fi
          echo "shards=[$(seq -s , "$SHARDS")]" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      - &checkout
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - &node
        uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - &install
        name: Install the dev dependencies
        run: |
          cd "$PLUGIN"
          up_to() { until "$@" || [ "$PWD" -ef "$GITHUB_WORKSPACE" ] || [ "$PWD" = / ]; do cd ..; done; }
          locked() { [ -e pnpm-lock.yaml ] || [ -e yarn.lock ] || [ -e package-lock.json ]; }
          up_to grep -qs '"dsh-cordon"' package.json
          if ! grep -qs '"dsh-cordon"' package.json; then
            echo '::error::Add dsh-cordon to the devDependencies in package.json'
            exit 2
          fi
          wanted=$PWD
          up_to locked
          # No script runs here: Cordon builds and packs the plugin in its sandbox.
          if [ -e pnpm-lock.yaml ]; then
            npx --yes pnpm@10 install --frozen-lockfile --ignore-scripts
          elif [ -e yarn.lock ]; then
            YARN_NODE_LINKER=node-modules YARN_ENABLE_SCRIPTS=false YARN_IGNORE_SCRIPTS=true corepack yarn install
          elif [ -e package-lock.json ]; then
            npm ci --ignore-scripts --legacy-peer-deps
          fi
          cd "$wanted"
          up_to test -d node_modules/dsh-cordon
          if [ ! -d node_modules/dsh-cordon ]; then
            cd "$wanted"
            npm install --ignore-scripts --legacy-peer-deps --no-package-lock --workspaces=false
          fi
          version=$(node_modules/.bin/cordon --version)
          {
            echo "CORDON=$PWD/node_modules/.bin/cordon"
            echo "CORDON_VERSION=$version"
            echo "CORDON_CACHE=$RUNNER_TEMP/cordon-cache"
          } >> "$GITHUB_ENV"
      # Without this, Cordon uses the runner's Docker, which is slower.
      - name: Let bubblewrap make namespaces
        if: runner.environment == 'github-hosted'
        continue-on-error: true
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap apparmor-profiles
          sudo apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict
      - name: Cache the hosts
        uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: ${{ runner.temp }}/cordon-cache
          # A key can't hold the commas of dsh-versions, so each run saves anew over the last.
          key: cordon-${{ runner.os }}-${{ runner.arch }}-${{ env.CORDON_VERSION }}-shard-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: |
            cordon-${{ runner.os }}-${{ runner.arch }}-${{ env.CORDON_VERSION }}-shard-${{ matrix.shard }}-
            cordon-${{ runner.os }}-${{ runner.arch }}-${{ env.CORDON_VERSION }}-
      - name: Test this shard
        env:
          SHARD: ${{ matrix.shard }}/${{ inputs.shards }}
          VERSIONS: ${{ inputs.dsh-versions }}
        run: |
          output=$RUNNER_TEMP/shard
          flags=(--shard="$SHARD" --dsh="$VERSIONS" --output="$output")
          if [ -n "$LIST" ]; then
            "$CORDON" cohort --acknowledge-untrusted-code --list="$LIST" "${flags[@]}"
          else
            # A finished shard has done its job. The verdict is the merge's to give.
            "$CORDON" test "$PLUGIN" "${flags[@]}" || [ -e "$output/matrix.json" ]
          fi
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dsh-shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shard
          include-hidden-files: true
          overwrite: true
          if-no-files-found: error
          retention-days: 7

  merge:
    needs: shard
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - *checkout
      - *node
      - *install
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: dsh-shard-*
          path: ${{ runner.temp }}/shards
      - name: Merge the shards
        run: |
          "$CORDON" merge --github --output="$RUNNER_TEMP/merged" "$RUNNER_TEMP/shards"
      - name: Keep the evidence
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dsh-matrix
          path: ${{ runner.temp }}/merged
          include-hidden-files: true
          overwrite: true
          if-no-files-found: ignore
          retention-days: 14
