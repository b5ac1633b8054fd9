package gate_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// This file is as much of a GitHub runner as our workflows use. It runs their scripts as written,
// and stands in for the cache and artifact actions.

type definition struct {
	Inputs      map[string]struct{ Default string }
	Outputs     map[string]struct{ Value string }
	Permissions map[string]string
	Env         map[string]string
	Runs        steps
	Jobs        map[string]steps
}

type steps struct {
	Env   map[string]string
	Steps []struct {
		ID, If, Uses, Run string
		Env               map[string]string
		With              map[string]any
	}
}

func load(t *testing.T, path string) (d definition) {
	if err := yaml.Unmarshal([]byte(read(t, path)), &d); err != nil {
		t.Fatal(err)
	}
	return d
}

type gitHub struct {
	t                    *testing.T
	workspace, artifacts string
}

func newGitHub(t *testing.T) gitHub { return gitHub{t, t.TempDir(), t.TempDir()} }

type job struct {
	gitHub
	context files
	summary string
	log     string
	// used holds the evaluated inputs of the last use of each action.
	used map[string]files
}

func (h gitHub) job(context files) *job {
	temp := h.t.TempDir()
	j := &job{gitHub: h, summary: filepath.Join(temp, "summary"), used: map[string]files{}, context: files{
		"runner.temp": temp, "runner.os": "Linux", "runner.environment": "self-hosted", "github.workspace": h.workspace, "github.run_attempt": "1",
	}}
	maps.Copy(j.context, context)
	return j
}

var expression = regexp.MustCompile(`\$\{\{(.*?)\}\}`)

func (j *job) expand(value string) string {
	return expression.ReplaceAllStringFunc(value, func(found string) string { return j.evaluate(found[3 : len(found)-2]) })
}

// evaluate gives "" for false.
func (j *job) evaluate(source string) string {
	truth := map[bool]string{true: "true"}
	source = strings.TrimSpace(source)
	for _, operator := range []string{"||", "&&", "==", "!="} {
		if before, after, ok := strings.Cut(source, operator); ok {
			left, right := j.evaluate(before), j.evaluate(after)
			return files{"||": cmp.Or(left, right), "&&": truth[left != "" && right != ""], "==": truth[left == right], "!=": truth[left != right]}[operator]
		}
	}
	if literal, ok := strings.CutPrefix(source, "'"); ok {
		return strings.TrimSuffix(literal, "'")
	}
	return j.context[source]
}

func (j *job) setEnv(env files) *job {
	for name, value := range env {
		j.context["env."+name] = j.expand(value)
	}
	return j
}

// run runs the steps, and requires the exit code of the first that fails.
func (j *job) run(list steps, want int) *job {
	j.t.Helper()
	j.setEnv(list.Env)
	code := 0
	for _, step := range list.Steps {
		switch {
		case step.If != "${{ !cancelled() }}" && (code != 0 || step.If != "" && j.evaluate(step.If) == ""):
		case step.Uses != "":
			j.use(step.Uses, step.With)
		default:
			code = j.script(step.ID, step.Run, step.Env)
		}
	}
	if code != want {
		j.t.Fatalf("want exit code %d, got %d:\n%s", want, code, j.log)
	}
	return j
}

func (j *job) script(id, script string, env files) int {
	if strings.Contains(script, "${{") {
		j.t.Errorf("an expression can become code in:\n%s", script)
	}
	exchange := j.t.TempDir()
	shell := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	shell.Dir, shell.Env = j.workspace, append(os.Environ(), "GITHUB_WORKSPACE="+j.workspace, "RUNNER_TEMP="+j.context["runner.temp"], "GITHUB_JOB=job",
		"GITHUB_ACTION_PATH="+actionDir(), "GITHUB_STEP_SUMMARY="+j.summary, "GITHUB_OUTPUT="+exchange+"/output", "GITHUB_ENV="+exchange+"/env")
	for key, value := range j.context {
		if name, ok := strings.CutPrefix(key, "env."); ok {
			shell.Env = append(shell.Env, name+"="+value)
		}
	}
	for name, value := range env {
		shell.Env = append(shell.Env, name+"="+j.expand(value))
	}
	out, _ := shell.CombinedOutput()
	j.log += string(out)
	for file, prefix := range map[string]string{"output": "steps." + id + ".outputs.", "env": "env."} {
		written, _ := os.ReadFile(filepath.Join(exchange, file))
		for line := range strings.Lines(string(written)) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
			j.context[prefix+name] = value
		}
	}
	return shell.ProcessState.ExitCode()
}

func (j *job) use(action string, given map[string]any) {
	name, pin, _ := strings.Cut(action, "@")
	if !strings.HasPrefix(name, "actions/") || len(pin) != 40 {
		j.t.Errorf("%s is not one of GitHub's own actions at a commit", action)
	}
	with := files{}
	for key, value := range given {
		with[key] = j.expand(fmt.Sprint(value))
	}
	j.used[name] = with
	var err error
	switch name {
	case "actions/cache", "actions/cache/restore":
		if filepath.Base(with["path"]) == "cordon-cache" {
			testenv.DSH(j.t)
			err = os.Symlink(testenv.Cache, with["path"])
		}
	case "actions/upload-artifact":
		hidden := func(_ string, entry fs.DirEntry) bool {
			return entry.Name()[0] == '.' && with["include-hidden-files"] != "true"
		}
		if _, missing := os.Stat(with["path"]); missing == nil || with["if-no-files-found"] != "ignore" {
			err = fstree.Copy(j.t.Context(), with["path"], filepath.Join(j.artifacts, with["name"]), hidden)
		}
	case "actions/download-artifact":
		err = fstree.Copy(j.t.Context(), j.artifacts, with["path"], func(name string, _ fs.DirEntry) bool {
			top, _, _ := strings.Cut(name, "/")
			matches, _ := filepath.Match(with["pattern"], top)
			return !matches
		})
	}
	if err != nil {
		j.t.Fatalf("%s: %v\n%s", name, err, j.log)
	}
}
