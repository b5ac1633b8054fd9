package worktree

import (
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// conflicting has two commits in the worktree, both in conflict with main.
func conflicting(t *testing.T) working {
	w := newWorking(t)
	w.sh(w.main, `echo theirs >b.txt; echo theirs >c.txt; git add .; git commit -qm theirs`)
	w.sh(w.root, `echo ours >b.txt; git commit -qam one; echo ours >c.txt; git add c.txt; git commit -qm two`)
	return w
}

const resolved = fixedTime + `echo both >b.txt; echo both >c.txt; git add b.txt c.txt; `

func TestAPersonWhoContinuesRunsNoProgramOfTheSessions(t *testing.T) {
	t.Parallel()
	// Git finds the strategy own/merge as the program git-merge-own/merge.
	const strategy = `mkdir git-merge-own; printf '#!/bin/sh\ntouch ran; exec git merge-recursive "$@"\n' >git-merge-own/merge
		chmod +x git-merge-own/merge; `
	for name, c := range map[string]struct{ start, verb string }{
		"exec":                   {`! git rebase -x 'touch ran' main`, "rebase"},
		"a short, indented exec": {`! git rebase main; printf ' x\ttouch ran\n' >>$GIT_DIR/rebase-merge/git-rebase-todo`, "rebase"},
		"a rebase's strategy":    {strategy + `! git rebase -s own/merge main; rm ran`, "rebase"},
		"a pick's strategy": {
			strategy + `git switch -qc side main; ! git cherry-pick --strategy own/merge worktree-a~ worktree-a; rm ran`, "cherry-pick",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := conflicting(t)
			mentions(t, w.sandboxed(c.start), "holds only in this sandbox")
			w.sh(w.root, fixedTime+`echo both >b.txt; git add b.txt; ! git `+c.verb+` --continue; `+"\n"+resolved+`git `+c.verb+` --continue`)
			equal(t, "the history", w.sh(w.root, `git log --format=%s`), "two\none\ntheirs\nfirst")
			equal(t, "the program ran", ospath.Exists(filepath.Join(w.root, "ran")), false)
		})
	}
}

func TestTheSessionKeepsItsOwnExecLines(t *testing.T) {
	t.Parallel()
	w := conflicting(t)
	w.sandboxed(`! git rebase -x 'echo ran >>log' main`)
	equal(t, "notes", w.sandboxed(`git status`), "")
	equal(t, "notes", w.sandboxed(fixedTime+`echo both >b.txt; git add b.txt; ! git rebase --continue`), "")
	equal(t, "notes", w.sandboxed(resolved+`git rebase --continue`), "")
	equal(t, "the end", w.sh(w.root, `cat log; git status -sb -uno; ls $(git rev-parse --git-dir) | grep -c rebase- || true`),
		"ran\nran\n## worktree-a\n0")
}

func TestAPersonKeepsTheirOwnExecLines(t *testing.T) {
	t.Parallel()
	w := conflicting(t)
	w.sh(w.root, `! git rebase -x 'echo ran >>log' main`)
	equal(t, "notes", w.sandboxed(fixedTime+`echo both >b.txt; git add b.txt; ! git rebase --continue`), "")
	equal(t, "the runs", w.sh(w.root, resolved+`git rebase --continue >/dev/null 2>&1; cat log`), "ran\nran")
}

func TestAPersonWhoContinuesMovesNoProtectedBranch(t *testing.T) {
	t.Parallel()
	for _, start := range []string{`! git rebase main master`, `! git rebase --update-refs main`} {
		w := conflicting(t)
		before := w.sh(w.root, `git branch master HEAD~; git rev-parse master`)
		w.sandboxed(start)
		w.sh(w.root, fixedTime+`echo both >b.txt; git add b.txt; git rebase --continue || { `+resolved+`git rebase --continue; }`)
		equal(t, "master after "+start, w.sh(w.root, `git rev-parse master`), before)
	}
}
