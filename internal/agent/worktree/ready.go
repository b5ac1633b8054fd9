package worktree

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// hooksPath returns core.hooksPath as the person set it, or "".
func hooksPath(ctx context.Context, g git.Git) (string, error) {
	// The last value is the one with which we switch hooks off.
	values, err := g.List(ctx, "config", "-z", "--type=path", "--get-all", "core.hooksPath")
	if len(values) < 2 {
		return "", err
	}
	return values[len(values)-2], err
}

// addHooks copies a hooks folder that an installer made in the main checkout and git ignores, such as husky's.
// Without it, git would run no hook in the worktree, and not say so.
func (r *Repo) addHooks(ctx context.Context, g git.Git, tree *Checkout) error {
	dir, err := hooksPath(ctx, g)
	if !filepath.IsLocal(dir) || ospath.Exists(filepath.Join(tree.Root, dir)) || !ospath.Exists(filepath.Join(r.Home(), dir)) {
		return err
	}
	main := os.DirFS(r.Home())
	root, err := os.OpenRoot(tree.Root)
	if err != nil {
		return err
	}
	defer root.Close()
	if tree.origin.Seeded == nil {
		tree.origin.Seeded = map[string]string{}
	}
	return fs.WalkDir(main, filepath.ToSlash(filepath.Clean(dir)), func(name string, _ fs.DirEntry, err error) error {
		info, _ := fs.Stat(main, name)
		if err != nil || info == nil || !info.Mode().IsRegular() {
			return err
		}
		file, err := main.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		tree.origin.Seeded[name], err = createFile(root, name, file, info.Mode().Perm())
		return err
	})
}

// setupKey is where the person's global git config holds this repository's setup command.
func (r *Repo) setupKey() string { return "cordon." + filepath.ToSlash(r.Home()) + ".setup" }

// setupCommand reads that one file, without what it includes: an agent can write any file of the repository.
func (r *Repo) setupCommand(ctx context.Context) (string, error) {
	found, err := git.Git{Dir: r.Home()}.List(ctx, "config", "-z", "--global", "--no-includes", "--get-regexp", `^cordon\..+\.setup$`)
	command := ""
	for _, setting := range found {
		key, value, _ := strings.Cut(setting, "\n")
		dir := strings.TrimSuffix(strings.TrimPrefix(key, "cordon."), ".setup")
		if filepath.IsAbs(dir) && ospath.Native.Same(ospath.Resolve(dir, "."), r.Home()) {
			command = strings.TrimSpace(value)
		}
	}
	if git.Code(err) == 1 {
		err = nil
	}
	return command, err
}

// installers are the commands that install a project's dependencies, by the file that shows their need.
// The first row that fits serves each kind of project.
var installers = []struct{ kind, file, command string }{
	{"node", "pnpm-lock.yaml", "pnpm install --frozen-lockfile"},
	{"node", "package-lock.json", "npm ci"},
	{"node", "yarn.lock", "yarn install"},
	{"node", "bun.lock", "bun install"},
	{"node", "bun.lockb", "bun install"},
	{"python", "uv.lock", "uv sync"},
	{"python", "poetry.lock", "poetry install"},
	{"python", "Pipfile.lock", "pipenv sync --dev"},
	{"python", "requirements.txt", "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt"},
	{"php", "composer.lock", "composer install"},
	{"ruby", "Gemfile.lock", "bundle install"},
}

// setUp runs the person's setup command in a new worktree, or else suggests one where something is missing.
func (r *Repo) setUp(ctx context.Context, session Session, tree *Checkout, created *Created) {
	command, err := r.setupCommand(ctx)
	if err != nil {
		created.Warnings = append(created.Warnings, "The setup command could not be read: "+err.Error())
		return
	}
	if command == "" {
		created.Suggestions = append(created.Suggestions, r.suggestSetup(ctx, tree)...)
		return
	}
	// The command is the person's, but the scripts that it starts are the checkout's.
	run := Command{Line: command, Dir: tree.Root, Writable: tree.Root, Env: []string{"CORDON_MAIN_CHECKOUT=" + r.Home()}}
	if session.Fenced() {
		run.Env = append(run.Env, r.useSandboxStore(tree)...)
	}
	_, err = session.run(ctx, run)
	if session.Fenced() {
		_, _ = r.settle(context.WithoutCancel(ctx), session, tree) // The session's first command tries again.
		r.usePersonsStore(tree)
	}
	if err != nil {
		created.Warnings = append(created.Warnings,
			fmt.Sprintf("The setup command `%s` failed, so the worktree may not be ready: %v", command, err))
		return
	}
	created.Prepared = append(created.Prepared, "Ran the setup command: "+command)
}

func (r *Repo) suggestSetup(ctx context.Context, tree *Checkout) (suggestions []string) {
	var commands []string
	served := map[string]bool{}
	for _, installer := range installers {
		lock, err := ReadRegular(filepath.Join(tree.Root, installer.file), 256<<20)
		if err != nil || served[installer.kind] {
			continue
		}
		served[installer.kind] = true
		mains, _ := ReadRegular(filepath.Join(r.Home(), installer.file), 256<<20)
		if installer.kind != "node" || !ospath.Exists(filepath.Join(tree.Root, nodeModules)) || string(mains) != string(lock) {
			commands = append(commands, installer.command)
		}
	}
	if r.Config.UntrustedSetup != "" {
		commands = []string{r.Config.UntrustedSetup}
	}
	if len(commands) > 0 {
		line := strings.Join(commands, " && ")
		suggestions = append(suggestions, fmt.Sprintf("The worktree still needs `%s`. To have that run in each new one, the user can run: %s",
			line, cmdline.ForUser("git", "config", "--global", r.setupKey(), line)))
	}
	var secrets []string
	for _, name := range []string{".env", ".env.local", ".env.test"} {
		if ospath.Exists(filepath.Join(r.Home(), name)) && !ospath.Exists(filepath.Join(tree.Root, name)) && r.ignoredInMain(ctx, name) {
			secrets = append(secrets, fmt.Sprintf("%q", name))
		}
	}
	if len(secrets) > 0 {
		suggestions = append(suggestions, fmt.Sprintf(`If the project needs them, the user can have ignored files copied, with `+
			`"sync": {"copy_files": [%s]} in %s`, strings.Join(secrets, ", "), r.ConfigPath()))
	}
	return suggestions
}

func (r *Repo) ignoredInMain(ctx context.Context, name string) bool {
	ignored, _ := git.Git{Dir: r.Home(), GitDir: r.Common}.Holds(ctx, "check-ignore", "--quiet", "--no-index", "--", name)
	return ignored
}
