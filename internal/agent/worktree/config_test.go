package worktree

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func load(t *testing.T, source string) Config {
	path := filepath.Join(t.TempDir(), "worktree-guard.json")
	must(0, os.WriteFile(path, []byte(source), 0o644))(t)
	return loadConfig(path, HostSettings{})
}

func sampleConfig(t *testing.T) string {
	return string(must(os.ReadFile("testdata/worktree-guard.json"))(t))
}

func TestConfigReadsTheSameHoweverItIsSaved(t *testing.T) {
	clean := sampleConfig(t)
	want := Config{
		ProtectedBranches: []string{"master", "main", "develop", "release/*"}, StrictReads: true, BranchPrefix: "wt-", WorktreeParent: "trees",
		MainWriteWhitelist: []string{"docs/*", "gen/**", "**/NOTES.md"}, CopyFiles: []string{".env"}, SymlinkDirs: []string{"node_modules"},
		CopyDependencies: true, AuthorizeTTL: 240 * time.Minute, AllowlistTTL: time.Minute,
	}
	for name, source := range map[string]string{
		"clean":  clean,
		"BOM":    "\ufeff" + clean,
		"CRLF":   strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean))(t),
		"camelCase": strings.NewReplacer("_br", "Br", "_po", "Po", "_pre", "Pre", "_pa", "Pa", "_wr", "Wr", "_wh", "Wh", "_fi", "Fi", "_di", "Di",
			"_ttl", "Ttl", "_mi", "Mi").Replace(clean),
		"other spellings": strings.NewReplacer(`"strict"`, `" Strict "`, "999", `"999"`, `"docs/*"`, `".\\docs\\*"`).Replace(clean),
	} {
		if got := load(t, source); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestCamelCaseWinsAndProtectedBranchesOnlyGrow(t *testing.T) {
	config := load(t, `{"branchPrefix": "a-", "branch_prefix": "b-", "protectedBranches": [], "protected_branches": ["x"],
"colour": 1, "$schema": ""}`)
	equal(t, "the prefix", config.BranchPrefix, "a-")
	equal(t, "protection", config.Protected("x") && config.Protected("main") && config.Protected("master") && !config.Protected("y"), true)
	equal(t, "warnings", len(config.Warnings), 1)
	mentions(t, config.Warnings[0], `line 2: unknown key "colour"`)
}

func TestBrokenConfigNamesTheLineAndKeepsEveryProtection(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"trees",`, `"trees"`, "line 6: not valid JSON"},
		{`: 0`, `: 0,`, "line 9: not valid JSON"},
		{`"wt-",`, `"wt-", // ours`, "line 4: not valid JSON"},
		{`"strict"`, `"stritc"`, `line 3: read_policy: must be "warn" or "strict"`},
		{`["develop", "release/*"]`, `"develop, release/*"`, "line 2: protected_branches: must be a list"},
		{`"develop", "release/*"`, `"develop release/*"`, "line 2: protected_branches"},
		{`protected_branches`, `protected_branch`, "line 2: unknown key \"protected_branch\": did you mean protected_branches?"},
		{`".env"`, `"../.env"`, "line 7: sync.copy_files"},
		{`"node_modules"`, `".GIT/hooks"`, "line 7: sync.symlink_dirs"},
		{`999`, `"soon"`, "line 8: authorize_ttl_minutes"},
		{`"branch_prefix"`, `"read_policy": "warn", "branch_prefix"`, "line 4: read_policy is set twice"},
	} {
		config := load(t, strings.ReplaceAll(strings.Replace(sampleConfig(t), c.from, c.to, 1), "\n", "\r\n"))
		mentions(t, config.Problem, c.want)
		for _, branch := range []string{"main", "master", "develop", "release/1"} {
			equal(t, c.to+": protection of "+branch, config.Protected(branch), true)
		}
		equal(t, c.to+": protection of feature", config.Protected("feature"), false)
		equal(t, c.to+": strict", config.StrictReads, true)
		equal(t, c.to+": prefix", config.BranchPrefix, "wt-")
		equal(t, c.to+": whitelist", len(config.MainWriteWhitelist), 0)
	}
}

func TestConfigThatCannotBeReadProtectsEveryOtherBranch(t *testing.T) {
	config := load(t, strings.Repeat(" ", maxConfigSize+1))
	mentions(t, config.Problem, "larger than the limit")
	equal(t, "protection", config.Protected("any/branch") && !config.Protected("worktree-a") && config.StrictReads, true)
}

func TestAnyCutOfAConfigKeepsWhatItStillLists(t *testing.T) {
	clean := sampleConfig(t)
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(strings.Index(clean, `"branch_prefix"`), len(clean)).Draw(t, "from")
		to := rapid.IntRange(from, len(clean)).Draw(t, "to")
		config := parseConfig("f", []byte(clean[:from]+clean[to:]), HostSettings{})
		if !config.Protected("develop") || !config.Protected("release/2") || !config.StrictReads {
			t.Fatalf("protection lost: %+v", config)
		}
	})
}

func FuzzConfig(f *testing.F) {
	sample, _ := os.ReadFile("testdata/worktree-guard.json")
	f.Add(sample)
	f.Add([]byte(`{"sync": {"sync": {}}, "force": true}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		config := parseConfig("f", data, HostSettings{})
		if !config.Protected("main") || config.BranchPrefix == "" ||
			config.Problem != nil && (config.Force || len(config.MainWriteWhitelist) > 0) {
			t.Fatalf("%+v", config)
		}
	})
}

func TestHostSettings(t *testing.T) {
	var host HostSettings
	must(0, json.Unmarshal([]byte(`{"protected_branches": ["dev"], "readPolicy": "strict"}`), &host))(t)
	equal(t, "the row's policy", parseConfig("f", []byte(`{}`), host).StrictReads, true)
	config := parseConfig("f", []byte(`{"read_policy": "warn"}`), host)
	equal(t, "the file's policy over the row's", config.StrictReads, false)
	equal(t, "the row's branch", config.Protected("dev"), true)
	mentions(t, json.Unmarshal([]byte(`{"protectedBranch": ["dev"]}`), &host), "protectedBranch: unknown key")
}

func TestWhitelistMatchesWholePaths(t *testing.T) {
	repo := &Repo{Main: Checkout{Root: "/repo"}, Config: load(t, sampleConfig(t))}
	for path, want := range map[string]bool{
		"/repo/docs/a.md": true, "/repo/docs/a/b.md": false, "/repo/gen/a/b/c": true, "/repo/a/NOTES.md": true,
		"/repo/NOTES.md": true, "/repo/src/docs/a.md": false, "/repo2/docs/a.md": false,
	} {
		equal(t, path, repo.Whitelisted(path), want)
	}
}

func TestHabitsOfOtherFormatsAreNamed(t *testing.T) {
	for config, want := range map[string]string{
		"{\n// why\n}": "line 2: not valid JSON: it has no comments", "{\n\"force\": true,\n}": "line 2: not valid JSON: remove the comma",
	} {
		mentions(t, parseConfig("f", []byte(config), HostSettings{}).Problem, want)
	}
	advised := parseConfig("f", []byte(`{"//": "why", "//": "more"}`), HostSettings{})
	equal(t, "comments in keys are fine", advised.Problem == nil && advised.Warnings == nil, true)
}
