package try

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// diagnosis is a profile sorted into what works, what breaks it and what can't be tested.
type diagnosis struct {
	healthy    []int
	culprits   []Culprit
	untestable []Untestable
	// faults has one fault for each set of culprits.
	faults   []fault
	fleeting *failure
	// removed lists the suspects that were taken out.
	removed []removal
}

type removal struct {
	suspect int
	culprit int // its place among the culprits, or that of the one it depends on; -1 if untestable
}

// searchWith returns a search whose runs are trials as prepare, which may be nil, sets them up.
func (b *bench) searchWith(ctx context.Context, prepare func(*trial)) *search {
	return &search{
		named: b.named, needs: b.needs(),
		run: func(on []int, upTo Stage) (*failure, error) {
			t := &trial{on: on, upTo: upTo}
			if prepare != nil {
				prepare(t)
			}
			err := b.run(ctx, t)
			return t.failure, err
		},
	}
}

// named lists the suspects that the first error of a failure names, by package, row or file.
func (b *bench) named(f *failure) (named []int) {
	words := f.lines()[0]
	if f.timedOut {
		words = f.cause
	}
	for i, s := range b.suspects {
		names := append([]string{s.Name}, s.rows...)
		if s.Kind == KindFile {
			names = []string{filepath.Base(s.File)}
		}
		if slices.ContainsFunc(names, func(name string) bool { return mentions(words, name) }) {
			named = append(named, i)
		}
	}
	return named
}

// diagnose finds every fault of the profile. A stage that fails on the bare host is given up.
func (b *bench) diagnose(ctx context.Context, prepare func(*trial)) (*diagnosis, error) {
	for {
		d := &diagnosis{}
		s := b.searchWith(ctx, prepare)
		var err error
		pool := b.everything()
		d.healthy, err = s.all(pool, func(found fault) int {
			removed := b.record(d, b.reconsider(s, pool, found))
			pool = minus(pool, removed)
			return removed
		})
		bare, ok := errors.AsType[bareFailure](err)
		switch {
		case !ok:
			if d.fleeting = s.fleeting; d.fleeting != nil {
				b.add(report.Fail(report.Varied, "The profile failed once, and not when it was run again: %s", d.fleeting.cause))
			}
			for _, i := range d.healthy {
				if s := b.suspects[i]; s.Kind == KindFile {
					d.untestable = append(d.untestable, Untestable{Part: b.part(i), Reason: unreadable(s)})
				}
			}
			return d, err
		case bare.stage == Boot || bare.id == "boot.outcome":
			return nil, fmt.Errorf("DSH %s fails with no plugin and none of your settings, so the profile is not to blame: %s", b.rig.Host.Version, b.forUser(bare.cause))
		}
		b.unable[bare.stage] = true
		b.add(report.Unable(bare.id, "No %s was checked, since it fails on this host even with no plugin: %s", bare.stage, bare.cause))
	}
}

// reconsider looks for an entry behind a row that waits for a service. Such a row also fails alone,
// but it is not at fault if the user has only switched its provider off.
func (b *bench) reconsider(s *search, pool []int, found fault) fault {
	if len(dsh.AwaitedServices(found.cause)) == 0 {
		return found
	}
	for _, i := range minus(pool, found.culprits...) {
		if entry := b.suspects[i]; entry.Kind == KindEntry && field(entry.node, "disabled") != nil && !s.check(minus(pool, i), found.stage).repeats(found.failure) {
			return fault{culprits: []int{i}, support: found.culprits, failure: found.failure}
		}
	}
	return found
}

