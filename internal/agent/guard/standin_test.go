package guard

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/guard/asgit"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// agent prepares the stand-in, and returns the variables that the host would give the session's commands.
// REAL_GIT names the git behind it.
func (f *fixture) agent(session worktree.Session) []string {
	f.t.Helper()
	err := f.guard.ServeStandIns(f.t.Context(), func(_ context.Context, _ worktree.Session, _ worktree.HostSettings, effect Effect) error {
		if save := f.save.Load(); save != nil {
			return (*save)(effect)
		}
		return nil
	})
	if err != nil {
		f.t.Fatal(err)
	}
	standIn, err := f.guard.PrepareStandIn(filepath.Join(f.root, "the guard's git"), testenv.Cordon(f.t))
	if err != nil {
		f.t.Fatal(err)
	}
	want(f.t, "the first command", f.bash(session, "true"), "")
	env := []string{"PATH=" + standIn.Folder + ":" + os.Getenv("PATH"), "REAL_GIT=" + testenv.Program(f.t, "git")}
	for name, value := range standIn.Env {
		env = append(env, name+"="+value)
	}
	return append(env, dsh.SessionVariable+"="+session.ID)
}

func (f *fixture) state() string {
	return f.must(f.main, `git for-each-ref refs/heads refs/stash; git -C ../origin.git for-each-ref; cat .git/config
		git status --porcelain; git -C {WT_B} status --porcelain`)
}

// stopped runs each command as an agent's script would, and checks that it is denied before anything changes.
func (f *fixture) stopped(agent []string, commands map[string]string) {
	f.t.Helper()
	before := f.state()
	for command, what := range commands {
		out, err := f.run(f.a, command, agent...)
		if err == nil {
			f.t.Errorf("%s went through:\n%s", command, out)
		}
		mentions(f.t, out, "Denied: ", what, "\nWhy: ", "\nNext: ")
	}
	if after := f.state(); after != before {
		f.t.Errorf("the commands changed\n%s\ninto\n%s", before, after)
	}
}

func TestStandInStopsScripts(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(f.main, "git stash -q; git stash apply -q; git worktree add -q --detach ../plain")
	f.stopped(f.agent(f.bound()), map[string]string{
		"sh scripts/publish.sh":                 "a push to the branch main",
		"git push --no-verify origin HEAD:main": "a push to the branch main",
		"git push -f origin +@:master":          "a push to the branch master",
		"git push --mirror":                     "a mirror push",
		"git push origin :{BR_B}":               "deleting the branch worktree-beta",
		"git push -f origin HEAD:{BR_B}":        "a forced push over the branch worktree-beta",
		"git -C ../.. push":                     "a push to the branch main",
		"git -C ../.. reset --hard":             "git reset in " + f.main,
		"cd ../..; git clean -fd":               "git clean in " + f.main,
		"git -C ../.. commit -am x":             "git commit in " + f.main,
		"git -C ../.. merge {BR_A}":             "git merge in " + f.main,
		"git -C {WT_B} commit -nam x":           "git commit in " + f.b,
		"git worktree remove plain":             "plain is not this session's",
		"git config core.bare true":             "core.bare",
		"git update-ref refs/heads/main HEAD":   "moving the branch main",
		"git update-ref -d refs/heads/{BR_B}":   "the branch worktree-beta",

		// With nothing to stash, the pop would get the person's entry.
		"git stash; git stash pop":                                 "an entry of " + f.main,
		"GIT_DIR={MAIN}/.git git commit --allow-empty -m x":        "git commit in " + f.main,
		"echo 'delete refs/heads/{BR_B}' | git update-ref --stdin": "the branch worktree-beta",
		"git clone -q -b main ../../../origin.git $TMPDIR/c; cd $TMPDIR/c; git commit --allow-empty -m x; git push": "the branch main",
	})
	mentions(t, readText(filepath.Join(f.repo().StateDir(), "audit.jsonl")), `"deny_hook"`)
}

