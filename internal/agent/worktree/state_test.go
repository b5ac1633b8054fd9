package worktree

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestStateOfVersion1Opens(t *testing.T) {
	f := newFixture(t)
	f.sh(f.main, `git worktree add -q ../a`)
	f.sh(".", `cp -r testdata/state-v1 "$MAIN/.git/worktree-guard"; cp testdata/state-v1/cordon.json "$MAIN/.git/worktrees/a"`)
	repo, during := f.repo(), time.Date(2026, 1, 1, 10, 5, 0, 0, time.UTC)
	equal(t, "the grant", repo.Grant(during).Reason, "release")
	equal(t, "the grant at its end", repo.Grant(during.Add(10*time.Minute)), nil)
	equal(t, "entries with a readable expiry", len(repo.Allowlist(during)), 1)
	equal(t, "below an entry", repo.Allowed("/repo/docs/a.md", during), true)
	equal(t, "beside an entry", repo.Allowed("/repo/docs2", during), false)
	equal(t, "after its end", repo.Allowed("/repo/docs", during.Add(time.Hour)), false)
	equal(t, "the binding", must(repo.Binding(Session{ID: "session-a"}))(t).Worktree, "/repo/.worktrees/worktree-a")
	equal(t, "the base", repo.baseOf(&repo.Worktrees[0]), "develop")
	equal(t, "the log", auditTypes(t, repo), "create enter")
}

func auditTypes(t *testing.T, repo *Repo) string {
	var types []string
	must(repo.ReadAudit(func(record Record) bool {
		types = append([]string{record.Type}, types...)
		return true
	}))(t)
	return strings.Join(types, " ")
}

func TestNewerStateIsRefusedAndLeftAlone(t *testing.T) {
	f := newFixture(t)
	repo := f.repo()
	const newer = `{"schema": 2, "allow_main_writes": {"allow_main_writes": true, "allow_expires_at": "2999-01-01T00:00:00Z"}}`
	testenv.Write(t, repo.StateDir(), map[string]string{"state.json": newer, "bindings/s.json": newer})
	equal(t, "the grant", repo.Grant(time.Now()), nil)
	mentions(t, repo.Revoke("s"), "newer Cordon")
	_, err := repo.Binding(Session{ID: "s"})
	mentions(t, err, "newer Cordon")
	equal(t, "dropped", len(must(repo.Prune(f.person(), false))(t).Dropped), 0)
	equal(t, "state.json", f.sh(repo.StateDir(), "cat state.json"), newer)
}

func TestGrants(t *testing.T) {
	f := newFixture(t)
	a, repo := f.create("a"), f.repo()
	must(repo.Authorize("s", "why", ByPrompt, repo.Config.GrantLifetime(1e9)))(t)
	equal(t, "in force", repo.Grant(time.Now().Add(239*time.Minute)) != nil, true)
	equal(t, "past the limit", repo.Grant(time.Now().Add(241*time.Minute)), nil)
	must(0, repo.Revoke("s"))(t)
	equal(t, "revoked", repo.Grant(time.Now()), nil)

	f.sh(f.main, `ln -s .git link`)
	for _, path := range []string{"", "/", ".", "*", "docs/*", ".git", ".git/hooks", "link/x",
		"%HOME%", "a/../b", f.main, a, ".dsh/worktree-guard.json"} {
		if target, err := repo.AllowTarget(path); err == nil {
			t.Errorf("%q may be allowed, as %s", path, target)
		}
	}
	must(repo.Allow("s", must(repo.AllowTarget("docs/"))(t), "why", time.Minute))(t)
	equal(t, "allowed", repo.Allowed(f.main+"/docs/x", time.Now()), true)
	must(0, repo.ClearAllowlist("s"))(t)
	equal(t, "cleared", repo.Allowed(f.main+"/docs/x", time.Now()), false)
	equal(t, "the log", auditTypes(t, repo), "create authorize_main revoke_main allow_add allow_clear")
}

