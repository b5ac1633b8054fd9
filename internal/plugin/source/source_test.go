package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

const manifest = `{"name": "a", "version": "1.0.0"}`

func TestParse(t *testing.T) {
	base, _ := filepath.EvalSymlinks(t.TempDir())
	testenv.Write(t, base, map[string]string{"我的 plugin/package.json": "\ufeff" + manifest, "sub/a/package.json": manifest, "a#1.tgz": ""})
	commit := strings.Repeat("ab", 20)
	for input, want := range map[string]Spec{
		"我的 plugin":               {Kind: Directory, Path: filepath.Join(base, "我的 plugin")},
		`.\sub\a`:                 {Kind: Directory, Path: filepath.Join(base, "sub", "a")},
		"file:a#1.tgz":            {Kind: Tarball, Path: filepath.Join(base, "a#1.tgz")},
		"@s/p@1.2.3-rc.1":         {Kind: Npm, Name: "@s/p", Ref: "1.2.3-rc.1"},
		"p":                       {Kind: Npm, Name: "p", Mutable: true},
		"p@1.2":                   {Kind: Npm, Name: "p", Ref: "1.2", Mutable: true},
		"https://a.invalid/p.tgz": {Kind: Tarball, URL: "https://a.invalid/p.tgz", Mutable: true},
		"github:o/r#" + commit:    {Kind: Git, URL: "https://github.com/o/r", Ref: commit},
		"git+https://a.invalid/r.git#main&path:/p/":    {Kind: Git, URL: "https://a.invalid/r.git", Ref: "main", Subdir: "p", Mutable: true},
		"git@a.invalid:o/r.git#" + commit:              {Kind: Git, URL: "git@a.invalid:o/r.git", Ref: commit},
		"git+ssh://git@a.invalid:22/o/r.git#" + commit: {Kind: Git, URL: "ssh://git@a.invalid:22/o/r.git", Ref: commit},
	} {
		want.Input = input
		if got, err := Parse(input, base); got != want || err != nil {
			t.Errorf("%s: %+v, %v", input, got, err)
		}
	}
	for _, input := range []string{"", "sub", "absent/folder", "absent.tgz", "https://token@a.invalid/r.git", "ext://sh", "github:o/r#--upload-pack=x", "github:o/r#path:../x"} {
		if got, err := Parse(input, base); err == nil {
			t.Errorf("%q is taken as %+v", input, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a@1.0.0", "git+https://a.invalid/r#b&path:/c", "git@a:b#c"} {
		f.Add(seed)
	}
	base := f.TempDir()
	f.Fuzz(func(t *testing.T, input string) {
		spec, err := Parse(input, base)
		if err == nil && spec.Kind == Git && (strings.HasPrefix(spec.URL, "-") || strings.HasPrefix(spec.Ref, "-") || strings.Contains(spec.Ref, ":")) {
			t.Fatalf("git would take %+v as an option or a refspec", spec)
		}
	})
}

func FuzzWorkspaceFile(f *testing.F) {
	for _, seed := range []string{"packages:\r\n  - 'a/*'\r\n  - '!a/b'", "packages: !tag text", "x: &x [a]\npackages: *x"} {
		f.Add(seed)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		testenv.Write(t, dir, map[string]string{"pnpm-workspace.yaml": content})
		if globs := workspaceGlobs(dir); len(globs) > len(content) {
			t.Fatalf("%d globs came of %d bytes", len(globs), len(content))
		}
	})
}

func TestTreeIsTheWorkspaceThatListsThePackage(t *testing.T) {
	root := t.TempDir()
	testenv.Write(t, root, map[string]string{
		"pnpm-workspace.yaml": "packages: ['./packages/*', '!packages/out']", ".npmrc": "//a.invalid/:_authToken=x\r\nnode-linker=hoisted\r\n",
		"packages/in/package.json": manifest, "packages/in/node_modules/x": "", "packages/out/package.json": manifest, "examples/a/package.json": manifest,
	})
	tree := func(folder string) Tree { return (&Fetched{Dir: filepath.Join(root, folder)}).Tree() }
	for folder, want := range map[string]string{"packages/in": "packages/in", "packages/out": ".", "examples/a": "."} {
		if got := tree(folder); got.Package != want || (got.manager.name == "pnpm") != (want != ".") {
			t.Errorf("%s: %+v", folder, got)
		}
	}
	to := t.TempDir()
	if err := tree("packages/in").Copy(t.Context(), to); err != nil {
		t.Fatal(err)
	}
	if npmrc, _ := os.ReadFile(filepath.Join(to, ".npmrc")); strings.TrimSpace(string(npmrc)) != "node-linker=hoisted" || ospath.Exists(to+"/packages/in/node_modules") {
		t.Errorf("%q", npmrc)
	}
}