func TestPushesPastTheStandInAreJudged(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	agent := f.agent(f.bound())
	testenv.Write(t, f.root, map[string]string{"unseen": "git push --no-verify origin HEAD:main"})
	f.stopped(agent, map[string]string{
		"$REAL_GIT push --no-verify origin HEAD:main":                  "a push to the branch main",
		"PATH=${PATH#*:}; git push origin HEAD:master":                 "a push to the branch master",
		"$REAL_GIT push origin :{BR_B}":                                "deleting the branch worktree-beta",
		"$REAL_GIT push --force-with-lease origin HEAD:{BR_B}":         "a forced push over",
		"$REAL_GIT -c alias.x='!sh {MAIN}/../unseen' x":                "a push to the branch main",
		"$REAL_GIT -c core.hooksPath=/dev/null push origin HEAD:main ": "a push to the branch main",
	})
	f.must(f.origin, "git config receive.advertisePushOptions true")
	f.must(f.a, `
		$REAL_GIT push -n origin HEAD:main
		$REAL_GIT push -u --atomic -o 'a "b"' origin HEAD:refs/heads/topic; test $(git rev-parse origin/topic) = $(git rev-parse HEAD)
		git commit -q --amend -m again
		if $REAL_GIT push origin HEAD:topic || $REAL_GIT push --force-with-lease=topic:main origin HEAD:topic; then exit 1; fi
		$REAL_GIT push --force-with-lease origin HEAD:topic; test $(git -C {MAIN}/../origin.git rev-parse topic) = $(git rev-parse HEAD)
		git tag -am one v1; $REAL_GIT push --follow-tags origin HEAD :topic
		test "$(git ls-remote --refs origin topic v1 | cut -f2)" = refs/tags/v1
		git init -q --bare $TMPDIR/empty; cd src; $REAL_GIT push $TMPDIR/empty HEAD:refs/heads/main`, agent...)

	f.must(f.origin, `mkdir hooks; printf '#!/bin/sh\necho not today; exit 1\n' > hooks/pre-receive; chmod +x hooks/pre-receive`)
	out, err := f.run(f.a, "$REAL_GIT push origin HEAD:refs/heads/refused", agent...)
	if mentions(t, out, "not today", "pre-receive hook declined"); err == nil {
		t.Error("a refused push succeeded")
	}
}

func TestStandInLeavesOrdinaryWorkAlone(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	config, agent := readText(filepath.Join(f.main, ".git", "config")), f.agent(f.bound())
	f.must(f.a, `
		echo more >> a.txt; git commit -qam more; git commit -q --amend -m "$(printf 'caf\351')" 2>&1; git push -q
		git push -q --dry-run origin HEAD:main; git -c alias.p=push p -nq origin :master; git -c alias.p=push p -qf
		git fetch -q; git merge -q feature; git rebase -q main; git reset -q --hard HEAD~1
		echo more >> a.txt; git stash -q; git stash drop -q; git tag v1; git push -q origin v1
		git switch -qc topic; git switch -q -; git branch -qD topic
		git gc -q; git commit -q --allow-empty -m loose; git pack-refs --all
		echo "create refs/heads/piped HEAD" | git update-ref --stdin; git branch -qD piped
		git worktree add -q --detach $TMPDIR/old main; git -C $TMPDIR/old switch -qd feature; git worktree remove $TMPDIR/old
		git init -q -b main sub; git init -q --bare sub.git; cd sub; git commit -q --allow-empty -m x; git push -q ../sub.git main
		git clone -q -b main ../sub.git again`, agent...)
	if readText(filepath.Join(f.main, ".git", "config")) != config {
		t.Error("the repository's configuration changed")
	}
	f.must(f.main, "git commit -qam x; git merge -q feature; git worktree add -q .worktrees/new -b new; git gc -q", f.agent(f.unbound())...)

	const looks = "git config --list; git remote -v; git rev-parse --git-path hooks; git --version; git nonsense 2>&1 || echo $?"
	if asAgent, asPerson := f.must(f.a, looks, agent...), f.must(f.a, looks); asAgent != asPerson {
		t.Errorf("an agent sees\n%s\nand a person\n%s", asAgent, asPerson)
	}
	// The host's own git belongs to no session.
	f.must(f.main, "git push -q; $REAL_GIT push -q origin main:master", agent[:len(agent)-1]...)
}

func TestStandInFollowsTheSession(t *testing.T) {
	t.Parallel()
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

	out, _ = f.run(f.a, "git push origin HEAD:main", append(slices.Clone(agent), dsh.SessionVariable+"=never-seen")...)
	mentions(t, out, "a push to the branch main")

	if _, err := f.repo().Authorize("session-a", "release", worktree.ByTerminal, time.Hour); err != nil {
		t.Fatal(err)
	}
	f.must(f.a, "sh scripts/publish.sh; git -C ../.. commit -qam x", agent...)
}

