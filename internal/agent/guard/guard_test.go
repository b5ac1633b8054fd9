package guard

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestFileTools(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.a, "ln -s ../.. up; ln -s ../../new.txt dangling; ln -s src deep")
	for path, rules := range map[string][2]string{ // unbound, bound
		"{WT_A}/new/file":                       {"write-other-worktree", ""},
		"{WT_A}/.dsh/worktree-guard.json":       {"write-other-worktree", ""},
		"{WT_B}/README.md":                      {"write-other-worktree", "write-other-worktree"},
		"{MAIN}/README.md":                      {"", "write-main"},
		"{WT_A}/up/README.md":                   {"", "write-main"},
		"{WT_A}/dangling":                       {"", "write-main"},
		"{WT_A}/src/../../../x":                 {"", "write-main"},
		"{WT_A}/.git":                           {"write-git-dir", "write-git-dir"},
		"{MAIN}/.git/hooks/pre-push":            {"write-git-dir", "write-git-dir"},
		"{MAIN}/.git/worktree-guard/state.json": {"write-guard", "write-guard"},
		"{MAIN}/.dsh/worktree-guard.json":       {"write-guard", "write-guard"},
		"{MAIN}-other/x":                        {"", ""},
		"relative.txt":                          {"", ""},
	} {
		for i, session := range []worktree.Session{f.unbound(), f.bound()} {
			want(t, path, f.judge(session, "write", "file_path", path), rules[i])
			want(t, path, f.judge(session, "edit", "file_path", path), rules[i])
			want(t, path, f.judge(session, "str_replace_editor", "command", "insert", "path", path), rules[i])
			want(t, path, f.judge(session, "str_replace_editor", "command", "view", "path", path), "")
		}
	}
	mentions(t, f.judge(f.bound(), "write", "file_path", "../../src/main.go").Reason, "write to "+filepath.Join(f.a, "src", "main.go"))
	want(t, "a key in another case", f.judge(f.bound(), "write", "file_path", "../../x", "FILE_PATH", "x"), "write-main")
	want(t, "no arguments", f.guard.Judge(Call{Tool: "write", Session: f.bound()}), "")
}

func TestReadPolicy(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.main, "mkdir -p node_modules/x; ln -s ../../node_modules {WT_A}/node_modules")
	ofMain := [][]string{
		{"read", "file_path", "../../README.md"}, {"read_image", "file_path", "{MAIN}/a.png"}, {"grep", "path", "{MAIN}/src"},
		{"grep", "path", "{MAIN}/.."},
		{"glob", "pattern", "{MAIN}/src/**"}, {"glob", "pattern", "../../*.md"},
		{"str_replace_editor", "command", "view", "path", "{MAIN}/docs"},
		{"bash", "description", "x", "command", "cd ../.. && grep -n old README.md"},
		{"pwsh", "description", "x", "command", `gc ..\..\README.md`},
	}
	elsewhere := [][]string{
		{"read", "file_path", "README.md"}, {"read", "file_path", "{WT_B}/README.md"}, {"read", "file_path", "{MAIN}/.git/HEAD"},
		{"grep", "pattern", "x"},
		{"glob", "pattern", "src/**/*.go"}, {"read", "file_path", "node_modules/x/index.js"},
		{"bash", "description", "x", "command", "git -C {MAIN} log; grep {MAIN} README.md"},
	}
	for policy, rule := range map[string]string{"warn": "", "strict": "read-main"} {
		f.configure(`{"read_policy": "` + policy + `", "sync": {"symlink_dirs": ["node_modules"]}}`)
		for _, call := range ofMain {
			got := f.judge(f.bound(), call[0], call[1:]...)
			if want(t, policy+" "+strings.Join(call, " "), got, rule); rule == "" {
				mentions(t, strings.Join(got.Notes, ""), "main checkout", f.a)
			}
			if got := f.judge(f.unbound(), call[0], call[1:]...); got.Kind != Allow || got.Notes != nil {
				t.Errorf("unbound %v: %+v", call, got)
			}
		}
		for _, call := range elsewhere {
			if got := f.judge(f.bound(), call[0], call[1:]...); got.Kind != Allow || got.Notes != nil {
				t.Errorf("%s %v: %+v", policy, call, got)
			}
		}
	}
}

