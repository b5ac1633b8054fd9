package github

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

type inputs = map[string]string

func read(given inputs) (Action, error) {
	env := inputs{"INPUT_PLUGIN": ".", "INPUT_DSH_VERSION": "1.0.0", "INPUT_ARGS_JSON": "[]"}
	maps.Copy(env, given)
	return ReadAction(func(name string) string { return env[name] })
}

func TestArguments(t *testing.T) {
	action, err := read(inputs{
		"INPUT_PLUGIN": "--runner=local", "INPUT_DSH_VERSION": "1.0.0,\n2.0.0 3.0.0\n", "INPUT_OUTPUT": "./out/", "INPUT_CONFIG": "a b.yaml",
		"INPUT_ARGS_JSON": `["--expect-tool", "two words"]`,
	})
	want := []string{"--github", "--output=out", "--dsh=1.0.0,2.0.0,3.0.0", "--config=a b.yaml", "--expect-tool", "two words", "--", "--runner=local"}
	if err != nil || !slices.Equal(action.Arguments(), want) {
		t.Errorf("%q, %v", action.Arguments(), err)
	}
}

func TestRefusedInputs(t *testing.T) {
	for _, each := range [][3]string{
		{"PLUGIN", " ", "required"}, {"DSH_VERSION", "", "required"}, {"CHECK_NAME", "a\nexit-code=0", "one line"},
		{"OUTPUT", "/abs", "inside the workspace"}, {"OUTPUT", "a/../..", "inside the workspace"}, {"OUTPUT", ".", "inside the workspace"}, {"OUTPUT", "**", "can't hold"},
		{"ARTIFACT_NAME", "a/b", "can't hold"}, {"ARTIFACT_RETENTION_DAYS", "soon", "number of days"},
		{"ARGS_JSON", "--suite full", "JSON array"}, {"ARGS_JSON", `["--repeat", 2]`, "put 2 in quotes"},
		{"ARGS", `--expect-tool "greet"`, "args-json"}, {"ARGS", "--output=x", "can't be among"}, {"ARGS", "--help", "can't be among"}, {"ARGS", "-V", "can't be among"},
	} {
		if _, err := read(inputs{"INPUT_" + each[0]: each[1]}); err == nil || !strings.Contains(err.Error(), each[2]) {
			t.Errorf("%q gave %v", each, err)
		}
	}
	if _, err := read(inputs{"INPUT_ARGS": "--no-turn", "INPUT_ARGS_JSON": `["--no-turn"]`}); err == nil {
		t.Error("both kinds of arguments were taken")
	}
}

func TestDefaultNamesDifferBetweenUses(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range []string{"NOTHING", "INPUT_PLUGIN", "INPUT_DSH_VERSION", "INPUT_CONFIG", "INPUT_ARGS", "GITHUB_JOB", "GITHUB_ACTION", "CORDON_JOB_INDEX", "GITHUB_RUN_ATTEMPT"} {
		action, _ := read(inputs{name: "other"})
		if seen[action.ArtifactName] || seen[action.Output] || len(action.ArtifactName) != len("dsh-testkit-")+12 {
			t.Errorf("%s gives %s", name, action.ArtifactName)
		}
		seen[action.ArtifactName], seen[action.Output] = true, true
	}
}

func TestTheOutputIsEmptyAndInside(t *testing.T) {
	workspace := t.TempDir()
	testenv.Write(t, workspace, inputs{"full/.env": ""})
	if err := os.Symlink(t.TempDir(), workspace+"/link"); err != nil {
		t.Fatal(err)
	}
	for output, fit := range map[string]bool{"new/run": true, "full/run": true, "full": false, "full/.env": false, "link/run": false} {
		if err := (Action{Output: output}).CheckOutput(workspace); (err == nil) != fit {
			t.Errorf("%s: %v", output, err)
		}
	}
}

func TestAnAnnotationIsOneCommand(t *testing.T) {
	foreign := rapid.StringOf(rapid.SampledFrom([]rune("a:,=%0A\r\n\u2028\x1b")))
	rapid.Check(t, func(t *rapid.T) {
		var out strings.Builder
		Job{Out: &out, Title: foreign.Draw(t, "job"), File: "f" + foreign.Draw(t, "file")}.Annotate("error", foreign.Draw(t, "title"), foreign.Draw(t, "message"))
		line := strings.TrimSuffix(out.String(), "\n")
		if properties, _, _ := strings.Cut(line[2:], "::"); strings.ContainsAny(line, "\r\n") || strings.Count(properties, ",") != 1 || !strings.Contains(properties, ",file=f") {
			t.Fatalf("%q", line)
		}
	})
}

func TestALongSummaryIsCutAtALine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "summary")
	t.Setenv("GITHUB_STEP_SUMMARY", path)
	err := Job{}.Summarize(strings.NewReader(strings.Repeat("| ` row ` |\n", 200_000)))
	if written, _ := os.ReadFile(path); err != nil || len(written) > 1<<20 || !strings.Contains(string(written), "` |\n\nThe rest is") {
		t.Error(err, fmt.Sprint(len(written), " bytes"))
	}
}

func FuzzReadAction(f *testing.F) {
	f.Add("./plugin", "1.0.0, 2.0.0", "out/run", "--suite full", "")
	f.Add("-x", "1.0.0", "a/../..", "", `["--output=x", "a\nb"]`)
	f.Fuzz(func(t *testing.T, plugin, hosts, output, args, argsJSON string) {
		action, err := read(inputs{"INPUT_PLUGIN": plugin, "INPUT_DSH_VERSION": hosts, "INPUT_OUTPUT": output, "INPUT_ARGS": args, "INPUT_ARGS_JSON": argsJSON})
		if err != nil {
			return
		}
		words := action.Arguments()
		moved := slices.ContainsFunc(words[2:len(words)-2], func(word string) bool {
			return word == "--" || word == "--output" || strings.HasPrefix(word, "--output=")
		})
		if moved || !filepath.IsLocal(action.Output) || strings.ContainsAny(action.Output, "\r\n") {
			t.Errorf("%q was accepted", words)
		}
	})
}
