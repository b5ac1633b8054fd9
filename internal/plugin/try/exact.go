package try

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// exactSource names, for `dsh plugin add`, the very code that was tested. A folder would be linked
// and go on changing, and pnpm won't build a checkout, so for those it is the tarball, which is kept.
func (t *tryRun) exactSource(ctx context.Context) (string, error) {
	f, pkg := t.fetched, t.plugin.Package
	builds := f.Manifest.HasScript("prepublishOnly", "prepack", "prepare")
	switch {
	case f.Kind == source.Npm && f.Name == pkg.Name && (f.Ref == pkg.Version || f.Mutable && t.isPublishedAsItself(ctx)):
		return pkg.Name + "@" + pkg.Version, nil
	case f.Kind == source.Tarball && f.Path != "":
		return f.Path, nil
	case f.Kind == source.Git && f.Subdir == "" && strings.Contains(f.URL, "://") && !builds:
		return "git+" + f.URL + "#" + f.GitCommit, nil
	}
	return keep(pkg)
}

// addCommand is the command that installs an exact source.
func (t *tryRun) addCommand(exact string) string {
	if runtime.GOOS != "windows" || cmdline.Cmd.Word(exact) == exact || !filepath.IsAbs(exact) {
		return t.command("add", exact)
	}
	// Some hosts hand the path to cmd unquoted, and the user's name may have a space.
	words := []string{"cordon", "try", exact, "--add", "--profile", t.Name}
	if t.launcher() != InstalledDSH {
		words = append(words, "--dsh", t.launcher())
	}
	return cmdline.ForUser(words...)
}

// keep puts a tarball with the user's data, not into the cache: every later `dsh plugin add` in the profile reads it again.
func keep(pkg *source.Package) (string, error) {
	data, err := cache.DataDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(data, "tried", strings.TrimPrefix(pkg.Digest, "sha256:")[:16])
	name := filepath.Join(dir, strings.NewReplacer("@", "", "/", "-").Replace(pkg.Name)+".tgz")
	tarball, err := os.Open(pkg.Tarball)
	if err != nil {
		return "", err
	}
	defer tarball.Close()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	return name, fstree.WriteWhole(name, fmt.Sprint(name, ".", os.Getpid()), 0o644, func(file *os.File) error {
		_, err := io.Copy(file, tarball)
		return err
	})
}

// isPublishedAsItself says whether the version in the tarball leads back to that tarball. A registry
// doesn't hold a package to the version that it was published under.
func (t *tryRun) isPublishedAsItself(ctx context.Context) bool {
	dir, err := os.MkdirTemp(t.scratchDir, "")
	if err != nil {
		return false
	}
	pkg := t.plugin.Package
	again, err := source.Fetch(ctx, t.Rig.Tools.Registry, source.Spec{Kind: source.Npm, Name: pkg.Name, Ref: pkg.Version}, dir)
	_, inexact := semver.StrictNewVersion(pkg.Version)
	return err == nil && inexact == nil && again.Package.Digest == pkg.Digest
}
