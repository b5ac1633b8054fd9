//go:build linux

// Package packages_test installs Cordon in each way that the docs give, outside the checkout, and uses it.
package packages_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

const npmInstall = "npm install --save-dev --no-audit --no-fund --offline"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sh runs a script as a user would, and returns what it printed.
func sh(t *testing.T, dir, script string, args ...string) string {
	t.Helper()
	command := exec.Command("bash", append([]string{"-euc", script, "bash"}, args...)...)
	command.Dir, command.Env = dir, append(os.Environ(), "CORDON_CACHE="+testenv.Cache, "npm_config_cache="+t.TempDir(), "npm_config_update_notifier=false")
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// plugin has a build step, so packing it installs its dev dependencies, of which Cordon is one.
func plugin(t *testing.T) string {
	return testrun.Plugin(t, "users-plugin", "tool('greet', () => 'hello')", map[string]string{
		"package.json": testrun.Manifest("users-plugin", `"scripts": {"prepack": "node build.cjs"}`),
		"build.cjs":    `const { devDependencies } = require('./package.json'); require('node:assert')(!devDependencies || devDependencies['dsh-cordon'], 'not restored')`,
	})
}

// passes runs `cordon test`, or a command that stands for it, in the plugin's folder.
func passes(t *testing.T, dir string, command ...string) {
	t.Helper()
	run := testrun.New(t, dir, "--expect-tool", "greet")
	run.Path, run.Args = command[0], append(command, run.Args[2:]...)
	run.Expect(report.Passed).Passes("tool.greet")
}

// repository returns a git repository of the checkout as it is now, committed or not.
func repository(t *testing.T) string {
	dir := t.TempDir()
	sh(t, dir, `git init -q .; git --work-tree "$1" add -A; git -c user.name=Test -c user.email=test@example.invalid commit -qm Snapshot`, testenv.Root())
	return dir
}

func TestTarball(t *testing.T) {
	t.Parallel()
	tarball := sh(t, testenv.Root(), `go run ./scripts/dist -o "$1" "$2" >"$1/log" 2>&1 || cat "$1/log"; ls "$1"/*.tgz`, t.TempDir(), "linux-"+runtime.GOARCH)
	sh(t, filepath.Dir(tarball), "sha256sum --check SHA256SUMS")

	t.Run("npm install", func(t *testing.T) {
		dir := plugin(t)
		sh(t, dir, npmInstall+` --ignore-scripts "$1"`, tarball)
		bin := filepath.Join(dir, "node_modules", ".bin")
		passes(t, dir, filepath.Join(bin, "cordon"), "test")
		commands(t, dir)
		sh(t, dir, `node --print 'require("dsh-cordon/schemas/report-v1.json").type' | grep -qx object`)
	})

	t.Run("dsh plugin add", func(t *testing.T) {
		host := realhost.Start(t, realhost.Options{Tarball: tarball})
		project := testenv.Dir(t)
		sh(t, project, `git init -q -b main .; git -c user.name=Test -c user.email=test@example.invalid commit -q --allow-empty -m First; "$1" wt create task`,
			filepath.Join(host.DSHHome, "profiles", "web", "node_modules", ".bin", "cordon"))
		stray := filepath.Join(project, ".worktrees", "worktree-task", "stray.txt")
		results := host.NewSession(t, project).Run(model.Use("write", map[string]any{"file_path": stray, "content": "x"}))
		if _, err := os.Stat(stray); !errors.Is(err, os.ErrNotExist) || !strings.Contains(results[0], "Denied") {
			t.Errorf("the guard let a write to another session's worktree pass: %q", results)
		}
		opensPanel(t, host.URL)
	})
}

func opensPanel(t *testing.T, url string) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	path, err := chrome.Find()
	must(t, err)
	scratch, err := os.MkdirTemp("", "cordon-test-") // short: Chromium makes a socket there
	must(t, err)
	defer os.RemoveAll(scratch)
	process, err := chrome.Start(ctx, path, chrome.Launch{Profile: filepath.Join(scratch, "profile")}, scratch)
	must(t, err)
	defer process.Stop()
	chromium, err := chrome.Attach(ctx, process.Endpoint, nil)
	must(t, err)
	defer chromium.Close()
	tab, err := chromium.NewPage(ctx)
	must(t, err)
	_, err = page.Open(ctx, tab, url)
	must(t, err)
	// The settings are drawn only once the package's own binary has answered.
	for _, selector := range []string{".pod-entry", "#pod-tab-settings"} {
		_, err = tab.Click(ctx, selector)
		must(t, err)
	}
	err = tab.Wait(ctx, `.pod-panel [name="maxConcurrent"]`, chrome.Visible)
	must(t, err)
}

// commands checks the launchers, as this Node runs them and as one without execve does.
func commands(t *testing.T, dir string) {
	old := filepath.Join(t.TempDir(), "old-node.cjs")
	must(t, os.WriteFile(old, []byte("delete process.execve"), 0o644))
	for _, options := range []string{"", "--require=" + old} {
		for script, want := range map[string]string{
			"cordon --version": version.Cordon,
			"dsh-test -V":      version.Cordon,
			"dsh-test init >/dev/null; ls dsh-testkit.yaml":     "dsh-testkit.yaml",
			"dsh-test --suite 'no such' || echo code $?":        "\"no such\"\ncode 2",
			"dsh-test-community --plugin a@1.0.0 || echo $? is": "acknowledge-untrusted-code",
		} {
			if got := sh(t, dir, `export NODE_OPTIONS=$1 PATH=$PWD/node_modules/.bin:$PATH; `+script, options); !strings.Contains(got, want) {
				t.Errorf("with %q, %s printed %q; want %q", options, script, got, want)
			}
		}
		run := testrun.New(t, dir).With("NODE_OPTIONS=" + options)
		run.Path, run.Args = filepath.Join(dir, "node_modules", ".bin", "dsh-test"), run.Args[1:]
		must(t, run.Start())
		realhost.Eventually(t, "the run's first file", func() bool {
			files, _ := filepath.Glob(filepath.Join(run.Output, "*", "*"))
			return files != nil
		})
		must(t, run.Process.Signal(syscall.SIGTERM))
		if run.Finish(); run.Code != 143 || run.Report == nil {
			t.Errorf("with %q, SIGTERM gave exit code %d and report %v:\n%s", options, run.Code, run.Report != nil, run.Printed())
		}
	}
}

func TestInstallFromGit(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	dir := plugin(t)
	sh(t, dir, npmInstall+` "git+file://$1"`, repository(t))
	if got := sh(t, dir, `node=$(command -v node); PATH=/none "$node" node_modules/.bin/cordon -V || echo code $?`); !strings.HasSuffix(got, "Install Go, or a tarball that `make dist` has built\ncode 3") {
		t.Errorf("without Go it says %q", got)
	}
	if got := sh(t, dir, `node_modules/.bin/dsh-test -V 2>/dev/null`); got != version.Cordon {
		t.Errorf("the first use printed %q", got)
	}
	passes(t, dir, filepath.Join(dir, "node_modules", ".bin", "cordon"), "test")
}

func TestGoInstall(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	sh(t, t.TempDir(), `git clone -q "$1" cordon; cd cordon; GOBIN=$2 go install ./cmd/cordon; cd ..; rm -rf cordon`, repository(t), bin)
	passes(t, plugin(t), filepath.Join(bin, "cordon"), "test")
}
