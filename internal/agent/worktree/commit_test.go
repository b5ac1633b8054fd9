package worktree

import (
	"strconv"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// working is a worktree with a session that started in it.
type working struct {
	*fixture
	root string
}

func newWorking(t *testing.T) working {
	f := newFixture(t)
	return working{f, f.create("a")}
}

func (w working) commit(paths ...string) (*Committed, error) {
	return w.repoAt(w.root).Commit(w.t.Context(), agent("s", w.root), CommitRequest{Message: "-x\n\n#1 $(body)", Paths: paths})
}

func (w working) sync(request SyncRequest) (*Synced, error) {
	return w.repoAt(w.root).Sync(w.t.Context(), agent("s", w.root), request)
}

func TestCommitTakesWhatGitAddWould(t *testing.T) {
	for _, script := range []string{
		`echo x >>b.txt; echo x >"-n e*w"; echo x >.env; rm src/a.txt`,
		`rm b.txt; mkdir b.txt; echo x >b.txt/in; rm -r src; echo x >src`,
		`mv src lib; ln -s lib src; chmod +x b.txt`,
		`git rm -q --cached b.txt; echo x >new; git add new; rm new; echo y >other; git add -N other`,
	} {
		w := newWorking(t)
		w.sh(w.root, script)
		want := w.sh(w.root, `export GIT_INDEX_FILE="$DIR/index"; git read-tree HEAD; git add -A; git write-tree`)
		must(w.commit())(t)
		equal(t, script, w.sh(w.root, `git log -1 --format=%T%n%B; git status --porcelain`), want+"\n-x\n\n#1 $(body)")
		equal(t, "a second commit", must(w.commit())(t).Committed, false)
	}
}

func TestCommitOfSomePaths(t *testing.T) {
	w := newWorking(t)
	w.sh(w.root, `echo x >>b.txt; git add b.txt; echo x >src/new; rm src/a.txt; echo x >'*'; echo x >other`)
	equal(t, "files", strings.Join(must(w.commit(w.root+"/src", "*"))(t).Files, " "), "* src/a.txt src/new")
	equal(t, "the rest", w.sh(w.root, `git status --porcelain`), "M  b.txt\n?? other")
	_, err := w.commit("../../b.txt")
	mentions(t, err, "not a path in the worktree")
}

func TestCommitOnlyOnTheSessionsOwnBranch(t *testing.T) {
	for script, want := range map[string]string{
		`git switch -q --detach`:                      "detached",
		`git switch -q --ignore-other-worktrees main`: "protected",
		`git switch -qc other`:                        "bound to the branch worktree-a",
	} {
		w := newWorking(t)
		w.sh(w.root, script+`; echo x >new`)
		_, err := w.commit()
		mentions(t, err, want)
		equal(t, "commits", w.sh(w.main, `git rev-list --all --count`), "1")
	}
	f := newFixture(t)
	_, err := f.repo().Commit(t.Context(), agent("s", f.main), CommitRequest{Message: "x"})
	mentions(t, err, "not bound")
}

// Each script is what a session could leave in its worktree, beside settings that a user could have.
func TestNothingThatTheSessionWroteRunsOutsideItsSandbox(t *testing.T) {
	const plant = `printf '#!/bin/sh\n[ "$IN_SANDBOX" ] || touch "%s/ran"; cat' "$DIR" >tool; chmod +x tool; `
	const nested = `git init -q inner; cd inner; echo 1 >x; git add x; git commit -qm x; cd ..; git add inner 2>/dev/null; git commit -qm inner
		git -C inner config filter.f.clean ../tool; echo '* filter=f' >inner/.gitattributes; echo 2 >inner/x; `
	for name, script := range map[string]string{
		"relative hooks path": `git config core.hooksPath hooks; mkdir hooks;
for h in pre-commit post-commit post-merge reference-transaction post-index-change; do cp tool hooks/$h; done`,
		"file system monitor": `git config core.fsmonitor ./tool`,
		"relative filter": `printf '#!/bin/sh\ncat' >"$MAIN/tool"; chmod +x "$MAIN/tool";
git config filter.f.clean ./tool; git config filter.f.smudge ./tool; echo '* filter=f' >.gitattributes`,
		"merge driver":      `git config merge.m.driver ./tool; echo '* merge=m' >.gitattributes`,
		"diff programs":     `git config diff.external ./tool; git config diff.d.textconv ./tool; echo '* diff=d' >.gitattributes`,
		"nested repository": nested,
		"redirected pointer": `git init -q --bare build; git -C build config filter.f.clean ./tool; echo '* filter=f' >.gitattributes;
echo "gitdir: build" >.git`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorking(t)
			w.sh(w.main, `sed -i 's/^20$/twenty/' src/a.txt; git commit -qam main`)
			w.sh(w.root, plant+script+"\n"+`sed -i 's/^1$/one/' src/a.txt`)
			equal(t, "committed", must(w.commit())(t).Committed, true)
			equal(t, "committed again", must(w.commit())(t).Committed, false)
			equal(t, "merged", must(w.sync(SyncRequest{}))(t).Merged, true)
			equal(t, "the problem", w.repo().Status(t.Context(), agent("s", w.root)).Copies[0].Problem, "")
			equal(t, "the branch", w.sh(w.main, `git cat-file blob worktree-a:src/a.txt | sed -n '1p;$p' | xargs`), "one twenty")
			equal(t, "removed", must(w.repo().Remove(t.Context(), agent("s", w.root), RemoveRequest{Path: w.root, Confirm: true}))(t).Removed, true)
			equal(t, "the session's program ran", ospath.Exists(w.dir+"/ran"), false)
		})
	}
}

