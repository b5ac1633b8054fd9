package try

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// exactSource names, for `dsh plugin add`, the very code that was tested. A folder would be linked
// and go on changing, and pnpm won't build a checkout, so for those it is the tarball, which is kept.
func (a *audition) exactSource(ctx context.Context) (string, error) {
	switch f := a.fetched; {
	case f.Kind == source.Npm && f.Name == a.pkg.Name && (f.Ref == a.pkg.Version || f.Mutable && a.isPublishedAsItself(ctx)):
		return a.pkg.Name + "@" + a.pkg.Version, nil
	case f.Kind == source.Tarball && f.Path != "":
		return f.Path, nil
	case f.Kind == source.Git && f.Subdir == "" && strings.Contains(f.URL, "://") && !f.Manifest.HasScript("prepublishOnly", "prepack", "prepare"):
		return "git+" + f.URL + "#" + f.GitCommit, nil
	}
	name := strings.NewReplacer("@", "", "/", "-").Replace(a.pkg.Name) + ".tgz"
	dir, err := a.rig.Tools.Cache.Ensure(ctx, "tried/"+strings.TrimPrefix(a.pkg.Digest, "sha256:")[:16], func(dir string) error {
		return os.Rename(a.pkg.Tarball, filepath.Join(dir, name))
	})
	return filepath.Join(dir, name), err
}

// isPublishedAsItself says whether the version in the tarball leads back to that tarball. A registry
// doesn't hold a package to the version that it was published under.
func (a *audition) isPublishedAsItself(ctx context.Context) bool {
	dir, err := os.MkdirTemp(a.scratchDir, "")
	if err != nil {
		return false
	}
	again, err := source.Fetch(ctx, a.rig.Tools.Registry, source.Spec{Kind: source.Npm, Name: a.pkg.Name, Ref: a.pkg.Version}, dir)
	_, inexact := semver.StrictNewVersion(a.pkg.Version)
	return err == nil && inexact == nil && again.Package.Digest == a.pkg.Digest
}
