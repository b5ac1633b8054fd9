package source

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func folderOf(t *testing.T, fields, ignore, names string) (string, Manifest) {
	t.Helper()
	dir, written := t.TempDir(), files{"package.json": `{"name": "a", "version": "1.0.0", ` + fields + "}", ".gitignore": ignore}
	for name := range strings.FieldsSeq(names) {
		written[name] = ""
	}
	testenv.Write(t, dir, written)
	manifest, err := ReadManifest(dir)
	if err != nil {
		t.Fatal(err)
	}
	return dir, manifest
}

const builtByHand = `, "scripts": {"bundle": "tsdown"}`

func TestWhichFilesAreUnbuilt(t *testing.T) {
	for i, test := range []struct{ fields, ignore, names, want string }{
		{`"main": "./lib/index.js"` + builtByHand, "\ufefflib/\r\n\r\n", "", "lib/index.js"},
		{`"main": "lib/index"` + builtByHand, "lib", "lib/index.js", ""},
		{`"main": "lib/index.js"` + builtByHand, "dist\r\n\r\n", "", ""},
		{`"main": "lib/index.js", "scripts": {"prepack": "tsc"}`, "lib", "", ""},
		{`"exports": {".": "./a.js", "./client": "./client.js"}` + builtByHand, "/client.js", "a.js", "client.js"},
		{`"main": "a.js", "files": ["dist/**/*.js", "skills", "!out", "../x"]` + builtByHand, "dist/\nout", "a.js", "dist"},
	} {
		dir, manifest := folderOf(t, test.fields, test.ignore, test.names)
		if got := strings.Join(unbuiltFiles(t.Context(), dir, manifest), " "); got != test.want {
			t.Errorf("%d: got %q", i, got)
		}
	}
}

func TestWhichEditsMakeABuildStale(t *testing.T) {
	const inLib, atTop = `"main": "lib/index.js", "files": ["lib", "src"]`, `"main": "index.js"` + builtByHand
	for i, test := range []struct {
		fields, ignore, edited string
		stale                  bool
	}{
		{inLib, "lib", "src/a.js", true},
		{inLib + builtByHand, "", "client/b.tsx", true},
		{inLib, "", "src/a.ts", false},
		{inLib + builtByHand, "lib", "src/a.test.ts", false},
		{inLib + builtByHand, "lib", "src/README.md", false},
		{inLib + builtByHand, "lib", "tsdown.config.ts", false},
		{inLib + builtByHand, "lib", "node_modules/a/a.ts", false},
		{atTop, "", "src/a.js", false},
		{atTop, "", "src/a.ts", true},
		{`"main": "src/index.js"` + builtByHand, "", "src/a.ts", false},
	} {
		dir, manifest := folderOf(t, test.fields, test.ignore, "index.js lib/index.js src/index.js "+test.edited)
		if got := StaleBuild(t.Context(), dir, manifest); got != "" {
			t.Errorf("%d: just written, got %q", i, got)
		}
		_ = os.Chtimes(filepath.Join(dir, test.edited), time.Time{}, time.Now().Add(time.Minute))
		if got := StaleBuild(t.Context(), dir, manifest); (got == test.edited) != test.stale {
			t.Errorf("%d: got %q", i, got)
		}
	}
}

func TestAnEditRightAfterABuildIsToldFromACheckout(t *testing.T) {
	dir, manifest := folderOf(t, `"main": "lib/index.js"`+builtByHand, "", "lib/index.js src/a.ts")
	if out, err := exec.Command("sh", "-c", `cd "$0" && git init -q && git add -A`, dir).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	for _, test := range []struct{ content, want string }{{"", ""}, {"edited", "src/a.ts"}} {
		testenv.Write(t, dir, files{"src/a.ts": test.content})
		_ = os.Chtimes(filepath.Join(dir, "src/a.ts"), time.Time{}, lastWritten(dir, []string{"lib"}).Add(time.Millisecond))
		if got := StaleBuild(t.Context(), dir, manifest); got != test.want {
			t.Errorf("%q: got %q", test.content, got)
		}
	}
}

func TestWhichEntriesOfFilesMatchNothing(t *testing.T) {
	manifest, _ := parseManifest([]byte(`{"files": ["./lib/", "/a.js", "lib/**/*.js", "readme.md", "*.{yml,yaml}", "!x", ".", "lib\\x",
		"skills", "lib/*.css", "li"]}`), "")
	got := manifest.unmatchedFiles(map[string]bool{"lib/x/y.js": true, "a.js": true, "README.md": true, "p.yml": true})
	if strings.Join(got, " ") != "skills lib/*.css li" {
		t.Error(got)
	}
}