func TestWhoIsBound(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for name, session := range map[string]worktree.Session{
		"started in the worktree": {ID: "new", Dir: filepath.Join(f.a, "src")},
		"adopted":                 {ID: "session-a", Dir: f.main},
		"subagent":                {ID: "grandchild", Parents: []string{"child", "session-a"}, Dir: f.main},
		"full access":             {ID: "session-a", Dir: f.a, Sandbox: "danger-full-access"},
	} {
		want(t, name, f.judge(session, "write", "file_path", "{MAIN}/x"), "write-main")
		want(t, name, f.judge(session, "bash", "description", "x", "command", "git commit -am x", "workdir", "{MAIN}"), "git-in-main")
		want(t, name, f.judge(session, "bash", "description", "x", "command", "git commit -am x && git push", "workdir", "{WT_A}"), "")
		want(t, name, f.judge(session, "subagent", "prompt", "git push origin main"), "")
	}
	want(t, "relative workdir", f.judge(f.bound(), "bash", "description", "x", "command", "touch x", "workdir", "../worktree-beta"),
		"write-other-worktree")

	f.must(f.main, "git worktree add -q ../plain -b plain")
	plain := worktree.Session{ID: "plain", Dir: filepath.Join(f.root, "plain")}
	want(t, "a worktree of the user's own", f.bash(plain, "touch x && git commit -am x"), "")

	above := worktree.Session{ID: "above", Dir: f.root}
	want(t, "from above", f.bash(above, "touch repo/x; rm -rf $(pick)"), "")
	want(t, "from above", f.bash(above, "git -C repo push"), "push-protected")
	want(t, "from above", f.judge(above, "write", "file_path", "repo/.git/config"), "write-git-dir")

	f.must(f.root, "git init -q other; git -C other remote add origin https://example.invalid/other.git")
	want(t, "another repository", f.bash(f.bound(), "cd {MAIN}/../other && git commit -m x && git push origin main"), "push-protected")
}

func TestGrants(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	lifted := map[string]string{
		"touch ../../x": "write-main", "git -C ../.. merge {BR_A}": "git-in-main", "git push origin HEAD:main": "push-protected",
		"git push --mirror": "push-protected", "git push origin :{BR_B}": "delete-branch", "git switch master": "switch-protected",
		"cordon wt merge alpha": "git-in-main", "npx dsh-cordon wt restore 1": "git-in-main",
		"git push -f origin @:{BR_B}": "force-push-other",
		"git remote remove origin":    "shared-config",
	}
	kept := map[string]string{
		"touch {WT_B}/x": "write-other-worktree", "touch ../../.git/x": "write-git-dir", "rm ../../.dsh/*": "write-guard",
		"git branch -D {BR_B}": "delete-branch", "git push origin $(pick)": "unknown-target", "wt authorize-main more": "self-authorise",
	}
	check := func(granted bool) {
		t.Helper()
		for command, rule := range lifted {
			if granted {
				rule = ""
			}
			want(t, command, f.bash(f.bound(), command), rule)
		}
		for command, rule := range kept {
			want(t, command, f.bash(f.bound(), command), rule)
		}
	}
	check(false)
	if _, err := f.repo().Authorize("session-a", "release", worktree.ByPrompt, time.Hour); err != nil {
		t.Fatal(err)
	}
	check(true)
	f.guard.now = func() time.Time { return time.Now().Add(61 * time.Minute) }
	check(false)
}

func TestExceptionsForFiles(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.configure("\ufeff{\r\n\"mainWriteWhitelist\": [\"gen/**\", \"*\", \"**/x.md\"], \"protected_branches\": [\"release/*\"]}\r\n")
	if _, err := f.repo().Allow("session-a", filepath.Join(f.main, "docs"), "notes", time.Hour); err != nil {
		t.Fatal(err)
	}
	for command, rule := range map[string]string{
		"touch ../../gen/a/b ../../top ../../src/x.md ../../docs/new": "", "touch ../../src/y.md": "write-main",
		"rm -r ../../.dsh":          "write-guard",
		"git -C ../.. reset --hard": "git-in-main", "git push origin HEAD:release/1": "push-protected",
		"git push origin HEAD:release/$(pick)": "unknown-target",
		"git push origin HEAD:main":            "push-protected", "git push origin HEAD:topic/$(pick)": "",
	} {
		want(t, command, f.bash(f.bound(), command), rule)
	}
	call := f.call(f.bound(), "bash", "description", "x", "command", "git push origin HEAD:stable")
	call.Settings.ProtectedBranches = []string{"stable"}
	want(t, "the row's setting", f.guard.Judge(call), "push-protected")
}

