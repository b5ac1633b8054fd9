package profile

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
)

// linkedFolder holds copies of what lies outside DSH_HOME, each under its whole path, so that Node
// finds the same neighbours there.
const linkedFolder = "linked"

// copier fills a rig that has run nothing yet. It only reads the user's files.
type copier struct {
	*Profile
	ctx     context.Context
	scratch *os.Root // above the rig's folders
	keepOut string   // our cache
	done    map[string]bool
	// junctions is set for a rig whose processes are Windows's, where other links take Developer Mode.
	junctions bool
	// hideInCode replaces the secrets that were known at the start.
	hideInCode func([]byte) []byte
}

// managerFile matches pnpm's own records, which name registries and repositories, with their tokens.
var managerFile = lazy.Regexp(
	`^(pnpm-lock\.yaml|lock\.yaml|\.?package-lock\.json|yarn\.lock|\.modules\.yaml|\.pnpm-workspace-state.*)$`)

func below(dir, name string) (string, bool) {
	relative, err := filepath.Rel(dir, name)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

// place returns where a path of this machine lies in the rig, from above its folders.
func (p *Profile) place(name string) string {
	real, _ := filepath.EvalSymlinks(p.Dir())
	for _, dir := range []string{real, p.Dir()} {
		if relative, ok := below(dir, name); ok && dir != "" {
			return path.Join(p.style.Dir(), dsh.ProfileDir(p.copyName()), relative)
		}
	}
	if relative, ok := below(p.Home, name); ok {
		return path.Join(p.style.Dir(), relative)
	}
	volume := filepath.VolumeName(name)
	return path.Join(linkedFolder, strings.TrimSuffix(volume, ":"), filepath.ToSlash(name[len(volume):]))
}

// copyAll copies the installed packages, linked ones with what they import, and what the user wrote
// for the host. Everything else in DSH_HOME, such as credentials, sessions and storage, stays behind.
func (c *copier) copyAll() error {
	c.hideInCode = c.Vault.CodeCleaner()
	modules := filepath.Join(c.Dir(), "node_modules")
	err := c.tree(modules, c.place(modules), false)
	for _, name := range installedNames(os.DirFS(modules)) {
		link := filepath.Join(modules, name)
		if real, _ := filepath.EvalSymlinks(link); real != "" && !strings.HasPrefix(c.place(real), c.place(modules)+"/") {
			err = errors.Join(err, c.linkedPackage(link, true))
		}
	}
	for _, name := range dsh.AuthoredFolders {
		err = errors.Join(err, c.tree(c.path(name), c.place(c.path(name)), true))
	}
	if compatibility := filepath.Join(c.Dir(), "compatibility.json"); isFile(compatibility) {
		err = errors.Join(err, c.file(compatibility, c.place(compatibility), true))
	}
	return err
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// installedNames lists the packages at the top of a node_modules folder.
func installedNames(modules fs.FS) []string {
	plain, _ := fs.Glob(modules, "[^.@]*")
	scoped, _ := fs.Glob(modules, "@*/*")
	return append(plain, scoped...)
}

// tree copies a folder. In one that the user wrote, node_modules stays behind and secrets are sought by name too.
func (c *copier) tree(from, to string, authored bool) error {
	entries, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) && authored || c.done[to] {
		return nil
	}
	c.done[to] = true
	err = errors.Join(err, context.Cause(c.ctx), c.scratch.MkdirAll(to, 0o755))
	for _, entry := range entries {
		name := entry.Name()
		source, target := filepath.Join(from, name), path.Join(to, name)
		switch {
		case err != nil:
			return err
		case secrets.CredentialFile().MatchString(name) || managerFile().MatchString(name):
		case authored && (name == "node_modules" || name == ".dsh-testkit" || secrets.KeyFile().MatchString(name)):
		case entry.IsDir():
			if source != c.keepOut && source != c.Home && (!authored || !isHome(source)) {
				err = c.tree(source, target, authored)
			}
		case entry.Type().IsRegular():
			err = c.file(source, target, authored)
		default:
			err = c.link(source, target)
		}
	}
	return err
}

// isHome spots the DSH_HOME that authors keep beside a plugin for trying it.
func isHome(dir string) bool {
	profiles, _ := fs.Glob(os.DirFS(dir), path.Join(dsh.ProfileDir("*"), dsh.PatchFile))
	return len(profiles) > 0 || isFile(filepath.Join(dir, dsh.CredentialsFile))
}

// link copies a link but never what it leads to. Pipes and sockets are left out.
func (c *copier) link(source, target string) error {
	destination, err := os.Readlink(source)
	if err != nil {
		return nil
	}
	if real, err := filepath.EvalSymlinks(source); err == nil {
		destination = real
	} else if !filepath.IsAbs(destination) {
		destination = filepath.Join(filepath.Dir(source), destination)
	}
	// By way of the top, so that it holds inside the sandbox, outside it, and while it is parked.
	relative := filepath.FromSlash(strings.Repeat("../", strings.Count(target, "/")) + c.place(destination))
	_ = c.scratch.Remove(target)
	if err := c.scratch.MkdirAll(path.Dir(target), 0o755); err != nil {
		return err
	}
	if c.junctions && !isFile(source) {
		return fstree.LinkFolderIn(c.scratch, relative, target)
	}
	if err = c.scratch.Symlink(relative, target); err != nil && runtime.GOOS == "windows" {
		return say.Errorf("the link %s can't be copied, which may take Windows's Developer Mode (Settings, For developers): %w", source, err)
	}
	return err
}

func (c *copier) file(source, target string, authored bool) error {
	file, err := os.Open(source)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) && authored {
		return nil // the user's host may be running, and changing its files
	} else if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	const maxScannedBytes = 64 << 20
	data, err := io.ReadAll(io.LimitReader(file, maxScannedBytes))
	if err != nil {
		return err
	}
	if authored && len(data) <= maxFileBytes {
		data = c.Vault.HideInFile(source, data)
	}
	data = c.hideInCode(data)
	return fstree.Create(c.scratch, target, io.MultiReader(bytes.NewReader(data), file), 0o644|info.Mode().Perm()&0o111)
}
