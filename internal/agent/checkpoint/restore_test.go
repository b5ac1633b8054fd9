package checkpoint

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint/checkpointtest"
)

const (
	wipe  = "git reset -q --hard; git clean -qffdx; git stash clear\n"
	prune = "git reflog expire --expire=now --all; git gc -q --prune=now\n"
	// sweep deletes all files, as a script that knows nothing of git might.
	sweep    = "find . -name .git -prune -o ! -type d -exec rm -f {} +\n"
	diverged = project + "git checkout -qb side; echo side >c.txt; echo s >side.txt; git add -A; git commit -qm side\n" +
		"git checkout -q main; echo main >c.txt; git commit -qam main\n"
	submodule = project + `git init -q ../lib; (cd ../lib; echo lib >lib.txt; echo kept >kept.txt; git add -A; git commit -qm lib)
		git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm lib
		cd lib; echo s >>lib.txt; git stash -q; echo staged >>lib.txt; git add lib.txt; echo edit >>lib.txt; echo draft >draft.txt; cd ..
	`
)

func TestWorkComesBackByteForByte(t *testing.T) {
	for name, each := range map[string]struct{ work, loss string }{
		"after git has pruned": {project + unsavedWork, wipe + prune},
		"after a sweep":        {project + unsavedWork, sweep},
		"without its index":    {project + unsavedWork, "rm .git/index"},
		"odd names": {project + `for name in 'a b' '"q"' -rf ':(top)*' 修复 "$(printf 'x\ny')" "$(printf '\377\376')" 'back\slash'; do
				echo 1 >"./$name"; echo 1 >"./$name.log"; echo 1 >"src/$name"; done; git add src`, wipe},
		"modes and links": {project + `chmod -x run.sh; chmod 755 c.txt; ln -sf nowhere link; ln -s /etc outside
			rm src/a.txt; ln -s b.txt src/a.txt; echo r >readonly; chmod 400 readonly; : >empty`, wipe},
		"files and folders in each other's place": {
			project + "rm -r src c.txt; echo file >src; mkdir c.txt; echo inside >c.txt/x", wipe},
		"a link in a folder's place": {project + unsavedWork, "mkdir ../elsewhere; rm -r src notes; ln -s ../elsewhere src; echo x >notes"},
		"line ends": {project + `git config core.autocrlf true; rm c.txt; git checkout -q c.txt
			printf 'a\r\nb\n' >mixed.txt; git add mixed.txt 2>/dev/null; printf 'lf\n' >src/a.txt`, sweep + wipe},
		"a filter that drops lines": {project + `git config filter.strip.clean 'grep -v output'; echo '*.nb filter=strip' >.gitattributes
			printf 'code\noutput\n' >a.nb; git add -A; git commit -qm notebook`, sweep + wipe},
		"edits that git does not show": {project + `git update-index --assume-unchanged c.txt; git update-index --skip-worktree src/a.txt
			echo mine >c.txt; echo mine >src/a.txt; echo soon >later.txt; git add -N later.txt`, "rm .git/index\n" + wipe},
		"an unborn branch": {"git init -q; echo a >a; git add a; echo b >>a; echo c >c", "git rm -qrf .; git clean -qfd\n" + prune},
		"a merge":          {diverged + "git merge side >/dev/null || echo half >>c.txt", "git merge --abort\n" + prune},
		"a rebase": {diverged + "echo wip >src/a.txt; git rebase --autostash side >/dev/null 2>&1 || echo half >>c.txt",
			"git rebase --abort\n" + wipe},
		"a merge that began later":  {diverged + "echo wip >src/a.txt", "git merge side >/dev/null || git rm -qf side.txt"},
		"another branch":            {diverged + unsavedWork, "git checkout -qf side; git branch -qD main"},
		"a submodule":               {submodule, "cd lib\n" + wipe + prune},
		"a deinitialised submodule": {submodule, "git submodule -q deinit -f lib"},
		"a nested repository":       {project + "mkdir own; cd own\n" + project + "echo edit >>c.txt; echo d >draft", wipe},
		"a deleted repository":      {project + "mkdir own; cd own\n" + project + unsavedWork, "rm -rf own"},
		"a split index":             {project + "git update-index --split-index --index-version 4\n" + unsavedWork, wipe},
		"a sparse index":            {project + "git sparse-checkout set --sparse-index docs; echo edit >>c.txt; git add c.txt", wipe},
		"SHA-256":                   {strings.Replace(project, "init", "init --object-format=sha256", 1) + unsavedWork, wipe + prune},
		"an expired stash":          {project + "echo s >c.txt; git stash -q", prune},
		"an older stash":            {project + unsavedWork, "git stash drop -q 'stash@{1}'"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			newFixture(t, each.work).survives(each.loss)
		})
	}
}

func TestAnUneditedLFSFileIsLeftToLFS(t *testing.T) {
	t.Parallel()
	id, _, _ := digest(strings.NewReader("large\n"))
	f := newFixture(t, project+`printf 'version https://git-lfs.github.com/spec/v1\noid sha256:`+id+`\nsize 6\n' >../pointer
		git config filter.lfs.clean 'cat >/dev/null; cat ../pointer'; echo '*.bin filter=lfs' >.gitattributes
		echo large >a.bin; git add -A; git commit -qm large; touch a.bin`)
	object := lfsObject(f.common, id)
	f.sh("mkdir -p " + filepath.Dir(object) + "; cp a.bin " + object)
	if saved := f.save(); saved.Counts.Edited != 0 {
		t.Errorf("saved %+v", saved.Content.Files)
	}
	f.survives("rm a.bin")
}

