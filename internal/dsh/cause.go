package dsh

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

var (
	// What Node, the launcher and its loader put around a plugin's own words.
	wrapping   = regexp.MustCompile(`^(Error: )?dsh: (plugin tree failed to load: |fatal load failure: |startup failed:\s*|warning: )?(dsh: )?(failed to \w+ loader entry include \(cordis:include\): )?`)
	errorStart = regexp.MustCompile(`^(\w*(Error|Exception)\b.*:|dsh: |FATAL ERROR)`)
	stackFrame = regexp.MustCompile(`^\s+at (?:.* \()?(?:async )?(?:file://)?([^()]+:\d+:\d+)\)?(?: \{)?$`)
	nodeFooter = regexp.MustCompile(`^(Node\.js v\d|\(Use .node --trace|\(node:\d+\))`)
	caretLine  = regexp.MustCompile(`^\s*\^+\s*$`)
)

// Cause picks, from what a host printed on stderr, the words of the error that stopped it, and
// the first place outside the host that its stack names.
func Cause(stderr string) string {
	lines := slices.DeleteFunc(strings.Split(stderr, "\n"), nodeFooter.MatchString)
	start := errorLine(lines)
	if start < 0 {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		return text.Clip(strings.Join(lines[max(0, len(lines)-5):], "\n"), 1500)
	}
	message := []string{wrapping.ReplaceAllString(lines[start], "")}
	place, inMessage := "", true
	for _, line := range lines[start+1:] {
		frame := stackFrame.FindStringSubmatch(line)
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
			if _, words, _ := strings.Cut(member, "Error: "); member != "" && !containedIn(message, member) && (words == "" || !containedIn(message, words)) && len(message) < 12 {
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

func containedIn(lines []string, part string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, part) })
}

// errorLine prefers the launcher's own report, then what Node prints under the line that threw:
// a plugin may have logged errors that did no harm before either.
func errorLine(lines []string) int {
	if own := slices.IndexFunc(lines, func(line string) bool {
		return wrapping.MatchString(line) && !strings.HasPrefix(line, "dsh: [") && !strings.HasPrefix(line, "dsh: warning")
	}); own >= 0 {
		return own
	}
	found := -1
	for i, line := range lines {
		if caretLine.MatchString(line) {
			if next := slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.TrimSpace(line) != "" }); next >= 0 {
				found = i + 1 + next
			}
		} else if errorStart.MatchString(line) && (found < 0 || !slices.ContainsFunc(lines[:i], caretLine.MatchString)) {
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

var loadWarning = regexp.MustCompile(`(?m)^dsh: warning: (?:\d+ entr\w+ did not activate|.*(?:skipp|is incompatible with dsh)).*(?:\n[^\n]+){0,12}`)

// LoadWarning returns what a newer host prints where an older one would have stopped.
func LoadWarning(stderr string) string { return loadWarning.FindString(stderr) }

var patchWarning = regexp.MustCompile(`(?m)^dsh: \[(.+?)\] (patch.*)$`)

// PatchWarnings returns the entries of a bundle's patch that a dump's stderr says were passed over.
func PatchWarnings(stderr, bundle string) (warnings []string) {
	for _, match := range patchWarning.FindAllStringSubmatch(stderr, -1) {
		if match[1] == bundle {
			warnings = append(warnings, match[2])
		}
	}
	return warnings
}

var misfit = regexp.MustCompile(`waiting for service|duplicate (exact route|loader entry)|profile bundle|failed to (parse|read) (overlay|patches)|loaded without registering`)

// IsMisfit says whether a cause is the host's complaint that a plugin or a patch doesn't fit into its tree.
func IsMisfit(cause string) bool { return misfit.MatchString(cause) }

// GoingDown says whether the host has announced an error that it won't survive.
func GoingDown(stderr string) bool { return strings.Contains(stderr, "dsh: fatal load failure:") }

var (
	// pnpm wraps the list in a box.
	skippedBuilds = regexp.MustCompile(`(?s)Ignored build scripts:(.+?)\.?[\s│]*(?:Run "pnpm|╰|$)`)
	tarballPath   = regexp.MustCompile(`@file:[^,]*`)
)

// SkippedBuilds returns the packages whose install scripts pnpm says it did not run.
func SkippedBuilds(stdout string) string {
	if match := skippedBuilds.FindStringSubmatch(stdout); match != nil {
		return text.Line(tarballPath.ReplaceAllString(strings.ReplaceAll(match[1], "│", ""), ""))
	}
	return ""
}
