package profile

import (
	"slices"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
)

func TestBundlesThatComeWithTheHostAreNoPlugins(t *testing.T) {
	const optional, added, retired = dsh.Package + "-cua-bundle", dsh.Package + "-subagent-codex", dsh.Package + "-retired"
	p := &Profile{}
	p.Bundles, p.Dependencies = append(dsh.ShippedBundles("acp"), optional, added, retired, "mine"), map[string]string{added: "1", "mine": "1"}
	p.host.Packages = []string{dsh.Package + "-acp-app@0.2.0", optional + "@0.2.0"}
	if got := p.plugins(); len(p.Bundles) != 6 || !slices.Equal(got, []string{added, retired, "mine"}) {
		t.Error(got)
	}
}
