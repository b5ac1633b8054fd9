name: Cordon life-cycle test
description: Test a DSH plugin's whole life cycle on the real host, in a sandbox, and keep the evidence.

inputs:
  plugin:
    description: The plugin, as a folder, a tarball, name@exact-version or a git URL that ends in a commit.
    required: true
  dsh-version:
    description: An exact DSH version, or latest. Several, with commas or blanks between, make a matrix.
    required: true
  config:
    description: The scenario file. By default, dsh-testkit.yaml in the workspace or else in the plugin's folder.
    default: ''
  output:
    description: An empty folder inside the workspace, for the evidence. By default, one below .dsh-testkit.
    default: ''
  artifact-name:
    description: What to call the artifact. The default differs between jobs, steps and attempts.
    default: ''
  check-name:
    description: The title of the job summary and the annotations.
    default: ''
  artifact-retention-days:
    description: How many days GitHub keeps the artifact.
    default: '14'
  args:
    description: More flags for cordon test, split at blanks.
    default: ''
  args-json:
    description: More flags for cordon test as a JSON array of strings, in place of args.
    default: '[]'
  cordon:
    description: A cordon executable to use, such as node_modules/.bin/cordon. By default it is built from this Action's own commit.
    default: ''

outputs:
  report:
    description: The path of report.json, or of matrix.json where there are several hosts.
    value: ${{ steps.test.outputs.report }}
  exit-code:
    description: 0 passed, 1 failed, 2 invalid input, 3 infrastructure error, 4 unsupported, 5 flaky.
    value: ${{ steps.test.outputs.exit-code || steps.prepare.outputs.exit-code || '3' }}
  output:
    description: The folder of the evidence, relative to the workspace.
    value: ${{ steps.prepare.outputs.output }}
  artifact-name:
    description: What the artifact was called.
    value: ${{ steps.prepare.outputs.artifact-name }}
  artifact-id:
    description: The artifact's id.
    value: ${{ steps.upload.outputs.artifact-id }}
  artifact-url:
    description: Where the artifact can be downloaded.
    value: ${{ steps.upload.outputs.artifact-url }}
  artifact-digest:
    description: The artifact's SHA-256.
    value: ${{ steps.upload.outputs.artifact-digest }}

# Inputs travel in variables alone. No script holds an expression, so no input can become code.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
      with:
        node-version: 24
        package-manager-cache: false

    - id: locate
      name: Locate Cordon
      shell: bash
      env:
        INPUT_CORDON: ${{ inputs.cordon }}
      run: |
        source=$(cd "$GITHUB_ACTION_PATH/../../.." && pwd)
        if [[ $INPUT_CORDON == *[[:cntrl:]]* ]]; then
          echo '::error::The input cordon must be one line of text'
          exit 2
        elif [ -n "$INPUT_CORDON" ]; then
          echo "cordon=$INPUT_CORDON" >> "$GITHUB_OUTPUT"
        else
          digest=$(cd "$source" && find go.mod go.sum cmd internal bundle schemas -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
          printf '%s\n' "cordon=$RUNNER_TEMP/cordon-build/cordon" "source=$source" "digest=$digest" >> "$GITHUB_OUTPUT"
        fi

    - id: built
      if: inputs.cordon == ''
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/cordon-build
        key: cordon-build-${{ runner.os }}-${{ runner.arch }}-${{ steps.locate.outputs.digest }}

    - if: inputs.cordon == '' && steps.built.outputs.cache-hit != 'true'
      uses: actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0
      with:
        go-version-file: ${{ steps.locate.outputs.source }}/go.mod
        cache: false

    - name: Build Cordon
      if: inputs.cordon == '' && steps.built.outputs.cache-hit != 'true'
      shell: bash
      env:
        SOURCE: ${{ steps.locate.outputs.source }}
        CORDON: ${{ steps.locate.outputs.cordon }}
      run: CGO_ENABLED=0 GOWORK=off go -C "$SOURCE" build -trimpath -buildvcs=false -o "$CORDON" ./cmd/cordon

    - if: inputs.cordon == '' && steps.built.outputs.cache-hit != 'true'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/cordon-build
        key: ${{ steps.built.outputs.cache-primary-key }}

    - id: prepare
      name: Check the inputs
      shell: bash
      env:
        CORDON: ${{ steps.locate.outputs.cordon }}
        CORDON_JOB_INDEX: ${{ strategy.job-index }}
        INPUT_PLUGIN: ${{ inputs.plugin }}
        INPUT_DSH_VERSION: ${{ inputs.dsh-version }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_ARTIFACT_NAME: ${{ inputs.artifact-name }}
        INPUT_CHECK_NAME: ${{ inputs.check-name }}
        INPUT_ARTIFACT_RETENTION_DAYS: ${{ inputs.artifact-retention-days }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_ARGS_JSON: ${{ inputs.args-json }}
      run: |
        "$CORDON" action prepare

    # Without this, Cordon uses the runner's Docker, which is slower. Your own machines are left as they are.
    - name: Let bubblewrap make namespaces
      if: runner.environment == 'github-hosted' && runner.os == 'Linux'
      continue-on-error: true
      shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -y -qq bubblewrap apparmor-profiles
        sudo apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict

    - id: hosts
      name: Restore the hosts
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/cordon-cache
        key: cordon-${{ runner.os }}-${{ runner.arch }}-${{ steps.prepare.outputs.cache-key }}

    - id: test
      name: Test the life cycle
      shell: bash
      env:
        CORDON: ${{ steps.locate.outputs.cordon }}
        CORDON_CACHE: ${{ runner.temp }}/cordon-cache
        PREPARED: ${{ steps.prepare.outputs.prepared }}
      run: |
        "$CORDON" action run "$PREPARED"

    # After a failed plugin too, but not after a run that may have had no host to save.
    - name: Save the hosts
      if: steps.hosts.outputs.cache-hit != 'true' && steps.test.outputs.exit-code != '2' && steps.test.outputs.exit-code != '3'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/cordon-cache
        key: ${{ steps.hosts.outputs.cache-primary-key }}

    - id: upload
      name: Keep the evidence
      if: steps.test.outputs.report != ''
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: ${{ steps.prepare.outputs.artifact-name }}
        path: ${{ github.workspace }}/${{ steps.prepare.outputs.output }}
        include-hidden-files: true
        if-no-files-found: error
        retention-days: ${{ inputs.artifact-retention-days }}

    - name: Give the verdict
      shell: bash
      env:
        EXIT_CODE: ${{ steps.test.outputs.exit-code }}
      run: exit "$EXIT_CODE"
