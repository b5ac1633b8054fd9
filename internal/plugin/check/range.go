package check

import (
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// HostRange is the id of the findings about a host that the plugin excludes.
const HostRange = "dsh.range"

// Fit is a host beside the ranges that a plugin declares.
type Fit struct {
	Host  string
	Needs dsh.Needs
	// Older are the needs of the release that an update starts from, and nil if there is none.
	Older dsh.Needs
}

// Misfit names both versions. It is empty if the plugin accepts the host.
func (f Fit) Misfit() string { return misfit("The plugin", f.Needs, f.Host) }

func misfit(who string, needs dsh.Needs, host string) string {
	if unmet := needs.Unmet(host); len(unmet) > 0 {
		return say.Sprintf("%s needs DSH %s, and this is DSH %s", who, unmet, host)
	}
	return ""
}

// Excuse turns what breaks on a host that the plugin excludes into unsupported. What the plugin leaks, leaves behind
// or does to the host's safeguards is its own doing on any host.
func (f Fit) Excuse(all Findings) Findings {
	all = slices.Clone(all)
	for i, found := range all {
		why := f.Misfit()
		if f.Older != nil && (found.Phase == evidence.First || found.Phase == evidence.Restart) {
			why = misfit("The older release", f.Older, f.Host)
		}
		switch {
		case !found.Failed() || !found.dependsOnHost():
		case why != "":
			all[i].Assertion = report.Unable(HostRange, "%s. There it fails %s: %s", why, found.ID, found.Message)
		case dsh.Incompatible(found.Message): // some hosts go by the peers even where there is engines.dsh
			all[i].Assertion = report.Unable(HostRange, "DSH %s refuses the plugin for the hosts that it declares: %s", f.Host, found.Message)
		}
	}
	return all
}

func (f Finding) dependsOnHost() bool {
	switch {
	case f.Phase == evidence.Reboot || f.Phase == evidence.Recover || f.Check.ID == "config.host-rows":
		return false
	case f.Check.Judges == evidence.Install:
		return true
	}
	return slices.Contains([]report.StageID{report.Assemble, report.Boot, report.Register, report.Exercise}, f.Check.Stage)
}
