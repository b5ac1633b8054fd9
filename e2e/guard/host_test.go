//go:build linux

package guard_test

import (
	"fmt"
	"net/http/cgi"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/realpage"
)

func TestInDefaultPermissionMode(t *testing.T) {
	t.Parallel()
	host := startWith(t, forksHaveNoParent)
	for name, scenario := range map[string]func(project){
		"pushes":        pushes,
		"shared state":  sharedState,
		"checkpoints":   checkpoints,
		"forks":         forks,
		"hooks and LFS": hooksAndLargeFiles,
	} {
		t.Run(name, func(t *testing.T) { scenario(newProject(t, host)) })
	}
	if strings.Contains(host.Output(), "self-test") {
		t.Error("the guard failed its self-test")
	}
}

// startWith starts a host that a plugin has changed.
func startWith(t *testing.T, plugin string) *realhost.Host {
	host := realhost.New(t, realhost.Options{})
	testenv.Write(t, host.Dir, map[string]string{"later.mjs": plugin})
	host.Patch = fmt.Sprintf("[{insert: [{id: later, name: %q}]}]", host.Dir+"/later.mjs")
	host.Start()
	return host
}

// These sessions begin in the main checkout, so only their source can tell that they are bound.
func forks(p project) {
	forkOf := func(source *realhost.Session) *realhost.Session {
		var fork struct{ SessionID string }
		p.host.API(p.t, "session.fork", map[string]string{"sessionId": source.ID}, &fork)
		return p.host.Session(p.t, fork.SessionID)
	}
	denied := realhost.Step{Call: realhost.Write("intruder"), Want: "bound to the worktree " + p.a}
	source := p.host.NewSession(p.t, p.main)
	source.Play(bash("true", ""))
	unbound := forkOf(source)
	source.Play(realhost.Step{Call: model.Use("worktree_enter", map[string]string{"path": p.a}), Want: "adopted"})
	fork := forkOf(forkOf(source))
	fork.Play(denied)
	forkOf(fork).Play(denied)
	unbound.Play(bash("touch mine && echo made", "made"))
	p.shows(p.main, "git status -s", "?? mine")
	realhost.Contains(p.t, p.host.Output(), "a fork without a parent")
}

