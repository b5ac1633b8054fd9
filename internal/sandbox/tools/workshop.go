package tools

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// The folders that every workshop has.
const (
	Home = "home"
	Temp = "tmp"
	// Store holds the package managers' stores and caches. It is never shared: a plugin can write it.
	Store = "store"
	// Kit is read-only inside, and holds what we give the sandbox.
	Kit = "kit"
	// Compiled is Node's compile cache. A workshop can write it only if its layout lists the folder.
	Compiled = "compiled"
)

// Layout is what a workshop has besides its own folders.
type Layout struct {
	Folders []string        // writable scratch folders
	Mounts  []sandbox.Mount // of this machine
	Allow   egress.Hosts    // reachable through the proxy
	// AllowInstalls is reachable too, but only during Install.
	AllowInstalls egress.Hosts
	// Lasting puts the folders in the data folder, where they stay unless the workshop is closed.
	Lasting bool
}

// Workshop is a sandbox with scratch folders, Node, npm and pnpm, and a gate to the registry.
type Workshop struct {
	*sandbox.Box
	Tools *Tools
	// NodePath is Node's executable inside.
	NodePath string

	scratch    *cache.Scratch
	gateway    *egress.Gateway
	gatewayURL string
	proxyURL   string
	extraEnv   []string

	registryFailed atomic.Bool

	mu      sync.Mutex
	proxied []wire.Attempt
}

// Open starts a workshop. The tools must come from WithNode.
func (t *Tools) Open(ctx context.Context, layout Layout) (_ *Workshop, err error) {
	w := &Workshop{Tools: t, gateway: egress.NewGateway(t.Registry)}
	newScratch := t.Cache.NewScratch
	if layout.Lasting {
		newScratch = cache.NewLasting
	}
	if w.scratch, err = newScratch(); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = w.Close()
		}
	}()
	node, npm, mounts := t.Node.mounts()
	pnpm := sandbox.Mount{Source: t.PnpmDir, Target: "/cordon/pnpm"}
	mounts = append(mounts, pnpm)
	if t.Compiled != "" {
		mounts = append(mounts, sandbox.Mount{Source: t.Compiled, Target: w.Path(Compiled)})
	}
	if t.Compiled != "" || slices.Contains(layout.Folders, Compiled) {
		w.extraEnv = append(w.extraEnv, "NODE_COMPILE_CACHE="+w.Path(Compiled))
	}
	if len(layout.Allow) > 0 {
		w.extraEnv = append(w.extraEnv, "NODE_USE_ENV_PROXY=1")
	}
	for _, name := range append([]string{Kit, Home, Temp, Store}, layout.Folders...) {
		if err := errors.Join(os.Mkdir(w.Dir(name), 0o755), w.Give(w.Dir(name))); err != nil {
			return nil, err
		}
		mounts = append(mounts, w.mount(name))
	}
	w.NodePath = w.Place(node)
	scripts := map[string]string{"pnpm": w.Place(pnpm, "bin/pnpm.cjs"), "pnpx": w.Place(pnpm, "bin/pnpx.cjs")}
	if t.Node.NpmDir != "" {
		scripts["npm"], scripts["npx"] = w.Place(npm, "bin/npm-cli.js"), w.Place(npm, "bin/npx-cli.js")
	}
	for name, script := range scripts {
		if err := w.AddCommand(name, script); err != nil {
			return nil, err
		}
	}
	// In a file, because pnpm hands a variable that is false on to scripts as an empty one.
	settings := "manage-package-manager-versions=false\npackage-manager-strict=false\n" +
		"store-dir=" + filepath.ToSlash(w.Path(Store, "pnpm")) + "\n"
	if err := w.Write(Store, "config/pnpm/rc", settings, 0o644); err != nil {
		return nil, err
	}
	if w.Box, err = sandbox.Start(ctx, t.Runner, append(mounts, layout.Mounts...)); err != nil {
		return nil, err
	}
	if err := w.Bound(ctx); err != nil {
		return nil, err
	}
	if err := w.lendPorts(ctx, layout.Allow); err != nil {
		return nil, err
	}
	if w.gatewayURL, err = w.Serve(ctx, w.gateway); err != nil {
		return nil, err
	}
	w.proxyURL, err = w.Serve(ctx, egress.Proxy{Allow: func(host string, port int) bool {
		w.recordProxied(wire.Attempt{Host: host, Port: port})
		return layout.Allow.Match(host, port) || w.gateway.IsOpen() && layout.AllowInstalls.Match(host, port)
	}})
	return w, err
}

