package guard

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// rules checks commands against the rule that denies each, or "".
func (f *fixture) rules(session worktree.Session, commands map[string]string) {
	f.t.Helper()
	for command, rule := range commands {
		want(f.t, command, f.bash(session, command), rule)
	}
}

func TestTheRemotesDefaultBranchIsProtected(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	const push = "git push --force origin HEAD:develop"
	f.rules(f.bound(), map[string]string{push: ""})
	f.must(f.origin, "git branch develop main; git symbolic-ref HEAD refs/heads/develop")
	f.rules(f.bound(), map[string]string{push: "push-protected", "git -C {MAIN}/../origin.git branch -f develop feature": "push-protected"})

	f.must(f.main, "git fetch -q; git remote set-head origin -a; git pack-refs --all; git remote set-url origin https://example.invalid/r")
	f.rules(f.bound(), map[string]string{
		push: "push-protected", "git push origin :develop": "push-protected", "git switch develop": "switch-protected",
		"git push origin HEAD:dev$(pick)": "unknown-target", "git push origin HEAD:developer": "",
	})
}

func TestPushesOverOtherBranchesAndFromClones(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.main, "git remote set-url origin git@example.invalid:Team/app.git; git worktree add -q ../plain feature")
	f.rules(f.bound(), map[string]string{
		"git push -f origin HEAD:{BR_B}": "force-push-other", "git push origin +HEAD:feature": "force-push-other",
		"git push --force-with-lease origin {BR_B}": "force-push-other", "git push origin :feature": "delete-branch",
		"git push origin {BR_B}": "", "git push -f": "", "git push -f origin HEAD:topic": "", "git push origin +HEAD {BR_B}": "",

		"git clone https://example.invalid/other/lib /tmp/c && cd /tmp/c && git commit -m x && git push":             "",
		"git clone https://example.invalid/other/lib c && git -C c push origin main":                                 "",
		"git clone https://alias.invalid/team/app/ /tmp/c && cd /tmp/c && git push origin main":                      "push-protected",
		"git clone $(pick) /tmp/c && cd /tmp/c && git push origin main":                                              "push-protected",
		"git clone https://example.invalid/other/lib c && git -C c push ssh://example.invalid:22/team/app HEAD:main": "push-protected",
	})
	f.rules(f.unbound(), map[string]string{"git push -f origin HEAD:{BR_A}": "force-push-other"})

	f.must(f.root, `git clone -q origin.git fresh; GIT_COMMITTER_DATE='1600000000 +0000' git clone -q origin.git old
		for clone in fresh old; do git -C $clone remote set-url origin https://example.invalid/other/lib; done`)
	f.rules(f.bound(), map[string]string{"git -C {MAIN}/../fresh push": "", "git -C {MAIN}/../old push": "push-protected"})
}

func TestEachCheckoutKeepsItsStashEntries(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	// Newest first: the main checkout's on a branch that it has left, beta's, alpha's, the main checkout's.
	f.must(f.main, `git stash -q; cd {WT_A}; echo x >> a.txt; git stash push -qm 'On main: mine'; git -C {WT_B} stash -q
		cd {MAIN}; git switch -q feature; echo x >> feature.txt; git stash -q; git switch -q main`)
	const other = "stash-other-checkout"
	f.rules(f.bound(), map[string]string{
		"git stash pop": other, "git stash drop stash@{1}": other, "git stash branch b 3": other, "git stash clear": other,
		"git reflog expire --expire=now --all": other, "git update-ref -d refs/stash": other, "git stash drop 2 && git stash drop 2": other,
		"git stash && git stash pop && git stash pop": other,
		"git stash pop --index 2":                     "", "git stash apply": "", "git stash && git stash pop": "", "git stash drop 9": "",
	})
	f.rules(f.unbound(), map[string]string{"git stash pop": "", "git stash drop 3": "", "git stash drop 1": other,
		"git stash clear": other})
	f.must(f.main, "git stash drop -q 1; git stash drop -q 1")
	f.rules(f.unbound(), map[string]string{"git stash clear": ""})
}

