package worktree

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	nodeModules = "node_modules"
	// pnpmRecord names, among other things, the store that node_modules was installed from.
	pnpmRecord = "node_modules/.modules.yaml"
)

func inNodeModules(name string) bool { return slices.Contains(strings.Split(name, "/"), nodeModules) }

// addPackages copies the main checkout's node_modules folders into a new worktree that is to lie at place.
// A link would run the main checkout's workspace packages, and hard links would let an edit here change the files there.
func (r *Repo) addPackages(ctx context.Context, g git.Git, place string) (copied []string, err error) {
	var folders []string
	if r.Config.CopyDependencies {
		plain := g
		plain.Env = nil // Its paths are patterns.
		manifests, err := plain.List(ctx, "ls-files", "-z", "--", ":(glob)**/package.json", "pnpm-workspace.yaml")
		if err != nil {
			return nil, err
		}
		for _, manifest := range manifests {
			if !inNodeModules(manifest) {
				folders = append(folders, path.Join(path.Dir(manifest), nodeModules))
			}
		}
	}
	for _, name := range slices.Concat(r.Config.SymlinkDirs, r.Config.CopyFiles) {
		if inNodeModules(name) {
			folders = append(folders, name)
		}
	}
	slices.Sort(folders)
	for _, name := range slices.Compact(folders) {
		from, to := ospath.Resolve(r.Home(), name), filepath.Join(g.Dir, name)
		info, err := os.Stat(from)
		if err != nil || !info.IsDir() || ospath.Exists(to) || !ospath.Native.Within(g.Dir, ospath.Resolve(to, ".")) {
			continue
		}
		if err := (packageCopier{main: r.Home(), place: place}).tree(ctx, from, to); err != nil {
			return copied, errors.Join(say.Errorf("%s was not copied: %w", name, err), fstree.RemoveAll(to))
		}
		copied = append(copied, name)
	}
	return copied, nil
}

// linkedPackages warns of a worktree whose node_modules is the main checkout's, or is "".
func (r *Repo) linkedPackages(root string) string {
	own := filepath.Join(root, nodeModules)
	if !ospath.Exists(own) || !ospath.Native.Same(ospath.Resolve(own, "."), ospath.Resolve(r.Home(), nodeModules)) {
		return ""
	}
	return own + " is a link to the main checkout's, so tests run the code there: delete the link, then install the packages."
}

// packageCopier copies installed packages, and points at the worktree whatever named the main checkout.
type packageCopier struct{ main, place string }

func (c packageCopier) tree(ctx context.Context, from, to string) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.NumCPU())
	// One folder is one job: files of the same folder would wait for each other.
	var folder func(from, to string) error
	folder = func(from, to string) error {
		entries, err := os.ReadDir(from)
		if err := errors.Join(err, os.MkdirAll(to, 0o755), context.Cause(ctx)); err != nil {
			return err
		}
		for _, entry := range entries {
			source, target := filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())
			switch {
			case isLink(source, entry.Type()):
				err = c.link(source, target)
			case entry.IsDir() && entry.Name() == ".cache" && filepath.Base(from) == nodeModules:
			case entry.IsDir():
				if job := func() error { return folder(source, target) }; !group.TryGo(job) {
					err = job()
				}
			case entry.Type().IsRegular():
				err = c.file(source, target)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	group.Go(func() error { return folder(from, to) })
	return group.Wait()
}

func (c packageCopier) link(source, link string) error {
	target, err := os.Readlink(source)
	if err != nil {
		return err
	}
	reached := filepath.Clean(ospath.Join(filepath.Dir(source), target))
	inside, err := filepath.Rel(c.main, reached)
	switch {
	case err != nil || !filepath.IsLocal(inside):
		target = reached // The worktree lies at another depth.
	case filepath.IsAbs(target):
		target = filepath.Join(c.place, inside)
	}
	if info, err := os.Stat(source); err == nil && info.IsDir() && filepath.IsAbs(target) {
		return fstree.LinkFolder(target, link)
	}
	return os.Symlink(target, link)
}

func (c packageCopier) file(source, target string) error {
	if name := filepath.Base(source); filepath.Base(filepath.Dir(source)) == ".bin" || strings.HasPrefix(name, ".pnpm-workspace-state") ||
		name == path.Base(pnpmRecord) {
		return c.rewrite(source, target)
	}
	return cloneFile(source, target)
}

// rewrite copies a launcher or a record of pnpm's, which hold absolute paths.
func (c packageCopier) rewrite(source, target string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	if bytes.IndexByte(content, 0) < 0 {
		escape := strings.NewReplacer(`\`, `\\`).Replace
		var pairs []string
		for _, end := range []string{"/", `\`, `"`} {
			pairs = append(pairs, c.main+end, c.place+end, escape(c.main)+end, escape(c.place)+end)
		}
		content = []byte(strings.NewReplacer(pairs...).Replace(string(content)))
	}
	return os.WriteFile(target, content, info.Mode().Perm())
}

// copyFile shares the file's blocks where the system's copy does so, as Linux's does on Btrfs, XFS and ZFS.
func copyFile(source, target string) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	info, err := from.Stat()
	if err != nil {
		return err
	}
	to, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = to.ReadFrom(from)
	return errors.Join(err, to.Close())
}

