//go:build linux

package container_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/podman"
)

// machine has the test's own Podman and cache.
type machine struct {
	*tools.Tools
	t    *testing.T
	said strings.Builder
}

func newMachine(t *testing.T) *machine {
	m := &machine{t: t}
	podman.Use(t, append(podman.Env(t), "CORDON_CACHE="+testenv.Dir(t), "CORDON_IMAGE="))
	var err error
	if m.Tools, err = tools.New(t.Context(), func(message string) { m.said.WriteString(message + "\n") }); err != nil {
		t.Fatal(err)
	}
	m.Cordon = testenv.Cordon(t)
	return m
}

// only leaves Podman and the given scripts on PATH.
func (m *machine) only(scripts map[string]string) {
	bin := podman.Alone(m.t)
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			m.t.Fatal(err)
		}
	}
	m.t.Setenv("PATH", bin)
}

func (m *machine) use(name, image string) {
	m.t.Helper()
	if err := m.UseRunner(m.t.Context(), tools.RunnerChoice{Name: name, Image: image}); err != nil {
		m.t.Fatal(err)
	}
}

func (m *machine) refuses(name, image, want string) {
	m.t.Helper()
	if err := m.UseRunner(m.t.Context(), tools.RunnerChoice{Name: name, Image: image}); !errors.Is(err, tools.ErrNoSandbox) || !strings.Contains(err.Error(), want) {
		m.t.Errorf("got %v, want %q", err, want)
	}
}

// derive makes an image from the test image, which lasts until the test ends.
func derive(t *testing.T, name string, files map[string]string) {
	dir := t.TempDir()
	files["Containerfile"] = "FROM " + podman.Image + "\n" + files["Containerfile"]
	testenv.Write(t, dir, files)
	podman.Run(t, "build", "--quiet", "--tag", name, dir)
	t.Cleanup(func() { podman.Run(t, "rmi", "--force", name) })
}

func TestAContainerStandsInForBubblewrap(t *testing.T) {
	m := newMachine(t)
	t.Setenv("CORDON_IMAGE", podman.Image)
	m.only(map[string]string{
		"bwrap":  `[ "$1" = --version ] && echo bubblewrap 0.11.0 && exit; echo 'bwrap: no namespaces here' >&2; exit 1`,
		"docker": `echo 'the daemon is not running' >&2; exit 1`,
	})
	m.refuses("bubblewrap", "", "no namespaces here")
	m.use("", "")
	if info := m.Runner.Info(); info.Image != podman.Image || !strings.Contains(m.said.String(), "Using Podman") || !strings.Contains(m.said.String(), "no namespaces here") {
		t.Errorf("got %+v, and was told %q", info, &m.said)
	}
	if program, mounts, err := m.Chromium(); program != "/usr/bin/chromium" || mounts != nil || err != nil {
		t.Errorf("the image's browser is %q, %v, %v", program, mounts, err)
	}
	if _, err := m.WithNode(t.Context(), ">=99"); err == nil || !strings.Contains(err.Error(), "Name another with --image") {
		t.Errorf("an old Node gave %v", err)
	}
}

