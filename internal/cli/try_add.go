package cli

import (
	"context"
	"os"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// exitNotAdded is the code of `try --add` for a plugin that passed, and got no yes.
const exitNotAdded = 6

// adder is `try --add`.
type adder struct {
	*copyFlags
	spec source.Spec
	// asked is set once the verdict has been shown.
	asked bool
}

func (a *adder) try(ctx context.Context, toolset *tools.Tools, options try.Options) (*try.Result, error) {
	profile, err := a.profileToChange(options)
	if err != nil {
		return nil, source.Invalidf("%w", err)
	}
	options.Passed = func(result *try.Result, tested *source.Package) error {
		a.asked = true
		a.concludeTry(a.screen, result)
		yes, err := a.agrees(ctx, say.Sprintf("Add it to %s?", profile.Dir))
		if err != nil || !yes {
			return err
		}
		tarball, err := os.ReadFile(tested.Tarball)
		if err == nil && report.Digest(tarball) != tested.Digest {
			err = say.Errorf("%s has changed since it was tested; run this again", tested.Tarball)
		}
		if err == nil {
			err = profile.Add(ctx, tested.Name, tarball)
		}
		result.Plugin.Added = err == nil
		return err
	}
	return try.Try(ctx, toolset, options, a.spec)
}

// profileToChange has the dsh that the plugin is tested on. A pass on any other host says nothing of the user's.
func (a *adder) profileToChange(options try.Options) (bundle.Profile, error) {
	launcher := a.dsh
	if launcher == store.Latest || store.CheckVersion(launcher) == nil {
		if own, err := store.Identify(try.InstalledDSH); err != nil || own.Version != launcher {
			return bundle.Profile{}, say.Errorf("--add needs a test on the DSH that you run; leave out --dsh %s, or give the path of yours",
				launcher)
		}
		launcher = ""
	}
	return bundle.OpenProfile(options.Home, options.Profile, launcher)
}

func (a *adder) conclude(screen *terminal, result *try.Result) int {
	switch plugin := result.Plugin; {
	case plugin.Added:
		printVerdict(screen, result, "ADDED",
			say.Sprintf("%s@%s, from the tarball that was tested. Restart DSH to use it", plugin.Name, plugin.Version))
		return 0
	case !a.asked:
		code := a.concludeTry(screen, result)
		printLine(screen, "It was not added, since it did not pass.")
		return code
	case !canAsk():
		printLine(screen, "It was not added: there is no terminal to ask on, and no --yes.")
	}
	printCommand(screen, "To add exactly what was tested:", result.Plugin.Command)
	return exitNotAdded
}
