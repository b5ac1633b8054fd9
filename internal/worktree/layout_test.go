package worktree

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPathRules(t *testing.T) {
	for _, c := range []struct {
		rules     PathRules
		dir, path string
		within    bool
	}{
		{Linux, "/repo", "/repo/a", true},
		{Linux, "/repo", "/Repo/a", false},
		{Linux, "/repo", "/repo2", false},
		{Linux, "/", "/a", true},
		{Linux, "", "/a", false},
		{MacOS, "/Users/x/Repo", "/users/X/repo/a", true},
		{MacOS, "/caf\u00e9", "/cafe\u0301/a", true},
		{Windows, `C:\Repo`, `c:/repo/a`, true},
		{Windows, `C:\Repo`, `D:\Repo\a`, false},
		{Windows, `C:\Repo\.git`, `\\?\C:\repo\.GIT. \config`, true},
		{Windows, `C:\Repo\.git`, `C:\repo\.git::$INDEX_ALLOCATION\config`, true},
		{Windows, `C:\Repo`, `C:\..\Repo\a`, true},
		{Windows, `C:\Repo`, `C:\Repo\..\sibling`, false},
		{Windows, `\\server\share\repo`, `\\?\UNC\Server\share\repo\a`, true},
		{Windows, `\\server\share`, `\server\share\a`, false},
	} {
		equal(t, string(c.rules)+" "+c.path, c.rules.Within(c.dir, c.path), c.within)
	}
}

func TestKeyIsStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]PathRules{Linux, MacOS, Windows}).Draw(t, "rules")
		parts := rapid.SliceOf(rapid.SampledFrom([]string{"a", "B", "..", ".", "", "c. ", "é", "d:s"})).Draw(t, "parts")
		path := map[bool]string{true: `C:\`, false: "/"}[rules == Windows] + strings.Join(parts, "/")
		if key := rules.Key(path); rules.Key(key) != key || !rules.Within(path, path+"/x") {
			t.Fatalf("%q has the key %q", path, key)
		}
	})
}

func TestResolveGoesWhereTheSystemWrites(t *testing.T) {
	f := newFixture(t)
	f.sh(f.main, `mkdir -p src/deep; ln -s src/deep down; ln -s "$MAIN/src" abs; ln -s ../down src/chain; ln -s src/new dangling; ln -s loop loop`)
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom([]string{"src", "deep", "down", "abs", "chain", ".", "down/..", "loop"}), 0, 4).Draw(t, "parts")
		name := strings.Join(append(parts, rapid.SampledFrom([]string{"file", "dangling"}).Draw(t, "last")), "/")
		resolved := Resolve(f.main, name)
		if os.WriteFile(f.main+"/"+name, nil, 0o644) != nil {
			return
		}
		if info, err := os.Lstat(resolved); err != nil || !info.Mode().IsRegular() || os.Remove(resolved) != nil {
			t.Fatalf("%s was not written at %s", name, resolved)
		}
	})
	equal(t, "a link itself", ResolveParent(f.main, "abs/chain"), filepath.Join(f.main, "src/chain"))
}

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
		zone, _ := repo.Locate(Resolve(f.main, path))
		equal(t, path, zone, want)
	}
	_, err := Open("/", HostSettings{})
	equal(t, "no repository", errors.Is(err, ErrNoRepository), true)
}

func TestARewrittenPointerDoesNotHideTheRepository(t *testing.T) {
	for _, script := range []string{
		`rm .git`, `rm .git; git init -q; git config core.worktree "$MAIN"`, `echo "gitdir: $MAIN/.git" >.git`, `rm .git; mkfifo .git`,
		`rm .git; git init -q --bare fake; git -C fake config core.worktree "$MAIN"; mkdir -p fake/worktrees/x; echo ../.. >fake/worktrees/x/commondir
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

func FuzzPathRules(f *testing.F) {
	f.Add(`\\?\UNC\Server\share\a. \b:c`)
	f.Add("C:/Caf\u0065\u0301/../x")
	f.Fuzz(func(t *testing.T, name string) {
		for rules, root := range map[PathRules]string{Linux: "/", MacOS: "/", Windows: `C:\`} {
			if rules.Key(name); !rules.Within(root, root+name) || !rules.Within(root+name, root+name+"/x") {
				t.Fatalf("%s: %q has the key %q", rules, root+name, rules.Key(root+name))
			}
		}
	})
}
