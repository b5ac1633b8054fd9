//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

// wtRepo is a repository in which a person runs cordon wt.
type wtRepo struct {
	t   *testing.T
	dir string
	env []string
}

func newWtRepo(t *testing.T) wtRepo {
	home := testenv.Dir(t)
	repo := wtRepo{t, filepath.Join(home, "repo"), []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "GIT_CONFIG_NOSYSTEM=1"}}
	setup := exec.Command("sh", "-ec",
		"git init -qb main repo; git -C repo -c user.name=T -c user.email=t@example.invalid commit -qm first --allow-empty")
	setup.Dir, setup.Env = home, repo.env
	if out, err := setup.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return repo
}

func (r wtRepo) command(line string) *exec.Cmd {
	command := exec.Command(testenv.Cordon(r.t), append([]string{"wt"}, strings.Fields(line)...)...)
	command.Dir, command.Env = r.dir, r.env
	return command
}

// expect runs a command with no terminal, and checks its exit status and one part of its output.
func (r wtRepo) expect(line string, code int, want string) {
	r.t.Helper()
	var stdout, stderr bytes.Buffer
	command := r.command(line)
	command.Stdout, command.Stderr = &stdout, &stderr
	_ = command.Run()
	if all := stdout.String() + stderr.String(); command.ProcessState.ExitCode() != code || !strings.Contains(all, want) {
		r.t.Errorf("wt %s: %v, want %d and %q:\n%s", line, command.ProcessState, code, want, all)
	}
	if strings.HasPrefix(stdout.String(), "{") && !json.Valid(stdout.Bytes()) {
		r.t.Errorf("wt %s printed broken JSON:\n%s", line, &stdout)
	}
}

// atTerminal runs a command on a terminal, types what answer makes of the code, and returns the exit status.
func (r wtRepo) atTerminal(line string, answer func(code string) string) int {
	r.t.Helper()
	command := r.command(line)
	terminal, err := pty.Start(command)
	if err != nil {
		r.t.Fatal(err)
	}
	defer terminal.Close()
	screen := bufio.NewReader(terminal)
	for shown := ""; ; {
		more, err := screen.ReadString(':')
		if err != nil {
			break
		}
		shown += more
		if match := regexp.MustCompile(`type ([0-9a-f]{6}) within 60 s`).FindStringSubmatch(shown); match != nil {
			fmt.Fprintln(terminal, answer(match[1]))
			break
		}
	}
	_, _ = io.Copy(io.Discard, screen)
	_ = command.Wait()
	return command.ProcessState.ExitCode()
}

func TestWtCommandsAndExitCodes(t *testing.T) {
	t.Parallel()
	r := newWtRepo(t)
	r.expect("create fix --brief text", 0, `"branch": "worktree-fix"`)
	r.expect("create fix", 1, `"error": "`)
	r.expect("create", 1, "usage")
	r.expect("create x --bogus", 1, "unknown flag")
	r.expect("bogus", 2, "unknown command")
	r.expect("help", 0, "authorize-main")
	r.expect("enter .worktrees/worktree-fix --session s", 0, `"mode": "adopted"`)
	r.expect("status", 0, `"mode": "unbound"`)
	r.expect("status --session s", 0, `"mode": "adopted"`)
	r.expect("prune --dry-run", 0, `"dropped": []`)
	r.expect("remove fix", 1, `"needConfirm": true`)
	testenv.Write(t, r.dir, map[string]string{".worktrees/worktree-fix/new": "work"})
	r.expect("exit --session s --action remove", 1, "uncommitted changes")
	r.expect("exit --session s --action drop", 1, "keep or remove")
	r.expect("exit --session s", 0, `"exited": true`)
	testenv.Write(t, r.dir, map[string]string{".dsh/worktree-guard.json": "{\n\n]"})
	r.expect("status", 0, "line 3")
	r.dir = "/"
	r.expect("status", 1, "not in a git repository")
}

func TestWtGrantsAndForceNeedAPersonAtATerminal(t *testing.T) {
	t.Parallel()
	r := newWtRepo(t)
	r.expect("create fix", 0, "Created")
	testenv.Write(t, r.dir, map[string]string{".worktrees/worktree-fix/new": "work"})
	agent := r
	agent.env = append([]string{"DSH_SESSION_ID=s"}, r.env...)
	agent.expect("enter fix --session s", 1, "an agent can't")

	const grant, force = "authorize-main release --ttl-minutes 5", "remove fix --confirm-remove --force"
	for _, line := range []string{grant, force} {
		r.expect(line, 1, "terminal")
		if r.atTerminal(line, func(string) string { return "yes" }) != 1 || agent.atTerminal(line, strings.ToUpper) != 1 {
			t.Errorf("wt %s passed with a wrong code, or for an agent", line)
		}
	}
	r.expect("status", 0, `"grant": null`)
	r.expect("status", 0, `"dirty": true`)

	if r.atTerminal(grant, strings.ToUpper) != 0 || r.atTerminal(force, strings.ToLower) != 0 {
		t.Error("the right code did not pass")
	}
	r.expect("status", 0, `"granted_by": "cli-human"`)
	r.expect("status", 0, "worktree-guard/saved/worktree-fix-")
	r.expect("revoke-main", 0, "Revoked")
	r.expect("status", 0, `"grant": null`)
}
