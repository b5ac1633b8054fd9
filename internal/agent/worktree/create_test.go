package worktree

import (
	"strings"
	"sync"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func TestSlug(t *testing.T) {
	for task, want := range map[string]string{
		"Fix  Login!": "fix-login", "../../x": "x", "修复 登录": "修复-登录", "?": "task", "Cafe\u0301": "café", "हिंदी": "हिंदी",
		"--force": "force", strings.Repeat("a", 47) + " b": strings.Repeat("a", 47),
	} {
		equal(t, task, slug(task), want)
	}
}

func TestTasksStayApartAndAreFoundByName(t *testing.T) {
	f := newFixture(t)
	long := strings.Repeat("长", 60)
	roots := map[string]string{}
	for _, task := range []string{"修复登录", "添加购物车", "C++", "C#", "Fix the Login", "🐛", "?", "!", long + "一", long + "二"} {
		roots[task] = f.create(task)
	}
	equal(t, "a readable folder", roots["修复登录"], f.main+"/.worktrees/worktree-修复登录")
	roots["fix_the  login"], roots["worktree-添加购物车"] = roots["Fix the Login"], roots["添加购物车"]
	for name, root := range roots {
		equal(t, name, must(f.repo().Find(f.person(), name))(t).Root, root)
	}
	for _, again := range []string{"C#", "fix-the-login"} {
		_, err := f.repo().Create(t.Context(), f.person(), CreateRequest{TaskName: again})
		mentions(t, err, "already exists")
	}
	_, err := f.repo().Find(f.person(), "../🐛")
	mentions(t, err, "is not a worktree")
}

func TestCreate(t *testing.T) {
	f := newFixture(t)
	f.sh(f.main, `git switch -qc dev; echo d >d; git add d; git commit -qm d; git switch -q main; git tag dev main
		echo secret >.env; chmod 600 .env; mkdir -p data/x conf; echo c >conf/local; echo .dsh/worktree-guard.json >>.git/info/exclude
		printf '#!/bin/sh\ntouch "$DIR/ran"' >.git/hooks/post-checkout; chmod +x .git/hooks/post-checkout`)
	f.configure(`{"sync": {"copy_files": [".env", "conf", "missing", "b.txt"], "symlink_dirs": ["data", "absent"]}}`)
	created := must(f.repo().Create(t.Context(), f.person(), CreateRequest{TaskName: "Fix it", Brief: "Do this.", BaseRef: "dev"}))(t)
	root := created.Worktree
	equal(t, "the folder", root, f.main+"/.worktrees/worktree-fix-it")
	equal(t, "its files", f.sh(root, `cat d .env conf/local `+*created.BriefPath+`; stat -c %a .env; readlink data; head -2 `+skillFile),
		"d\nsecret\nc\nDo this.\n600\n"+f.main+"/data\n---\nname: worktree-cleanup")
	mentions(t, strings.Join(created.Warnings, ""), "b.txt is already in the worktree")
	equal(t, "main's status", f.sh(f.main, `git status --porcelain`), "?? conf/")
	equal(t, "a hook ran", ospath.Exists(f.dir+"/ran"), false)
	equal(t, "dirty", f.repo().Status(t.Context(), f.person()).Copies[0].Dirty, false)

	committed := must(f.repo().Commit(t.Context(), agent("s", root), CommitRequest{Message: "x"}))(t)
	equal(t, "what a commit leaves out", strings.Join(committed.LeftOut, " "), "conf/local")
	removal := must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: "fix-it", Confirm: true, DeleteBranch: true}))(t)
	equal(t, "removed, with nothing to save", removal.Removed && !removal.BranchKept && removal.SavedFiles == "", true)
	equal(t, "the link's target", ospath.Exists(f.main+"/data/x"), true)
}

func TestCreateRefusesAndLeavesNothing(t *testing.T) {
	f := newFixture(t)
	f.sh(f.main, `git branch worktree-taken; mkdir -p .worktrees/worktree-there`)
	for want, request := range map[string]CreateRequest{
		"task_name is missing":                 {TaskName: " "},
		"branch worktree-taken already exists": {TaskName: "taken"},
		"worktree-there already exists":        {TaskName: "there"},
		`"--orphan" names no commit`:           {TaskName: "x", BaseRef: "--orphan"},
	} {
		_, err := f.repo().Create(t.Context(), f.person(), request)
		mentions(t, err, want)
	}
	_, err := f.repo().Create(t.Context(), Session{Dir: f.main, Sandbox: "read-only"}, CreateRequest{TaskName: "x"})
	mentions(t, err, "read-only")
	f.configure("{\n,")
	_, err = f.repo().Create(t.Context(), f.person(), CreateRequest{TaskName: "x"})
	mentions(t, err, "line 2")
	equal(t, "branches", f.sh(f.main, `git branch | wc -l`), "2")
	equal(t, "orphans", strings.Join(f.repo().orphans(), ""), f.main+"/.worktrees/worktree-there")
}

func TestCreateWritesNothingThroughACheckedOutLink(t *testing.T) {
	f := newFixture(t)
	f.sh(f.main, `mkdir ../out; git switch -qc linked; ln -s "$DIR/out" .dsh; git add .dsh; git commit -qm link; git switch -q main`)
	created := must(f.repo().Create(t.Context(), f.person(), CreateRequest{TaskName: "a", Brief: "x", BaseRef: "linked"}))(t)
	equal(t, "files outside", f.sh(f.dir, `ls -A out`), "")
	equal(t, "warnings", len(created.Warnings), 2)
}

func TestAWorktreeStaysManagedWhenTheConfigChanges(t *testing.T) {
	f := newFixture(t)
	f.configure(`{"branch_prefix": "agent/", "worktree_parent": "../trees"}`)
	root := f.create("a")
	equal(t, "the folder", root, f.dir+"/trees/agent/a")
	equal(t, "orphans", len(f.repo().orphans()), 0)
	f.configure(`{}`)
	equal(t, "its branch is managed", f.repoAt(root).ManagedBranch("agent/a"), true)
}

func TestOneOfManyCreatesOfANameWins(t *testing.T) {
	f := newFixture(t)
	var group sync.WaitGroup
	won := make(chan string, 8)
	for _, task := range []string{"a", "a", "a", "b", "b", "c"} {
		repo := f.repo()
		group.Go(func() {
			if created, err := repo.Create(t.Context(), f.person(), CreateRequest{TaskName: task}); err == nil {
				won <- created.Branch
			}
		})
	}
	group.Wait()
	equal(t, "successes", len(won), 3)
	equal(t, "branches", f.sh(f.main, `git branch | wc -l`), "4")
}
