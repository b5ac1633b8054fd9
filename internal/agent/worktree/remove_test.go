package worktree

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// traces finds "precious" wherever a person could: in files under the scratch folder, or in a ref's history.
const traces = `grep -rlI precious "$DIR" --include='*' -s || true; git log --all -m --format=%h -Sprecious`

func TestRemovalNeverLosesWork(t *testing.T) {
	const commit = `echo precious >new; git add new; git commit -qm work; `
	for name, c := range map[string]struct{ script, refusal string }{
		"edited file":         {`echo precious >>b.txt`, "uncommitted changes (b.txt)"},
		"untracked file":      {`mkdir d; echo precious >"d/new é"`, "uncommitted changes (d/new é)"},
		"hidden by config":    {`git config status.showUntrackedFiles no; echo precious >new`, "uncommitted changes"},
		"staged only":         {`echo precious >b.txt; git add b.txt; echo b >b.txt`, "uncommitted changes"},
		"nested repository":   {`git init -q inner; echo precious >inner/x`, "uncommitted changes (inner/)"},
		"unmerged branch":     {commit, "not merged into main"},
		"commits that cancel": {commit + `git revert --no-edit HEAD`, "not merged"},
		"conflicted merge": {`echo 1 >b.txt; git commit -qam 1; (cd "$MAIN"; echo 2 >b.txt; git commit -qam 2);
git merge main || echo precious >b.txt`, "merge is under way"},
		"autostash": {`echo 1 >b.txt; git commit -qam 1; (cd "$MAIN"; echo 2 >b.txt; git commit -qam 2);
echo precious >src/a.txt; git rebase --autostash main || true`, "rebase is under way"},
		"ignored file":         {`echo precious >.env`, ""},
		"ignored folder":       {`mkdir -p src/build/x; echo precious >src/build/x/out`, ""},
		"unmarked modules":     {`mkdir node_modules; echo precious >node_modules/x`, ""},
		"file under .dsh":      {`echo precious >.dsh/notes.md`, ""},
		"edited skill":         {`echo precious >>` + skillFile, ""},
		"assume-unchanged":     {`git update-index --assume-unchanged b.txt; echo precious >b.txt`, ""},
		"skip-worktree":        {`git update-index --skip-worktree b.txt; echo precious >b.txt`, ""},
		"repository in src":    {`git init -q src; echo precious >src/.git/description`, ""},
		"repository at root":   {`rm .git; git init -q; echo precious >.git/description`, ""},
		"name that is no text": {`mkdir -p build; echo precious >build/$'\xff\n'`, ""},
		"detached commit":      {`git switch -q --detach; ` + commit, ""},
		"left detached commit": {`git switch -q --detach; ` + commit + `git switch -q worktree-a`, ""},
		"private ref":          {commit + `git update-ref refs/worktree/keep HEAD; git reset -q --hard main`, ""},
		"folder already gone":  {`git switch -q --detach; ` + commit + `rm -rf "$PWD"`, ""},
		"staged, folder gone":  {`echo precious >new; git add new; rm -rf "$PWD"`, ""},
		"killed removal":       {`echo precious >.env; mv "$PWD" "$PWD.removing"`, ""},
		"submodule": {`git clone -q "$MAIN" "$DIR/lib"; git submodule -q add "$DIR/lib" lib; git commit -qm lib;
git -C "$MAIN" merge -q worktree-a
			echo precious >lib/b.txt`, ""},
		"submodule's commit": {`git clone -q "$MAIN" "$DIR/lib"; git submodule -q add "$DIR/lib" lib; git commit -qm lib;
git -C "$MAIN" merge -q worktree-a
			git -C lib commit -q --allow-empty -m precious; git -C lib switch -q --detach HEAD~`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			root := f.create("a")
			f.sh(root, c.script)
			request := RemoveRequest{Path: root, Confirm: true, DeleteBranch: true}
			removal := must(f.repo().Remove(t.Context(), f.person(), request))(t)
			if c.refusal != "" {
				mentions(t, removal.Message, c.refusal)
				equal(t, "still there", !removal.Removed && ospath.Exists(root+"/src/a.txt"), true)
				request.Force = true
				removal = must(f.repo().Remove(t.Context(), f.person(), request))(t)
			}
			if !removal.Removed || removal.BranchKept {
				t.Fatal(removal.Message)
			}
			equal(t, "what is left", f.sh(f.main, `ls -A .worktrees; git worktree list | wc -l;
git branch --list worktree-a; git fsck --no-dangling`), "1")
			if f.sh(f.main, traces) == "" {
				t.Errorf("the work is lost: %s", removal.Message)
			}
			for _, place := range append(removal.SavedBranches, removal.SavedFiles) {
				mentions(t, removal.Message, place)
			}
		})
	}
}

