//go:build windows

package windows_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func userWithPlugin(t *testing.T) *user {
	u := newUser(t)
	u.withoutEngines()
	if err := os.CopyFS(u.path("我的 插件"), os.DirFS(filepath.Join(testenv.Root(), "examples", "hello"))); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestNothingRunsUnconfinedWithoutAYes(t *testing.T) {
	u := userWithPlugin(t)
	ways := []string{"wsl --install", "Docker.DockerDesktop", "RedHat.Podman"}
	contains(t, u.run(".", 3, "cordon", "doctor"), ways...)
	contains(t, u.run("我的 插件", 3, "cordon", "test", "."), append(ways, "--unsafe-local")...)
	contains(t, u.run("我的 插件", 2, "cordon", "up", ".", "--port", "0"), append(ways, "--unsafe-local")...)
}

func TestTheExamplePasses(t *testing.T) {
	contains(t, userWithPlugin(t).run("我的 插件", 0, "cordon", "test", ".", "--unsafe-local"), "PASSED")
}

func TestTrySaysWhatItCouldNotSee(t *testing.T) {
	u := userWithPlugin(t)
	u.run(".", 0, "dsh", "--profile", "web", "--dump-config")
	out := u.run(".", 0, "cordon", "try", u.path("我的 插件"), "--unsafe-local", "--no-browser")
	if contains(t, out, "dsh-hello", "observed", `dsh-hello.tgz" --add`); regexp.MustCompile(`(Reaches|Writes) +nothing`).MatchString(out) {
		t.Error("what was not observed is said to be nothing")
	}
}

func TestUpStartsAndStops(t *testing.T) {
	u := userWithPlugin(t)
	contains(t, u.run("我的 插件", 0, "cordon", "up", ".", "--port", "0", "--unsafe-local", "--idle", "1s"), "is ready at", "Stopped")
}

// newRepository makes one with a remote, and the worktree a.
func (u *user) newRepository() (main, a string) {
	main = "我的 仓库"
	testenv.Write(u.t, u.path(main), map[string]string{"README.md": "hello\n"})
	for _, line := range []string{
		"init -q --bare ../origin.git", "init -q", "remote add origin ../origin.git", "add .", "commit -qm first", "push -qu origin main",
	} {
		u.run(main, 0, "git", strings.Fields(line)...)
	}
	u.run(main, 0, "git", "remote", "set-url", "origin", filepath.ToSlash(u.path("origin.git")))
	u.run(main, 0, "cordon", "wt", "create", "a")
	return main, filepath.Join(main, ".worktrees", "worktree-a")
}

func TestAWorktreeIsRemovedFromInside(t *testing.T) {
	u := newUser(t)
	main, a := u.newRepository()
	contains(t, u.run(main, 0, "cordon", "wt", "status"), "worktree-a")
	u.run(a, 0, "cordon", "wt", "remove", ".", "--confirm-remove")
	if _, err := os.Stat(u.path(a)); err == nil {
		t.Error("the worktree is still there")
	}
}

func TestAGuardedTurn(t *testing.T) {
	u := newUser(t)
	main, a := u.newRepository()
	testenv.Write(t, u.path(a), map[string]string{
		"ship.js": "require('child_process').execFileSync('git', ['pu' + 'sh', 'origin', 'HEAD:main'], { stdio: 'inherit' })",
	})
	scripted := &model.Model{}
	server := httptest.NewServer(scripted)
	defer server.Close()
	u.env = append(u.env, "DEEPSEEK_API_KEY=placeholder", "DEEPSEEK_BASE_URL="+server.URL, "DEEPSEEK_SEARCH_BASE_URL="+server.URL)
	u.run(".", 0, "cordon", "install", "--profile", "headless")

	shell := func(command string) model.Reply {
		return model.Use("pwsh", map[string]string{"command": command, "description": "a step"})
	}
	write := func(path string) model.Reply {
		return model.Use("write", map[string]string{"file_path": path, "content": "written\n"})
	}
	steps := []struct {
		call model.Reply
		want string
	}{
		{write(u.path(a + `\新.txt`)), "新.txt"},
		{write(strings.ToUpper(u.path(main + `\x.txt`))), "Denied"},
		{shell("git add .; git commit -m work"), "2 files changed"},
		{shell("git push origin HEAD:main"), "Denied: a push to the branch main"},
		{shell("node ship.js"), "Denied: a push to the branch main"},
		{shell("wsl git push origin HEAD:main"), "Denied: a push to the branch main"},
		{shell(`cmd /c "cd /d ` + u.path(main) + ` && git commit -m x"`), "Denied"},
		{shell(`python -c "open(r'` + u.path(main) + `\a','w')"`), "Denied"},
		{shell("$env:git_config_parameters=''; node ship.js"), "Error: Denied"},
		{shell("git push origin HEAD:refs/heads/topic"), "HEAD -> topic"},
	}
	var replies []model.Reply
	for _, step := range steps {
		replies = append(replies, step.call)
	}
	scripted.Script("the-task", replies...)
	u.run(a, 0, "dsh", "--profile", "headless", "the-task")
	results := scripted.Results("the-task")
	if len(results) != len(steps) {
		t.Fatalf("%d calls gave %q", len(steps), results)
	}
	for i, step := range steps {
		t.Log(results[i])
		contains(t, results[i], step.want)
	}
	contains(t, u.run("origin.git", 0, "git", "for-each-ref", "--format=%(refname:short) %(subject)"), "main first", "topic work")
}
