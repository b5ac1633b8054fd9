package gate_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/test/scaffold"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func TestMatrixAndItsShards(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, plugin("p/", "fine", ""))
	testenv.Write(t, dir, files{"p/dsh-testkit.yaml": "schemaVersion: 1\nname: listed\ndsh:\n  version: [0.1.0-rc.8, 0.1.0-rc.6]\n"})
	test := func(output string, code int, args []string, parts ...string) {
		t.Helper()
		finish(t, command(t, dir, append([]string{"test", "p", "--case", "install-plugin", "--output", output}, args...)...), code, parts...)
	}
	test("whole", 0, nil, "Plugin DSH 0.1.0-rc.8 DSH 0.1.0-rc.6 fine@1.0.0 passed passed", "PASSED 2 passed")
	for _, host := range []string{"0.1.0-rc.8", "0.1.0-rc.6"} {
		if full := testrun.Check(t, filepath.Join(dir, "whole", "dsh-"+host)); full.DSH.Version != host || full.ReproductionCommand != "cordon test p --dsh "+host+" --case install-plugin" {
			t.Error(full.DSH, full.ReproductionCommand)
		}
	}
	for i := range 3 {
		test(fmt.Sprint("shards/", i), 0, []string{"--shard", fmt.Sprint(i+1, "/3")}, "cordon merge joins all 3")
	}
	finish(t, command(t, dir, "merge", "shards/0", "shards/2"), 2, "missing: shard 2/3")
	finish(t, command(t, dir, "merge", "shards", "--output", "merged"), 0, "fine@1.0.0 passed passed")
	if whole, merged := timeless(t, dir, "whole/matrix.json"), timeless(t, dir, "merged/matrix.json"); whole != merged {
		t.Errorf("one run: %s\nmerged:  %s", whole, merged)
	}
	test("never", 2, []string{"--shard", "4/3"}, "a shard is I/N")
	test("never", 2, []string{"--dsh", "0.1.0-rc.8", "--dsh", "next"}, "not an exact DSH version")
}

func TestAFailureOutranksAHostThatCannotBeInstalled(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, noBundle("", "broken"))
	run := command(t, dir, "test", "--dsh", "0.1.5-rc.2", "--dsh", "0.1.0-rc.8", "--json")
	var stderr strings.Builder
	run.Stderr = &stderr
	printed, _ := run.Output()
	contains(t, stderr.String(), "broken@1.0.0 infrastructure error failed in install-plugin", "dsh.install", "install.manifest.bundle")
	written, _ := filepath.Glob(dir + "/.dsh-testkit/runs/*/matrix.json")
	if run.ProcessState.ExitCode() != 1 || len(written) != 1 || read(t, written[0]) != string(printed) {
		t.Errorf("%v, %v:\n%s", run.ProcessState, written, printed)
	}
}

func TestTheShardingWorkflow(t *testing.T) {
	t.Parallel()
	workflow := load(t, testenv.Root()+"/.github/workflows/dsh-matrix.yml")
	for _, each := range []struct {
		inputs  files
		code    int
		summary string
	}{
		{files{"inputs.plugin": "broken", "inputs.dsh-versions": "0.1.0-rc.8"}, 1, "| ` broken@1.0.0 ` | failed in install-plugin |"},
		{files{"inputs.plugin": ".", "inputs.list": "list.txt"}, 0, "| 0.1.0-rc.8 | 1 failed | 1 in install-plugin |"},
	} {
		hub := newGitHub(t)
		testenv.Write(t, hub.workspace, noBundle("broken/", "broken"))
		testenv.Write(t, hub.workspace, files{"list.txt": "broken\n", "package.json": "{" + devDependency(t, hub.workspace) + "}"})
		run := func(name string, code int, more files) *job {
			context := files{"inputs.shards": "2", "github.event.repository.private": "true"}
			maps.Copy(context, each.inputs)
			maps.Copy(context, more)
			return hub.job(context).setEnv(workflow.Env).run(workflow.Jobs[name], code)
		}
		contains(t, run("plan", 0, nil).context["steps.plan.outputs.shards"], "[1,2]")
		run("plan", 2, files{"inputs.shards": "a[$(true)]"})
		run("plan", 2, files{"inputs.list": "list.txt", "github.event.repository.private": "false"})
		run("shard", 0, files{"matrix.shard": "1"})
		run("shard", 0, files{"matrix.shard": "2"})
		contains(t, read(t, run("merge", each.code, nil).summary), each.summary)
	}
}

func TestBothWorkflowsInstallAlikeWithLeastRights(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, plugin("", "fine", ""))
	finish(t, command(t, dir, "init"), 0)
	generated, shipped := load(t, filepath.Join(dir, scaffold.WorkflowPath)), load(t, testenv.Root()+"/.github/workflows/dsh-matrix.yml")
	if generated.Jobs["lifecycle"].Steps[2].Run != shipped.Jobs["shard"].Steps[2].Run {
		t.Error("the two install steps have drifted apart")
	}
	if rights := fmt.Sprint(generated.Permissions, shipped.Permissions); rights != "map[contents:read] map[contents:read]" {
		t.Error(rights)
	}
	hub := newGitHub(t)
	hub.workspace = dir
	contains(t, hub.job(nil).run(generated.Jobs["lifecycle"], 2).log, "::error::Add dsh-cordon")
}
