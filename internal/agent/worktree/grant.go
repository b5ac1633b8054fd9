package worktree

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Who made a grant.
const (
	ByPrompt   = "user-ask-gate"
	ByTerminal = "cli-human"
)

// Grant is a person's leave to write the main checkout, or one path in it, until it expires.
type Grant struct {
	// Path is empty for the repository-wide grant, which also covers pushes of protected branches.
	Path      string    `json:"path,omitempty"`
	Reason    string    `json:"reason"`
	By        string    `json:"granted_by"`
	ExpiresAt time.Time `json:"expires_at"`
}

// Grant returns the repository-wide grant in force at now, or nil. State that can't be read grants nothing.
func (r *Repo) Grant(now time.Time) *Grant {
	var state struct {
		Grant struct {
			On      bool   `json:"allow_main_writes"`
			Reason  string `json:"allow_reason"`
			By      string `json:"allow_by"`
			Expires any    `json:"allow_expires_at"`
		} `json:"allow_main_writes"`
	}
	if readState(filepath.Join(r.StateDir(), "state.json"), &state) != nil || !state.Grant.On || !timeOf(state.Grant.Expires).After(now) {
		return nil
	}
	return &Grant{Reason: state.Grant.Reason, By: state.Grant.By, ExpiresAt: timeOf(state.Grant.Expires)}
}

// GrantLifetime is how long a repository-wide grant asked for minutes lasts; 0 asks for the default.
func (c Config) GrantLifetime(minutes float64) time.Duration {
	if minutes == 0 {
		return c.AuthorizeTTL
	}
	return lifetime(minutes, maxAuthorizeMinutes)
}

// AllowLifetime is GrantLifetime for one path.
func (c Config) AllowLifetime(minutes float64) time.Duration {
	if minutes == 0 {
		return c.AllowlistTTL
	}
	return lifetime(minutes, maxAllowlistMinutes)
}

// GrantQuestion is what a person is asked before Authorize.
func (r *Repo) GrantQuestion(ttl time.Duration) string {
	return say.Sprintf("For %g min, let every session in %s write its main checkout and push its protected branches?", ttl.Minutes(), r.Home())
}

// Authorize records the repository-wide grant. The caller has a person's yes.
func (r *Repo) Authorize(session, reason, by string, ttl time.Duration) (expiresAt string, err error) {
	now := time.Now()
	expiresAt = stamp(now.Add(ttl))
	// The log comes first: there is no grant without its record.
	if err := r.Audit("authorize_main", Details{"session": session, "reason": reason, "by": by, "expires_at": expiresAt}); err != nil {
		return "", err
	}
	return expiresAt, r.setGrant(Details{
		"allow_main_writes": true, "allow_reason": reason, "allow_at": stamp(now), "allow_expires_at": expiresAt, "allow_by": by,
	})
}

// Revoke ends the repository-wide grant.
func (r *Repo) Revoke(session string) error {
	if err := r.setGrant(Details{}); err != nil {
		return err
	}
	return r.Audit("revoke_main", Details{"session": session})
}

func (r *Repo) setGrant(grant Details) error {
	return r.changeState(func() error {
		return r.editState(func(state map[string]any) { state["allow_main_writes"] = grant })
	})
}

type allowlist struct {
	Schema  int                   `json:"schema"`
	Entries map[string]allowEntry `json:"entries"`
}

type allowEntry struct {
	Reason    string `json:"reason"`
	By        string `json:"granted_by"`
	GrantedAt any    `json:"granted_at"`
	ExpiresAt any    `json:"expires_at"`
}

func (r *Repo) allowlistPath() string { return filepath.Join(r.StateDir(), "allowlist.json") }

// Allowlist returns the grants for single paths that are in force at now.
func (r *Repo) Allowlist(now time.Time) []Grant {
	grants := []Grant{}
	var list allowlist
	if readState(r.allowlistPath(), &list) != nil {
		return grants
	}
	for _, path := range slices.Sorted(maps.Keys(list.Entries)) {
		if entry := list.Entries[path]; timeOf(entry.ExpiresAt).After(now) && filepath.IsAbs(path) {
			grants = append(grants, Grant{Path: path, Reason: entry.Reason, By: entry.By, ExpiresAt: timeOf(entry.ExpiresAt)})
		}
	}
	return grants
}

// Allowed tells whether a resolved path is, or lies below, one on the allowlist.
func (r *Repo) Allowed(path string, now time.Time) bool {
	return slices.ContainsFunc(r.Allowlist(now), func(grant Grant) bool { return ospath.Native.Within(grant.Path, path) })
}

// AllowTarget resolves a path, absolute or relative to the main checkout, that may go on the allowlist.
func (r *Repo) AllowTarget(name string) (string, error) {
	name = strings.TrimSpace(name)
	target := ospath.Resolve(r.Home(), name)
	zone, _ := r.Locate(target)
	switch {
	case name == "":
		return "", errors.New("path is missing: name one file or folder in the main checkout")
	case strings.Contains(name, "*"), name[0] == '%', name[0] == '$', name[0] == '~':
		return "", say.Errorf("%q is a pattern or a variable: name one file or folder", name)
	case slices.Contains(strings.Split(strings.ReplaceAll(name, `\`, "/"), "/"), ".."):
		return "", say.Errorf("%q goes through ..: name the file or folder directly", name)
	case ospath.Native.Same(target, r.Main.Root):
		return "", errors.New("that is the whole main checkout: ask with worktree_authorize_main instead")
	case zone != MainCheckout:
		return "", say.Errorf("%s can't be allowed: only the main checkout's own files can, not git's, the guard's or a worktree's", target)
	}
	return target, nil
}

// Allow puts a path from AllowTarget on the allowlist. The caller has a person's yes.
func (r *Repo) Allow(session, path, reason string, ttl time.Duration) (expiresAt string, err error) {
	now := time.Now()
	expiresAt = stamp(now.Add(ttl))
	if err := r.Audit("allow_add", Details{"session": session, "path": stored(path), "reason": reason, "expires_at": expiresAt}); err != nil {
		return "", err
	}
	return expiresAt, r.editAllowlist(func(entries map[string]allowEntry) {
		maps.DeleteFunc(entries, func(_ string, entry allowEntry) bool { return !timeOf(entry.ExpiresAt).After(now) })
		entries[stored(path)] = allowEntry{Reason: reason, By: ByPrompt, GrantedAt: stamp(now), ExpiresAt: expiresAt}
	})
}

// ClearAllowlist ends every grant for a single path.
func (r *Repo) ClearAllowlist(session string) error {
	if err := r.editAllowlist(func(entries map[string]allowEntry) { clear(entries) }); err != nil {
		return err
	}
	return r.Audit("allow_clear", Details{"session": session})
}

func (r *Repo) editAllowlist(edit func(map[string]allowEntry)) error {
	return r.changeState(func() error {
		var list allowlist
		if err := readState(r.allowlistPath(), &list); err != nil && !errors.Is(err, errDamaged) {
			return err
		}
		if list.Schema = schema; list.Entries == nil {
			list.Entries = map[string]allowEntry{}
		}
		edit(list.Entries)
		return writeState(r.allowlistPath(), list)
	})
}