// Git itself says which settings break another checkout.
func TestSettingsThatBreakOtherCheckouts(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	original := readText(filepath.Join(f.main, ".git", "config"))
	for _, command := range []string{
		"git config core.bare true", "git config Core.Bare 1", "git config --local --bool core.bare yes", "git config core.bare false",
		"git config --unset core.bare", "git config core.worktree {WT_A}", "git config core.repositoryformatversion 7",
		"git config core.repositoryformatversion 1; git config extensions.future x", "git config extensions.worktreeConfig true",
		"git config core.filemode maybe", "git config core.filemode true", "git config core.autocrlf input", "git config core.autocrlf lf",
		"git config user.name Other", "git config -f {MAIN}/.git/config core.bare true", "git config core.hooksPath .husky",
		"GIT_DIR={MAIN}/.git git init -q --bare", "git remote add fork x; git remote remove fork", "git remote rm origin",
	} {
		got := f.bash(f.bound(), command)
		f.must(f.a, command)
		out, err := f.run(f.main, "git status --porcelain; git config branch.main.remote")
		if broken := err != nil || out != "M docs/notes.md\norigin"; broken != (got.Rule == "shared-config") {
			t.Errorf("%s: %s %s, and the main checkout then says %q", command, got.Kind, got.Rule, out)
		}
		testenv.Write(t, f.main, map[string]string{".git/config": original})
	}
}

func TestWhatACallMayLose(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for _, command := range []string{
		"git reset --hard", "git reset", "git clean -fd src", "git restore .", "git checkout -- docs", "git checkout docs",
		"git checkout .",
		"git checkout -f feature", "git switch --discard-changes feature", "git stash", "git stash clear", "git stash drop",
		"git merge --abort",
		"git rebase --skip", "git rm -rf docs", "git read-tree -u --reset HEAD", "git checkout-index -af", "git submodule deinit -f .",
		"git gc --prune=now", "rm -rf docs", "rm docs/*.md", "find docs -delete", "mv README.md docs/notes.md",
		"sh -c 'cd docs; rm notes.md'",
		"if ask; then git reset --hard; fi", `python3 -c "import shutil; shutil.rmtree('docs')"`,
	} {
		got := f.bash(f.unbound(), command).Effect
		if !got.Writes || got.Discards == "" || len(got.Places) == 0 || !paths.Within(f.main, got.Places[0]) {
			t.Errorf("%s: %+v", command, got)
		}
	}
	for _, command := range []string{
		"git reset --soft HEAD~1", "git clean -n", "git checkout feature", "git switch -c x", "git commit -am 'reset --hard'", "git gc",
		"git stash list", "rm -f missing", "rm -rf $TMPDIR", "echo rm -rf docs", "make",
		"git init /tmp/new && git -C /tmp/new reset --hard",
	} {
		if got := f.bash(f.unbound(), command).Effect; !got.Writes || got.Discards != "" {
			t.Errorf("%s: %+v", command, got)
		}
	}
	if got := f.bash(f.unbound(), "git status && git clean -f src").Effect; !got.Cleans || got.Discards != "git clean -f src" {
		t.Errorf("clean: %+v", got)
	}
	f.must(f.root, "git init -q sibling")
	if got := f.bash(f.bound(), "git -C {MAIN}/../sibling reset --hard").Effect; got.Discards == "" {
		t.Errorf("another project: %+v", got)
	}
	fenced := f.bound()
	fenced.Sandbox = "workspace-write"
	if got := f.bash(fenced, "rm -r $(pick)").Effect; got.Discards == "" || !slices.Contains(got.Places, f.a) {
		t.Errorf("an unknown target: %+v", got)
	}
	for tool, writes := range map[string]bool{
		"read": false, "todo_write": false, "write": true, "run_code": true, "mcp__a__b": true, "new": true,
	} {
		if got := f.judge(f.bound(), tool, "file_path", "x").Effect; got.Writes != writes {
			t.Errorf("%s: %+v", tool, got)
		}
	}
}

