package worktree

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func TestLocate(t *testing.T) {
	f := newFixture(t)
	a := f.create("a")
	f.sh(f.main, `git worktree add -q ../mine; ln -s "$MAIN/.git" `+a+`/sneak`)
	repo := f.repoAt(filepath.Join(a, "src/not/yet"))
	equal(t, "main", repo.Main.Root+" "+repo.Main.Branch, f.main+" main")
	equal(t, "a is managed", repo.WorktreeAt(a).Managed, true)
	equal(t, "the user's own is managed", repo.WorktreeAt(f.dir+"/mine").Managed, false)
	for path, want := range map[string]Zone{
		"b.txt": MainCheckout, ".worktrees/x": MainCheckout, ".gitignore": MainCheckout, "../other": Outside, "../mine/x": LinkedWorktree,
		a + "/x": LinkedWorktree, a + "/.git": GitFiles, a + "/sneak/config": GitFiles, ".git": GitFiles,
		".git/worktree-guard/state.json": GuardState, ".dsh/worktree-guard.json": GuardConfig, a + "/.dsh/worktree-guard.json": LinkedWorktree,
	} {
		zone, _ := repo.Locate(ospath.Resolve(f.main, path))
		equal(t, path, zone, want)
	}
	_, err := Open("/", HostSettings{})
	equal(t, "no repository", errors.Is(err, ErrNoRepository), true)
}

func TestARewrittenPointerDoesNotHideTheRepository(t *testing.T) {
	for _, script := range []string{
		`rm .git`, `rm .git; git init -q; git config core.worktree "$MAIN"`, `echo "gitdir: $MAIN/.git" >.git`, `rm .git; mkfifo .git`,
		`rm .git; git init -q --bare fake; git -C fake config core.worktree "$MAIN";
mkdir -p fake/worktrees/x; echo ../.. >fake/worktrees/x/commondir
		 cp fake/HEAD fake/worktrees/x; echo "$PWD/.git" >fake/worktrees/x/gitdir; echo "gitdir: fake/worktrees/x" >.git`,
	} {
		f := newFixture(t)
		a := f.create("a")
		f.sh(a, script)
		repo := f.repoAt(a)
		equal(t, script, repo.Common+" "+repo.Main.Root, f.main+"/.git "+f.main)
		equal(t, script, must(repo.Binding(agent("s", a)))(t).Worktree, a)
	}
}

func TestOtherLayouts(t *testing.T) {
	for name, c := range map[string]struct{ script, start, main string }{
		"submodule":        {`git init -q super; cd super; git submodule -q add "$MAIN" sub`, "super/sub", "super/sub"},
		"bare":             {`git clone -q --bare main bare.git`, "bare.git", ""},
		"bare behind .git": {`git clone -q --bare main p/.bare; echo "gitdir: ./.bare" >p/.git`, "p", "p"},
		"odd name":         {`git clone -q main "sp ace's é"`, "sp ace's é", "sp ace's é"},
		"separate git dir": {`git clone -q --separate-git-dir store.git main work`, "work", "work"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			f.sh(f.dir, c.script)
			start := filepath.Join(f.dir, c.start)
			root := must(f.repoAt(start).Create(t.Context(), Session{Dir: start}, CreateRequest{TaskName: "a"}))(t).Worktree
			repo := f.repoAt(root)
			equal(t, "main", strings.TrimPrefix(repo.Main.Root, f.dir+"/"), c.main)
			zone, _ := repo.Locate(root + "/x")
			equal(t, "the zone", zone, LinkedWorktree)
			f.sh(root, `echo x >x`)
			equal(t, "committed", must(repo.Commit(t.Context(), agent("s", root), CommitRequest{Message: "x"}))(t).Committed, true)
			equal(t, "removed", must(repo.Remove(t.Context(), Session{Dir: start}, RemoveRequest{Path: root, Confirm: true}))(t).Removed, true)
		})
	}
}
