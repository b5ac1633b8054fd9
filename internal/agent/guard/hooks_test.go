package guard

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// agent prepares the hooks, and returns the variables that the host would give the session's commands.
func (f *fixture) agent(session worktree.Session) []string {
	f.t.Helper()
	env, err := f.guard.PrepareHooks(filepath.Join(f.root, "the guard's hooks"), testenv.Cordon(f.t))
	if err != nil {
		f.t.Fatal(err)
	}
	want(f.t, "the first command", f.bash(session, "true"), "")
	return []string{parametersVariable + "=" + env[parametersVariable], sessionVariable + "=" + session.ID}
}

func (f *fixture) refs() string {
	return f.must(f.main, "git for-each-ref refs/heads; git -C ../origin.git for-each-ref; git status --porcelain; git -C {WT_B} status --porcelain")
}

func TestHooksStopScripts(t *testing.T) {
	f := newFixture(t)
	agent, before := f.agent(f.bound()), f.refs()
	testenv.Write(t, f.root, map[string]string{"Makefile": "ship:\n\tgit push origin HEAD:main\n"})
	for command, what := range map[string]string{
		"sh scripts/publish.sh":        "a push to the branch main",
		"make -f ../../../Makefile":    "a push to the branch main",
		"git push -f origin +@:master": "a push to the branch master",
		`python3 -c "import subprocess; subprocess.run(['git', 'push', 'origin', 'HEAD:main'], check=True)"`: "a push to the branch main",
		"git push --mirror":           "the branch ma",
		"git push origin :{BR_B}":     "deleting the branch worktree-beta",
		"git -C ../.. push":           "a push to the branch main",
		"git -C ../.. commit -am x":   "git commit in " + f.main,
		"git -C ../.. merge {BR_A}":   "moving HEAD in " + f.main,
		"git -C {WT_B} commit -am x":  "git commit in " + f.b,
		"git -C {WT_B} commit -nam x": f.b,

		"git update-ref refs/heads/main HEAD":                                                               "moving the branch main",
		"git update-ref -d refs/heads/{BR_B}":                                                               "the branch worktree-beta",
		"git checkout -q --detach; trap 'git checkout -q -' EXIT; git branch -D {BR_A}":                     "the branch worktree-alpha",
		"git clone -q ../../../origin.git $TMPDIR/c; cd $TMPDIR/c; git commit --allow-empty -m x; git push": "a push to the branch main",
	} {
		out, err := f.run(f.a, command, agent...)
		if err == nil {
			t.Errorf("%s went through:\n%s", command, out)
		}
		mentions(t, out, "Denied: ", what, "\nWhy: ", "\nNext: ")
		if after := f.refs(); after != before {
			t.Fatalf("%s changed\n%s\ninto\n%s", command, before, after)
		}
	}
	f.must(f.main, "git pack-refs --all")
	if _, err := f.run(f.a, "git update-ref -d refs/heads/{BR_B} $(git rev-parse {BR_B})", agent...); err == nil || f.refs() != before {
		t.Error("a packed branch was deleted")
	}
	mentions(t, readText(filepath.Join(f.repo().StateDir(), "audit.jsonl")), `"deny_hook"`)
}