// record files a fault, and returns the suspect to go on without.
func (b *bench) record(d *diagnosis, found fault) int {
	excuse := b.excuse(found)
	// Of a pair, the user's own edit is the cheaper to undo, and else the later plugin.
	order := slices.Clone(found.culprits)
	slices.Reverse(order)
	slices.SortStableFunc(order, func(i, j int) int {
		rank := map[bool]int{excuse == "": 1}
		return rank[b.suspects[i].Kind == KindPlugin] - rank[b.suspects[j].Kind == KindPlugin]
	})
	removed := removal{order[0], -1}
	behind := slices.IndexFunc(d.removed, func(earlier removal) bool { return b.leansOn(found, b.suspects[earlier.suspect]) })
	switch {
	case behind >= 0 && d.removed[behind].culprit >= 0:
		removed.culprit = d.removed[behind].culprit
		d.culprits[removed.culprit].Dependents = append(d.culprits[removed.culprit].Dependents, b.remedy(removed.suspect, found))
	case behind >= 0:
		excuse = "it needs " + b.part(d.removed[behind].suspect).String() + ", which can't be tested"
		fallthrough
	case excuse != "":
		d.untestable = append(d.untestable, Untestable{b.part(removed.suspect), b.forUser(excuse), b.forUser(found.cause)})
	default:
		removed.culprit, d.faults = len(d.culprits), append(d.faults, found)
		for _, i := range order {
			d.culprits = append(d.culprits, Culprit{
				Remedy: b.remedy(i, found), Set: len(d.faults), Stage: found.stage, Cause: b.cause(i, found), Needs: b.parts(found.support), Flaky: found.flaky,
			})
		}
	}
	d.removed = append(d.removed, removed)
	return removed.suspect
}

func (b *bench) part(i int) Part {
	part := b.suspects[i].Part
	part.Name, part.Version = text.Line(b.forUser(part.Name)), b.forUser(part.Version)
	return part
}

func (b *bench) parts(set []int) (parts []Part) {
	for _, i := range set {
		parts = append(parts, b.part(i))
	}
	return parts
}

var position = regexp.MustCompile(`\(\d+:\d+\)|at line \d`)

func (b *bench) cause(i int, found fault) string {
	s := b.suspects[i]
	if s.Kind != KindFile {
		return b.forUser(found.cause)
	}
	// The rest of the host's words quote the masked file.
	said := found.lines()[0]
	if ours := s.file.damage.Error(); !strings.HasPrefix(ours, "line ") || strings.HasSuffix(ours, plainSpace) || !position.MatchString(said) {
		said += "\n" + ours
	}
	return b.forUser(said)
}

func (p *profile) command(arguments ...string) string {
	return text.ShellCommand(append([]string{"dsh", "plugin", "--profile", p.name}, arguments...)...)
}

func (b *bench) remedy(i int, found fault) Remedy {
	s, remedy := b.suspects[i], Remedy{Part: b.part(i)}
	switch s.Kind {
	case KindPlugin:
		remedy.Fix, remedy.Command = "Remove the plugin", b.command("remove", s.Name)
		if source, added := b.Dependencies[s.Name]; !added {
			remedy.Fix, remedy.Command = fmt.Sprintf("Delete %q from dsh.profile.bundles in %s", s.Name, filepath.Join(b.dir(), "package.json")), ""
		} else if !isFile(filepath.Join(b.dir(), "node_modules", s.Name, "package.json")) && !strings.HasPrefix(source, "link:") {
			remedy.Fix, remedy.Command = "Install its missing files", b.command("install")
		}
	case KindEntry:
		remedy.Fix = fmt.Sprintf("Correct or delete the entry at line %d of %s", s.Line, s.File)
		if gone := slices.IndexFunc(s.modules, func(name string) bool { return strings.Contains(found.cause, "Cannot find package '"+name+"'") }); gone >= 0 {
			remedy.Fix = fmt.Sprintf("Delete the row for %s, which is left without its plugin, from the entry at line %d of %s", b.forUser(s.modules[gone]), s.Line, s.File)
		}
		if len(s.file.root.Content) == 1 {
			remedy.Fix += "; a file with no entry must hold []"
		}
	case KindSettings:
		remedy.Fix = fmt.Sprintf("Correct or delete the section at line %d of %s", s.Line, s.File)
	case KindFile:
		remedy.Fix, remedy.Command = "Mend the file, or set it aside", text.ShellCommand("mv", s.File, s.File+".broken")
	case KindStrays:
		remedy.Fix, remedy.Command = "Delete "+s.File+", then install the profile afresh", b.command("install")
	}
	return remedy
}

// add keeps the assertions that are worth showing, with nothing secret in them.
func (b *bench) add(assertions ...report.Assertion) {
	for _, found := range assertions {
		if found.Status != report.StatusPassed || found.IsNote() {
			b.result.Findings = append(b.result.Findings, report.Assertion{ID: text.Line(b.forUser(found.ID)), Status: found.Status, Message: b.forUser(found.Message)})
		}
	}
}
