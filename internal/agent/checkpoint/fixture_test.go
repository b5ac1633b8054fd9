package checkpoint

import (
	"context"
	"maps"
	"os"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint/checkpointtest"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func TestMain(m *testing.M) {
	os.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	os.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	os.Exit(m.Run())
}

const project = `git init -q -b main
	mkdir src; echo one >src/a.txt; echo two >src/b.txt; echo three >c.txt; echo 'echo hi' >run.sh; chmod +x run.sh; ln -s c.txt link
	printf '.env\n*.log\nlocal/\nnode_modules/\n.worktrees/\n' >.gitignore
	git add -A; git commit -qm first
`

// unsavedWork is some of each kind.
const unsavedWork = `
	echo stashed >c.txt; git stash -q; echo draft >old-draft.txt; git stash push -qu -m 'with a draft'
	echo edit >>src/a.txt; echo staged >src/b.txt; git add src/b.txt; echo 'and more' >>src/b.txt
	echo new >added.txt; git add added.txt; rm c.txt
	mkdir -p notes local; echo idea >notes/idea.md; chmod 700 notes; echo KEY=1 >.env; chmod 600 .env; echo x >local/db.json
`

type fixture struct {
	t    checkpointtest.T
	root string
	*Store
}

func newFixture(t testing.TB, script string) *fixture { return fixtureIn(t, t.TempDir(), script) }

func fixtureIn(t checkpointtest.T, dir, script string) *fixture {
	t.Helper()
	f := &fixture{t: t, root: ospath.Resolve(dir, "repo")}
	checkpointtest.Sh(t, dir, "mkdir repo; cd repo\n"+script)
	f.Store = Open(f.repo())
	return f
}

func (f *fixture) repo() *worktree.Repo {
	repo, err := worktree.Open(f.root, worktree.HostSettings{})
	f.must(err)
	return repo
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("%v", err)
	}
}

func (f *fixture) sh(script string) string {
	f.t.Helper()
	return checkpointtest.Sh(f.t, f.root, script)
}

func (f *fixture) look() map[string]string { return checkpointtest.Look(f.t, f.root) }

func (f *fixture) save() *Snapshot {
	f.t.Helper()
	return f.saveFor(Request{Reason: Reason{Cause: BeforeTurn}})
}

func (f *fixture) saveFor(request Request) *Snapshot {
	f.t.Helper()
	repo := f.repo()
	saved, err := f.Save(context.Background(), repo, repo.Main, request)
	f.must(err)
	return saved
}

// restore restores as another process would, and wants no failure.
func (f *fixture) restore(request RestoreRequest) *Restored {
	f.t.Helper()
	result, err := Open(f.repo()).Restore(context.Background(), f.repo(), "cli", request)
	f.must(err)
	if len(result.Failed) > 0 {
		f.t.Errorf("failed: %+v", result.Failed)
	}
	return result
}

// survives checks that a restore takes back a loss, and that restoring what it replaced takes back the restore.
func (f *fixture) survives(loss string) {
	f.t.Helper()
	before := f.look()
	saved := f.save()
	checkpointtest.Same(f.t, before, f.look())
	f.sh(loss)
	lost := f.look()
	if maps.Equal(before, lost) {
		f.t.Fatalf("nothing was lost by %s", loss)
	}
	result := f.restore(RestoreRequest{ID: saved.ID})
	checkpointtest.Same(f.t, before, f.look())
	f.restore(RestoreRequest{ID: result.Undo})
	undone := f.look()
	for name, was := range lost {
		if name != "git" && undone[name] != was {
			f.t.Errorf("after undoing the restore, %q is %s, not %s", name, undone[name], was)
		}
	}
}