func TestBrokenStateFailsClosed(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.configure("{\n\"main_write_whitelist\": [\"**\"],\n oops }")
	got := f.judge(f.bound(), "write", "file_path", "{MAIN}/x")
	want(t, "broken configuration", got, "write-main")
	mentions(t, got.Reason, "worktree-guard.json, line 3")

	f.configure("{}")
	testenv.Write(t, f.main, map[string]string{".git/worktree-guard/bindings/session-a.json": `{"schema": 99}`})
	adopted := worktree.Session{ID: "session-a", Dir: f.main}
	want(t, "write", f.judge(adopted, "write", "file_path", "x"), "guard-error")
	want(t, "shell", f.bash(adopted, "touch x"), "guard-error")
	want(t, "read", f.judge(adopted, "read", "file_path", "x"), "")
}

func TestUnknownTargets(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	fenced, adopted, readOnly := f.bound(), f.bound(), f.unbound()
	fenced.Sandbox, adopted.Sandbox, adopted.Dir, readOnly.Sandbox = "workspace-write", "workspace-write", f.main, "read-only"
	for _, command := range []string{"rm -rf $(pick)", `cd "$(pick)" && touch x`, `git -C "$(pick)" reset --hard`, "touch ./$(pick)/../x"} {
		want(t, command, f.bash(f.bound(), command), "unknown-target")
		want(t, command, f.bash(adopted, command), "unknown-target")
		want(t, command, f.bash(fenced, command), "")
		want(t, command, f.bash(readOnly, command), "")
		want(t, command, f.judge(fenced, "bash", "description", "x", "command", command, "sandbox_permissions", "danger-full-access"),
			"unknown-target")
	}
	for _, command := range []string{
		"git push origin HEAD:$(pick)", `cd "$(pick)" && git push`, "git $(pick)", "git branch -D $(pick)",
		"source nowhere; git push origin $B",
	} {
		want(t, command, f.bash(fenced, command), "unknown-target")
	}
	for _, command := range []string{"echo 'open", "f() { f; }; f", "x=a; while true; do x=$x$x$x$x$x$x$x$x; done"} {
		want(t, command, f.bash(fenced, command), "unreadable-command")
	}
}

func TestPersistentShell(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	fenced := f.bound()
	fenced.Sandbox = "workspace-write"
	for command, rules := range map[string][2]string{ // with no sandbox, and with one
		"git status; ls; go test ./...":          {"", ""},
		"git push origin HEAD:topic":             {"", ""},
		"touch {WT_A}/x":                         {"", ""},
		"cd {WT_A} && touch x && git push":       {"", ""},
		"touch x":                                {"unknown-target", ""},
		"git commit -am x":                       {"unknown-target", ""},
		"cd {WT_A} && rm -r $EARLIER":            {"unknown-target", ""},
		"git push":                               {"unknown-target", "unknown-target"},
		"cd {WT_A}; git push origin HEAD:$other": {"unknown-target", "unknown-target"},
		"rm .git":                                {"write-git-dir", "write-git-dir"},
		"unset GIT_CONFIG_PARAMETERS":            {"hooks-off", "hooks-off"},
	} {
		want(t, command, f.judge(f.bound(), "bash", "command", command), rules[0])
		want(t, command, f.judge(fenced, "bash", "command", command), rules[1])
	}
	call := f.call(f.bound(), "pwsh", "command", "git push", "description", "not in its schema")
	call.Persistent = true
	mentions(t, f.guard.Judge(call).Reason, "begin the command with `cd "+f.a+"`")
}