func TestAWorktreeThatMovedWithItsRepositoryIsRepairedFirst(t *testing.T) {
	f := newFixture(t)
	f.create("a")
	must(0, os.Rename(f.main, f.main+" moved"))(t)
	f.main += " moved"
	request := RemoveRequest{Path: "a", Confirm: true}
	_, repair, refused := strings.Cut(must(f.repo().Remove(t.Context(), f.person(), request))(t).Message, "Tell git first: ")
	equal(t, "refused", refused, true)
	f.sh(f.main, repair)
	equal(t, "removed", must(f.repo().Remove(t.Context(), f.person(), request))(t).Removed, true)
	equal(t, "what is left", f.sh(f.main, `ls -A .worktrees`), "")
}

func TestRemovalFollowsNoLinkOut(t *testing.T) {
	f := newFixture(t)
	root := f.create("a")
	f.sh(root, `mkdir -p "$DIR/out/sub" build node_modules; echo keep >"$DIR/out/a.txt"; echo keep >"$DIR/out/sub/x"; chmod 555 "$DIR/out/sub"
		ln -s "$DIR/out" tracked; git add tracked; git commit -qm link
		ln -s "$DIR/out" untracked; ln -s "$DIR/out" build/in-ignored; ln -s "$DIR/out" node_modules/in-cache; touch node_modules/.modules.yaml
		rm -r src; ln -s "$DIR/out" src`)
	removal := must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: root, Confirm: true, Force: true}))(t)
	equal(t, "removed", removal.Removed && !ospath.Exists(root), true)
	mentions(t, removal.Message, "Caches are not kept: node_modules")
	equal(t, "the target", f.sh(f.dir, `cat out/a.txt out/sub/x; stat -c %a out/sub; chmod 755 out/sub`), "keep\nkeep\n555")

	swapped := f.create("b")
	f.sh(f.dir, `rm -rf `+swapped+`; ln -s "$DIR/out" `+swapped)
	removal = must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: swapped, Confirm: true, Force: true}))(t)
	mentions(t, removal.Message, "A link or file has taken its folder's place")
	equal(t, "the target", f.sh(f.dir, `cat out/a.txt`), "keep")
}

func TestMergesAreRecognised(t *testing.T) {
	const squash = `git merge -q --squash worktree-a; git commit -qm squash; `
	const moveOn = `sed -i 's/^20$/twenty/' src/a.txt; git commit -qam other; `
	for name, c := range map[string]struct {
		inMain string
		merged bool
	}{
		"not at all":                {moveOn, false},
		"merge commit":              {moveOn + `git merge -q --no-edit worktree-a`, true},
		"squash":                    {squash, true},
		"squash on a changed file":  {moveOn + squash, true},
		"squash, then edited again": {moveOn + squash + `sed -i 's/one/uno/' src/a.txt; git rm -q new; git commit -qam again`, true},
		"rebase":                    {moveOn + `git cherry-pick main..worktree-a`, true},
		"squash on the remote": {`git clone -q --bare . ../origin; git remote add origin ../origin; git fetch -q; git branch -qu origin/main
			` + squash + `git push -q; git reset -q --hard HEAD~`, true},
		"one commit of two":      {moveOn + `git cherry-pick worktree-a~`, false},
		"other white space":      {`git merge -q --squash worktree-a; sed -i 's/one/ one/' src/a.txt; git commit -qam squash`, false},
		"squash, then more work": {squash + `cd .worktrees/*; echo more >>new; git commit -qam more`, false},
		"driver that keeps ours": {`git config merge.ours.driver true; echo '* merge=ours' >.git/info/attributes;
echo x >new; git add new; ` + moveOn, false},
		"tag named like the base": {`git tag main worktree-a`, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			root := f.create("a")
			f.sh(root, `sed -i 's/^1$/one/' src/a.txt; git commit -qam one; echo new >new; git add new; git commit -qm two`)
			f.sh(f.main, c.inMain)
			equal(t, "merged in the status", f.repo().Status(t.Context(), f.person()).Copies[0].Merged, c.merged)
			removal := must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: root, Confirm: true, DeleteBranch: true}))(t)
			equal(t, removal.Message, removal.Removed && !removal.BranchKept && len(removal.SavedBranches) == 0, c.merged)
		})
	}
}

