# Source this to put the development tools that scripts/install-tools installs on PATH.
CORDON_TOOLS="${CORDON_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cordon-dev/tools}"
PATH="$CORDON_TOOLS/bin:$PATH"
CGO_ENABLED=0
# Without debug information a cold compile is quicker. `make lint` runs vet, so `go test` need not.
GOFLAGS="-trimpath -gcflags=all=-dwarf=false -ldflags=-w -vet=off"
# Property tests draw the same cases every time, unless you pick another seed.
RAPID_SEED="${RAPID_SEED:-1}"
export CORDON_TOOLS PATH CGO_ENABLED GOFLAGS RAPID_SEED
