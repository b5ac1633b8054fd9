package checkpoint

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// RestoreRequest says what to bring back. With neither Paths nor Stashes, that is everything.
type RestoreRequest struct {
	ID int `json:"id"`
	// Paths are files or folders, relative to the checkout.
	Paths   []Path `json:"paths"`
	Stashes bool   `json:"stashes"`
	// DryRun changes nothing in the checkout, and says what would change.
	DryRun bool `json:"dry_run"`
}

// Restored is what a restore changed.
type Restored struct {
	ID     int    `json:"id"`
	Root   string `json:"root"`
	DryRun bool   `json:"dry_run,omitempty"`
	// Undo is the checkpoint of what was replaced; 0 if nothing was.
	Undo    int    `json:"undo,omitempty"`
	Written []Path `json:"written"`
	Removed []Path `json:"removed"`
	// Index counts the paths whose entry in the index changed.
	Index   int `json:"index"`
	Stashes int `json:"stashes"`
	// Operation says that the state of a merge or rebase changed.
	Operation bool `json:"operation,omitempty"`
	// Switched says that HEAD went back to the checkpoint's branch or commit.
	Switched bool `json:"switched,omitempty"`
	// Recreated says that the worktree itself was gone.
	Recreated bool `json:"recreated,omitempty"`
	// Elsewhere says that HEAD stays at another commit than the checkpoint's, and Ahead that this descends from it.
	Elsewhere bool `json:"elsewhere,omitempty"`
	Ahead     bool `json:"ahead,omitempty"`
	// Failed is what could not be brought back, and LeftOut what the checkpoint never held.
	Failed  []Omission `json:"failed"`
	LeftOut []Omission `json:"left_out"`
}

// Changed tells whether anything differed from the checkpoint.
func (r *Restored) Changed() bool {
	return len(r.Written)+len(r.Removed)+r.Index+r.Stashes > 0 || r.Operation || r.Switched || r.Recreated
}

// restoring is one restore under way.
type restoring struct {
	*Store
	repo    *worktree.Repo
	request RestoreRequest
	saved   Checkpoint
	result  *Restored
}

// Restore brings back what a checkpoint holds, after it has made another of what that replaces. It moves no branch,
// drops no stash, and leaves the files that were made since.
func (s *Store) Restore(ctx context.Context, repo *worktree.Repo, session string, request RestoreRequest) (*Restored, error) {
	saved, err := s.Get(request.ID)
	if err != nil {
		return nil, err
	}
	want, err := s.State(saved)
	if err != nil {
		return nil, err
	}
	r := restoring{s, repo, request, saved, &Restored{
		ID: saved.ID, Root: s.Root(saved), DryRun: request.DryRun,
		Written: []Path{}, Removed: []Path{}, Failed: []Omission{}, LeftOut: []Omission{},
	}}
	if err := r.checkPaths(want); err != nil {
		return nil, err
	}
	tree, err := r.findCheckout(ctx)
	if tree == nil {
		r.listAll("", want)
		return r.result, err
	}
	c := s.checkout(*tree)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found, unlock, err := s.scanAndLock(ctx, scanner{repo: repo, limits: s.limits}, c)
	if err != nil {
		return nil, say.Errorf("nothing was restored, since what is there now can't be saved first: %w", err)
	}
	defer unlock()
	// What is stored from here on may get no record.
	defer c.forgetObjects()
	plans, err := r.plans(ctx, "", found, want)
	defer closeAll(plans)
	if err != nil {
		return nil, err
	}
	if request.DryRun {
		for _, p := range plans {
			r.describe(p)
			for _, back := range p.steps {
				r.report(p.prefix, back, nil)
			}
		}
		return r.result, nil
	}
	if !slices.ContainsFunc(plans, (*plan).changes) {
		r.describe(plans[0])
		return r.result, nil
	}
	for _, p := range plans {
		p.chooseDisplaced()
	}
	undo, err := s.record(ctx, found, Request{Reason: Reason{Cause: BeforeRestore, Command: strconv.Itoa(saved.ID), Session: session}})
	if err != nil {
		return nil, say.Errorf("nothing was restored, since what is there now can't be saved first: %w", err)
	}
	r.result.Undo = undo.ID
	r.applyAll(ctx, plans, undo.Content)
	if ctx.Err() != nil {
		return nil, say.Errorf("the restore was cut short, and checkpoint %d holds what was there before: %w", undo.ID, ctx.Err())
	}
	return r.result, nil
}

func closeAll(plans []*plan) {
	for _, p := range plans {
		p.blobs.close()
	}
}

func (r restoring) whole() bool { return len(r.request.Paths) == 0 && !r.request.Stashes }

// concerns tells whether something at or below a path was asked for.
func (r restoring) concerns(path Path) bool {
	return r.whole() || slices.ContainsFunc(r.request.Paths, func(name Path) bool { return name.within(path) || path.within(name) })
}

