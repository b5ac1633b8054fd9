//go:build linux

package worktree_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

type args = map[string]any

// project is a repository with a remote and two worktrees, a and b, beside a real host.
type project struct {
	t               *testing.T
	host            *realhost.Host
	dir, main, a, b string
}

func newProject(t *testing.T, host *realhost.Host) project {
	t.Helper()
	dir := testenv.Dir(t)
	main := filepath.Join(dir, "main")
	p := project{t, host, dir, main, main + "/.worktrees/worktree-a", main + "/.worktrees/worktree-b"}
	p.sh(dir, `git init -q --bare origin.git; git init -q main; cd main; git remote add origin "$PWD/../origin.git"
		echo hello >README.md; echo 'git push origin HEAD:main' >publish.sh; git add .; git commit -qm first; git push -qu origin main
		"$1" wt create a --brief 'Task A'; "$1" wt create b`)
	return p
}

// sh runs a script as the user would in a terminal, with cordon as $1.
func (p project) sh(dir, script string) string {
	p.t.Helper()
	out, err := p.host.Command(dir, "bash", "-euc", script, "bash", testenv.Cordon(p.t)).CombinedOutput()
	if err != nil {
		p.t.Fatalf("%s\n%v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// shows checks what a script prints.
func (p project) shows(dir, script, want string) {
	p.t.Helper()
	if got := p.sh(dir, script); got != want {
		p.t.Errorf("%s\ngot  %q\nwant %q", script, got, want)
	}
}

func (p project) remoteMainIs(subject string) {
	p.t.Helper()
	p.shows(p.dir, `git -C origin.git log -1 --format=%s main`, subject)
}

func (p project) session(dir string, preset ...string) *realhost.Session {
	p.t.Helper()
	return p.host.NewSession(p.t, dir, preset...)
}

// unfenced starts a session with no sandbox, where only the guard stands in the way.
func (p project) unfenced(dir string, preset ...string) *realhost.Session {
	p.t.Helper()
	session := p.session(dir, preset...)
	session.Slash("/permission danger-full-access")
	return session
}

// toldIn returns all that the model has read in a turn.
func (p project) toldIn(turn *realhost.Turn) string {
	p.t.Helper()
	turn.Wait()
	requests := p.host.Model.Requests(turn.Prompt)
	return model.Request{Messages: requests[len(requests)-1].Messages}.Text()
}

// step is a tool call, and a text that its result must hold.
type step struct {
	call model.Reply
	want string
}

const denied = "Error: Denied"

func (p project) play(session *realhost.Session, steps ...step) {
	p.t.Helper()
	var replies []model.Reply
	for _, step := range steps {
		replies = append(replies, step.call)
	}
	results := session.Run(replies...)
	if len(results) != len(steps) {
		p.t.Fatalf("%d calls gave %d results: %q", len(steps), len(results), results)
	}
	for i, step := range steps {
		call, _ := json.Marshal(step.call.Calls)
		if !strings.Contains(results[i], step.want) {
			p.t.Errorf("%s\ngave %s\nwant %s", call, results[i], step.want)
		}
	}
}

func (p project) says(text string, wants ...string) {
	p.t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			p.t.Errorf("want %q in: %s", want, text[max(0, len(text)-3000):])
		}
	}
}

func writeFile(path string) model.Reply {
	return model.Use("write", args{"file_path": path, "content": "written\n"})
}

func readFile(path string) model.Reply { return model.Use("read", args{"file_path": path}) }
