package ospath

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRules(t *testing.T) {
	for _, c := range []struct {
		rules     Rules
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
		if c.rules.Within(c.dir, c.path) != c.within {
			t.Errorf("%+v", c)
		}
	}
}

func TestKeyIsStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]Rules{Linux, MacOS, Windows}).Draw(t, "rules")
		parts := rapid.SliceOf(rapid.SampledFrom([]string{"a", "B", "..", ".", "", "c. ", "é", "d:s"})).Draw(t, "parts")
		path := map[bool]string{true: `C:\`, false: "/"}[rules == Windows] + strings.Join(parts, "/")
		if key := rules.Key(path); rules.Key(key) != key || !rules.Within(path, path+"/x") {
			t.Fatalf("%q has the key %q", path, key)
		}
	})
}

func linkedTree(t testing.TB) string {
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	_ = os.MkdirAll(dir+"/src/deep", 0o755)
	for link, to := range map[string]string{"down": "src/deep", "abs": dir + "/src", "src/chain": "../down", "dangling": "src/new", "loop": "loop"} {
		if err := os.Symlink(to, filepath.Join(dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestResolveGoesWhereTheSystemWrites(t *testing.T) {
	dir := linkedTree(t)
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom([]string{"src", "deep", "down", "abs", "chain", ".", "down/..", "loop"}), 0, 4).Draw(t, "parts")
		name := strings.Join(append(parts, rapid.SampledFrom([]string{"file", "dangling"}).Draw(t, "last")), "/")
		resolved := Resolve(dir, name)
		if os.WriteFile(dir+"/"+name, nil, 0o644) != nil {
			return
		}
		if info, err := os.Lstat(resolved); err != nil || !info.Mode().IsRegular() || os.Remove(resolved) != nil {
			t.Fatalf("%s was not written at %s", name, resolved)
		}
	})
}

func TestResolvingPartOfAPath(t *testing.T) {
	dir := linkedTree(t)
	for want, got := range map[string]string{
		"/src/new/x": Resolve(dir, "dangling/x"),
		"/src/chain": ResolveParent(dir, "abs/chain"),
		"/src":       ResolveUntil(dir, "down/../../loop", func(reached string) bool { return reached == dir+"/src" }),
	} {
		if got != dir+want {
			t.Errorf("want %s, got %s", dir+want, got)
		}
	}
}

func FuzzResolve(f *testing.F) {
	f.Add("down/../chain/./..//x")
	f.Add("loop/src")
	dir := linkedTree(f)
	f.Fuzz(func(t *testing.T, below string) {
		got := Resolve(dir, "./"+below)
		if want, err := filepath.EvalSymlinks(dir + "/" + below); err == nil && got != want || got != filepath.Clean(got) {
			t.Errorf("%q is %q, not %q", below, want, got)
		}
	})
}

func FuzzRules(f *testing.F) {
	f.Add(`\\?\UNC\Server\share\a. \b:c`)
	f.Add("C:/Caf\u0065\u0301/../x")
	f.Add("\xf0\u0341")
	f.Fuzz(func(t *testing.T, name string) {
		for rules, root := range map[Rules]string{Linux: "/", MacOS: "/", Windows: `C:\`} {
			if rules.Key(name); !rules.Within(root, root+name) || !rules.Within(root+name, root+name+"/x") {
				t.Fatalf("%s: %q has the key %q", rules, root+name, rules.Key(root+name))
			}
		}
	})
}
