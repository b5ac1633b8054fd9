package source

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/plugin/source/depcache"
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
	// Allow is the user's whole list. The scripts reach only those of its entries that are for packing.
	Allow egress.Hosts
	// To is where the tarball goes, and KeepOut are folders of ours inside the author's tree.
	To      string
	KeepOut []string
	// Attempts, if set, is told what the scripts tried to reach.
	Attempts func([]wire.Attempt)
}

// needsInstall matches what packing can't do without node_modules.
var needsInstall = lazy.Regexp(`"(workspace:|bundled?Dependencies")`)

var packScripts = []string{"prepublishOnly", "prepack", "prepare", "postpack"}

func (m Manifest) runsScripts(command string) bool {
	return command != "" || m.HasScript(packScripts...)
}

// packer is one try at packing a folder, in a workshop of its own.
type packer struct {
	Build
	spec    Spec
	options PackOptions
	// unbuilt are the files that the author's build has yet to make.
	unbuilt []string

	lent      *depcache.Set
	attempts  []wire.Attempt
	notes     []string
	builtWith []string
	// leftOut names what git ignores and was not copied.
	leftOut []string
	// rebuilt says whether a script wrote the build's output anew.
	rebuilt bool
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
	p := packer{spec: f.Spec, options: options}
	// Nobody builds a commit by hand: those who install it get what it has.
	if tree.onDisk {
		p.unbuilt = unbuiltFiles(ctx, f.Dir, f.Manifest)
	}
	root := tree.PackRoot(ctx, f.Manifest.runsScripts(options.Command) || len(p.unbuilt) > 0)
	p.Build = Build{Tree: tree.under(root), Folder: "source", Logs: options.Logs, Step: options.Step}
	p, err := p.untilNothingIsMissed(ctx)
	if options.Attempts != nil {
		options.Attempts(p.attempts)
	}
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		return nil, tree.excuse(failure)
	} else if err != nil {
		return nil, err
	}
	pkg, err := inspect(options.To, say.Sprintf("the packed %s", f.Manifest.Name), f.Dir)
	if err != nil {
		return nil, err
	}
	if pkg.Notes, pkg.BuiltWith = p.notes, p.builtWith; p.builtWith != nil {
		pkg.Unbuilt = p.unbuilt[0]
	} else if tree.onDisk && !p.rebuilt {
		pkg.NewerSource = StaleBuild(ctx, f.Dir, f.Manifest)
	}
	return pkg, nil
}

// untilNothingIsMissed leaves out what git ignores and the pack seems not to need. If a script then fails and
// names a part of that, such as a folder of generated sources, it gets that part and runs again. It returns the last try.
func (p packer) untilNothingIsMissed(ctx context.Context) (packer, error) {
	for missed := ""; ; {
		try := p
		err := try.run(ctx, missed)
		failure, failed := errors.AsType[*steplog.Failure](err)
		if !failed || !slices.ContainsFunc(try.leftOut, func(name string) bool { return mentions(failure.Stdout+"\n"+failure.Stderr, name) }) {
			return try, err
		}
		missed += failure.Stdout + "\n" + failure.Stderr + "\n"
	}
}

func (p *packer) openWorkshop(ctx context.Context) (*tools.Workshop, error) {
	layout := tools.Layout{Folders: []string{p.Folder}, Allow: p.options.Allow.ForPacking(), AllowInstalls: p.spec.Hosts()}
	return p.options.Tools.Open(ctx, layout)
}

func (p *packer) copyDir() string { return p.Workshop.Dir(p.Folder) }

func (p *packer) run(ctx context.Context, missed string) (err error) {
	if p.Workshop, err = p.openWorkshop(ctx); err != nil {
		return err
	}
	defer p.Workshop.Close()
	if err := p.copy(ctx, missed); err != nil {
		return say.Errorf("can't copy %s: %w", p.Root, err)
	}
	dir, outputs := filepath.Join(p.copyDir(), p.Package), p.Manifest.buildOutputs()
	built := lastWritten(dir, outputs)
	err = p.pack(ctx)
	attempts, _ := p.Workshop.Attempts(context.WithoutCancel(ctx))
	p.Workshop.Box.Close()
	p.attempts, p.rebuilt = append(p.attempts, attempts...), !lastWritten(dir, outputs).Equal(built)
	if p.lent != nil {
		p.lent.Keep(p.copyDir(), p.cacheName())
		p.lent.Close()
	}
	return err
}

