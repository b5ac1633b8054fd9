// Package testenv gives tests the real programs that they run. A missing one fails the test.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Tests run on one host, whichever is installed or released, and ask no registry for it.
// They quote English, whatever the developer's language.
func init() {
	_ = os.Setenv("CORDON_DSH", "0.1.0-rc.8")
	_ = os.Setenv("CORDON_LANG", "en")
}

// Root is the checkout's top folder.
var Root = sync.OnceValue(func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
})

var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(Root(), "bin", "cordon")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	// go build leaves an up-to-date binary alone, so test packages can share it.
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/cordon")
	// The race detector needs cgo, but this binary must stay static: it also runs inside sandboxes.
	build.Dir, build.Env = Root(), slices.Concat(startEnv, []string{"CGO_ENABLED=0"})
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
})

// startEnv is the environment from before any test changed HOME.
var startEnv = os.Environ()

// EveryRound says whether to run the slow rounds of which a plain run takes a sample. `make soak` asks for them.
func EveryRound() bool { return os.Getenv("CORDON_ALL") != "" }

// OnlyInSoak leaves a slow test out of a plain run. Most need a control and a calibration of their own.
func OnlyInSoak(t testing.TB) {
	t.Helper()
	if !EveryRound() {
		t.Skip("`make soak` runs this")
	}
}

// Cordon returns the path of the binary built from this checkout.
func Cordon(t testing.TB) string {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Cache is the cache that tests share. Pass it as CORDON_CACHE wherever HOME is a scratch folder.
var Cache = func() string {
	if dir := os.Getenv("CORDON_CACHE"); dir != "" {
		return dir
	}
	dir, _ := os.UserCacheDir()
	return filepath.Join(dir, "cordon")
}()

// DSH returns the dsh executable of the default host, which it installs if needed.
func DSH(t testing.TB) string {
	t.Helper()
	command := exec.Command(Cordon(t), "host", "path", "0.1.0-rc.8")
	command.Env, command.Stderr = startEnv, t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("cordon host path: %v", err)
	}
	return strings.TrimSpace(string(out))
}

// Program returns the path of a program that `make test` puts on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%v: run the tests with `make test`, or after `. scripts/env.sh`", err)
	}
	return path
}

// Plugin returns the folder of a plugin in testdata/plugins.
func Plugin(name string) string {
	return filepath.Join(Root(), "testdata", "plugins", name)
}

// Dir returns a scratch folder outside the temp folder, which DSH's sandbox treats specially.
func Dir(t testing.TB) string {
	t.Helper()
	parent := filepath.Join(filepath.Dir(Cache), "cordon-dev", "scratch")
	if err := os.MkdirAll(parent, 0o755); err != nil {
		t.Fatal(err)
	}
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// Write creates files, given by slash-separated path and content, below dir.
func Write(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
