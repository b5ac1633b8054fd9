package profile

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
)

// manifest is the part of a package.json that says what else a package needs.
type manifest struct {
	Version                                              string
	Dependencies, OptionalDependencies, PeerDependencies map[string]any
	DSH                                                  struct {
		Bundle struct{ Patch dsh.PatchFiles }
	}
}

func readManifest(files fs.FS, dir string) (m manifest) {
	data, _ := fs.ReadFile(files, path.Join(dir, "package.json"))
	data, _ = text.Decode(data)
	_ = json.Unmarshal(data, &m)
	return m
}

func (m manifest) needs() (names []string) {
	for _, listed := range []map[string]any{m.Dependencies, m.OptionalDependencies, m.PeerDependencies} {
		names = slices.AppendSeq(names, maps.Keys(listed))
	}
	return names
}

// tooWide says whether a folder holds the user's home or DSH_HOME, and so is more than a plugin.
func (c *copier) tooWide(dir string) bool {
	user, _ := os.UserHomeDir()
	_, holdsUser := below(dir, user)
	_, holdsProfile := below(dir, c.Dir())
	return holdsUser || dir == c.Home || holdsProfile && strings.HasPrefix(c.place(dir), c.style.Dir()) || c.place(dir) == c.place(c.Dir())
}

// linkedPackage copies the package at or behind name, and those that it imports. That is far less
// than an author's node_modules, and also finds what a workspace keeps further up.
func (c *copier) linkedPackage(name string, authored bool) error {
	real, err := filepath.EvalSymlinks(name)
	if err != nil || c.tooWide(real) || !isFile(filepath.Join(real, "package.json")) {
		return nil
	}
	if err := c.link(name, c.place(name)); err != nil || c.done[c.place(real)] {
		return err
	}
	if err := c.tree(real, c.place(real), authored); err != nil {
		return err
	}
	needs := readManifest(os.DirFS(real), ".").needs()
	if authored {
		needs = append(needs, c.imports(c.place(real))...)
	}
	return c.packagesFrom(real, needs)
}

// packagesFrom copies packages as Node would find them from a folder.
func (c *copier) packagesFrom(dir string, names []string) error {
	for _, name := range names {
		for above := dir; packageName().FindString(name) == name; above = filepath.Dir(above) {
			modules, _ := filepath.EvalSymlinks(filepath.Join(above, "node_modules"))
			found := filepath.Join(modules, name)
			if relative, ok := below(c.Home, filepath.Join(above, "node_modules")); ok && dsh.IsModules(relative) {
				break // the copy has these of its own
			}
			if real, err := filepath.EvalSymlinks(found); err == nil && modules != "" {
				authored := !strings.Contains(filepath.ToSlash(real), "/node_modules/")
				folder := filepath.Join(above, "node_modules")
				if err := errors.Join(c.linkedPackage(found, authored), c.link(folder, c.place(folder))); err != nil {
					return err
				}
				break
			}
			if above == filepath.Dir(above) {
				break
			}
		}
	}
	return nil
}

var (
	packageName = lazy.Regexp(`^(@[\w~-][\w.~-]*/)?\w[\w.~-]*`)
	specifier   = lazy.Regexp(`\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]`)
	notShipped  = lazy.Regexp(`^(node_modules|tests?|__tests__|\..+)$|\.(test|spec|config|d)\.\w+$`)
)

// eachCodeFile reads the code of a package, or one file, without its tests and dependencies.
func eachCodeFile(files fs.FS, top string, visit func(code string)) {
	_ = fs.WalkDir(files, top, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case name != top && notShipped().MatchString(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && secrets.CodeFile().MatchString(name):
			code, _ := fs.ReadFile(files, name)
			visit(string(code))
		}
		return nil
	})
}

func specifiers(files fs.FS, top string) (found []string) {
	eachCodeFile(files, top, func(code string) {
		for _, match := range specifier().FindAllStringSubmatch(code, -1) {
			found = append(found, match[1])
		}
	})
	return found
}

// imports lists the packages that copied code names: a linked plugin also runs on devDependencies.
func (c *copier) imports(top string) (names []string) {
	for _, name := range specifiers(c.scratch.FS(), top) {
		names = append(names, packageName().FindString(name))
	}
	return set.Minus(slices.Compact(slices.Sorted(slices.Values(names))), "")
}

// module copies a file that a row loads by its path: with its package, or else with what it imports.
func (c *copier) module(name string) error {
	real, err := filepath.EvalSymlinks(name)
	if err != nil || c.done[c.place(real)] {
		return nil
	}
	for dir := real; !c.tooWide(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if isFile(filepath.Join(dir, "package.json")) {
			return c.linkedPackage(dir, true)
		}
	}
	if !isFile(real) || !secrets.CodeFile().MatchString(real) {
		return nil
	}
	c.done[c.place(real)] = true
	err = errors.Join(c.file(real, c.place(real), true), c.packagesFrom(filepath.Dir(real), c.imports(c.place(real))))
	for _, imported := range specifiers(c.scratch.FS(), c.place(real)) {
		if strings.HasPrefix(imported, ".") {
			err = errors.Join(err, c.module(filepath.Join(filepath.Dir(real), imported)))
		}
	}
	return err
}