func TestStandInSavesBeforeItDiscards(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	agent, notes := f.agent(f.unbound()), filepath.Join(f.main, "docs", "notes.md")
	refuse := func(Effect) error { return errors.New("the disk is full") }
	f.save.Store(&refuse)
	out, _ := f.run(f.main, "git reset --hard", agent...)
	mentions(t, out, "Denied: ", "`git reset --hard`", "the disk is full")
	f.must(f.main, "git status; git fetch; git branch x; git init -q $TMPDIR/t; git -C $TMPDIR/t clean -fd", agent...)

	saved := make(chan string, 1)
	save := func(effect Effect) error {
		before, err := os.ReadFile(notes)
		saved <- strings.Join(effect.Places, " ") + " " + string(before)
		return err
	}
	f.save.Store(&save)
	f.must(f.main, "cd src; git restore :/", agent...)
	if mentions(t, <-saved, f.main+" ", "unsaved work"); strings.Contains(readText(notes), "unsaved work") {
		t.Error("the command did not run")
	}

	if askSidecar(address{f.guard.listening.Host, "guess"}, request{Session: "unbound", Save: &Effect{}}) == nil || len(saved) > 0 {
		t.Error("a wrong token was served")
	}
	out, _ = f.run(f.main, "git clean -f src", append(agent, dsh.SessionVariable+"=never-seen")...)
	mentions(t, out, "Denied: ", "can't be reached")
}

// A remote on the network, here through a stand-in for ssh, of whose default branch there is no record.
func TestTheRemoteIsAskedForItsDefaultBranch(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	testenv.Write(t, f.root, map[string]string{"ssh": `for last; do :; done; exec sh -c "$last"`})
	f.must(f.origin, "git branch trunk main; git symbolic-ref HEAD refs/heads/trunk")
	f.must(f.main, "git remote set-url origin server:"+f.origin)
	f.env = append(f.env, "GIT_ALLOW_PROTOCOL=file:ssh", "GIT_SSH_VARIANT=simple", "GIT_SSH_COMMAND=sh "+f.root+"/ssh")
	f.guard = New(f.env)
	agent := f.agent(f.bound())
	f.stopped(agent, map[string]string{
		"git push --force origin HEAD:trunk": "a push to the branch trunk",
		"$REAL_GIT push origin HEAD:trunk":   "a push to the branch trunk",
		"git push origin :trunk":             "deleting the branch trunk",
		"git clone -q server:" + f.origin + " $TMPDIR/same; cd $TMPDIR/same; git commit --allow-empty -m x; git push": "the branch trunk",
	})
	f.must(f.root, "git clone -q --bare origin.git unrelated.git")
	f.must(f.a, `git push -q origin HEAD:refs/heads/topic
		git clone -q server:{MAIN}/../unrelated.git $TMPDIR/other; cd $TMPDIR/other
		git commit -q --allow-empty -m x; git push -q`, agent...)
}

func TestRepositoryHooksAreUntouched(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.guard = New(append(f.env, asgit.ParametersVariable+"='user.name=From Host'"))
	agent, log := f.agent(f.bound()), filepath.Join(f.root, "log")
	f.must(f.a, `git config core.hooksPath .husky; test "$(git config core.hooksPath) $($REAL_GIT config core.hooksPath)" = '.husky .husky'
		hooks=$(git rev-parse --git-path hooks); mkdir $hooks
		for name in pre-commit post-rewrite pre-push; do
			printf '#!/bin/sh\necho "${0##*/} $1 $(git config user.name)" >> `+log+`\n' > $hooks/$name; chmod +x $hooks/$name
		done
		git commit -q --amend -m x; git push -q origin HEAD:refs/heads/t; git push -q --no-verify origin :t`, agent...)
	if got := readText(log); got != "pre-commit  From Host\npost-rewrite amend From Host\npre-push origin From Host\n" {
		t.Errorf("the hooks saw %q", got)
	}
}

