package realhost

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// Project is a repository with a remote, by the folders of its main checkout and of its worktrees a and b.
type Project struct{ Main, A, B string }

// NewProject makes one in the host's scratch folder.
func (h *Host) NewProject(t testing.TB) Project {
	t.Helper()
	h.Sh(t, h.Dir, `git init -q --bare origin.git; git init -q main; cd main; git remote add origin "$PWD/../origin.git"
		echo hello >README.md; git add .; git commit -qm first; git push -qu origin main; "$1" wt create a; "$1" wt create b`)
	main := filepath.Join(h.Dir, "main")
	return Project{main, main + "/.worktrees/worktree-a", main + "/.worktrees/worktree-b"}
}

// Sh runs a script as the user would in a terminal, with cordon as $1, and returns what it prints.
func (h *Host) Sh(t testing.TB, dir, script string) string {
	t.Helper()
	out, err := h.Command(dir, "bash", "-euc", script, "bash", testenv.Cordon(t)).CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Shows checks all that a script prints.
func (h *Host) Shows(t testing.TB, dir, script, want string) {
	t.Helper()
	if got := h.Sh(t, dir, script); got != want {
		t.Errorf("%s\ngot  %q\nwant %q", script, got, want)
	}
}

// Contains checks that a text holds each of the wanted ones.
func Contains(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in: %s", want, got[max(0, len(got)-3000):])
		}
	}
}

// Write is a reply that writes a file.
func Write(path string) model.Reply {
	return model.Use("write", object{"file_path": path, "content": "written\n"})
}

// Step is a tool call, and a text that its result must hold.
type Step struct {
	Call model.Reply
	Want string
}

// Play runs the steps in one turn.
func (s *Session) Play(steps ...Step) {
	s.t.Helper()
	var replies []model.Reply
	for _, step := range steps {
		replies = append(replies, step.Call)
	}
	results := s.Run(replies...)
	if len(results) != len(steps) {
		s.t.Fatalf("%d calls gave %d results: %q", len(steps), len(results), results)
	}
	for i, step := range steps {
		if call, _ := json.Marshal(step.Call.Calls); !strings.Contains(results[i], step.Want) {
			s.t.Errorf("%s\ngave %s\nwant %s", call, results[i], step.Want)
		}
	}
}
