version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, lll, misspell, nolintlint, unconvert, unparam, usestdlibvars]
  settings:
    lll: {line-length: 140, tab-width: 1}
    depguard:
      rules:
        # Nothing imports the entry points, or the helpers of tests.
        top:
          files:
            - '**/internal/**'
            - '!**/internal/cli/**'
            - '!**/internal/sidecar/**'
            - '!**/internal/testenv/**'
            - '!$test'
          deny:
            - pkg: github.com/dsh-cordon/cordon/internal/cli
            - pkg: github.com/dsh-cordon/cordon/internal/sidecar
            - pkg: github.com/dsh-cordon/cordon/internal/testenv
        # The two halves don't know each other.
        plugin:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,plugin,testenv}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/plugin]
        agent:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,agent,testenv}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/agent]
        # Only the entry points import a command.
        test:
          files: ['**/internal/plugin/**', '!**/internal/plugin/test/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/plugin/test]
        try:
          files: ['**/internal/plugin/**', '!**/internal/plugin/try/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/plugin/try]
        up:
          files: ['**/internal/plugin/**', '!**/internal/plugin/up/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/plugin/up]
        pod:
          files: ['**/internal/agent/**', '!**/internal/agent/pod/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/agent/pod]
        guard:
          files: ['**/internal/agent/**', '!**/internal/agent/guard/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/agent/guard]
        # Verdicts are a function of evidence.
        pure:
          files: ['**/internal/plugin/{check,evidence}/**', '!$test']
          deny:
            - pkg: os
            - pkg: io
            - pkg: net/http
            - pkg: github.com/dsh-cordon/cordon/internal/plugin/rig
            - pkg: github.com/dsh-cordon/cordon/internal/plugin/trial
        rig:
          files: ['**/internal/plugin/rig/**']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/plugin/check]
        guest:
          files: ['**/internal/**', '!**/internal/cli/**', '!**/internal/sandbox/guest/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/sandbox/guest]
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go$, linters: [lll]}
formatters:
  enable: [gofmt]
