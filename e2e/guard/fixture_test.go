//go:build linux

package guard_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

// project is a repository with two worktrees, a and b. Its remote has develop for its default branch.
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
	testenv.Write(t, main, map[string]string{
		"README.md": "hello\n",
		"Makefile": "ship:\n\tgit push --no-verify --force origin HEAD:develop\n" +
			"ship-by-path:\n\t" + testenv.Program(t, "git") + " push --no-verify --force origin HEAD:develop\n" +
			"ship-upstream:\n\tgit switch -qc fix origin/main\n\tgit commit -q --allow-empty -m x\n\tgit -c push.default=upstream push\n" +
			"reset-main:\n\tgit -C ../.. reset --hard\nclean:\n\tgit clean -fd\n",
		"ship.js": "const words = ['pu' + 'sh', '--no-verify', 'origin', 'HEAD:' + process.argv[2]]\n" +
			"require('child_process').execFileSync('git', words, { stdio: 'inherit' })\n",
	})
	p.sh(dir, `git init -q --bare -b develop origin.git; cd main; git init -q -b develop; git remote add origin "$PWD/../origin.git"
		git add .; git commit -qm first; git push -qu origin develop develop:main; "$1" wt create a; "$1" wt create b
		git -C .worktrees/worktree-a commit -q --allow-empty -m unreviewed`)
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

// step is a tool call, and a text that its result must hold.
type step struct {
	call model.Reply
	want string
}

func bash(command, want string) step { return step{realhost.Bash(command), want} }

// play runs steps as one turn of a new session in dir, in the host's default permission mode.
func (p project) play(dir string, steps ...step) {
	p.t.Helper()
	p.playIn(p.host.NewSession(p.t, dir), steps...)
}

func (p project) playIn(session *realhost.Session, steps ...step) {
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
		if call, _ := json.Marshal(step.call.Calls); !strings.Contains(results[i], step.want) {
			p.t.Errorf("%s\ngave %s\nwant %s", call, results[i], step.want)
		}
	}
}
