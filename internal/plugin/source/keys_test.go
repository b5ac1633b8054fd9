package source

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

func TestTheCopyHasStandInsForTheAuthorsKeys(t *testing.T) {
	tree, to := treeOf(t, ".", "", files{
		".env": "\ufeffexport API_KEY = \"sk-LEAK1aaaaaaaaaaaaaaaaaaaa\" # was LEAK2\r\n# OLD_TOKEN=LEAK3\r\nMODE=fast\r\nPORT=8080\r\n" +
			"DB=postgres://me:LEAK4@db/a\r\nPEM_KEY='one\nLEAK5'\nWHATEVER=LEAK6aaaaaaaaaaaaaaaa\nPASSWORD=LEAK7\n",
		"config/dev": "TOKEN=LEAK8\n", "a/.env.local": "SECRET=LEAK9", ".env.d.ts": "declare const a: 1",
		".yarnrc.yml": "# LEAK10\nnodeLinker: node-modules\nnpmAuthToken: LEAK11\nhttpsProxy: http://me:LEAK12@proxy\n" +
			"npmScopes:\n  a: {npmRegistryServer: 'https://a.invalid', npmAuthIdent: 'me:LEAK13'}\n  b: {npmAuthToken: '${UNSET}'}\n",
		".yarnrc":     "\"//a.invalid/:_authToken\" \"LEAK14\"\nignore-engines true\n",
		"bunfig.toml": "[install.scopes]\na = { token = \"LEAK15\", url = \"https://a.invalid\" }\n",
	}), t.TempDir()
	if err := os.Symlink("config/dev", filepath.Join(tree.Root, ".env.development")); err != nil {
		t.Fatal(err)
	}
	if err := tree.Copy(t.Context(), to); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		".env":       `^export API_KEY = "sk-[a-z]{25}"\nMODE=fast\nPORT=8080\nDB=postgres://me:\w{5}@db/a\n`,
		"config/dev": `^TOKEN=\w{5}\n$`, "a/.env.local": "^SECRET=", ".env.d.ts": "declare const a: 1", ".yarnrc": "ignore-engines", "bunfig.toml": "install",
		".yarnrc.yml": `(?s)nodeLinker: node-modules.*npmRegistryServer: "\$\{npm_config_registry\}".*npmAuthToken: "none"`,
	} {
		if got, _ := os.ReadFile(filepath.Join(to, name)); strings.Contains(string(got), "LEAK") || !regexp.MustCompile(want).Match(got) {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestATarballsKeysAreNamed(t *testing.T) {
	const key = "API_KEY=7Qx2LmP9vTz4Kd8R\n"
	tarball := filepath.Join(t.TempDir(), "a.tgz")
	err := os.WriteFile(tarball, fstree.Tarball(files{
		"package.json": manifest, ".env": key + "DB=mysql://me:s3cretword@db\n", "a/.yarnrc.yml": "npmScopes: {a: {npmAuthToken: 7Qx2LmP9vTz4Kd8R}}",
		".env.example": key, ".env.js": key, ".yarnrc.yml": "npmAuthToken: ${NPM_TOKEN}",
		".env.production": "API_KEY=your-key-here\nTOKEN=\nCACHE_KEY=my-plugin-cache\nMAX_TOKENS=100000000\nMODEL=deepseekreasoner\n" +
			"PUBLIC_KEY=7Qx2LmP9vTz4Kd8R\nDB=postgres://user:password@localhost\nSECRET=${OTHER}\nSECRET_FILE=/run/secrets/a\n",
	}), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{".env holds API_KEY, DB", "a/.yarnrc.yml holds npmAuthToken"}
	if pkg, err := inspect(tarball, "it", ""); err != nil || !slices.Equal(pkg.Keys, want) {
		t.Errorf("got %+v, %v", pkg, err)
	}
}
