package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

const (
	// patience bounds the checkpoints before one call.
	patience = 2 * time.Minute
	// watchedFiles is how many tracked files other checkouts may have together, each counting for at least
	// checkoutFiles, for git to be asked about them around every command.
	watchedFiles, checkoutFiles = 20_000, 1000
)

// Call is an agent's call that can write, and that the guard has allowed.
type Call struct {
	Session  worktree.Session
	Settings worktree.HostSettings
	// ID is the host's for the call. It is empty for a git that a running command has started.
	ID   string
	Tool string
	// Discards is the part of the command that is known to discard work.
	Discards string
	// Places are absolute paths where it is known to write, run or discard.
	Places []string
	// Cleans says that it deletes untracked files, and Prunes that it deletes unreachable commits.
	Cleans, Prunes bool
	// Escapes says that no sandbox holds it, whatever the session's mode.
	Escapes bool
}

// runs tells a call that starts a program, whose writes nobody has judged.
func (c Call) runs() bool {
	reach := dsh.ToolNamed(c.Tool).Reach
	return reach == dsh.Commands || reach == dsh.Terminals || c.Escapes
}

// Keeper makes the checkpoints for all sessions of one host. Its zero value is ready, and safe for concurrent use.
type Keeper struct {
	repos  worktree.Cache
	stores sync.Map // *Store by the repository's common git folder

	mutex sync.Mutex
	turns map[string]*turn // by session
}

// turn is what has been saved for a session since its turn began.
type turn struct {
	// mutex keeps a second call from running while the first one's checkpoints are being made.
	mutex sync.Mutex
	// saved holds nil for a checkout that could not be saved.
	saved map[string]*Snapshot

	// The keeper's mutex guards these.
	running map[string]*running // by call
	// wrote is when the session's last call in each checkout ended.
	wrote map[string]time.Time
}

// running is a call between Before and After.
type running struct {
	started time.Time
	own     []string
	watched []watched
}

type watched struct {
	target
	before *Snapshot
	// thorough has git asked even if no saved file was touched.
	thorough bool
}

// Store returns a repository's store.
func (k *Keeper) Store(repo *worktree.Repo) *Store {
	store, _ := k.stores.LoadOrStore(repo.Common+"\x00"+repo.Home(), Open(repo))
	return store.(*Store)
}

// BeginTurn has the session's next call that can write save everything again.
func (k *Keeper) BeginTurn(session string) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	delete(k.turns, session)
}

func (k *Keeper) turn(session string) *turn {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.turns == nil {
		k.turns = map[string]*turn{}
	}
	if k.turns[session] == nil {
		k.turns[session] = &turn{saved: map[string]*Snapshot{}, running: map[string]*running{}, wrote: map[string]time.Time{}}
	}
	return k.turns[session]
}

// Before saves the checkouts that a call can reach, where that is due. For a call that discards, an error means that
// it would lose work that is not saved. For any other it is news, which comes once in a turn.
func (k *Keeper) Before(ctx context.Context, call Call) error {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errors.New("it took more than two minutes"))
	defer cancel()
	targets := k.reach(call)
	now := k.turn(call.Session.ID)
	now.mutex.Lock()
	defer now.mutex.Unlock()

	thorough := now.canWatch(targets)
	snapshots, failures := make([]*Snapshot, len(targets)), make([]error, len(targets))
	var group errgroup.Group
	group.SetLimit(4)
	for i, target := range targets {
		request, due := k.due(call, now, target, thorough)
		if snapshots[i] = now.saved[target.Root]; due {
			group.Go(func() error {
				snapshots[i], failures[i] = k.Store(target.repo).Save(ctx, target.repo, target.Checkout, request)
				return nil
			})
		}
	}
	_ = group.Wait()

	var problems []string
	for i, target := range targets {
		failure := failures[i]
		if failure == nil && target.discarded {
			failure = snapshots[i].lacks(call, target)
		}
		if failure != nil && (target.discarded || call.Discards == "") {
			problems = append(problems, fmt.Sprintf("no checkpoint of %s can be made: %v", target.Root, failure))
		}
		// A call that was cancelled has not tried.
		if failures[i] == nil || !errors.Is(ctx.Err(), context.Canceled) {
			now.saved[target.Root] = snapshots[i]
		}
	}
	if call.ID != "" && (problems == nil || call.Discards == "") {
		k.watch(call, now, targets)
	}
	if problems != nil {
		return errors.New(text.Line(strings.Join(problems, "; ")))
	}
	return nil
}

// canWatch tells whether the checkouts that are not the session's are small enough to ask git about at every command.
func (t *turn) canWatch(targets []target) bool {
	files := 0
	for _, target := range targets {
		if saved := t.saved[target.Root]; saved != nil && !target.own {
			files += max(saved.tracked, checkoutFiles)
		}
	}
	return files <= watchedFiles
}

