package pod

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The limits on what the main session gets from a pod.
const (
	previewChars   = 4000
	maxReturnChars = 8000
)

// Preview is the text proposed for the main session.
type Preview struct {
	// Ticket tells a confirmation that is sent again from a new one.
	Ticket string `json:"ticket"`
	Text   string `json:"text"`
	Limit  int    `json:"limit"`
}

// PreviewReturn proposes the task's last answer.
func (s *Store) PreviewReturn(id string) (Preview, error) {
	task, err := s.Task(id)
	if err != nil {
		return Preview{}, err
	}
	texts, err := s.Texts(task.ID)
	// The user has to see all that the main session's model will.
	proposed := Legible("[Pod: " + task.Title + "]\n\n" + texts.Result)
	return Preview{Ticket: rand.Text(), Text: text.Clip(proposed, previewChars-1), Limit: maxReturnChars}, err
}

// Return is a confirmed preview.
type Return struct {
	Task   string `json:"task"`
	Ticket string `json:"ticket"`
	Text   string `json:"text"`
}

// Parcel is a return that may be sent. The shell sends it unless the session has a message of this id, so the
// session itself is the record of what was sent, whatever was restarted or lost on the way.
type Parcel struct {
	ID      string `json:"id"`
	Session string `json:"session"`
	// Recorded tells whether RecordReturn has been called for it.
	Recorded bool `json:"recorded"`
}

func (r Return) id() string {
	return fmt.Sprintf("pod-return-%.16x", sha256.Sum256([]byte(r.Ticket+"\n"+r.Text)))
}

// CheckReturn refuses a return that must not be sent now.
func (s *Store) CheckReturn(confirmed Return) (Parcel, error) {
	task, err := s.Task(confirmed.Task)
	parcel := Parcel{ID: confirmed.id(), Session: task.MainSession, Recorded: task.LastReturn == confirmed.id()}
	switch {
	case err != nil || parcel.Recorded:
	case confirmed.Ticket == "":
		err = fault.New(fault.BadRequest, "a return needs the ticket of a preview")
	case strings.TrimSpace(confirmed.Text) == "" || utf8.RuneCountInString(confirmed.Text) > maxReturnChars:
		err = fault.New(fault.BadRequest, "a returned message has 1 to %d characters", maxReturnChars)
	case task.MainSession == "":
		err = fault.New(fault.BadRequest, "task %s has no main session", task.ID)
	default:
		_, err = s.idleTask(task.ID)
	}
	return parcel, err
}

// RecordReturn notes that the main session has the message.
func (s *Store) RecordReturn(sent Return) (Task, error) {
	return s.change(sent.Task, func(tx *sql.Tx, task *Task) error {
		if task.LastReturn == sent.id() {
			return errUnchanged
		}
		task.Returned, task.LastReturn = task.Returned+1, sent.id()
		return s.record(tx, task.ID, "returned", sent.Text)
	})
}
