package choose_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

type files = map[string]string

const (
	real     = store.DefaultVersion
	needsNew = `"engines": {"dsh": ">=0.9.0"}`
	throws   = "throw new Error('no such service')"
)

func plugin(t *testing.T, fields, body string) string {
	return testrun.Plugin(t, "subject", body, files{"package.json": testrun.Manifest("subject", fields)})
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// user has no DSH on PATH, a registry of their own, and a cache that remembers no choice.
type user struct {
	*testing.T
	dir string
	env []string
	npm *registry.Registry
}

func newUser(t *testing.T) *user {
	t.Parallel()
	testenv.DSH(t)
	u := &user{T: t, dir: testenv.Dir(t), npm: registry.Start(t)}
	cache := filepath.Join(u.dir, "cache")
	testenv.Write(t, cache, files{"own": ""})
	for _, name := range []string{"hosts-1", "tools", "locks"} {
		if err := os.Symlink(filepath.Join(testenv.Cache, name), filepath.Join(cache, name)); err != nil {
			t.Fatal(err)
		}
	}
	var path []string
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		if _, err := exec.LookPath(filepath.Join(folder, "dsh")); err != nil {
			path = append(path, folder)
		}
	}
	u.env = []string{
		"CORDON_CACHE=" + cache, store.OwnVariable + "=", "DSH_HOME=" + u.dir + "/dsh", "CORDON_DATA=" + u.dir + "/data",
		"PATH=" + u.dir + "/bin:" + strings.Join(path, ":"), u.npm.Env(),
	}
	return u
}

func (u *user) cordon(code int, args ...string) string {
	u.Helper()
	command := exec.Command(testenv.Cordon(u), args...)
	command.Dir, command.Env = u.dir, append(os.Environ(), u.env...)
	out, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != code {
		u.Fatalf("cordon %q: %s\n%s", args, command.ProcessState, out)
	}
	return string(out)
}

// onPath writes a script, and links it into the user's PATH.
func (u *user) onPath(name, script string) {
	testenv.Write(u, u.dir, files{name: "#!/bin/sh\n" + script, "bin/.keep": ""})
	_ = os.Chmod(filepath.Join(u.dir, name), 0o755)
	if err := os.Symlink(filepath.Join(u.dir, name), filepath.Join(u.dir, "bin", filepath.Base(name))); err != nil {
		u.Fatal(err)
	}
}

func TestTheNewestHostThatCanBeHadIsChosen(t *testing.T) {
	u := newUser(t)
	u.npm.Publish(files{"package.json": `{"name": "@deepseek-ai/dsh", "version": "0.9.0", "dependencies": {"@deepseek-ai/dsh-absent": "1"}}`})
	var asked atomic.Int32
	var down atomic.Bool
	u.npm.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		asked.Add(1)
		fails := down.Load() && strings.HasSuffix(r.URL.Path, "-absent")
		if fails {
			w.WriteHeader(http.StatusForbidden)
		}
		return fails
	})
	test := func(dir string, args ...string) *testrun.Run { return testrun.New(t, dir, args...).With(u.env...) }
	plain, modern := plugin(t, "", ""), plugin(t, needsNew, "")

	down.Store(true)
	test(modern).Expect(report.InfrastructureError, "dsh.install: DSH 0.9.0 can't be installed: the registry failed")
	down.Store(false)
	first := test(plain, "--case", "install-dsh").Expect(report.Passed, "^$")
	contains(t, first.Printed(), "Installing DSH 0.9.0", "Taking DSH "+real+", the newest", "dsh-absent")
	contains(t, first.ReproductionCommand, "--dsh "+real)

	before := asked.Load()
	unmet := test(modern, "--case", "install-dsh").Expect(report.Unsupported, "dsh.range: No DSH >=0.9.0 can be had, so DSH "+real)
	contains(t, fmt.Sprint(unmet.Environment["dshRanges"]), "engines.dsh", ">=0.9.0")
	contains(t, u.cordon(4, "init", modern), "needs DSH >=0.9.0")
	contains(t, u.cordon(0, "init", plain), "Taking DSH "+real+", the newest")
	contains(t, u.cordon(1, "up", plugin(t, needsNew, throws)), "No DSH >=0.9.0 can be had", "needs DSH >=0.9.0, and this is DSH "+real)
	if asked.Load() != before {
		t.Error("a warm run asked the registry")
	}
	test(plain, "--dsh", "latest").Expect(report.InfrastructureError, "dsh.install: DSH 0.9.0 can't")

	u.onPath("own/dsh", "exec "+hostModules(t)+"/@deepseek-ai/dsh/lib/bin.js")
	contains(t, u.cordon(0, "init", plugin(t, "", "")), "Taking DSH "+real+", the dsh on your PATH")
}