// checkPaths refuses a path that names nothing in the checkpoint, and notes what was asked for but never saved.
func (r restoring) checkPaths(want *State) (err error) {
	unknown := slices.Clone(r.request.Paths)
	meet := func(name Path) { unknown = slices.DeleteFunc(unknown, name.within) }
	want.Each(func(prefix Path, state *State) {
		for _, file := range state.Files {
			meet(prefix + file.Path)
		}
		for _, left := range state.LeftOut {
			left.Path = prefix + left.Path
			if r.concerns(left.Path) {
				r.result.LeftOut = append(r.result.LeftOut, left)
			}
		}
		if len(unknown) > 0 {
			entries, failure := r.entries(state.Index, state.IDSize)
			err = errors.Join(err, failure)
			for name := range entries {
				meet(prefix + name)
			}
		}
	})
	if err != nil || len(unknown) == 0 {
		return err
	}
	for _, left := range r.result.LeftOut {
		if unknown[0].within(left.Path) || left.Path.within(unknown[0]) {
			return say.Errorf("checkpoint %d left %s out: %w", r.saved.ID, left.Path, errors.New(left.Why))
		}
	}
	return say.Errorf("checkpoint %d does not hold %s", r.saved.ID, unknown[0])
}

// findCheckout returns the checkpoint's checkout, and first makes a worktree again that is gone. In a dry run that is nil.
func (r restoring) findCheckout(ctx context.Context) (*worktree.Checkout, error) {
	root := r.result.Root
	tree := r.repo.CheckoutOf(root)
	info, err := os.Lstat(root)
	if err == nil && tree != nil && ospath.Native.Same(tree.Root, root) && info.IsDir() {
		return tree, nil
	}
	if entries, _ := os.ReadDir(root); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir() || len(entries) > 0) {
		return nil, say.Errorf("%s is no longer a checkout of this repository: move it away, and the worktree is made again", root)
	}
	if r.result.Recreated = true; r.request.DryRun {
		return nil, nil
	}
	if tree != nil {
		if err := os.MkdirAll(root, 0o777); err != nil {
			return nil, err
		}
		return tree, os.WriteFile(filepath.Join(root, ".git"), []byte("gitdir: "+filepath.ToSlash(tree.GitDir)+"\n"), 0o666)
	}
	g := git.Git{Dir: r.common, Env: offline}
	if err := r.unpackHistory(ctx, g); err != nil {
		return nil, err
	}
	// The restore then puts it on its branch, where it can.
	if _, err := g.Run(ctx, "worktree", "add", "--no-checkout", "--detach", "--", root, r.saved.Head); err != nil {
		return nil, err
	}
	reopened, err := worktree.Open(r.home, worktree.HostSettings{})
	if err != nil {
		return nil, err
	}
	if tree = reopened.CheckoutOf(root); tree == nil {
		return nil, say.Errorf("%s is no longer a checkout of this repository: move it away, and the worktree is made again", root)
	}
	return tree, nil
}

// unpackHistory gives git back the commits that were saved before it pruned.
func (r restoring) unpackHistory(ctx context.Context, g git.Git) error {
	all, _, err := r.List()
	unpacked := map[string]bool{"": true}
	for _, later := range all {
		if later.ID >= r.saved.ID && later.Checkout == r.saved.Checkout && !unpacked[later.History] {
			unpacked[later.History] = true
			err = errors.Join(err, r.unpack(ctx, g, later.History))
		}
	}
	return err
}

// listAll is the dry run for a repository that is not there to be compared.
func (r restoring) listAll(prefix Path, want *State) {
	want.Each(func(inner Path, state *State) {
		for _, file := range state.Files {
			if name := prefix + inner + file.Path; file.Type != Absent && (r.whole() || slices.ContainsFunc(r.request.Paths, name.within)) {
				r.report(prefix+inner, step{File: file}, nil)
			}
		}
	})
}

// plans plans the restore of a repository, and of those in it that are still there.
func (r restoring) plans(ctx context.Context, prefix Path, found *scan, want *State) ([]*plan, error) {
	p := &plan{store: r.Store, scan: found, prefix: prefix, want: want, blobs: &blobs{git: found.git, common: found.common}}
	plans := []*plan{p}
	p.whole = r.whole() || prefix != "" && slices.ContainsFunc(r.request.Paths, prefix[:len(prefix)-1].within)
	for _, name := range r.request.Paths {
		if inside, ok := strings.CutPrefix(string(name), string(prefix)); ok {
			p.paths = append(p.paths, Path(inside))
		}
	}
	var err error
	if p.have, err = found.store(ctx, r.Store); err != nil {
		return plans, err
	}
	if prefix == "" && !r.request.DryRun {
		if err := r.unpackHistory(ctx, found.git); err != nil {
			r.fail(".git", err)
		}
	}
	if err := p.make(ctx); err != nil {
		return plans, err
	}
	if p.whole || r.request.Stashes {
		p.planStashes()
	}
	for _, inner := range want.Inner {
		there := found.inner[inner.Path]
		if there == nil {
			if r.concerns(prefix + inner.Path) {
				p.gone = append(p.gone, inner)
			}
			continue
		}
		more, err := r.plans(ctx, prefix+inner.Path+"/", there, inner.State)
		if plans = append(plans, more...); err != nil {
			return plans, err
		}
	}
	return plans, nil
}

