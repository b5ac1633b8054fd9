// Package try_test runs cordon try and cordon bisect on profiles that the real host has built.
package try_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// user is someone with a dsh on PATH, and everything of theirs in one folder.
type user struct {
	*testing.T
	dir, home string
	host      string // the dsh that they run
	env       []string
	homeUnset bool
	// data is where Cordon keeps what must outlast its cache.
	data string
}

func newUser(t *testing.T) *user {
	t.Parallel()
	dir := testenv.Dir(t)
	u := &user{T: t, dir: dir, home: filepath.Join(dir, "dsh"), data: testenv.Dir(t), host: testenv.DSH(t)}
	u.env = append(os.Environ(),
		"DSH_HOME="+u.home, "DSH_TELEMETRY_DISABLED=1", "CORDON_CACHE="+testenv.Cache, "CORDON_DATA="+u.data,
		"PATH="+filepath.Dir(testenv.DSH(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	return u
}

// unsetHome makes the user one who has not set DSH_HOME, as most haven't.
func (u *user) unsetHome() {
	own, _ := os.UserHomeDir()
	u.home, u.homeUnset = filepath.Join(u.dir, "home", ".dsh"), true
	u.env = append(u.env, "DSH_HOME=", "HOME="+filepath.Dir(u.home), "npm_config_cache="+u.data, "NODE_DISABLE_COMPILE_CACHE=1",
		"npm_config_userconfig="+cmp.Or(os.Getenv("npm_config_userconfig"), filepath.Join(own, ".npmrc")))
}

// runs makes a host the user's own.
func (u *user) runs(host string) {
	u.host = host
	u.env = append(u.env, "CORDON_DSH="+host, "PATH="+filepath.Dir(host)+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func (u *user) dsh(arguments ...string) *exec.Cmd {
	command := exec.Command(u.host, arguments...)
	command.Dir, command.Env = u.dir, append(u.env, "HOME="+filepath.Join(u.dir, "home"))
	return command
}

func (u *user) add(sources ...string) {
	u.Helper()
	if out, err := u.dsh(append([]string{"plugin", "--profile", "web", "add"}, sources...)...).CombinedOutput(); err != nil {
		u.Fatalf("dsh plugin add: %v\n%s", err, out)
	}
}

// shell runs a command that cordon has printed.
func (u *user) shell(line string) {
	u.Helper()
	command := exec.Command("sh", "-c", line)
	command.Dir, command.Env = u.dir, append(u.env, "HOME="+filepath.Join(u.dir, "home"))
	if out, err := command.CombinedOutput(); err != nil || line == "" {
		u.Fatalf("%q: %v\n%s", line, err, out)
	}
}

func (u *user) write(files map[string]string) { testenv.Write(u, u.home, files) }

func (u *user) tarball(name string, files map[string]string) string {
	testenv.Write(u, u.dir, map[string]string{name + ".tgz": string(fstree.Tarball(files))})
	return filepath.Join(u.dir, name+".tgz")
}

func (u *user) folder(name string, files map[string]string) string {
	testenv.Write(u, filepath.Join(u.dir, name), files)
	return filepath.Join(u.dir, name)
}

// fixture packs a plugin of testdata/plugins.
func (u *user) fixture(name string) string {
	files := map[string]string{}
	entries, _ := os.ReadDir(testenv.Plugin(name))
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(testenv.Plugin(name), entry.Name()))
		files[entry.Name()] = string(content)
	}
	var manifest struct{ Files []string }
	if _ = json.Unmarshal([]byte(files["package.json"]), &manifest); manifest.Files != nil {
		maps.DeleteFunc(files, func(name, _ string) bool { return name != "package.json" && !slices.Contains(manifest.Files, name) })
	}
	return u.tarball(name, files)
}

func plugin(name, version, code string) map[string]string {
	return map[string]string{
		"package.json":     fmt.Sprintf(`{"name": %q, "version": %q, "type": "module", "main": "index.js", "dsh": {"bundle": {"patch": "./cordis.patch.yml"}}}`, name, version),
		"cordis.patch.yml": fmt.Sprintf("- insert:\n    - id: %s\n      name: %[1]s\n", name),
		"index.js":         code,
	}
}

func (u *user) made(name, code string) string { return u.tarball(name, plugin(name, "1.0.0", code)) }

type part struct {
	Kind, Name, File, Fix, Command string
	Line                           int
}

type culprit struct {
	part
	Set                        int
	Stage, ID, Cause           string
	Needs, Dependents          []part
	AlreadyBroken, SilentlyOff bool
}

type result struct {
	Verdict      string
	Boots        int
	Checked      []string
	InstalledDSH string
	Culprits     []culprit
	Fix          struct{ Culprits []culprit }
	Untestable   []struct{ Name, Reason string }
	Findings     []struct{ ID, Status, Message string }
	Plugin       struct {
		Replaces, Command string
		Adds              struct{ Rows, Tools, Skills []string }
		Changes, Reaches  []string
		Writes            []struct{ Path, Ruling string }
		Clashes           []struct{ With []part }
	}
	// json is what was printed on stdout, and text what a person reads.
	json, text string
}

// cordon runs a command, and requires its exit code and that none of the user's files changed.
func (u *user) cordon(code int, arguments ...string) result {
	u.Helper()
	before, _ := fstree.Take(u.dir, nil)
	r := u.changing(code, arguments...)
	u.expectFiles(before)
	return r
}

func (u *user) expectFiles(before fstree.Snapshot) {
	u.Helper()
	if after, _ := fstree.Take(u.dir, nil); !maps.Equal(before, after) {
		u.Errorf("the user's files changed: %v", fstree.Diff(before, after))
	}
}

// changing runs a command that may change the user's files.
func (u *user) changing(code int, arguments ...string) (r result) {
	u.Helper()
	var stdout, stderr strings.Builder
	command := exec.Command(testenv.Cordon(u), append(arguments, "--json", "--timeout=5m")...)
	command.Dir, command.Env, command.Stdout, command.Stderr = u.dir, u.env, &stdout, &stderr
	_ = command.Run()
	r.json, r.text = stdout.String(), stderr.String()
	u.Logf("cordon %s\n%s", strings.Join(arguments, " "), r.text)
	if got := command.ProcessState.ExitCode(); got != code {
		u.Fatalf("exit code %d, want %d", got, code)
	}
	if err := json.Unmarshal([]byte(r.json), &r); err != nil && code != 2 {
		u.Fatalf("%v in %s", err, r.json)
	}
	return r
}

// expect compares a value as fmt prints it.
func (u *user) expect(what string, got any, want string) {
	u.Helper()
	if fmt.Sprint(got) != want {
		u.Errorf("%s: %v, want %s", what, got, want)
	}
}

func (u *user) expectIn(text string, parts ...string) {
	u.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			u.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func (r result) ids() (ids []string) {
	for _, found := range r.Findings {
		ids = append(ids, found.ID)
	}
	return ids
}

// keptTarball is the file that the add command names, if there is one.
func (r result) keptTarball() string {
	_, tarball, _ := strings.Cut(r.Plugin.Command, " add ")
	return tarball
}

// blamed writes each culprit as set:kind:name@stage.
func (r result) blamed() (blamed []string) {
	for _, c := range slices.Concat(r.Fix.Culprits, r.Culprits) {
		blamed = append(blamed, fmt.Sprintf("%d:%s:%s@%s", c.Set, c.Kind, c.Name, c.Stage))
	}
	return blamed
}
