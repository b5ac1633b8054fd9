package pod

import (
	"slices"
	"strings"
)

// The limits on what a pod learns of the main session.
const (
	contextMessages = 12
	contextChars    = 12_000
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
	return prompt + "\n\nFor background only, the end of the user's main conversation:\n<main-session>\n" + strings.Join(lines, "") +
		"</main-session>"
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
