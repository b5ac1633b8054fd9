package link

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func localAt(t *testing.T, files map[string]string) *Plugin {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, files)
	l, err := New(&source.Fetched{Dir: dir, Manifest: source.Manifest{Name: "p"}}, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestNoBuildChecksTheOutput(t *testing.T) {
	const manifest = "\ufeff" + `{"name":"p","version":"1.0.0","exports":{".":{"types":"./absent.d.ts","default":"./lib/index.js"},
		"./client":"./lib/client.js"}}`
	l := localAt(t, map[string]string{"package.json": manifest, "src/a.ts": "", "lib/index.js": ""})
	if _, err := l.CheckOutput(); err == nil || !strings.Contains(err.Error(), "lib/client.js") {
		t.Errorf("with no browser half: %v", err)
	}
	testenv.Write(t, l.dir, map[string]string{"lib/client.js": ""})
	if warning, err := l.CheckOutput(); warning != "" || err != nil {
		t.Errorf("fresh: %q, %v", warning, err)
	}
	_ = os.Chtimes(filepath.Join(l.dir, "src/a.ts"), time.Time{}, time.Now().Add(time.Hour))
	if warning, err := l.CheckOutput(); !strings.Contains(warning, "stale: src/a.ts") || err != nil {
		t.Errorf("stale: %q, %v", warning, err)
	}
}

func TestWhichSavesRestart(t *testing.T) {
	for name, want := range map[string]bool{
		"index.js": true, "src/new.ts": true, "assets/icon.png": true, "config.json": true,
		"shot.png": false, "up.json": false, "up.log": false, "src/.a.ts.swp": false, "node_modules/x/index.js": false, ".git/index": false,
	} {
		l := localAt(t, map[string]string{"package.json": `{"name":"p","version":"1.0.0"}`, "index.js": "", "config.json": "{}", "up.json": ""})
		l.listing = l.list()
		if testenv.Write(t, l.dir, map[string]string{name: "changed"}); l.Edited() != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
