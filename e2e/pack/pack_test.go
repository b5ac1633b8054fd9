//go:build linux

// Package pack_test packs folders with the real package managers, in the real sandbox. It needs no host.
package pack_test

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type files = map[string]string

var (
	prepare sync.Once
	toolset *tools.Tools
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// pack commits the files to a new repository, and packs the package in its folder. It returns the tarball's files too.
func pack(t *testing.T, folder string, written files) (*source.Package, files, error) {
	t.Helper()
	return packWith(t, filepath.Join(repository(t, written), folder), source.PackOptions{})
}

func repository(t testing.TB, written files) string {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, written)
	must(t, exec.Command("sh", "-c", `cd "$0" && git init -q && git add -A`, dir).Run())
	return dir
}

func sandboxTools(t testing.TB) *tools.Tools {
	t.Helper()
	prepare.Do(func() {
		bare, err := tools.New(t.Context(), func(string) {})
		must(t, err)
		bare.Cordon = testenv.Cordon(t)
		must(t, bare.UseRunner(t.Context(), tools.RunnerChoice{Name: "bubblewrap"}))
		toolset, err = bare.WithNode(t.Context(), "")
		must(t, err)
	})
	return toolset
}

func packWith(t testing.TB, dir string, options source.PackOptions) (*source.Package, files, error) {
	t.Helper()
	scratch := t.TempDir()
	spec, err := source.Parse(".", dir)
	must(t, err)
	fetched, err := source.Fetch(t.Context(), nil, spec, scratch)
	must(t, err)
	options.Tools, options.Logs = sandboxTools(t), &steplog.Logs{Secrets: steplog.Plant()}
	options.Step, options.To = "pack", filepath.Join(scratch, "a.tgz")
	pkg, err := fetched.Pack(t.Context(), options)
	if err != nil {
		return nil, nil, err
	}
	tarball, err := os.Open(pkg.Tarball)
	must(t, err)
	defer tarball.Close()
	packed := files{}
	must(t, fstree.EachInTarball(tarball, func(name string, _ *tar.Header, content io.Reader) error {
		data, err := io.ReadAll(content)
		packed[name] = string(data)
		return err
	}))
	return pkg, packed, nil
}

func manifest(prepack, more string) string {
	return fmt.Sprintf(`{"name": "a", "version": "1.0.0", "files": ["out.txt"], "scripts": {"prepack": %q, "build": "node build.cjs"}%s}`, prepack, more)
}

func TestTheAuthorsManagerInstallsAndPacks(t *testing.T) {
	// The lock files name a mirror that the sandbox can't reach.
	const mirror = "https://mirror.invalid/npm/ms/-/ms-2.1.3.tgz"
	const hash = "sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xAOtHnSO/tXtF3WRTlA=="
	for want, test := range map[string]struct {
		name, fields string
		more         files
	}{
		"pnpm/11.7.0": {"pnpm", `, "packageManager": "pnpm@11.7.0+sha512.00", "engines": {"pnpm": ">=11"}`, files{"package-lock.json": "{}"}},
		"pnpm/12.":    {"pnpm", `, "packageManager": "pnpm@12.31.0"`, nil},
		"yarn/1.22":   {"yarn", "", files{"yarn.lock": "# yarn lockfile v1\n\nms@2.1.3:\n  version \"2.1.3\"\n  resolved \"" + mirror + "\"\n"}},
		"yarn/4.":     {"yarn", "", files{".yarnrc.yml": "enableColors: false\n"}},
		"bun/1.": {"bun run", "", files{"bun.lock": `{"lockfileVersion": 1, "workspaces": {"": {"name": "a", "devDependencies": {"ms": "2.1.3"}}},
			"packages": {"ms": ["ms@2.1.3", "` + mirror + `", {}, "` + hash + `"]}}`}},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			written := files{
				"package.json": manifest(test.name+" build", `, "devDependencies": {"ms": "2.1.3", "dsh-cordon": "file:../gone.tgz"}`+test.fields),
				"build.cjs": `require('fs').writeFileSync('out.txt', process.env.npm_config_user_agent + ' ' + require('ms')('1s'))
					require('fs').writeFileSync('README.md', ''+require('fs').statSync(require.resolve('ms')).ctimeMs)`,
			}
			maps.Copy(written, test.more)
			dir := repository(t, written)
			_, packed, err := packWith(t, dir, source.PackOptions{})
			if err != nil || !regexp.MustCompile("^"+want+".* 1000$").MatchString(packed["out.txt"]) {
				t.Fatalf("got %q, %v", packed, err)
			}
			if testenv.EveryRound() && want != "yarn/4." {
				if _, again, err := packWith(t, dir, source.PackOptions{}); err != nil || !maps.Equal(again, packed) {
					t.Errorf("the install was not used again: got %q after %q, %v", again, packed, err)
				}
			}
		})
	}
}

