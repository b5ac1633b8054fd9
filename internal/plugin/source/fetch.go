package source

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// Fetched is a source that is on this machine. None of its code has run.
type Fetched struct {
	Spec
	Manifest  Manifest
	GitCommit string
	// Dir is the package's folder if it still has to be packed; otherwise Package is set.
	Dir     string
	Package *Package

	top string // no workspace is sought above this
}

// Fetch brings a source into the empty folder dir, with the user's own registry and git settings.
func Fetch(ctx context.Context, registry *egress.Registry, spec Spec, dir string) (_ *Fetched, err error) {
	fetched := &Fetched{Spec: spec}
	switch spec.Kind {
	case Directory:
		fetched.Dir = spec.Path
	case Git:
		fetched.top, fetched.Dir = filepath.Join(dir, "checkout"), filepath.Join(dir, "checkout", spec.Subdir)
		if fetched.GitCommit, err = checkOut(ctx, spec, dir); err == nil {
			err = requireInside(fetched.top, fetched.Dir)
		}
	default:
		tarball := spec.Path
		if tarball == "" {
			tarball = filepath.Join(dir, "package.tgz")
			err = download(ctx, registry, spec, tarball)
		}
		if err == nil {
			fetched.Package, err = inspect(tarball, spec.Input, "")
		}
	}
	if err != nil {
		return nil, err
	}
	if fetched.Package != nil {
		fetched.Manifest = fetched.Package.Manifest
		return fetched, nil
	}
	fetched.Manifest, err = ReadManifest(fetched.Dir)
	return fetched, err
}

// requireInside refuses a checkout whose links would make us read the user's files as the plugin's.
func requireInside(top, dir string) error {
	real, err := filepath.EvalSymlinks(filepath.Join(dir, "package.json"))
	if relative, _ := filepath.Rel(top, real); err != nil || !filepath.IsLocal(relative) {
		return Invalidf("that commit has no package.json there; name a package in a subfolder as #COMMIT&path:/folder")
	}
	if real, _ := filepath.EvalSymlinks(dir); real != dir {
		return Invalidf("the package's folder in that commit is a link")
	}
	return nil
}

func download(ctx context.Context, registry *egress.Registry, spec Spec, to string) (err error) {
	var release egress.Release
	release.Dist.Tarball = spec.URL
	if spec.Kind == Npm {
		release, err = pickRelease(ctx, registry, spec)
	}
	if err == nil {
		var file *os.File
		if file, err = os.Create(to); err == nil {
			err = errors.Join(registry.Download(ctx, release, file), file.Close())
		}
	}
	if errors.Is(err, egress.ErrNotFound) || errors.Is(err, egress.ErrTooLarge) {
		return Invalid{err}
	}
	return err
}

func pickRelease(ctx context.Context, registry *egress.Registry, spec Spec) (egress.Release, error) {
	packument, err := registry.Packument(ctx, spec.Name)
	if err != nil {
		return egress.Release{}, err
	}
	var versions []*semver.Version
	for _, name := range slices.Collect(maps.Keys(packument.Versions)) {
		if version, err := semver.StrictNewVersion(name); err == nil {
			versions = append(versions, version)
		}
	}
	slices.SortFunc(versions, func(a, b *semver.Version) int { return b.Compare(a) })
	wanted := cmp.Or(packument.Tags[cmp.Or(spec.Ref, "latest")], spec.Ref)
	if accepted, err := semver.NewConstraint(wanted); err == nil && spec.Mutable {
		if newest := slices.IndexFunc(versions, accepted.Check); newest >= 0 {
			wanted = versions[newest].Original()
		}
	}
	release, ok := packument.Versions[wanted]
	if !ok {
		return release, say.Errorf("%s: %w; its newest versions are %v", spec.Input, egress.ErrNotFound, versions[:min(5, len(versions))])
	}
	release.Name, release.Version = spec.Name, wanted
	return release, nil
}

var noSuchThing = lazy.Regexp(`(?i)not found|does not appear to be a git repository|` +
	`couldn't find remote ref|not our ref|could not read Username|does not exist`)

// checkOut runs outside the sandbox, so that private repositories work and their credentials stay
// out. The repository's own data lies apart from its files, and no hook or filter of its can run.
func checkOut(ctx context.Context, spec Spec, dir string) (string, error) {
	repository := git.Git{
		Dir: filepath.Join(dir, "checkout"), GitDir: filepath.Join(dir, "git"), Config: []string{"core.autocrlf=false", "core.eol=lf"},
	}
	if err := os.Mkdir(repository.Dir, 0o755); err != nil {
		return "", err
	}
	if _, err := repository.Run(ctx, "init", "--quiet"); err != nil {
		return "", err
	}
	revision := "FETCH_HEAD"
	_, err := repository.Run(ctx, "fetch", "--quiet", "--depth=1", "--", spec.URL, cmp.Or(spec.Ref, "HEAD"))
	if git.Code(err) > 0 {
		// Some servers hand out only what a branch or tag leads to, or nothing shallow.
		revision = cmp.Or(spec.Ref, "FETCH_HEAD")
		_, err = repository.Run(ctx, "fetch", "--quiet", "--update-head-ok", "--", spec.URL,
			"HEAD", "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
	}
	if err != nil && noSuchThing().MatchString(err.Error()) {
		return "", Invalid{err}
	} else if err != nil {
		return "", err
	}
	commit, err := repository.Run(ctx, "rev-parse", "--verify", "--quiet", revision+"^{commit}")
	if git.Code(err) > 0 {
		return "", Invalidf("%s has no commit %s", spec.URL, spec.Ref)
	}
	if err == nil {
		_, err = repository.Run(ctx, "checkout", "--quiet", "--force", "--detach", commit)
	}
	return commit, err
}

var gitHost = lazy.Regexp(`^(?:\w+://)?(?:[\w.-]+@)?([\w.-]+)`)

// Hosts are what an install of this source may reach besides the registry.
func (s Spec) Hosts() egress.Hosts {
	match := gitHost().FindStringSubmatch(s.URL)
	if s.Kind != Git || match == nil || strings.HasPrefix(s.URL, "file:") {
		return nil
	}
	return egress.Hosts{match[1] + ":443"}
}
