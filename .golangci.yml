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
        # Only the entry points import a feature. The guard may read worktree state.
        lifecycle:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,lifecycle}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/lifecycle]
        verify:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,verify}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/verify]
        rehearse:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,rehearse}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/rehearse]
        guard:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,guard}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/guard]
        worktree:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,worktree,guard}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/worktree]
        pod:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,pod}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/pod]
        cohort:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,cohort}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/cohort]
        scaffold:
          files: ['**/internal/**', '!**/internal/{cli,sidecar,scaffold}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/scaffold]
        ci:
          files: ['**/internal/**', '!**/internal/{cli,ci}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/ci]
        # The rig serves the features outside DSH alone.
        rig:
          files: ['**/internal/**', '!**/internal/{cli,rig,lifecycle,verify,rehearse}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/rig]
        guest:
          files: ['**/internal/**', '!**/internal/{cli,guest}/**', '!$test']
          deny: [pkg: github.com/dsh-cordon/cordon/internal/guest]
        base:
          list-mode: lax
          files: ['**/internal/{wire,fstree,ospath,text,version}/**', '!$test']
          allow: [github.com/dsh-cordon/cordon/internal/text]
          deny: [pkg: github.com/dsh-cordon/cordon/internal/]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
