package dsh

import (
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

const fatalLabels = `fatal (?:load failure|uncaught exception):`

var (
	// What Node, the launcher and its loader put around a plugin's own words.
	wrapping = lazy.Regexp(`^(Error: |StartupError: )?dsh: ` +
		`(plugin tree failed to load: |` + fatalLabels + ` |startup failed:\s*|warning: )?` +
		`(dsh: )?(failed to \w+ loader entry include \(cordis:include\): )?`)
	// What the launcher says and goes on.
	remark     = lazy.Regexp(`^dsh: (\[|warning|skipping profile bundle|disabling profile plugin|initialized profile)`)
	errorStart = lazy.Regexp(`^(\w*(Error|Exception)\b.*:|dsh: |FATAL ERROR)`)
	stackFrame = lazy.Regexp(`^\s+at (?:.* \()?(?:async )?(?:file://)?([^()]+:\d+:\d+)\)?(?: \{)?$`)
	nodeFooter = lazy.Regexp(`^(Node\.js v\d|\(Use .node --trace|\(node:\d+\))`)
	caretLine  = lazy.Regexp(`^\s*\^+\s*$`)
)

// Cause picks, from what a host printed on stderr, the words of the error that stopped it, and
// the first place outside the host that its stack names.
func Cause(stderr string) string {
	lines := slices.DeleteFunc(strings.Split(stderr, "\n"), nodeFooter().MatchString)
	start := errorLine(lines)
	if start < 0 {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		return text.Clip(strings.Join(lines[max(0, len(lines)-5):], "\n"), 1500)
	}
	lines = slices.Concat(lines[:start], withoutTables(lines[start:]))
	message := []string{wrapping().ReplaceAllString(lines[start], "")}
	place, inMessage := "", true
	for _, line := range lines[start+1:] {
		frame := stackFrame().FindStringSubmatch(line)
		// Several failed rows come as an AggregateError, whose members Node prints further down.
		member := strings.TrimSpace(line)
		switch {
		case frame != nil:
			inMessage = false
			if file := packageFile(frame[1]); place == "" {
				place = file
			}
		case inMessage || strings.HasPrefix(member, "Error: failed to "):
			member = strings.TrimPrefix(member, "Error: ")
			_, words, _ := strings.Cut(member, "Error: ")
			known := containedIn(message, member) || words != "" && containedIn(message, words)
			if !known && len(message) < 12 {
				message = append(message, member)
			}
		}
	}
	cause := text.Clip(strings.TrimSpace(strings.Join(message, "\n")), 1500)
	if place != "" {
		cause += "\nat " + place
	}
	return cause
}

var (
	failedRow  = lazy.Regexp(`(?m)^  (\S+)(?: \(required\))?\r?\n    Package: (.*?)\r?\n    (.*)`)
	waitingRow = lazy.Regexp(`(?m)^  (\S+)(?: \(required\))? {2,}(\S.*?)\r?$`)
)

// withoutTables rewrites the tables of a newer host's failed start as one line for each row, as older hosts
// word it. The stack frames follow.
func withoutTables(lines []string) []string {
	failed, waiting, hasWaiting := strings.Cut(strings.Join(lines, "\n"), "\nPlugins waiting for services (")
	if !strings.Contains(lines[0], "startup failed:") || !hasWaiting && !failedRow().MatchString(failed) {
		return lines
	}
	rows := []string{lines[0]}
	for _, row := range failedRow().FindAllStringSubmatch(failed, -1) {
		rows = append(rows, "failed to apply loader entry "+row[1]+" ("+row[2]+"): "+strings.TrimPrefix(row[3], "Error: "))
	}
	for _, row := range waitingRow().FindAllStringSubmatch(waiting, -1) {
		if row[2] != "Missing services" {
			rows = append(rows, row[1]+": pending (waiting for service: "+row[2]+")")
		}
	}
	return append(rows, slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !stackFrame().MatchString(line) })...)
}

func containedIn(lines []string, part string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, part) })
}

// errorLine prefers the launcher's own report, then what Node prints under the line that threw:
// a plugin may have logged errors that did no harm before either.
func errorLine(lines []string) int {
	if own := slices.IndexFunc(lines, func(line string) bool {
		return wrapping().MatchString(line) && !remark().MatchString(line)
	}); own >= 0 {
		return own
	}
	found := -1
	for i, line := range lines {
		if caretLine().MatchString(line) {
			if next := slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.TrimSpace(line) != "" }); next >= 0 {
				found = i + 1 + next
			}
		} else if errorStart().MatchString(line) && (found < 0 || !slices.ContainsFunc(lines[:i], caretLine().MatchString)) {
			found = i
		}
	}
	return found
}

