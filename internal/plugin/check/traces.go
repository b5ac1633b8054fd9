package check

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Shutdown judges how a host took SIGTERM. Time alone doesn't fail a plugin, as a busy machine is
// slow too: rows must still have been disposing when the host gave up on them.
func Shutdown(s dsh.Shutdown) report.Assertion {
	const id = "boot.shutdown"
	switch {
	case s.Killed:
		return report.Fail(id, "The host failed to exit within %s of SIGTERM and was killed: something blocks its event loop", s.Took.Round(time.Second))
	case s.Exit != wire.Exit{}:
		return report.Fail(id, "The host ended with %s on SIGTERM: %s", steplog.DescribeExit(s.Exit), s.Cause)
	case len(s.Stuck) > 0 && s.Took >= dsh.ShutdownLimit:
		return report.Fail(id, "The host forced its exit %s after SIGTERM, because a disposer never finished. Still disposing: %s", dsh.ShutdownLimit, List(s.Stuck)).With(s.Stuck)
	}
	return report.Pass(id, "The host stopped cleanly")
}

// Leftovers judges the processes that outlived the host.
func Leftovers(processes []wire.Process) []report.Assertion {
	var commands, ports []string
	for _, process := range processes {
		command := text.Clip(text.Line(process.Command), 300)
		commands = append(commands, command)
		for _, port := range process.Ports {
			ports = append(ports, fmt.Sprintf("%s, held by %s", port, command))
		}
	}
	assertions := []report.Assertion{report.Pass("cleanup.process.residue", "No process is left"), report.Pass("cleanup.port.residue", "No port is left open")}
	if len(commands) > 0 {
		assertions[0] = report.Fail(assertions[0].ID, "A process is left after the host stopped: %s", List(commands))
	}
	if len(ports) > 0 {
		assertions[1] = report.Fail(assertions[1].ID, "A port is left open after the host stopped: %s", List(ports))
	}
	return assertions
}

// Leaks judges the planted secrets that were seen.
func Leaks(leaks []steplog.Leak) report.Assertion {
	const id = "canary.log-leak"
	if len(leaks) == 0 {
		return report.Pass(id, "No planted secret is in a log")
	}
	var names, places []string
	for _, leak := range leaks {
		names, places = append(names, leak.Name), append(places, leak.Where)
	}
	slices.Sort(names)
	slices.Sort(places)
	return report.Fail(id, "The planted value of %s is in %s: %s", List(slices.Compact(names)), List(slices.Compact(places)), leaks[0].Excerpt)
}

// Target writes an attempt as host:port, with the address if both are known.
func Target(attempt wire.Attempt) string {
	target := cmp.Or(attempt.Host, attempt.Address)
	if attempt.Host != "" && attempt.Address != "" {
		return fmt.Sprintf("%s by way of %s", attempt.Host, net.JoinHostPort(attempt.Address, strconv.Itoa(attempt.Port)))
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

// During gives attempts their stage.
func During(stage report.StageID, attempts []wire.Attempt) (reached []Reached) {
	for _, attempt := range attempts {
		reached = append(reached, Reached{stage, attempt})
	}
	return reached
}

// Unexpected returns the attempts that neither the control made nor the scenario allows.
func Unexpected(attempts []Reached, control []wire.Attempt, allow egress.Hosts) []Reached {
	return slices.DeleteFunc(slices.Clone(attempts), func(attempt Reached) bool {
		host := cmp.Or(attempt.Host, attempt.Address)
		return allow.Match(host, attempt.Port) || slices.ContainsFunc(control, func(own wire.Attempt) bool { return cmp.Or(own.Host, own.Address) == host })
	})
}

// Targets lists attempts for people, each target once.
func Targets(attempts []Reached) string {
	var seen, listed []string
	for _, attempt := range attempts {
		if target := Target(attempt.Attempt); !slices.Contains(seen, target) {
			seen, listed = append(seen, target), append(listed, fmt.Sprintf("%s (in %s)", target, attempt.Stage))
		}
	}
	return List(listed)
}

// Network judges the unexpected attempts.
func Network(attempts []Reached, required bool) report.Assertion {
	const id = "network.attempt"
	if len(attempts) == 0 {
		return report.Pass(id, "No undeclared attempt to reach the network was seen")
	}
	verdict := report.Note
	if required {
		verdict = report.Fail
	}
	return verdict(id, "The plugin tried to reach %s", Targets(attempts)).With(attempts)
}

// HostCopies notes the host's packages that a plugin installs again.
func HostCopies(names []string) report.Assertion {
	return report.Note("host-copy", "The plugin installs its own copy of %s. Two copies don't share symbols or state; make it a peer dependency", strings.Join(names, ", ")).With(names)
}
