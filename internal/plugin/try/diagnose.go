package try

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
)

// diagnosis is a profile sorted into what works, what breaks it and what can't be tested.
type diagnosis struct {
	// healthy is the run of all that works. It is nil if a failure was fleeting.
	healthy    *run
	culprits   []Culprit
	untestable []Untestable
	// faults has one fault for each set of culprits.
	faults   []bisect.Fault
	fleeting *bisect.Failure
	// removed lists the suspects that were taken out.
	removed []removal
}

type removal struct {
	suspect int
	culprit int // its place among the culprits, or that of the one it depends on; -1 if untestable
}

func (c *profileCopy) newSearch(live func(on []int, upTo bisect.Stage) (*run, error)) *bisect.Search {
	return &bisect.Search{
		Named: c.named, Needs: c.Needs(),
		Run: func(on []int, upTo bisect.Stage) (*bisect.Failure, error) {
			r, err := live(on, upTo)
			if err != nil {
				return nil, err
			}
			if first := r.Life.Phase(evidence.First); r.failure != nil && first.Did(evidence.Boot) && len(first.Faults) == 0 {
				r.failure.RunsOn = r.failure.Stage == bisect.Boot && (first.Host.Warning != "" || r.failure.ID == "bundle.loaded")
			}
			return r.failure, nil
		},
	}
}

// named lists the suspects that the first error of a failure names, by package, row or file.
func (c *profileCopy) named(f *bisect.Failure) (named []int) {
	words := f.Lines()[0]
	if f.TimedOut {
		words = f.Cause
	}
	for i, s := range c.Suspects {
		names := append([]string{s.Name}, s.Rows...)
		switch s.Kind {
		case profile.KindFile:
			names = []string{filepath.Base(s.File)}
		case profile.KindStore:
			names = []string{profile.StoreName(s.Name)}
		}
		if slices.ContainsFunc(names, func(name string) bool { return bisect.Mentions(words, name) }) {
			named = append(named, i)
		}
	}
	return named
}

// diagnose finds every fault of the profile. Where it is to be a control, only what stops the host counts as one.
func (c *profileCopy) diagnose(ctx context.Context, forControl bool) (*diagnosis, error) {
	d, err := c.search(ctx, forControl)
	if errors.As(err, new(bisect.BareFailure)) {
		if err = c.learnBareHost(ctx); err == nil {
			d, err = c.search(ctx, forControl)
		}
	}
	if errors.As(err, new(bisect.BareFailure)) {
		return nil, c.hostFails(err.Error())
	} else if err != nil {
		return nil, err
	}
	// Only a host that is whole can show a culprit.
	if len(d.removed) > 0 || d.fleeting != nil {
		if err := c.Rig.Host.Verify(); err != nil {
			return nil, err
		}
	}
	if d.fleeting != nil {
		c.add(report.Fail(report.Varied, "The profile failed once, and not when it was run again: %s", d.fleeting.Cause))
		return d, nil
	}
	for _, i := range d.healthy.on {
		if s := c.Suspects[i]; s.Kind == profile.KindFile {
			d.untestable = append(d.untestable, Untestable{Part: c.part(i), Reason: unreadable(s)})
		} else if s.Kind == profile.KindStore {
			c.add(report.Note("store.damaged", "%s is damaged, though nothing that was tested failed for that: %v", s.File, s.Damage()))
		}
	}
	c.show(slices.DeleteFunc(slices.Clone(d.healthy.findings), func(f check.Finding) bool { return f.Status != report.StatusUnsupported }))
	c.result.Checked, c.result.Untestable = checked(d.healthy.Life), append(c.result.Untestable, d.untestable...)
	return d, nil
}