func TestHooksLeaveOrdinaryWorkAlone(t *testing.T) {
	f := newFixture(t)
	config := readText(filepath.Join(f.main, ".git", "config"))
	f.must(f.a, `
		echo more >> a.txt; git commit -qam more; git commit -q --amend -m again; git push -q
		git push -q --dry-run origin HEAD:main; git -c alias.p=push p -nq origin :master
		git fetch -q; git merge -q feature; git rebase -q main; git reset -q --hard HEAD~1
		echo more >> a.txt; git stash -q; git stash drop -q; git tag v1; git push -q origin v1
		git switch -qc topic; git switch -q -; git branch -qD topic
		git gc -q; git commit -q --allow-empty -m loose; git pack-refs --all
		git worktree add -q --detach $TMPDIR/old main; git worktree remove $TMPDIR/old
		git init -q -b main sub; git init -q --bare sub.git; cd sub; git commit -q --allow-empty -m x; git push -q ../sub.git main
		git clone -q -b main ../sub.git again`, f.agent(f.bound())...)
	if readText(filepath.Join(f.main, ".git", "config")) != config {
		t.Error("the repository's configuration changed")
	}
	f.must(f.main, "git commit -qam x; git merge -q feature; git worktree add -q .worktrees/new -b new; git gc -q", f.agent(f.unbound())...)

	// A person's terminal has neither variable, and the host's own git has only one.
	f.must(f.main, "git push -q")
	f.must(f.main, "git push -q origin main:master", f.agent(f.bound())[0])
}

func TestHooksFollowTheSession(t *testing.T) {
	f := newFixture(t)
	child := worktree.Session{ID: "child/1", Parents: []string{"session-a"}, Dir: f.main, Approval: "never"}
	agent := f.agent(child)
	out, _ := f.run(f.main, "git commit -am x", agent...)
	mentions(t, out, "bound to the worktree "+f.a, "own terminal")

	call := f.call(child, "bash", "description", "x", "command", "true")
	call.Settings.ProtectedBranches = []string{"stable"}
	f.guard.Judge(call)
	out, _ = f.run(f.a, "git push origin HEAD:refs/heads/stable", agent...)
	mentions(t, out, "a push to the branch stable")

	out, _ = f.run(f.a, "git push origin HEAD:main", agent[0], sessionVariable+"=never-seen")
	mentions(t, out, "a push to the branch main")

	if _, err := f.repo().Authorize("session-a", "release", worktree.ByTerminal, time.Hour); err != nil {
		t.Fatal(err)
	}
	f.must(f.a, "sh scripts/publish.sh; git -C ../.. commit -qam x", agent...)
}

func TestRepositoryHooksKeepRunning(t *testing.T) {
	f := newFixture(t)
	f.guard = New(append(f.env, parametersVariable+"='user.name=From Host'"))
	agent, log := f.agent(f.bound()), filepath.Join(f.root, "log")
	install := func(dir, names string) {
		_ = os.MkdirAll(dir, 0o755)
		for name := range strings.FieldsSeq(names) {
			script := "#!/bin/sh\n{ echo \"${0##*/} $# $1\"; cat; } >> " + log + "\n[ \"${0##*/}\" != \"$REFUSE\" ]\n"
			if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o755); err != nil {
				t.Fatal(err)
			}
		}
	}
	calls := func(command string, env ...string) string {
		_ = os.Remove(log)
		f.must(f.a, command, append(env, "GIT_AUTHOR_DATE=1700000000 +0000", "GIT_COMMITTER_DATE=1700000000 +0000")...)
		return readText(log)
	}
	install(filepath.Join(f.main, ".git", "hooks"), hookNames)
	install(filepath.Join(f.origin, "hooks"), "pre-receive")
	const work = "git commit -q --allow-empty -m x; git commit -q --amend --allow-empty -m y; git push -q origin HEAD:refs/heads/t; " +
		"git push -q origin :t; git checkout -q --detach; git checkout -q -; git reset -q --soft HEAD~1; git update-ref -d ORIG_HEAD"
	f.must(f.a, "git update-ref -d ORIG_HEAD")
	asPerson := calls(work, parametersVariable+"='user.name=From Host'")
	mentions(t, asPerson, "pre-commit 0", "commit-msg 1", "post-rewrite 1 amend", "pre-push 2 origin\nHEAD ", "pre-receive", "post-checkout 3")
	if asAgent := calls(work, agent...); asAgent != asPerson {
		t.Errorf("the hooks saw\n%s\nbut for a person\n%s", asAgent, asPerson)
	}
	for name, command := range map[string]string{"pre-commit": "git commit --allow-empty -m x", "pre-push": "git push"} {
		if _, err := f.run(f.a, command, append(agent, "REFUSE="+name)...); err == nil {
			t.Errorf("%s could not refuse", name)
		}
	}

	install(filepath.Join(f.a, ".husky"), "pre-commit")
	f.must(f.a, "git config core.hooksPath .husky")
	if got := calls("cd src; git -c color.ui=never commit -q --allow-empty -m x", agent...); got != "pre-commit 0 \n" {
		t.Errorf("with core.hooksPath the hooks saw %q", got)
	}
}

