package checkpoint

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint/checkpointtest"
)

func TestGitSeesNothingOfACheckpointAndOnlyItsOwnerCanReadIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+unsavedWork+"touch src/a.txt run.sh")
	const gitFiles = "find .git -name worktree-guard -prune -o -type f -exec cksum {} + | sort"
	before := f.sh(gitFiles)
	f.saveFor(Request{Reason: Reason{Cause: BeforeDiscard}, Prunes: true})
	if after := f.sh(gitFiles); after != before {
		t.Errorf("git's files were\n%s\nand are\n%s", before, after)
	}
	pushed := f.sh("git init -q --bare ../mirror; git push -q --mirror ../mirror; git -C ../mirror cat-file --batch-all-objects --batch")
	if strings.Contains(pushed, "KEY=1") || strings.Contains(pushed, "idea") || !strings.Contains(pushed, "three") {
		t.Errorf("the mirror holds\n%s", pushed)
	}
	f.must(filepath.WalkDir(f.dir, func(path string, entry fs.DirEntry, _ error) error {
		info, err := entry.Info()
		if err == nil && info.Mode()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestNoProgramThatTheRepositoryNamesIsRun(t *testing.T) {
	t.Parallel()
	f := newFixture(t, submodule+unsavedWork)
	f.save()
	f.sh(`printf '#!/bin/sh\ntouch "%s/../ran"; cat\n' "$PWD" >../program; chmod +x ../program; program="$PWD/../program"
		for dir in .git .git/modules/lib; do
			echo '* filter=late' >$dir/info/attributes; git config -f $dir/config include.path more
			for hook in post-index-change reference-transaction post-checkout; do cp ../program $dir/hooks/$hook; done
		done`)
	f.save()
	f.sh(`for dir in .git .git/modules/lib; do for key in filter.late.clean filter.late.smudge core.fsmonitor; do
			git config -f $dir/more $key "$PWD/../program"; done; done; touch run.sh lib/kept.txt`)
	saved := f.save()
	f.sh(sweep + "rm .git/index .git/refs/stash .git/logs/refs/stash")
	f.restore(RestoreRequest{ID: saved.ID})
	f.sh("test ! -e ../ran; test -e lib/kept.txt")
}

func TestOnlyAChangeMakesANewCheckpoint(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"echo 1 >draft")
	first := f.save()
	if again := f.save(); again.ID != first.ID {
		t.Errorf("got %d after %d", again.ID, first.ID)
	}
	f.sh("rm draft")
	undo := f.restore(RestoreRequest{ID: first.ID}).Undo
	if again := f.save(); again.ID <= undo {
		t.Errorf("the newest is still %d, which lacks the draft", undo)
	}
	time.Sleep(30 * time.Millisecond)
	f.save()
	f.sh("touch -r draft ../when; echo 2 >draft; touch -r ../when draft")
	f.survives("rm draft")
}

func TestAStoreThatWasDeletedIsFilledAgain(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+unsavedWork)
	time.Sleep(30 * time.Millisecond)
	f.save()
	f.must(os.RemoveAll(f.dir))
	f.survives(wipe + prune)
}

func TestALinkInTheStoresPlaceIsNotFollowed(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"mkdir -p ../precious/objects .git/worktree-guard; ln -s ../../../precious .git/worktree-guard/checkpoints")
	if _, err := f.Save(context.Background(), f.repo(), f.repo().Main, Request{}); err == nil || f.sh("find ../precious -type f") != "" {
		t.Errorf("got %v", err)
	}
}

func TestSmallIgnoredFilesAreSavedAndTheRestIsNamed(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+`mkdir -p local/many node_modules/x; echo K >.env; echo n >local/note; head -c 2000 /dev/zero >big.log
		for n in 1 2 3 4 5 6; do echo $n >local/many/$n; done; touch node_modules/.modules.yaml node_modules/x/index.js`)
	f.limits.ignored.each, f.limits.folder = 1000, 5
	contents := f.save().Content.Contents()
	var got []string
	for _, file := range contents.Files {
		got = append(got, string(file.Path))
	}
	for _, left := range contents.LeftOut {
		got = append(got, fmt.Sprintf("not %s: %s", left.Path, left.Why))
	}
	want := []string{".env", "local/note", "not big.log: it is larger than 1000 B", "not local: it holds too many files"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheStoreStaysWithinItsLimits(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+"echo kept >shared")
	f.limits.store = 400 << 10
	clock := time.Now()
	f.now = func() time.Time { return clock }
	size := func() (total int64) {
		f.must(filepath.WalkDir(f.dir, func(path string, _ fs.DirEntry, err error) error {
			total += stampAt(path).size
			return err
		}))
		return total
	}
	for round := range 10 {
		f.must(os.WriteFile(filepath.Join(f.root, "big"), []byte(strings.Repeat(fmt.Sprint(round), 100<<10)), 0o644))
		if f.save(); size() > f.limits.store {
			t.Fatalf("the store has %d bytes", size())
		}
	}
	all, _, _ := f.List()
	if len(all) < 2 || all[0].ID != 10 {
		t.Fatalf("kept %+v", all)
	}
	// Saving what it replaces overfills the store, and must not cost it the checkpoint that it restores.
	f.sh("rm shared; head -c 390000 /dev/zero >big")
	_, err := f.Restore(context.Background(), f.repo(), "cli", RestoreRequest{ID: all[len(all)-1].ID})
	if err != nil || f.sh("cat shared") != "kept\n" {
		t.Errorf("got %v", err)
	}
	clock = clock.Add(f.limits.age + time.Minute)
	f.must(f.Expire(context.Background()))
	if left := f.sh("find .git/worktree-guard/checkpoints -type f ! -name lock"); left != "" {
		t.Errorf("expired, but still there: %s", left)
	}
}

func TestProcessesSaveSideBySide(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project+unsavedWork)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if _, err := Open(f.repo()).Save(context.Background(), f.repo(), f.repo().Main, Request{}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if ids, _ := f.ids(); !slices.Equal(ids, []int{1, 2, 3, 4}) {
		t.Errorf("got %v", ids)
	}
}

func TestANewerFormatIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	f := newFixture(t, project)
	f.save()
	f.must(os.WriteFile(f.recordPath(2), []byte(`{"schema":2,"id":"two"}`), 0o600))
	f.sh("echo 1 >draft")
	_, err := f.Save(context.Background(), f.repo(), f.repo().Main, Request{})
	if err == nil || !strings.Contains(err.Error(), "newer Cordon") {
		t.Errorf("got %v", err)
	}
	if all, unreadable, _ := f.List(); len(all) != 1 || len(unreadable) != 1 {
		t.Errorf("got %v and %v", all, unreadable)
	}
}

// testdata/v1 is a store as version 1 wrote it, of this project with this work.
func TestVersion1Opens(t *testing.T) {
	t.Parallel()
	f := newFixture(t, `export GIT_AUTHOR_DATE='@1700000000 +0000' GIT_COMMITTER_DATE='@1700000000 +0000'; umask 022
		`+project+unsavedWork+`echo odd >"$(printf '\377')"`)
	before := f.look()
	f.sh(wipe + prune)
	f.must(os.CopyFS(f.dir, os.DirFS("testdata/v1")))
	f.restore(RestoreRequest{ID: 1})
	checkpointtest.Same(t, before, f.look())
}
