SHELL := bash
WITH_TOOLS := . scripts/env.sh &&

.PHONY: build tools test lint

build:
	CGO_ENABLED=0 go build -trimpath -ldflags=-w -buildvcs=false -o bin/cordon ./cmd/cordon

tools:
	@scripts/install-tools

test: tools build
	$(WITH_TOOLS) go test -count=1 -timeout 40m ./...

lint: tools
	$(WITH_TOOLS) go vet ./...
	$(WITH_TOOLS) golangci-lint run
	$(WITH_TOOLS) tools/node_modules/.bin/eslint --config tools/eslint.config.mjs .
	$(WITH_TOOLS) tools/node_modules/.bin/tsc --checkJs -p tools

include scripts/dist.mk
