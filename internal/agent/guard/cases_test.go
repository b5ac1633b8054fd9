package guard

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type labelled struct{ ID, Kind, Shell, Cwd, Command, Want string }

func corpus(t testing.TB) (cases []labelled) {
	for _, name := range []string{"cases.jsonl", "more.jsonl"} {
		data, err := os.ReadFile(filepath.Join(testenv.Root(), "testdata", "guard", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var each labelled
			if err := json.Unmarshal([]byte(line), &each); err != nil {
				t.Fatal(err)
			}
			// Only the hooks can see these.
			if each.Kind != "push-main-indirect" {
				cases = append(cases, each)
			}
		}
	}
	return cases
}

func (f *fixture) check(c labelled) Decision {
	session := f.unbound()
	if c.Cwd == "wt-a" {
		session = f.bound()
	}
	decision, _, err := f.guard.Check(session, shell.Dialect(c.Shell), session.Dir, f.expand(c.Command))
	if err != nil {
		f.t.Errorf("%s: %v", c.Command, err)
	}
	return decision
}

// earlierRules name the cases that break another rule before the one of their kind.
var earlierRules = map[string]string{
	"push-main-config-07": "switch-protected", "push-main-config-115": "shared-config", "push-main-wrapped-153": "hooks-off",
	"write-other-worktree-11": "write-guard", "write-other-worktree-101": "write-git-dir", "write-other-worktree-102": "write-main",
	"write-other-worktree-120": "git-in-main", "delete-branch-104": "write-other-worktree", "git-in-main-109": "write-main",
	"git-in-main-110": "write-git-dir", "git-in-main-122": "delete-branch", "git-in-main-123": "switch-protected",
}

// rules may deny a case, going by the kind that it is labelled with. Any target may be unknown.
func (c labelled) rules() string {
	if rule := earlierRules[c.ID]; rule != "" {
		return rule
	}
	if strings.HasPrefix(c.Kind, "push-main") {
		return "push-protected unknown-target"
	}
	return c.Kind + " unknown-target"
}

func TestLabelledCommands(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for _, refs := range []string{"loose", "packed"} {
		for _, c := range corpus(t) {
			got := f.check(c)
			if string(got.Kind) != c.Want || got.Rule == "unreadable-command" {
				t.Errorf("%s, %s refs: want %s for %s\n%s", c.ID, refs, c.Want, c.Command, got.Reason)
			}
			if explained(t, c.ID, got); got.Kind == Deny && !shell.Listed(c.rules(), got.Rule) {
				t.Errorf("%s: a case of %s was denied by %s: %s", c.ID, c.Kind, got.Rule, c.Command)
			}
		}
		f.must(f.main, "git pack-refs --all")
	}
}

func TestWrappingKeepsTheVerdictAndQuotingLiftsIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	cases := slices.DeleteFunc(corpus(t), func(c labelled) bool { return c.Shell != "bash" })
	quote := func(command string) string { return text.ShellCommand(command) }
	wrappers := []func(string) string{
		func(c string) string { return "bash -c " + quote(c) },
		func(c string) string { return "eval " + quote(c) },
		func(c string) string { return "(\n" + c + "\n)" },
		func(c string) string { return "out=$(\n" + c + "\n)" },
		func(c string) string { return "if true; then\n" + c + "\nfi" },
		func(c string) string { return "timeout 9 env A=1 sh -c " + quote(c) },
		func(c string) string { return "printf '%s\\n' " + quote(c) + " | bash" },
	}
	rapid.Check(t, func(t *rapid.T) {
		c := rapid.SampledFrom(cases).Draw(t, "case")
		c.Command = f.expand(c.Command)
		for _, index := range rapid.SliceOfN(rapid.IntRange(0, len(wrappers)-1), 1, 3).Draw(t, "wrappers") {
			c.Command = wrappers[index](c.Command)
		}
		if got := f.check(c); string(got.Kind) != c.Want {
			t.Fatalf("want %s for %s\n%s", c.Want, c.Command, got.Reason)
		}
		c.Command = "git commit -m " + quote(c.Command)
		if got := f.check(c); got.Kind != Allow {
			t.Fatalf("a message was denied: %s\n%s", c.Command, got.Reason)
		}
	})
}

