package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// noNetwork matches how Node, curl and git tell of a connection that the sandbox refused.
var noNetwork = lazy.Regexp(`(?i)fetch failed|ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH|\b403\b|resolve host|may not reach`)

func packed(v View) (assertions []report.Assertion) {
	refused := unexpected(reachedIn(v.Phase, evidence.Pack), nil, slices.Concat(v.Reachable.ForPacking(), v.Subject.Hosts))
	if undeclared := unexpected(slices.Clone(refused), nil, v.Scenario.Allow.Hosts); len(undeclared) > 0 {
		// The author's build is not what users run, so this never fails the plugin.
		assertions = append(assertions, report.Note(networkAttempt, "The plugin tried to reach %s", targets(undeclared)).With(undeclared))
	}
	switch fault := v.FaultIn(evidence.Pack); {
	case fault == nil:
		return append(assertions, packNotes(v.Package)...)
	case len(refused) > 0 && (slices.Contains(fault.Argv, "install") || noNetwork().MatchString(fault.Cause)):
		const words = "Packing needs %s, which its sandbox can't reach without --allow-host pack=%s: %s"
		cause, _, _ := strings.Cut(fault.Cause, "\n")
		host := cmp.Or(refused[0].Host, refused[0].Address)
		return append(assertions, report.Unable("install.reach", words, targets(refused), host, cause))
	default:
		return append(assertions, report.Fail("subject.pack", "%s can't be packed: %s", v.Package.Input, fault.Cause))
	}
}

func packNotes(p evidence.Package) (notes []report.Assertion) {
	for _, note := range p.Notes {
		notes = append(notes, report.Note("pack", "%s", note))
	}
	if p.Unbuilt != "" {
		const words = `The folder has no %s, so Cordon ran the script "%s" in its copy. ` +
			`Publishing doesn't run that build: call it from a "prepack" script`
		notes = append(notes, report.Note("pack.build", words, p.Unbuilt, strings.Join(p.BuiltWith, `", "`)))
	}
	if p.NewerSource != "" {
		const words = `The build is older than its source: %s is newer, so that edit was not tested. ` +
			`Build again, or call the build from a "prepack" script`
		notes = append(notes, report.Note("pack.stale", words, p.NewerSource))
	}
	if p.MissingMain != "" {
		const words = `The tarball lacks %s, the "main" of package.json. Is it built by a prepack script, and listed under "files"?`
		notes = append(notes, report.Note("pack.main", words, p.MissingMain))
	}
	if len(p.Unmatched) > 0 {
		const words = `"files" in package.json names %s, but the tarball has nothing of that name`
		notes = append(notes, report.Note("pack.files", words, List(p.Unmatched)).With(p.Unmatched))
	}
	return notes
}

func keepsKeys(v View) []report.Assertion {
	if keys := v.Package.Keys; len(keys) > 0 {
		return one(report.Fail("subject.keys", "The tarball gives a key away: %s", List(keys)))
	}
	return nil
}
