SHELL := bash
WITH_TOOLS := . scripts/env.sh &&
# Collecting garbage is a good part of a cold compile or lint. Tests keep Go's default.
ROOMY := GOGC=400 GOMEMLIMIT=3GiB

.PHONY: build tools quick race e2e test record lint bench soak wine

build:
	$(WITH_TOOLS) go build -buildvcs=false -o bin/cordon ./cmd/cordon

tools:
	@scripts/install-tools

# Every test that needs more than Go and git is in e2e.
QUICK := ./internal/... ./bundle/... ./scripts/...

quick:
	$(WITH_TOOLS) go test -count=1 $(QUICK)

# By default each test binary, and each copy that one starts, sleeps a second at its exit.
race:
	$(WITH_TOOLS) CGO_ENABLED=1 $(ROOMY) go build -buildvcs=false -race $(QUICK)
	$(WITH_TOOLS) CGO_ENABLED=1 GORACE=atexit_sleep_ms=0 go test -count=1 -race $(QUICK)

e2e: tools build
	$(WITH_TOOLS) go test -count=1 -timeout 60m ./e2e/...

# `make test FAST=race` runs the fast tier under the race detector.
FAST ?= quick

test: $(FAST) e2e

record: tools build
	$(WITH_TOOLS) CORDON_ALL=1 CORDON_RECORD=1 go test -count=1 -timeout 30m ./e2e/test -run LabelledPlugins

lint: tools
	$(WITH_TOOLS) $(ROOMY) golangci-lint run --build-tags soak
	$(WITH_TOOLS) tools/node_modules/.bin/eslint --config tools/eslint.config.mjs .
	$(WITH_TOOLS) tools/node_modules/.bin/tsc --checkJs -p tools

# One package at a time, so that nothing else uses the cores. docs/performance.md has the method.
BENCH := $(WITH_TOOLS) go test -p 1 -timeout 30m -run '^$$'

bench: tools build
	$(BENCH) ./e2e/bench ./e2e/up ./internal/agent/pod -bench 'TestAgainst|TryAgainst|UpAgainst|SaveAgainst|Export' -benchtime 5x
	$(BENCH) ./e2e/bench -bench 'FullSuite' -benchtime 5x
	$(BENCH) ./e2e/pack -bench 'PackAgainst' -benchtime 5x
	$(BENCH) ./internal/agent/guard -bench 'AgentsGit' -benchtime 15x
	$(BENCH) ./internal/agent/checkpoint -bench 'Save' -benchtime 15x
	$(BENCH) ./internal/agent/pod -bench 'Apply'
	$(BENCH) ./e2e/bench -bench 'GuardAfter' -benchtime 21x
	$(BENCH) ./e2e/bench ./e2e/up ./internal/agent/pod -bench 'StartAgainst|GuardAgainst|EvalAgainst|Records' -benchtime 300x
	$(BENCH) ./e2e/bench ./internal/base/steplog -bench 'Cohort|Scale|LargeCommand' -benchtime 1x

soak: tools build
	$(WITH_TOOLS) CORDON_ALL=1 go test -p 1 -count=1 -timeout 120m -tags soak ./e2e/...
	$(WITH_TOOLS) CORDON_POD_KILL_ROUNDS=200 go test -count=1 ./internal/agent/pod/transfer -run 'Killed|Full'
	$(WITH_TOOLS) go test -count=1 -timeout 60m ./internal/agent/checkpoint -run Random -rapid.checks 400
	$(WITH_TOOLS) scripts/fuzz 10s

# The Windows build under Wine. docs/windows.md says what it needs.
wine: build
	$(WITH_TOOLS) scripts/wine

include scripts/dist.mk
