//go:build soak && linux

// Package soak_test is `make soak`: whatever goes wrong around a run, it ends in the right verdict
// or an infrastructure error, and leaves no process and no poisoned cache.
package soak_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/labelled"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// Twelve fair tosses agree once in 2048 runs.
func TestTheFlakyPlugin(t *testing.T) {
	testrun.New(t, testenv.Plugin("bad-flaky"), "--suite", "quick", "--repeat", "12", "--case", "exercise").Expect(report.Flaky, "index not ready")
}

func TestHealthyPluginsOnABusyMachine(t *testing.T) {
	var plugins []string
	for _, label := range labelled.Plugins(t) {
		if strings.HasPrefix(label.Name, "ok-") && label.Verdict == report.Passed {
			plugins = append(plugins, testenv.Plugin(label.Name))
		}
	}
	var runs errgroup.Group
	// Three runs for each core keep all of them busy.
	runs.SetLimit(3 * runtime.NumCPU())
	for i := range 100 {
		plugin := plugins[i%len(plugins)]
		runs.Go(func() error {
			t.Run(filepath.Base(plugin), func(t *testing.T) {
				run := testrun.New(t, plugin)
				if i < len(plugins) {
					run.Args = append(run.Args, "--repeat", "2")
				}
				run.Expect(report.Passed)
			})
			return nil
		})
	}
	_ = runs.Wait()
}

// inSandboxOf says whether a sandbox of that cache, or anything that sees its folders, still runs.
func inSandboxOf(cache string) bool {
	tables, _ := filepath.Glob("/proc/[0-9]*/mountinfo")
	for _, table := range tables {
		if mounts, _ := os.ReadFile(table); strings.Contains(string(mounts), filepath.Base(cache)+"/scratch/") {
			return true
		}
	}
	return testrun.Running(cache)
}

func requireClean(t *testing.T, cache string) {
	t.Helper()
	if left, _ := filepath.Glob(filepath.Join(cache, "scratch", "*")); left != nil || inSandboxOf(cache) {
		t.Errorf("left: %v, or a process", left)
	}
}

func TestEightRunsAtOnceOnAnEmptyCache(t *testing.T) {
	cache := testenv.Dir(t)
	var runs []*testrun.Run
	for range 8 {
		run := testrun.New(t, testenv.Plugin("ok-tool")).With("CORDON_CACHE=" + cache)
		if runs = append(runs, run); run.Start() != nil {
			t.Fatal("a run did not start")
		}
	}
	installs := 0
	for _, run := range runs {
		installs += strings.Count(run.Expect(report.Passed, "^$").Printed(), "Installing DSH")
	}
	if requireClean(t, cache); installs != 1 {
		t.Error(installs, "installs")
	}
}

// One cache goes through every kill, from empty, and must then give the right verdict.
func TestKillInEveryStage(t *testing.T) {
	cache := testenv.Dir(t)
	killAfter := func(line string, pause time.Duration, dir string, args ...string) {
		run := testrun.New(t, dir, args...).With("CORDON_CACHE=" + cache)
		run.Stdout, run.Stderr = nil, nil
		out, _ := run.StdoutPipe()
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		for lines := bufio.NewScanner(out); !strings.Contains(lines.Text(), line); {
			if !lines.Scan() {
				t.Fatalf("the run ended without %q", line)
			}
		}
		time.Sleep(pause)
		_ = run.Process.Kill()
		_ = run.Wait()
		testrun.Await(t, "the end of the sandbox killed after "+line, func() bool { return !inSandboxOf(cache) })
	}
	plugin := testenv.Plugin("ok-update-v2")
	killAfter("", 5*time.Millisecond, plugin)
	killAfter("Fetching pnpm", 100*time.Millisecond, plugin)
	killAfter("Installing DSH", 3*time.Second, plugin)
	killAfter("as the control", 2*time.Second, plugin)
	// A stage is under way just after the line of the one before it.
	for _, stage := range []report.StageID{report.InstallDSH, report.Package, report.InstallPlugin, report.Assemble, report.Boot, report.Register, report.Exercise, report.Update, report.Uninstall, report.Reboot} {
		killAfter(fmt.Sprint("ok   ", stage, " "), 20*time.Millisecond, plugin)
	}
	killAfter("ok   assemble ", 20*time.Millisecond, plugin, "--repeat", "3")
	killAfter("ok   boot ", 200*time.Millisecond, testrun.Plugin(t, "doomed", "throw new Error('no')", map[string]string{"dsh-testkit.yaml": "{schemaVersion: 1, name: a, expect: {boot: failure}}"}))
	testrun.New(t, plugin).With("CORDON_CACHE="+cache).Expect(report.Passed, "^$")
	requireClean(t, cache)
}

// onSmallDisk makes folder a file system of the given size, for this run alone.
func onSmallDisk(run *testrun.Run, folder, size string) *testrun.Run {
	unshare := []string{"unshare", "--mount"}
	if os.Geteuid() != 0 {
		unshare = append(unshare, "--map-current-user", "--keep-caps")
	}
	script := `mkdir -p "$1" && mount -t tmpfs -o size="$2" small "$1" && shift 2 && exec setpriv --ambient-caps -all "$@"`
	run.Args = append(append(unshare, "sh", "-c", script, "-", folder, size), run.Args...)
	run.Path, _ = exec.LookPath("unshare")
	return run
}

func TestFullDisk(t *testing.T) {
	plugin := testenv.Plugin("ok-own-data")
	testrun.New(t, plugin, "--case", "package").Expect(report.Passed)
	ended := map[int]int{}
	for _, size := range []string{"4k", "48k", "96k", "256k", "512k", "1m", "2m", "3m", "4m", "6m", "64m"} {
		for _, args := range [][]string{nil, {"--repeat", "2"}} {
			run := onSmallDisk(testrun.New(t, plugin, args...), filepath.Join(testenv.Cache, "scratch"), size).Finish()
			if ended[run.Code]++; run.Code != 0 && run.Code != 3 {
				t.Errorf("with %s and %v, exit code %d:\n%s", size, args, run.Code, run.Printed())
			}
		}
	}
	if ended[0] == 0 || ended[3] == 0 {
		t.Error("the sizes must lie on both sides of what a run needs:", ended)
	}
	run := testrun.New(t, plugin)
	if onSmallDisk(run, run.Output, "16k").Finish(); run.Code != 3 {
		t.Errorf("with a full run directory, exit code %d:\n%s", run.Code, run.Printed())
	}
	cache := testenv.Dir(t)
	onSmallDisk(testrun.New(t, plugin).With("CORDON_CACHE="+cache), cache, "40m").Expect(report.InfrastructureError)
}

func TestRegistryFailsDuringTheHostsInstall(t *testing.T) {
	cache := testenv.Dir(t)
	if out, err := exec.Command("cp", "-a", filepath.Join(testenv.Cache, "tools"), cache).CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
	for _, answer := range []http.HandlerFunc{
		func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write([]byte("<html>Sign in to the network</html>"))
		},
	} {
		npm := registry.Start(t)
		npm.Intercept(func(w http.ResponseWriter, r *http.Request) bool { answer(w, r); return true })
		testrun.New(t, testenv.Plugin("ok-tool")).With("CORDON_CACHE="+cache, npm.Env(), "npm_config_fetch_timeout=1000").Expect(report.InfrastructureError, "dsh.install")
	}
	testrun.New(t, testenv.Plugin("ok-tool")).With("CORDON_CACHE=" + cache).Expect(report.Passed)
	requireClean(t, cache)
}
