package test_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func bare(name, fields string) map[string]string {
	return map[string]string{
		"package.json":     testrun.Manifest(name, fields),
		"cordis.patch.yml": "- insert: [{id: row, name: '" + name + "'}]\n",
		"index.js":         "export function apply() {}\n",
	}
}

func TestNpmSource(t *testing.T) {
	t.Parallel()
	testenv.DSH(t)
	npm := registry.Start(t)
	npm.Publish(bare("@someone/plugin", ""))
	run := func(args ...string) *testrun.Run {
		return testrun.New(t, t.TempDir(), append(args, "--case", "package")...).With(npm.Env())
	}
	if subject := run("@someone/plugin@1.0.0").Expect(report.Passed).Subject; subject.Kind != "npm" || subject.String() != "@someone/plugin@1.0.0" {
		t.Error(subject)
	}
	if subject := run("@someone/plugin@^1", "--allow-mutable-source").Expect(report.Unsupported, "source.reproducible").Subject; !subject.Mutable {
		t.Error(subject)
	}
	run("@someone/plugin@2.0.0").Expect(report.Invalid, `newest versions are \[1.0.0\]`)
	npm.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "/download/") {
			_, _ = w.Write(fstree.Tarball(bare("@someone/plugin", `"other": true`)))
		}
		return strings.HasPrefix(r.URL.Path, "/download/")
	})
	run("@someone/plugin@1.0.0").Expect(report.InfrastructureError, "wrong hash")
}

func TestGitSourceInAPnpmWorkspace(t *testing.T) {
	t.Parallel()
	repository := t.TempDir()
	testenv.Write(t, repository, map[string]string{
		"package.json":                `{"private": true}`,
		"pnpm-workspace.yaml":         "packages:\r\n  - 'packages/*'\r\n",
		"packages/words/package.json": `{"name": "words", "version": "1.0.0", "scripts": {"build": "echo from-the-workspace > built.txt"}}`,
	})
	files := bare("in-workspace", `"devDependencies": {"words": "workspace:*"}, "files": ["index.js", "cordis.patch.yml"], "scripts": {"prepack": "node build.cjs"}`)
	delete(files, "index.js")
	files["build.cjs"] = `const fs = require('fs')
fs.writeFileSync('index.js', 'export const apply = () => console.log(' + JSON.stringify(fs.readFileSync('node_modules/words/built.txt', 'utf8')) + ')')`
	testenv.Write(t, filepath.Join(repository, "packages", "plugin"), files)
	commit := exec.Command("sh", "-c", "git init -q && git add -A && git commit -qm one && git rev-parse HEAD && git rm -qr packages && git commit -qm two")
	commit.Dir, commit.Env = repository, append(os.Environ(), "GIT_AUTHOR_NAME=a", "GIT_AUTHOR_EMAIL=a@a.invalid", "GIT_COMMITTER_NAME=a", "GIT_COMMITTER_EMAIL=a@a.invalid")
	out, err := commit.Output()
	if err != nil {
		t.Fatal(err)
	}
	id := strings.TrimSpace(string(out))
	run := testrun.New(t, t.TempDir(), "git+file://"+repository+"#"+id+"&path:/packages/plugin", "--case", "boot").Expect(report.Passed)
	if *run.Subject.GitCommit != id || !strings.Contains(run.File("logs/boot.stdout.log"), "from-the-workspace") {
		t.Error(run.Subject, run.File("logs/boot.stdout.log"))
	}
	testrun.New(t, t.TempDir(), "git+file://"+repository+"#"+strings.Repeat("a", 40)).Expect(report.Invalid, "has no commit")
}

