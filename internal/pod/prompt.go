package pod

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/pod/fault"
	"github.com/dsh-cordon/cordon/internal/text"
)

// The limits on what passes between the main session and a pod.
const (
	contextMessages = 12
	contextChars    = 12_000
	previewChars    = 4000
	MaxReturnChars  = 8000
)

// Said is a message of the main session.
type Said struct {
	Role string `json:"role"`
	Text string `json:"text"`
}

// firstMessage puts the end of the main conversation before the task. Where that is too long, the oldest text goes.
func firstMessage(prompt string, context []Said) string {
	var lines []string
	room := contextChars
	for _, said := range slices.Backward(context) {
		body, label := []rune(strings.TrimSpace(said.Text)), said.Role+": "
		if room -= len(label) + 1; len(lines) == contextMessages || room <= 0 {
			break
		}
		if len(body) == 0 {
			room += len(label) + 1
			continue
		}
		if len(body) > room {
			body = append([]rune{'…'}, body[len(body)-room+1:]...)
		}
		lines, room = append(lines, label+string(body)+"\n"), room-len(body)
	}
	if len(lines) == 0 {
		return prompt
	}
	slices.Reverse(lines)
	return prompt + "\n\nFor background only, the end of the user's main conversation:\n<main-session>\n" + strings.Join(lines, "") + "</main-session>"
}

// Rules is the section of a pod's system prompt. DSH reads it as a template, so it has no text of the user's.
func (c Confinement) Rules() string {
	rules := "You work in an isolation pod, apart from the user's main session. Your working directory is the only place " +
		"where you may change files. Wider permissions are never granted, so do not ask for them. Nothing leaves the pod unless " +
		"the user exports files or returns your answer by hand, so end with a short summary of what you did and which files matter."
	if c.Mode == "read-only" {
		rules += " This pod is read-only: you cannot change files at all."
	}
	if c.Fence == Full {
		rules += " Commands have no network except hosts that the user has listed, cannot see the user's home folder, and get " +
			"an empty /tmp each time. Processes end with the command that started them. If your working directory has an " +
			"AGENTS.md, read it first."
	}
	return rules
}

// ResumeMessage is what to send to a stopped task: the message that it never got, or a request to go on.
func (s *Store) ResumeMessage(id string) (string, error) {
	task, err := s.idleTask(id)
	if err != nil {
		return "", err
	}
	texts, err := s.Texts(task.ID)
	return cmp.Or(texts.Pending, "Continue the task from where it stopped. Check the state of the files first."), err
}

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
	// Inert, so that the user sees all that the main session's model will.
	proposed := visible(text.Inert("[Pod: " + task.Title + "]\n\n" + texts.Result))
	preview := Preview{Ticket: rand.Text(), Text: text.Clip(proposed, previewChars-1), Limit: MaxReturnChars}
	h.previews.Store(preview.Ticket, task.ID)
	return preview, err
}

// visible drops Unicode's tag characters, which spell ASCII for a model and nothing for a person.
func visible(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0xE0000 && r <= 0xE007F {
			return -1
		}
		return r
	}, s)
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
	if strings.TrimSpace(confirmed.Text) == "" || utf8.RuneCountInString(confirmed.Text) > MaxReturnChars {
		return Task{}, fault.New(fault.BadRequest, "a returned message has 1 to %d characters", MaxReturnChars)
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