// SandboxEnv returns the variables with which package managers work in a session's sandbox, where their stores are read-only.
// It readies the worktree for them, and is called at the start of each turn.
func (r *Repo) SandboxEnv(session Session, binding *Binding) []string {
	tree := r.worktreeOf(binding.Worktree)
	if tree == nil || !tree.present() {
		return nil
	}
	if session.Sandbox != "workspace-write" || !ospath.Native.Same(session.Writable(), tree.Root) || runtime.GOOS == "windows" {
		r.usePersonsStore(tree)
		return nil
	}
	return r.useSandboxStore(tree)
}

var storeSetting = lazy.Regexp(`(?m)^(\s*"?storeDir"?: )(.*[/\\](v\d+)['"]?)`)

// useSandboxStore gives the package managers folders in the worktree.
func (r *Repo) useSandboxStore(tree *Checkout) (env []string) {
	dir := filepath.Join(tree.Root, SandboxDir)
	if ospath.Exists(filepath.Join(tree.Root, "package.json")) {
		env = append(env, "npm_config_cache="+filepath.Join(dir, "npm"))
	}
	if !slices.ContainsFunc([]string{"pnpm-lock.yaml", "pnpm-workspace.yaml", pnpmRecord}, func(name string) bool {
		return ospath.Exists(filepath.Join(tree.Root, name))
	}) {
		return env
	}
	store := filepath.Join(dir, "pnpm-store")
	// From pnpm 11 the variables have a prefix of their own.
	for _, prefix := range []string{"npm_config_", "pnpm_config_"} {
		env = append(env, prefix+"store_dir="+store, prefix+"cache_dir="+filepath.Join(dir, "pnpm-cache"))
	}
	setStore(tree, func(_, version string) string {
		quoted, _ := json.Marshal(filepath.Join(store, version))
		return string(quoted)
	})
	return env
}

// usePersonsStore undoes useSandboxStore.
func (r *Repo) usePersonsStore(tree *Checkout) {
	setStore(tree, func(now, _ string) string {
		if !strings.Contains(now, SandboxDir) {
			return now
		}
		record, _ := ReadRegular(filepath.Join(r.Home(), pnpmRecord), maxStateSize)
		if mains := storeSetting().FindSubmatch(record); mains != nil {
			return string(mains[2])
		}
		return now
	})
}

// setStore changes the store that pnpm has on record. Seeing another than its own, pnpm would refuse to go on
// without a terminal, or download everything again, though the installed files need no store.
func setStore(tree *Checkout, choose func(now, version string) string) {
	root, err := os.OpenRoot(tree.Root)
	if err != nil {
		return
	}
	defer root.Close()
	if info, err := root.Lstat(pnpmRecord); err != nil || !info.Mode().IsRegular() {
		return
	}
	record, _ := fs.ReadFile(root.FS(), pnpmRecord)
	at := storeSetting().FindSubmatchIndex(record)
	if at == nil {
		return
	}
	now := string(record[at[4]:at[5]])
	if store := choose(now, string(record[at[6]:at[7]])); store != now {
		// If this fails, pnpm says what is wrong.
		_ = fstree.Create(root, pnpmRecord, bytes.NewReader(slices.Concat(record[:at[4]], []byte(store), record[at[5]:])), 0o644)
	}
}
