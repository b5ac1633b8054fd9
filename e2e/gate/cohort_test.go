package gate_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

const consent = "--acknowledge-untrusted-code"

func TestCohortKilledResumedAndSharded(t *testing.T) {
	t.Parallel()
	testenv.DSH(t)
	dir, npm := t.TempDir(), registry.Start(t)
	npm.Publish(plugin("", "hush-first", ""))
	npm.Publish(noBundle("", "@hush/broken"))
	npm.Publish(plugin("", "hush-last", ""))
	testenv.Write(t, dir, files{"list.txt": "\ufeff# ours\r\n@hush/broken@1.0.0\r\nhush-last@1.0.0\r\nhush-unpublished@1.0.0\r\nhush-first@1.0.0\r\n"})
	cohort := func(output string, args ...string) *exec.Cmd {
		run := command(t, dir, append([]string{"cohort", consent, "--plugin", "hush-first@1.0.0", "--list", "list.txt", "--case", "install-plugin", "--output", output}, args...)...)
		run.Env = append(run.Env, npm.Env())
		return run
	}

	killed := cohort("whole", "--jobs", "1")
	started := make(chan struct{})
	var once sync.Once
	npm.Intercept(func(_ http.ResponseWriter, request *http.Request) bool {
		if request.URL.Path == "/hush-last" {
			once.Do(func() { <-started; _ = killed.Process.Kill() })
		}
		return false
	})
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	close(started)
	if _ = killed.Wait(); killed.ProcessState.Exited() {
		t.Fatalf("it ended before it was killed: %v", killed.ProcessState)
	}
	finish(t, command(t, dir, "merge", "whole"), 2, "is not finished")
	finish(t, cohort("whole", "--suite", "full"), 2, "holds another cohort")
	first := read(t, dir, "whole/.private/sample-01/report.json")
	printed := finish(t, cohort("whole"), 0, "Resumed: 2 of 4", "2 passed, 1 invalid, 1 failed", "left out: 1")
	if read(t, dir, "whole/.private/sample-01/report.json") != first {
		t.Error("a finished plugin was tested again")
	}
	want := `{"cohortSize":4,"dshVersion":"0.1.0-rc.8","firstFailureStages":{"install-plugin":1,"resolve":1},"schemaVersion":1,` +
		`"testkitVersion":"` + version.Cordon + `","verdicts":{"failed":1,"invalid":1,"passed":2}}`
	if got := timeless(t, dir, "whole/community-summary.json"); got != want || strings.Contains(printed, "hush") {
		t.Errorf("%s\n%s", got, printed)
	}
	entries, _ := os.ReadDir(dir + "/whole")
	if private, _ := entries[0].Info(); len(entries) != 2 || private.Mode().Perm() != 0o700 {
		t.Error(entries, private.Mode())
	}
	contains(t, read(t, dir, "whole/.private/sample-02.controller.log"), "Reproduce: cordon test @hush/broken@1.0.0 --dsh 0.1.0-rc.8 --no-config --case install-plugin")

	for i := range 2 {
		finish(t, cohort(fmt.Sprint("shard-", i), "--shard", fmt.Sprint(i+1, "/2")), 0)
	}
	finish(t, command(t, dir, "merge", "shard-1", "shard-0", "--output", "merged", "--names"), 0, "@hush/broken@1.0.0 failed in install-plugin")
	for _, name := range []string{"community-summary.json", ".private/matrix.json", ".private/subjects.private.json"} {
		if whole, merged := timeless(t, dir, "whole", name), timeless(t, dir, "merged", name); whole != merged {
			t.Errorf("one run: %s\nmerged:  %s", whole, merged)
		}
	}
	testrun.Check(t, dir+"/merged/.private/sample-02")
}

func TestACohortsPluginsGetNoCredentialAndNoSay(t *testing.T) {
	t.Parallel()
	const token = "the-users-own-token"
	dir := t.TempDir()
	testenv.Write(t, dir, plugin("p/", "curious", `"scripts": {"prepack": "env; exit 1"}`))
	testenv.Write(t, dir, files{"p/dsh-testkit.yaml": "not a scenario", "dsh-testkit.yaml": "nor this"})
	run := command(t, dir, "cohort", consent, "--plugin", "p", "--output", "out")
	run.Env = append(run.Env, "NPM_TOKEN="+token, "GITHUB_TOKEN="+token, "DEEPSEEK_API_KEY="+token, "AWS_SECRET_ACCESS_KEY="+token)
	finish(t, run, 0, "1 failed")
	var all string
	_ = filepath.WalkDir(dir+"/out", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			all += read(t, path)
		}
		return nil
	})
	if strings.Contains(all, token) || !strings.Contains(all, "npm_lifecycle_event=prepack") {
		t.Error(all)
	}
}

func TestCohortRefusals(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, files{"empty.txt": "# none\n", "full/mine": ""})
	for want, args := range map[string]string{
		"add " + consent:            "--plugin a@1.0.0 --output out",
		"with --output":             consent + " --plugin a@1.0.0",
		"no plugin to test":         consent + " --list empty.txt --output out",
		`"a@latest" is not exact`:   consent + " --plugin b@1.0.0 --plugin a@latest --output out",
		"always runs in a sandbox":  consent + " --plugin a@1.0.0 --output out --runner local --unsafe-local",
		"must be an empty folder":   consent + " --plugin a@1.0.0 --output full",
		"--case update needs":       consent + " --plugin a@1.0.0 --output out --case update",
		"not an exact DSH version":  consent + " --plugin a@1.0.0 --output out --dsh 1",
		"no such file or directory": consent + " --list gone.txt --output out",
	} {
		finish(t, command(t, dir, append([]string{"cohort"}, strings.Fields(args)...)...), 2, want)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("a refusal wrote something: %v", entries)
	}
}
