package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// usualVersions are taken where they fit what the author asks for, so that a warm run needs no registry.
var usualVersions = map[string][]string{
	"pnpm": {tools.Pnpm.Version, "11.29.2", "9.15.9", "8.15.9", "7.33.7"},
	"yarn": {"1.22.22", "4.19.0"},
	"bun":  {"1.5.0"},
}

// supplied is a release of a manager, and how it is started.
type supplied struct {
	name    string
	version *semver.Version
	pkg     string // the npm package that holds it
	entry   string // its file in that package
	native  bool   // the entry is no script of Node's
}

func (s supplied) isBerry() bool { return s.name == "yarn" && s.version.Major() >= 2 }

func release(name string, version *semver.Version, platform string) supplied {
	system, architecture, _ := strings.Cut(strings.Replace(platform, "amd64", "x64", 1), "-")
	s, extension := supplied{name: name, version: version, pkg: name}, ""
	if system == "windows" {
		extension = ".exe"
	}
	switch {
	case name == "npm":
		s.entry = "bin/npm-cli.js"
	case s.isBerry():
		s.pkg, s.entry = "@yarnpkg/cli-dist", "bin/yarn.js"
	case name == "yarn":
		s.entry = "bin/yarn.js"
	case name == "bun":
		s.pkg, s.entry, s.native = "@oven/bun-"+system+"-"+strings.Replace(architecture, "arm64", "aarch64", 1), "bin/bun"+extension, true
	case version.Major() >= 12:
		s.pkg, s.entry, s.native = "@pnpm/exe."+strings.Replace(system, "windows", "win32", 1)+"-"+architecture, "pnpm"+extension, true
	case version.Major() == 11:
		s.entry = "bin/pnpm.mjs"
	default:
		s.entry = "bin/pnpm.cjs"
	}
	return s
}

// resolve finds the exact version of a manager.
func (m manager) resolve(ctx context.Context, registry *egress.Registry) (*semver.Version, error) {
	if exact, err := semver.StrictNewVersion(m.version); err == nil {
		if m.name != "pnpm" || exact.Major() >= 9 {
			return exact, nil
		}
		m.version = fmt.Sprint(exact.Major()) // the early releases of these lines can't fetch on today's Node
	}
	accepted, err := semver.NewConstraint(cmp.Or(m.version, "*"))
	if err != nil {
		return nil, Invalidf("that is no version")
	}
	for _, usual := range usualVersions[m.name] {
		if version := semver.MustParse(usual); accepted.Check(version) {
			return version, nil
		}
	}
	found, err := pickRelease(ctx, registry, Spec{Input: m.name, Name: m.name, Ref: m.version, Mutable: true})
	if m.name == "yarn" && errors.Is(err, egress.ErrNotFound) {
		found, err = pickRelease(ctx, registry, Spec{Input: m.name, Name: "@yarnpkg/cli-dist", Ref: m.version, Mutable: true})
	}
	if err != nil {
		return nil, err
	}
	return semver.NewVersion(found.Version)
}

// supply puts a manager into the workshop's kit, and returns the folder of its commands inside, or ""
// for one that the workshop has. It is not on the workshop's PATH, where the host must find our own pnpm.
func (b Build) supply(ctx context.Context, m manager) (s supplied, bin string, err error) {
	defer func() {
		if errors.Is(err, egress.ErrNotFound) || errors.As(err, new(Invalid)) {
			named := strings.TrimSpace(m.name + " " + m.version)
			err = Unsupported{say.Errorf("it is built with %s, which Cordon can't supply: %w", named, err)}
		}
	}()
	w := b.Workshop
	if m.name != "npm" && usualVersions[m.name] == nil {
		return s, "", Invalidf("it knows npm, pnpm, yarn and bun")
	}
	if _, inexact := semver.StrictNewVersion(m.version); m.name == "npm" && inexact != nil {
		return supplied{name: m.name}, "", nil
	}
	version, err := m.resolve(ctx, w.Tools.Registry)
	if err != nil {
		return s, "", err
	}
	if s = release(m.name, version, w.Tools.Runner.Info().Platform); m.name == "pnpm" && version.String() == w.Tools.PnpmVersion {
		return s, "", nil
	}
	folder := "managers/" + m.name + "-" + version.String()
	if !ospath.Exists(w.Dir(tools.Kit, folder, "bin")) {
		err = b.install(ctx, s, folder)
	}
	return s, w.Path(tools.Kit, folder, "bin"), err
}

func (b Build) install(ctx context.Context, s supplied, folder string) (err error) {
	w := b.Workshop
	found := egress.Release{Name: s.pkg, Version: s.version.String()}
	if !w.Tools.HasPackage(found) {
		exact := Spec{Input: s.pkg + "@" + found.Version, Name: s.pkg, Ref: found.Version}
		if found, err = pickRelease(ctx, w.Tools.Registry, exact); err != nil {
			return err
		}
	}
	cached, err := w.Tools.Package(ctx, found)
	if err != nil {
		return err
	}
	err = fstree.Copy(ctx, cached, w.Dir(tools.Kit, folder, "package"), nil)
	if err = errors.Join(err, w.Give(w.Dir(tools.Kit, folder))); err != nil {
		return err
	}
	start := []string{w.Path(tools.Kit, folder, "package", s.entry)}
	if !s.native {
		start = slices.Insert(start, 0, w.NodePath)
	}
	commands := map[string]map[string][]string{
		"npm": {"npm": nil}, "yarn": {"yarn": nil, "yarnpkg": nil}, "bun": {"bun": nil, "bunx": {"x"}},
		"pnpm": {"pnpm": nil, "pn": nil, "pnpx": {"dlx"}, "pnx": {"dlx"}},
	}
	for command, args := range commands[s.name] {
		err = errors.Join(err, w.AddLauncher(folder+"/bin", command, slices.Concat(start, args)...))
	}
	return err
}

// settings lead a manager to the gateway, and keep it from installing or switching versions by itself.
func (s supplied) settings(w *tools.Workshop) []string {
	switch {
	case s.isBerry():
		return []string{
			"YARN_NPM_REGISTRY_SERVER=" + w.RegistryURL(), "YARN_UNSAFE_HTTP_WHITELIST=127.0.0.1",
			"YARN_ENABLE_IMMUTABLE_INSTALLS=false", "YARN_ENABLE_TELEMETRY=false",
		}
	case s.name == "yarn":
		return []string{"YARN_REGISTRY=" + w.RegistryURL(), "SKIP_YARN_COREPACK_CHECK=1"}
	case s.name == "bun":
		return []string{"BUN_CONFIG_REGISTRY=" + w.RegistryURL(), "DO_NOT_TRACK=1"}
	case s.name == "pnpm" && s.version.Major() >= 11:
		return w.NewPnpmSettings()
	}
	return nil
}

// environment supplies the author's manager, and any other that a script calls. It returns the
// author's, and the variables under which they all run.
func (b Build) environment(ctx context.Context) (own supplied, env []string, err error) {
	wanted := []manager{{name: b.Manager()}}
	if b.Manager() == b.manager.name {
		wanted[0] = b.manager
	}
	for _, name := range b.Manifest.calledManagers() {
		if name != b.Manager() {
			wanted = append(wanted, manager{name: name})
		}
	}
	var folders []string
	for i, each := range wanted {
		s, bin, err := b.supply(ctx, each)
		if err != nil {
			return own, nil, err
		}
		if i == 0 {
			own = s
		}
		if env = append(env, s.settings(b.Workshop)...); bin != "" {
			folders = append(folders, bin)
		}
	}
	return own, append(env, b.Workshop.PathWith(folders...)), nil
}
