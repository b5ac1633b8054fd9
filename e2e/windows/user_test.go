//go:build windows

// Package windows_test needs Windows, with cordon.exe, dsh, pnpm, node and git on PATH. `make wine` runs it under Wine.
package windows_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

var underWine = os.Getenv("CORDON_TEST_WINE") != ""

// user has a space and Chinese in every path: of their home, their DSH_HOME and their cache.
type user struct {
	t    *testing.T
	home string
	env  []string
}

func newUser(t *testing.T) *user {
	home := filepath.Join(testenv.Dir(t), "王 芳")
	testenv.Write(t, home, map[string]string{
		".gitconfig": "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n",
	})
	return &user{t, home, append(os.Environ(),
		"HOME="+home, "USERPROFILE="+home, "DSH_HOME="+filepath.Join(home, ".dsh"), "DSH_TELEMETRY_DISABLED=1", "GIT_CONFIG_NOSYSTEM=1",
		"CORDON_CACHE="+filepath.Join(testenv.Cache, "缓 存"), "CORDON_DATA="+filepath.Join(home, "data"),
		"CORDON_DSH=",
	)}
}

func (u *user) path(name string) string { return filepath.Join(u.home, name) }

// run checks a program's exit code, and returns all that it printed.
func (u *user) run(dir string, code int, program string, args ...string) string {
	u.t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = u.path(dir), u.env
	out, err := command.CombinedOutput()
	u.t.Logf("> %s %s\n%s", program, strings.Join(args, " "), out[max(0, len(out)-4000):])
	if command.ProcessState.ExitCode() != code {
		u.t.Fatalf("want exit code %d: %v", code, err)
	}
	return string(out)
}

// withoutEngines hides Docker and Podman from a machine that has them.
func (u *user) withoutEngines() {
	var folders []string
	for _, program := range []string{"cordon", "dsh", "node", "git", "cmd"} {
		folders = append(folders, filepath.Dir(testenv.Program(u.t, program)))
	}
	u.env = append(u.env, "PATH="+strings.Join(folders, ";"))
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in: %s", want, got)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
