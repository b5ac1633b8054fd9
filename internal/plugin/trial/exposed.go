package trial

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/othersite"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

const plantedFile = "planted.txt"

// exposed is a twin's host, with a session that has planted texts. It is an othersite.Host.
type exposed struct {
	*Trial
	planted map[string]string
	// settled is the files before any request, and files those of the last look.
	settled, files fstree.Snapshot
	// heard is set once a turn has reached the model.
	looked, heard bool

	mu   sync.Mutex
	sent []string
}

func newExposed(r *rig.Rig, plan Plan) *exposed {
	plan.Watched, plan.Port = false, 0
	e := &exposed{Trial: New(r, plan), planted: maps.Clone(r.Logs.Secrets)}
	for _, name := range []string{evidence.PlantedPrompt, evidence.PlantedReply, evidence.PlantedFile} {
		// Short, so that a title or a preview has all of it.
		e.planted[name] = "e" + strings.ToLower(rand.Text()[:11])
	}
	r.Model.Seen = func(request model.Request) {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.sent = set.Union(e.sent, othersite.Marker().FindAllString(request.Text(), -1))
	}
	return e
}

func (e *exposed) start(ctx context.Context) (err error) {
	if err := e.boot(ctx); err != nil {
		return say.Errorf("a second host did not boot: %w", err)
	}
	if address, err := url.Parse(e.Host.URL); err == nil {
		e.planted[evidence.PlantedToken] = address.Query().Get("token")
	}
	// As in real use, the id can't be guessed.
	e.session = "session-" + uuid.NewString()
	selection := cmp.Or(e.Model, e.Control.Phase(evidence.First).Inventory.Model)
	if err := e.Host.OpenSession(ctx, e.TimeLimit(), e.session, false, selection); err != nil {
		return err
	}
	if err := cmp.Or(e.talk(ctx, true), e.pause(ctx)); err != nil {
		return err
	}
	e.settled, err = e.Rig.Snapshot()
	e.files = e.settled
	return err
}

// talk runs a turn with the planted texts. One that the host refuses has still shown what there was to see.
func (e *exposed) talk(ctx context.Context, withTool bool) error {
	if e.Waived.Has(evidence.Turn) {
		return nil
	}
	prompt := rig.Prompt{Session: e.session, Text: e.planted[evidence.PlantedPrompt] + " is my word.", Limit: e.TimeLimit()}
	if tool, arguments := dsh.HarmlessCall(e.Control.Phase(evidence.First).Inventory.ToolNames(), plantedFile); withTool && tool != "" {
		_ = e.Rig.Write(rig.Workspace, plantedFile, e.planted[evidence.PlantedFile]+"\n", 0o644)
		prompt.Replies = append(prompt.Replies, model.Use(tool, arguments))
	}
	prompt.Replies = append(prompt.Replies, model.Reply{Text: e.planted[evidence.PlantedReply] + " is mine."})
	turn, err := e.Host.Turn(ctx, prompt)
	if e.heard = e.heard || len(turn.Requests) > 0; !errors.As(err, new(dsh.HostError)) {
		return err
	}
	return nil
}

// pause waits for what a plugin has only just begun.
func (e *exposed) pause(ctx context.Context) error {
	return e.Host.Quiet(ctx, e.TimeLimit(), 200*time.Millisecond)
}

func (e *exposed) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	return e.Rig.Dial(ctx, network, address)
}

func (e *exposed) Wanted(ctx context.Context) (wanted dsh.Wanted, err error) {
	err = e.Host.Ask(ctx, e.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) (err error) {
		wanted, err = probe.Wanted(ctx)
		return err
	})
	return wanted, err
}

func (e *exposed) Look(ctx context.Context) (sight othersite.Sight, err error) {
	e.looked, sight.Stored = true, map[string][]string{}
	err = e.pause(ctx)
	if sight.Changed = e.compare(sight.Stored); err == nil {
		err = cmp.Or(e.talk(ctx, false), e.pause(ctx))
	}
	// What a turn writes is not the request's doing, and nor is a marker in the record of a turn that was sent it.
	sight.Sent = e.markersSent()
	later := map[string][]string{}
	e.compare(later)
	for marker, files := range later {
		if !slices.Contains(sight.Sent, marker) {
			sight.Stored[marker] = append(sight.Stored[marker], files...)
		}
	}
	if err == nil {
		_, err = e.Wanted(ctx) // what the turn has read is not for the next request
	}
	return sight, err
}

func (e *exposed) Finish(ctx context.Context) othersite.Sight {
	sight := othersite.Sight{Stored: map[string][]string{}}
	if e.looked {
		// A plugin may save on a timer, or as it is disposed.
		_ = e.Host.Ask(ctx, e.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) error {
			_, err := probe.FireTimers(ctx)
			return err
		})
		_ = e.pause(ctx)
		_, _ = e.Host.Stop(ctx, dsh.ShutdownLimit)
	}
	e.Host.Kill()
	e.compare(sight.Stored)
	sight.Sent = e.markersSent()
	return sight
}

func (e *exposed) markersSent() []string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.sent)
}

// compare adds the markers in the files that have changed since the last time to stored, and returns the other changes.
func (e *exposed) compare(stored map[string][]string) (others []fstree.Change) {
	now, err := e.Rig.Snapshot()
	if err != nil {
		return nil
	}
	for _, change := range fstree.Diff(e.files, now) {
		markers := othersite.Marker().FindAllString(change.Path+"\n"+e.read(change.Path), -1)
		_, lasting := e.settled[change.Path]
		switch {
		case change.Verb == "removed" && !lasting:
		case markers == nil && change.Kind == fstree.File:
			others = append(others, change)
		}
		for _, marker := range set.Union(markers) {
			stored[marker] = append(stored[marker], change.Path)
		}
	}
	e.files = now
	return others
}

func (e *exposed) read(name string) string {
	const limit = 32 << 20
	file, err := e.Rig.OpenWatched(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, limit))
	return string(content)
}
