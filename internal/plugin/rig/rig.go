// Package rig is one disposable DSH: a sandbox with a host, scratch homes and the scripted model,
// in which plugins are installed, booted and watched. It judges nothing.
package rig

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// The rig's folders, besides the workshop's.
const (
	DSHHome   = "dsh-home"
	Workspace = "workspace"
)

// packagesFolder, in the kit, has the tarballs that a profile depends on.
const packagesFolder = "packages"

// WorkspaceFile is the one file in the workspace, for the agent to read.
const WorkspaceFile = "notes.txt"

// HomeStyle is where DSH_HOME lies, and whether the variable says so.
type HomeStyle int

// The styles.
const (
	HomeApart HomeStyle = iota // set, and outside HOME
	HomeUnset                  // as most users have it, so the host takes ~/.dsh
	HomeNamed                  // set to ~/.dsh
)

// Dir is DSH_HOME, from above the rig's folders.
func (s HomeStyle) Dir() string {
	if s == HomeApart {
		return DSHHome
	}
	return path.Join(tools.Home, dsh.DefaultHomeName)
}

// Options describes a rig.
type Options struct {
	Host    *store.Host
	Profile string
	// Logs also holds the secrets, which every command gets as variables.
	Logs *steplog.Logs
	Home HomeStyle
	// RealModel leaves the model's address alone.
	RealModel bool
	// KeepOnboarding leaves the first-run notice to be accepted.
	KeepOnboarding bool
	Env            []string // for every command, over our own
	tools.Layout
}

// Rig is a disposable DSH.
type Rig struct {
	*tools.Workshop
	Options
	Model *model.Model
	// NoBrowser says why there is no Chromium, and how to get one.
	NoBrowser error

	chromium string
	modelURL string
	boots    int
	early    *Running
	// earlyChromium yields the browser that was started early, or nil.
	earlyChromium chan *Chromium
	// recording makes a boot write down where the host's imports lead.
	recording bool

	mu       sync.Mutex
	connects []wire.Attempt
}

// Open makes a rig with an empty DSH_HOME.
func Open(ctx context.Context, options Options) (_ *Rig, err error) {
	layout := options.Layout
	layout.Folders = append(slices.Clone(layout.Folders), DSHHome, Workspace)
	layout.Mounts = append(slices.Clone(layout.Mounts), options.Host.Mounts()...)
	r := &Rig{Options: options, Model: &model.Model{Forget: true}}
	var browserMounts []sandbox.Mount
	r.chromium, browserMounts, r.NoBrowser = options.Host.Tools.Chromium()
	layout.Mounts = append(layout.Mounts, browserMounts...)
	r.Model.Seen = func(request model.Request) { r.Logs.Scan("a request to the model", request.Text()) }
	if r.Workshop, err = options.Host.Tools.Open(ctx, layout); err != nil {
		return nil, err
	}
	err = errors.Join(r.AddCommand("dsh", r.entry()), r.ResetWorkspace())
	for name, content := range dsh.ProbeFiles() {
		err = errors.Join(err, r.Write(tools.Kit, "probe/"+name, content, 0o644))
	}
	// A host whose notice can't be read shows it, and the browser then clicks it away.
	if settings, unread := page.OnboardingSettings(options.Host.Modules); unread == nil && !options.KeepOnboarding {
		err = errors.Join(err, r.WriteHome(dsh.SettingsFile, string(settings)))
	}
	if err == nil && !options.RealModel {
		r.modelURL, err = r.ServeAt(ctx, r.modelPort(), r.Model)
	}
	if err != nil {
		_ = r.Close()
		return nil, err
	}
	return r, nil
}

// modelPort is the same in every rig that has a loopback of its own, so that files which name the model's address hold in a twin,
// and are alike from run to run. No system hands it out by itself.
func (r *Rig) modelPort() int {
	if r.Tools.Runner.Info().Confined {
		return 31357
	}
	return 0
}

// ResetWorkspace writes the workspace's one file.
func (r *Rig) ResetWorkspace() error {
	return r.Write(Workspace, WorkspaceFile, "A scratch workspace.\n", 0o644)
}

// ModelURL is the scripted model's address inside.
func (r *Rig) ModelURL() string { return r.modelURL }

func (r *Rig) entry() string { return r.Place(r.Host.Mount(), r.Host.Entry) }

