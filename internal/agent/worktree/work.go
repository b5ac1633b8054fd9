package worktree

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// changed lists tracked paths that differ from HEAD, in the index or on disk, and untracked ones that are
// not ignored. It never looks inside a nested repository, whose config could start a program.
func changed(ctx context.Context, g git.Git) (tracked, untracked []string, err error) {
	entries, err := g.List(ctx, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty")
	for _, entry := range entries {
		if name := entry[len("XY "):]; entry[0] == '?' {
			untracked = append(untracked, name)
		} else {
			tracked = append(tracked, name)
		}
	}
	return tracked, untracked, err
}

// uncommitted lists what makes a worktree dirty. Links, .dsh/ and copies from the main checkout don't.
func uncommitted(ctx context.Context, g git.Git, tree Checkout) ([]string, error) {
	if !tree.present() {
		return nil, nil
	}
	tracked, untracked, err := changed(ctx, g)
	return append(withoutLeftBehind(ctx, g, tracked), slices.DeleteFunc(untracked, func(name string) bool {
		_, linkErr := os.Readlink(filepath.Join(tree.Root, name))
		_, seeded := tree.origin.Seeded[name]
		return linkErr == nil || seeded || strings.HasPrefix(name, ".dsh/")
	})...), err
}

// unfinished names the git command that the worktree is in the middle of, or is "".
func (c Checkout) unfinished() string {
	for _, mark := range [][2]string{
		{"rebase-merge", "rebase"}, {"rebase-apply", "rebase"}, {"MERGE_HEAD", "merge"},
		{"CHERRY_PICK_HEAD", "cherry-pick"}, {"REVERT_HEAD", "revert"}, {"BISECT_LOG", "bisect"},
	} {
		if ospath.Exists(filepath.Join(c.GitDir, mark[0])) {
			return mark[1]
		}
	}
	return ""
}

// loose lists the files and whole folders of a worktree that its commits could not bring back, and apart
// from them the caches, which their tools can. It walks the folder itself, since git status passes over
// nested repositories and files marked assume-unchanged or skip-worktree. It follows no link.
func (m *removal) loose(ctx context.Context) (work, caches []string, err error) {
	g, tree := m.git, m.tree
	if !tree.present() {
		return nil, nil, nil
	}
	modified, _, err := changed(ctx, g)
	if err != nil {
		return nil, nil, err
	}
	entries, err := g.List(ctx, "ls-files", "-z", "-v")
	if err != nil {
		return nil, nil, err
	}
	committed, mixed := map[string]bool{}, map[string]bool{}
	markParents := func(name string) {
		for dir := path.Dir(name); dir != "." && !mixed[dir]; dir = path.Dir(dir) {
			mixed[dir] = true
		}
	}
	for _, entry := range entries {
		tag, name, _ := strings.Cut(entry, " ")
		committed[name] = tag == "H"
		markParents(name)
	}
	for _, name := range modified {
		committed[name] = false
	}
	for name := range tree.origin.Seeded {
		markParents(name)
	}
	markParents(SandboxDir)
	err = filepath.WalkDir(tree.Root, func(full string, entry fs.DirEntry, err error) error {
		name, _ := filepath.Rel(tree.Root, full)
		if name = filepath.ToSlash(name); err != nil || name == "." || entry.IsDir() && mixed[name] {
			return err
		}
		_, tracked := committed[name]
		switch {
		case !entry.IsDir():
			untrackedLink := !tracked && isLink(full, entry.Type())
			if name != ".git" && !committed[name] && !untrackedLink && !tree.asSeeded(name) {
				work = append(work, name)
			}
			return nil
		case name == SandboxDir:
			if sandboxgit.Filled(tree.Root) || ospath.Exists(filepath.Join(tree.Root, sandboxgit.Folder, "modules")) {
				work = append(work, sandboxgit.Folder)
			}
		case IsCache(full) && !tracked:
			caches = append(caches, name)
		case tracked && m.repo.untouched(ctx, m.session, full, submoduleAt(filepath.Join(m.repo.Home(), name))):
		default:
			if inside, err := os.ReadDir(full); len(inside) > 0 || err != nil {
				work = append(work, name)
			}
		}
		return fs.SkipDir
	})
	return work, caches, err
}

// IsCache tells a folder that its own tool has marked as one that it can make again.
func IsCache(dir string) bool {
	if filepath.Base(dir) == nodeModules {
		return installed(filepath.Dir(dir))
	}
	return filepath.Base(dir) == "__pycache__" ||
		strings.HasPrefix(firstLine(filepath.Join(dir, "CACHEDIR.TAG")), "Signature: 8a477f597d28d172789f06886806bc55")
}

// installed tells whether a package manager has filled the node_modules in dir. In a workspace it marks only the top one.
func installed(dir string) bool {
	has := func(dir string, names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return ospath.Exists(filepath.Join(dir, name)) })
	}
	for member := has(dir, "package.json"); ; dir = filepath.Dir(dir) {
		if has(filepath.Join(dir, nodeModules), ".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml") ||
			has(dir, "bun.lock", "bun.lockb") {
			return true
		}
		if !member || has(dir, ".git") || dir == filepath.Dir(dir) {
			return false
		}
	}
}

// strays lists the commits that only this worktree holds: its detached HEAD, now or when it was last left,
// its private refs and any changes that a rebase or merge has put aside. The branch going does not count.
func strays(ctx context.Context, g git.Git, tree Checkout, going string) ([]string, error) {
	private, err := g.Run(ctx, "for-each-ref", "--format=%(objectname)", "refs/worktree", "refs/bisect", "refs/rewritten")
	if err != nil {
		return nil, err
	}
	names := strings.Fields(private)
	if tree.Branch == "" {
		names = append(names, "HEAD")
	}
	for _, file := range []string{"MERGE_AUTOSTASH", "rebase-merge/autostash", "rebase-apply/autostash"} {
		names = append(names, strings.Fields(firstLine(filepath.Join(tree.GitDir, file)))...)
	}
	moves, _ := g.Run(ctx, "log", "--walk-reflogs", "--no-show-signature", "--format=%gs", "HEAD", "--") // There may be no reflog.
	for _, move := range regexp.MustCompile(`(?m)^checkout: moving from ([0-9a-f]{40,64}) to `).FindAllStringSubmatch(moves, -1) {
		names = append(names, move[1])
	}
	var found []string
	for _, name := range names {
		id, err := g.Commit(ctx, name)
		if err != nil {
			return nil, err
		}
		if id == "" || slices.Contains(found, id) {
			continue
		}
		listing := []string{"rev-list", "-1", id, "--not", "--exclude=" + going, "--branches", "--tags", "--remotes"}
		unheld, err := g.Run(ctx, slices.Concat(listing, found, []string{"--"})...)
		if err != nil {
			return nil, err
		}
		if unheld != "" {
			found = append(found, id)
		}
	}
	return found, nil
}