func TestToolsOfNewerHosts(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	patch := func(header string) []string {
		return []string{"apply_patch", "input", "*** Begin Patch\n*** Update File: a.txt\n" + header + "\n*** End Patch"}
	}
	const other = "write-other-worktree"
	for _, c := range []struct {
		call           []string
		unbound, bound string
	}{
		{patch("*** Move to: b.txt"), "", ""},
		{patch("*** Move to: {MAIN}/b.txt"), "", "write-main"},
		{patch("*** Delete File: {WT_B}/b.txt"), other, other},
		{[]string{"working_directory", "cd", "src"}, "", ""},
		{[]string{"working_directory", "cd", "{MAIN}/src"}, "", "write-main"},
		{[]string{"working_directory", "cd", "{WT_B}"}, other, other},
		{[]string{"subagent", "cwd", "{WT_B}/src"}, other, other},
		{[]string{"subagent_oar", "cwd", "{MAIN}"}, "", "write-main"},
		{[]string{"create_worktree", "name", "new"}, "", other},
		{[]string{"enter_worktree", "name", "{BR_B}"}, other, other},
		{[]string{"exit_worktree"}, "", ""},
		{[]string{"plugin_manager", "action", "set_plugin", "target", "include:worktree-guard"}, "self-authorise", "self-authorise"},
		{[]string{"plugin_manager", "action", "remove_bundle", "target", "dsh-cordon"}, "self-authorise", "self-authorise"},
		{[]string{"plugin_manager", "action", "remove_bundle", "target", "dsh-other"}, "", ""},
		{[]string{"terminal_send", "text", "git push origin HEAD:main\n"}, "push-protected", "push-protected"},
		{[]string{"terminal_send", "text", "print('it)"}, "", ""},
		{[]string{"terminal_open", "cwd", "{WT_B}"}, other, other},
	} {
		want(t, fmt.Sprint("unbound ", c.call), f.judge(f.unbound(), c.call[0], c.call[1:]...), c.unbound)
		want(t, fmt.Sprint("bound ", c.call), f.judge(f.bound(), c.call[0], c.call[1:]...), c.bound)
	}
}

func TestASessionThatHasBeenMoved(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.root, "git init -q other")
	for dir, rule := range map[string]string{f.a + "/src": "", f.main: "write-main", f.b: "write-other-worktree", f.root + "/other": ""} {
		moved := worktree.Session{ID: "moved", StartDir: f.a, Dir: dir}
		want(t, dir, f.judge(moved, "write", "file_path", "x"), rule)
		f.rules(moved, map[string]string{"touch x": rule, "touch {MAIN}/x": "write-main", "touch {WT_A}/x": ""})
	}
	// The sandbox may have stayed where the session began.
	entered := worktree.Session{ID: "session-a", StartDir: f.main, Dir: f.a, SandboxRoot: f.main, Sandbox: "workspace-write"}
	f.rules(entered, map[string]string{"rm -r $(pick)": "unknown-target"})
	entered.SandboxRoot = f.a
	f.rules(entered, map[string]string{"rm -r $(pick)": ""})
}

func TestUnknownToolsThatNameAnotherCheckout(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.a, "ln -s ../.. up; git worktree add -q --detach '{MAIN}/../with space'")
	judge := func(session worktree.Session, tool, arguments string) Decision {
		return f.guard.Judge(Call{Tool: tool, Arguments: json.RawMessage(f.expand(arguments)), Session: session})
	}
	for arguments, rule := range map[string]string{
		`{"to": "{MAIN}/x"}`: "write-main", `{"edits": [{"where": ["../{BR_B}/x"]}]}`: "write-other-worktree",
		`{"script": "cd '{WT_B}' && make"}`: "write-other-worktree", `{"uri": "file://{MAIN}/a%20b"}`: "write-main",
		`{"outputFile": "up/x"}`: "write-main", `{"files": {"{MAIN}/x": "text"}}`: "write-main", `{"path": "~/../repo/x"}`: "write-main",
		`{"run": "rm ` + filepath.Join(f.root, "with space") + `/x"}`:              "write-other-worktree",
		`{"path": "{WT_A}/x", "to": "src/../y"}`:                                   "",
		`{"url": "https://example.invalid/../a", "text": "and/or ... /etc/hosts"}`: "", `7`: "",
	} {
		for _, tool := range []string{"mcp__files__move", "new_editor"} {
			want(t, arguments, judge(f.bound(), tool, arguments), rule)
			want(t, "unbound "+arguments, judge(f.unbound(), tool, arguments), "")
		}
	}
	want(t, "Cordon's own", judge(f.bound(), "worktree_allow", `{"path": "{MAIN}/x"}`), "")
}

func TestRecentDenials(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.bash(f.bound(), "touch ../../first")
	f.bash(f.bound(), "ls; git push origin HEAD:main")
	f.judge(f.bound(), "read", "file_path", "{MAIN}/README.md")
	f.judge(f.unbound(), "write", "file_path", "{WT_B}/x")
	denials, err := RecentDenials(f.repo(), 2)
	var got []string
	for _, each := range denials {
		got = append(got, fmt.Sprint(each.At.IsZero(), " ", each.Session, " ", each.Tool, " ", each.Rule, " ", each.Command))
	}
	wanted := []string{"false unbound write write-other-worktree ", "false session-a bash push-protected git push origin HEAD:main"}
	if err != nil || !slices.Equal(got, wanted) {
		t.Errorf("%q: %v", got, err)
	}
}
