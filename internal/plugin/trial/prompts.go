package trial

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
)

// systemPrompt is that of a request: as the model got it, and as the host put it together.
type systemPrompt struct {
	sent     string
	sections []dsh.Section
}

// comparePrompts holds each request of a turn against the one before it in its session.
func (t *Trial) comparePrompts(session string, requests []model.Request, sections [][]dsh.Section) {
	if t.prompts == nil {
		t.prompts = map[string]systemPrompt{}
	}
	for i, request := range requests {
		now := systemPrompt{sent: request.System()}
		if len(sections) == len(requests) {
			now.sections = sections[i]
		}
		if last, seen := t.prompts[session]; seen && last.sent != now.sent {
			changes := changedSections(last.sections, now.sections)
			if changes == nil {
				changes = append(changes, firstChange("", last.sent, now.sent))
			}
			t.addPromptChanges(changes)
		}
		t.prompts[session] = now
	}
}

func (t *Trial) compareAtAnotherTime(ctx context.Context) error {
	err := t.Host.Ask(ctx, t.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) error {
		sections, err := probe.PromptAtAnotherTime(ctx, secondSession)
		t.addPromptChanges(changedSections(t.prompts[secondSession].sections, sections))
		return err
	})
	// No user has the prompt made outside a turn, so an error there is no one's fault.
	if errors.As(err, new(dsh.HostError)) {
		return nil
	}
	return err
}

func (t *Trial) addPromptChanges(changes []evidence.PromptChange) {
	known := &t.Phase.Use.PromptChanges
	for _, change := range changes {
		if !slices.ContainsFunc(*known, func(old evidence.PromptChange) bool { return old.Section == change.Section }) {
			*known = append(*known, change)
		}
	}
}

// changedSections finds nothing where either prompt's sections are unknown.
func changedSections(before, after []dsh.Section) (changes []evidence.PromptChange) {
	if len(before) == 0 || len(after) == 0 {
		return nil
	}
	textOf := func(sections []dsh.Section, name string) string {
		if at := slices.IndexFunc(sections, func(section dsh.Section) bool { return section.Name == name }); at >= 0 {
			return sections[at].Text
		}
		return ""
	}
	for _, section := range slices.Concat(before, after) {
		if old, now := textOf(before, section.Name), textOf(after, section.Name); old != now {
			changes = append(changes, firstChange(section.Name, old, now))
		}
	}
	return changes
}

// firstChange shows two texts from a little before where they part.
func firstChange(section, before, after string) evidence.PromptChange {
	const lead, shown = 40, 100
	old, now, same := []rune(before), []rune(after), 0
	for same < min(len(old), len(now)) && old[same] == now[same] {
		same++
	}
	start := same
	for start > max(0, same-lead) && old[start-1] != '\n' {
		start--
	}
	excerpt := func(all []rune) string { return text.Clip(text.Line(strings.TrimSpace(string(all[start:]))), shown) }
	return evidence.PromptChange{Section: section, Before: excerpt(old), After: excerpt(now)}
}
