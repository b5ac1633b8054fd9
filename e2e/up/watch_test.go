//go:build linux

package up_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
)

// bundled writes a plugin whose two halves a script called bundle builds.
func (u *user) bundled() string {
	dir := u.plugin("bundled", "", map[string]string{
		"package.json": `{"name":"bundled","version":"1.0.0","type":"module",
			"scripts":{"bundle":"node --check src/client.js && rm -rf lib && mkdir lib && cp src/* lib/"},
			"exports":{".":"./lib/index.js","./client":"./lib/client.js","./package.json":"./package.json"},
			"dsh":{"bundle":{"patch":"./cordis.patch.yml"},"client":{"platform":"web"}}}`,
		"src/index.js": route("", "'first'"),
	})
	u.saveHalf(dir, "window.word = 'first'")
	return dir
}

func (u *user) saveHalf(dir, body string) {
	half := fmt.Sprintf("window.__ModuleLoader__.load({ id: 'bundled', factory: () => ({ apply() { %s } }) })", body)
	testenv.Write(u, dir, map[string]string{"src/client.js": half})
}

func TestBrowserCommandsSeeTheLastSave(t *testing.T) {
	u := newUser(t)
	dir := u.bundled()
	v := u.up(dir, "--watch", "--browser")
	state := v.Browser.State
	u.eval(state, "window.kept = 'same page'")

	u.saveHalf(dir, "window.word = 'second'")
	if got, now := u.eval(state, "word + ' ' + window.kept"), readVerdict(t, v.DSHHome); got != "second same page" || now.Restarts != 0 || !now.Ready {
		t.Errorf("after a save of the browser half: %s, %+v", got, now)
	}
	u.saveHalf(dir, "window.word = (")
	u.browserFails("SyntaxError", state, "snapshot")
	u.saveHalf(dir, "window.word = 'third'")
	testenv.Write(t, dir, map[string]string{"src/index.js": route("", "'third'")})
	if got := u.eval(state, "word + ' ' + await (await fetch('/fixture')).text()"); got != "third third" {
		t.Errorf("after a save of both halves: %s", got)
	}
	u.down(v)
}

// The target is the baseline and a second.
func BenchmarkSaveAgainstBuild(b *testing.B) {
	u := newUser(b)
	dir, own, saves := u.bundled(), filepath.Join(u.dir, "own"), 0
	must(0, os.CopyFS(own, os.DirFS(dir)))(b)
	v := u.up(dir, "--watch", "--browser")
	measure.Race(b, 50, func() func() {
		saves++
		u.saveHalf(dir, fmt.Sprint("window.word = ", saves))
		if got := u.eval(v.Browser.State, "word"); got != fmt.Sprint(saves) {
			b.Fatalf("save %d shows %s", saves, got)
		}
		return nil
	}, func() func() {
		build := exec.Command("npm", "run", "bundle")
		build.Dir = own
		must(build.Output())(b)
		return nil
	})
	if restarts := readVerdict(b, v.DSHHome).Restarts; restarts != 0 {
		b.Errorf("the host restarted %d times", restarts)
	}
}
