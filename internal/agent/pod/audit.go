package pod

import (
	"database/sql"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

const (
	maxAuditDetail = 500
	shownAudit     = 200
)

// Event is one line of a task's audit.
type Event struct {
	At     time.Time `json:"at"`
	Name   string    `json:"name"`
	Detail string    `json:"detail,omitempty"`
}

func (s *Store) record(tx *sql.Tx, task, name, detail string) error {
	_, err := tx.Exec("INSERT INTO audit VALUES (?, ?)", task, encode(Event{s.now(), name, text.Clip(detail, maxAuditDetail)}))
	return err
}

// Record adds a line to a task's audit.
func (s *Store) Record(task, name, detail string) error {
	return s.write(func(tx *sql.Tx) error { return s.record(tx, task, name, detail) })
}

// Audit returns the latest lines of a task's audit, oldest first.
func (s *Store) Audit(task string) ([]Event, error) {
	events, err := load[Event](s.db, "SELECT body FROM audit WHERE task = ? ORDER BY rowid DESC LIMIT ?", task, shownAudit)
	slices.Reverse(events)
	return events, err
}
