package pod_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// withTask returns the environment of a user who has one completed task, $TASK, in the folder $POD.
func withTask(t *testing.T) (*podtest.World, pod.Task, []string) {
	cordon := testenv.Cordon(t)
	w := podtest.New(t, testenv.Dir(t))
	task := w.Completed(pod.Request{Prompt: "Write \x1b]0;title\a the report"})
	testenv.Write(t, task.Dir, map[string]string{"report.md": "new\n", ".husky/pre-commit": "run\n", "odd\x1b[2J\nname": "\x1b[2Jtext\n"})
	return w, task, []string{
		"PATH=" + filepath.Dir(cordon) + ":" + os.Getenv("PATH"), "HOME=" + w.Home, "DSH_HOME=" + w.DSHHome,
		"TASK=" + task.ID, "POD=" + task.Dir,
	}
}

func runScript(t *testing.T, file string, env []string) {
	testscript.RunT(serial{t}, testscript.Params{Files: []string{file}, Setup: func(script *testscript.Env) error {
		script.Vars = append(script.Vars, env...)
		return nil
	}})
}

func TestCommandLine(t *testing.T) {
	_, _, env := withTask(t)
	runScript(t, "testdata/pod.txtar", env)
}

func TestApplyOnTheCommandLine(t *testing.T) {
	w, _, env := withTask(t)
	project := filepath.Join(w.Dir, "project")
	shell(t, w.Dir, `git config --global user.name A; git config --global user.email a@example.invalid; git init -q -b main project
		cd project; seq 9 > edited; seq 10 30 > old; echo g > gone; echo r > run; git add .; git commit -qm first`)
	copied := w.Completed(pod.Request{Workspace: project, FromRepository: true})
	runScript(t, "testdata/apply.txtar", append(env, "PROJECT="+project, "POD="+copied.Dir, "TASK="+copied.ID))
}

func shell(t *testing.T, dir, script string) string {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// serial runs scripts one after the other, as a test that sets HOME must.
type serial struct{ *testing.T }

func (s serial) Parallel()     {}
func (s serial) Verbose() bool { return testing.Verbose() }
func (s serial) Run(name string, run func(testscript.T)) {
	s.T.Run(name, func(t *testing.T) { run(serial{t}) })
}

func TestExportAsksAtATerminal(t *testing.T) {
	w, task, env := withTask(t)
	for _, c := range [][2]string{{"\n", ""}, {"y\n", "new\n"}} {
		command := exec.Command(testenv.Cordon(t), "pod", "export", task.ID, "report.md", "--to", w.Target)
		command.Env = env
		terminal, err := pty.Start(command)
		must(t, err)
		shown, err := bufio.NewReader(terminal).ReadString(']')
		if must(t, err); !strings.Contains(shown, "report.md") || content(w.Target, "report.md") != "" {
			t.Errorf("before the answer: %s", shown)
		}
		_, _ = io.WriteString(terminal, c[0])
		_, _ = io.Copy(io.Discard, terminal)
		if err := command.Wait(); content(w.Target, "report.md") != c[1] || (err == nil) != (c[1] != "") {
			t.Errorf("after %q: %v", c[0], err)
		}
		terminal.Close()
	}
}
