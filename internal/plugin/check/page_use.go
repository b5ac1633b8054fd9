package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// The notes of what the plugin, and of what the host, keeps from being tried.
const untried, notOnThisHost = "page.untried", "use.skipped"

// inUse restricts a check to a page that was used. known is how the control's went, or nil where all that is seen counts.
func inUse(run func(v View, seen page.Usage, known *page.Usage) []report.Assertion) func(View) []report.Assertion {
	return onPage(func(v View) []report.Assertion {
		if v.Page.Usage == nil {
			return nil
		}
		return run(v, *v.Page.Usage, v.knownPage().Usage)
	})
}

// excused takes back a failure that the control has too.
func excused(failure report.Assertion) report.Assertion {
	return report.Note(notOnThisHost, "This fails even without the plugin, so it can't be checked: %s", failure.Message)
}

func cutShort(id string, seen page.Usage) []report.Assertion {
	return one(report.Unable(id, "The page could not be used to the end: %s", seen.Interruption))
}

func boxTakesText(_ View, seen page.Usage, known *page.Usage) []report.Assertion {
	const id = "page.input"
	box := seen.Box
	if box == nil {
		return cutShort(id, seen)
	}
	var found report.Assertion
	switch obstacle := cmp.Or(box.Obstacle, &chrome.Obstacle{}); {
	case box.Arrived:
		return one(report.Pass(id, "The message box takes a click and what is typed"))
	case obstacle.Missing && (known == nil || known.Box == nil || known.Box.Obstacle != nil):
		return one(report.Note(notOnThisHost, "Cordon can't find the message box in this host's page, so nothing was typed"))
	case obstacle.Asks:
		found = report.Note(untried, "%s waits for the user's answer, so the page behind it was not used", obstacle.Cover)
	case obstacle.Cover != "":
		found = report.Fail(id, "The message box can't be clicked: %s covers it", obstacle.Cover)
	case obstacle.Missing || box.Replaced:
		found = report.Note(untried, "The page does not show the host's message box, so nothing was typed")
	case box.Locked && box.Hint != "":
		found = report.Note(untried, "The message box is locked, so nothing was typed: %s", box.Hint)
	case box.Locked || box.Obstacle == nil && box.Typed == "":
		return nil // no session was open
	case obstacle.Problem != "":
		found = report.Fail(id, "The message box can't be clicked: it %s", obstacle.Problem)
	default:
		found = report.Fail(id, "The message box loses what is typed: after %q it holds %q", box.Typed, box.Holds)
	}
	if known != nil && (known.Box == nil || !known.Box.Arrived && (known.Box.Obstacle != nil || box.Obstacle == nil)) {
		found = excused(found)
	}
	return one(found)
}

func menuOpens(v View, seen page.Usage, known *page.Usage) []report.Assertion {
	const id = "page.menu"
	menu := seen.Menu
	switch {
	case seen.Box == nil || !seen.Box.Arrived:
		return nil
	case menu == nil:
		return cutShort(id, seen)
	case menu.Works():
		return one(report.Pass(id, "The slash menu offers the commands").With(menu.Commands))
	}
	logged := v.firstErrors(newErrors(nil, menu.Errors))
	failure := report.Fail(id, "The slash menu offers none of the host's commands")
	switch {
	case len(menu.Commands) > 0 && menu.Obstacle.Cover != "":
		failure = report.Fail(id, "The slash menu can't be clicked: %s covers it", menu.Obstacle.Cover)
	case len(menu.Commands) > 0 && menu.Obstacle.Problem != "":
		failure = report.Fail(id, "The slash menu can't be clicked: it %s", menu.Obstacle.Problem)
	case logged != "":
		failure = report.Fail(id, "The slash menu offers none of the host's commands: %s", logged)
	}
	commands := menu.Commands
	if known != nil {
		if known.Menu == nil || !known.Menu.Works() && !ownMenu(known.Menu.Words, nil) {
			return one(excused(failure))
		}
		commands = append(commands, known.Menu.Commands...)
	}
	if ownMenu(menu.Words, commands) {
		return one(report.Pass(id, "A menu other than the host's offers the commands"))
	}
	return one(failure)
}

