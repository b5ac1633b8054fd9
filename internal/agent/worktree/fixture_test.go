package worktree

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestMain(m *testing.M) {
	config, _ := filepath.Abs("testdata/gitconfig")
	os.Setenv("GIT_CONFIG_GLOBAL", config)
	os.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	if role := os.Getenv("CORDON_TEST_WRITER"); role != "" {
		writeStateForEver(role)
	}
	os.Exit(m.Run())
}

// fixture is a real repository, main, in a scratch folder.
type fixture struct {
	t         *testing.T
	dir, main string
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{t: t, dir: ospath.Resolve(testenv.Dir(t), ".")}
	f.main = filepath.Join(f.dir, "main")
	f.sh(f.dir, `git init -q main; cd main; mkdir src; seq 20 >src/a.txt; echo b >b.txt
		printf '.env\nbuild/\nnode_modules/\n' >.gitignore; git add .; git commit -qm first`)
	return f
}

// sh runs a script, with $MAIN and $DIR set, and returns its output.
func (f *fixture) sh(dir, script string) string {
	f.t.Helper()
	command := exec.Command("bash", "-euc", script)
	command.Dir, command.Env = dir, append(os.Environ(), "MAIN="+f.main, "DIR="+f.dir)
	out, err := command.CombinedOutput()
	if err != nil {
		f.t.Fatalf("%s\n%v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (f *fixture) configure(config string) {
	testenv.Write(f.t, f.main, map[string]string{".dsh/worktree-guard.json": config})
}

func (f *fixture) repo() *Repo { return f.repoAt(f.main) }

func (f *fixture) repoAt(dir string) *Repo {
	f.t.Helper()
	repo, err := Open(dir, HostSettings{})
	if err != nil {
		f.t.Fatal(err)
	}
	return repo
}

func (f *fixture) person() Session { return Session{ID: "cli", Dir: f.main} }

func agent(id, dir string, parents ...string) Session {
	return Session{ID: id, Dir: dir, Parents: parents, Sandbox: "workspace-write", Approval: "ask", Shell: markedShell}
}

// markedShell stands where the host's sandbox would, and lets a program tell that it was started there.
func markedShell(ctx context.Context, command Command) (Ended, error) {
	command.Env = append(command.Env, "IN_SANDBOX=1")
	return localShell(ctx, command)
}

// create makes a worktree and returns its root.
func (f *fixture) create(task string) string {
	f.t.Helper()
	return must(f.repo().Create(f.t.Context(), f.person(), CreateRequest{TaskName: task}))(f.t).Worktree
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func mentions(t *testing.T, said any, want string) {
	t.Helper()
	text, _ := said.(string)
	if err, ok := said.(error); ok {
		text = err.Error()
	}
	if !strings.Contains(text, want) {
		t.Errorf("got %q, want it to mention %q", text, want)
	}
}
