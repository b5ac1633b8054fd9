package worktree

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const (
	briefFile = ".dsh/task-brief.md"
	skillFile = ".dsh/skills/worktree-cleanup/SKILL.md"
	// seededLink stands for a hash in origin.Seeded.
	seededLink = "link"
)

//go:embed cleanup-skill.md
var cleanupSkill string

// seed adds our files and the configured copies and links to a new worktree, and returns what went wrong.
// It replaces nothing that git checked out, and a link that git checked out leads it nowhere outside.
func (r *Repo) seed(tree *Checkout, brief string) (warnings []string) {
	root, err := os.OpenRoot(tree.Root)
	if err != nil {
		return []string{err.Error()}
	}
	defer root.Close()
	tree.origin.Seeded = map[string]string{}
	record := func(name, hash string, err error) {
		switch {
		case errors.Is(err, fs.ErrExist):
			warnings = append(warnings, name+" is already in the worktree, and was left as it is")
		case err != nil:
			warnings = append(warnings, fmt.Sprintf("%s was not added: %v", name, err))
		default:
			tree.origin.Seeded[name] = hash
		}
	}
	write := func(name string, content io.Reader, mode fs.FileMode) {
		hash, err := createFile(root, name, content, mode)
		record(name, hash, err)
	}
	if strings.TrimSpace(brief) != "" {
		write(briefFile, strings.NewReader(strings.TrimRight(brief, "\r\n")+"\n"), 0o644)
	}
	if !ospath.Exists(filepath.Join(tree.Root, skillFile)) {
		write(skillFile, strings.NewReader(cleanupSkill), 0o644)
	}

	for _, name := range r.Config.SymlinkDirs {
		if inNodeModules(name) {
			warnings = append(warnings, name+" is copied, not linked: through a link, tests would run the main checkout's code, "+
				"and an install would change its packages. Take it out of sync.symlink_dirs")
			continue
		}
		source, link := filepath.Join(r.Home(), name), filepath.Join(tree.Root, name)
		if info, err := os.Stat(source); err != nil || !info.IsDir() {
			continue
		}
		err := root.MkdirAll(path.Dir(name), 0o755)
		if err == nil {
			err = fstree.LinkFolder(source, link)
		}
		record(name, seededLink, err)
	}
	main := os.DirFS(r.Home())
	for _, top := range slices.DeleteFunc(slices.Clone(r.Config.CopyFiles), inNodeModules) {
		_ = fs.WalkDir(main, top, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && (entry.Name() == ".git" || r.hasWorktree(ospath.Resolve(r.Home(), name))) {
				return fs.SkipDir
			}
			if info, err := fs.Stat(main, name); err == nil && info.Mode().IsRegular() {
				file, err := main.Open(name)
				if err != nil {
					record(name, "", err)
					return nil
				}
				defer file.Close()
				write(name, file, info.Mode().Perm())
			}
			return nil
		})
	}
	return warnings
}

// createFile writes a new file, and returns the hash of its content.
func createFile(root *os.Root, name string, content io.Reader, mode fs.FileMode) (string, error) {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return "", err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	hash, err := fstree.HashOf(io.TeeReader(content, file))
	return hash, errors.Join(err, file.Close())
}

// seeded tells whether creation put a file there. A worktree from dsh-worktree-guard has no record of that.
func (r *Repo) seeded(tree *Checkout, name string) bool {
	_, recorded := tree.origin.Seeded[name]
	return recorded || tree.origin.Schema == 0 &&
		slices.Contains(slices.Concat([]string{briefFile, skillFile}, r.Config.CopyFiles, r.Config.SymlinkDirs), name)
}

// asSeeded tells whether a file of the worktree is still as creation left it.
func (c Checkout) asSeeded(name string) bool {
	want, seeded := c.origin.Seeded[name]
	if !seeded {
		return false
	}
	full := filepath.Join(c.Root, name)
	if info, err := os.Lstat(full); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(full)
	if err != nil {
		return false
	}
	defer file.Close()
	hash, err := fstree.HashOf(file)
	return err == nil && hash == want
}
