//go:build linux

package pack_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

func TestWhatIsPackedOfABuildThatIsMissingOrOld(t *testing.T) {
	// Like make, it builds only what is older than its source.
	const build = `"mkdir -p lib; [ lib/index.js -nt a.ts ] || cp a.ts lib/index.js"`
	for want, test := range map[string]struct {
		scripts string
		hasOld  bool
	}{
		"new, built with [bundle], stale ": {`"bundle": ` + build + `, "postpack": "true"`, false},
		"old, built with [], stale a.ts":   {`"build": ` + build, true},
		"new, built with [], stale ":       {`"prepack": ` + build, true},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			written := files{
				".gitignore": "lib", "a.ts": "new",
				"package.json": `{"name": "a", "version": "1.0.0", "main": "lib/index.js", "scripts": {` + test.scripts + "}}", ".npmignore": "",
			}
			if test.hasOld {
				written["lib/index.js"] = "old"
			}
			dir := repository(t, written)
			_ = os.Chtimes(filepath.Join(dir, "lib/index.js"), time.Time{}, time.Now().Add(-time.Hour))
			pkg, packed, err := packWith(t, dir, source.PackOptions{})
			must(t, err)
			got := fmt.Sprintf("%s, built with %v, stale %s", packed["lib/index.js"], pkg.BuiltWith, pkg.NewerSource)
			if got != want || packed["a-1.0.0.tgz"] != "" {
				t.Errorf("got %q with %d files", got, len(packed))
			}
		})
	}
}

func TestScriptsReachOnlyTheHostsThatAreOpenedForPacking(t *testing.T) {
	t.Parallel()
	var addresses []string
	for range 2 {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "reached") }))
		defer server.Close()
		addresses = append(addresses, strings.TrimPrefix(server.URL, "http://"))
	}
	dir := repository(t, files{"package.json": manifest("node build.cjs", ""), "build.cjs": fmt.Sprintf(`
		const ask = address => fetch('http://' + address).then(answer => answer.text(), () => 'refused')
		Promise.all([%q, %q].map(ask)).then(all => require('fs').writeFileSync('out.txt', all.join()))`, addresses[0], addresses[1])})
	_, packed, err := packWith(t, dir, source.PackOptions{Allow: egress.Hosts{addresses[0], "pack=" + addresses[1]}})
	if err != nil || packed["out.txt"] != "refused,reached" {
		t.Errorf("got %q, %v", packed, err)
	}
}
