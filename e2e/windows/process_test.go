//go:build windows

package windows_test

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type box struct {
	*sandbox.Box
	*user
}

func newBox(t *testing.T) box {
	started := must(sandbox.Start(t.Context(), sandbox.Local{Cordon: testenv.Program(t, "cordon")}, nil))
	t.Cleanup(started.Close)
	return box{started, newUser(t)}
}

func (b box) output(argv ...string) (string, wire.Exit) {
	var out text.Tail
	env := append(b.env, "PATH="+os.Getenv("PATH"))
	exit := must(b.Run(context.Background(), sandbox.Command{Argv: argv, Env: env, Dir: b.home, Stdout: &out, Stderr: &out}))
	return strings.TrimSpace(out.String()), exit
}

// leaveServer starts a server that holds its parent's output, and ends once that listens.
const leaveServer = `
const server = "require('net').createServer().listen(0, '127.0.0.1', function () { process.send(this.address().port) })"
require('child_process').spawn(process.execPath, ['-e', server], { detached: true, stdio: ['ignore', 1, 2, 'ipc'] })
  .on('message', port => { console.log('127.0.0.1:' + port); process.exit(7) })`

func TestWhatACommandLeavesIsListedAndEnded(t *testing.T) {
	for name, end := range map[string]func(box){"KillAll": func(b box) { _ = b.KillAll(t.Context()) }, "Close": box.Close} {
		b := newBox(t)
		address, exit := b.output("node", "-e", leaveServer)
		left := must(b.Leftovers(t.Context(), 0))
		if exit.Code != 7 || len(left) != 1 || !strings.Contains(left[0].Command, "node") || !slices.Contains(left[0].Ports, "tcp "+address) {
			t.Errorf("%s, %+v, %+v", address, exit, left)
		}
		end(b)
		if conn, err := net.Dial("tcp", address); err == nil {
			conn.Close()
			t.Errorf("the server outlived %s", name)
		}
	}
}

func TestWordsGetThroughCmdAndLaunchers(t *testing.T) {
	b := newBox(t)
	testenv.Write(t, b.home, map[string]string{"脚 本/show.js": "console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 3"})
	node, words := testenv.Program(t, "node"), []string{"a b", "李 雷", `C:\a b\`, "a&b", "x^1"}
	want := strings.Replace(string(must(json.Marshal(words))), `\u0026`, "&", 1)
	// From the second folder, the way to the script is not ASCII either.
	for _, folder := range []string{"脚 本/bin", "bin"} {
		file, content, env := cmdline.Launcher{Dir: b.path(folder), Name: "show", Argv: []string{node, b.path("脚 本/show.js")}}.Script(true)
		b.env = append(b.env, env...)
		testenv.Write(t, b.path(folder), map[string]string{file: content})
		if got, exit := b.output(append([]string{filepath.Join(b.path(folder), file)}, words...)...); got != want || exit.Code != 3 {
			t.Errorf("from %s: %s, %+v", folder, got, exit)
		}
	}
	if got, _ := b.output("cmd", "/d", "/s", "/c", `node -e "console.log('a  b')" && node -p 1`); got != "a  b\n1" {
		t.Errorf("%q", got)
	}
}

func TestJunctionsAreCopiedAsLinks(t *testing.T) {
	if underWine {
		t.Skip("Wine has no junctions")
	}
	u := newUser(t)
	testenv.Write(t, u.home, map[string]string{"from/store/a/index.js": "a"})
	if err := fstree.LinkFolder(`store\a`, u.path("from/a")); err != nil {
		t.Fatal(err)
	}
	if err := fstree.Copy(t.Context(), u.path("from"), u.path("to"), nil); err != nil {
		t.Fatal(err)
	}
	kind, real := must(fstree.Take(u.path("to"), nil))["a"].Kind, must(filepath.EvalSymlinks(u.path("to/a")))
	if kind != fstree.Link || real != must(filepath.EvalSymlinks(u.path("to/store/a"))) {
		t.Errorf("the copy is a %s that leads to %s", kind, real)
	}
}