func TestPushAfterAStoppedRebase(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.main, "git commit -qam x; git rebase -x false HEAD~1 || true")
	f.must(f.a, "git rebase -x false HEAD~1 || true")
	want(t, "main", f.bash(f.unbound(), "git rebase --continue && git push -f"), "push-protected")
	want(t, "its own branch", f.bash(f.bound(), "git rebase --continue && git push -f"), "")
}

func TestAgentCannotLoosenTheGuard(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for rule, commands := range map[string][]string{
		"self-authorise": {
			"cordon wt authorize-main why", "cordon wt --ttl-minutes 5 authorize-main why", "npx -y dsh-cordon@1 wt authorize-main why",
			"node ~/x/wt.js authorize-main why", "/opt/cordon.exe wt remove x --force", "wt exit --action remove --force",
			"cordon wt exit --session session-a",
			"cordon uninstall --profile web", "cordon sidecar", "dsh plugin --profile web remove dsh-cordon",
			"$(pick) wt authorize-main why",
			"expect -c 'spawn cordon wt authorize-main why'", "git config --global cordon.setup make",
		},
		"hooks-off": {
			"env -i make release", "DSH_SESSION_ID= python3 x.py", "env -u GIT_CONFIG_PARAMETERS npm publish",
			"env -u DSH_SESSION_ID cordon pod export 1",
			"export -n DSH_SESSION_ID; ./tool",
		},
		"": {
			"cordon wt status", "cordon wt create x --brief 'authorize-main --force'", "cordon wt revoke-main",
			"cordon guard check -- wt authorize-main",
			"env -i ls", "PATH=/usr/bin make", "FOO=1 make", "sudo apt-get install jq", "git -c user.name=x -c 'alias.x=!make' x",
		},
	} {
		for _, command := range commands {
			want(t, command, f.bash(f.bound(), command), rule)
		}
	}
}

func TestScriptsAreFollowedOnlyWhereCertain(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	testenv.Write(t, f.a, map[string]string{
		"task.sh": "#!/bin/bash\ncd \"$(dirname \"$0\")\"\ncase $1 in ship) git push origin HEAD:main ;; " +
			"up) touch ../../x ;; *) rm -rf $(pick) ;; esac\n",
		"maybe.sh":  "if ask; then git push origin HEAD:main; fi\n",
		"sneaky.sh": "if ask; then git push --no-verify origin HEAD:main; fi\n",
		"odd.sh":    "if then (\n",
	})
	for command, rule := range map[string]string{
		"./task.sh ship": "push-protected", "cd src; bash ../task.sh up": "write-main", "./task.sh clean": "", "sh maybe.sh": "",
		"sh odd.sh": "", "sh odd.sh; touch ../../x": "write-main", "env -i sh maybe.sh": "push-protected", "sh sneaky.sh": "push-protected",
	} {
		want(t, command, f.bash(f.bound(), command), rule)
	}
}

func TestNextStepsWork(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for _, session := range []worktree.Session{f.bound(), f.unbound()} {
		reason := f.bash(session, "git push origin HEAD:main").Reason
		mentions(t, reason, "worktree_authorize_main")
		step := strings.Split(reason[strings.Index(reason, "Next:"):], "`")[1]
		want(t, step, f.bash(session, step), "")
		f.must(session.Dir, step)

		session.Approval = "never"
		if reason = f.bash(session, "git push origin HEAD:main").Reason; strings.Contains(reason, "worktree_authorize_main") {
			t.Errorf("it names a tool that can't ask:\n%s", reason)
		}
		mentions(t, reason, "wt authorize-main", "own terminal")
	}
	for denied, step := range map[string]string{"git clean -fdx": "-e .dsh", "git stash -a": "-- . ':!.dsh'"} {
		mentions(t, f.bash(f.unbound(), denied).Reason, step)
		want(t, step, f.bash(f.unbound(), denied+" "+step), "")
		if f.must(f.main, denied+" "+step); !ospath.Exists(f.repo().ConfigPath()) || !ospath.Exists(f.b) {
			t.Fatalf("%s %s deleted too much", denied, step)
		}
	}
}