func (p *packer) copy(ctx context.Context, missed string) error {
	keepOut := append(slices.Clip(p.options.KeepOut), string(p.options.Tools.Cache))
	err := p.copyTo(ctx, p.copyDir(), keepOut, func(name string, entry fs.DirEntry) bool {
		needed := p.needs(name, entry) || within(p.workspace, name) && mentions(missed, entry.Name())
		if !needed && within(p.workspace, name) {
			p.leftOut = append(p.leftOut, entry.Name())
		}
		return needed
	})
	if err != nil {
		return err
	}
	// `tsc -b` and make go by the files' times. With those of the copying, they could take an old build for a new one.
	err = fs.WalkDir(os.DirFS(p.copyDir()), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			if original, gone := os.Stat(filepath.Join(p.Root, name)); gone == nil {
				err = os.Chtimes(filepath.Join(p.copyDir(), name), time.Time{}, original.ModTime())
			}
		}
		return err
	})
	return errors.Join(err, p.Workshop.Give(p.copyDir()))
}

// runScripts does what the manager's publish would, up to the tarball.
func (b Build) runScripts(ctx context.Context, own supplied) (notes []string, err error) {
	if b.Manifest.HasScript("prepublishOnly") {
		err = b.Run(ctx, own.name, "run", "prepublishOnly")
	}
	// That script often builds, but as often checks a login or a git state that a copy lacks.
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		notes, err = append(notes, say.Sprintf("packing went on after %s", failure.Words)), nil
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

func (p *packer) makeTarball(ctx context.Context, own supplied) (err error) {
	if p.options.Command != "" {
		return p.Run(ctx, p.Workshop.Shell(p.options.Command)...)
	}
	p.notes, err = p.runScripts(ctx, own)
	return err
}

// buildAndMakeTarball runs the author's build first if the folder lacks its output and the pack's own scripts don't make it.
func (p *packer) buildAndMakeTarball(ctx context.Context, own supplied) error {
	if len(p.unbuilt) == 0 {
		return p.makeTarball(ctx, own)
	}
	if p.Manifest.runsScripts(p.options.Command) {
		old := p.tarballs()
		err := p.makeTarball(ctx, own)
		p.unbuilt = slices.DeleteFunc(slices.Clone(p.unbuilt), func(name string) bool { return hasFile(p.copyDir(), path.Join(p.Package, name)) })
		if _, failed := errors.AsType[*steplog.Failure](err); len(p.unbuilt) == 0 || err != nil && !failed {
			return err
		}
		if err := p.remove(p.tarballsSince(old)); err != nil {
			return err
		}
	}
	p.builtWith = p.Manifest.manualBuild()
	for _, script := range p.builtWith {
		if err := p.Run(ctx, own.name, "run", script); err != nil {
			return err
		}
	}
	return p.makeTarball(ctx, own)
}

func (p *packer) pack(ctx context.Context) error {
	own, _, err := p.environment(ctx)
	builds := p.Manifest.runsScripts(p.options.Command) || len(p.unbuilt) > 0
	if err == nil && (builds || needsInstall().Match(p.Manifest.raw) || own.isBerry()) {
		err = p.provideDependencies(ctx, own)
	}
	if err != nil {
		return err
	}
	old := p.tarballs()
	if err := p.buildAndMakeTarball(ctx, own); err != nil {
		return err
	}
	if p.manager.guess != "" {
		p.notes = append(p.notes, p.manager.guess)
	}
	made := p.tarballsSince(old)
	if len(made) > 1 {
		own := strings.NewReplacer("@", "", "/", "-").Replace(p.Manifest.Name) + "-" + p.Manifest.Version + ".tgz"
		made = slices.DeleteFunc(made, func(name string) bool { return path.Base(name) != own })
	}
	if len(made) != 1 {
		return &steplog.Failure{Words: say.Sprintf("the pack command must leave exactly one new .tgz file in the source tree")}
	}
	return p.takeOut(made[0], p.options.To)
}
