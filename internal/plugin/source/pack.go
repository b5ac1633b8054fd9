package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Build is a copy of a tree in a workshop, where its author's scripts can run.
type Build struct {
	Tree
	Workshop *tools.Workshop
	Folder   string // the workshop's folder that holds the copy
	Logs     *steplog.Logs
	Step     string // names the logs
}

// Run runs a command in the package's folder, with the registry open.
func (b Build) Run(ctx context.Context, argv ...string) error {
	return b.runIn(ctx, b.Package, argv...)
}

func (b Build) runIn(ctx context.Context, folder string, argv ...string) error {
	// CI keeps tools from prompting; HUSKY keeps a prepare script from needing .git.
	env := append(b.Logs.Secrets.Env(), "CI=true", "HUSKY=0", "SKIP_INSTALL_SIMPLE_GIT_HOOKS=1")
	command := sandbox.Command{Argv: argv, Env: env, Dir: b.Workshop.Path(b.Folder, folder), Observed: true}
	_, err := b.Logs.Run(ctx, b.Step, command, b.Workshop.Install)
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		failure.Words = fmt.Sprintf("`%s` failed, %s", strings.Join(argv[:min(3, len(argv))], " "), failure.Words)
	}
	return err
}

// Manager is the package manager to use.
func (b Build) Manager() string {
	if b.Pnpm || b.Workshop.Tools.Node.NpmDir == "" {
		return "pnpm"
	}
	return "npm"
}

func (b Build) installAll(ctx context.Context) error {
	if b.Manager() == "npm" {
		// Peers are the host's to give, and DSH's prerelease ranges rarely resolve together.
		return b.runIn(ctx, ".", "npm", "install", "--include=dev", "--legacy-peer-deps")
	}
	install := []string{"pnpm", "install", "--no-frozen-lockfile", "--reporter=append-only", "--config.strict-dep-builds=false"}
	if b.Package == "." {
		return b.runIn(ctx, ".", install...)
	}
	if err := b.runIn(ctx, ".", append(install, "--filter", b.Manifest.Name+"...", "--filter", "{.}")...); err != nil {
		return err
	}
	return b.runIn(ctx, ".", "pnpm", "--filter", b.Manifest.Name+"^...", "run", "--if-present", "build")
}

// PackOptions says how to pack.
type PackOptions struct {
	Tools *tools.Tools
	Logs  *steplog.Logs
	Step  string
	// Command, if set, is a shell command that leaves a .tgz, in place of the package manager's.
	Command string
	Allow   egress.Hosts
	// To is where the tarball goes, and KeepOut are folders of ours inside the author's tree.
	To      string
	KeepOut []string
	// Attempts, if set, is told what the scripts tried to reach.
	Attempts func([]wire.Attempt)
}

// needsInstall matches what packing can't do without node_modules.
var needsInstall = regexp.MustCompile(`"(workspace:|bundled?Dependencies")`)

// Pack returns the source's tarball. A folder is packed as its author would publish it, from a copy,
// in a sandbox of its own. A failed script is a *steplog.Failure.
func (f *Fetched) Pack(ctx context.Context, options PackOptions) (*Package, error) {
	if f.Package != nil {
		return f.Package, nil
	}
	const folder = "source"
	workshop, err := options.Tools.Open(ctx, tools.Layout{Folders: []string{folder}, Allow: options.Allow, AllowInstalls: f.Hosts()})
	if err != nil {
		return nil, err
	}
	defer workshop.Close()
	build := Build{f.Tree(), workshop, folder, options.Logs, options.Step}
	if err := build.Copy(ctx, workshop.Dir(folder), append(options.KeepOut, string(options.Tools.Cache))...); err != nil {
		return nil, fmt.Errorf("can't copy %s: %w", build.Root, err)
	}
	if err := workshop.Give(workshop.Dir(folder)); err != nil {
		return nil, err
	}
	notes, err := build.pack(ctx, options)
	if attempts, _ := workshop.Attempts(context.WithoutCancel(ctx)); options.Attempts != nil {
		options.Attempts(attempts)
	}
	if err != nil {
		return nil, err
	}
	pkg, err := inspect(options.To, "the packed "+f.Manifest.Name)
	if err == nil {
		pkg.Notes = notes
	}
	return pkg, err
}

func (b Build) pack(ctx context.Context, options PackOptions) (notes []string, err error) {
	scripted := options.Command != "" || b.Manifest.HasScript("prepublishOnly", "prepack", "prepare", "postpack")
	if scripted || needsInstall.Match(b.Manifest.raw) {
		if err := b.InstallDependencies(ctx); err != nil {
			return nil, err
		}
	}
	old := b.tarballs()
	if options.Command != "" {
		err = b.Run(ctx, b.Workshop.Shell(options.Command)...)
	} else {
		if b.Manifest.HasScript("prepublishOnly") {
			err = b.Run(ctx, b.Manager(), "run", "prepublishOnly")
		}
		// That script often builds, but as often checks a login or a git state that a copy lacks.
		if failure, ok := errors.AsType[*steplog.Failure](err); ok {
			notes, err = append(notes, "packing went on after "+failure.Words), nil
		}
		if err == nil {
			err = b.Run(ctx, b.Manager(), "pack")
		}
	}
	if err != nil {
		return nil, err
	}
	var made []string
	for name, modified := range b.tarballs() {
		if !modified.Equal(old[name]) {
			made = append(made, name)
		}
	}
	if len(made) > 1 {
		own := strings.NewReplacer("@", "", "/", "-").Replace(b.Manifest.Name) + "-" + b.Manifest.Version + ".tgz"
		made = slices.DeleteFunc(made, func(name string) bool { return path.Base(name) != own })
	}
	if len(made) != 1 {
		return nil, &steplog.Failure{Words: "the pack command must leave exactly one new .tgz file in the source tree"}
	}
	return notes, b.takeOut(made[0], options.To)
}

// tarballs returns when each .tgz of the copy was last written.
func (b Build) tarballs() map[string]time.Time {
	found := map[string]time.Time{}
	_ = fs.WalkDir(os.DirFS(b.Workshop.Dir(b.Folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && Unpublished(entry.Name()) {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() && strings.HasSuffix(name, ".tgz") {
			if info, err := entry.Info(); err == nil {
				found[name] = info.ModTime()
			}
		}
		return nil
	})
	return found
}

func (b Build) takeOut(name, to string) error {
	tarball, err := fstree.Open(b.Workshop.Dir(b.Folder), name)
	if err != nil {
		return err
	}
	defer tarball.Close()
	file, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, io.LimitReader(tarball, fstree.MaxTarballBytes+1))
	return errors.Join(err, file.Close())
}