func TestCommitRunsTheHooksAsTheSession(t *testing.T) {
	const hook = `#!/bin/sh\ngit diff --cached | grep SECRET && exit 1\necho "$IN_SANDBOX" >stamp; git add stamp\n`
	for name, install := range map[string]string{
		"in .git": `dir=.git/hooks`,
		"ignored, like husky's, and newer than the worktree": `dir=.husky/_; git config core.hooksPath $dir;
mkdir -p $dir; echo '*' >$dir/.gitignore`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorking(t)
			w.sh(w.main, install+`; printf '`+hook+`' >$dir/pre-commit; chmod +x $dir/pre-commit`)
			adopted := agent("adopted", w.main)
			must(w.repo().Enter(adopted, "a"))(t)
			for i, session := range []Session{agent("s", w.root), adopted} {
				w.sh(w.root, `echo SECRET >key`)
				_, err := w.repo().Commit(t.Context(), session, CommitRequest{Message: "x"})
				mentions(t, err, "+SECRET")
				w.sh(w.root, `rm -f key stamp; echo more >>b.txt`)
				committed := must(w.repo().Commit(t.Context(), session, CommitRequest{Message: "it's\n\n$(safe)"}))(t)
				equal(t, "hooks", strings.Join(committed.Hooks, " "), "pre-commit")
				equal(t, "the branch", w.sh(w.root, `git rev-list --count HEAD; git log -1 --format=%B; git show HEAD:stamp; git status -s`),
					strconv.Itoa(i+2)+"\nit's\n\n$(safe)\n\n1")
			}
			w.sh(w.root, `echo more >>b.txt`)
			_, err := w.repo().Commit(t.Context(), Session{Dir: w.root, Sandbox: "workspace-write"}, CommitRequest{Message: "x"})
			mentions(t, err, "sandbox can't be reached")
		})
	}
}

func TestAmend(t *testing.T) {
	w := newWorking(t)
	w.sh(w.root, `echo x >x; git add x; git commit -qm kept; echo y >y`)
	must(w.repo().Commit(t.Context(), agent("s", w.root), CommitRequest{Amend: true}))(t)
	equal(t, "the branch", w.sh(w.root, `git log --format=%s --name-only main..`), "kept\n\nx\ny")
}

func TestTheUsersFiltersStillApply(t *testing.T) {
	w := newWorking(t)
	w.sh(w.root, `git config filter.up.clean 'tr a-z A-Z <%f'; git config filter.broken.clean ./absent
		printf '*.up filter=up\n*.key filter=broken\n' >.gitattributes; echo text >"a b.up"`)
	must(w.commit())(t)
	equal(t, "stored", w.sh(w.root, `git cat-file blob "HEAD:a b.up"`), "TEXT")
	w.sh(w.root, `echo secret >a.key`)
	_, err := w.commit()
	mentions(t, err, "filter 'broken' failed")
}

