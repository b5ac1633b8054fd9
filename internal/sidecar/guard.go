package sidecar

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
	"github.com/dsh-cordon/cordon/internal/agent/guard"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func init() { register(serveGuard) }

type guardCall struct {
	about
	ID         string          `json:"id"`
	Tool       string          `json:"tool"`
	Arguments  json.RawMessage `json:"arguments"`
	Persistent bool            `json:"persistent"`
	// Effect is that of the call's verdict, in guard.save.
	Effect guard.Effect `json:"effect"`
}

func (c guardCall) read() (guard.Call, error) {
	settings, err := c.hostSettings()
	return guard.Call{Tool: c.Tool, Arguments: c.Arguments, Session: c.Session, Settings: settings, Persistent: c.Persistent}, err
}

type guardVerdict struct {
	guard.Decision
	StandIn guard.StandIn `json:"standIn,omitzero"`
}

// headroom is never touched, so it takes no memory, but it counts as heap. Without it the sidecar's heap
// is so small that a collection would hold up one decision in fifty.
const headroom = 10 << 20

func serveGuard(s *Sidecar) {
	ballast := make([]byte, headroom)
	s.OnClose(func() { runtime.KeepAlive(ballast) })

	judge := guard.New(os.Environ())
	judge.Reserved = ospath.Resolve(s.Home, filepath.Join(bundle.Name, "git"))
	prepareStandIn := standInPreparer(s, judge)
	var seen sync.Map

	handle(s, "guard.judge", func(_ context.Context, params guardCall) (verdict guardVerdict, err error) {
		call, err := params.read()
		if err != nil {
			return verdict, err
		}
		// Before every command, so that a stand-in which was deleted comes back.
		if guard.RunsCommands(call.Tool) {
			if verdict.StandIn, err = prepareStandIn(); err != nil {
				return verdict, fmt.Errorf("its stand-in for git can't be set up: %w", err)
			}
		}
		// Once is enough here: each turn and each worktree tool attaches the session again.
		if _, again := seen.LoadOrStore(call.Session.ID, true); !again {
			if repo, err := judge.Repo(call.Session, call.Settings); err == nil {
				_, _ = attachTo(repo, call.Session) // The guard reads the binding again, and denies if it can't.
			}
		}
		verdict.Decision = judge.Judge(call)
		return verdict, nil
	})

	// A call of its own, since a verdict must be quick and a checkpoint need not be.
	handle(s, "guard.save", func(ctx context.Context, params guardCall) (guard.Decision, error) {
		call, err := params.read()
		if err != nil {
			return guard.Decision{}, err
		}
		decision := guard.Decision{Kind: guard.Allow}
		if err := saveFor(ctx, call, params.ID, params.Effect); err != nil && params.Effect.Discards != "" {
			decision = judge.DenyUnsaved(call, params.Effect, err)
		} else if err != nil {
			decision.Notes = []string{"Before this call, " + text.Line(err.Error())}
		}
		return decision, nil
	})

	// The write that the bundle sends at its start. It belongs to no session, so no log records it.
	forbidden := filepath.Join(judge.Reserved, "self-test")
	handle(s, "guard.selfTestPath", func(context.Context, struct{}) (string, error) { return forbidden, nil })
	handle(s, "guard.selfTest", func(_ context.Context, params guardCall) (guard.Decision, error) {
		return judge.Judge(guard.Call{Tool: "write", Arguments: params.Arguments}), nil
	})
}

func saveFor(ctx context.Context, call guard.Call, id string, effect guard.Effect) error {
	return saveBefore(ctx, checkpoint.Call{
		Session: call.Session, Settings: call.Settings, ID: id, Tool: call.Tool,
		Discards: effect.Discards, Places: effect.Places, Cleans: effect.Cleans, Prunes: effect.Prunes, Escapes: effect.Escapes,
	})
}

func standInPreparer(s *Sidecar, judge *guard.Guard) func() (guard.StandIn, error) {
	// Asked now: once an update has replaced the file, the system no longer names it.
	self, selfErr := os.Executable()
	save := func(ctx context.Context, session worktree.Session, settings worktree.HostSettings, effect guard.Effect) error {
		return saveFor(ctx, guard.Call{Tool: "git", Session: session, Settings: settings}, "", effect)
	}
	return func() (guard.StandIn, error) {
		parent, err := visibleFolder(judge.Reserved)
		if err = errors.Join(selfErr, err, judge.ServeStandIns(s.Lifetime, save)); err != nil {
			return guard.StandIn{}, err
		}
		// Each profile has a binary of its own.
		return judge.PrepareStandIn(filepath.Join(parent, fmt.Sprintf("%.6x", sha256.Sum256([]byte(self)))), self)
	}
}