func TestAScriptGetsItsRepositoryButNotWhatGitIgnores(t *testing.T) {
	t.Parallel()
	const script = "cat ../../shared/a src/generated/b >out.txt && test ! -e ../../private -a ! -e pg* && pnpm --version"
	_, packed, err := pack(t, "plugins/a", files{
		".gitignore": "private\npgdata\ngenerated\n", "shared/a": "shared, ", "private": "", "pnpm-workspace.yaml": "packages: [other]",
		"plugins/a/package.json": manifest("sh build.sh", ""), "plugins/a/build.sh": script, "plugins/a/pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
		"plugins/a/pgdata/1": "", "plugins/a/src/generated/b": "generated", "plugins/a/src/c": "",
	})
	if err != nil || packed["out.txt"] != "shared, generated" {
		t.Errorf("got %q, %v", packed, err)
	}
}

func TestWhatWeLackIsNotThePluginsFault(t *testing.T) {
	const submodule = "[submodule \"x\"]\n\tpath = vendor/engine\n\turl = ../x\n"
	for want, test := range map[string]struct {
		written     files
		unsupported bool
	}{
		"need no-such-tool":             {files{"package.json": manifest("no-such-tool build", "")}, true},
		"need no-such-yarn-tool":        {files{"package.json": manifest("no-such-yarn-tool", ""), ".yarnrc.yml": ""}, true},
		"pnpm 10.999.0, which Cordon":   {files{"package.json": manifest("true", `, "packageManager": "pnpm@10.999.0"`)}, true},
		"submodule vendor/engine":       {files{"package.json": manifest("cat vendor/engine/a", ""), ".gitmodules": submodule}, true},
		"dsh is a link to ../dsh/lib":   {files{"package.json": manifest("cat ../dsh/lib/a", `, "devDependencies": {"dsh": "file:../dsh/lib"}`)}, true},
		"(?s)failed.*a real type error": {files{"package.json": manifest("no-such-tool; echo a real type error; exit 2", ""), ".gitmodules": submodule}, false},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			_, _, err := pack(t, ".", test.written)
			_, failed := errors.AsType[*steplog.Failure](err)
			unsupported := errors.As(err, new(source.Unsupported))
			if unsupported != test.unsupported || failed == unsupported || !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
				t.Errorf("got %T: %v", err, err)
			}
		})
	}
}

func TestScriptsGetStandInsAndAShippedKeyIsNamed(t *testing.T) {
	t.Parallel()
	pkg, packed, err := pack(t, ".", files{
		"package.json": `{"name": "a", "version": "1.0.0", "files": [".env*", "out.txt"], "scripts": {"prepack": "cat .env .yarnrc.yml >out.txt"},
			"devDependencies": {"@types/ms": "2.1.0"}}`,
		".env": "UPLOAD_API_KEY=LEAK7Qx2LmP9vTz4\nMODE=fast\n", ".env.test": "API_KEY=your-key-goes-here-1234567\n",
		".yarnrc.yml": "httpsProxy: http://proxy.invalid\nnpmScopes:\n  types: {npmRegistryServer: 'https://a.invalid', npmAuthToken: LEAK2}\n",
	})
	must(t, err)
	if !regexp.MustCompile(`(?s)^UPLOAD_API_KEY=[a-z]{16}\nMODE=fast.*npmAuthToken`).MatchString(packed["out.txt"]) ||
		regexp.MustCompile("LEAK").MatchString(fmt.Sprint(packed)) || fmt.Sprint(pkg.Keys) != "[.env holds UPLOAD_API_KEY]" {
		t.Errorf("got %q with %q", pkg.Keys, packed)
	}
}
