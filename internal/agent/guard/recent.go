package guard

import (
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

// Denied is a call that the guard refused.
type Denied struct {
	At      time.Time `json:"at"`
	Session string    `json:"session"`
	Tool    string    `json:"tool"`
	Rule    string    `json:"rule"`
	What    string    `json:"what"`
	Command string    `json:"command,omitempty"`
}

// RecentDenials returns up to limit denials from a repository's audit log, newest first.
func RecentDenials(repo *worktree.Repo, limit int) ([]Denied, error) {
	denials := []Denied{}
	_, err := repo.ReadAudit(func(record worktree.Record) bool {
		if len(denials) >= limit || !strings.HasPrefix(record.Type, "deny_") {
			return len(denials) < limit
		}
		detail := func(key string) string {
			value, _ := record.Details[key].(string)
			return value
		}
		denials = append(denials, Denied{record.At, detail("session"), detail("tool"), detail("rule"), detail("what"), detail("command")})
		return true
	})
	return denials, err
}
