package worktree

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

const gitlinkMode = "160000"

// gitlink is a submodule's path and the commit on record for it.
type gitlink struct{ path, commit string }

// gitlinks lists the submodules in the index of the checkout that g works in.
func gitlinks(ctx context.Context, g git.Git) (links []gitlink, err error) {
	if !ospath.Exists(filepath.Join(g.Dir, ".gitmodules")) {
		return nil, nil
	}
	entries, err := g.List(ctx, "ls-files", "-z", "--stage")
	for _, entry := range entries {
		if facts, path, _ := strings.Cut(entry, "\t"); strings.HasPrefix(facts, gitlinkMode) {
			links = append(links, gitlink{path, strings.Fields(facts)[1]})
		}
	}
	return links, err
}

// submoduleAt returns the repository that is checked out at root. Its GitDir is empty if there is none.
func submoduleAt(root string) Checkout { return Checkout{Root: root, GitDir: gitDirOf(root)} }

// addSubmodules checks out, in a new worktree, the submodules that the checkout at source has. Each gets a repository
// inside the worktree, where a sandboxed session can commit, which borrows its objects from the source's.
func (r *Repo) addSubmodules(ctx context.Context, session Session, g git.Git, source string) (warnings []string) {
	links, err := gitlinks(ctx, g)
	if err != nil {
		return []string{err.Error()}
	}
	for _, link := range links {
		lender, root := submoduleAt(filepath.Join(source, link.path)), filepath.Join(g.Dir, link.path)
		if !ospath.Exists(root) {
			continue // A sparse checkout leaves it out.
		}
		inner, err := r.borrow(ctx, session, lender, root, link.commit)
		if err != nil {
			_ = os.RemoveAll(root)
			_ = os.Mkdir(root, 0o755)
			warnings = append(warnings, say.Sprintf("The submodule %s is empty: %v. Run git submodule update --init --recursive in the worktree.",
				link.path, err))
			continue
		}
		warnings = append(warnings, r.addSubmodules(ctx, session, inner, lender.Root)...)
	}
	return warnings
}

func (r *Repo) borrow(ctx context.Context, session Session, lender Checkout, root, commit string) (git.Git, error) {
	if lender.GitDir == "" {
		return git.Git{}, errors.New("the main checkout doesn't have it")
	}
	from, err := r.git(ctx, session, lender)
	if err != nil {
		return from, err
	}
	url, _ := from.Run(ctx, "config", "remote.origin.url")
	refs, err := from.Run(ctx, "for-each-ref", "--format=%(if)%(symref)%(then)%(else)%(objectname) %(refname)%(end)",
		"refs/remotes", "refs/tags")
	if err != nil {
		return from, err
	}
	own := Checkout{Root: root, GitDir: filepath.Join(root, ".git")}
	args := []string{"init", "--quiet"}
	if len(commit) == 64 {
		args = append(args, "--object-format=sha256")
	}
	if _, err := (git.Git{Dir: root, Env: []string{"GIT_DEFAULT_REF_FORMAT=files"}}).Run(ctx, args...); err != nil {
		return from, err
	}
	packed := ""
	for line := range strings.Lines(refs + "\n") {
		packed += strings.TrimLeft(line, "\n")
	}
	shallow, _ := os.ReadFile(filepath.Join(commonOf(lender.GitDir), "shallow"))
	for name, content := range map[string]string{
		"objects/info/alternates": filepath.Join(commonOf(lender.GitDir), "objects") + "\n", "packed-refs": packed, "shallow": string(shallow),
	} {
		if content != "" {
			err = errors.Join(err, os.WriteFile(filepath.Join(own.GitDir, name), []byte(content), 0o644))
		}
	}
	if err != nil {
		return from, err
	}
	g, err := r.git(ctx, session, own)
	if err == nil && url != "" {
		_, err = g.Run(ctx, "remote", "add", "--", "origin", url)
	}
	if err != nil {
		return g, err
	}
	if found, _ := g.Commit(ctx, commit); found == "" {
		return g, say.Errorf("the main checkout's copy lacks the commit %.12s", commit)
	}
	_, err = g.Run(ctx, "checkout", "--quiet", "--detach", commit)
	return g, err
}

// untouched tells a submodule that is as borrow left it, or at another of the lender's commits. The lender's git folder
// does the looking, since a session could have put programs in the settings of the submodule's own.
func (r *Repo) untouched(ctx context.Context, session Session, root string, lender Checkout) bool {
	own, err := os.OpenRoot(filepath.Join(root, ".git"))
	if err != nil {
		return false
	}
	defer own.Close()
	head := firstLine(filepath.Join(root, ".git", "HEAD"))
	made, err := plainFiles(own, "objects/[0-9a-f][0-9a-f]", "objects/pack", "refs/heads", "refs/stash", "modules")
	if err != nil || len(made) > 0 || lender.GitDir == "" || !IsObjectID(head) {
		return false
	}
	scratch, err := os.MkdirTemp(r.StateDir(), "index-")
	if err != nil {
		return false
	}
	defer os.RemoveAll(scratch)
	g, err := r.git(ctx, session, Checkout{Root: root, GitDir: lender.GitDir})
	if err != nil {
		return false
	}
	g.Env = append(g.Env, "GIT_INDEX_FILE="+filepath.Join(scratch, "index"))
	if _, err := g.Run(ctx, "read-tree", head); err != nil {
		return false
	}
	if _, err := g.Run(ctx, "update-index", "--ignore-submodules", "--refresh"); err != nil {
		return false
	}
	others, err := g.List(ctx, "ls-files", "-z", "--others", "--directory", "--no-empty-directory")
	if err != nil || slices.ContainsFunc(others, func(name string) bool { return !IsCache(filepath.Join(root, name)) }) {
		return false
	}
	links, err := gitlinks(ctx, g)
	return err == nil && !slices.ContainsFunc(links, func(link gitlink) bool {
		inside, _ := os.ReadDir(filepath.Join(root, link.path))
		return len(inside) > 0 && !r.untouched(ctx, session, filepath.Join(root, link.path), submoduleAt(filepath.Join(lender.Root, link.path)))
	})
}

