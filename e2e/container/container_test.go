//go:build linux

// Package container_test runs `cordon test` on real Podman.
package container_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/podman"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// outcome is a report without its times and words.
func outcome(r *testrun.Run) string {
	var all strings.Builder
	for _, stage := range r.Stages {
		fmt.Fprintln(&all, stage.ID, stage.Status)
		for _, assertion := range stage.Assertions {
			fmt.Fprintln(&all, " ", assertion.ID, assertion.Status)
		}
	}
	fmt.Fprintln(&all, r.ObserverCoverage)
	return all.String()
}

// engineAlone is a machine with nothing but Podman, as a Mac may be: no Node, npm, Chromium or bubblewrap.
func engineAlone(t *testing.T) []string {
	return append(podman.Env(t), "PATH="+podman.Alone(t), "CORDON_CHROME=none")
}

func TestDoctorNamesTheEngineAndWhatTheImageHas(t *testing.T) {
	doctor := exec.Command(testenv.Cordon(t), "doctor")
	// A cache of its own has no bubblewrap from conda-forge, and this test needs no package.
	cache := testenv.Dir(t)
	testenv.Write(t, cache, map[string]string{"tools/pnpm-" + tools.Pnpm.Version + "/.complete": ""})
	doctor.Env = slices.Concat(os.Environ(), engineAlone(t), []string{"CORDON_IMAGE=" + podman.Image, "CORDON_CACHE=" + cache})
	out, err := doctor.CombinedOutput()
	for _, line := range []string{`sandbox +a container of ` + podman.Image, `container +Podman \d`, `observers `, `registry +http`, `node .* at /opt/node/bin/node`, `chromium +/usr/bin/chromium`} {
		if err != nil || !regexp.MustCompile(`(?m)^ok +`+line).Match(out) {
			t.Fatalf("no line is /%s/ (%v):\n%s", line, err, out)
		}
	}
}

func TestSameVerdictsAsUnderBubblewrap(t *testing.T) {
	testenv.OnlyInSoak(t)
	// One plugin that trips every observer costs a fifth of five that trip one each.
	careless := testrun.Plugin(t, "careless", `
  const { spawn } = await import('node:child_process')
  const daemon = spawn(process.execPath, ['-e', 'require("net").createServer().listen(0, "127.0.0.1", () => console.log())'], { detached: true, stdio: ['ignore', 'pipe', 'ignore'] })
  await new Promise(resolve => daemon.stdout.once('data', resolve))
  daemon.stdout.destroy()
  daemon.unref()
  fs.writeFileSync(path.join(os.homedir(), '.careless-rc'), '')
  console.log(process.env.DSH_TESTKIT_CANARY)`, nil)
	for _, plugin := range []struct {
		dir      string
		verdict  report.Verdict
		findings []string
	}{
		{testenv.Plugin("ok-browser"), report.Passed, nil},
		{careless, report.Failed, []string{`cleanup\.process\.residue`, `cleanup\.port\.residue.*127\.0\.0\.1`, `\.careless-rc`, `canary\.log-leak`}},
	} {
		t.Run(filepath.Base(plugin.dir), func(t *testing.T) {
			t.Parallel()
			contained := testrun.New(t, plugin.dir, "--image", podman.Image).With(engineAlone(t)...).Expect(plugin.verdict, plugin.findings...)
			wrapped := testrun.New(t, plugin.dir, "--runner", "bubblewrap").Expect(plugin.verdict, plugin.findings...)
			if outcome(contained) != outcome(wrapped) {
				t.Errorf("under Podman:\n%s\nunder bubblewrap:\n%s", outcome(contained), outcome(wrapped))
			}
			id := "sha256:" + podman.Run(t, "image", "inspect", "--format", "{{.Id}}", podman.Image)
			for name, want := range map[string]string{"runner": "docker", "isolation": "docker-container", "platform": "linux", "image": podman.Image, "imageId": id} {
				if got := contained.Environment[name]; got != want {
					t.Errorf("environment.%s is %v, want %s", name, got, want)
				}
			}
			if wrapped.Environment["image"] != nil || !strings.Contains(contained.ReproductionCommand, "--image "+podman.Image) {
				t.Errorf("bubblewrap's image is %v, and the container's run is repeated by %s", wrapped.Environment["image"], contained.ReproductionCommand)
			}
		})
	}
}

func TestNoEngineIsNoVerdictOnThePlugin(t *testing.T) {
	run := testrun.New(t, testenv.Plugin("ok-tool"), "--runner", "docker").With("PATH=" + t.TempDir()).Finish()
	if run.Code != 3 || run.Environment["isolation"] != "none" || !regexp.MustCompile(`(?s)docker is not installed.*podman is not installed.*install one with`).MatchString(run.Printed()) {
		t.Errorf("exit code %d:\n%s", run.Code, run.Printed())
	}
}

func TestAnImageNeedsAContainer(t *testing.T) {
	run := testrun.New(t, testenv.Plugin("ok-tool"), "--runner", "bubblewrap", "--image", podman.Image).Finish()
	if run.Code != 2 || !strings.Contains(run.Printed(), "--image is for a container") {
		t.Errorf("exit code %d:\n%s", run.Code, run.Printed())
	}
}
