package checkpoint

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// maxNeighbours bounds the look for repositories in the folder of a session that started outside any.
const maxNeighbours = 200

// target is a checkout that a call can write.
type target struct {
	worktree.Checkout
	repo *worktree.Repo
	// own says that it is the session's to change.
	own bool
	// discarded says that the call is known to discard here, below places.
	discarded bool
	places    []string
}

func (t target) reaches(name Path) bool {
	path := filepath.Join(t.Root, filepath.FromSlash(string(name)))
	return slices.ContainsFunc(t.places, func(place string) bool {
		return ospath.Native.Within(place, path) || ospath.Native.Within(path, place)
	})
}

// reach lists the checkouts that a call can write, in the session's repository and in those that the call names.
func (k *Keeper) reach(call Call) (targets []target) {
	dir := ospath.Resolve(call.Session.Dir, ".")
	fenced := call.Session.Fenced() && !call.Escapes
	if fenced && call.Session.Sandbox == "read-only" {
		return nil
	}
	var places []string
	for _, place := range call.Places {
		places = append(places, ospath.Resolve(dir, place))
	}
	repos := k.reposAround(call, dir, places)
	if len(places) == 0 {
		places = []string{dir}
	}
	for _, repo := range repos {
		own := OwnCheckout(repo, call.Session)
		for _, tree := range append([]worktree.Checkout{repo.Main}, repo.Worktrees...) {
			found := target{Checkout: tree, repo: repo, own: ospath.Native.Same(tree.Root, own)}
			for _, place := range places {
				if ospath.Native.Same(CheckoutAt(repo, place), tree.Root) {
					found.places = append(found.places, place)
				}
			}
			found.discarded = call.Discards != "" && len(found.places) > 0
			writable := !fenced || found.discarded || ospath.Native.Within(dir, tree.Root) ||
				ospath.Native.Same(CheckoutAt(repo, dir), tree.Root) || inTemp(tree.Root)
			if tree.Root != "" && writable && stampAt(tree.Root).mode.IsDir() {
				targets = append(targets, found)
			}
		}
	}
	return targets
}

func (k *Keeper) reposAround(call Call, dir string, places []string) (repos []*worktree.Repo) {
	open := func(path string) {
		repo, err := k.repos.Open(path, call.Settings)
		if err == nil && !slices.ContainsFunc(repos, func(known *worktree.Repo) bool { return known.Common == repo.Common }) {
			repos = append(repos, repo)
		}
	}
	if open(dir); repos == nil {
		entries, _ := readSome(dir, maxNeighbours)
		for _, entry := range entries {
			if inside := filepath.Join(dir, entry.Name()); entry.IsDir() && ospath.Exists(filepath.Join(inside, ".git")) {
				open(inside)
			}
		}
	}
	for _, place := range places {
		if !stampAt(place).mode.IsDir() {
			place = filepath.Dir(place)
		}
		open(place)
	}
	return repos
}

// CheckoutAt returns the root of the checkout that holds a path, or "".
func CheckoutAt(repo *worktree.Repo, path string) string {
	if tree := repo.WorktreeAt(path); tree != nil {
		return tree.Root
	}
	if repo.Main.Root != "" && ospath.Native.Within(repo.Main.Root, path) {
		return repo.Main.Root
	}
	return ""
}

// OwnCheckout returns the root of the checkout that is a session's to change, as the guard has it.
func OwnCheckout(repo *worktree.Repo, session worktree.Session) string {
	if binding, _ := repo.Binding(session); binding != nil {
		return binding.Worktree
	}
	if tree := repo.WorktreeAt(ospath.Resolve(session.Dir, ".")); tree != nil {
		return tree.Root
	}
	return repo.Main.Root
}

// inTemp tells a place that the host's sandbox leaves writable.
func inTemp(path string) bool {
	return ospath.Native.Within(ospath.Resolve(os.TempDir(), "."), path) || ospath.Native.Within(ospath.Resolve("/tmp", "."), path)
}
