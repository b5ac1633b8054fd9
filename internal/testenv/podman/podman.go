// Package podman gives tests a real Podman with a store of its own, and an image that is made from
// this machine's programs, so that no image registry is needed.
package podman

import (
	"crypto/sha256"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

// Image has Node, npm, Chromium, git and a shell.
const Image = "localhost/cordon-test:local"

var (
	home = filepath.Join(filepath.Dir(testenv.Cache), "cordon-dev", "podman")
	// run is short, as it holds sockets.
	run = filepath.Join(os.TempDir(), fmt.Sprintf("cordon-podman-%x", sha256.Sum256([]byte(home)))[:22])
)

// Env makes the image if needed, and returns the variables that lead `podman` to it. They lead
// `docker` to a socket that nothing serves, so the user's own engine is never used.
func Env(t testing.TB) []string {
	t.Helper()
	env := []string{
		"CONTAINERS_CONF=" + filepath.Join(home, "containers.conf"), "CONTAINERS_STORAGE_CONF=" + filepath.Join(home, "storage.conf"),
		"CONTAINERS_REGISTRIES_CONF=" + filepath.Join(home, "registries.conf"),
		"DOCKER_HOST=unix://" + filepath.Join(run, "none.sock"), "DOCKER_CONFIG=" + filepath.Join(home, "docker"), "DOCKER_BUILDKIT=0",
	}
	files := map[string]string{
		"docker/config.json": "{}",
		// crun fails on hybrid control groups, and a test machine may have no systemd.
		"containers.conf": fmt.Sprintf("[containers]\nnetns='none'\ndefault_ulimits=[]\n[engine]\nruntime='runc'\n"+
			"cgroup_manager='cgroupfs'\nevents_logger='file'\nlock_type='file'\ntmp_dir='%s/tmp'\n", run),
		"storage.conf": fmt.Sprintf("[storage]\ndriver='overlay'\ngraphroot='%s/graph'\nrunroot='%s/run'\n"+
			"[storage.options.overlay]\nskip_mount_home='true'\n", home, run),
		"registries.conf": "unqualified-search-registries=[]\n[aliases]\nnode='localhost/node'\n" +
			"[[registry]]\nlocation='localhost'\nblocked=true\n",
	}
	if err := os.MkdirAll(home, 0o755); err != nil {
		t.Fatal(err)
	}
	lock := flock.New(filepath.Join(home, "lock"))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer lock.Close()
	recipe := filepath.Join(testenv.Root(), "internal", "testenv", "podman", "rootfs.sh")
	script, err := os.ReadFile(recipe)
	if err != nil {
		t.Fatal(err)
	}
	stamp := fmt.Sprintf("%x", sha256.Sum256(script))
	for name, content := range files {
		// Another package's Podman may be reading it.
		if old, _ := os.ReadFile(filepath.Join(home, name)); string(old) != content {
			testenv.Write(t, home, map[string]string{name: content})
		}
	}
	if made, _ := os.ReadFile(filepath.Join(home, "stamp")); string(made) == stamp {
		return env
	}
	testenv.Program(t, "podman")
	const importImage = `bash "$0" "$1" | podman import --quiet --change 'ENV PATH=/opt/node/bin:/usr/bin:/bin' - "$2"`
	command := exec.Command("bash", "-o", "pipefail", "-c", importImage+" && podman image prune --force", recipe, testenv.Dir(t), Image)
	command.Env = append(os.Environ(), env...)
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("can't make the image: %v\n%s", err, out)
	}
	testenv.Write(t, home, map[string]string{"stamp": stamp})
	return env
}

// Use puts variables into this process's environment until the test ends.
func Use(t testing.TB, env []string) {
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
}

// Alone returns a folder for PATH that has Podman and nothing else.
func Alone(t testing.TB) string {
	t.Helper()
	bin := t.TempDir()
	for _, name := range []string{"podman", "runc"} {
		if err := os.Symlink(testenv.Program(t, name), filepath.Join(bin, name)); err != nil {
			t.Fatal(err)
		}
	}
	return bin
}

// Run runs podman with Env, and returns its output.
func Run(t testing.TB, args ...string) string {
	t.Helper()
	command := exec.Command("podman", args...)
	command.Env, command.Stderr = append(os.Environ(), Env(t)...), t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("podman %s: %v", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out))
}

// ServeDocker returns Env, but with `docker` led to Podman's service, which runs until the test ends.
func ServeDocker(t testing.TB) []string {
	t.Helper()
	testenv.Program(t, "docker")
	env, socket := Env(t), filepath.Join(run, fmt.Sprintf("docker-%d.sock", os.Getpid()))
	service := exec.Command("podman", "system", "service", "--time", "600", "unix://"+socket)
	service.Dir, service.Env = run, append(os.Environ(), env...)
	if err := os.MkdirAll(run, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := service.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = service.Process.Signal(syscall.SIGTERM)
		_ = service.Wait()
		_ = os.Remove(socket)
	})
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(25 * time.Millisecond) {
		conn, err := net.Dial("unix", socket)
		if err == nil {
			conn.Close()
			return append(env, "DOCKER_HOST=unix://"+socket)
		} else if time.Now().After(deadline) {
			t.Fatalf("Podman's service did not start: %v", err)
		}
	}
}
