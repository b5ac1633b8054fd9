//go:build unix

package cli

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

func (r wtRepo) sh(script string) {
	r.t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir, command.Env = r.dir, r.env
	if out, err := command.CombinedOutput(); err != nil {
		r.t.Fatalf("%s: %v: %s", script, err, out)
	}
}

func TestWtFromListToMerge(t *testing.T) {
	r := newWtRepo(t)
	r.expect("list", 0, "no managed worktree")
	r.expect("list --json", 0, "[]")
	r.expect("create 修复", 0, "worktree-修复")
	r.sh(`git config user.name T; git config user.email t@example.invalid; cd .worktrees/*; echo new >file`)
	r.expect("diff 修复", 0, "+new\n")
	r.expect("diff 修复 --stat", 0, "1 file changed")
	r.expect("diff", 1, "usage: cordon wt diff NAME")
	r.expect("diff other", 1, "which has 修复")
	r.expect("merge 修复", 1, "uncommitted changes (file)")
	r.sh(`cd .worktrees/*; git add file; git commit -qm new`)
	r.expect("list --json", 0, `"ahead": 1`)

	bound := wtRepo{t, r.dir + "/.worktrees/worktree-修复", append(r.env, "DSH_SESSION_ID=s")}
	bound.expect("merge 修复", 1, "takes a grant")
	r.expect("merge 修复 --squash", 0, "Merged worktree-修复 into main")
	r.sh(`test -f file; test ! -e .worktrees/worktree-修复`)
}

func TestTheTableLinesUpAndSteersNoTerminal(t *testing.T) {
	var out strings.Builder
	printTasks(&out, []worktree.Task{
		{Task: "修复🐛", Branch: "w-修复", Base: "main", Ahead: 1, Sessions: []string{"session-0123456789"}},
		{Task: "cafe\u0301\n\x1b[31m", Branch: "w-b", Base: "main", Problem: "broken\x07"},
	})
	want := "TASK    BRANCH  BASE  AHEAD  BEHIND  UNSAVED  STATE    SESSIONS\n" +
		"修复🐛  w-修复  main  1      0       0        ready    01234567…\n" +
		"cafe\u0301    w-b     main  ?      ?       ?        unknown  -\n" +
		"\ncafe\u0301 : broken\ufffd\n"
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &out, want)
	}
	out.Reset()
	if err := showPatch(&out, strings.NewReader("+a\x1b]0;title\x07\n b"), true); err != nil ||
		out.String() != "\x1b[32m+a\ufffd]0;title\ufffd\x1b[m\n b\n" {
		t.Errorf("got %q, %v", &out, err)
	}
}
