package worktree

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const twoCommits = `echo 1 >one; git add one; git commit -qm one; sed -i 's/^1$/a/' src/a.txt; git commit -qam two`

func (w working) merge(request MergeRequest) (*Merged, error) {
	request.Path = "a"
	return w.repo().Merge(w.t.Context(), w.person(), request)
}

func TestMergeLandsAndCleansUp(t *testing.T) {
	const moveOn = `sed -i 's/^20$/z/' src/a.txt; git commit -qam on; `
	for name, c := range map[string]struct {
		inMain  string
		request MergeRequest
		want    string
	}{
		"fast-forward":      {``, MergeRequest{}, "two\none\nfirst"},
		"merge":             {moveOn, MergeRequest{}, "Merge branch 'worktree-a' into main\non\nfirst"},
		"squash":            {moveOn, MergeRequest{Squash: true}, "a\non\nfirst"},
		"with a message":    {``, MergeRequest{Squash: true, Message: "mine"}, "mine\nfirst"},
		"base is elsewhere": {moveOn + `git switch -qc other; `, MergeRequest{Squash: true}, "a\non\nfirst"},
		"squashed before":   {`git merge -q --squash worktree-a; git commit -qm by-hand; `, MergeRequest{Squash: true}, "by-hand\nfirst"},
		"squashed, reverted": {`git merge -q --squash worktree-a; git commit -qm x; git revert -n @; git commit -qm y; `,
			MergeRequest{Squash: true}, "a\ny\nx\nfirst"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorking(t)
			w.sh(w.root, twoCommits)
			w.sh(w.main, c.inMain+`echo staged >b.txt; git add b.txt; echo unsaved >>b.txt; echo x >draft`)
			merged := must(w.merge(c.request))(t)
			equal(t, "removed with its branch", merged.Merged && merged.Removal.Removed && !merged.Removal.BranchKept, true)
			equal(t, "the history", w.sh(w.main, `git log --first-parent --format=%s main`), c.want)
			equal(t, "the files", w.sh(w.main, `git show main:one; git show main:src/a.txt | head -1`), "1\na")
			equal(t, "the person's changes", w.sh(w.main, `git status -s; git show :b.txt; cat b.txt`),
				"MM b.txt\n?? draft\nstaged\nstaged\nunsaved")
		})
	}
}

func TestAMergeThatCannotLandChangesNothing(t *testing.T) {
	for want, c := range map[string]struct{ inMain, inWorktree string }{
		"conflicts with main in src/a.txt":     {`sed -i 's/^1$/b/' src/a.txt; git commit -qam b`, `:`},
		"in files that it changes (src/a.txt)": {`echo x >>src/a.txt`, `:`},
		"no commit holds (one)":                {`echo precious >one`, `:`},
		"no commit holds (build)": {`mkdir build; echo precious >build/x`,
			`ln -s "$MAIN/build" build; git add -A; git commit -qm link`},
		"has uncommitted changes (new)": {`:`, `echo x >new`},
		"a bisect is under way":         {`git bisect start`, `:`},
		"detached":                      {`:`, `git switch -q --detach`},
		"is no local branch":            {`git branch -m trunk`, `:`},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			w := newWorking(t)
			w.sh(w.root, twoCommits+"; "+c.inWorktree)
			w.sh(w.main, c.inMain)
			const everything = `find . -type f ! -path './.git/objects/*' ! -path './.git/worktree-guard/*' -exec cksum {} + | sort`
			before := w.sh(w.main, everything)
			if merged, err := w.merge(MergeRequest{}); err != nil {
				mentions(t, err, want)
			} else {
				equal(t, "merged", merged.Merged, false)
				mentions(t, merged.Message, want)
			}
			equal(t, "the files", w.sh(w.main, everything), before)
		})
	}
}

func TestWhoMayMerge(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.sh(w.root, twoCommits)
	_, err := w.merge(MergeRequest{Tip: w.sh(w.root, `git rev-parse @~`)})
	mentions(t, err, "since it was reviewed")
	_, err = w.repo().Merge(t.Context(), agent("s", w.root), MergeRequest{})
	equal(t, "a bound agent needs a grant", errors.Is(err, ErrNeedsGrant), true)
	must(w.repo().Authorize("s", "x", ByPrompt, time.Minute))(t)
	equal(t, "with one", must(w.repo().Merge(t.Context(), agent("s", w.root), MergeRequest{Keep: true}))(t).Merged, true)
	equal(t, "kept", ospath.Exists(w.root), true)
}

func TestListAndDiff(t *testing.T) {
	t.Parallel()
	w := newWorking(t)
	w.sh(w.root, twoCommits+`; git rm -q b.txt; printf '\0' >'新 file'; echo x >.env`)
	w.sh(w.main, `sed -i 's/^1$/b/' src/a.txt; echo x >theirs; git add theirs; git commit -qam b`)
	must(w.repo().Attach(agent("here", w.root)))(t)
	must(w.repo().Attach(agent("gone", w.root)))(t)
	_ = w.repo().Detach("gone")
	task := w.repo().List(t.Context(), w.person())[0]
	equal(t, "the row", fmt.Sprint(task.Ahead, task.Behind, task.Unsaved, task.Conflicts, task.Sessions, task.Problem),
		"2 1 2 [src/a.txt] [here]")

	change := must(w.repo().Diff(t.Context(), w.person(), "a"))(t)
	equal(t, "the files", fmt.Sprint(change.Files),
		"[{b.txt deleted 0 1 false} {one added 1 0 false} {src/a.txt modified 1 1 false} {新 file added 0 0 true}]")
	var patch strings.Builder
	must(0, w.repo().WritePatch(t.Context(), &patch, change, nil, "src"))(t)
	mentions(t, patch.String(), "@@ -1,4 +1,4 @@\n-1\n+a\n")
	equal(t, "its index", w.sh(w.root, `git status -s | cut -c1-2`), "D \n??")
}

func TestTheRemotesDefaultBranchIsProtected(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.sh(f.dir, `git -C main switch -qc develop; git clone -q main clone`)
	equal(t, "in the clone", f.repoAt(f.dir+"/clone").Config.Protected("develop"), true)
	equal(t, "without a remote", f.repo().Config.Protected("develop"), false)
}