// lendPorts lets the sandbox reach the allowed ports of this machine. Its own loopback is another, and
// neither Node nor Chromium would ask the proxy for one of those.
func (w *Workshop) lendPorts(ctx context.Context, allow egress.Hosts) error {
	if !w.Tools.Runner.Info().Confined {
		return nil
	}
	for inside, outside := range allow.LocalPorts() {
		door, err := w.Listen(ctx, inside.String())
		if err != nil {
			return say.Errorf("--allow-host %s: %w", outside, err)
		}
		go wire.Relay(door, func() (net.Conn, error) { return net.Dial("tcp", outside) })
	}
	return nil
}

// Close ends every process and removes the scratch folders.
func (w *Workshop) Close() error {
	if w.Box != nil {
		w.Box.Close()
	}
	return w.scratch.Close()
}

func (w *Workshop) mount(folder string) sandbox.Mount {
	mount := sandbox.Mount{Source: w.Dir(folder), Target: "/cordon/" + folder, Writable: folder != Kit}
	if folder == Temp {
		mount.Target = "/tmp"
	}
	return mount
}

// Dir is the path, on this machine, of a folder of the workshop or of something below it.
func (w *Workshop) Dir(folder string, below ...string) string {
	return filepath.Join(w.scratch.Dir, folder, filepath.Join(below...))
}

// Path is Dir as processes inside see it.
func (w *Workshop) Path(folder string, below ...string) string {
	return w.Place(w.mount(folder), below...)
}

// Place is the path inside of a mount, or of something below it.
func (w *Workshop) Place(mount sandbox.Mount, below ...string) string {
	if !w.Tools.Runner.Info().Confined {
		return filepath.Join(mount.Source, filepath.Join(below...))
	}
	return path.Join(mount.Target, filepath.ToSlash(filepath.Join(below...)))
}

// Give makes a tree that was written from outside belong to the user inside.
func (w *Workshop) Give(dir string) error {
	if owner := w.Tools.Runner.Info().Owner; owner != 0 {
		return fstree.Chown(dir, owner, owner)
	}
	return nil
}

// Write is Put for text.
func (w *Workshop) Write(folder, name, content string, mode os.FileMode) error {
	return w.Put(folder, name, strings.NewReader(content), mode)
}

// Put puts a file into one of the workshop's folders, for the user inside.
func (w *Workshop) Put(folder, name string, content io.Reader, mode os.FileMode) error {
	root, err := os.OpenRoot(w.Dir(folder))
	if err != nil {
		return err
	}
	defer root.Close()
	if err := fstree.Create(root, name, content, mode); err != nil {
		return err
	}
	for owner := w.Tools.Runner.Info().Owner; owner != 0 && name != "." && err == nil; name = path.Dir(name) {
		err = root.Lchown(name, owner, owner)
	}
	return err
}

// OnWindows says whether the processes inside are Windows's.
func (w *Workshop) OnWindows() bool {
	return strings.HasPrefix(w.Tools.Runner.Info().Platform, "windows")
}

// Shell returns the arguments that run a command line inside.
func (w *Workshop) Shell(line string) []string {
	if w.OnWindows() {
		return []string{"cmd", "/d", "/s", "/c", line}
	}
	return []string{"sh", "-c", line}
}

// AddCommand puts a Node script, given by its path inside, on PATH.
func (w *Workshop) AddCommand(name, script string) error {
	return w.AddLauncher("bin", name, w.NodePath, script)
}

// Env is the whole environment of a command: nothing in it is the user's.
func (w *Workshop) Env() []string {
	home, temp := w.Path(Home), w.Path(Temp)
	env := append(slices.Clone(w.extraEnv), "HOME="+home, "TMPDIR="+temp, "USER=user", "LANG=C.UTF-8")
	if w.Tools.Runner.Info().Confined {
		// With neither TZ nor /etc/localtime, each Node process opens every file of the zone database.
		env = append(env, "TZ=UTC", "SHELL=/bin/bash", "PATH="+w.Path(Kit, "bin")+":"+path.Dir(w.NodePath)+":/usr/local/bin:/usr/bin:/bin")
		return append(env, egress.ProxyEnv(w.proxyURL)...)
	}
	folders := []string{w.Path(Kit, "bin"), filepath.Dir(w.NodePath), os.Getenv("PATH")}
	env = append(env, "PATH="+strings.Join(folders, string(os.PathListSeparator)))
	if runtime.GOOS == "windows" {
		env = append(env, "USERPROFILE="+home, "APPDATA="+w.Path(Store), "LOCALAPPDATA="+w.Path(Store), "TEMP="+temp, "TMP="+temp)
		for _, name := range []string{
			"SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "ProgramFiles", "ProgramFiles(x86)", "ProgramData",
			"PROCESSOR_ARCHITECTURE",
		} {
			env = append(env, name+"="+os.Getenv(name))
		}
	}
	return env
}

