package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func init() { wtCommands = append(wtCommands, newWtCheckpoints, newWtRestore) }

// checkpointRun is one run of a command about checkpoints.
type checkpointRun struct {
	wtRun
	store *checkpoint.Store
	out   io.Writer
	json  bool
}

func newCheckpointCommand(use, short string, fits cobra.PositionalArgs, run func(checkpointRun) error) *cobra.Command {
	var asJSON bool
	command := newWtPlain(use, short, fits, func(given wtRun, out io.Writer) error {
		return run(checkpointRun{given, checkpoint.Open(given.repo), out, asJSON})
	})
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func (run checkpointRun) named() (checkpoint.Checkpoint, error) {
	id, err := strconv.Atoi(run.args[0])
	if err != nil {
		return checkpoint.Checkpoint{}, say.Errorf("%q is not a checkpoint's number: `cordon wt checkpoints` lists them", run.args[0])
	}
	return run.store.Get(id)
}

func newWtCheckpoints() *cobra.Command {
	var count int
	var checkout string
	const short = "List the work that was saved before agents could lose it, or show one checkpoint"
	command := newCheckpointCommand("checkpoints [ID]", short, cobra.MaximumNArgs(1), func(run checkpointRun) error {
		switch {
		case count < 0:
			return errors.New("-n must be 0 or more")
		case len(run.args) == 1:
			return run.show()
		}
		return run.list(count, checkout)
	})
	command.Flags().IntVarP(&count, "count", "n", 20, "how many of the newest to list; 0 for all")
	command.Flags().StringVar(&checkout, "checkout", "", "list only those of this worktree, or of the checkout at this path")
	return command
}

func (run checkpointRun) list(count int, checkout string) error {
	_ = run.store.Expire(run.ctx) // The store is read-only in an agent's sandbox.
	all, unreadable, err := run.store.List()
	if err != nil {
		return err
	}
	for _, problem := range unreadable {
		printf(os.Stderr, "cordon: warning: %s\n", localLine(problem.Error()))
	}
	if checkout != "" {
		root, err := run.rootOf(checkout, all)
		if err != nil {
			return err
		}
		all = slices.DeleteFunc(all, func(saved checkpoint.Checkpoint) bool { return run.store.Root(saved) != root })
	}
	shown := all[:min(len(all), cmp.Or(count, len(all)))]
	if run.json {
		summaries := []checkpoint.Summary{}
		for _, saved := range shown {
			summaries = append(summaries, run.store.Summary(saved))
		}
		return printJSON(run.out, summaries)
	}
	if len(all) == 0 {
		printf(run.out, "No checkpoints to list. The bundle's guard makes them before an agent writes.\n")
		return nil
	}
	rows := [][]string{localAll("ID", "SAVED", "CHECKOUT", "BEFORE", "HOLDS")}
	for _, saved := range shown {
		at, before := saved.At.Local().Format(say.Local("Jan _2 15:04:05")), text.Clip(savedBefore(saved), 36)
		rows = append(rows, []string{strconv.Itoa(saved.ID), at, checkoutLabel(saved), before, holdings(saved.Counts)})
	}
	printColumns(run.out, rows)
	if older := len(all) - len(shown); older > 0 {
		printf(run.out, "… and %d older: -n 0 lists all.\n", older)
	}
	printf(run.out, "\n`cordon wt checkpoints ID` shows one, and `cordon wt restore ID [PATH...]` brings it back.\n")
	return nil
}

// rootOf finds a checkout by any of its names, also a worktree that is gone.
func (run checkpointRun) rootOf(name string, all []checkpoint.Checkpoint) (string, error) {
	tree, err := run.repo.Find(run.session, name)
	if err == nil {
		return tree.Root, nil
	}
	for _, saved := range all {
		root := run.store.Root(saved)
		if root == ospath.Resolve(run.session.Dir, name) || filepath.Base(root) == name || string(saved.Branch) == name {
			return root, nil
		}
	}
	return "", err
}

func (run checkpointRun) show() error {
	saved, err := run.named()
	if err != nil {
		return err
	}
	state, err := run.store.State(saved)
	if err != nil {
		return err
	}
	contents := state.Contents()
	if run.json {
		return printJSON(run.out, checkpoint.Detail{Summary: run.store.Summary(saved), Contents: contents})
	}
	printf(run.out, "Checkpoint %d of %s, %s\nSaved %s, before %s. It holds %s.\n", saved.ID, text.Line(run.store.Root(saved)),
		headLabel(saved), saved.At.Local().Format(time.DateTime), savedBefore(saved), holdings(saved.Counts))
	for _, file := range contents.Files {
		kind := string(file.Kind)
		if file.Type == checkpoint.Absent {
			kind = "deleted"
		}
		run.line(text.Line(kind), shownPath(file.Path))
	}
	for _, name := range contents.Staged {
		run.line("staged", shownPath(name))
	}
	for _, stash := range contents.Stashes {
		run.line("stash", text.Line(stash.Message))
	}
	run.printOmissions("left out", contents.LeftOut)
	return nil
}

func (run checkpointRun) line(label, what string) {
	fmt.Fprintf(run.out, "  %s  %s\n", text.Pad(say.Local(label), 9), what)
}

func (run checkpointRun) printOmissions(label string, omissions []checkpoint.Omission) {
	for _, left := range omissions {
		run.line(label, shownPath(left.Path)+": "+text.Line(say.Recall(left.Why)))
	}
}

// shownPath quotes a name that a terminal would not show as it is.
func shownPath(name checkpoint.Path) string {
	if strings.ContainsFunc(string(name), func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }) {
		return strconv.Quote(string(name))
	}
	return string(name)
}

func savedBefore(saved checkpoint.Checkpoint) string {
	switch saved.Cause {
	case checkpoint.BeforeDiscard:
		return text.Line(saved.Command)
	case checkpoint.BeforeRestore:
		return say.Localf("the restore of %s", text.Line(saved.Command))
	case checkpoint.BeforeCommand:
		return say.Local("an agent's command")
	}
	return say.Local("an agent's turn")
}

func checkoutLabel(saved checkpoint.Checkpoint) string {
	if saved.Checkout == "." {
		return say.Local("main checkout")
	}
	return shownPath(saved.Checkout)
}

func headLabel(saved checkpoint.Checkpoint) string {
	switch {
	case saved.Branch == "":
		return say.Localf("detached at %.12s", saved.Head)
	case saved.Head == "":
		return say.Localf("on %s with no commit", shownPath(saved.Branch))
	}
	return say.Localf("on %s at %.12s", shownPath(saved.Branch), saved.Head)
}

func holdings(counts checkpoint.Counts) string {
	var parts []string
	for _, each := range []struct {
		count  int
		format string
	}{
		{counts.Edited, "%d edited"}, {counts.Staged, "%d staged"}, {counts.Untracked, "%d untracked"}, {counts.Ignored, "%d ignored"},
		{counts.Replaced, "%d replaced"}, {counts.Stashes, "%d stashed"},
	} {
		if each.count > 0 {
			parts = append(parts, say.Sprintf(each.format, each.count))
		}
	}
	held := say.Local(cmp.Or(strings.Join(parts, ", "), "no changes"))
	if counts.LeftOut > 0 {
		return say.Localf("%s (%d left out)", held, counts.LeftOut)
	}
	return held
}
