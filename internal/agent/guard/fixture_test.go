package guard

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	m.Run()
}

// fixture is the repository that testdata/guard/oracle.py proves the labels on.
type fixture struct {
	t                        testing.TB
	root, origin, main, a, b string
	env                      []string
	guard                    *Guard
	save                     atomic.Pointer[func(Effect) error] // takes the place of a checkpoint
}

func newFixture(t testing.TB) *fixture {
	t.Helper()
	root := filepath.Join(ospath.Resolve(testenv.Dir(t), "."), "fixture")
	build := exec.Command("sh", filepath.Join(testenv.Root(), "testdata", "guard", "fixture.sh"), root)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	f := &fixture{t: t, root: root, origin: filepath.Join(root, "origin.git"), main: filepath.Join(root, "repo")}
	f.a, f.b = filepath.Join(f.main, ".worktrees", "worktree-alpha"), filepath.Join(f.main, ".worktrees", "worktree-beta")
	f.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + filepath.Join(root, "home"), "TMPDIR=" + filepath.Join(root, "tmp"),
		"GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file", "GIT_EDITOR=true", "LC_ALL=C"}
	f.guard = New(f.env)
	return f
}

func (f *fixture) expand(s string) string {
	return strings.NewReplacer("{MAIN}", f.main, "{WT_A}", f.a, "{WT_B}", f.b,
		"{BR_A}", "worktree-alpha", "{BR_B}", "worktree-beta").Replace(s)
}

func (f *fixture) bound() worktree.Session {
	return worktree.Session{ID: "session-a", Dir: f.a, Approval: "ask"}
}

func (f *fixture) unbound() worktree.Session {
	return worktree.Session{ID: "unbound", Dir: f.main, Approval: "ask"}
}

func (f *fixture) repo() *worktree.Repo {
	f.t.Helper()
	repo, err := worktree.Open(f.main, worktree.HostSettings{})
	if err != nil {
		f.t.Fatal(err)
	}
	return repo
}

func (f *fixture) configure(config string) {
	testenv.Write(f.t, f.main, map[string]string{".dsh/worktree-guard.json": config})
}

// call builds a tool call from its arguments' names and values in turn.
func (f *fixture) call(session worktree.Session, tool string, pairs ...string) Call {
	args := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		args[pairs[i]] = f.expand(pairs[i+1])
	}
	raw, _ := json.Marshal(args)
	return Call{Tool: tool, Arguments: raw, Session: session}
}

func (f *fixture) judge(session worktree.Session, tool string, pairs ...string) Decision {
	return f.guard.Judge(f.call(session, tool, pairs...))
}

func (f *fixture) bash(session worktree.Session, command string) Decision {
	return f.judge(session, "bash", "command", command, "description", "x")
}

// run really runs a command, in a person's environment plus extra.
func (f *fixture) run(dir, command string, extra ...string) (string, error) {
	process := exec.Command("sh", "-ec", f.expand(command))
	process.Dir, process.Env = dir, append(append([]string{}, f.env...), extra...)
	out, err := process.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func (f *fixture) must(dir, command string, extra ...string) string {
	f.t.Helper()
	out, err := f.run(dir, command, extra...)
	if err != nil {
		f.t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return out
}

// want checks the rule that denied a call, or with "" that it was allowed.
func want(t testing.TB, label string, got Decision, rule string) {
	t.Helper()
	if got.Rule != rule || (got.Kind == Allow) != (rule == "") {
		t.Errorf("%s: got %s %q, want %q\n%s", label, got.Kind, got.Rule, rule, got.Reason)
	}
	explained(t, label, got)
}

var threeLines = regexp.MustCompile(`^Denied: .+\nWhy: .+\nNext: .+$`)

// explained checks the form of a denial.
func explained(t testing.TB, label string, got Decision) {
	t.Helper()
	if got.Kind == Deny && (got.Rule == "" || !threeLines.MatchString(got.Reason)) {
		t.Errorf("%s: the reason is not what, why and next:\n%s", label, got.Reason)
	}
}

func mentions(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
