package try

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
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
	p, err := readProfile(filepath.Join(user.Name(), "dsh"), "web")
	scratch := openRoot(t, nil)
	if err == nil {
		err = (&copier{profile: p, ctx: t.Context(), scratch: scratch, done: map[string]bool{}}).copyAll()
	}
	if err != nil {
		t.Fatal(err)
	}
	repo := p.place(filepath.Join(filepath.Dir(p.home), "repo"))
	for name, want := range map[string]bool{
		modulesOf("web") + "/mine/index.js": true, modulesOf("web") + "/mine/node_modules/@host/tools/package.json": true, modulesOf("web") + "/kept/saved.txt": true,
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
	web, staging := modulesOf("web"), modulesOf(stagingProfile)
	files := map[string]string{}
	for dir, content := range map[string]string{
		web + "/a": `{"dependencies": {"shared": "1"}, "peerDependencies": {"@host/copy": "1"}}`, web + "/shared": `{"version": "1"}`,
		web + "/b": `{"version": "old", "dependencies": {"shared": "1", "@host/copy": "1"}}`, web + "/@host/copy": "{}", web + "/stray": "{}",
		staging + "/b": `{"version": "new", "dependencies": {"helper": "1"}}`, staging + "/helper": `{"dependencies": {"shared": "2"}}`, staging + "/shared": `{"version": "2"}`,
	} {
		files[dir+"/package.json"] = content
	}
	root := openRoot(t, files)
	p, err := openPackages(root, "web")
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

func TestWantOfAKeyOrTheNetworkIsToldFromABug(t *testing.T) {
	v := newVault()
	standIn := v.hide("real-Secret-123")
	v.variables["DB_URL"] = ""
	reached := []wire.Attempt{{Host: "api.example.invalid", Port: 443}}
	const row = "failed to apply loader entry token-stats (dsh-api-key-server): "
	for _, c := range []struct {
		failure
		want string
	}{
		{failure{cause: row + "fetch failed", attempts: reached}, "api.example.invalid:443"},
		{failure{cause: row + "could not reach the licence service", attempts: reached}, "network"},
		{failure{cause: "had not settled", timedOut: true, attempts: reached}, "network"},
		{failure{cause: row + "connect ECONNREFUSED 127.0.0.1:5432"}, "local server"},
		{failure{cause: row + "WEATHER_API_KEY is not set"}, wantsKey},
		{failure{cause: row + "missing accessToken"}, wantsKey},
		{failure{cause: row + "请先配置密钥"}, wantsKey},
		{failure{cause: row + "checksum of " + standIn + " is off"}, "stand-in"},
		{failure{cause: row + "DB_URL?"}, ".env"},
		{failure{cause: row + "Cannot read properties of undefined (reading 'request')", attempts: reached}, ""},
		{failure{cause: row + "Cannot read properties of undefined (reading 'apiKey')"}, ""},
		{failure{cause: row + "Invalid or unexpected token"}, ""},
		{failure{cause: row + "Unexpected token '}'"}, ""},
		{failure{cause: row + "the server is missing its index"}, ""},
		{failure{cause: "had not settled", timedOut: true}, ""},
		{failure{cause: "dsh-api-key-server: pending (waiting for service: credentials)"}, ""},
		{failure{cause: "a model API would refuse the request, because of tool get_token: parameters must be an object"}, ""},
		{failure{cause: "duplicate loader entry id: token-meter"}, ""},
		{failure{cause: `cannot resolve profile bundle "dsh-token-stats"; its dependency is not installed, no`}, ""},
	} {
		if got := lack(&c.failure, v); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q: %q, want %q", c.cause, got, c.want)
		}
	}
}
