package up

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/up/link"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// fetch sorts the plugins into local folders and the rest, which it downloads.
func (in *instance) fetch(ctx context.Context, toolset *tools.Tools, dir string) (foreign []*source.Fetched, err error) {
	keepOut := []string{string(toolset.Cache), in.homes}
	if in.EvidenceDir != "" {
		keepOut = append(keepOut, daemon.RealPath(in.EvidenceDir))
	}
	if home, err := filepath.EvalSymlinks(in.UserHome); err == nil {
		keepOut = append(keepOut, home)
	}
	for i, spec := range in.specs {
		own := filepath.Join(dir, fmt.Sprint(i))
		if err := os.Mkdir(own, 0o755); err != nil {
			return nil, err
		}
		fetched, err := source.Fetch(ctx, toolset.Registry, spec, own)
		if err != nil {
			return nil, err
		}
		if slices.Contains(in.verdict.Plugins, fetched.Manifest.Name) {
			return nil, usage("two of the plugins are both named %s", fetched.Manifest.Name)
		}
		if startsWithMark(fetched) {
			return nil, say.Errorf("the package.json of %s starts with a byte order mark, which DSH can't read: "+
				"save it as UTF-8 without one", fetched.Manifest.Name)
		}
		in.verdict.Plugins = append(in.verdict.Plugins, fetched.Manifest.Name)
		if fetched.Manifest.HasBrowserHalf() {
			in.browserHalves = append(in.browserHalves, fetched.Manifest.Name)
		}
		if !isFolder(spec) {
			foreign = append(foreign, fetched)
			continue
		}
		l, err := link.New(fetched, i+1, keepOut)
		if err != nil {
			return nil, err
		}
		if in.NoBuild {
			stale, err := l.CheckOutput()
			if err != nil {
				return nil, usageError{err}
			}
			in.warn(stale)
		}
		in.locals[fetched.Manifest.Name] = l
	}
	return foreign, nil
}

func startsWithMark(fetched *source.Fetched) bool {
	if fetched.Package != nil {
		return fetched.Package.ByteOrderMark
	}
	raw, _ := os.ReadFile(filepath.Join(fetched.Dir, "package.json"))
	decoded, _ := text.Decode(raw)
	return len(decoded) != len(raw)
}

// install builds and adds the plugins, in the order given: a later one's patch overrides an earlier one's.
func (in *instance) install(ctx context.Context, foreign []*source.Fetched, dir string) error {
	ctx, cancel := steplog.Within(ctx, installLimit)
	defer cancel()
	r := in.rig
	if err := link.ShowHostPackages(r); err != nil && len(in.locals) > 0 {
		in.warn(say.Sprintf("a plugin's folder may fail to import the host's packages, as they can't be linked: %v", err))
	}
	var paths []string
	for i, name := range in.verdict.Plugins {
		if l := in.locals[name]; l != nil {
			if err := l.Update(ctx, r, !in.NoBuild, in.Say); err != nil {
				return err
			}
			paths = append(paths, l.Path(r))
			continue
		}
		in.Say(say.Sprintf("Installing %s", foreign[0].Input))
		tarball := fmt.Sprintf("plugin-%d.tgz", i+1)
		if err := in.pack(ctx, foreign[0], filepath.Join(dir, tarball), tarball); err != nil {
			return say.Errorf("%s: %w", foreign[0].Input, err)
		}
		paths, foreign = append(paths, r.Path(link.Folder, tarball)), foreign[1:]
	}
	profile, err := r.WebProfile(ctx, paths...)
	if err != nil {
		return say.Errorf("the plugins could not be installed: %w", err)
	}
	if err := in.judgeProfile(profile); err != nil {
		return err
	}
	if in.Keep {
		return in.loosenProfile()
	}
	return nil
}

// loosenProfile takes the sandbox's own paths out of a profile that is to be kept.
func (in *instance) loosenProfile() error {
	r := in.rig
	// pnpm refuses to change a profile whose notes name another store than the user's.
	if installed, err := r.Modules(); err == nil {
		_ = installed.Remove(".modules.yaml")
		installed.Close()
	}
	name := path.Join(dsh.ProfileDir(r.Profile), "package.json")
	manifest, err := r.ReadHome(name, 1<<20)
	if err != nil {
		return err
	}
	return r.WriteHome(name, strings.ReplaceAll(string(manifest), ":"+r.Path(link.Folder)+"/", ":../../../"+link.Folder+"/"))
}

func (in *instance) pack(ctx context.Context, fetched *source.Fetched, outside, name string) error {
	packed, err := fetched.Pack(ctx, source.PackOptions{
		Tools: in.host.Tools, Logs: in.rig.Logs, Step: "pack", Allow: in.AllowHosts, To: outside,
	})
	if err != nil {
		return err
	}
	file, err := os.Open(packed.Tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	return in.rig.Put(link.Folder, name, file, 0o644)
}