// packageFile shortens a place in an installed or linked plugin, and drops one in Node or the host.
func packageFile(place string) string {
	place = strings.ReplaceAll(place, `\`, "/")
	if strings.HasPrefix(place, "node:") || strings.Contains(place, "/node_modules/"+Scope) || strings.Contains(place, "/kit/probe/") {
		return ""
	}
	if at := strings.LastIndex(place, "/node_modules/"); at >= 0 {
		return place[at+len("/node_modules/"):]
	}
	return place
}

// Omission is a bundle or a row that a newer host went on without.
type Omission struct{ Bundle, Row, Reason string }

var (
	omission = lazy.Regexp(`(?m)^dsh: (?:warning: )?` +
		`(?:skipping profile bundle "(.*?)"|disabling profile plugin (?:row "(.*?)"|(\S+))): (?:Error: )?(?:dsh: )?(.*?)\r?$`)
	anyFrame    = lazy.Regexp(`^\s+at \S`)
	loadWarning = lazy.Regexp(`(?m)^dsh: warning: (?:\d+ entr\w+ did not activate|.*is incompatible with dsh).*(?:\n[^\n]+){0,12}`)
)

// LeftOut returns the bundles that a boot or a dump skipped, and the rows that the host switched off by itself.
func LeftOut(stderr string) (omissions []Omission) {
	for _, match := range omission().FindAllStringSubmatch(stderr, -1) {
		omissions = append(omissions, Omission{Bundle: match[1], Row: match[2] + match[3], Reason: match[4]})
	}
	return omissions
}

// LoadWarning returns what a newer host prints where an older one would have stopped.
func LoadWarning(stderr string) string {
	rest := slices.DeleteFunc(strings.Split(omission().ReplaceAllString(stderr, ""), "\n"), anyFrame().MatchString)
	warnings := append(omission().FindAllString(stderr, 12), loadWarning().FindString(strings.Join(rest, "\n")))
	return strings.TrimSpace(strings.Join(warnings, "\n"))
}

var incompatible = lazy.Regexp(`Plugin \S+ is incompatible with dsh \d`)

// Incompatible says whether a text holds the host's refusal of a plugin whose declared range excludes it.
func Incompatible(text string) bool { return incompatible().MatchString(text) }

var patchWarning = lazy.Regexp(`(?m)^dsh: \[(.+?)\] (patch.*)$`)

// PatchWarnings returns the entries of a bundle's patch that a dump's stderr says were passed over.
func PatchWarnings(stderr, bundle string) (warnings []string) {
	for _, match := range patchWarning().FindAllStringSubmatch(stderr, -1) {
		if match[1] == bundle {
			warnings = append(warnings, match[2])
		}
	}
	return warnings
}

var misfit = lazy.Regexp(`waiting for service|duplicate (exact route|loader entry)|profile bundle|is incompatible with dsh|` +
	`failed to (parse|read) (overlay|patches)|loaded without registering`)

// IsMisfit says whether a cause is the host's complaint that a plugin or a patch doesn't fit into its tree.
func IsMisfit(cause string) bool { return misfit().MatchString(cause) }

var fatal = lazy.Regexp(`dsh: ` + fatalLabels)

// GoingDown says whether the host has announced an error that it won't survive.
func GoingDown(stderr string) bool { return fatal().MatchString(stderr) }

var (
	// pnpm wraps the list in a box.
	skippedBuilds = lazy.Regexp(`(?s)Ignored build scripts:(.+?)\.?[\s│]*(?:Run "pnpm|╰|$)`)
	tarballPath   = lazy.Regexp(`@file:[^,]*`)
)

// SkippedBuilds returns the packages whose install scripts pnpm says it did not run.
func SkippedBuilds(stdout string) string {
	if match := skippedBuilds().FindStringSubmatch(stdout); match != nil {
		return text.Line(tarballPath().ReplaceAllString(strings.ReplaceAll(match[1], "│", ""), ""))
	}
	return ""
}

var hangUp = lazy.Regexp(`^\[warn\] .*(\b(read|write) (ECONNRESET|EPIPE)|Error: aborted|Premature close)\b`)

// IsHangUp says whether a logged warning only tells of a client that went away, as our browser does without a word.
func IsHangUp(logged string) bool { return hangUp().MatchString(logged) }