func TestPacking(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fields, scenario string
		verdict          report.Verdict
		found            string
	}{
		"a pack command":           {"", "subject: {pack: 'mkdir out && npm pack --pack-destination out'}", report.Passed, "^$"},
		"one that leaves nothing":  {"", "subject: {pack: 'true'}", report.Failed, "exactly one new .tgz"},
		"a failing prepack":        {`"scripts": {"prepack": "echo the compiler is missing >&2; exit 3"}`, "", report.Failed, "(?s)subject.pack: .*the compiler is missing"},
		"a failing prepublishOnly": {`"scripts": {"prepublishOnly": "echo not logged in; exit 1"}`, "", report.Passed, "(?s)note.pack: .*not logged in"},
		"an endless prepack":       {`"scripts": {"prepack": "yes"}`, "", report.Failed, "more than the limit of 8 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := testrun.Plugin(t, "packed", "", map[string]string{"package.json": testrun.Manifest("packed", test.fields), "dsh-testkit.yaml": scenarioHead + test.scenario})
			testrun.New(t, dir, "--case", "package").Expect(test.verdict, test.found)
		})
	}
}

// Cordon reads such a manifest, but the host does not, and neither will its users'.
func TestByteOrderMarkInTheManifestIsNamed(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "marked", "", map[string]string{"package.json": "\ufeff" + testrun.Manifest("marked", "")})
	testrun.New(t, dir).Expect(report.Failed, "install.outcome: .*byte order mark")
}

func TestRegistryTroubleIsNotThePlugins(t *testing.T) {
	t.Parallel()
	testenv.DSH(t)
	for name, test := range map[string]struct {
		answer  http.HandlerFunc
		verdict report.Verdict
		found   string
	}{
		"fails":                 {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }, report.InfrastructureError, "502"},
		"stalls":                {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, report.InfrastructureError, "no answer"},
		"never had the package": {http.NotFound, report.Failed, "(?s)install.outcome: .*left-pad"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			npm := registry.Start(t)
			npm.Intercept(func(w http.ResponseWriter, r *http.Request) bool { test.answer(w, r); return true })
			tarball := filepath.Join(t.TempDir(), "plugin.tgz")
			testenv.Write(t, filepath.Dir(tarball), map[string]string{"plugin.tgz": string(fstree.Tarball(bare("needy", `"dependencies": {"left-pad": "1.0.0"}`)))})
			env := []string{npm.Env()}
			if name == "stalls" {
				env = append(env, "npm_config_fetch_timeout=500")
			}
			testrun.New(t, t.TempDir(), tarball).With(env...).Expect(test.verdict, test.found)
		})
	}
}

func TestBadHostIsNotThePlugins(t *testing.T) {
	t.Parallel()
	testenv.DSH(t)
	npm := registry.Start(t)
	npm.Publish(map[string]string{"package.json": `{"name": "@deepseek-ai/dsh", "version": "0.0.1-lacking", "dependencies": {"unpublished": "1.0.0"}}`})
	npm.Publish(map[string]string{"package.json": `{"name": "@deepseek-ai/dsh-base", "version": "0.0.2"}`})
	npm.Publish(map[string]string{
		"package.json": `{"name": "@deepseek-ai/dsh", "version": "0.0.1-crashing", "bin": {"dsh": "bin.js"}, "dependencies": {"@deepseek-ai/dsh-base": "0.0.2"}}`,
		"bin.js":       "throw new Error('broken by itself')",
	})
	cordon := func(args ...string) string {
		out, _ := exec.Command(testenv.Cordon(t), args...).CombinedOutput()
		return string(out)
	}
	t.Cleanup(func() { cordon("host", "remove", "0.0.1-crashing") })
	run := func(version string, found ...string) {
		testrun.New(t, testenv.Plugin("ok-tool"), "--dsh", version).With(npm.Env()).Expect(report.InfrastructureError, append(found, "--dsh 0.1.0-rc.8")...)
	}
	run("0.0.1-absent", "dsh.install: .*has only 0.0.1-crashing, 0.0.1-lacking")
	run("0.0.1-lacking", "dsh.install: .*unpublished")
	run("0.0.1-crashing", "(?s)dsh.control: .*broken by itself", "note.dsh.mixed: .*1 of 0.0.1-crashing, 1 of 0.0.2")
	if listed := cordon("host", "list"); !strings.Contains(listed, "0.0.1-crashing") || strings.Contains(listed, "0.0.1-lacking") {
		t.Error(listed)
	}
	if said := cordon("host", "remove", "0.0.1-crashing"); strings.Contains(cordon("host", "list"), "0.0.1-crashing") {
		t.Error(said)
	}
}