func TestRemovalRefusals(t *testing.T) {
	f := newFixture(t)
	a, b := f.create("a"), f.create("b")
	f.sh(f.main, `git worktree add -q ../mine; git worktree lock `+a+`; git worktree add -q `+b+`/build/inner`)
	remove := func(path string) (*Removal, error) {
		return f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: path, Confirm: true, Force: true})
	}
	mentions(t, must(remove(a))(t).Message, "locked")
	mentions(t, must(remove(b))(t).Message, "lies inside it")
	for path, want := range map[string]string{"../mine": "not a managed worktree", ".": "not a worktree",
		a + "/src": "not a worktree", "": "missing"} {
		_, err := remove(path)
		mentions(t, err, want)
	}
}

func TestRemovalAsksFirstAndExitStaysBoundWhenRefused(t *testing.T) {
	f := newFixture(t)
	root, ctx := f.create("a"), t.Context()
	session := agent("s", f.main)
	must(f.repo().Enter(session, root))(t)
	must(f.repo().Attach(agent("other", root)))(t)
	f.sh(root, `echo x >.env; echo x >new; git add new; git commit -qm new`)

	preview := must(f.repo().Remove(ctx, session, RemoveRequest{Path: root}))(t)
	equal(t, "only asked", preview.NeedConfirm && !preview.Removed && ospath.Exists(root+"/.env"), true)
	mentions(t, preview.Message, "would be saved: .env")
	mentions(t, preview.Message, "other, s")

	equal(t, "exited", must(f.repo().Exit(ctx, session, "remove", false))(t).Exited, false)
	equal(t, "bindings", strings.Join(f.repo().boundSessions(), " "), "other s")
	f.sh(f.main, `git merge -q worktree-a`)
	equal(t, "exited", must(f.repo().Exit(ctx, session, "remove", false))(t).Exited, true)
	equal(t, "bindings", len(f.repo().boundSessions()), 0)
	equal(t, "saved folders in the status", len(f.repo().Status(ctx, session).Saved), 1)
}

func TestRemovalKeepsABranchThatIsNotToGo(t *testing.T) {
	f := newFixture(t)
	a, b := f.create("a"), f.create("b")
	f.sh(a, `git commit -q --allow-empty -m work`)
	f.sh(b, `git switch -qc feature; git commit -q --allow-empty -m work`)
	equal(t, "kept", must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: a, Confirm: true}))(t).BranchKept, true)
	must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: b, Confirm: true, DeleteBranch: true}))(t)
	equal(t, "branches", f.sh(f.main, `git branch --format='%(refname:short)' | xargs`), "feature main worktree-a")
}

func TestRemovalThatCannotSaveRemovesNothing(t *testing.T) {
	f := newFixture(t)
	root := f.create("a")
	f.sh(root, `echo precious >.env; touch "$MAIN/.git/worktree-guard/saved"`)
	_, err := f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: root, Confirm: true})
	mentions(t, err, "could not be saved")
	equal(t, "the worktree", f.sh(root, `cat .env; git branch --show-current`), "precious\nworktree-a")
}

func TestRemovalSavesAcrossFileSystems(t *testing.T) {
	f := newFixture(t)
	elsewhere := must(os.MkdirTemp("/dev/shm", "cordon"))(t)
	t.Cleanup(func() { os.RemoveAll(elsewhere) })
	f.configure(`{"worktree_parent": "` + elsewhere + `"}`)
	root := f.create("a")
	f.sh(root, `mkdir -p src/build; echo 1 >.env; echo 2 >src/build/x`)
	saved := must(f.repo().Remove(t.Context(), f.person(), RemoveRequest{Path: root, Confirm: true}))(t).SavedFiles
	equal(t, "saved", f.sh(saved, `find . -type f | sort | xargs cat`), "1\n2")
	equal(t, "left", ospath.Exists(filepath.Join(elsewhere, "worktree-a")), false)
}
