package gate_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func actionDir() string { return filepath.Join(testenv.Root(), ".github/actions/dsh-test") }

// useAction runs the Action's steps, and returns the job and the Action's outputs.
func useAction(hub gitHub, code int, inputs files) (*job, files) {
	hub.t.Helper()
	action, j := load(hub.t, actionDir()+"/action.yml"), hub.job(nil)
	for name, input := range action.Inputs {
		j.context["inputs."+name] = input.Default
	}
	j.context["inputs.dsh-version"], j.context["inputs.cordon"] = "0.1.0-rc.8", testenv.Cordon(hub.t)
	for name, value := range inputs {
		j.context["inputs."+name] = value
	}
	j.run(action.Runs, code)
	outputs := files{}
	for name, output := range action.Outputs {
		outputs[name] = j.expand(output.Value)
	}
	return j, outputs
}

func TestTheActionBuildsCordonAndPassesAPlugin(t *testing.T) {
	t.Parallel()
	hub := newGitHub(t)
	testenv.Write(t, hub.workspace, plugin("", "fine", ""))
	j, outputs := useAction(hub, 0, files{"plugin": ".", "cordon": "", "args": "--case  package"})
	if !regexp.MustCompile(`^dsh-testkit-[0-9a-f]{12}$`).MatchString(outputs["artifact-name"]) || outputs["exit-code"] != "0" || outputs["report"] != outputs["output"]+"/report.json" {
		t.Error(outputs)
	}
	contains(t, read(t, hub.workspace, outputs["report"]), `"verdict": "passed"`)
	testrun.Check(t, filepath.Join(hub.artifacts, outputs["artifact-name"]))
	if days := j.used["actions/upload-artifact"]["retention-days"]; days != "14" || strings.Contains(j.log, "::error") {
		t.Error(days, j.log)
	}
}

func TestTheActionKeepsInputsAndPluginTextInert(t *testing.T) {
	t.Parallel()
	const folder = `a "$(touch run)"; touch run #`
	hub := newGitHub(t)
	testenv.Write(t, hub.workspace, plugin(folder+"/", "noisy", ""))
	testenv.Write(t, hub.workspace, files{folder + "/index.js": `throw new Error('100% broken\n::warning::forged ##[warning]forged\n# forged <img src=x>')`})
	j, outputs := useAction(hub, 1, files{
		"plugin": folder, "output": "evidence/`touch run`", "artifact-name": "mine", "check-name": "Gate, $(touch run)",
		"args-json": `["--case", "boot", "--expect-row", "row"]`,
	})
	if _, err := os.Stat(filepath.Join(hub.workspace, "run")); err == nil {
		t.Error("an input ran as code")
	}
	contains(t, j.log, "::error title=Gate%2C $(touch run)%3A boot.outcome in boot on DSH 0.1.0-rc.8,file="+folder+"/package.json::", "100%25 broken")
	for line := range strings.Lines(j.log) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "::error title=Gate") && (strings.HasPrefix(line, "::") || strings.Contains(line, "##[")) {
			t.Errorf("the plugin wrote a command: %s", line)
		}
	}
	if summary := read(t, j.summary); !strings.Contains(summary, "# Cordon: failed") || strings.Contains(summary, "\n# forged") {
		t.Error(summary)
	}
	if full := testrun.Check(t, filepath.Join(hub.artifacts, "mine")); full.Verdict != "failed" || outputs["exit-code"] != "1" || j.used["actions/cache/save"] == nil {
		t.Error(full.Verdict, outputs, j.used)
	}
}

func TestTheActionRefusesBadInput(t *testing.T) {
	t.Parallel()
	for want, inputs := range map[string]files{
		"inside the workspace":     {"plugin": ".", "output": "../out"},
		"not an exact DSH version": {"plugin": ".", "dsh-version": "next"},
		"does not exist":           {"plugin": "./gone"},
		"unknown flag":             {"plugin": ".", "args": "--nonsense"},
	} {
		j, outputs := useAction(newGitHub(t), 2, inputs)
		contains(t, j.log, "::error title=", want)
		if outputs["exit-code"] != "2" || outputs["report"] != "" || j.used["actions/upload-artifact"] != nil {
			t.Error(outputs, j.used)
		}
	}
}

// actionlint checks an action through a workflow that uses it.
func TestActionlint(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir+"/.github", os.DirFS(testenv.Root()+"/.github")); err != nil {
		t.Fatal(err)
	}
	testenv.Write(t, dir, files{".git/HEAD": "", ".github/workflows/user.yml": `on: push
jobs:
  one:
    runs-on: ubuntu-24.04
    steps:
      - id: gate
        uses: ./.github/actions/dsh-test
        with: {plugin: ., dsh-version: 0.1.0-rc.8, config: c, output: o, artifact-name: a, check-name: c, artifact-retention-days: 1, args: a, args-json: '[]'}
      - run: env
        env:
          RUN: ${{ steps.gate.outputs.report }} ${{ steps.gate.outputs.exit-code }} ${{ steps.gate.outputs.output }}
          NAMES: ${{ steps.gate.outputs.artifact-name }} ${{ steps.gate.outputs.artifact-id }}
          LINKS: ${{ steps.gate.outputs.artifact-url }} ${{ steps.gate.outputs.artifact-digest }}
  many:
    uses: ./.github/workflows/dsh-matrix.yml
    with: {dsh-versions: '0.1.0-rc.8,0.1.0-rc.6', shards: '2'}
`})
	lint := exec.Command(testenv.Program(t, "actionlint"))
	lint.Dir = dir
	finish(t, lint, 0)
}
