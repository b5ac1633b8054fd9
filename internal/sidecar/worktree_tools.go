package sidecar

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// toolCall is one call of a worktree_* tool.
type toolCall struct {
	about
	// Call lets the shell tell which call a question to the person belongs to.
	Call      string          `json:"call"`
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments"`

	shell *Sidecar
	repo  *worktree.Repo
}

type object = map[string]any

// denial fails the tool call. Any other error is the tool's result, {error}.
type denial struct{ what, why, next string }

func (d denial) Error() string {
	return fmt.Sprintf("Denied: %s\nWhy: %s\nNext: %s", d.what, d.why, d.next)
}

func (c *toolCall) run(ctx context.Context, shell *Sidecar) (result any, err error) {
	c.shell, c.Session.Shell = shell, c.runInSandbox
	if c.repo, err = c.open(); err == nil {
		result, err = c.dispatch(ctx)
		_, _, _ = c.attach() // The tool has reported whatever is wrong with the binding.
	}
	if _, denied := errors.AsType[denial](err); err != nil && !denied {
		return object{"error": err.Error()}, nil
	}
	return result, err
}

// runInSandbox has the host run a command as it would one of the calling agent's.
func (c *toolCall) runInSandbox(ctx context.Context, command worktree.Command) (ended worktree.Ended, err error) {
	err = c.shell.Call(ctx, "worktree.run", object{"call": c.Call, "command": command}, &ended)
	return ended, err
}

func (c *toolCall) dispatch(ctx context.Context) (any, error) {
	repo, session := c.repo, c.Session
	switch c.Tool {
	case "worktree_create":
		return with(ctx, c, c.create)
	case "worktree_enter":
		return with(ctx, c, c.enter)
	case "worktree_exit":
		return with(ctx, c, c.exit)
	case "worktree_remove":
		return with(ctx, c, c.remove)
	case "worktree_status":
		return c.status(ctx), nil
	case "worktree_commit":
		return with(ctx, c, func(ctx context.Context, request worktree.CommitRequest) (any, error) {
			return repo.Commit(ctx, session, request)
		})
	case "worktree_sync":
		return with(ctx, c, func(ctx context.Context, request worktree.SyncRequest) (any, error) {
			return repo.Sync(ctx, session, request)
		})
	case "worktree_merge":
		return with(ctx, c, c.merge)
	case "worktree_prune":
		return with(ctx, c, func(_ context.Context, request struct {
			DryRun bool `json:"dry_run"`
		}) (any, error) {
			return repo.Prune(session, request.DryRun)
		})
	case "worktree_authorize_main":
		return with(ctx, c, c.authorize)
	case "worktree_revoke_main":
		return object{"revoked": true}, repo.Revoke(session.ID)
	case "worktree_allow":
		return with(ctx, c, c.allow)
	}
	return nil, fmt.Errorf("there is no tool %s", c.Tool)
}

// with decodes the arguments, which the host has not checked, for tool.
func with[Request any](ctx context.Context, c *toolCall, tool func(context.Context, Request) (any, error)) (any, error) {
	var request Request
	if len(c.Arguments) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(c.Arguments))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&request)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("%s can't be a JSON %s: see the tool's parameters", strings.TrimSpace("the argument "+wrong.Field), wrong.Value)
		}
		if err != nil {
			return nil, errors.New(strings.Replace(err.Error(), "json: unknown field", c.Tool+" has no argument", 1))
		}
	}
	return tool(ctx, request)
}

func (c *toolCall) create(ctx context.Context, request worktree.CreateRequest) (any, error) {
	created, err := c.repo.Create(ctx, c.Session, request)
	if err == nil {
		if step := c.offerWorkspace(ctx, created.Worktree); step != "" {
			created.NextSteps[0] = "Best: " + step
		}
	}
	return created, err
}

// offerWorkspace lists a worktree in the web UI and says how to go on there, or is "" without that UI.
func (c *toolCall) offerWorkspace(ctx context.Context, root string) string {
	var listed bool
	title := filepath.Base(root)
	if err := c.shell.Call(ctx, "worktree.addWorkspace", object{"path": root, "title": title}, &listed); err != nil {
		log.Printf("listing %s as a workspace: %v", root, err)
	}
	if !listed {
		return ""
	}
	return fmt.Sprintf("the user starts a new session in the workspace %q, now in the sidebar. "+
		"It is bound at once, and the sandbox fences it there.", title)
}

func (c *toolCall) enter(ctx context.Context, request struct {
	Path          string `json:"path"`
	SwitchSession bool   `json:"switch_session"`
}) (any, error) {
	entered, err := c.repo.Enter(c.Session, request.Path)
	if err == nil && entered.Mode != worktree.Rooted && (request.SwitchSession || entered.Mode == worktree.RepoRooted) {
		if step := c.offerWorkspace(ctx, entered.Worktree); step != "" {
			entered.Guidance += " To move the work there, " + step
		}
	}
	return entered, err
}

func (c *toolCall) exit(ctx context.Context, request struct{ Action string }) (any, error) {
	exited, err := c.repo.Exit(ctx, c.Session, request.Action, false)
	if err == nil {
		c.withdrawWorkspace(ctx, exited.Result)
	}
	return exited, err
}

