package source

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/plugin/source/depcache"
)

// digest relies on fmt, which prints a map in the order of its keys.
func digest(parts ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

// cacheName differs for each folder or repository, so that no two plugins ever share installed files.
func (p *packer) cacheName() string {
	name := strings.NewReplacer("@", "", "/", "+").Replace(p.Manifest.Name)
	return fmt.Sprintf("%.60s-%.16s", name, digest(p.spec.Path, p.spec.URL, p.spec.Subdir))
}

// provideDependencies is InstallDependencies, by way of the cache where that gives the same result.
func (p *packer) provideDependencies(ctx context.Context, own supplied) error {
	runner := p.Workshop.Tools.Runner.Info()
	var files skeleton
	// Outside a sandbox each run has other paths, which the managers write down. Yarn 2 and later install outside node_modules.
	if depcache.Works && runner.Confined && !own.isBerry() {
		files = p.skeletonIn(p.copyDir())
	}
	if files == nil {
		return p.InstallDependencies(ctx)
	}
	key := digest(files, p.Package, own.name, fmt.Sprint(own.version, runner, p.options.Tools.Node), p.options.Allow.ForPacking())
	set, whole := depcache.Take(p.options.Tools.Cache, p.cacheName(), key), true
	if set == nil {
		var err error
		if set, whole, err = p.installSkeleton(ctx, files, key); err != nil {
			return err
		} else if set == nil {
			return p.InstallDependencies(ctx)
		}
	}
	defer func() {
		if p.attempts = append(p.attempts, set.Attempts...); p.lent != set {
			set.Close()
		}
	}()
	if err := set.Lend(p.copyDir()); err != nil {
		return err
	}
	if whole {
		p.lent = set
	}
	return p.finishInstall(ctx, own)
}

// installSkeleton installs in a sandbox of its own, where none of the plugin's files but the skeleton are. The set is nil
// if only an install in the whole tree will do. It is not whole if the registry failed for an optional package.
func (p *packer) installSkeleton(ctx context.Context, files skeleton, key string) (set *depcache.Set, whole bool, err error) {
	b := p.Build
	if b.Workshop, err = p.openWorkshop(ctx); err != nil {
		return nil, false, err
	}
	defer b.Workshop.Close()
	for name, content := range files {
		err = cmp.Or(err, b.Workshop.Write(b.Folder, name, content, 0o644))
	}
	own, _, unsupplied := b.environment(ctx)
	if err = cmp.Or(err, unsupplied); err == nil {
		err = b.installPackages(ctx, own)
	}
	if _, failed := errors.AsType[*steplog.Failure](err); failed {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	attempts, _ := b.Workshop.Attempts(ctx)
	b.Workshop.Box.Close()
	dir := b.Workshop.Dir(b.Folder)
	if folders, ok := files.modulesIn(dir); ok {
		set, _ = depcache.Gather(p.options.Tools.Cache, dir, depcache.About{Key: key, Folders: folders, Attempts: attempts})
	}
	return set, !b.Workshop.RegistryFailed(), nil
}

var ignoresScripts = lazy.Regexp(`(?mi)^\s*(--)?ignore-?scripts\W+true`)

// finishInstall does the part of an install that depends on the source files.
func (p *packer) finishInstall(ctx context.Context, own supplied) error {
	if err := p.leadLocksToGateway(own); err != nil {
		return err
	}
	folders := slices.Compact([]string{p.Package, p.workspace})
	for _, settings := range []string{".npmrc", ".yarnrc", "pnpm-workspace.yaml"} {
		if ignoresScripts().Match(p.read(path.Join(p.workspace, settings))) {
			folders = nil
		}
	}
	// Packing runs "prepare" anyway, which is soon enough unless another script comes before it.
	preparesLater := p.options.Command == "" && !p.Manifest.HasScript("prepublishOnly", "prepack")
	for _, hook := range installHooks {
		for _, folder := range folders {
			manifest, _ := readAnyManifest(filepath.Join(p.Root, folder))
			if !manifest.HasScript(hook) || hook == "prepare" && folder == p.Package && preparesLater {
				continue
			}
			if err := p.runIn(ctx, folder, own.name, "run", hook); err != nil {
				return err
			}
		}
	}
	return p.buildSiblings(ctx, own)
}
