//go:build linux

package guard_test

import (
	"path/filepath"
	"testing"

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

func (p project) sh(dir, script string) {
	p.t.Helper()
	p.host.Sh(p.t, dir, script)
}

func (p project) shows(dir, script, want string) {
	p.t.Helper()
	p.host.Shows(p.t, dir, script, want)
}

func bash(command, want string) realhost.Step {
	return realhost.Step{Call: realhost.Bash(command), Want: want}
}

// play runs steps as one turn of a new session in dir, in the host's default permission mode.
func (p project) play(dir string, steps ...realhost.Step) {
	p.t.Helper()
	p.host.NewSession(p.t, dir).Play(steps...)
}