func (c *toolCall) remove(ctx context.Context, request worktree.RemoveRequest) (any, error) {
	removal, err := c.repo.Remove(ctx, c.Session, request)
	c.withdrawWorkspace(ctx, removal)
	return removal, err
}

func (c *toolCall) merge(ctx context.Context, request worktree.MergeRequest) (any, error) {
	merged, err := c.repo.Merge(ctx, c.Session, request)
	if errors.Is(err, worktree.ErrNeedsGrant) {
		_ = c.repo.Audit("deny_merge", worktree.Details{"session": c.Session.ID, "tool": c.Tool, "reason": err.Error()})
		next := "call worktree_authorize_main, then merge again; or leave it to the user, who can review and merge with cordon wt."
		if c.Session.Approval == "never" {
			next = c.repo.HumanRoute()
		}
		return nil, denial{what: "worktree_merge; nothing was merged.", why: err.Error() + ".", next: next}
	}
	if err == nil {
		c.withdrawWorkspace(ctx, merged.Removal)
	}
	return merged, err
}

func (c *toolCall) withdrawWorkspace(ctx context.Context, removal *worktree.Removal) {
	if removal == nil || !removal.Removed {
		return
	}
	if err := c.shell.Call(ctx, "worktree.dropWorkspace", object{"path": removal.Path}, nil); err != nil {
		log.Printf("dropping the workspace %s: %v", removal.Path, err)
	}
}

func (c *toolCall) status(ctx context.Context) *worktree.Status {
	status := c.repo.Status(ctx, c.Session)
	if !c.guarded() {
		status.IsolationNote = "The guard is switched off (the row worktree-guard): nothing checks this session's tool calls or pushes."
	}
	return status
}

type grantRequest struct {
	Reason  string  `json:"reason"`
	Minutes float64 `json:"ttl_minutes"`
}

// maxReason keeps the prompt short enough for a person to read.
const maxReason = 300

func (c *toolCall) authorize(ctx context.Context, request grantRequest) (any, error) {
	reason, ttl := text.Clip(text.Line(request.Reason), maxReason), c.repo.Config.GrantLifetime(request.Minutes)
	if reason == "" {
		return nil, errors.New("reason is missing: the user needs one to decide")
	}
	if err := c.ask(ctx, c.repo.GrantQuestion(ttl), reason); err != nil {
		return nil, err
	}
	expiresAt, err := c.repo.Authorize(c.Session.ID, reason, worktree.ByPrompt, ttl)
	return object{"authorized": true, "expiresAt": expiresAt}, err
}

func (c *toolCall) allow(ctx context.Context, request struct {
	grantRequest
	Action, Path string
}) (any, error) {
	switch request.Action {
	case "list", "clear":
		err := c.ask(ctx, fmt.Sprintf("Let the agent %s the paths that are allowed in %s?", request.Action, c.repo.Home()), "")
		if err == nil && request.Action == "clear" {
			err = c.repo.ClearAllowlist(c.Session.ID)
		}
		return object{"action": request.Action, "entries": c.repo.Allowlist(time.Now())}, err
	case "", "add":
	default:
		return nil, fmt.Errorf("action must be add, list or clear, not %q", request.Action)
	}
	path, err := c.repo.AllowTarget(request.Path)
	if err != nil {
		return nil, err
	}
	reason, ttl := text.Clip(text.Line(request.Reason), maxReason), c.repo.Config.AllowLifetime(request.Minutes)
	if err := c.ask(ctx, fmt.Sprintf("For %g min, let sessions in worktrees write %q?", ttl.Minutes(), path), reason); err != nil {
		return nil, err
	}
	expiresAt, err := c.repo.Allow(c.Session.ID, path, reason, ttl)
	return object{"action": "add", "path": path, "expiresAt": expiresAt, "entries": c.repo.Allowlist(time.Now())}, err
}

// ask returns nil only after a person's yes at the host's prompt.
func (c *toolCall) ask(ctx context.Context, question, reason string) error {
	if reason != "" {
		question += " The agent's reason: " + reason
	}
	outcome := "never"
	if c.Session.Approval != "never" {
		if err := c.shell.Call(ctx, "worktree.ask", object{"call": c.Call, "reason": question}, &outcome); err != nil {
			return err
		}
	}
	refusal := denial{what: c.Tool + "; nothing was granted.", next: c.repo.HumanRoute()}
	switch outcome {
	case "allowed-once":
		return ctx.Err()
	case "never":
		refusal.why = "this session's approval policy is never, as under full access and in subagents, so nobody was asked. " +
			"The user has not refused."
	case "rejected":
		refusal.why, refusal.next = "the user declined.", "go on without it, or ask the user what they want instead."
	case "cancelled":
		refusal.why, refusal.next = "the question was withdrawn before an answer.", "ask again if it is still needed."
	default:
		refusal.why = "there is no way to ask the user here, as in a headless run."
	}
	_ = c.repo.Audit("deny_grant", worktree.Details{"session": c.Session.ID, "tool": c.Tool, "reason": reason, "outcome": outcome})
	return refusal
}