func TestTheDefaultImageIsBuiltOnce(t *testing.T) {
	// The base image can't be pulled here. Its stand-in has an apt-get that writes down its orders.
	recipe := must(os.ReadFile(filepath.Join(testenv.Root(), "internal", "sandbox", "tools", "Containerfile")))
	from := strings.Fields(strings.SplitAfter(string(recipe), "\nFROM ")[1])[0]
	derive(t, "localhost/"+from, map[string]string{"Containerfile": "COPY --chmod=755 apt-get /usr/bin/\n", "apt-get": "#!/bin/sh\necho \"$@\" >>/apt.log\n"})
	remove := func() { podman.Run(t, "rmi", "--force", "--ignore", tools.DefaultImage()) }
	remove()
	t.Cleanup(remove)
	m := newMachine(t)
	m.use("podman", "")
	m.use("podman", "")
	if strings.Count(m.said.String(), "Building the image") != 1 || m.Runner.Info().Image != tools.DefaultImage() {
		t.Errorf("got %+v, and was told %q", m.Runner.Info(), &m.said)
	}
	container, _ := m.Runner.(sandbox.Container)
	argv := container.Command("cat", "/apt.log")
	if orders := string(must(exec.Command(argv[0], argv[1:]...).Output())); !strings.Contains(orders, " chromium ") || !strings.Contains(orders, " git ") {
		t.Errorf("apt-get was told %q", orders)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnUnfitImageIsNamed(t *testing.T) {
	derive(t, "localhost/cordon-test:no-node", map[string]string{"Containerfile": "ENV PATH=/usr/bin\n"})
	derive(t, "localhost/cordon-test:no-browser", map[string]string{"Containerfile": "ENV PATH=/opt/node/bin NODE_OPTIONS=--no-such\nUSER 7\nENTRYPOINT [\"false\"]\n"})
	registry := httptest.NewServer(http.NotFoundHandler())
	defer registry.Close()
	m := newMachine(t)
	m.refuses("podman", "localhost/cordon-test:no-node", "needs a working Node.js on its PATH")
	m.refuses("podman", registry.Listener.Addr().String()+"/none:1", "can't pull it")
	m.refuses("podman", "--help", "has no image --help")
	m.use("podman", "localhost/cordon-test:no-browser")
	if _, _, err := m.Chromium(); err == nil || !strings.Contains(err.Error(), "no-browser has none") {
		t.Errorf("no browser gave %v", err)
	}
	t.Setenv("CORDON_CONTAINER_MEMORY", "4g")
	m.refuses("podman", podman.Image, "a number of MiB")
}

func TestAnEngineWithOtherFilesIsRefused(t *testing.T) {
	m := newMachine(t)
	// As one on another machine: what it mounts is not our folder.
	elsewhere := testenv.Dir(t)
	if err := os.Chmod(elsewhere, 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ELSEWHERE", elsewhere)
	m.only(map[string]string{"docker": `for word; do shift
		case $word in *target=/cordon/survey) word=type=bind,source=$ELSEWHERE,target=/cordon/survey; esac
		set -- "$@" "$word"; done; exec podman "$@"`})
	m.refuses("docker", podman.Image, "must run on this machine and share "+string(m.Cache))
}

func TestAPrivateBinaryIsCopiedForTheContainersUser(t *testing.T) {
	m := newMachine(t)
	private := filepath.Join(t.TempDir(), "cordon")
	if err := os.WriteFile(private, must(os.ReadFile(m.Cordon)), 0o600); err != nil {
		t.Fatal(err)
	}
	m.Cordon = private
	m.use("podman", podman.Image)
	if container, _ := m.Runner.(sandbox.Container); !strings.HasPrefix(container.Cordon, string(must(cache.Open()))) {
		t.Errorf("the guest is %s", container.Cordon)
	}
}

func TestWithoutNpmTheImageNamesTheRegistry(t *testing.T) {
	home := t.TempDir()
	testenv.Write(t, home, map[string]string{"set/.npmrc": "registry=http://127.0.0.1:9/own/\n"})
	derive(t, "localhost/cordon-test:registry", map[string]string{"Containerfile": "ENV npm_config_registry=http://127.0.0.1:9/images/\n"})
	m := newMachine(t)
	m.only(nil)
	for _, name := range []string{"npm_config_registry", "NPM_CONFIG_REGISTRY", "npm_config_userconfig", "NPM_CONFIG_USERCONFIG"} {
		t.Setenv(name, "")
	}
	for folder, want := range map[string]string{"unset": "http://127.0.0.1:9/images/", "set": "http://127.0.0.1:9/own/"} {
		t.Setenv("npm_config_userconfig", filepath.Join(home, folder, ".npmrc"))
		toolset := *m.Tools
		toolset.Expect(t.Context(), tools.RunnerChoice{Name: "docker", Image: "localhost/cordon-test:registry"})
		if got, err := toolset.Registry.URL(); got != want {
			t.Errorf("with the user's registry %s, got %q, %v", folder, got, err)
		}
	}
}
