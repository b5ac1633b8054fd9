package cli

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try"
	"github.com/dsh-cordon/cordon/internal/plugin/try/repair"
)

// exitUnchanged is the code of a fix or an undo that was not made.
const exitUnchanged = 1

// Agrees shows a fix and asks for it. With Changed, it makes the flags a try.Owner.
func (f *copyFlags) Agrees(ctx context.Context, found *try.Result, changes []repair.Change) (bool, error) {
	printDiagnosis(f.screen, found, advice{})
	f.screen.print("\n")
	printLine(f.screen, "The fix:")
	for _, change := range changes {
		f.screen.print("  " + text.Line(change.File) + "\n")
		for _, what := range change.What {
			f.screen.print("    " + text.Line(say.Local(what)) + "\n")
		}
	}
	return f.agrees(ctx, "Back these files up, and make these changes?")
}

// Changed tells the way back before the check, which may be interrupted.
func (f *copyFlags) Changed(backup string) {
	f.screen.print("\n")
	printLine(f.screen, say.Sprintf("The backup is in %s, and `cordon bisect --undo` puts everything back.", backup))
}

func (f *copyFlags) concludeFix(screen *terminal, result *try.Result) int {
	if result.Fix.Declined == nil {
		printDiagnosis(screen, result, advice{byHand: true})
	}
	switch {
	case result.Fix.Backup == "":
		printVerdict(screen, result, "NOT FIXED", "Nothing was changed")
	case result.Rescued():
		fixed := *result
		fixed.Verdict = report.Passed
		printVerdict(screen, &fixed, "FIXED",
			say.Sprintf("A new copy of the %s profile works on DSH %s %s", result.Profile, result.DSH, checkedOf(result)))
		printLine(screen, "Start DSH again. To put everything back: cordon bisect --undo")
		return 0
	default:
		printVerdict(screen, result, "NOT FIXED", "The profile was changed, but still fails. To put everything back: cordon bisect --undo")
	}
	if result.Fix.Declined != nil && !canAsk() {
		printCommand(screen, "There is no terminal to ask on. To make these changes:", f.fixCommand+" --yes")
	}
	return max(result.Verdict.ExitCode(), exitUnchanged)
}

// undo needs no host and no sandbox.
func (f *copyFlags) undo(command *cobra.Command) error {
	home, _, err := dsh.UserHome()
	if err != nil {
		return err
	}
	backups, err := repair.Open(home)
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	defer backups.Close()
	undo, err := backups.PlanUndo(f.profile)
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	screen := f.openScreen(command)
	defer screen.close()
	undone := undo != nil
	if undo == nil {
		printLine(screen, say.Sprintf("There is no fix to undo in %s.", home))
	} else if undone, err = f.agreesToUndo(command.Context(), undo); undone {
		if err = backups.Undo(undo); err == nil {
			printUndone(screen, undo)
		}
	}
	if err == nil && f.json {
		err = printJSON(command.OutOrStdout(), struct {
			SchemaVersion int  `json:"schemaVersion"`
			Undone        bool `json:"undone"`
			*repair.Undo
		}{1, undone, undo})
	}
	if err != nil {
		return exit(exitInfrastructure, err)
	} else if undo != nil && !undone {
		return exit(exitUnchanged, errors.New("nothing was changed. To undo all the same, add --yes"))
	} else if undo != nil && undo.Has(repair.Lost) {
		return exit(exitUnchanged, errors.New("not everything could be put back"))
	}
	return nil
}

// agreesToUndo asks only if an edit of the user's would be replaced.
func (f *copyFlags) agreesToUndo(ctx context.Context, undo *repair.Undo) (bool, error) {
	if !undo.Has(repair.Conflict) {
		return true, nil
	}
	for _, file := range undo.Files {
		if file.Outcome == repair.Conflict {
			printLine(f.screen, say.Sprintf("%s has changed since the fix, in a way that can't be merged.", file.File))
		}
	}
	return f.agrees(ctx, "Go back all the same, and keep today's version beside each of them?")
}

func printUndone(screen *terminal, undo *repair.Undo) {
	for i, file := range undo.Files {
		switch {
		case file.Kept == "" && slices.ContainsFunc(undo.Files[:i], func(r repair.Restore) bool {
			return r.File == file.File && r.Outcome == file.Outcome
		}): // it had several changes
		case file.Kept != "":
			printLine(screen, say.Sprintf("Put back %s. The newer one is kept as %s", file.File, file.Kept))
		case file.Outcome == repair.Merged:
			printLine(screen, say.Sprintf("Put back %s, with the changes made since", file.File))
		case file.Outcome == repair.Lost:
			printLine(screen, say.Sprintf("Can't put back %s: it is no longer where it was set aside", file.File))
		case file.Outcome == repair.Untouched:
			printLine(screen, say.Sprintf("Left %s alone: the fix is not in it", file.File))
		default:
			printLine(screen, say.Sprintf("Put back %s", file.File))
		}
	}
	if !undo.Has(repair.Lost) {
		printVerdict(screen, &try.Result{Verdict: report.Passed}, "UNDONE",
			say.Sprintf("The fix of %s to the %s profile", undo.At.Local().Format(time.DateTime), undo.Profile))
	}
	if undo.Earlier > 0 {
		printLine(screen, "There is an earlier fix. Run this again to undo that too.")
	}
}