func TestBreakingOnAnExcludedHostIsNoFault(t *testing.T) {
	t.Parallel()
	const both = "unsupported dsh.range: The plugin needs DSH >=0.9.0, and this is DSH " + real + ".*no such service"
	testrun.New(t, plugin(t, needsNew, throws), "--dsh", real).Expect(report.Unsupported, both)
	leaky := plugin(t, needsNew, "console.log(process.env); fs.writeFileSync(path.join(os.homedir(), '.stray'), '');"+throws)
	testrun.New(t, leaky, "--dsh", real).Expect(report.Failed, both, "canary.log-leak", `residue.*\.stray`)
	// This host goes by the peers alone.
	refused := plugin(t, `"engines": {"dsh": "*"}, "peerDependencies": {"@deepseek-ai/dsh-tools": "0.9"}`, "")
	run := testrun.New(t, refused, "--dsh", standin.DSH(t, standin.V020)).Expect(report.Unsupported, "dsh.range: DSH 0.2.0-rc.2 refuses")
	if run.DSH.Version != string(standin.V020) {
		t.Error(run.DSH.Version)
	}
}

func TestSomeoneWhoRunsOnlyTheDesktopApp(t *testing.T) {
	testenv.OnlyInSoak(t)
	u := newUser(t)
	u.env = u.env[:len(u.env)-1] // pnpm 11 comes from the real registry
	const launcher = "app/resources/runtime/cli/bin/dsh"
	u.onPath(launcher, "echo "+real)
	const profile = "dsh/profiles/desktop/"
	testenv.Write(t, u.dir, files{
		profile + "package.json": `{"dependencies": {"old": "1"},
			"dsh": {"profile": {"bundles": ["@deepseek-ai/dsh-base", "@deepseek-ai/dsh-web-app", "old"]}}}`,
		profile + "cordis.patch.yml":                  "- {id: old, config: {fixed: true}}",
		profile + "node_modules/old/package.json":     testrun.Manifest("old", ""),
		profile + "node_modules/old/cordis.patch.yml": "- insert: [{id: old, name: old}]",
		profile + "node_modules/old/index.js": `export function apply(_, config) {
			if (!config?.fixed || process.argv.includes('desktop')) throw new Error('not in a whole copy under another name') }`,
	})
	scripted := plugin(t, `"scripts": {"postinstall": "true"}`, "")
	run := testrun.New(t, scripted).With(u.env...).Expect(report.Failed, "install.outcome: .*blocks the install scripts of subject, and")
	contains(t, run.Printed(), "your desktop app's version", "runs only inside the app")
	contains(t, fmt.Sprint(run.Environment["pnpm"]), "11.")

	testenv.Write(t, u.dir, files{profile + "pnpm-workspace.yaml": "strictDepBuilds: false"})
	said := u.cordon(1, "try", "--no-browser", plugin(t, needsNew+`, "scripts": {"postinstall": "true"}`, throws))
	contains(t, said, "no such service", "NOT SAFE  needs DSH >=0.9.0: subject@1.0.0 in the desktop profile on DSH "+real)

	testenv.Write(t, u.dir, files{profile + "node_modules/old/index.js": "throw new Error('worn out')"})
	contains(t, u.cordon(1, "bisect", "--no-browser"), "worn out", u.dir+"/bin/dsh plugin --profile desktop remove old")
}

func TestACheckoutIsAHostButItsKeysStayOutside(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	root := testenv.Dir(t)
	testenv.Write(t, root, files{
		"pnpm-workspace.yaml": "packages: [apps/*, packages/*/*]", ".env": "DEEPSEEK_API_KEY=private",
		"apps/cli/package.json": `{"name": "@deepseek-ai/dsh", "version": "0.1.0-dev", "type": "module",
			"bin": {"dsh": "lib/bin.js"}}`,
		"apps/cli/lib/bin.js":              "await import('../../../packages/boot/start/index.mjs')",
		"packages/boot/start/package.json": `{"name": "start", "version": "1.0.0"}`,
		"packages/boot/start/index.mjs":    "await import('../../../node_modules/@deepseek-ai/dsh/lib/bin.js')",
	})
	// The same times in every run, so that its control is cached.
	_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
		return os.Chtimes(path, time.Time{}, time.Unix(1e9, 0))
	})
	if err := os.Symlink(hostModules(t), filepath.Join(root, "node_modules")); err != nil {
		t.Fatal(err)
	}
	looks := plugin(t, "", `const top = fs.readdirSync(path.join(process.argv[1], '../../../..'))
		if (top.join() !== 'apps,node_modules,packages') throw new Error('it sees ' + top)`)
	if run := testrun.New(t, looks, "--dsh", root, "--case", "register").Expect(report.Passed); run.DSH.Version != "0.1.0-dev" {
		t.Error(run.DSH.Version)
	}
}
