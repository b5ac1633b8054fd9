package profile

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func openRoot(t *testing.T, files map[string]string) *os.Root {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, files)
	root, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	return root
}

func TestALinkedPluginComesWithWhatItImportsAndNoSecret(t *testing.T) {
	const secret = "Zq7-private-9Xk2"
	user := openRoot(t, map[string]string{
		"dsh/.credentials.yaml": "K: " + secret, "dsh/sessions/a.jsonl": "chat", "dsh/profiles/web/.npmrc": "_authToken=other1",
		"dsh/profiles/web/package.json":                   `{"dependencies": {"mine": "link:x", "kept": "1"}}`,
		"dsh/profiles/web/node_modules/.modules.yaml":     "registries: other2",
		"dsh/profiles/web/node_modules/kept/package.json": "{}", "dsh/profiles/web/node_modules/kept/saved.txt": "K=" + secret,
		"repo/plugin/package.json": `{"dependencies": {"declared": "1"}, "devDependencies": {"big-tool": "1"}}`,
		"repo/plugin/index.js":     "import x from '@host/tools/sub'\nconst k = '" + secret + "'",
		"repo/plugin/.env":         "A=other3", "repo/plugin/.git/config": "other4", "repo/plugin/tls.key": "other5",
		"repo/plugin/cordis.patch.yml": "- id: mine\n  config:\n    apiKey: other6\n",
		"dsh/skills/deploy/SKILL.md":   "Use sk-other8other8other8 and https://me:other9@db.invalid", "repo/plugin/config.toml": `token = "other10"`,
		"repo/plugin/lib.js":                         "const k = 'ghp_other11other11other11'",
		"repo/plugin/home/profiles/web/package.json": "other7", "repo/plugin/home/.credentials.yaml": "",
		"repo/node_modules/declared/package.json": `{"dependencies": {"deep": "1"}}`, "repo/node_modules/deep/package.json": "{}",
		"repo/node_modules/big-tool/package.json": "{}", "repo/node_modules/.pnpm/t/node_modules/@host/tools/package.json": "{}",
		"repo/plugin/node_modules/@host/.keep": "",
	})
	for link, target := range map[string]string{
		"dsh/profiles/web/node_modules/mine": "repo/plugin", "repo/plugin/node_modules/@host/tools": "repo/node_modules/.pnpm/t/node_modules/@host/tools",
		"repo/plugin/creds": "dsh/.credentials.yaml", "repo/plugin/all": "dsh",
	} {
		if err := os.Symlink(filepath.Join(user.Name(), target), filepath.Join(user.Name(), link)); err != nil {
			t.Fatal(err)
		}
	}
	p, err := Read(filepath.Join(user.Name(), "dsh"), "web", rig.HomeApart)
	scratch := openRoot(t, nil)
	if err == nil {
		err = (&copier{Profile: p, ctx: t.Context(), scratch: scratch, done: map[string]bool{}}).copyAll()
	}
	if err != nil {
		t.Fatal(err)
	}
	repo := p.place(filepath.Join(filepath.Dir(p.Home), "repo"))
	for name, want := range map[string]bool{
		modulesOf(rig.HomeApart, "web") + "/mine/index.js": true, modulesOf(rig.HomeApart, "web") + "/mine/node_modules/@host/tools/package.json": true, modulesOf(rig.HomeApart, "web") + "/kept/saved.txt": true,
		repo + "/node_modules/deep/package.json": true, repo + "/node_modules/big-tool": false, repo + "/plugin/creds": false, "dsh-home/sessions": false,
	} {
		if _, err := scratch.Stat(name); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
	_ = fs.WalkDir(scratch.FS(), ".", func(name string, _ fs.DirEntry, _ error) error {
		if content, _ := scratch.ReadFile(name); strings.Contains(string(content), secret) || strings.Contains(string(content), "other") {
			t.Errorf("%s holds %q", name, content)
		}
		return nil
	})
}

func TestPackagesMoveAsPnpmWouldMoveThem(t *testing.T) {
	web, staging := modulesOf(rig.HomeApart, "web"), modulesOf(rig.HomeApart, stagingProfile)
	files := map[string]string{}
	for dir, content := range map[string]string{
		web + "/a": `{"dependencies": {"shared": "1"}, "peerDependencies": {"@host/copy": "1"}}`, web + "/shared": `{"version": "1"}`,
		web + "/b": `{"version": "old", "dependencies": {"shared": "1", "@host/copy": "1"}}`, web + "/@host/copy": "{}", web + "/stray": "{}",
		staging + "/b": `{"version": "new", "dependencies": {"helper": "1"}}`, staging + "/helper": `{"dependencies": {"shared": "2"}}`, staging + "/shared": `{"version": "2"}`,
	} {
		files[dir+"/package.json"] = content
	}
	root := openRoot(t, files)
	p, err := openPackages(root, rig.HomeApart, "web")
	expect := func(err error, want ...string) {
		t.Helper()
		if got := slices.Sorted(slices.Values(p.namesIn(web))); err != nil || !slices.Equal(got, want) {
			t.Fatalf("the profile has %v, %v; want %v", got, err, want)
		}
	}
	expect(err, "@host/copy", "a", "b", "shared", "stray")
	if strays := p.strays([]string{"a", "b"}); !slices.Equal(strays, []string{"stray"}) {
		t.Errorf("strays: %v", strays)
	}
	expect(p.keepOnly([]string{"a"}), "a", "shared")
	expect(p.keepOnly([]string{"b"}), "@host/copy", "b", "shared")
	expect(p.graft("b", []string{"a"}), "a", "b", "helper", "shared")
	for dir, want := range map[string]string{"b": "new", "shared": "1", "helper/node_modules/shared": "2"} {
		if got := readManifest(root.FS(), path.Join(web, dir)).Version; got != want {
			t.Errorf("%s is %q, want %q", dir, got, want)
		}
	}
}