func (c *profileCopy) search(ctx context.Context, forControl bool) (*diagnosis, error) {
	d, whole := &diagnosis{}, map[string]*run{}
	s := c.newSearch(func(on []int, upTo bisect.Stage) (*run, error) {
		r, err := c.newRun(on, c.bare)
		if err != nil {
			return nil, err
		}
		if upTo == bisect.Last {
			whole[fmt.Sprint(on)] = r
		}
		if !forControl {
			return r, c.end(r, c.live(ctx, r, upTo))
		}
		if r.least = check.Stops; upTo < bisect.Last {
			return r, c.end(r, c.live(ctx, r, upTo))
		}
		return r, c.controlOrMemory(ctx, r)
	})
	pool := c.Everything()
	healthy, err := s.All(pool, func(found bisect.Fault) int {
		removed := c.record(d, c.reconsider(s, pool, found))
		pool = set.Minus(pool, removed)
		return removed
	})
	d.healthy, d.fleeting = whole[fmt.Sprint(set.Union(healthy))], s.Fleeting
	return d, err
}

// learnBareHost makes the copy with no suspect the control, so that what fails there too counts against none.
func (c *profileCopy) learnBareHost(ctx context.Context) error {
	host := c.Rig.Host
	if err := host.Verify(); err != nil {
		return err
	}
	r, err := c.newRun(nil, nil)
	if err != nil {
		return err
	}
	r.whole = true
	if err := c.end(r, c.asControl(ctx, r)); err != nil {
		return err
	}
	unable, broken := check.Limits(r.Life)
	if c.bare = r.Life; broken != nil {
		return c.hostFails(broken.Cause())
	} else if why := unable[evidence.Page]; why != "" {
		return trial.BlameBrowser(host, c.ForUser(why))
	}
	return nil
}

func (c *profileCopy) hostFails(cause string) error {
	return say.Errorf("DSH %s fails with no plugin and none of your settings, so the profile is not to blame: %s",
		c.Rig.Host.Version, c.ForUser(cause))
}

// reconsider looks for an entry behind a row that waits for a service. Such a row also fails alone,
// but it is not at fault if the user has only switched its provider off.
func (c *profileCopy) reconsider(s *bisect.Search, pool []int, found bisect.Fault) bisect.Fault {
	if len(dsh.AwaitedServices(found.Cause)) == 0 {
		return found
	}
	for _, i := range set.Minus(pool, found.Culprits...) {
		if c.Suspects[i].Switches() && !s.Check(set.Minus(pool, i), found.Stage).Repeats(found.Failure) {
			return bisect.Fault{Culprits: []int{i}, Support: found.Culprits, Failure: found.Failure}
		}
	}
	return found
}

// record files a fault, and returns the suspect to go on without.
func (c *profileCopy) record(d *diagnosis, found bisect.Fault) int {
	why := c.untestableReason(found)
	order := slices.Clone(found.Culprits)
	slices.Reverse(order)
	if why == "" {
		// Of a pair, the user's own edit is the cheaper to undo, and else the later plugin.
		edits := slices.DeleteFunc(slices.Clone(order), func(i int) bool { return c.Suspects[i].Kind == profile.KindPlugin })
		order = append(edits, set.Minus(order, edits...)...)
	}
	removed := removal{order[0], -1}
	behind := slices.IndexFunc(d.removed, func(earlier removal) bool { return c.leansOn(found, c.Suspects[earlier.suspect]) })
	switch {
	case behind >= 0 && d.removed[behind].culprit >= 0:
		removed.culprit = d.removed[behind].culprit
		d.culprits[removed.culprit].Dependents = append(d.culprits[removed.culprit].Dependents, c.remedy(removed.suspect, found))
	case behind >= 0:
		why = c.needsUntestable(d.removed[behind].suspect)
		fallthrough
	case why != "":
		d.untestable = append(d.untestable, Untestable{c.part(removed.suspect), c.ForUser(why), c.ForUser(found.Cause)})
	default:
		removed.culprit, d.faults = len(d.culprits), append(d.faults, found)
		for _, i := range order {
			d.culprits = append(d.culprits, Culprit{
				Remedy: c.remedy(i, found), Set: len(d.faults), Stage: found.Stage, ID: text.Line(c.ForUser(found.ID)),
				Cause: c.cause(i, found), Needs: c.parts(found.Support), Flaky: found.Flaky,
				SilentlyOff: found.RunsOn && c.Suspects[i].Kind == profile.KindPlugin && slices.Contains(c.named(found.Failure), i),
			})
		}
	}
	d.removed = append(d.removed, removed)
	return removed.suspect
}
