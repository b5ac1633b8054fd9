package checkpoint

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint/checkpointtest"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

var (
	someNames = []string{"src/a.txt", "src/b.txt", "c.txt", "run.sh", "link", "src", "new.txt", "d/e/f", "d", ".env", "local/x", "a b", "é\n"}
	// In these, F is a name and N a number.
	someWork = []string{
		`mkdir -p "$(dirname F)"; echo N >>F`, `mkdir -p "$(dirname F)"; printf 'N\r\n\0' >F`, "rm -rf F", "git add -f F", "git add -N F",
		"git add -A", "git rm -rq --cached F", "test -L F || chmod +x F", "rm -rf F; ln -s N F", "git mv F movedN",
		"git stash", "git stash -u",
		"git commit -m N", "git merge side", "git cherry-pick side", "git checkout --detach", "git config core.autocrlf input",
	}
	someLosses = []string{
		"git reset --hard", "git reset --hard HEAD~", "git reset", "git clean -ffdx", "git clean -fd", "git restore .", "git restore -SW F",
		"git checkout -f side", "git checkout side -- .", "git stash clear", "git stash drop", "git stash -a; git stash drop", "git stash pop",
		"git merge --abort", "git rm -rf .", "git read-tree --empty", "git branch -D side", "rm -rf F", "rm -rf ./*", sweep, prune,
		`rm -rf F; mkdir -p F/in; echo N >F/in/x`, "find . -name .git -prune -o -type f -exec sh -c 'echo N >\"$0\"' {} ';'",
	}
)

func drawScript(t *rapid.T, label string, from []string, most int) []string {
	line := rapid.Custom(func(t *rapid.T) string {
		name, number := rapid.SampledFrom(someNames).Draw(t, "name"), rapid.IntRange(0, 99).Draw(t, "number")
		words := strings.NewReplacer("-N", "-N", "F", text.ShellCommand("./"+name), "N", fmt.Sprint(number))
		return "(" + words.Replace(rapid.SampledFrom(from).Draw(t, "command")) + ") || true\n"
	})
	return rapid.SliceOfN(line, most/2, most).Draw(t, label)
}

// Each case starts a hundred processes, so it takes -rapid.checks to run many.
func TestRandomLossesAreAlwaysUndone(t *testing.T) {
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		_ = checks.Value.Set("10")
		defer func() { _ = checks.Value.Set(checks.DefValue) }()
	}
	template, scratch := newFixture(t, diverged), t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(scratch, "")
		if err != nil {
			t.Fatal(err)
		}
		defer os.RemoveAll(dir)
		f := fixtureIn(t, dir, "cp -R "+text.ShellCommand(template.root)+"/. .; git status")
		// An earlier checkpoint, so that the one under test relies on what the store remembers.
		f.sh(strings.Join(drawScript(t, "earlier work", someWork, 6), ""))
		f.save()
		f.sh(strings.Join(drawScript(t, "work", someWork, 10), ""))
		before, saved := f.look(), f.save()
		for _, loss := range drawScript(t, "losses", someLosses, 4) {
			if strings.Contains(loss, "git gc") {
				f.saveFor(Request{Reason: Reason{Cause: BeforeDiscard}, Prunes: true})
			}
			f.sh(loss)
		}
		if result := f.restore(RestoreRequest{ID: saved.ID}); result.Elsewhere {
			// What the command prints as the next step.
			f.sh("rm -f .git/MERGE_HEAD .git/CHERRY_PICK_HEAD; git update-ref HEAD " + saved.Head)
			if saved.Branch != "" {
				f.sh("git update-ref refs/heads/" + string(saved.Branch) + " " + saved.Head)
			}
			f.restore(RestoreRequest{ID: saved.ID})
		}
		after := f.look()
		for name := range after {
			if _, existed := before[name]; !existed {
				delete(after, name) // What was made since stays.
			}
		}
		checkpointtest.Same(t, before, after)
	})
}
