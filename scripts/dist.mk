PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

.PHONY: dist cross

dist cross: export CGO_ENABLED := 0

# `make dist PLATFORMS=darwin-arm64` builds one.
dist:
	$(ROOMY) go run -trimpath ./scripts/dist $(PLATFORMS)

# Builds and vets the platforms that `make lint test` doesn't. Nothing is kept, so nothing is
# optimised; vet has the same flags, and so finds in the build cache all that was compiled.
cross: FLAGS := -trimpath -buildvcs=false -gcflags='all=-N -l -dwarf=false'
cross:
	@set -e; for platform in $(filter-out $(shell go env GOHOSTOS)-$(shell go env GOHOSTARCH),$(PLATFORMS)); do \
	  echo "Building and vetting $$platform"; \
	  export $(ROOMY) GOOS=$${platform%-*} GOARCH=$${platform#*-}; \
	  go build $(FLAGS) -ldflags='-s -w' -o /dev/null ./cmd/cordon; \
	  go vet $(FLAGS) ./...; \
	done
