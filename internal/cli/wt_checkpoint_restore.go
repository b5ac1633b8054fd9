package cli

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func newWtRestore() *cobra.Command {
	var request checkpoint.RestoreRequest
	const short = "Bring back a checkpoint, or some of its files"
	command := newCheckpointCommand("restore ID [PATH...]", short, cobra.ArbitraryArgs, func(run checkpointRun) error {
		return run.restore(request)
	})
	command.Long = "Puts the files, the index and the stashes of the checkpoint's checkout back as they were, after saving what that\n" +
		"replaces as a new checkpoint. It moves no branch, drops no stash, and leaves the files that were made since."
	command.Flags().BoolVar(&request.DryRun, "dry-run", false, "only say what would change")
	command.Flags().BoolVar(&request.Stashes, "stashes", false, "bring back the stashes, and no file that is not named")
	return command
}

func (run checkpointRun) restore(request checkpoint.RestoreRequest) error {
	if len(run.args) == 0 {
		return errors.New("name a checkpoint by its number: `cordon wt checkpoints` lists them")
	}
	saved, err := run.named()
	if err != nil {
		return err
	}
	root := run.store.Root(saved)
	if runByAgent() && !request.DryRun {
		// The command's folder is the agent's to choose, so only a binding on record counts.
		run.session.ID = os.Getenv("DSH_SESSION_ID")
		own := checkpoint.OwnCheckout(run.repo, worktree.Session{ID: run.session.ID, Dir: run.repo.Home()})
		if !ospath.Native.Same(own, root) && (root != run.repo.Main.Root || run.repo.Grant(time.Now()) == nil) {
			return say.Errorf("checkpoint %d is of %s, which is not this session's checkout: ask the user to restore it", saved.ID, root)
		}
	}
	request.ID = saved.ID
	for _, name := range run.args[1:] {
		if name == "" {
			return errors.New("a path is empty")
		}
		request.Paths = append(request.Paths, run.pathIn(root, name))
	}
	result, err := run.store.Restore(run.ctx, run.repo, run.session.ID, request)
	if err != nil {
		return err
	}
	if run.json {
		err = printJSON(run.out, result)
	} else {
		run.printRestored(saved, result)
	}
	if len(result.Failed) > 0 {
		return errors.New("not everything could be restored")
	}
	return err
}

// pathIn reads a name from the current folder if that leads into the checkout, and else from the checkout's top.
func (run checkpointRun) pathIn(root, name string) checkpoint.Path {
	full := ospath.ResolveParent(run.session.Dir, name)
	holder := checkpoint.CheckoutAt(run.repo, full)
	gone := run.repo.CheckoutOf(root) == nil
	if inside, err := filepath.Rel(root, full); err == nil && filepath.IsLocal(inside) && (holder == root || gone) {
		name = inside
	}
	return checkpoint.Path(path.Clean(filepath.ToSlash(name)))
}

func (run checkpointRun) printRestored(saved checkpoint.Checkpoint, result *checkpoint.Restored) {
	root := text.Line(result.Root)
	switch {
	case !result.Changed() && len(result.Failed) == 0:
		printf(run.out, "Nothing to bring back: %s already has that as checkpoint %d holds it.\n", root, saved.ID)
	case result.DryRun:
		printf(run.out, "Restoring checkpoint %d would change %s:\n", saved.ID, root)
	default:
		printf(run.out, "From checkpoint %d, in %s:\n", saved.ID, root)
	}
	if result.Recreated {
		run.line("worktree", say.Local("made again"))
	}
	for _, name := range result.Written {
		run.line("restored", shownPath(name))
	}
	for _, name := range result.Removed {
		run.line("removed", shownPath(name))
	}
	if result.Index > 0 {
		run.line("index", say.Localf("%d put back", result.Index))
	}
	if result.Stashes > 0 {
		run.line("stashes", say.Localf("%d put back", result.Stashes))
	}
	if result.Operation {
		run.line("git", say.Local("the state of the merge or rebase, as it was"))
	}
	if result.Switched {
		run.line("HEAD", headLabel(saved))
	}
	run.printOmissions("not saved", result.LeftOut)
	run.printOmissions("FAILED", result.Failed)
	switch {
	case result.Ahead:
		printf(run.out, "The commits that were made since stay.\n")
	case result.Elsewhere && saved.Head != "":
		back := []string{"git", "-C", result.Root, "checkout", "--detach", saved.Head[:12]}
		if tree := run.repo.CheckoutOf(result.Root); tree != nil && tree.Branch != "" && tree.Branch == string(saved.Branch) {
			back = []string{"git", "-C", result.Root, "reset", "--soft", saved.Head[:12]}
		}
		printf(run.out, "The checkout was %s, and no branch was moved. To go back there too: %s\n",
			headLabel(saved), text.Inert(cmdline.ForUser(back...)))
	}
	if result.Undo != 0 {
		printf(run.out, "What was there is saved: `cordon wt restore %d` takes this back.\n", result.Undo)
	}
}
