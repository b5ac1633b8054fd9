package checkpoint

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const (
	// renewAfter is when a checkout that has not changed gets a new record all the same, so that its last does not expire.
	renewAfter  = 24 * time.Hour
	sameCommand = 10 * time.Second
)

// Request asks for a checkpoint.
type Request struct {
	Reason
	// Cleans says that untracked files are about to be deleted, and Prunes that unreachable commits are.
	Cleans, Prunes bool
	// Running says that the command has started, and so may just have had its checkpoint.
	Running bool
}

// Snapshot is a checkpoint that has just been made, or found to hold still.
type Snapshot struct {
	Checkpoint
	Content *State

	// taken is when the checkout was last seen to be like this.
	taken time.Time
	// stamps are those of the saved files, the indexes and the stash lists.
	stamps  map[string]stamp
	tracked int
	// later counts the records after it that are known to be of other checkouts.
	later int
}

// Save makes a checkpoint of one checkout. If nothing has changed since its last, and nothing is about to be
// discarded, it returns that one.
func (s *Store) Save(ctx context.Context, repo *worktree.Repo, tree worktree.Checkout, request Request) (*Snapshot, error) {
	c := s.checkout(tree)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found, unlock, err := s.scanAndLock(ctx, scanner{repo, s.limits, request.Cleans}, c)
	if err != nil {
		return nil, err
	}
	defer unlock()
	return s.record(ctx, found, request)
}

// scanAndLock scans before it locks, so that checkouts don't wait for each other's git status.
func (s *Store) scanAndLock(ctx context.Context, scanner scanner, c *checkout) (found *scan, unlock func(), err error) {
	for {
		relied := c.last != nil
		if found, err = scanner.look(ctx, c); err != nil {
			return nil, nil, err
		}
		if unlock, err = s.lock(ctx); err != nil {
			return nil, nil, err
		}
		if !relied {
			return found, unlock, nil
		}
		if last, err := s.Get(c.last.ID); err == nil && last.State == c.last.State && ospath.Exists(s.objectPath(last.State)) {
			return found, unlock, nil
		}
		unlock()
		c.forgetObjects()
	}
}

// record stores a scan. The caller holds the lock.
func (s *Store) record(ctx context.Context, found *scan, request Request) (saved *Snapshot, err error) {
	defer func() {
		if found.last = saved; err != nil {
			found.forgetObjects()
		}
	}()
	state, err := found.store(ctx, s)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(state)
	if err != nil {
		return nil, err
	}
	object, err := s.putBytes(encoded)
	if err != nil {
		return nil, err
	}
	saved = &Snapshot{Content: state, taken: found.started, stamps: map[string]stamp{}}
	found.noteStamps(saved)
	if last := found.last; last != nil && last.State == object && last.serves(request, s.now().Sub(last.At)) && s.isNewest(last) {
		saved.Checkpoint, saved.later = last.Checkpoint, last.later
		return saved, nil
	}
	place, err := filepath.Rel(s.home, found.root)
	if err != nil {
		place = found.root // on another drive
	}
	saved.Checkpoint = Checkpoint{
		At: s.now().UTC(), Checkout: Path(filepath.ToSlash(place)), Branch: state.Branch, Head: state.Head,
		Reason: request.Reason, Counts: state.counts(), State: object,
	}
	if request.Prunes {
		if saved.History, err = s.packHistory(ctx, found.git, saved); errors.As(err, new(storeError)) {
			return nil, err
		}
	}
	if err := s.add(&saved.Checkpoint); err != nil {
		return nil, err
	}
	return saved, nil
}

// isNewest tells whether no other process has made a checkpoint of the same checkout since, as a restore does.
func (s *Store) isNewest(last *Snapshot) bool {
	for ; ospath.Exists(s.recordPath(last.ID + last.later + 1)); last.later++ {
		if next, err := s.Get(last.ID + last.later + 1); err != nil || next.Checkout == last.Checkout {
			return false
		}
	}
	return true
}

// serves tells whether a checkpoint of the same state needs no new record beside it.
func (last Checkpoint) serves(request Request, age time.Duration) bool {
	if request.Cause == BeforeDiscard {
		same := request.Running && last.Cause == BeforeDiscard && last.Session == request.Session && age < sameCommand
		return same && (last.History != "" || !request.Prunes)
	}
	return (request.Cause == BeforeTurn || request.Cause == BeforeCommand) && age < renewAfter
}

func (found *scan) noteStamps(saved *Snapshot) {
	saved.tracked += found.index.count
	for i, file := range found.work.files {
		if file.Type != Folder && file.Kind != Internal {
			saved.stamps[found.work.at(file.Path)] = found.work.stamps[i]
		}
	}
	saved.stamps[filepath.Join(found.gitDir, "index")] = found.checkout.index.key
	for _, inner := range found.inner {
		inner.noteStamps(saved)
	}
}

// packHistory stores the commits that the checkout's checkpoints and stashes rest on, but for those of a remote.
// Git's reflog holds them for longer than we keep a checkpoint, so it takes an explicit prune to lose them.
func (s *Store) packHistory(ctx context.Context, g git.Git, saved *Snapshot) (string, error) {
	all, _, err := s.List()
	if err != nil {
		return "", err
	}
	wanted := []string{saved.Head}
	stashes := saved.Content.Stashes
	for _, earlier := range all {
		if earlier.Checkout != saved.Checkout {
			continue
		}
		wanted = append(wanted, earlier.Head)
		if earlier.Counts.Stashes > 0 {
			if state, err := s.State(earlier); err == nil {
				stashes = slices.Concat(stashes, state.Stashes)
			}
		}
	}
	for _, stash := range stashes {
		wanted = append(wanted, stash.Commit)
	}
	slices.Sort(wanted)
	wanted = slices.DeleteFunc(slices.Compact(wanted), func(id string) bool { return !worktree.IsObjectID(id) })
	present, err := g.With(strings.Join(wanted, "\n")+"\n").Run(ctx, "rev-list", "--ignore-missing", "--no-walk", "--stdin")
	if err != nil || present == "" {
		return "", err
	}
	remote, err := g.Run(ctx, "rev-parse", "--not", "--remotes")
	if err != nil {
		return "", err
	}
	return s.pack(ctx, g, present+"\n"+remote)
}