// home locates something in DSH_HOME, as a folder of the workshop and a path below it.
func (r *Rig) home(name string) (folder, below string) {
	folder, below, _ = strings.Cut(path.Join(r.Home.Dir(), name), "/")
	return folder, below
}

// HomePath is DSH_HOME inside.
func (r *Rig) HomePath() string { return r.Path(r.home("")) }

// ReadHome returns up to limit bytes of a file in DSH_HOME.
func (r *Rig) ReadHome(name string, limit int64) ([]byte, error) {
	folder, below := r.home(name)
	return fstree.ReadFile(r.Dir(folder), below, limit)
}

// WriteHome puts a file into DSH_HOME.
func (r *Rig) WriteHome(name, content string) error {
	folder, below := r.home(name)
	return r.Write(folder, below, content, 0o600)
}

// ReadProfile reads the profile's package.json.
func (r *Rig) ReadProfile() (dsh.Profile, error) {
	data, err := r.ReadHome(path.Join(dsh.ProfileDir(r.Profile), "package.json"), 1<<20)
	if err != nil {
		return dsh.Profile{}, say.Errorf("the profile's package.json can't be read: %w", err)
	}
	return dsh.ParseProfile(data)
}

// Modules opens the profile's node_modules. Links that lead out of it don't resolve.
func (r *Rig) Modules() (*os.Root, error) {
	folder, below := r.home(path.Join(dsh.ProfileDir(r.Profile), "node_modules"))
	root, err := os.OpenRoot(r.Dir(folder))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.OpenRoot(below)
}

// env is what the rig adds to the workshop's environment.
func (r *Rig) env() []string {
	env := slices.Concat(dsh.Env(r.modelURL), r.Logs.Secrets.Env())
	if r.Home != HomeUnset {
		env = append(env, dsh.HomeVariable+"="+r.HomePath())
	}
	return tools.Environment(env, r.Options.Env)
}

func (r *Rig) command(arguments ...string) sandbox.Command {
	return sandbox.Command{
		Argv:     append([]string{r.NodePath, r.entry()}, arguments...),
		Env:      tools.Environment(r.Workshop.Env(), r.env()),
		Dir:      r.Path(Workspace),
		Observed: true,
	}
}

// Plugin runs `dsh plugin` with the registry open. A bad exit is a *steplog.Failure.
func (r *Rig) Plugin(ctx context.Context, step string, arguments ...string) (steplog.Step, error) {
	if r.OnWindows() {
		arguments = dsh.PluginArgumentsOnWindows(r.entry(), arguments)
	}
	command := r.command(append([]string{"plugin", "--profile", r.Profile}, arguments...)...)
	return r.Logs.Run(ctx, step, command, r.Install)
}

// Add installs a tarball of this machine into the profile.
func (r *Rig) Add(ctx context.Context, step, tarball string) (steplog.Step, error) {
	name := packagesFolder + "/" + step + ".tgz"
	file, err := os.Open(tarball)
	if err != nil {
		return steplog.Step{}, err
	}
	defer file.Close()
	if err := r.Put(tools.Kit, name, file, 0o644); err != nil {
		return steplog.Step{}, err
	}
	return r.Plugin(ctx, step, "add", r.Path(tools.Kit, name))
}

// Dump is the composed tree, read without loading any plugin.
type Dump struct {
	steplog.Step
	Text string
	Rows []dsh.Row
}

// Dump runs --dump-config. A bad exit is a *steplog.Failure with the host's cause.
func (r *Rig) Dump(ctx context.Context, step string) (dump Dump, err error) {
	var stdout strings.Builder
	command := r.command("--profile", r.Profile, "--dump-config")
	command.Stdout = &stdout
	dump.Step, err = r.Logs.Run(ctx, step, command, r.Run)
	if failure := (*steplog.Failure)(nil); errors.As(err, &failure) {
		failure.Words = cmp.Or(dsh.Cause(failure.Stderr), failure.Words)
	}
	if err == nil {
		dump.Text = stdout.String()
		dump.Rows, err = dsh.ParseDump(dump.Text)
	}
	return dump, err
}

// Leftovers returns the processes that outlive the host. Only a plugin that leaves one pays for the wait.
func (r *Rig) Leftovers(ctx context.Context) ([]wire.Process, error) {
	const grace = 3 * time.Second // for a process to notice that the host is gone
	if unused := r.takeChromium(); unused != nil {
		unused.Kill()
	}
	return r.Workshop.Leftovers(ctx, steplog.Stretch(grace))
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