func TestNamedFilesComeBackAlone(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+unsavedWork)
	saved := f.save()
	f.sh(wipe + "echo newer >src/b.txt; rm run.sh")
	lost := f.look()
	request := RestoreRequest{ID: saved.ID, Paths: []Path{"src", ".env", "run.sh"}, DryRun: true}
	planned := f.restore(request)
	checkpointtest.Same(t, lost, f.look())
	request.DryRun = false
	result := f.restore(request)
	want := []Path{".env", "run.sh", "src/a.txt", "src/b.txt"}
	if !slices.Equal(result.Written, want) || !slices.Equal(planned.Written, want) {
		t.Errorf("planned %q, wrote %q", planned.Written, result.Written)
	}
	if got := f.sh("git status --short; git stash list; git show :src/b.txt"); got != " M src/a.txt\nMM src/b.txt\nstaged\n" {
		t.Errorf("git says\n%s", got)
	}
	if again := f.restore(request); again.Changed() || again.Undo != 0 {
		t.Errorf("a second restore did %+v", again)
	}
	f.restore(RestoreRequest{ID: saved.ID, Stashes: true})
	f.restore(RestoreRequest{ID: result.Undo, Paths: []Path{"src/b.txt"}})
	if got := f.sh("cat src/b.txt; git stash list | wc -l; test ! -e notes"); strings.Join(strings.Fields(got), " ") != "newer 2" {
		t.Errorf("got %q", got)
	}
	_, err := f.Restore(context.Background(), f.repo(), "cli", RestoreRequest{ID: saved.ID, Paths: []Path{"src", "typo"}})
	if err == nil || !strings.Contains(err.Error(), "does not hold typo") {
		t.Errorf("got %v", err)
	}
}

func TestRestoreLeavesLaterCommitsFilesAndStashes(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"echo s >c.txt; git stash push -qm old; echo mine >>src/a.txt")
	saved := f.save()
	f.sh(wipe + "echo feature >src/b.txt; echo f >feature.txt; git add -A; git commit -qm feature\n" +
		"echo s2 >c.txt; git stash push -qm new; echo later >later.txt")
	result := f.restore(RestoreRequest{ID: saved.ID})
	want := " M src/a.txt\n?? later.txt\nstash@{0}: On main: new\nstash@{1}: On main: old\nfeature\n"
	if got := f.sh("git status --short; git stash list; git log -1 --format=%s"); got != want || !result.Ahead {
		t.Errorf("%+v, and git says\n%s", result, got)
	}
}

func TestARemovedWorktreeComesBack(t *testing.T) {
	for name, loss := range map[string]string{
		"deleted":       "git clean -qffdx",
		"with a branch": "git worktree remove --force .worktrees/w; git branch -qD w",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, project+"git worktree add -q .worktrees/w; cd .worktrees/w; git commit -q --allow-empty -m own\n"+unsavedWork)
			tree := f.repo().Worktrees[0]
			before := checkpointtest.Look(t, tree.Root)
			saved, err := f.Save(context.Background(), f.repo(), tree, Request{})
			f.must(err)
			f.sh(loss)
			if planned := f.restore(RestoreRequest{ID: saved.ID, DryRun: true}); !planned.Recreated || len(planned.Written) == 0 {
				t.Errorf("planned %+v", planned)
			}
			f.restore(RestoreRequest{ID: saved.ID})
			checkpointtest.Same(t, before, checkpointtest.Look(t, tree.Root))
		})
	}
}

func TestRestoreSavesEvenALargeFileThatItReplaces(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"echo small >app.log")
	f.survives("head -c 2000000 /dev/zero >app.log")
}

func TestAFileThatWasLeftOutIsNotReverted(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"head -c 2000 /dev/zero >c.txt; echo d >draft")
	f.limits.work.each = 1000
	before, saved := f.look(), f.save()
	f.sh("rm draft")
	if result := f.restore(RestoreRequest{ID: saved.ID}); len(result.LeftOut) != 1 || result.LeftOut[0].Path != "c.txt" {
		t.Errorf("left out: %+v", result.LeftOut)
	}
	checkpointtest.Same(t, before, f.look())
}

func TestADamagedCopyReplacesNothing(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"echo mine >c.txt; echo d >draft")
	saved := f.save()
	f.must(os.WriteFile(f.objectPath(saved.Content.Files[0].Object), []byte("rots\n"), 0o600))
	f.sh(wipe)
	result, err := f.Restore(context.Background(), f.repo(), "cli", RestoreRequest{ID: saved.ID})
	f.must(err)
	if len(result.Failed) != 1 || !strings.Contains(result.Failed[0].Why, "damaged") || f.sh("cat c.txt draft") != "three\nd\n" {
		t.Errorf("got %+v", result)
	}
}

func TestAStateThatLeavesItsCheckoutIsRefused(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project)
	saved := f.save().Checkpoint
	content, err := f.putBytes([]byte("x"))
	f.must(err)
	saved.State, err = f.putBytes([]byte(`{"id_size":20,"files":[{"path":"../out","type":"file","object":"` + content + `"}]}`))
	f.must(err)
	f.must(f.add(&saved))
	_, err = f.Restore(context.Background(), f.repo(), "cli", RestoreRequest{ID: saved.ID})
	if _, missing := os.Stat(filepath.Join(f.root, "..", "out")); err == nil || missing == nil {
		t.Errorf("got %v", err)
	}
}
