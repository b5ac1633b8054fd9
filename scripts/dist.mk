PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
# Six platforms are six compiles of everything. Collecting garbage less often saves the compiler a third of its time.
GO_FOR_ALL := GOGC=400 CGO_ENABLED=0 GOFLAGS=-trimpath

.PHONY: dist cross

# `make dist PLATFORMS=darwin-arm64` builds one.
dist:
	$(GO_FOR_ALL) go run ./scripts/dist $(PLATFORMS)

# Vet finds in the build cache all that dist has compiled.
cross: dist
	set -e; for platform in $(PLATFORMS); do \
	  echo "vet $$platform"; $(GO_FOR_ALL) GOOS=$${platform%-*} GOARCH=$${platform#*-} go vet ./...; \
	done
