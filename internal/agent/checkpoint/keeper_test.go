package checkpoint

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

// host plays DSH: one session in the main checkout, and one in the worktree w.
type host struct {
	*fixture
	keeper     *Keeper
	main, task worktree.Session
}

func newHost(t *testing.T, script string) host {
	t.Parallel()
	f := newFixture(t, project+"git worktree add -q .worktrees/w; echo theirs >>.worktrees/w/c.txt\n"+script)
	h := host{f, &Keeper{}, worktree.Session{ID: "main", Dir: f.root, Sandbox: "workspace-write"}, worktree.Session{ID: "task"}}
	h.task.Dir, h.task.Sandbox = filepath.Join(f.root, ".worktrees", "w"), "workspace-write"
	f.Store = h.keeper.Store(f.repo())
	return h
}

// run returns the notes on a command.
func (h host) run(call Call, script string) string {
	h.t.Helper()
	call.ID, call.Tool = "call", "bash"
	h.must(h.keeper.Before(context.Background(), call))
	h.sh(script)
	return strings.Join(h.keeper.After(context.Background(), call.Session.ID, call.ID), "\n")
}

func (h host) expectSaved(want ...string) {
	h.t.Helper()
	all, _, _ := h.List()
	var got []string
	for _, saved := range all {
		got = append(got, fmt.Sprint(saved.Checkout, " ", saved.Cause))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		h.t.Errorf("saved %q, want %q", got, want)
	}
}

func TestCheckpointsAreMadeOnceATurnAndBeforeEachDiscard(t *testing.T) {
	h := newHost(t, "")
	h.run(Call{Session: worktree.Session{Dir: h.root, Sandbox: "read-only"}}, "true")
	h.expectSaved()
	h.run(Call{Session: h.main}, "echo 1 >draft")
	h.run(Call{Session: h.main}, "echo 2 >draft")
	h.expectSaved(". turn", ".worktrees/w turn")
	h.run(Call{Session: h.main, Discards: "git clean -f"}, "true")
	// The guard sees it again when it starts git.
	h.must(h.keeper.Before(context.Background(), Call{Session: h.main, Discards: "git clean -f"}))
	h.sh("echo 3 >draft")
	h.keeper.BeginTurn(h.main.ID)
	h.run(Call{Session: h.main}, "true")
	h.expectSaved(". turn", ".worktrees/w turn", ". discard", ". turn")
}

func TestASessionOutsideAnyRepositorySavesThoseInItsFolder(t *testing.T) {
	h := newHost(t, "")
	h.run(Call{Session: worktree.Session{Dir: filepath.Dir(h.root), Sandbox: "workspace-write"}}, "true")
	h.expectSaved(". turn", ".worktrees/w turn")
}

func TestTheModelHearsOfWorkThatChangedInAnotherCheckout(t *testing.T) {
	h := newHost(t, "echo s >c.txt; git stash -q; echo mine >src/a.txt")
	expect := func(notes string, want ...string) {
		t.Helper()
		if len(want) == 0 && notes != "" || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(notes, part) }) {
			t.Errorf("got %q, want %q", notes, want)
		}
	}
	expect(h.run(Call{Session: h.main}, "echo own >draft; git -C .worktrees/w status"))

	// Work that was done after the turn began.
	h.sh("echo late >.worktrees/w/late.txt")
	notes := h.run(Call{Session: h.main}, "cd .worktrees/w; git checkout -q .; rm late.txt; echo swept >src/b.txt")
	expect(notes, h.task.Dir, `discarded in "c.txt", "late.txt"`, `changed: "src/b.txt"`)
	var id int
	_, _ = fmt.Sscanf(notes[strings.Index(notes, "wt restore"):], "wt restore %d", &id)
	h.restore(RestoreRequest{ID: id})
	expect(h.sh("cd .worktrees/w; cat c.txt late.txt src/b.txt"), "three\ntheirs\nlate\ntwo\n")

	// What a worktree's own session does there meanwhile is nobody's news.
	h.must(h.keeper.Before(context.Background(), Call{Session: h.task, ID: "long", Tool: "bash"}))
	expect(h.run(Call{Session: h.main}, "echo more >>.worktrees/w/c.txt"))
	h.keeper.After(context.Background(), h.task.ID, "long")

	expect(h.run(Call{Session: h.task, Escapes: true}, "git stash clear"), h.root+", which is not your checkout", "stash list (1)")
	expect(h.run(Call{Session: h.task, Discards: "git restore ."}, "git -C .worktrees/w restore ."))
	expect(h.run(Call{Session: h.main, Discards: "rm -r draft", Places: []string{"draft"}}, "rm -r draft"))
	expect(h.run(Call{Session: h.main, Discards: "git stash"}, "git stash -q"))
	h.sh("git stash pop")
	expect(h.run(Call{Session: h.main, Discards: "git restore ."}, "git restore ."), "where the user works too", `"src/a.txt"`)
}

func TestADiscardIsRefusedOnlyForWhatItWouldLose(t *testing.T) {
	h := newHost(t, "head -c 2000 /dev/zero >data.bin")
	h.limits.work.each = 1000
	expect := func(call Call, want string) {
		t.Helper()
		call.Session = h.main
		if err := h.keeper.Before(context.Background(), call); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: got %v, want %q", call, err, want)
		}
	}
	expect(Call{Discards: "git clean -f", Cleans: true}, "data.bin can't be saved, since it is larger than 1000 B")
	expect(Call{Discards: "git clean -f", Cleans: true, Places: []string{filepath.Join(h.root, "src")}}, "")
	expect(Call{Discards: "git reset --hard"}, "")
	h.sh("cp data.bin c.txt")
	expect(Call{Discards: "git reset --hard"}, "c.txt can't be saved")

	h.sh("git restore .; echo broken >.git/worktrees/w/index")
	expect(Call{Discards: "git reset --hard"}, "")
	h.sh("rm -r .git/worktree-guard; touch .git/worktree-guard")
	expect(Call{Discards: "git reset --hard"}, "no checkpoint of "+h.root+" can be made")
	h.keeper.BeginTurn(h.main.ID)
	expect(Call{}, "no checkpoint of")
	expect(Call{}, "")
}
