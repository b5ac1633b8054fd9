package check

import (
	"cmp"
	"net"
	"slices"
	"strconv"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const networkAttempt = "network.attempt"

// Target writes an attempt as host:port, with the address if both are known.
func Target(attempt wire.Attempt) string {
	target := cmp.Or(attempt.Host, attempt.Address)
	if attempt.Host != "" && attempt.Address != "" {
		return say.Sprintf("%s by way of %s", attempt.Host, net.JoinHostPort(attempt.Address, strconv.Itoa(attempt.Port)))
	}
	if attempt.Port != 0 {
		target = net.JoinHostPort(target, strconv.Itoa(attempt.Port))
	}
	return target
}

// Reached is an attempt to reach the network, with its stage.
type Reached struct {
	Stage report.StageID `json:"stage"`
	wire.Attempt
}

func stageOfStep(step evidence.Step) report.StageID {
	switch {
	case step == evidence.Pack:
		return report.Package
	case step == evidence.Install:
		return report.InstallPlugin
	case step == evidence.Remove:
		return report.Uninstall
	case step <= evidence.Boot:
		return report.Boot
	case step <= evidence.Inventory:
		return report.Register
	}
	return report.Exercise
}

func reachedIn(phase *evidence.Phase, steps evidence.Step) (all []Reached) {
	for _, attempt := range phase.Traces.Attempts {
		reached := Reached{stageOf(stageOfStep(attempt.Step), phase.Name), attempt.Attempt}
		if steps.Has(attempt.Step) && !slices.Contains(all, reached) {
			all = append(all, reached)
		}
	}
	return all
}

// Running are the steps in which the attempts are not a package manager's.
const Running = ^(evidence.Pack | evidence.Install)

// Attempts lists what was tried in some steps of a life, which may be nil.
func Attempts(life *evidence.Life, steps evidence.Step) []Reached {
	return evidence.Gather(life, func(phase *evidence.Phase) []Reached { return reachedIn(phase, steps) })
}

// NewAttempts lists those of the attempts in some steps that the control did not make.
func (c Case) NewAttempts(steps evidence.Step) []Reached {
	return unexpected(Attempts(c.Seen, steps), Attempts(c.Control, Running), nil)
}

func unexpected(attempts, control []Reached, allow egress.Hosts) []Reached {
	host := func(attempt Reached) string { return cmp.Or(attempt.Host, attempt.Address) }
	known := setOf(keys(control, host))
	return slices.DeleteFunc(attempts, func(attempt Reached) bool { return known[host(attempt)] || allow.Match(host(attempt), attempt.Port) })
}

// targets lists attempts for people, each target once.
func targets(attempts []Reached) string {
	var seen, listed []string
	for _, attempt := range attempts {
		if target := Target(attempt.Attempt); !slices.Contains(seen, target) {
			seen, listed = append(seen, target), append(listed, say.Sprintf("%s (in %s)", target, string(attempt.Stage)))
		}
	}
	return List(listed)
}

// staysOffline judges all attempts together, because the stage in which a background request falls is chance.
func staysOffline(v View) []report.Assertion {
	attempts := unexpected(v.NewAttempts(Running), nil, slices.Concat(v.Scenario.Allow.Hosts, v.Reachable))
	switch {
	case len(attempts) > 0 && v.Scenario.Requires("network"):
		return one(report.Fail(networkAttempt, "The plugin tried to reach %s", targets(attempts)).With(attempts))
	case len(attempts) > 0:
		return one(report.Note(networkAttempt, "The plugin tried to reach %s", targets(attempts)).With(attempts))
	case v.sandboxed() && v.Seen.Blind["network"] == "":
		return one(report.Pass(networkAttempt, "No undeclared attempt to reach the network was seen"))
	}
	return nil
}
