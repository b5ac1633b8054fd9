package pod

import (
	"crypto/rand"
	"database/sql"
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

// Preview is the text proposed for the main session. Its ticket is good for one return.
type Preview struct {
	Ticket string `json:"ticket"`
	Text   string `json:"text"`
	Limit  int    `json:"limit"`
}

// PreviewReturn proposes the task's last answer.
func (h *Host) PreviewReturn(id string) (Preview, error) {
	task, err := h.Task(id)
	if err != nil {
		return Preview{}, err
	}
	texts, err := h.Texts(task.ID)
	// The user has to see all that the main session's model will.
	proposed := Legible("[Pod: " + task.Title + "]\n\n" + texts.Result)
	preview := Preview{Ticket: rand.Text(), Text: text.Clip(proposed, previewChars-1), Limit: maxReturnChars}
	h.previews.Store(preview.Ticket, task.ID)
	return preview, err
}

// Return is a confirmed preview.
type Return struct {
	Task   string `json:"task"`
	Ticket string `json:"ticket"`
	Text   string `json:"text"`
	// Live tells whether the task's main session is loaded in the host.
	Live bool `json:"live"`
}

// ClaimReturn uses up a preview's ticket. The caller then sends the text, once. A refusal leaves the ticket good.
func (h *Host) ClaimReturn(confirmed Return) (Task, error) {
	if strings.TrimSpace(confirmed.Text) == "" || utf8.RuneCountInString(confirmed.Text) > maxReturnChars {
		return Task{}, fault.New(fault.BadRequest, "a returned message has 1 to %d characters", maxReturnChars)
	}
	return h.change(confirmed.Task, func(tx *sql.Tx, task *Task) error {
		if !confirmed.Live {
			return fault.New(fault.MainSessionNotLive, "the main session is not live: send it a message, then confirm again")
		}
		if !h.previews.CompareAndDelete(confirmed.Ticket, task.ID) {
			return fault.New(fault.AlreadyConfirmed, "this preview was sent already, or is out of date: open a new one")
		}
		task.Returned++
		return h.record(tx, task.ID, "returned", confirmed.Text)
	})
}
