package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// browserHalves lists the packages whose browser half the page must get.
func (v View) browserHalves() (names []string) {
	declared := v.Subject.BrowserHalves
	for _, row := range v.Inventory.Rows {
		if row.State == "disabled" {
			declared = without(declared, []string{row.Name})
		} else if row.Client && row.State == "active" && slices.Contains(v.Composition.AddedIDs(), row.ID) {
			names = append(names, row.Name)
		}
	}
	return set.Union(names, declared)
}

// TouchesPage also catches a plugin with no browser half that changes what the host serves.
func (v View) TouchesPage() bool {
	changesUI := slices.ContainsFunc(v.Composition.Changed, func(change RowChange) bool {
		return change.Origin == dsh.WebBundle ||
			slices.ContainsFunc(v.Known.Inventory.Rows, func(row dsh.LiveRow) bool { return row.ID == change.ID && row.Client })
	})
	index := v.Known.Host.Index
	steady := index == v.Control.Phase(evidence.Restart).Host.Index
	return len(v.browserHalves()) > 0 || !v.Scenario.Browser.Empty() || changesUI || steady && index != v.Host.Index
}

func (v View) knownPage() page.Facts {
	if v.Known.Page == nil {
		return page.Facts{}
	}
	return *v.Known.Page
}

// newErrors returns the first line of each error that the control lacks.
func newErrors(control, seen []chrome.Message) []string {
	lines := func(messages []chrome.Message) (all []string) {
		for _, message := range messages {
			if message.IsError() {
				all = append(all, page.Headline(message.Text))
			}
		}
		return all
	}
	return distinct(New(lines(control), lines(seen), itself))
}

// firstErrors joins a few errors, each with its place. React and the host each log the same crash.
func (v View) firstErrors(lines []string) string {
	var kept []string
	for _, line := range lines {
		if !slices.ContainsFunc(kept, func(earlier string) bool { return strings.Contains(line, earlier) }) {
			kept = append(kept, line)
		}
	}
	kept = first(kept, 2)
	for i, line := range kept {
		if place := v.Page.Places[line]; place != "" {
			kept[i] += "\n" + place
		}
	}
	return strings.Join(kept, "\n")
}

func (v View) consoleErrors() []string { return newErrors(v.knownPage().Console, v.Page.Console) }

func pageMounted(v View) []report.Assertion {
	const id = "page.mounted"
	switch fault := v.FaultIn(evidence.Page); {
	case fault != nil:
		return one(report.Fail(id, "The page can't be loaded: %s", fault.Cause))
	case !v.Host.Web:
		return one(report.Fail(id, "The host serves no web UI"))
	case v.NoBrowser != "":
		return one(report.Unable("page.browser", "The page can't be loaded: %s", v.NoBrowser))
	case v.Page.State == page.Mounted:
		return one(report.Pass(id, "The web UI mounted"))
	}
	said := cmp.Or(strings.TrimSpace(v.Page.Text), "a browser half's apply may never have settled")
	unsaid := slices.DeleteFunc(v.consoleErrors(), func(logged string) bool {
		return strings.Contains(text.Line(said), text.Line(strings.TrimPrefix(logged, "Error: ")))
	})
	why := strings.Join(append([]string{text.Clip(said, 1000)}, first(unsaid, 3)...), "\n")
	switch v.Page.State {
	case page.Failed:
		return one(report.Fail(id, "The page shows the host's failure screen: %s", why))
	case page.TimedOut:
		return one(report.Fail(id, "The page never finished loading: %s", why))
	case page.Frozen:
		return one(report.Fail(id, "The page is frozen: %s", why))
	case page.Crashed:
		return one(report.Fail(id, "The page has crashed: %s", why))
	}
	return one(report.Fail(id, "The page is not DSH's: %s", why))
}

// onPage restricts a check to a page that has mounted.
func onPage(run func(View) []report.Assertion) func(View) []report.Assertion {
	return inCompany(func(v View) []report.Assertion {
		if v.Page == nil || v.Page.State != page.Mounted {
			return nil
		}
		return run(v)
	})
}

func halvesServed(v View) (assertions []report.Assertion) {
	for _, name := range without(v.browserHalves(), v.Page.Entries) {
		assertions = append(assertions, report.Fail("page.served", `%s declares a browser half, but the host does not serve it. `+
			`The host leaves it out in silence when "exports" lacks "./package.json", when dsh.client.platform is not "web", `+
			`or when no row is named after the package`, name))
	}
	return assertions
}

// halvesActive needs the page's own word: a newer host mounts without a half that fails, and only warns.
func halvesActive(v View) []report.Assertion {
	const id = "page.active"
	var warned []string
	for _, message := range v.Page.Console {
		if _, reasons, found := strings.Cut(message.Text, "did not activate\n"); found {
			warned = append(warned, text.Clip(reasons, 1000))
		}
	}
	switch inactive := without(v.Page.Inactive, v.knownPage().Inactive); {
	case len(inactive) > 0:
		reasons := strings.Join(first(slices.Concat(warned, v.consoleErrors()), 2), "\n")
		return one(report.Fail(id, "The page runs without the browser half of %s\n%s", List(inactive), reasons))
	case v.Page.Unlisted && len(v.browserHalves()) > 0:
		return one(report.Unable(id, "This host's page does not say which browser halves are active"))
	case len(v.browserHalves()) > 0 && len(without(v.browserHalves(), v.Page.Entries)) == 0:
		return one(report.Pass(id, "The browser half is active"))
	}
	return nil
}

func slotsRender(v View) []report.Assertion {
	slots := without(set.Union(v.Page.CrashedSlots, v.Page.Followed.CrashedSlots), v.knownPage().CrashedSlots)
	for _, section := range sectionsOf(*v.Page) {
		slots = without(slots, section.Crashed) // page.settings tells of those
	}
	if len(slots) > 0 {
		return one(report.Fail("page.slots", "A component crashed in the slot %s: %s", List(slots), v.firstErrors(v.consoleErrors())))
	}
	return nil
}

func sessionShown(v View) []report.Assertion {
	const id = "page.session"
	switch known := v.knownPage().SessionError; {
	case v.Page.SessionError == "":
		return nil
	case known != "":
		return one(report.Unable(id, "This host's page can't be made to open a session: %s", known))
	case v.Page.Unlisted:
		return one(report.Unable(id, "Cordon can't see into this page, so no session was opened in it"))
	}
	return one(report.Fail(id, "The session does not open in the page: %s", v.Page.SessionError))
}

func nothingThrown(v View) []report.Assertion {
	// A request that only the sandbox made fail is an attempt to reach the network, and judged as one.
	refusals := v.settingsRefusals()
	uncaught := slices.DeleteFunc(newErrors(v.knownPage().Uncaught, v.Page.Uncaught), func(line string) bool {
		return len(v.Page.Requests) > 0 && strings.Contains(line, "Failed to fetch") || slices.Contains(refusals, line)
	})
	if len(uncaught) > 0 {
		return one(report.Fail("page.errors", "The page threw: %s", v.firstErrors(uncaught)))
	}
	pageFailed := slices.ContainsFunc(v.Earlier, func(f Finding) bool { return f.Failed() && f.Check.Needs == evidence.Page })
	if errors := v.consoleErrors(); len(errors) > 0 && !pageFailed {
		return one(report.Note("page.console", "The page logged errors: %s", List(errors)))
	}
	return nil
}
