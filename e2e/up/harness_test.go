//go:build linux

package up_test

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/up"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// testedHost keeps a dsh on the developer's PATH out of the tests.
const testedHost = "--dsh=" + store.DefaultVersion

// user runs the real command with a HOME and a temp folder that must both stay empty.
type user struct {
	testing.TB
	dir string
	env []string
}

func newUser(t testing.TB, env ...string) *user {
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	top := t.TempDir()
	home, _ := os.UserHomeDir()
	u := &user{TB: t, dir: filepath.Join(top, "work"), env: os.Environ()}
	if os.Getenv("npm_config_userconfig") == "" {
		u.env = append(u.env, "npm_config_userconfig="+filepath.Join(home, ".npmrc"))
	}
	u.env = append(u.env, "CORDON_CACHE="+testenv.Cache, "HOME="+filepath.Join(top, "home"), "TMPDIR="+filepath.Join(top, "tmp"),
		"npm_config_cache="+filepath.Join(top, "npm"), "NODE_DISABLE_COMPILE_CACHE=1", "CORDON_DATA="+filepath.Join(top, "data"))
	u.env = append(u.env, env...)
	for _, name := range []string{"home", "tmp", "work"} {
		must(0, os.Mkdir(filepath.Join(top, name), 0o755))(t)
	}
	t.Cleanup(func() {
		for _, name := range []string{"home", "tmp"} {
			if left, _ := os.ReadDir(filepath.Join(top, name)); len(left) > 0 {
				t.Errorf("left in the user's %s: %v", name, left)
			}
		}
	})
	return u
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (u *user) command(arguments ...string) *exec.Cmd {
	command := exec.Command(testenv.Cordon(u), arguments...)
	command.Dir, command.Env = u.dir, u.env
	return command
}

// run decodes stdout, which must be one line of JSON, and returns the exit code and all that was printed.
func (u *user) run(into any, arguments ...string) (code int, printed string) {
	u.Helper()
	var stderr bytes.Buffer
	command := u.command(arguments...)
	command.Stderr = &stderr
	stdout, _ := command.Output()
	if err := json.Unmarshal(stdout, into); err != nil || bytes.Count(stdout, []byte("\n")) != 1 {
		u.Fatalf("%q printed no line of JSON: %s%s", arguments, stdout, &stderr)
	}
	return command.ProcessState.ExitCode(), string(stdout) + stderr.String()
}

// up starts a detached instance on a free port.
func (u *user) up(arguments ...string) (v up.Verdict) {
	u.Helper()
	code, printed := u.run(&v, append([]string{"up", "--port=0", testedHost, "--detach", "--json"}, arguments...)...)
	if code != 0 || !v.OK || !v.Ready || v.Cleanup != "running" {
		u.Fatalf("up: exit %d: %s", code, printed)
	}
	u.Cleanup(func() { _ = u.command("down", v.DSHHome).Run() })
	return v
}

// refused runs an `up` that must fail with a code and some words, and leave no folder.
func (u *user) refused(code int, words string, arguments ...string) {
	u.Helper()
	var v up.Verdict
	got, printed := u.run(&v, append(append([]string{"up", "--port=0", testedHost, "--idle=1s"}, arguments...), "--json")...)
	if got != code || v.ExitCode != code || v.OK || !strings.Contains(v.Error, words) {
		u.Errorf("%q: exit %d, want %d and %q: %s", arguments, got, code, words, printed)
	}
	if v.DSHHome != "" && ospath.Exists(v.DSHHome) {
		u.Errorf("%q left %s", arguments, v.DSHHome)
	}
}

// down stops an instance, and checks that nothing of it is there once the command returns.
func (u *user) down(v up.Verdict) (final up.Verdict) {
	u.Helper()
	left := leftoversOf(v)
	if code, printed := u.run(&final, "down", v.DSHHome); code != 0 || !final.OK || final.StoppedBy != "down" {
		u.Fatalf("down: exit %d: %s", code, printed)
	}
	if final.Cleanup != "kept" {
		eventually(u, left)
	}
	return final
}

// foreground is an `up` that has not detached.
type foreground struct {
	*exec.Cmd
	up.Verdict
	stdout bytes.Buffer
}

func (u *user) foreground(arguments ...string) (wait func() *foreground) {
	f := &foreground{Cmd: u.command(append([]string{"up", "--port", "0", testedHost, "--json"}, arguments...)...)}
	f.Stdout = &f.stdout
	stderr := must(f.StderrPipe())(u)
	must(0, f.Start())(u)
	u.Cleanup(func() { _ = f.Process.Kill(); _ = f.Wait() })
	return func() *foreground {
		said := ""
		for lines := bufio.NewScanner(stderr); lines.Scan(); said += lines.Text() + "\n" {
			if home, found := strings.CutPrefix(strings.TrimSpace(lines.Text()), "DSH_HOME"); found {
				f.Verdict = readVerdict(u, strings.TrimSpace(home))
				return f
			}
		}
		u.Fatalf("up did not get ready: %s", said)
		return nil
	}
}

func readVerdict(t testing.TB, home string) (v up.Verdict) {
	t.Helper()
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(home, "verdict.json")))(t), &v))(t)
	return v
}

