package rig

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// BlankName is the package that AddBlank installs.
const BlankName = "cordon-control"

// AddBlank installs a plugin that does nothing, so that all that follows is the host's own doing.
func (r *Rig) AddBlank(ctx context.Context, step string) (steplog.Step, error) {
	const name = packagesFolder + "/" + BlankName + ".tgz"
	tarball := fstree.Tarball(map[string]string{
		"package.json": fmt.Sprintf(`{"name":%q,"version":"1.0.0","dsh":{"bundle":{"patch":%q}}}`, BlankName, dsh.PatchFile),
		dsh.PatchFile:  "[]\n",
	})
	if err := r.Write(tools.Kit, name, string(tarball), 0o644); err != nil {
		return steplog.Step{}, err
	}
	return r.Plugin(ctx, step, "add", r.Path(tools.Kit, name))
}

// CacheEntry names something that is cached with a host, and holds only for its Node, pnpm and runner.
func CacheEntry(host *store.Host, kind string) string {
	parent := host.CacheName
	if parent == "" {
		parent = "installed-hosts/" + strings.TrimPrefix(host.Digest, "sha256:")[:16]
	}
	runner := host.Tools.Runner.Info()
	image := strings.TrimPrefix(runner.ImageID, "sha256:")
	return fmt.Sprintf("%s/%s-%s%.12s-node%s-pnpm%s", parent, kind, runner.Name, image, host.Tools.Node.Version, host.Tools.PnpmVersion)
}

const resolutionsFile = "resolutions.json"

// Warm gives the host's tools Node's compile cache of the host and the package managers, and where
// the host's imports lead. It records both once, with no plugin, and later sandboxes get them read-only.
func Warm(ctx context.Context, host *store.Host) error {
	if !host.Tools.Runner.Info().Confined {
		return nil // nothing could keep a plugin from writing it
	}
	key := sha256.Sum256(fmt.Append(nil, dsh.ProbeFiles()))
	dir, err := host.Tools.Cache.Ensure(ctx, CacheEntry(host, fmt.Sprintf("compiled-%x", key[:6])), func(dir string) error {
		const limit = 2 * time.Minute
		r, err := Open(ctx, Options{
			Host: host, Profile: dsh.WebProfile, Logs: &steplog.Logs{Secrets: steplog.Plant()},
			Layout: tools.Layout{Folders: []string{tools.Compiled}},
		})
		if err != nil {
			return err
		}
		defer r.Close()
		// The user's own install may be laid out anew at any time.
		r.recording = host.CacheName != ""
		// A host that fails here only stays cold: it is for the control run to say so.
		limited, cancel := steplog.Within(ctx, limit)
		defer cancel()
		_, _ = r.AddBlank(limited, "warm")
		blank := r.Path(DSHHome, dsh.ProfileDir(r.Profile), "node_modules", BlankName)
		_, _ = r.Install(limited, sandbox.Command{Argv: []string{"npm", "pack", "--dry-run"}, Dir: blank})
		if running, err := r.Boot(limited, BootOptions{Step: "warm", Limit: limit}); err == nil {
			_ = running.OpenSession(limited, limit, "warm", false, nil)
			_, _ = running.Turn(limited, Prompt{Session: "warm", Text: "Hello.", Limit: limit})
			_, _ = running.Stop(limited, limit)
		}
		return errors.Join(context.Cause(ctx), os.Rename(r.Dir(tools.Compiled), filepath.Join(dir, "node")))
	})
	if err == nil {
		host.Tools.Compiled = filepath.Join(dir, "node")
		err = host.Hold(ctx)
	}
	return err
}
