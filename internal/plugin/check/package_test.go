package check

import (
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func TestABuildThatTheSandboxCutOffIsNotFailed(t *testing.T) {
	for _, test := range []struct{ cause, allowed, want string }{
		{"TypeError: fetch failed", "cdn.example", "note.network.attempt ?install.reach"},
		{"TypeError: fetch failed", "pack=cdn.example", "subject.pack"},
		{"error TS2304", "other.example", "note.network.attempt subject.pack"},
	} {
		phase := &evidence.Phase{Name: evidence.Packing, Ran: evidence.Pack}
		phase.Faults = []*evidence.Fault{{Step: evidence.Pack, Kind: evidence.Refusal, Cause: test.cause}}
		phase.Traces.Attempts = []evidence.Attempt{{Step: evidence.Pack, Attempt: wire.Attempt{Host: "cdn.example", Port: 443}}}
		if got := shown(Case{Seen: &evidence.Life{Phases: []*evidence.Phase{phase}}, Reachable: egress.Hosts{test.allowed}}); got != test.want {
			t.Errorf("%v: got %q", test, got)
		}
	}
}