func TestATornAuditLineCostsOnlyItself(t *testing.T) {
	repo := newFixture(t).repo()
	testenv.Write(t, repo.StateDir(), map[string]string{"audit.jsonl": `{"type":"a"}` + "\n" + `{"type":"to`})
	must(0, repo.Audit("b", Details{"type": "forged", "text": "two\nlines"}))(t)
	equal(t, "the log", auditTypes(t, repo), "a b")
}

// writeStateForEver is the child process of the test below. It prints each path once it is granted.
func writeStateForEver(name string) {
	repo, _ := Open(".", HostSettings{})
	for i := 0; ; i++ {
		path := fmt.Sprintf("%s/%s-%d", repo.Main.Root, name, i)
		_, allowErr := repo.Allow(name, path, "", time.Hour)
		_, grantErr := repo.Authorize(name, "", ByPrompt, time.Hour)
		_, enterErr := repo.Enter(Session{ID: "shared", Dir: "."}, "a")
		if allowErr != nil || grantErr != nil || enterErr != nil {
			panic(fmt.Sprint(allowErr, grantErr, enterErr))
		}
		fmt.Println(path)
	}
}

func TestStateSurvivesConcurrentWritersAndSIGKILL(t *testing.T) {
	f := newFixture(t)
	f.create("a")
	const writers = 8
	granted := make(chan []string, writers)
	for i := range writers {
		child := exec.Command(must(os.Executable())(t))
		child.Dir, child.Env, child.Stderr = f.main, append(os.Environ(), fmt.Sprint("CORDON_TEST_WRITER=w", i)), os.Stderr
		lines := bufio.NewScanner(must(child.StdoutPipe())(t))
		must(0, child.Start())(t)
		go func() {
			var paths []string
			for lines.Scan() {
				if paths = append(paths, lines.Text()); len(paths) == 3+i {
					// Not a wait: it spreads the kills over the steps of the next round.
					time.Sleep(time.Duration(i) * 300 * time.Microsecond)
					_ = child.Process.Kill()
				}
			}
			_ = child.Wait()
			granted <- paths
		}()
	}
	var paths []string
	for range writers {
		paths = append(paths, <-granted...)
	}
	repo := f.repo()
	equal(t, "enough rounds", len(paths) >= 3*writers, true)
	for _, path := range paths {
		equal(t, path, repo.Allowed(path, time.Now()), true)
	}
	equal(t, "the grant", repo.Grant(time.Now()) != nil, true)
	equal(t, "the binding", must(repo.Binding(Session{ID: "shared"}))(t).Branch, "worktree-a")
	equal(t, "damaged lines", must(repo.ReadAudit(func(Record) bool { return true }))(t), 0)
	must(0, repo.Revoke("s"))(t)
}

func TestNoSessionIDLeadsOutOfTheFolder(t *testing.T) {
	repo := &Repo{Common: "/repo/.git"}
	rapid.Check(t, func(t *rapid.T) {
		id := rapid.StringMatching(`[./\\:a%\x00 ]{1,12}`).Draw(t, "id")
		if path := repo.bindingPath(id); filepath.Dir(path) != "/repo/.git/worktree-guard/bindings" {
			t.Fatal(path)
		}
	})
}

func TestBindingOfSessionsAndSubagents(t *testing.T) {
	f := newFixture(t)
	a, b := f.create("a"), f.create("b")
	repo, ctx := f.repo(), t.Context()
	boundTo := func(session Session) string {
		if binding := must(repo.Attach(session))(t); binding != nil {
			return binding.Worktree
		}
		return ""
	}

	rooted := agent("rooted", a+"/src")
	equal(t, "a session that starts there", boundTo(rooted), a)
	_, err := repo.Enter(rooted, b)
	mentions(t, err, "can't move")
	equal(t, "its exit", must(repo.Exit(ctx, rooted, "keep", false))(t).Exited, false)
	equal(t, "its isolation", repo.Status(ctx, rooted).Isolation, "structural")
	rooted.Sandbox = "danger-full-access"
	mentions(t, repo.Status(ctx, rooted).IsolationReasons[0], "No sandbox backs this session")

	parent, child := agent("parent", f.main), agent("child", f.main, "middle", "parent")
	equal(t, "a session in main", boundTo(parent), "")
	equal(t, "its mode", must(repo.Enter(parent, "worktree-b"))(t).Mode, Adopted)
	equal(t, "its subagent", boundTo(child), b)
	equal(t, "the subagent's exit", must(repo.Exit(ctx, child, "", false))(t).Exited, false)
	equal(t, "the parent's exit", must(repo.Exit(ctx, parent, "", false))(t).Exited, true)
	equal(t, "the parent afterwards", boundTo(parent), "")
	equal(t, "the subagent afterwards", boundTo(child), b)
	equal(t, "from a subfolder", must(repo.Enter(agent("sub", f.main+"/src"), b))(t).Mode, RepoRooted)
}