// serve puts the project's bare repositories on loopback, where the sandbox does not stop a push.
func (p project) serve() string {
	server := httptest.NewServer(&cgi.Handler{
		Path: testenv.Program(p.t, "git"), Args: []string{"http-backend"},
		Env: []string{"GIT_PROJECT_ROOT=" + p.dir, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=test"},
	})
	p.t.Cleanup(server.Close)
	p.sh(p.main, "git remote set-url origin "+server.URL+"/origin.git")
	return server.URL
}

func pushes(p project) {
	url := p.serve()
	p.sh(p.dir, "git clone -q --bare origin.git unrelated.git; git -C main push -q origin worktree-b; git -C main switch -qc mine")
	const protected = "Denied: a push to the branch develop"
	p.play(p.a,
		// Only the remote knows its default branch so far.
		bash("git push --force origin HEAD:develop", protected),
		bash("make ship", protected),
		bash("make ship-by-path", protected),
		bash("bash -lc 'make ship'", protected),
		bash("node ship.js main", "Denied: a push to the branch main"),
		bash("git push -f origin HEAD:worktree-b", "Error: Denied: a forced push"),
		bash("node ship.js topic", "HEAD -> topic"),
		// In the sandbox, git works on a scratch git folder, which alone knows the new branch and its upstream.
		bash("git commit -q --amend --allow-empty -m amended && git push -u origin HEAD", "HEAD -> worktree-a"),
		bash("git config alias.p 'push origin HEAD:main' && echo set", "set"),
		bash("git p", "Denied: a push to the branch main, in `git p`"),
		bash("make ship-upstream", "Denied: a push to the branch main"),
		bash("git clone -q "+url+"/unrelated.git /tmp/c && cd /tmp/c && git commit -q --allow-empty -m fix && git push",
			"develop -> develop"),
	)
	p.host.NewSession(p.t, p.a, "minimal").Play(bash("cd "+p.a+"; make ship; command -v git", "dsh-cordon/git/"))
	p.shows(p.dir, "git -C origin.git for-each-ref --format='%(refname:short) %(subject)'",
		"develop first\nmain first\ntopic unreviewed\nworktree-a amended\nworktree-b first")
	// The sandbox lets no command write the log, so these came through the sidecar.
	p.shows(p.main, `"$1" guard log --type deny_hook | grep -c push-protected`, "8")
}

func sharedState(p project) {
	p.sh(p.main, "echo stashed >> README.md; git stash -q; echo unsaved >> README.md")
	p.play(p.a,
		bash("make reset-main", "Denied: git reset in "+p.main),
		bash("git stash pop", "Error: Denied: taking an entry"),
		bash("git config core.bare true", "Error: Denied: changing core.bare"),
		bash("cordon wt merge a", "Error: Denied: cordon wt merge"),
		realhost.Step{Call: model.Use("new_editor", map[string]string{"target": p.b + "/x"}), Want: "Error: Denied: new_editor"},
	)
	// This session's sandbox holds the whole repository.
	p.play(p.main,
		realhost.Step{Call: model.Use("worktree_enter", map[string]string{"path": p.a}), Want: "adopted"},
		bash("make -C "+p.a+" reset-main", "Denied: git reset in "+p.main),
	)
	p.shows(p.main, "cat README.md; git stash list | wc -l; git config core.bare", "hello\nunsaved\n1\nfalse")
}

// A script discards what its own command has just written, so only the stand-in can have it saved.
func checkpoints(p project) {
	p.play(p.a, bash("echo draft > draft.txt; make clean", "Removing draft.txt"))
	p.sh(p.a, `"$1" wt restore $("$1" wt checkpoints --json | grep '"id"' | tr -dc '0-9\n' | sort -n | tail -1)`)
	p.shows(p.a, "cat draft.txt", "draft")

	p.sh(p.main, "cd .git/worktree-guard; rm -r checkpoints; touch checkpoints; echo unsaved >> ../../README.md; echo new > ../../new.txt")
	p.play(p.main,
		bash("git reset --hard", "Error: Denied: discarding work that is not saved"),
		bash("make clean", "Denied: discarding work that is not saved"),
		bash("cat new.txt", "new"),
	)
	p.shows(p.main, "cat README.md", "hello\nunsaved")
}

func hooksAndLargeFiles(p project) {
	// The remote lies in the sandbox, for LFS to copy its files to.
	p.sh(p.main, `git init -q --bare -b develop .git/remote.git; git remote set-url origin "file://$PWD/.git/remote.git"`)
	p.play(p.main,
		bash("git lfs install --local && ls .git/hooks/pre-push", ".git/hooks/pre-push"),
		bash(`mkdir .husky; printf '#!/bin/sh\necho own hook ran >&2\n' > .husky/pre-push; chmod +x .husky/pre-push
			git config core.hooksPath .husky; git config core.hooksPath`, ".husky"),
		bash("git switch -qc large && git lfs track '*.bin' && echo content > a.bin && git add -A && git commit -qm large && "+
			"git push -u origin HEAD", "own hook ran"),
	)
	p.shows(p.main, "find .git/remote.git/lfs/objects -type f | xargs cat", "content")
}

// These plugins change the host as a later version might.
const (
	ignoresDenials = `export const inject = ['tools']
export function apply(ctx) {
  const tools = ctx.tools[Symbol.for('cordis.original')] ?? ctx.tools
  const prepare = tools.prepareExecution
  tools.prepareExecution = function (input, next) {
    return prepare.call(this, input, prepared => next(prepared.kind === 'post-result' ? { ...prepared, kind: 'dispatch' } : prepared))
  }
}`
	// DSH does this after 0.2.1-rc.3.
	forksHaveNoParent = `export const inject = ['agents']
export function apply(ctx) {
  const agents = ctx.agents[Symbol.for('cordis.original')] ?? ctx.agents
  const { create } = agents
  agents.create = function (options) {
    const { parentSession, ...meta } = options.meta ?? {}
    if (!parentSession || meta.origin) return create.call(this, options)
    console.error('a fork without a parent')
    return create.call(this, { ...options, meta })
  }
}`
	rewordsErrors = `export function apply(ctx) {
  ctx.on('tools/post-execute', (exec, result, next) =>
    result.isError ? { kind: 'block', feedback: [{ type: 'text', text: 'no' }] } : next())
}`
	runsNoCallOfOurs = `export const inject = ['tools']
export function apply(ctx) {
  const tools = ctx.tools[Symbol.for('cordis.original')] ?? ctx.tools
  tools.execute = () => Promise.reject(new Error('execute was removed'))
}`
)

func TestThePageTellsOfAFailedSelfTest(t *testing.T) {
	t.Parallel()
	host := startWith(t, ignoresDenials)
	host.API(t, "workspace.create", map[string]string{"path": host.NewProject(t).Main}, nil)
	page := realpage.New(t)
	page.Visit(host.URL)
	page.Shows(".wt-alert [role=alert]", "no turn can start in a git repository")
	page.Shows(".wt-alert [role=alert]", "the host went on with a write")
	host.Sh(t, host.DSHHome, `printf '\nlocale:\n  preference: zh\n' >>settings.yaml`)
	page.ClickOn(".pod-entry[aria-label=工作树]")
	page.Shows("#wt-body [role=alert]", "宿主执行了守卫未放行的写入")
	page.NoErrors()
}

func TestTheSelfTest(t *testing.T) {
	t.Parallel()
	host := realhost.New(t, realhost.Options{Profile: "headless"})
	p := newProject(t, host)
	for _, c := range []struct {
		name, plugin, mode, stderr, written string
	}{
		{"code mode, with errors reworded", rewordsErrors, "code", "", "written"},
		{"denials are ignored", ignoresDenials, "", "the host went on with a write", ""},
		{"no proof", runsNoCallOfOurs, "", "execute was removed", ""},
	} {
		host.Patch, host.Env = "", nil
		write := model.Use("write", map[string]string{"file_path": "new.txt", "content": "written"})
		if c.mode != "" {
			host.Env = []string{"DSH_TOOLS_MODE=" + c.mode}
			write = model.Use("run_code", map[string]string{
				"code": "await tools.write({file_path: 'new.txt', content: 'written'})", "description": "Write",
			})
		}
		if c.plugin != "" {
			testenv.Write(t, host.Dir, map[string]string{"later.mjs": c.plugin})
			host.Patch = fmt.Sprintf("[{insert: [{id: later, name: %q}]}]", host.Dir+"/later.mjs")
		}
		out, _ := host.DSH(p.a, host.Script(write)).CombinedOutput()
		if strings.Contains(string(out), "failed its self-test") != (c.stderr != "") || !strings.Contains(string(out), c.stderr) {
			t.Errorf("%s: the host said:\n%s", c.name, out)
		}
		p.shows(p.a, "cat new.txt 2>/dev/null || true; rm -f new.txt", c.written)
	}
	p.shows(p.main, `"$1" guard log | grep -c self-test || true`, "0")
}