func TestHooksMendThemselves(t *testing.T) {
	f := newFixture(t)
	agent := f.agent(f.bound())
	want(t, "a write to them", f.bash(f.bound(), `rm -r "{MAIN}/../the guard's hooks"`), "write-guard")
	for _, damage := range []string{`echo 'exit 0' > "$(git rev-parse --git-path hooks)/pre-push"`, `rm -r "$(git rev-parse --git-path hooks)"`} {
		f.must(f.a, damage, agent...)
		f.agent(f.bound())
		out, _ := f.run(f.a, "git push origin HEAD:main", agent...)
		mentions(t, out, "Denied: ")
	}

	brief := briefPath(f.guard.hooksDir, "session-a")
	if os.WriteFile(brief, []byte("{}"), 0o644) != nil || f.agent(f.bound()) == nil || !strings.Contains(readText(brief), f.a) {
		t.Errorf("the session's brief was left as %q", readText(brief))
	}

	// A host that an agent starts gets one set of hooks, its own.
	inner, err := New(agent).PrepareHooks(filepath.Join(f.root, "inner"), filepath.Join(f.root, "no-such-cordon"))
	if err != nil || inner[parametersVariable] != hooksParameter(filepath.Join(f.root, "inner")) {
		t.Fatal(inner, err)
	}
	if _, err := f.run(f.a, "git push", parametersVariable+"="+inner[parametersVariable], agent[1]); err == nil {
		t.Error("a push went through with Cordon missing")
	}
}

func TestBriefOfVersion1(t *testing.T) {
	f := newFixture(t)
	const sample = `{"schema":1,"session":{"id":"s","parents":["session-a"],"dir":"{MAIN}","sandbox":"workspace-write","approval":"never"},` +
		`"settings":{"protectedBranches":["stable"],"readPolicy":"strict"}}`
	judge := func(brief string, hook Hook) Decision {
		testenv.Write(t, f.root, map[string]string{sessionsFolder + "/s.json": f.expand(brief)})
		hook.Folder, hook.Session, hook.Dir = f.root, "s", f.main
		return f.guard.JudgeHook(hook)
	}
	want(t, "its parent's binding", judge(sample, Hook{Name: "pre-commit"}), "git-in-main")
	want(t, "its settings", judge(sample, Hook{Name: "pre-push", Args: []string{"origin", f.origin}, Input: "HEAD 1 refs/heads/stable 2\n"}), "push-protected")
	want(t, "a newer one", judge(`{"schema":2}`, Hook{Name: "pre-commit"}), "guard-error")
}

func FuzzHookInput(f *testing.F) {
	repo, null := newFixture(f), strings.Repeat("0", 40)
	f.Add("(delete) " + null + " refs/heads/worktree-beta 1\n")
	f.Add("1 " + null + " refs/heads/main\n1 2 HEAD\n")
	f.Fuzz(func(t *testing.T, input string) {
		for name, forbidden := range map[string]string{"pre-push": "HEAD 1 refs/heads/main 2", "reference-transaction": "1 2 refs/heads/main"} {
			s := repo.guard.newScene(repo.bound(), worktree.HostSettings{})
			s.judgeHook(Hook{Name: name, Args: []string{"origin", repo.origin}, Input: input + "\n" + forbidden, Dir: repo.a})
			if s.denial == nil {
				t.Fatalf("%s: %q hid the line after it", name, input)
			}
		}
	})
}
