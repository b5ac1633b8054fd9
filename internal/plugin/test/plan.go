// Package test is `cordon test`: a plugin's whole life on a real host, from packing to the
// boot after its removal. attempt.go reads top to bottom as the life cycle.
package test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Limits on repeats.
const (
	FullAttempts = 5
	MaxAttempts  = 20
)

// OutputRoot is the folder below which runs go by default.
const OutputRoot = ".dsh-testkit"

// Plan is one test of one plugin on one host.
type Plan struct {
	Scenario   scenario.Scenario // with the flags applied; without a DSH version, the run chooses one
	Subject    source.Spec
	UpdateFrom *source.Spec
	With       []source.Spec
	Runner     tools.RunnerChoice
	AllowHosts egress.Hosts   // reachable from inside
	Case       report.StageID // the last stage to run, if not all
	Attempts   int
	Jobs       int // attempts side by side
	NoBrowser  bool
	NoTurn     bool
	Strict     bool // notes fail
	RunID      string
	Output     string // the run directory, absolute
	// Reproduce, if set, gives the command for a host.
	Reproduce func(host string) string
	// HostPaths maps a DSH version to the path that it is taken from.
	HostPaths map[string]string
	// Progress, if set, is told when a stage starts, with no status, and when it gets or changes
	// one. Attempts count from 1, and 0 is all of them. It is called concurrently.
	Progress func(attempt int, stage report.Stage)
}

// Check refuses a plan that contradicts itself.
func (p Plan) Check() error {
	at := slices.Index(report.StageIDs, p.Case)
	switch {
	case p.Case != "" && at < 0:
		return say.Errorf("--case must be one of %v, not %q", report.StageIDs, p.Case)
	case p.Case == report.Update && p.UpdateFrom == nil:
		return errors.New("--case update needs --update-from, or subject.updateFrom in the scenario")
	case p.expectsFailure() && at > slices.Index(report.StageIDs, report.Boot) && at < slices.Index(report.StageIDs, report.Recover):
		return say.Errorf("--case %s can't be reached, since the scenario expects the boot to fail", p.Case)
	case p.NoTurn && len(p.Scenario.Turns) > 0:
		return errors.New("--no-turn contradicts the scenario's turns")
	case p.NoBrowser && !p.Scenario.Browser.Empty():
		return errors.New("--no-browser contradicts the scenario's browser steps")
	}
	return p.AllowHosts.CheckReachable()
}

func (p Plan) expectsFailure() bool { return p.Scenario.Expect.Boot == "failure" }

func (p Plan) firesTimers() bool { return p.Scenario.Suite == "full" }

// exactLimit says whether the user chose the limit of a boot. The default grows with the machine's load.
func (p Plan) exactLimit() bool { return p.Scenario.Timeouts.Boot != scenario.Default().Timeouts.Boot }

func (p Plan) bootLimit() time.Duration {
	return trial.Plan{Limit: p.Scenario.Timeouts.Boot.Duration(), Exact: p.exactLimit()}.TimeLimit()
}

func (p Plan) trialPlan(pkg *source.Package, control *trial.Control) trial.Plan {
	plan := trial.Plan{
		Plugin: trial.Tarball{Package: pkg}, Control: control.Life, Scenario: p.Scenario, Watched: true,
		Limit: p.Scenario.Timeouts.Boot.Duration(), Exact: p.exactLimit(),
	}
	if p.NoBrowser {
		plan.Waived |= evidence.Page
	}
	if p.NoTurn {
		plan.Waived |= evidence.Turn
	}
	return plan
}

// reaches says whether --case lets a stage run.
func (p Plan) reaches(stage report.StageID) bool {
	return p.Case == "" || stage == report.Cleanup || slices.Index(report.StageIDs, stage) <= slices.Index(report.StageIDs, p.Case)
}

// PrepareOutput makes a run directory. It must be empty, no link, and, inside a plugin's folder,
// below .dsh-testkit, so that one run's evidence is never packed by the next.
func PrepareOutput(dir string, plugins ...source.Spec) error {
	if info, err := os.Lstat(dir); err == nil {
		if entries, _ := os.ReadDir(dir); !info.IsDir() || len(entries) > 0 {
			return say.Errorf("--output %s must be an empty folder or not exist, and can't be a link", dir)
		}
	}
	real := ospath.Resolve(dir, ".")
	for _, plugin := range plugins {
		// Unresolved too: the plugin's own tree could hold a link that sends our files elsewhere.
		for _, path := range []string{real, dir} {
			relative, err := filepath.Rel(plugin.Path, path)
			if plugin.Kind != source.Directory || err != nil || !filepath.IsLocal(relative) {
				continue
			}
			if !slices.Contains(strings.Split(filepath.ToSlash(relative), "/"), OutputRoot) {
				return say.Errorf("--output %s is inside the plugin; put it under %s, or outside", dir, filepath.Join(plugin.Path, OutputRoot))
			}
			if path != real {
				return say.Errorf("%s leads through a link; name another folder with --output", dir)
			}
		}
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return say.Errorf("can't make the run directory: %w", err)
	}
	if above, _, ok := strings.Cut(filepath.ToSlash(dir), "/"+OutputRoot+"/"); ok {
		// Keeps runs out of git and out of the published package.
		if ignore, err := os.OpenFile(filepath.Join(above, OutputRoot, ".gitignore"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644); err == nil {
			_, _ = ignore.WriteString("*\n")
			ignore.Close()
		}
	}
	return nil
}
