package worktree

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// begun runs a script as a sandboxed command would, and leaves the scratch folder to be taken in.
func (w working) begun(script string) {
	w.t.Helper()
	repo := w.repo()
	must(repo.openScratch("git", repo.worktreeOf(w.root), false))(w.t)()
	w.sh(w.root, "export "+strings.Join(sandboxgit.Variables(w.root), " ")+"\n"+script)
}

func (w working) settled() string {
	return strings.Join(w.repo().Settle(w.t.Context(), agent("s", w.root)), "\n")
}

// sandboxed is a whole command, and returns what the session is told after it.
func (w working) sandboxed(script string) string {
	w.t.Helper()
	w.begun(script)
	return w.settled()
}

const fixedTime = "export GIT_AUTHOR_DATE='1700000000 +0000' GIT_COMMITTER_DATE='1700000000 +0000' GIT_EDITOR=true\n"

// Any run of commands, cut into calls anywhere, must end as it does with plain git.
func TestSandboxedGitEndsAsPlainGitDoes(t *testing.T) {
	t.Parallel()
	commands := []string{
		`echo $N >>b.txt; git commit -qam "edit $N"`, `echo $N >new$N; git add new$N`, `git commit -q --amend --no-edit`,
		`echo $N >>b.txt`, `git restore --staged --worktree .`, `git reset -q --hard main~`, `git rebase main`, `git merge main`,
		`git checkout --theirs b.txt; git add -u; git rebase --continue`, `git rebase --abort`, `git merge --abort`, `git commit -am done`,
		`git stash -q`, `git stash pop`, `git cherry-pick main`, `git switch -c side$N`, `git switch --detach`, `git switch worktree-a`,
		`git tag v$N`, `(cd src; echo $N >in; git add -A; git commit -qm inside)`,
		`git clean -qfdx`, `git rm -q src/a.txt`, `git fetch -q .. main`, `git revert --no-edit HEAD`,
	}
	const state = `git status --branch --porcelain=2; git status | grep -v '^ '; git for-each-ref refs/heads refs/tags; git diff HEAD
		git stash list --format=%T; git fsck --connectivity-only --no-dangling`
	scripts := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(commands), 1, 3), 6, 6)
	for seed := range 3 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			plain, fenced := newWorking(t), newWorking(t)
			for _, w := range []working{plain, fenced} {
				w.sh(w.main, fixedTime+`git commit -q --amend --reset-author --no-edit; echo theirs >b.txt; git commit -qam theirs
					cd `+w.root+`; git reset -q --hard main~; echo ours >b.txt; git commit -qam ours`)
			}
			script := ""
			for n, call := range scripts.Example(seed) {
				line := fmt.Sprintf("%sN=%d; set +e; %s; true", fixedTime, n, strings.Join(call, "; "))
				script += "\n" + strings.Join(call, "; ")
				plain.sh(plain.root, line)
				equal(t, "what is said after"+script, fenced.sandboxed(line), "")
			}
			equal(t, "the state after"+script, fenced.sh(fenced.root, state), plain.sh(plain.root, state))
		})
	}
}

func TestARebaseGoesOnInTheNextCommand(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.sh(w.main, `echo theirs >b.txt; git commit -qam theirs`)
	w.sandboxed(`git config user.name Agent; echo ours >b.txt; git commit -qam ours; git clean -qfdx; ! git rebase main`)
	equal(t, "as the person sees it", w.repo().List(t.Context(), w.person())[0].Unfinished, "rebase")
	equal(t, "notes", w.sandboxed(`echo both >b.txt; git add b.txt; GIT_EDITOR=true git rebase --continue`), "")
	equal(t, "the branch", w.sh(w.root, `git log --format='%cn %s'; git status -sb; git config user.name`),
		"Agent ours\nTest theirs\nTest first\n## worktree-a\nTest")
	w.sh(w.root, `echo x >x`)
	must(w.commit())(t)
	equal(t, "the tool's committer", w.sh(w.root, `git log -1 --format=%cn`), "Agent")
}

func TestGitFromASubfolder(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	equal(t, "notes", w.sandboxed(`cd src; echo x >>a.txt; git commit -qam inside`), "")
	equal(t, "the commit", w.sh(w.root, `git show --format= --name-status; git status -s`), "M\tsrc/a.txt")
}