// ownMenu says whether the words on a page name several commands, as a plugin's own menu does.
func ownMenu(words, commands []string) bool {
	commands = slices.Concat(commands, page.UsualCommands)
	return len(words)-len(without(words, commands)) >= 3
}

func sectionsOf(facts page.Facts) []page.Section {
	if facts.Usage == nil || facts.Usage.Settings == nil {
		return nil
	}
	return facts.Usage.Settings.Sections
}

func settingsShow(v View, seen page.Usage, known *page.Usage) (assertions []report.Assertion) {
	const id = "page.settings"
	settings := seen.Settings
	switch {
	case settings == nil && seen.Box != nil && seen.Box.Arrived == (seen.Menu != nil):
		return cutShort(id, seen)
	case settings == nil:
		return nil // an earlier check has said so
	case seen.Interruption != "":
		assertions = cutShort(id, seen)
	}
	// A control opens every section, which shows whether this host's settings can be read at all.
	readable := slices.ContainsFunc(sectionsOf(v.knownPage()), func(s page.Section) bool { return s.Obstacle == nil && !s.Blank })
	unreadable := report.Note(notOnThisHost, "Cordon can't open the settings in this host's page, so they were not checked")
	switch obstacle := settings.Obstacle; {
	case obstacle == nil:
	case !readable:
		return one(unreadable)
	case obstacle.Cover != "" && !obstacle.Asks:
		return one(report.Fail(id, "The settings can't be opened: %s covers their button", obstacle.Cover))
	default:
		return one(report.Note(untried, "The button of the settings can't be reached, so they were not opened"))
	}
	var shown []string
	for _, section := range settings.Sections {
		name := cmp.Or(section.Label, section.ID)
		switch found := v.judgeSection(section); {
		case found == nil:
			shown = append(shown, name)
		case known != nil && !readable:
			return one(unreadable)
		default:
			assertions = append(assertions, found...)
		}
	}
	if len(shown) > 0 {
		assertions = append(assertions, report.Pass(id, "These sections of the settings open: %s", List(shown)))
	}
	return assertions
}

func (v View) judgeSection(section page.Section) []report.Assertion {
	const id = "page.settings"
	name, logged := cmp.Or(section.Label, section.ID), v.firstErrors(newErrors(nil, section.Errors))
	var before page.Section
	for _, known := range sectionsOf(v.knownPage()) {
		if known.ID == section.ID {
			before = known
		}
	}
	var failure report.Assertion
	switch {
	case section.Obstacle != nil:
		return one(report.Note(untried, "The section %q can't be reached in the settings, so it was not opened", name))
	case len(section.Crashed) > 0:
		failure = report.Fail(id, "The section %q of the settings crashes in the slot %s: %s", name, List(section.Crashed), logged)
	case section.Blank && v.wantedNetwork():
		return one(report.Note(untried, "The section %q of the settings stays blank, maybe because the sandbox has no network", name))
	case section.Blank && logged != "":
		failure = report.Fail(id, "The section %q of the settings stays blank: %s", name, logged)
	case section.Blank:
		failure = report.Fail(id, "The section %q of the settings stays blank", name)
	default:
		return nil
	}
	if before.Blank == section.Blank && len(without(section.Crashed, before.Crashed)) == 0 {
		failure = excused(failure)
	}
	return one(failure)
}

func (v View) wantedNetwork() bool { return len(v.NewAttempts(evidence.Page)) > 0 }

// settingsRefusals lists the rejections that a section left unhandled when it was refused its data: a disposable host has
// no account and no network. A mistake in the code is one only if nothing was refused.
func (v View) settingsRefusals() (lines []string) {
	for _, section := range sectionsOf(*v.Page) {
		refused := v.wantedNetwork() || slices.ContainsFunc(section.Errors, func(logged chrome.Message) bool { return logged.Type == "log" })
		for _, line := range newErrors(nil, section.Errors) {
			reason, isRejection := strings.CutPrefix(line, "Uncaught (in promise)")
			if isRejection && (refused || !strings.HasPrefix(reason, " TypeError") && !strings.HasPrefix(reason, " ReferenceError")) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