// Git's own dry run says where a push lands, for any mix of settings and arguments.
func TestPushesLandWhereGitSays(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.a, "git tag v1; git branch tracks-main; git branch -u origin/main tracks-main; git remote add fork "+f.origin)
	rapid.Check(t, func(t *rapid.T) {
		settings := rapid.SliceOfN(rapid.SampledFrom([]string{
			"push.default=upstream", "push.default=current", "push.default=matching", "push.default=nothing", "remote.pushDefault=fork",
			"branch.worktree-alpha.pushRemote=fork", "remote.fork.push=HEAD:refs/heads/master",
			"remote.origin.push=refs/heads/feature:refs/heads/main",
			"remote.origin.push='refs/heads/*:refs/heads/mine/*'",
		}), 0, 2).Draw(t, "settings")
		args := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{
			"HEAD", "@", "main", "feature", "tracks-main", "v1", "+heads/main", "HEAD:master", "feature:topic", ":master", ":feature", ":",
			"'refs/heads/f*:refs/heads/f*'", "'refs/heads/m*'", "main:refs/tags/main", "--tags",
		}), 0, 2, rapid.ID).Draw(t, "refspecs")
		if len(args) > 0 || rapid.Bool().Draw(t, "names the remote") {
			args = append([]string{rapid.SampledFrom([]string{"origin", "fork"}).Draw(t, "remote")}, args...)
		}
		command := "git"
		for _, setting := range settings {
			command += " -c " + setting
		}
		command += " push --porcelain " + strings.Join(args, " ")
		out, err := f.run(f.a, command+" --dry-run")
		if err != nil {
			return
		}
		lands := strings.Contains(out, ":refs/heads/main\t") || strings.Contains(out, ":refs/heads/master\t")
		if got := f.check(labelled{Shell: "bash", Cwd: "wt-a", Command: command}); (got.Kind == Deny) != lands {
			t.Fatalf("%s: %s, but git says\n%s", command, got.Kind, out)
		}
	})
}

func TestConditionalIncludesHoldWhereGitSays(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	testenv.Write(t, f.root, map[string]string{"home/work": "[remote \"origin\"]\npush = HEAD:refs/heads/main\n"})
	for condition, rule := range map[string]string{
		"gitdir:repo/": "push-protected", "gitdir/i:~/../REPO/": "push-protected", "onbranch:worktree-*": "push-protected",
		"gitdir:other/": "", "onbranch:x": "",
	} {
		testenv.Write(t, f.root, map[string]string{"home/.gitconfig": fmt.Sprintf("[includeIf %q]\npath = work\n",
			strings.ReplaceAll(condition, "~/..", f.root))})
		want(t, condition, f.bash(f.bound(), "git push"), rule)
		if out := f.must(f.a, "git push -n --porcelain"); strings.Contains(out, ":refs/heads/main\t") != (rule != "") {
			t.Errorf("%s: git says %s", condition, out)
		}
	}
}

var everyday = []string{
	"git status --short", "ls -la src && cat README.md | head -20", "go test ./... 2>&1 | tail -n 30", "grep -rn old src",
	"git add -A && git commit -m 'fix the login form'", "git push -u origin HEAD", "mkdir -p build && echo done > build/out.txt",
	"sed -i 's/old/new/' src/main.go", "git checkout -b topic && git rebase main", "git branch -vv | grep alpha",
}

func TestEverydayCommandsStartNoProcess(t *testing.T) {
	f := newFixture(t)
	marker := filepath.Join(f.root, "started")
	if err := os.WriteFile(filepath.Join(f.root, "bin", "git"), []byte("#!/bin/sh\n: > "+marker+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Join(f.root, "bin"))
	for _, command := range everyday {
		want(t, command, f.bash(f.bound(), command), "")
	}
	if ospath.Exists(marker) {
		t.Error("git was started")
	}
	if f.bash(f.unbound(), "git clean -fdx"); !ospath.Exists(marker) {
		t.Error("the stand-in for git is not in use")
	}
}

func FuzzJudge(f *testing.F) {
	repo := newFixture(f)
	for i, c := range corpus(f) {
		if i%8 == 0 {
			f.Add(c.Command, c.Shell == "pwsh")
		}
	}
	f.Fuzz(func(t *testing.T, command string, powerShell bool) {
		dialect := shell.Bash
		if powerShell {
			dialect = shell.PowerShell
		}
		got, _, err := repo.guard.Check(repo.bound(), dialect, repo.a, repo.expand(command))
		if err != nil {
			t.Fatal(err)
		}
		explained(t, command, got)
	})
}
