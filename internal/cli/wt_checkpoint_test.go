//go:build unix

package cli

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
	"github.com/dsh-cordon/cordon/internal/agent/checkpoint/checkpointtest"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

func TestWtCheckpointsAndRestore(t *testing.T) {
	repo := newWtRepo(t)
	repo.expect("checkpoints", 0, "No checkpoints")
	repo.expect("checkpoints --json", 0, "[]")
	checkpointtest.Sh(t, repo.dir, `echo .worktrees >.gitignore; git add -A; git commit -qm second; git worktree add -q .worktrees/w
		mkdir src; echo draft >src/draft; echo odd >"$(printf 'a\033[2Jb')"; echo theirs >.worktrees/w/theirs`)
	before := checkpointtest.Look(t, repo.dir)
	call := checkpoint.Call{Session: worktree.Session{ID: "s", Dir: repo.dir}, Tool: "bash", Discards: "git clean -fd"}
	if err := new(checkpoint.Keeper).Before(context.Background(), call); err != nil {
		t.Fatal(err)
	}
	main, theirs := "1", "2"
	opened, _ := worktree.Open(repo.dir, worktree.HostSettings{})
	if first, _ := checkpoint.Open(opened).Get(1); first.Checkout != "." {
		main, theirs = theirs, main
	}
	checkpointtest.Sh(t, repo.dir, "git clean -qfd; git -C .worktrees/w clean -qfd; git reset -q --soft HEAD~; mkdir src")

	repo.expect("checkpoints", 0, "main checkout  git clean -fd    2 untracked")
	repo.expect("checkpoints -n 1", 0, "and 1 older")
	repo.expect("checkpoints --checkout w --json", 0, `"root": "`+filepath.Join(repo.dir, ".worktrees", "w"))
	repo.expect("checkpoints "+main, 0, `untracked  "a\x1b[2Jb"`)
	repo.expect("restore", 1, "name a checkpoint")
	repo.expect("restore latest", 1, "not a checkpoint's number")
	repo.expect("restore 99", 1, "there is no checkpoint 99")
	repo.expect("restore "+main+" ../elsewhere", 1, "does not hold ../elsewhere")

	agent := wtRepo{t, filepath.Join(repo.dir, ".worktrees", "w"), append(repo.env[:len(repo.env):len(repo.env)], "DSH_SESSION_ID=s")}
	agent.expect("restore "+theirs, 1, "not this session's checkout")
	repo.expect("restore "+theirs+" theirs", 0, "restored   theirs")

	below := wtRepo{t, filepath.Join(repo.dir, "src"), repo.env}
	below.expect("restore "+main+" draft --dry-run", 0, "would change")
	below.expect("restore "+main+" draft", 0, "restored   src/draft")
	repo.expect("restore "+main, 0, "reset --soft")
	checkpointtest.Sh(t, repo.dir, "git reset -q --soft ORIG_HEAD")
	checkpointtest.Same(t, before, checkpointtest.Look(t, repo.dir))
	repo.expect("restore "+main, 0, "Nothing to bring back")
}
