package source

import (
	"context"
	"errors"
	"path"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Build is a copy of a tree in a workshop, where its author's scripts can run.
type Build struct {
	Tree
	Workshop *tools.Workshop
	Folder   string // the workshop's folder that holds the copy
	Logs     *steplog.Logs
	Step     string // names the logs
}

// Run runs a command in the package's folder, with the registry open and the author's manager on PATH.
func (b Build) Run(ctx context.Context, argv ...string) error {
	return b.runIn(ctx, b.Package, argv...)
}

func (b Build) runIn(ctx context.Context, folder string, argv ...string) error {
	_, env, err := b.environment(ctx)
	if err != nil {
		return err
	}
	// CI keeps tools from prompting; HUSKY keeps a prepare script from needing .git.
	env = append(append(env, b.Logs.Secrets.Env()...), "CI=true", "HUSKY=0", "SKIP_INSTALL_SIMPLE_GIT_HOOKS=1")
	command := sandbox.Command{Argv: argv, Env: env, Dir: b.Workshop.Path(b.Folder, folder), Observed: true}
	_, err = b.Logs.Run(ctx, b.Step, command, b.Workshop.Install)
	if failure, ok := errors.AsType[*steplog.Failure](err); ok {
		failure.Words = say.Sprintf("`%s` failed, %s", strings.Join(argv[:min(3, len(argv))], " "), failure.Words)
	}
	return err
}

// Manager is the package manager to use.
func (b Build) Manager() string {
	if b.manager.name == "npm" && b.Workshop.Tools.Node.NpmDir == "" {
		return "pnpm"
	}
	return b.manager.name
}

func (b Build) installPackages(ctx context.Context, own supplied) error {
	if err := b.leadLocksToGateway(own); err != nil {
		return err
	}
	switch {
	case own.name == "npm":
		// Peers are the host's to give, and DSH's prerelease ranges rarely resolve together.
		return b.runIn(ctx, b.workspace, "npm", "install", "--include=dev", "--legacy-peer-deps")
	case own.name == "bun" || own.isBerry():
		return b.runIn(ctx, b.workspace, own.name, "install")
	case own.name == "yarn":
		return b.runIn(ctx, b.workspace, "yarn", "install", "--ignore-engines", "--non-interactive", "--no-progress")
	}
	install := []string{"pnpm", "install", "--no-frozen-lockfile", "--reporter=append-only", "--config.strict-dep-builds=false"}
	if b.workspace != "." && b.read(path.Join(b.workspace, "pnpm-workspace.yaml")) == nil {
		install = append(install, "--ignore-workspace") // one further up does not list this package
	}
	if b.Package == b.workspace {
		return b.runIn(ctx, b.workspace, install...)
	}
	return b.runIn(ctx, b.workspace, append(install, "--filter", b.Manifest.Name+"...", "--filter", "{.}")...)
}

// buildSiblings builds the packages of a pnpm workspace that this one depends on.
func (b Build) buildSiblings(ctx context.Context, own supplied) error {
	if own.name != "pnpm" || b.Package == b.workspace {
		return nil
	}
	return b.runIn(ctx, b.workspace, "pnpm", "--filter", b.Manifest.Name+"^...", "run", "--if-present", "build")
}

const largestLock = 64 << 20

// read returns a file of the copy, or nil.
func (b Build) read(name string) []byte {
	data, _ := fstree.ReadFile(b.Workshop.Dir(b.Folder), name, largestLock)
	return data
}

var lockedTarball = lazy.Regexp(`https?://[^\s"']*?/((?:@[^/\s"']+/)?[^/\s"']+/-/[^\s"'#]+\.tgz)`)

// leadLocksToGateway does for the other managers what npm's replace-registry-host does: their lock
// files name the author's registry, which the sandbox can't reach.
func (b Build) leadLocksToGateway(own supplied) error {
	name := path.Join(b.workspace, map[string]string{"yarn": "yarn.lock", "bun": "bun.lock", "pnpm": "pnpm-lock.yaml"}[own.name])
	switch lock := b.read(name); {
	case own.isBerry() && lock == nil:
		return b.Workshop.Write(b.Folder, name, "", 0o644) // it marks the project's top
	case own.isBerry() || !lockedTarball().Match(lock):
		return nil
	default:
		return b.Workshop.Write(b.Folder, name, lockedTarball().ReplaceAllString(string(lock), b.Workshop.RegistryURL()+"$1"), 0o644)
	}
}