// browser runs a browser command that must succeed, with time to spare on a busy machine.
func (u *user) browser(state, command string, arguments ...string) (output map[string]any) {
	u.Helper()
	if command != "launch" && command != "quit" {
		arguments = append(arguments, "--timeout=120000")
	}
	code, printed := u.run(&output, append([]string{"browser", command, "--state", state}, arguments...)...)
	if code != 0 || output["ok"] != true {
		u.Fatalf("browser %s %q: exit %d: %s", command, arguments, code, printed)
	}
	return output
}

func (u *user) eval(state, expression string) string {
	u.Helper()
	return fmt.Sprint(u.browser(state, "eval", "--expression", expression)["value"])
}

// browserFails runs a browser command that must exit 1 with some words. It gets ever more time to find them.
func (u *user) browserFails(words, state, command string, arguments ...string) {
	u.Helper()
	for timeout := 500; ; timeout *= 2 {
		var output struct{ Error string }
		line := []string{"browser", command, "--state", state}
		if command != "launch" && command != "quit" {
			line = append(line, "--timeout", strconv.Itoa(timeout))
		}
		code, printed := u.run(&output, append(line, arguments...)...)
		if code == 1 && strings.Contains(output.Error, words) {
			return
		} else if !strings.Contains(output.Error, "did not answer") || timeout > 60000 {
			u.Errorf("browser %s %q: exit %d, want %q: %s", command, arguments, code, words, printed)
			return
		}
	}
}

// plugin writes a plugin whose files are the given ones over a minimal set.
func (u *user) plugin(name, manifestFields string, files map[string]string) string {
	dir := filepath.Join(u.dir, name)
	testenv.Write(u, dir, map[string]string{
		"package.json": fmt.Sprintf(`{"name":%q,"version":"1.0.0","type":"module",%s
			"dsh":{"bundle":{"patch":"./cordis.patch.yml"}}}`, name, manifestFields),
		"cordis.patch.yml": fmt.Sprintf("- insert:\n    - id: %s\n      name: %[1]s\n", name),
	})
	testenv.Write(u, dir, files)
	return dir
}

// route is the source of a plugin that answers /fixture with the value of an expression.
func route(imports, expression string) string {
	return imports + `
export const inject = ['webServer']
export function apply(ctx) {
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/fixture', async handler(request, response) {
    const query = new URL(request.url, 'http://x').searchParams
    response.end(String(await (` + expression + `)))
  } }))
}`
}

func get(t testing.TB, address string) string {
	t.Helper()
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 2 * time.Minute}).Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body))(t))
}

// eventually waits until problem returns "".
func eventually(t testing.TB, problem func() string) {
	t.Helper()
	for end := time.Now().Add(2 * time.Minute); problem() != ""; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal(problem())
		}
	}
}

// family returns a process and all below it.
func family(pid int) []int {
	all := []int{pid}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for _, child := range strings.Fields(string(children)) {
			number, _ := strconv.Atoi(child)
			all = append(all, family(number)...)
		}
	}
	return all
}

func parentOf(pid int) (parent int) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	var state string
	_, _ = fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent)
	return parent
}

// leftovers notes the processes of a supervisor, and returns a function that names one thing still there.
func leftovers(supervisor int, ports []int, paths ...string) func() string {
	processes := family(supervisor)
	return func() string {
		for _, pid := range processes {
			if command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid)); len(command) > 0 {
				return fmt.Sprintf("process left: %q", command)
			}
		}
		for _, port := range ports {
			if conn, err := net.Dial("tcp", daemon.Loopback(port)); err == nil {
				conn.Close()
				return fmt.Sprint("port left: ", port)
			}
		}
		for _, path := range paths {
			if ospath.Exists(path) {
				return "left: " + path
			}
		}
		return ""
	}
}

func recordOf(stateFile string) string {
	name := sha256.Sum256([]byte(daemon.RealPath(stateFile)))
	return filepath.Join(testenv.Cache, "instances", fmt.Sprintf("%x.json", name[:12]))
}

func readState(t testing.TB, path string) (state browse.State) {
	t.Helper()
	must(0, json.Unmarshal(must(os.ReadFile(path))(t), &state))(t)
	return state
}

func leftoversOf(v up.Verdict) func() string {
	ports, scratch := []int{v.Port.Actual}, filepath.Dir(v.DSHHome)
	if v.Browser != nil {
		ports = append(ports, v.Browser.Port)
	}
	return leftovers(v.CordonPID, ports, scratch, scratch+".lock", recordOf(filepath.Join(v.DSHHome, browse.StateName)))
}