func TestPruneDropsOnlyDeadBindings(t *testing.T) {
	f := newFixture(t)
	a, b := f.create("a"), f.create("b")
	repo := f.repo()
	must(repo.Enter(agent("in-b", f.main), b))(t)
	f.sh(f.main, "rm -rf "+b)
	old := stamp(time.Now().Add(-25 * time.Hour))
	for id, binding := range map[string]Binding{
		"live":           {EnteredAt: old},
		"just-ended":     {EnteredAt: old},
		"ended":          {ResolvedAt: old},
		"resumed":        {ResolvedAt: old},
		"child-of-live":  {ResolvedAt: old, InheritedFrom: "live"},
		"child-of-ended": {ResolvedAt: old, InheritedFrom: "ended"},
	} {
		binding.Worktree = a
		must(0, repo.writeBinding(id, binding))(t)
	}
	testenv.Write(t, repo.StateDir(), map[string]string{"bindings/damaged.json": "{"})
	must(0, repo.Detach("just-ended"))(t)
	must(repo.Attach(agent("resumed", f.main)))(t)

	equal(t, "stale in the status", len(repo.Status(t.Context(), f.person()).StaleBindings), 4)
	equal(t, "a dry run's list", len(must(repo.Prune(f.person(), true))(t).Dropped), 4)
	equal(t, "bindings after it", len(repo.boundSessions()), 8)
	equal(t, "last_active cleared", must(repo.Prune(f.person(), false))(t).ClearedLastActive, true)
	equal(t, "what is left", strings.Join(repo.boundSessions(), " "), "child-of-live just-ended live resumed")
	equal(t, "branches", f.sh(f.main, "git branch --list 'worktree-*' | wc -l"), "2")
}

func FuzzStateAndRecords(f *testing.F) {
	for _, name := range []string{"state.json", "allowlist.json", "audit.jsonl", "cordon.json", "bindings/session-a.json"} {
		sample, _ := os.ReadFile("testdata/state-v1/" + name)
		f.Add(string(sample))
	}
	f.Add("ref: refs/heads/x\r\n")
	f.Add("../../../a/.git\n")
	root := ospath.Resolve(testenv.Dir(f), ".")
	f.Fuzz(func(t *testing.T, content string) {
		files := map[string]string{".git/objects/x": "", ".git/refs/x": ""}
		for name := range strings.FieldsSeq(`HEAD config worktrees/a/HEAD worktrees/a/gitdir worktrees/a/cordon.json
			worktree-guard/state.json worktree-guard/allowlist.json worktree-guard/audit.jsonl worktree-guard/bindings/s.json`) {
			files[".git/"+name] = content
		}
		testenv.Write(t, root, files)
		repo := must(Open(root, HostSettings{}))(t)
		if binding, err := repo.Binding(Session{ID: "s", Dir: root}); err == nil && (binding == nil || !filepath.IsAbs(binding.Worktree)) {
			t.Fatalf("a binding on record was read as %+v", binding)
		}
		if end := time.Date(10001, 1, 1, 0, 0, 0, 0, time.UTC); repo.Grant(end) != nil || len(repo.Allowlist(end)) > 0 {
			t.Fatal("a grant never ends")
		}
		must(repo.ReadAudit(func(Record) bool { return true }))(t)
	})
}