// movedLink is a submodule whose recorded commit differs between two commits. One that is new has none before.
type movedLink struct{ path, before, after string }

func movedLinks(ctx context.Context, g git.Git, from, to string) (moved []movedLink, err error) {
	fields, err := g.List(ctx, "diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to)
	for pair := range slices.Chunk(fields, 2) {
		if facts := strings.Fields(pair[0]); facts[1] == gitlinkMode {
			moved = append(moved, movedLink{pair[1], facts[2], facts[3]})
		}
	}
	return moved, err
}

// followSubmodules moves a checkout's submodules along with a merge. Left behind, they would be committed back.
// Commits that were made in the worktree's copy of a submodule are brought over first.
func (r *Repo) followSubmodules(ctx context.Context, session Session, g git.Git, tree Checkout, from, to string) (notes []string) {
	moved, err := movedLinks(ctx, g, from, to)
	if err != nil {
		return []string{err.Error() + "."}
	}
	for _, link := range moved {
		if err := r.followSubmodule(ctx, session, g.Dir, tree, link); err != nil {
			notes = append(notes, say.Sprintf("The submodule %s needs git submodule update --init in %s: %v.", link.path, g.Dir, err))
			continue
		}
		inner := git.Git{Dir: filepath.Join(g.Dir, link.path), GitDir: gitDirOf(filepath.Join(g.Dir, link.path))}
		if unpushed, _ := inner.Run(ctx, "rev-list", "-1", link.after, "--not", "--remotes", "--"); unpushed != "" {
			notes = append(notes, say.Sprintf("The submodule %s is at %.12s, which no remote branch is known to hold: push that first.",
				link.path, link.after))
		}
	}
	return notes
}

func (r *Repo) followSubmodule(ctx context.Context, session Session, root string, tree Checkout, link movedLink) error {
	target := submoduleAt(filepath.Join(root, link.path))
	// A linked worktree's own repositories are its sessions' to write, and git is not run in them from outside.
	if root != r.Main.Root || target.GitDir == "" {
		return errors.New("it is not checked out in the main checkout")
	}
	g, err := r.git(ctx, session, target)
	if err != nil {
		return err
	}
	if head, _ := g.Commit(ctx, "HEAD"); head == link.after {
		return nil
	} else if head != link.before {
		return errors.New("it was not at the recorded commit")
	}
	if known, _ := g.Commit(ctx, link.after); known == "" {
		source, err := os.OpenRoot(gitDirOf(filepath.Join(tree.Root, link.path)))
		if err != nil {
			return say.Errorf("the commit %.12s has to be fetched", link.after)
		}
		defer source.Close()
		if err := errors.Join(takeObjects(ctx, g, source), takeLargeFiles(ctx, g, source)); err != nil {
			return err
		}
	}
	_, err = g.Run(ctx, "checkout", "--quiet", "--detach", "--no-overwrite-ignore", link.after)
	return err
}

// withoutLeftBehind takes those submodules out of a list of changes: they hold no work, and no commit would clear them.
func withoutLeftBehind(ctx context.Context, g git.Git, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		if !ospath.Exists(filepath.Join(g.Dir, name, ".git")) {
			return false
		}
		behind, _ := leftBehind(ctx, g, name)
		unstaged, _ := g.Holds(ctx, "diff-index", "--cached", "--quiet", "--ignore-submodules=none", "HEAD", "--", name)
		return behind && unstaged
	})
}

// leftBehind tells a submodule that is checked out at a commit which an earlier commit of the branch recorded.
// That is how a merge or a rebase leaves it, and staging it would undo the bump.
func leftBehind(ctx context.Context, g git.Git, path string) (bool, error) {
	// The folder is only looked at for its HEAD.
	patch, err := g.Run(ctx, "diff-files", "--patch", "--ignore-submodules=dirty", "--submodule=short", "--", path)
	_, checkedOut, found := strings.Cut(patch, "\n+Subproject commit ")
	if !found || err != nil {
		return false, err
	}
	revisions := []string{"HEAD"}
	if merging, _ := g.Commit(ctx, "MERGE_HEAD"); merging != "" {
		revisions = append(revisions, merging)
	}
	history, err := g.Run(ctx, slices.Concat([]string{"log", "--format=", "--raw", "--no-abbrev", "--no-show-signature", "--full-history",
		"--ignore-submodules=none"}, revisions, []string{"--", path})...)
	return strings.Contains(history, strings.TrimSpace(checkedOut)), err
}
