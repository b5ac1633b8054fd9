//go:build unix

package cli

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

// guard runs cordon guard, and checks its exit status and one part of its output.
func (r wtRepo) guard(code int, want, stdin string, args ...string) string {
	r.t.Helper()
	command := exec.Command(testenv.Cordon(r.t), append([]string{"guard"}, args...)...)
	command.Dir, command.Env, command.Stdin = r.dir, r.env, strings.NewReader(stdin)
	out, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != code || !strings.Contains(string(out), want) {
		r.t.Errorf("%q: exit %d, want %d and %q in:\n%s", args, got, code, want, out)
	}
	return string(out)
}

func TestGuardCheck(t *testing.T) {
	repo := newWtRepo(t)
	repo.guard(0, "Allowed.", "", "check", "--shell", "bash", "--", "touch made")
	repo.guard(1, "Denied: a push to the branch main", "", "check", "--", "git", "push", "-f")
	repo.guard(0, "Allowed.", "", "check", "git", "commit", "-m", "x; git push")
	repo.guard(1, "Denied: a write to", "\ufeffgit status\r\nsc .git\\x y; ni .git\\x\r\n", "check", "--shell", "pwsh", "-")
	repo.guard(1, "unknown-target", "", "check", "--json", "--", "rm $(pick)")
	repo.guard(0, "Allowed.", "", "check", "--sandbox", "read-only", "--", "rm $(pick)")
	repo.guard(2, "bash or pwsh", "", "check", "--shell", "fish", "--", "ls")
	repo.guard(2, "--sandbox is", "", "check", "--sandbox", "on", "--", "ls")
	repo.guard(2, "arg", "", "check")
	repo.guard(2, "unknown command", "", "nonsense")
	repo.guard(0, "No records.", "", "log")

	repo.expect("create task", 0, "worktree-task")
	repo.expect("enter task --session one", 0, "worktree-task")
	repo.guard(1, "bound to the worktree", "", "check", "--session", "one", "--", "touch x")

	testenv.Write(t, repo.dir, map[string]string{".dsh/worktree-guard.json": "{\n\"protected_branches\": [\"stable\"],\n}"})
	repo.guard(0, "line 2", "", "check", "--", "ls")
	repo.guard(1, "the branch stable", "", "check", "--", "git push origin HEAD:stable")
	testenv.Write(t, repo.dir, map[string]string{".git/worktree-guard/bindings/one.json": `{"schema": 99}`})
	repo.guard(2, "one.json", "", "check", "--session", "one", "--", "touch x")
}

func TestGuardLog(t *testing.T) {
	repo := newWtRepo(t)
	testenv.Write(t, repo.dir, map[string]string{".git/worktree-guard/audit.jsonl": `{"type": "create"}
{"at": "2026-01-02T03:04:05Z", "type": "deny_shell", "session": "one", "command": "git push \u001b[2J\nx"}
half a li
{"at": "2026-01-02T03:04:06Z", "type": "deny_write", "session": "two"}
`})
	if out := repo.guard(0, "can't be read: 1", "", "log"); strings.Count(out, "\n") != 4 || strings.Contains(out, "\x1b") {
		t.Errorf("not one inert line a record: %q", out)
	}
	repo.guard(0, "goes further back", "", "log", "--type", "deny", "-n", "1")
	_, listed, _ := strings.Cut(repo.guard(0, "", "", "log", "--json", "--session", "two"), "\n")
	var records []map[string]string
	if err := json.Unmarshal([]byte(listed), &records); err != nil || len(records) != 1 || records[0]["type"] != "deny_write" {
		t.Errorf("%v: %s", err, listed)
	}
	repo.dir = "/"
	repo.guard(2, "not in a git repository", "", "log")
}
