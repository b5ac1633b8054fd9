version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, misspell, nolintlint, unconvert, unparam, usestdlibvars]
  settings:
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
        guest:
          files: ['**/internal/**', '!**/internal/cli/**', '!**/internal/sandbox/guest/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/sandbox/guest]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