// PathWith is the PATH of Env, as NAME=value, with more folders first.
func (w *Workshop) PathWith(folders ...string) string {
	env, separator := w.Env(), ":"
	if w.OnWindows() {
		separator = ";"
	}
	usual := env[slices.IndexFunc(env, func(variable string) bool { return strings.HasPrefix(variable, "PATH=") })]
	return "PATH=" + strings.Join(append(folders, strings.TrimPrefix(usual, "PATH=")), separator)
}

// RegistryURL is the gateway's address inside, with a slash at its end.
func (w *Workshop) RegistryURL() string { return w.gatewayURL + "/" }

// Install runs a package manager, or a command that runs one, with the registry's gate open. The
// command's Env is added to ours. If it fails after the registry did, the error says that.
func (w *Workshop) Install(ctx context.Context, command sandbox.Command) (wire.Exit, error) {
	if w.Tools.PnpmVersion == Pnpm11.Version {
		command.Env = Environment(w.NewPnpmSettings(), command.Env)
	}
	command.Env = Environment(w.Env(), []string{
		"npm_config_registry=" + w.RegistryURL(), "npm_config_replace_registry_host=always",
		"npm_config_cache=" + w.Path(Store, "npm"),
		"XDG_CACHE_HOME=" + w.Path(Store, "cache"), "XDG_STATE_HOME=" + w.Path(Store, "state"), "XDG_DATA_HOME=" + w.Path(Store, "data"),
		"npm_config_update_notifier=false", "npm_config_audit=false", "npm_config_fund=false",
		"XDG_CONFIG_HOME=" + w.Path(Store, "config"),
		"npm_config_fetch_retries=1", "npm_config_fetch_retry_mintimeout=500", "npm_config_fetch_timeout=600000",
	}, command.Env)
	w.gateway.Open()
	// Whether the registry was keeping us waiting must be read before the kill drops its requests.
	running, kill := context.WithCancelCause(context.WithoutCancel(ctx))
	defer kill(nil)
	defer context.AfterFunc(ctx, func() {
		if cause := context.Cause(ctx); errors.Is(ctx.Err(), context.DeadlineExceeded) && w.gateway.Waiting() {
			kill(say.Errorf("%w: it was too slow: %w", egress.ErrRegistry, cause))
		} else {
			kill(cause)
		}
	})()
	exit, err := w.Run(running, command)
	if failure := w.gateway.Close(); failure != nil {
		if w.registryFailed.Store(true); err != nil || exit != (wire.Exit{}) {
			return exit, errors.Join(failure, err)
		}
	}
	return exit, err
}

// RegistryFailed says whether the registry failed during any Install. One that passed may then lack an optional package.
func (w *Workshop) RegistryFailed() bool { return w.registryFailed.Load() }

// Environment merges lists of NAME=value; the last value of a name wins.
func Environment(lists ...[]string) []string {
	var merged []string
	for _, variable := range slices.Concat(lists...) {
		name, _, _ := strings.Cut(variable, "=")
		merged = append(slices.DeleteFunc(merged, func(earlier string) bool { return strings.HasPrefix(earlier, name+"=") }), variable)
	}
	return merged
}

func (w *Workshop) recordProxied(attempt wire.Attempt) {
	const enough = 200
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.proxied) < enough && !slices.Contains(w.proxied, attempt) {
		w.proxied = append(w.proxied, attempt)
	}
}

// Attempts returns what was asked of the proxy, and what ignored it, since the last call.
func (w *Workshop) Attempts(ctx context.Context) ([]wire.Attempt, error) {
	direct, err := w.Box.Attempts(ctx)
	w.mu.Lock()
	defer w.mu.Unlock()
	all := append(w.proxied, direct...)
	w.proxied = nil
	return all, err
}