func TestASessionThatCanWriteTheConfigGetsNoProgramRun(t *testing.T) {
	f := newFixture(t)
	f.sh(f.main, `git config filter.f.smudge "touch $DIR/ran; cat"; echo '* filter=f' >.git/info/attributes`)
	_, err := f.repo().Create(t.Context(), agent("s", f.main), CreateRequest{TaskName: "a"})
	mentions(t, err, "Use cordon wt in a terminal")
	equal(t, "it ran", ospath.Exists(f.dir+"/ran"), false)
	f.create("a")
	equal(t, "it ran for a person", ospath.Exists(f.dir+"/ran"), true)
}

func TestSyncThroughAConflict(t *testing.T) {
	w := newWorking(t)
	mentions(t, must(w.sync(SyncRequest{}))(t).Message, "already has all of main")
	w.sh(w.main, `echo theirs >b.txt; git commit -qam theirs; git switch -qc elsewhere HEAD~`)
	w.sh(w.root, `echo ours >b.txt`)
	_, err := w.sync(SyncRequest{})
	mentions(t, err, "call worktree_commit first")
	must(w.commit())(t)

	equal(t, "conflicts", strings.Join(must(w.sync(SyncRequest{}))(t).Conflicts, " "), "b.txt")
	must(w.sync(SyncRequest{Abort: true}))(t)
	equal(t, "after the abort", w.sh(w.root, `cat b.txt; git status --porcelain`), "ours")
	must(w.sync(SyncRequest{}))(t)
	_, err = w.commit()
	mentions(t, err, "conflict markers are left in b.txt")
	w.sh(w.root, `echo ours >b.txt`)
	equal(t, "committed", must(w.commit())(t).Committed, true)
	equal(t, "the merge", w.sh(w.root, `git rev-parse HEAD^2; git status --porcelain`), w.sh(w.main, `git rev-parse main`))
	_, err = w.sync(SyncRequest{Ref: "--strategy=x"})
	mentions(t, err, "names no commit")
}

func TestSyncReplacesNoIgnoredFile(t *testing.T) {
	for _, c := range []struct {
		inMain, inWorktree string
		refused            bool
	}{
		{`echo x >.env`, `echo precious >.env`, true},
		{`mkdir build; echo x >build/out`, `mkdir build; echo precious >build/out`, true},
		{`echo x >build`, `mkdir build; echo precious >build/out`, true},
		{`mkdir .env; echo x >.env/x`, `echo precious >.env`, true},
		{`rm -r src; echo x >src`, `echo precious >src/.env`, true},
		{`mkdir build; echo x >build/other`, `mkdir build; echo precious >build/out`, false},
	} {
		w := newWorking(t)
		w.sh(w.main, c.inMain+`; git add -fA -- . ':!.worktrees'; git commit -qm theirs`)
		w.sh(w.root, `git commit -q --allow-empty -m ours; `+c.inWorktree)
		_, err := w.sync(SyncRequest{})
		equal(t, c.inMain+": refused", err != nil, c.refused)
		equal(t, c.inMain+": kept", w.sh(w.root, `grep -rh precious .`), "precious")
	}
}

func TestGitRefused(t *testing.T) {
	for output, want := range map[string]bool{
		"fatal: Unable to create '/r/.git/worktrees/a/index.lock': Read-only file system":                  true,
		"致命错误：不能创建 '/r/.git/worktrees/a/index.lock'：只读文件系统":                                                true,
		"fatal: cannot lock ref 'refs/heads/x': Unable to create '/r/.git/refs/x.lock': Permission denied": true,
		"error: cannot open /r/.git/worktrees/a/FETCH_HEAD: Read-only file system":                         true,
		"touch: cannot touch '/etc/x': Read-only file system":                                              false,
		"error: failed to write /opt/app/Cargo.lock: Permission denied":                                    false,
	} {
		equal(t, output, GitRefused(output), want)
	}
}

func TestCommitLeavesOutWhatDshWorktreeGuardPutThere(t *testing.T) {
	f := newFixture(t)
	f.configure(`{"sync": {"copy_files": ["token"], "symlink_dirs": ["node_modules"]}}`)
	w := working{f, f.main + "/.worktrees/worktree-old"}
	f.sh(f.main, `git worktree add -q `+w.root+`; cd `+w.root+`; mkdir .dsh; touch token work `+briefFile+`; ln -s "$MAIN/src" node_modules`)
	equal(t, "files", strings.Join(must(w.commit())(t).Files, " "), "work")
}

func TestSomeoneElsesRepositoryIsRefusedAsByGit(t *testing.T) {
	w := newWorking(t)
	t.Setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
	_, err := w.commit()
	mentions(t, err, "safe.directory")
}
