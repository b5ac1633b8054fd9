// Package tools finds or fetches the programs that a run needs, and opens sandboxes that have
// them on PATH.
package tools

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospackage"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// Tools is what runs are made with. Node and pnpm are set by WithNode.
type Tools struct {
	Cache    cache.Cache
	Registry *egress.Registry
	Runner   sandbox.Runner
	Cordon   string // the executable that is the guest
	Node     Node
	// PnpmVersion is that of the pnpm in PnpmDir.
	PnpmDir, PnpmVersion string
	// Compiled, if set, holds Node's compile cache of the host and the package managers.
	Compiled string
	// Say tells the user of a slow step that happens once.
	Say func(message string)

	choice RunnerChoice
	image  *imageTools // set if Runner is a container, whose own Node and Chromium are used
}

// New opens the cache and clears what killed runs left in it. The runner is the unconfined one
// until UseRunner picks another.
func New(ctx context.Context, say func(string)) (*Tools, error) {
	store, err := cache.Open()
	if err != nil {
		return nil, err
	}
	cordon, err := os.Executable()
	if err != nil {
		return nil, err
	}
	store.Sweep()
	t := &Tools{Cache: store, Runner: sandbox.Local{Cordon: cordon}, Cordon: cordon, Say: say}
	t.Registry = t.newRegistry(ctx)
	return t, nil
}

// newRegistry finds, on first use, an npm to ask for the user's registry.
func (t Tools) newRegistry(ctx context.Context) *egress.Registry {
	return egress.NewRegistry(func() []string {
		if _, err := exec.LookPath("npm"); err == nil {
			return []string{"npm"}
		}
		if !t.choice.namesEngine() {
			if node, err := t.findNode(ctx, DefaultNodeRange); err == nil && node.NpmDir != "" {
				return []string{node.Program, filepath.Join(node.NpmDir, "bin", "npm-cli.js")}
			}
		}
		if t.choice.namesEngine() || t.choice.Name == "" {
			if container, image, err := t.container(ctx); err == nil && image.Node.NpmDir != "" {
				return image.npmSettings(container)
			}
		}
		return []string{"npm"}
	})
}

// WithNode returns a copy that has pnpm, and a Node in the given range or else DefaultNodeRange.
func (t Tools) WithNode(ctx context.Context, engines string) (*Tools, error) {
	var err error
	if t.Node, err = t.findNode(ctx, engines); err != nil {
		return nil, err
	}
	return t.WithPnpm(ctx, Pnpm)
}

// Chromium returns the browser's path inside a sandbox, and the mounts that it needs there.
func (t Tools) Chromium() (program string, mounts []sandbox.Mount, err error) {
	if t.image != nil {
		if t.image.Chromium == "" {
			err = say.Errorf("%w: the image %s has none on its PATH", chrome.ErrNotFound, t.Runner.Info().Image)
		}
		return t.image.Chromium, nil, err
	}
	if program, err = chrome.Find(); err != nil {
		return "", nil, err
	}
	for _, path := range chrome.Needs(program) {
		mounts = append(mounts, sandbox.Mount{Source: path, Target: path})
	}
	return program, mounts, nil
}

func packageEntry(release egress.Release) string {
	return "tools/" + strings.ReplaceAll(release.Name, "/", "+") + "-" + release.Version
}

// HasPackage says whether Package needs no more of a release than its name and version.
func (t Tools) HasPackage(release egress.Release) bool { return t.Cache.Has(packageEntry(release)) }

// Package returns the folder of an npm package, pinned by hash, that it fetches on first use.
func (t Tools) Package(ctx context.Context, release egress.Release) (string, error) {
	return t.Cache.Ensure(ctx, packageEntry(release), func(dir string) error {
		t.Say(say.Sprintf("Fetching %s %s into the cache", release.Name, release.Version))
		tarball, err := os.CreateTemp(dir, "download")
		if err != nil {
			return err
		}
		if err = t.Registry.Download(ctx, release, tarball); err == nil {
			err = fstree.Unpack(io.NewSectionReader(tarball, 0, fstree.MaxTarballBytes), dir)
		}
		return errors.Join(err, tarball.Close(), os.Remove(tarball.Name()), fstree.OpenToAll(dir))
	})
}

// fromConda returns a cached conda-forge environment. why says what is wrong with the user's own.
func (t Tools) fromConda(ctx context.Context, spec, why string) (string, error) {
	name, _, _ := strings.Cut(spec, "=")
	entry := "tools/" + strings.ReplaceAll(spec, "=", "-")
	if _, err := exec.LookPath("micromamba"); err != nil && !t.Cache.Has(entry) {
		return "", say.Errorf("%s. Install it with: %s", why, ospackage.InstallCommand(name))
	}
	dir, err := t.Cache.Ensure(ctx, entry, func(dir string) error {
		t.Say(say.Sprintf("%s: taking %s from conda-forge into the cache", why, spec))
		downloads := filepath.Join(dir, "downloads")
		create := exec.CommandContext(ctx, "micromamba", "create", "--quiet", "--yes", "--root-prefix", downloads,
			"--prefix", filepath.Join(dir, "env"), "--override-channels", "--channel", "conda-forge", spec)
		create.Env = append(os.Environ(), "CONDA_PKGS_DIRS="+downloads, "MAMBA_REGISTER_ENVS=false")
		if out, err := sandbox.RunTied(create); err != nil {
			return say.Errorf("%s, and micromamba failed: %w\n%s\nInstall it with: %s", why, err, out, ospackage.InstallCommand(name))
		}
		return errors.Join(os.RemoveAll(downloads), fstree.OpenToAll(dir))
	})
	return filepath.Join(dir, "env"), err
}