func TestStandInMendsItself(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	agent := f.agent(f.bound())
	want(t, "a write to it", f.bash(f.bound(), `rm -r "{MAIN}/../the guard's git"`), "write-guard")
	for _, damage := range []string{
		`rm "${PATH%%:*}/git"`, `rm -r "${PATH%%:*}"`, `echo {} > "${PATH%%:*}/cordon-sessions/session-a.json"`,
	} {
		f.must(f.a, damage, agent...)
		f.agent(f.bound())
		out, _ := f.run(f.main, "git commit -am x", agent...)
		mentions(t, out, "Denied: ")
	}

	// A host that an agent starts gets one stand-in, its own.
	inner, err := New(agent).PrepareStandIn(filepath.Join(f.root, "inner"), testenv.Cordon(t))
	if settings := inner.Env[asgit.ParametersVariable]; err != nil || strings.Contains(settings, "the guard") {
		t.Error(settings, err)
	}
	// Nor does a wrapper behind it find it again.
	testenv.Write(t, f.root, map[string]string{"wrapper/git": "#!/bin/sh\nPATH=$(echo \"$PATH\" | sed \"s|${0%/*}:||\") exec git \"$@\"\n"})
	f.must(f.root, `chmod +x wrapper/git; PATH="${PATH%%:*}:$PWD/wrapper:${PATH#*:}"; git --version`, agent...)

	testenv.Write(t, f.root, map[string]string{"the guard's git/cordon-sessions/session-a.json": `{"schema": 2}`})
	out, _ := f.run(f.a, "git push", agent...)
	mentions(t, out, "newer Cordon")
}

func TestStandInsOfBinariesThatAreGoneAreSwept(t *testing.T) {
	t.Parallel()
	dir := testenv.Dir(t)
	testenv.Write(t, dir, map[string]string{"old": "old", "new": "new"})
	prepare := func(name string) string {
		standIn, err := New(nil).PrepareStandIn(filepath.Join(dir, "git", name), filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return standIn.Folder
	}
	old, longAgo := prepare("old"), time.Now().Add(-48*time.Hour)
	err := errors.Join(os.Remove(filepath.Join(dir, "old")), os.Chtimes(filepath.Join(old, asgit.SessionsFolder), longAgo, longAgo))
	if err != nil {
		t.Fatal(err)
	}
	if readText(filepath.Join(prepare("new"), "git")) != "new" || readText(filepath.Join(old, "git")) != "" {
		t.Error("the new binary is missing, or the old one was kept")
	}
}

// What asgit lets through unjudged, the guard would allow too, with nothing to save first.
func TestTheQuickPathAgreesWithTheGuard(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	if asgit.SessionVariable != dsh.SessionVariable {
		t.Error("asgit reads another variable")
	}
	some := func(words string, most int) *rapid.Generator[[]string] {
		return rapid.SliceOfN(rapid.SampledFrom(strings.Fields(words)), 0, most)
	}
	quick := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 40 {
			args := []string{"-C", rapid.SampledFrom([]string{f.a, f.a, f.a + "/src", f.a + "/src/../..", f.b, f.main}).Draw(t, "dir")}
			global := []string{"", "", "", "-c a.b=c", "-C ../..", "--git-dir={MAIN}/.git", "--work-tree {WT_B}", "--no-pager"}
			args = append(args, strings.Fields(f.expand(rapid.SampledFrom(global).Draw(t, "option")))...)
			verbs := "add commit merge cherry-pick revert fetch pull rebase rebase diff config branch remote stash worktree reset push"
			args = append(args, rapid.SampledFrom(strings.Fields(verbs)).Draw(t, "verb"))
			words := "main master . origin feature:main -u -i --abort --abo --skip --output=../../x -x --exec=rm " +
				"-D list --get -v core.bare true"
			args = append(args, some(words, 3).Draw(t, "arguments")...)
			if c := asgit.Parse(args); c.OnlyReads() || c.StaysInCheckout() && c.RunsIn(f.a) {
				quick++
				got, _, _ := f.guard.Check(f.bound(), shell.Bash, f.a, "git "+text.ShellCommand(args...))
				if got.Kind != Allow || got.Effect.Discards != "" {
					t.Fatalf("%q: %+v", args, got)
				}
			}
		}
	})
	if quick < 100 {
		t.Errorf("only %d commands took the quick path", quick)
	}
}

func TestEverydayGitSkipsTheBinarysStartUp(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	agent := append(f.agent(f.bound()), "GODEBUG=inittrace=1")
	for _, command := range []string{"git status", "git add -A", "cd src; git commit --allow-empty -m x", "git rebase main", "git fetch"} {
		out, allocations := f.must(f.a, command, agent...), 0
		for _, match := range regexp.MustCompile(`(\d+) allocs`).FindAllStringSubmatch(out, -1) {
			count, _ := strconv.Atoi(match[1])
			allocations += count
		}
		// A whole start-up makes some 30,000.
		if allocations == 0 || allocations > 1000 {
			t.Errorf("%s ran after %d allocations; the last lines:\n%s", command, allocations, out[max(len(out)-1000, 0):])
		}
	}
}
