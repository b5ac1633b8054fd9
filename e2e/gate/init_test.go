package gate_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/test/scaffold"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func TestInitIsRepeatableAndLosesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, plugin("", "at-root", ""))
	run := func(code int, args []string, parts ...string) fstree.Snapshot {
		offline := command(t, dir, append([]string{"init"}, args...)...)
		offline.Env = []string{} // no npm, git, cache or proxy
		finish(t, offline, code, parts...)
		snapshot, _ := fstree.Take(dir, nil)
		return snapshot
	}
	first := run(0, nil, "created dsh-testkit.yaml", "created "+scaffold.WorkflowPath, "created "+scaffold.SkillPath, "dev dependency dsh-cordon", "Next: cordon test")
	if changes := fstree.Diff(first, run(0, nil, "unchanged dsh-testkit.yaml")); changes != nil {
		t.Error(changes)
	}
	if read(t, dir, scaffold.SkillPath) != read(t, testenv.Root(), "bundle/skills/dsh-testkit/SKILL.md") {
		t.Error("the project's skill is not the bundle's")
	}

	testenv.Write(t, dir, files{scaffold.SkillPath: "mine"})
	os.Remove(filepath.Join(dir, "dsh-testkit.yaml"))
	before, _ := fstree.Take(dir, nil)
	if changes := fstree.Diff(before, run(2, nil, "nothing was written", "SKILL.md", "--force")); changes != nil {
		t.Error(changes)
	}
	run(2, []string{"--force", "--dsh", "next"}, "not an exact DSH version")
	if changes := fstree.Diff(first, run(0, []string{"--force"}, "created dsh-testkit.yaml", "unchanged .github", "replaced .agents")); changes != nil {
		t.Error(changes)
	}
}

// devDependency writes a tarball that stands in for the npm package, with the binary under test.
func devDependency(t *testing.T, dir string) string {
	testenv.Write(t, dir, files{"dsh-cordon.tgz": string(fstree.Tarball(files{
		"package.json": `{"name": "dsh-cordon", "version": "0.0.0", "bin": {"cordon": "cordon"}}`,
		"cordon":       "#!/bin/sh\nexec '" + testenv.Cordon(t) + "' \"$@\"\n",
	}))})
	return `"devDependencies": {"dsh-cordon": "file:dsh-cordon.tgz"}`
}

func TestTheWorkflowOfAPluginInASubfolderPasses(t *testing.T) {
	t.Parallel()
	const folder = "packages/插件 $(one)"
	hub := newGitHub(t)
	testenv.Write(t, hub.workspace, plugin(folder+"/", "nested", ""))
	testenv.Write(t, hub.workspace, files{"package.json": `{"workspaces": ["packages/*"], ` + devDependency(t, hub.workspace) + `}`})
	for _, setup := range [][]string{{"git", "init", "-q"}, {"npm", "install", "--package-lock-only", "--offline"}} {
		run := exec.Command(setup[0], setup[1:]...)
		run.Dir = hub.workspace
		finish(t, run, 0)
	}
	finish(t, command(t, hub.workspace, "init", folder), 0, "Next: cordon test --config '"+folder+"/dsh-testkit.yaml'")
	workflow := filepath.Join(hub.workspace, scaffold.WorkflowPath)
	finish(t, exec.Command(testenv.Program(t, "actionlint"), workflow), 0)

	job := hub.job(nil).run(load(t, workflow).Jobs["lifecycle"], 0)
	contains(t, read(t, job.summary), "# Cordon: passed", "nested@1.0.0")
	if full := testrun.Check(t, filepath.Join(hub.artifacts, "dsh-testkit-1")); full.Scenario.Name != "nested-quick" {
		t.Error(full.Scenario)
	}
}
