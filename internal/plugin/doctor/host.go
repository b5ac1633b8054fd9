package doctor

import (
	"context"
	"errors"
	"runtime"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// ExamineWith is Examine, and then what works on one host. Its error is about the name.
func ExamineWith(ctx context.Context, toolset *tools.Tools, name string) ([]Checkup, error) {
	named, err := store.Identify(name)
	if err != nil {
		return nil, err
	}
	// First, since the bundle runs on this machine itself, and Examine may turn the tools to a container.
	launcher, release, err := ownLauncher(ctx, toolset, &named)
	versions := say.Sprintf("%s, with Cordon %s on %s-%s", named.Version, version.Cordon, runtime.GOOS, runtime.GOARCH)
	found := []Checkup{tried("dsh", versions, err)}
	if err != nil {
		return append(Examine(ctx, toolset), found...), nil
	}
	found = append(found, examineBundle(ctx, toolset, launcher)...)
	release()
	machine := Examine(ctx, toolset)
	for _, part := range machine {
		if part.Name == "sandbox" && !part.OK {
			return append(append(machine, found...), notTried("control", "a sandbox")), nil
		}
	}
	return append(append(machine, found...), examineChecks(ctx, toolset, named)...), nil
}

func tried(name, found string, err error) Checkup {
	result := checkup(name, false, found, err)
	result.Failed = err != nil
	return result
}

func notTried(name, lacking string) Checkup {
	return checkup(name, false, "", say.Errorf("not tried without %s", lacking))
}

// ownLauncher returns a dsh for this machine, and makes latest an exact version.
func ownLauncher(ctx context.Context, toolset *tools.Tools, named *store.Named) (launcher string, release func(), err error) {
	if named.Name == store.Latest {
		if named.Name, err = store.Newest(ctx, toolset); err != nil {
			return "", nil, err
		}
		named.Version = named.Name
	}
	if named.Name != named.Version {
		return named.Name, func() {}, nil
	}
	host, err := store.Get(ctx, toolset, named.Version)
	if err != nil {
		return "", nil, err
	}
	if launcher, err = host.Executable(); err != nil {
		host.Close()
	}
	return launcher, func() { host.Close() }, err
}

func examineBundle(ctx context.Context, toolset *tools.Tools, launcher string) []Checkup {
	scratch, err := toolset.Cache.NewScratch()
	if err != nil {
		return []Checkup{tried("bundle", "", err)}
	}
	defer scratch.Close()
	toolset.Say("Running the bundle in a scratch home")
	result := bundle.TryOn(ctx, launcher, scratch.Dir)
	rows := tried("bundle", "it installs, and every row is active", result.Rows)
	if result.Rows != nil {
		return []Checkup{rows, notTried("guard", "the bundle"), notTried("pods", "the bundle")}
	}
	return []Checkup{
		rows,
		tried("guard", "the host shows it a tool call, and obeys its denial", result.Guard),
		tried("pods", "a pod writes in its folder and not outside, by tool and by shell", result.Pod),
	}
}

// examineChecks shows what test, try, bisect and up can see on the host.
func examineChecks(ctx context.Context, toolset *tools.Tools, named store.Named) []Checkup {
	host, err := named.Open(ctx, toolset)
	if err != nil {
		return []Checkup{tried("control", "", err)}
	}
	defer host.Close()
	control, err := runControl(ctx, host)
	found := []Checkup{tried("control", "it goes through a whole test with a blank plugin", err)}
	if err != nil {
		return found
	}
	for _, page := range []bool{false, true} {
		calibration, err := control.Calibrate(ctx, page)
		switch {
		case err != nil:
			return append(found, tried("check", "", err))
		case page && len(calibration.Tried) == 0:
			found = append(found, notTried("page", "a browser in which it loads"))
		}
		for _, outcome := range calibration.Tried {
			var problem error
			if outcome.Problem() != "" {
				problem = errors.New(outcome.Problem())
			}
			found = append(found, tried("check", say.Sprintf("right about %s", outcome.Sample), problem))
		}
	}
	return found
}
