// Package gate_test runs init, matrices, cohorts, the workflows and dsh_test as their users do.
package gate_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

type files = map[string]string

// plugin is a healthy plugin below the folder prefix.
func plugin(prefix, name, fields string) files {
	return files{
		prefix + "package.json":     testrun.Manifest(name, fields),
		prefix + "cordis.patch.yml": "- insert: [{id: row, name: '" + name + "'}]\n",
		prefix + "index.js":         "export function apply() {}\n",
	}
}

// noBundle fails in install-plugin, which makes it cheap to test.
func noBundle(prefix, name string) files {
	return files{prefix + "package.json": `{"name": "` + name + `", "version": "1.0.0"}`}
}

func command(t *testing.T, dir string, args ...string) *exec.Cmd {
	cordon := exec.Command(testenv.Cordon(t), args...)
	cordon.Dir, cordon.Env = dir, append(os.Environ(), "CORDON_CACHE="+testenv.Cache)
	return cordon
}

// finish runs a command, requires its exit code and parts of its output, and returns that.
func finish(t *testing.T, run *exec.Cmd, code int, parts ...string) string {
	t.Helper()
	out, err := run.CombinedOutput()
	if run.ProcessState == nil || run.ProcessState.ExitCode() != code {
		t.Fatalf("%q: want exit code %d, got %v:\n%s", run.Args, code, err, out)
	}
	contains(t, string(out), parts...)
	return string(out)
}

// contains requires parts, however many blanks stand between their words.
func contains(t *testing.T, whole string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(whole), " "), part) {
			t.Errorf("no %q in:\n%s", part, whole)
		}
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// timeless is a summary or matrix.json without what differs between two equal runs.
func timeless(t *testing.T, path ...string) string {
	t.Helper()
	var document map[string]any
	if err := json.Unmarshal([]byte(read(t, path...)), &document); err != nil {
		t.Fatal(err)
	}
	delete(document, "completedAt")
	cells, _ := document["cells"].([]any)
	for _, cell := range cells {
		delete(cell.(map[string]any), "durationMs")
		delete(cell.(map[string]any), "endedAt")
	}
	encoded, _ := json.Marshal(document)
	return string(encoded)
}