// As lint-staged does, the hook drops GIT_DIR, writes to the git folder that it finds, and uses the stash.
func TestAHookThatFindsTheGitFolderByItself(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.sh(w.main, `printf '%s\n' '#!/bin/sh -e' 'unset GIT_DIR' 'git rev-parse --absolute-git-dir >found; git add found' \
		'git stash store -m backup $(git stash create); git stash drop -q' >.git/hooks/pre-commit; chmod +x .git/hooks/pre-commit`)
	pointer := w.sh(w.root, `echo x >>b.txt; cat .git`)
	must(w.commit())(t)
	equal(t, "what it found", w.sh(w.root, `git show HEAD:found; git stash list; git status -s`), w.root+"/"+sandboxgit.Folder)
	equal(t, "the .git file", w.sh(w.root, `cat .git`), pointer)

	repo := w.repo()
	must(repo.openScratch("git", repo.worktreeOf(w.root), true))(t)()
	w.sh(w.root, `rm -r .dsh`)
	equal(t, "the git folder meanwhile", gitDirOf(w.root), repo.worktreeOf(w.root).GitDir)
	mentions(t, w.settled(), "Your command deleted")
	equal(t, "the .git file", w.sh(w.root, `cat .git`), pointer)
}

func TestWhatIsNotTheSessionsStaysInTheSandbox(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.create("b")
	w.sh(w.main, `git tag v1; git branch master; git branch draft $(git commit-tree -m draft HEAD^{tree}); echo mine >b.txt; git stash -q`)
	const shared = `git for-each-ref | grep -v worktree-a; git stash list; cat .git/config`
	before := w.sh(w.main, shared)
	said := w.sandboxed(`git commit -q --allow-empty -m work; git stash clear; git config core.bare true; git config core.bare false
		for ref in heads/main heads/worktree-b heads/draft tags/v1 replace/$(git rev-parse HEAD~); do git update-ref refs/$ref HEAD; done
		! git switch -q worktree-b; git switch -q master; git commit -q --allow-empty -m stray`)
	for _, want := range []string{"refs/heads/main, refs/heads/master", "another checkout",
		"no other branch holds", "refs/tags/v1", "detached"} {
		mentions(t, said, want)
	}
	equal(t, "what is shared", w.sh(w.main, shared), before)
	equal(t, "its work", w.sh(w.root, `git log --no-walk=unsorted --format=%s HEAD worktree-a`), "stray\nwork")
}

func TestAFetchFromTheSandbox(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.sh(w.dir, `git clone -q main up; git -C main remote add origin "file://$DIR/up"; cd up; seq 120 | split -l1
		git add .; git commit -qm many; git commit -q --allow-empty -m more`)
	const check = `git fsck --no-dangling; git for-each-ref --format='%(subject)' refs/remotes/origin/main`
	w.sh(w.dir+"/up", `git switch -qc deep; git commit -q --allow-empty -m 1; git commit -q --allow-empty -m 2`)
	mentions(t, w.sandboxed(`git fetch -q --depth=1 origin deep`), "history is incomplete")
	equal(t, "after a shallow fetch", w.sh(w.main, check), "")
	equal(t, "notes", w.sandboxed(`git fetch -q origin main`), "")
	equal(t, "after a whole one", w.sh(w.main, check), "more")
}

func TestAPersonsCommitDuringACommandIsKept(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.begun(`git commit -q --allow-empty -m agent`)
	w.sh(w.root, `git commit -q --allow-empty -m person`)
	mentions(t, w.settled(), "saved-worktree-a-")
	equal(t, "both", w.sh(w.root, `git log -1 --format=%s; git for-each-ref --format='%(subject)' 'refs/heads/saved-*'`), "person\nagent")

	w.begun(`touch -d yesterday b.txt; git update-index --refresh`)
	w.sh(w.root, `echo x >staged; git add staged`)
	equal(t, "notes", w.settled(), "")
	equal(t, "what the person staged", w.sh(w.root, `git status -s`), "A  staged")
}

func TestCommitsThatAKilledHostLeftAreNotLost(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.begun(`echo x >x; git add x; git commit -qm left`)
	w.sh(w.main, `touch .git/refs/heads/worktree-a.lock`)
	mentions(t, w.settled(), "has not reached the repository yet")
	w.sh(w.main, `rm .git/refs/heads/worktree-a.lock`)
	must(w.repo().Merge(t.Context(), w.person(), MergeRequest{Path: "a"}))(t)
	equal(t, "main", w.sh(w.main, `git log -1 --format=%s; cat x`), "left\nx")
	equal(t, "something was saved", ospath.Exists(w.repo().savedDir()), false)
}
