package check

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Page judges a visit to the web UI. halves are the packages whose browser half must be served.
func Page(control, seen page.Facts, halves []string) []report.Assertion {
	errors := newErrors(control.Console, seen.Console, chrome.Message.IsError)
	if seen.State != page.Mounted {
		what := map[page.State]string{
			page.Failed: "shows the host's failure screen", page.TimedOut: "never finished loading", page.NotDSH: "is not DSH's",
		}[seen.State]
		said := cmp.Or(strings.TrimSpace(seen.Text), "a browser half's apply may never have settled")
		errors = slices.DeleteFunc(errors, func(logged string) bool {
			return strings.Contains(text.Line(said), text.Line(strings.TrimPrefix(logged, "Error: ")))
		})
		return []report.Assertion{report.Fail("page.mounted", "The page %s: %s", cmp.Or(what, "is "+string(seen.State)), strings.Join(append([]string{text.Clip(said, 1000)}, errors[:min(3, len(errors))]...), "\n"))}
	}
	assertions := []report.Assertion{report.Pass("page.mounted", "The web UI mounted")}
	for _, name := range without(halves, seen.Entries) {
		assertions = append(assertions, report.Fail("page.served", `%s declares a browser half, but the host does not serve it. The host leaves it out in silence when "exports" lacks "./package.json", when dsh.client.platform is not "web", or when no row is named after the package`, name))
	}
	if slots := without(seen.CrashedSlots, control.CrashedSlots); len(slots) > 0 {
		assertions = append(assertions, report.Fail("page.slots", "A component crashed in the slot %s: %s", List(slots), strings.Join(errors[:min(2, len(errors))], "\n")))
	}
	if seen.SessionError != "" && control.SessionError == "" {
		assertions = append(assertions, report.Fail("page.session", "The session does not open in the page: %s", seen.SessionError))
	} else if seen.SessionError != "" {
		assertions = append(assertions, report.Unable("page.session", "This host's page can't be made to open a session: %s", control.SessionError))
	}
	// A request that only the sandbox made fail is an attempt to reach the network, and judged as one.
	uncaught := newErrors(control.Uncaught, seen.Uncaught, func(message chrome.Message) bool {
		return len(seen.Requests) == 0 || !strings.Contains(message.Text, "Failed to fetch")
	})
	if len(uncaught) > 0 {
		assertions = append(assertions, report.Fail("page.errors", "The page threw: %s", strings.Join(uncaught[:min(3, len(uncaught))], "\n")))
	} else if len(errors) > 0 && len(assertions) == 1 {
		assertions = append(assertions, report.Note("page.console", "The page logged errors: %s", List(errors)))
	}
	return assertions
}

// newErrors returns the first line of each wanted message that the control lacks.
func newErrors(control, seen []chrome.Message, wanted func(chrome.Message) bool) (lines []string) {
	firstLine := func(message chrome.Message) string {
		line, _, _ := strings.Cut(message.Text, "\n    at ")
		return text.Clip(line, 500)
	}
	for _, message := range seen {
		line := firstLine(message)
		if wanted(message) && !slices.Contains(lines, line) && !slices.ContainsFunc(control, func(known chrome.Message) bool { return firstLine(known) == line }) {
			lines = append(lines, line)
		}
	}
	return lines
}

// PageAttempts turns a page's requests into attempts to reach the network.
func PageAttempts(facts page.Facts) (attempts []wire.Attempt) {
	for _, request := range facts.Requests {
		if address, err := url.Parse(request); err == nil && address.Hostname() != "" {
			port, _ := strconv.Atoi(address.Port())
			attempts = append(attempts, wire.Attempt{Host: address.Hostname(), Port: cmp.Or(port, map[string]int{"http": 80, "ws": 80}[address.Scheme], 443)})
		}
	}
	return attempts
}
