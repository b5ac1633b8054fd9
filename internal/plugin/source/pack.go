package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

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

func (m Manifest) runsScripts(command string) bool {
	return command != "" || m.HasScript("prepublishOnly", "prepack", "prepare", "postpack")
}

// Pack returns the source's tarball. A folder is packed as its author would publish it, from a copy,
// in a sandbox of its own. A failed script is a *steplog.Failure, unless it shows an Unsupported.
func (f *Fetched) Pack(ctx context.Context, options PackOptions) (*Package, error) {
	if f.Package != nil {
		return f.Package, nil
	}
	tree := f.Tree()
	if err := tree.requireSubmodules(); err != nil {
		return nil, err
	}
	const folder = "source"
	workshop, err := options.Tools.Open(ctx, tools.Layout{Folders: []string{folder}, Allow: options.Allow, AllowInstalls: f.Hosts()})
	if err != nil {
		return nil, err
	}
	defer workshop.Close()
	root := tree.PackRoot(ctx, f.Manifest.runsScripts(options.Command))
	build := Build{tree.under(root), workshop, folder, options.Logs, options.Step}
	notes, err := build.copyAndPack(ctx, options)
	if attempts, _ := workshop.Attempts(context.WithoutCancel(ctx)); options.Attempts != nil {
		options.Attempts(attempts)
	}
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		return nil, tree.excuse(failure)
	} else if err != nil {
		return nil, err
	}
	pkg, err := inspect(options.To, "the packed "+f.Manifest.Name, f.Dir)
	if err == nil {
		pkg.Notes = notes
	}
	return pkg, err
}

// copyAndPack leaves out what git ignores and the pack seems not to need. If a script then fails and
// names a part of that, such as a folder of generated sources, it gets that part and runs again.
func (b Build) copyAndPack(ctx context.Context, options PackOptions) ([]string, error) {
	for missed := ""; ; {
		var left []string
		keepOut := append(slices.Clip(options.KeepOut), string(options.Tools.Cache))
		err := b.copyTo(ctx, b.Workshop.Dir(b.Folder), keepOut, func(name string, entry fs.DirEntry) bool {
			needed := b.needs(name, entry) || within(b.workspace, name) && mentions(missed, entry.Name())
			if !needed && within(b.workspace, name) {
				left = append(left, entry.Name())
			}
			return needed
		})
		if err = errors.Join(err, b.Workshop.Give(b.Workshop.Dir(b.Folder))); err != nil {
			return nil, say.Errorf("can't copy %s: %w", b.Root, err)
		}
		notes, err := b.pack(ctx, options)
		failure, failed := errors.AsType[*steplog.Failure](err)
		if !failed || !slices.ContainsFunc(left, func(name string) bool { return mentions(failure.Stdout+"\n"+failure.Stderr, name) }) {
			return notes, err
		}
		missed += failure.Stdout + "\n" + failure.Stderr + "\n"
	}
}

// runScripts does what the manager's publish would, up to the tarball.
func (b Build) runScripts(ctx context.Context, own supplied) (notes []string, err error) {
	if b.Manifest.HasScript("prepublishOnly") {
		err = b.Run(ctx, own.name, "run", "prepublishOnly")
	}
	// That script often builds, but as often checks a login or a git state that a copy lacks.
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		notes, err = append(notes, "packing went on after "+failure.Words), nil
	}
	// Yarn's pack skips this one, so an author who has it publishes in a way that doesn't.
	if err == nil && own.name == "yarn" && b.Manifest.HasScript("prepare") {
		err = b.Run(ctx, "yarn", "run", "prepare")
	}
	switch {
	case err != nil:
		return nil, err
	case own.name == "bun":
		return notes, b.Run(ctx, "bun", "pm", "pack")
	}
	err = b.Run(ctx, own.name, "pack")
	if _, failed := errors.AsType[*steplog.Failure](err); failed && own.isBerry() && b.Manifest.HasScript("prepack") {
		err = cmp.Or(b.Run(ctx, "yarn", "run", "prepack"), err) // its pack keeps the script's words to itself
	}
	return notes, err
}

func (b Build) pack(ctx context.Context, options PackOptions) (notes []string, err error) {
	own, _, err := b.environment(ctx)
	if err == nil && (b.Manifest.runsScripts(options.Command) || needsInstall.Match(b.Manifest.raw) || own.isBerry()) {
		err = b.InstallDependencies(ctx)
	}
	if err != nil {
		return nil, err
	}
	old := b.tarballs()
	if options.Command != "" {
		err = b.Run(ctx, b.Workshop.Shell(options.Command)...)
	} else {
		notes, err = b.runScripts(ctx, own)
	}
	if b.manager.guess != "" {
		notes = append(notes, b.manager.guess)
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