// due tells whether a checkout is to be saved before a call. Others work in theirs while this session's turn goes on.
func (k *Keeper) due(call Call, now *turn, target target, thorough bool) (Request, bool) {
	request := Request{Reason: Reason{Cause: BeforeCommand, Session: call.Session.ID}}
	saved, tried := now.saved[target.Root]
	switch {
	case target.discarded:
		request.Cause, request.Command = BeforeDiscard, text.Clip(text.Line(call.Discards), 200)
		request.Cleans, request.Prunes, request.Running = call.Cleans, call.Prunes, call.ID == ""
		return request, true
	case !tried:
		request.Cause = BeforeTurn
		return request, true
	case call.Discards != "":
		return request, true
	case saved == nil || target.own || !call.runs():
		return request, false
	}
	return request, thorough || k.writtenByOthers(now, target.Root, saved.taken) || !saved.untouched()
}

// lacks returns what a discarding call would take that is not in the snapshot.
func (saved *Snapshot) lacks(call Call, target target) (err error) {
	saved.Content.Each(func(prefix Path, state *State) {
		for _, left := range state.LeftOut {
			name := prefix + left.Path
			var atRisk bool
			switch left.Kind {
			case Edited:
				atRisk = target.reaches(name)
			case Untracked:
				atRisk = call.Cleans && target.reaches(name)
			case Internal:
				atRisk = !call.Cleans && target.reaches(name)
			}
			if atRisk && err == nil {
				err = say.Errorf("%s can't be saved, since %s", name, left.Why)
			}
		}
	})
	return err
}

func (k *Keeper) watch(call Call, now *turn, targets []target) {
	started := &running{started: time.Now()}
	thorough := now.canWatch(targets)
	for _, target := range targets {
		if target.own {
			started.own = append(started.own, target.Root)
		}
		// The main checkout is the person's, also where the session works in it. What it deletes by name is no surprise.
		shared := target.discarded && target.GitDir == target.repo.Common && slices.Contains(target.places, target.Root)
		if before := now.saved[target.Root]; before != nil && call.runs() && (!target.own || shared) {
			started.watched = append(started.watched, watched{target, before, thorough || target.discarded})
		}
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	now.running[call.ID] = started
}

// writtenByOthers tells whether a session whose own checkout is root has had a call running there since a time.
func (k *Keeper) writtenByOthers(mine *turn, root string, since time.Time) bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for _, other := range k.turns {
		if other == mine {
			continue
		}
		for _, call := range other.running {
			if slices.Contains(call.own, root) {
				return true
			}
		}
		if other.wrote[root].After(since) {
			return true
		}
	}
	return false
}

// After returns what the model should know of the work that changed in others' checkouts while its call ran.
func (k *Keeper) After(ctx context.Context, session, id string) []string {
	now := k.turn(session)
	k.mutex.Lock()
	call := now.running[id]
	if call == nil {
		k.mutex.Unlock()
		return nil
	}
	delete(now.running, id)
	for _, root := range call.own {
		now.wrote[root] = time.Now()
	}
	k.mutex.Unlock()

	notes := make([]string, len(call.watched))
	var group errgroup.Group
	group.SetLimit(4)
	for i, each := range call.watched {
		group.Go(func() error {
			if !each.thorough && each.before.untouched() {
				return nil
			}
			found := k.Store(each.repo).since(ctx, each.target, each.before)
			busy := k.writtenByOthers(now, each.Root, call.started)
			if busy || each.own {
				found.changed = nil
			}
			// All checkouts share the stash list, which is the main one's to answer for.
			if each.GitDir != each.repo.Common {
				found.stashes = 0
			}
			stashedItself := each.own && found.stashed
			if ctx.Err() == nil && !stashedItself && (found.lost() || len(found.changed) > 0) {
				notes[i] = each.note(found, busy)
			}
			return nil
		})
	}
	_ = group.Wait()
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

func (w watched) note(found changes, busy bool) string {
	var what []string
	if len(found.discarded) > 0 {
		what = append(what, "unsaved work was discarded in "+few(found.discarded))
	}
	if len(found.changed) > 0 {
		what = append(what, "these files were changed: "+few(found.changed))
	}
	if found.unstaged > 0 {
		what = append(what, fmt.Sprintf("staged changes were dropped (%d)", found.unstaged))
	}
	if found.stashes > 0 {
		what = append(what, fmt.Sprintf("entries left the stash list (%d)", found.stashes))
	}
	root, id := text.Line(w.Root), w.before.ID
	if w.own {
		return fmt.Sprintf("Your command ran in %s, where the user works too: %s.\nCheckpoint %d holds it all as it was. "+
			"If any of it was not yours to discard, tell the user, who can get it back with `cordon wt restore %d`.",
			root, strings.Join(what, "; "), id, id)
	}
	unless := "Unless someone else did this meanwhile, your command did"
	if busy {
		unless = "Another session was at work there too, and may have done this. If your command did"
	}
	return fmt.Sprintf("While your command ran, work changed in %s, which is not your checkout: %s.\n%s: don't run it again, "+
		"and tell the user, who can get the work back with `cordon wt restore %d`.", root, strings.Join(what, "; "), unless, id)
}

func few(names []Path) string {
	const shown = 8
	var quoted []string
	for _, name := range names[:min(len(names), shown)] {
		quoted = append(quoted, fmt.Sprintf("%.200q", name))
	}
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-shown)
	}
	return strings.Join(quoted, ", ")
}
