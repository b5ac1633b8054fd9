package check

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// sandboxed says whether the life came as far as a host's sandbox.
func (c Case) sandboxed() bool { return c.Seen.Phase(evidence.First).Ran != 0 }

func nothingRuns(v View) []report.Assertion {
	if !v.sandboxed() || v.Seen.Blind["process"] != "" {
		return nil
	}
	var commands, ports []string
	for _, process := range v.Leftovers() {
		command := text.Clip(text.Line(process.Command), 300)
		commands = append(commands, command)
		for _, port := range process.Ports {
			ports = append(ports, say.Sprintf("%s, held by %s", port, command))
		}
	}
	return []report.Assertion{
		require(commands == nil, "cleanup.process.residue", "No process is left", "A process is left after the host stopped: %s", List(commands)),
		require(ports == nil, "cleanup.port.residue", "No port is left open", "A port is left open after the host stopped: %s", List(ports)),
	}
}

// Leftovers lists the plugin's processes that outlived a host, each kind once.
func (c Case) Leftovers() (left []wire.Process) {
	list := func(phase *evidence.Phase) []wire.Process { return phase.Traces.Processes }
	command := func(process wire.Process) string { return process.Command }
	for _, process := range newOrMore(c, list, command, func(wire.Process) int { return 1 }) {
		if !slices.ContainsFunc(left, func(known wire.Process) bool { return Masked(known.Command) == Masked(process.Command) }) {
			left = append(left, process)
		}
	}
	return left
}

func noLeak(v View) []report.Assertion {
	list := func(phase *evidence.Phase) []steplog.Leak { return phase.Traces.Leaks }
	key := func(leak steplog.Leak) string {
		if leak.InFile {
			return leak.Name + " " + leak.Where + " " + leak.Excerpt
		}
		return leak.Name + " " + leak.Excerpt // the control's logs have other names
	}
	var logged, stored []steplog.Leak
	for _, leak := range newOrMore(v.Case, list, key, func(leak steplog.Leak) int { return leak.Count }) {
		if leak.InFile && !isLog(v.Subject.Name, leak.Where) {
			stored = append(stored, leak)
		} else {
			logged = append(logged, leak)
		}
	}
	const id = "canary.log-leak"
	assertions := one(report.Pass(id, "The plugin put no planted secret into a log"))
	if len(logged) > 0 {
		names := set.Union(keys(logged, func(leak steplog.Leak) string { return leak.Name }))
		places := set.Union(keys(logged, func(leak steplog.Leak) string { return leak.Where }))
		assertions[0] = report.Fail(id, "The planted value of %s is in %s: %s", List(names), List(places), logged[0].Excerpt)
	}
	if len(stored) > 0 {
		assertions = append(assertions, report.Note("canary.stored", "The plugin copied the planted %s into %s", stored[0].Name, stored[0].Where))
	}
	return assertions
}

var (
	logFile       = lazy.Regexp(`(?i)(^|[/._-])(logs?|jsonl|ndjson|out|err|trace|debug)([/._-]|$)`)
	settingsFile  = lazy.Regexp(`(?i)\.(json|ya?ml|toml|ini|env|db|sqlite)$`)
	packageFolder = lazy.Regexp(`^.*/node_modules/(@[^/]+/)?[^/]+/`)
)

// isLog says whether a file's path makes it a log. A package's own name, such as dsh-debug-panel, makes no log of its settings.
func isLog(pkg, name string) bool {
	own, parts := path.Base(pkg), strings.Split(packageFolder().ReplaceAllString(name, ""), "/")
	if settingsFile().MatchString(name) {
		for i, part := range parts {
			if isOwn(part, own) {
				parts[i] = strings.Replace(part, own, "", 1)
			}
		}
	}
	return logFile().MatchString(strings.Join(parts, "/"))
}

func nothingLogged(v View) []report.Assertion {
	list := func(phase *evidence.Phase) []string { return phase.Traces.Logged }
	logged := New(evidence.Gather(v.Control, list), evidence.Gather(v.Seen, list), itself)
	if len(logged) == 0 || v.Earlier.Failed() {
		return nil
	}
	return one(report.Note("logged-errors", "Errors went to the host's logger, which no user sees: %s", List(distinct(logged))))
}

// distinct keeps one of each kind of text.
func distinct(texts []string) (kept []string) {
	seen := map[string]bool{}
	for _, line := range texts {
		if !seen[Masked(line)] {
			seen[Masked(line)], kept = true, append(kept, line)
		}
	}
	return kept
}

func observersThere(v View) (assertions []report.Assertion) {
	for _, name := range slices.Sorted(maps.Keys(v.Seen.Blind)) {
		if v.Scenario.Requires(name) {
			assertions = append(assertions, report.Unable("observer."+name, "The %s observer is required, but %s", name, v.Seen.Blind[name]))
		}
	}
	return assertions
}