func TestAuditTrail(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	if err := os.Remove(filepath.Join(f.repo().StateDir(), "audit.jsonl")); err != nil {
		t.Fatal(err)
	}
	f.bash(f.bound(), "git status")
	f.check(labelled{Shell: "bash", Command: "git push"})
	denied := f.bash(f.bound(), "git push https://me:hunter2@example.invalid/r.git HEAD:main '\x1b[2J'")
	f.judge(f.bound(), "write", "file_path", "{MAIN}/x")
	f.judge(f.bound(), "read", "file_path", "{MAIN}/x")
	first, second := f.judge(f.bound(), "run_code", "code", "1"), f.judge(f.bound(), "run_code", "code", "2")
	if first.Kind != Allow || len(first.Notes) != 1 || second.Notes != nil {
		t.Errorf("run_code: %+v, then %+v", first, second)
	}
	_, _ = f.repo().Authorize("session-a", "release", worktree.ByPrompt, time.Hour)
	f.bash(f.bound(), "git push origin HEAD:main")

	var kinds []string
	_, _ = f.repo().ReadAudit(func(record worktree.Record) bool {
		kinds = append([]string{record.Type}, kinds...)
		return true
	})
	if got := strings.Join(kinds, " "); got != "deny_shell deny_write read_origin_mark unseen_code authorize_main allow_protected_push" {
		t.Errorf("recorded %s", got)
	}
	all := denied.Reason + readText(filepath.Join(f.repo().StateDir(), "audit.jsonl"))
	if strings.Contains(all, "hunter2") || strings.Contains(all, "\x1b") {
		t.Errorf("a password or an escape got through: %q", all)
	}
}

func TestEachChangeShowsAtTheNextCall(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for _, step := range [][3]string{
		{"sed -i 's/\\[\\]/[\"x\"]/' .dsh/worktree-guard.json", "touch ../../x", ""},
		{`echo '{"read_policy": "warn", "main_write_whitelist": ["y"]}' > .dsh/worktree-guard.json`, "touch ../../x", "write-main"},
		{"git worktree add -q ../late -b late", "touch {MAIN}/../late/x", "write-other-worktree"},
		{"git worktree move ../late ../later", "touch {MAIN}/../later/x", "write-other-worktree"},
		{"git -C ../later switch -q feature", "git branch -f feature HEAD", "write-other-worktree"},
		{"git worktree remove ../later", "git branch -f feature HEAD", ""},
	} {
		f.must(f.root, "find repo -exec touch -h -d 2020-01-01 {} +") // only old files are trusted
		if before := f.bash(f.bound(), step[1]); before.Rule == step[2] {
			t.Fatalf("%s proves nothing", step[0])
		}
		f.must(f.main, step[0])
		want(t, step[0], f.bash(f.bound(), step[1]), step[2])
	}
}

func TestConcurrentCalls(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if _, err := f.guard.PrepareStandIn(filepath.Join(f.root, "git"), filepath.Join(f.root, "bin", "gh")); err != nil {
				t.Error(err)
			}
			want(t, "own", f.bash(f.bound(), "git push"), "")
			want(t, "main", f.bash(f.unbound(), "git push"), "push-protected")
		})
	}
	group.Wait()
}

// The guard runs outside the sandbox, and a session in the main checkout can write .git/config.
func TestListingBranchesStartsNoProgramOfTheRepository(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	ran := filepath.Join(f.root, "ran")
	testenv.Write(t, f.root, map[string]string{"program": "#!/bin/sh\ntouch " + ran + "\nexit 1\n"})
	f.must(f.main, `set -e; chmod +x "$PROGRAM"
for key in remote.origin.uploadpack gpg.program; do git config $key "$PROGRAM"; done
git config remote.origin.promisor true
signed=$(git cat-file commit HEAD | sed '/^committer/a gpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----' |
	git hash-object -wt commit --stdin)
git branch signed $signed`, "PROGRAM="+filepath.Join(f.root, "program"))
	for _, listing := range []string{"git branch --contains " + strings.Repeat("a", 40), "git for-each-ref --format='%(signature:grade)'"} {
		f.bash(f.unbound(), listing+" | xargs git branch -D")
		if os.Remove(ran) == nil {
			t.Errorf("judging `%s` ran the program", listing)
		}
	}
}
