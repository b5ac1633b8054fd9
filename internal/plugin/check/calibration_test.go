package check

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

func TestACheckThatMisjudgesItsSampleIsUnsupported(t *testing.T) {
	const residue = "uninstall.filesystem.residue"
	stray := func() Case {
		c := newCase()
		c.Seen.Files.End = plus(c.Seen.Files.End, "home/stray")
		return c
	}
	fault := Fault{Sample: "a stray file", Check: residue}
	if caught := Caught(fault, stray()); caught.Problem() != "" {
		t.Errorf("a fault that shows: %s", caught.Problem())
	}
	blind := Calibration{Tried: []Outcome{Caught(fault, newCase())}}
	throws := newCase()
	firstOf(throws.Seen).Inventory.Rows[1].State = "failed"
	noisy := Cleared("a healthy plugin", throws)
	for name, test := range map[string]struct {
		Case
		with Calibration
		want string
	}{
		"a blind check passes nothing":       {newCase(), blind, "?" + residue},
		"it still fails what it sees":        {stray(), blind, residue + " ?" + residue},
		"a check that blames all fails none": {throws, noisy, "?row"},
		"the other checks count":             {stray(), noisy, "?row " + residue},
		"a sound host changes nothing":       {stray(), Cleared("a healthy plugin", newCase()), residue},
	} {
		if test.Calibration = test.with; shown(test.Case) != test.want {
			t.Errorf("%s: got %q, want %q", name, shown(test.Case), test.want)
		}
	}
}

func TestChanceIsLearnedFromTwoControls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Names that no pattern takes for random ones.
		names := rapid.SliceOfNDistinct(rapid.StringMatching(`[a-z]{1,12}`), 3, 3, rapid.ID).Draw(t, "names")
		place := rapid.SampledFrom([]string{"home/.dsh-run.%s", "dsh-home/runs/%s/log", "workspace/[x]/%s.lock"}).Draw(t, "place")
		life := func(name string, more ...string) Case {
			c := newCase()
			c.Control.Files.End = plus(c.Control.Files.End, fmt.Sprintf(place, names[0]))
			c.Seen.Files.End = plus(c.Seen.Files.End, append(more, fmt.Sprintf(place, name))...)
			return c
		}
		learned := Cleared("a healthy plugin", life(names[1]))
		clean, untidy := life(names[2]), life(names[2], "home/.stray")
		clean.Calibration, untidy.Calibration = learned, learned
		if !learned.Sound() || clean.failsResidue() || !untidy.failsResidue() {
			t.Fatalf("learned %+v: clean shows %q, untidy %q", learned, shown(clean), shown(untidy))
		}
	})
}

func (c Case) failsResidue() bool { return Judge(c).Failed("uninstall.filesystem.residue") }

func TestAPatchThatTheHostWritesIsJudgedByItsEntries(t *testing.T) {
	const file, users, hosts = "dsh-home/profiles/web/cordis.patch.yml", "- {id: mine, disabled: true}\n", "- {id: ui, config: {seen: 1}}\n"
	const failed = "uninstall.filesystem.residue"
	for after, want := range map[string]string{
		users + hosts: "",
		users + hosts + "- {id: own, config: {a: 1}}\n":     "note.files",
		users + "- {id: ui, config: {seen: 2}}\n":           "note.files",
		users + hosts + "- {id: other, config: {a: 1}}\n":   failed,
		users + hosts + "- {id: own, disabled: true}\n":     failed,
		users + hosts + "- {id: sandbox, config: {a: 1}}\n": failed,
		users + hosts + "- insert: [{id: x, name: y}]\n":    failed,
		users + hosts + "- [":                               failed,
		hosts:                                               failed,
	} {
		c := newCase()
		for life, text := range map[*evidence.Life]string{c.Control: users + hosts, c.Seen: after} {
			life.Files.End = plus(life.Files.End, file+"="+text)
			life.Files.Patch = evidence.UserPatch{Before: dsh.PatchEntries([]byte(users)), After: dsh.PatchEntries([]byte(text))}
		}
		if firstOf(c.Seen).Inventory.Settings = []string{"own", "sandbox"}; shown(c) != want {
			t.Errorf("%sgot %q, want %q", after, shown(c), want)
		}
	}
}

func TestAPassNeedsPositiveEvidence(t *testing.T) {
	const name = "@scope/my-plugin"
	withPage := func(status page.Status) func(*Case) {
		return func(c *Case) {
			status.State, status.Entries = page.Mounted, []string{name}
			c.Subject.BrowserHalves, firstOf(c.Seen).Page = []string{name}, &page.Facts{Status: status}
			firstOf(c.Seen).Ran |= evidence.Page
		}
	}
	for what, test := range map[string]struct {
		change func(*Case)
		want   string
	}{
		"an active half":                   {withPage(page.Status{}), ""},
		"a half that fails in silence":     {withPage(page.Status{Inactive: []string{name}}), "page.active"},
		"a page that won't say":            {withPage(page.Status{Unlisted: true}), "?page.active"},
		"a row that the host switched off": {func(c *Case) { firstOf(c.Seen).Inventory.Rows[1].State = "disabled" }, "?row.own"},
		"a warning, though every row runs": {func(c *Case) { firstOf(c.Seen).Host.Warning = "dsh: warning: 1 entry did not activate" }, ""},
		"a bundle skipped in silence": {func(c *Case) {
			c.Subject.Inserts = map[string][]string{"gone": {"a"}, "there": {"own"}}
		}, "bundle.loaded restart.bundle.loaded"},
		"a key in the tarball": {func(c *Case) {
			packing := &evidence.Phase{Name: evidence.Packing, Ran: evidence.Pack, Package: evidence.Package{Keys: []string{".env holds KEY"}}}
			c.Seen.Phases = slices.Insert(c.Seen.Phases, 0, packing)
		}, "subject.keys"},
	} {
		c := newCase()
		if test.change(&c); shown(c) != test.want {
			t.Errorf("%s: got %q, want %q", what, shown(c), test.want)
		}
	}
}
