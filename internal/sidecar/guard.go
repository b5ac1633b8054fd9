package sidecar

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/agent/guard"
)

func init() { register(serveGuard) }

type guardCall struct {
	about
	Tool       string          `json:"tool"`
	Arguments  json.RawMessage `json:"arguments"`
	Persistent bool            `json:"persistent"`
}

type guardVerdict struct {
	guard.Decision
	// Env is what the host's commands need to use the guard's git hooks.
	Env map[string]string `json:"env,omitempty"`
}

func prepareHooks(judge *guard.Guard, place func() (dir, binary string, err error)) (map[string]string, error) {
	dir, binary, err := place()
	if err != nil {
		return nil, err
	}
	return judge.PrepareHooks(dir, binary)
}

// headroom is never touched, so it takes no memory, but it counts as heap. Without it the sidecar's heap
// is so small that a collection would hold up one decision in fifty.
const headroom = 10 << 20

func serveGuard(s *Sidecar) {
	ballast := make([]byte, headroom)
	s.OnClose(func() { runtime.KeepAlive(ballast) })

	judge := guard.New(os.Environ())
	var seen sync.Map
	// Asked now: once an update has replaced the file, the system no longer names it.
	self, selfErr := os.Executable()
	// Hooks name their binary, and each profile has its own.
	hooks := visibleHooks(filepath.Join(s.Home, bundle.Name, "hooks", fmt.Sprintf("%.6x", sha256.Sum256([]byte(self)))), self)

	handle(s, "guard.judge", func(_ context.Context, call guardCall) (verdict guardVerdict, err error) {
		settings, err := call.hostSettings()
		if err != nil {
			return verdict, err
		}
		// Before every command, so that hooks which were deleted come back.
		if call.Tool == "bash" || call.Tool == "pwsh" {
			if err = selfErr; err == nil {
				verdict.Env, err = prepareHooks(judge, hooks)
			}
			if err != nil {
				return verdict, fmt.Errorf("its git hooks can't be written: %w", err)
			}
		}
		// Once is enough here: each turn and each worktree tool attaches the session again.
		if _, again := seen.LoadOrStore(call.Session.ID, true); !again {
			if repo, err := judge.Repo(call.Session, settings); err == nil {
				_, _ = attachTo(repo, call.Session) // The guard reads the binding again, and denies if it can't.
			}
		}
		verdict.Decision = judge.Judge(guard.Call{Tool: call.Tool, Arguments: call.Arguments, Session: call.Session, Settings: settings, Persistent: call.Persistent})
		return verdict, nil
	})
}
