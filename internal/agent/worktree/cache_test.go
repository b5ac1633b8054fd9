package worktree

import (
	"fmt"
	"reflect"
	"testing"
)

func TestCacheShowsEachChangeAtTheNextCall(t *testing.T) {
	for _, unwatched := range []bool{false, true} {
		t.Run(fmt.Sprint("unwatched=", unwatched), func(t *testing.T) {
			f := newFixture(t)
			cache, dir := &Cache{unwatched: unwatched}, f.main+"/src"
			open := func() *Repo { return must(cache.Open(dir, HostSettings{}))(t) }
			for _, change := range []string{
				`git worktree add -q .worktrees/a`,
				`git worktree add -q .worktrees/b`,
				`git -C .worktrees/b switch -qc c`,
				`git switch -qc other`,
				`git worktree move .worktrees/b .worktrees/c`,
				`cp -r .worktrees/c ../copy; git -C ../copy worktree repair`,
				`echo '{"schema": 1, "branch": "x"}' >.git/worktrees/a/cordon.json`,
				`sed s/x/y/ .git/worktrees/a/cordon.json >../y; cat ../y >.git/worktrees/a/cordon.json`,
				`mkdir .git/worktrees/slow; git worktree remove ../copy`,
				`echo "$DIR/slow/.git" >.git/worktrees/slow/gitdir`,
				`mv .worktrees ../moved; ln -s ../moved .worktrees`,
				`mkdir .dsh; echo '{"read_policy": "strict"}' >.dsh/worktree-guard.json`,
				`echo '{"branch_prefix": "abcd"}' >.dsh/worktree-guard.json`,
				`rm .dsh/*`,
				`ln -s absent .dsh/worktree-guard.json`,
				`mv .git/worktrees ../records; mkdir .git/worktrees`,
				`mv ../records/a .git/worktrees`,
				`git init -q src`,
			} {
				// Only what is older than a tick of the clock is kept.
				f.sh(f.dir, `find . -exec touch -h -d 2020-01-01 {} +`)
				before := open()
				if open() != before {
					t.Fatalf("before %s, nothing was kept", change)
				}
				f.sh(f.main, change)
				if got, want := open(), f.repoAt(dir); !reflect.DeepEqual(got, want) || reflect.DeepEqual(want, before) {
					t.Fatalf("after %s the cache has\n%+v\nand the disk\n%+v", change, got, want)
				}
			}
		})
	}
}

func TestCacheOutlastsWorkInOtherWorktrees(t *testing.T) {
	f := newFixture(t)
	a, b := f.create("a"), f.create("b")
	f.sh(b, `git commit -q --allow-empty -m first; find "$DIR" -exec touch -h -d 2020-01-01 {} +`)
	var cache Cache
	before := must(cache.Open(a, HostSettings{}))(t)
	f.sh(b, `echo x >x; git add x; git commit -qm x; git reset -q --hard HEAD~; touch ../note`)
	equal(t, "kept", must(cache.Open(a, HostSettings{}))(t) == before, true)
	equal(t, "other settings", must(cache.Open(a, HostSettings{ReadPolicy: "strict"}))(t).Config.StrictReads, true)
}