func (p *plan) changes() bool {
	return len(p.steps)+len(p.index)+len(p.operationSteps())+p.missingStashes+len(p.gone) > 0 || p.movesHead
}

// chooseDisplaced adds all that the plan replaces to what is saved first, whatever its size.
func (p *plan) chooseDisplaced() {
	names := p.displaced()
	work := p.scan.work
	work.leftOut = slices.DeleteFunc(work.leftOut, func(left Omission) bool { return slices.Contains(names, left.Path) })
	work.taken = map[Path]bool{}
	for _, file := range work.files {
		work.taken[file.Path] = true
	}
	work.take(names, Replaced, &allowance{each: math.MaxInt64, total: math.MaxInt64})
}

func (r restoring) describe(p *plan) {
	r.result.Index += len(p.index)
	r.result.Stashes += p.missingStashes
	r.result.Operation = r.result.Operation || len(p.operationSteps()) > 0
	if p.prefix == "" {
		r.result.Switched, r.result.Elsewhere, r.result.Ahead = p.movesHead, p.whole && !p.sameHead, p.committed != nil
	}
	if r.request.DryRun {
		for _, inner := range p.gone {
			r.listAll(p.prefix+inner.Path+"/", inner.State)
		}
	}
}

func (r restoring) fail(name Path, err error) {
	if err != nil {
		r.result.Failed = append(r.result.Failed, Omission{Path: name, Why: reasonOf(err)})
	}
}

func (r restoring) report(prefix Path, back step, err error) {
	switch {
	case err != nil:
		r.fail(prefix+back.Path, err)
	case back.Type == Folder || back.Kind == Internal:
	case back.Type == Absent:
		r.result.Removed = append(r.result.Removed, prefix+back.Path)
	default:
		r.result.Written = append(r.result.Written, prefix+back.Path)
	}
}

// applyAll goes on after a failure: each file that comes back is worth having.
func (r restoring) applyAll(ctx context.Context, plans []*plan, savedFirst *State) {
	states := map[Path]*State{}
	savedFirst.Each(func(prefix Path, state *State) { states[plans[0].prefix+prefix] = state })
	for _, p := range plans {
		r.describe(p)
		r.apply(ctx, p, states[p.prefix])
		for _, inner := range p.gone {
			r.fail(p.prefix+inner.Path, r.revive(ctx, p, inner))
		}
	}
}

func (r restoring) apply(ctx context.Context, p *plan, savedFirst *State) {
	kept := func(files []File) map[Path]bool {
		names := map[Path]bool{}
		for _, file := range files {
			names[file.Path] = file.Object != ""
		}
		return names
	}
	if len(p.index)+p.missingStashes+len(p.operationSteps()) > 0 {
		for _, pack := range p.want.Packs {
			r.fail(p.prefix+".git", r.unpack(ctx, p.scan.git, pack))
		}
	}
	p.writeFiles(ctx, p.scan.root, p.steps, kept(savedFirst.Files), func(back step, err error) { r.report(p.prefix, back, err) })
	r.fail(p.prefix+".git/index", p.writeIndex(ctx))
	if p.movesHead {
		r.fail(p.prefix+".git/HEAD", p.writeHead(ctx))
	}
	p.writeFiles(ctx, p.scan.gitDir, p.operationSteps(), kept(savedFirst.Operation), func(back step, err error) {
		r.fail(p.prefix+".git/"+back.Path, err)
	})
	if p.missingStashes > 0 {
		r.fail(p.prefix+".git/refs/stash", p.writeStashes(ctx))
	}
}

// revive restores a repository that was gone from inside another, whose restore has brought back its .git.
// What it then replaces gets no record, so it replaces nothing.
func (r restoring) revive(ctx context.Context, outer *plan, inner Inner) error {
	prefix := outer.prefix + inner.Path + "/"
	c := outer.scan.innerAt(inner.Path)
	if c == nil {
		p := &plan{store: r.Store}
		disk := newTree(outer.scan.root)
		var steps []step
		inner.State.Each(func(below Path, state *State) {
			for _, file := range state.Files {
				file.Path = inner.Path + "/" + below + file.Path
				if file.Type != Absent && file.Kind != Internal && outer.asked(file.Path) && !disk.holds(file) {
					steps = append(steps, step{File: file})
				}
			}
		})
		p.writeFiles(ctx, outer.scan.root, steps, nil, func(back step, err error) { r.report(outer.prefix, back, err) })
		if outer.asked(inner.Path) {
			return errors.New("its repository is gone, so only the files that were not committed are back")
		}
		return nil
	}
	found, err := scanner{repo: r.repo, limits: r.limits}.look(ctx, c)
	if err != nil {
		return err
	}
	plans, err := r.plans(ctx, prefix, found, inner.State)
	defer closeAll(plans)
	if err != nil {
		return err
	}
	nothing := plans[0].have
	nothing.Each(func(_ Path, state *State) { state.Files = nil })
	r.applyAll(ctx, plans, nothing)
	return nil
}
