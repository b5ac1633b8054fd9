package rig

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
)

// Session is the id of every scripted session, so that the control's files have the same paths.
const Session = "session-cordon"

// Ask puts a question to the probe, with a time limit. Its error is a *Died if the host ended, a
// steplog.Timeout, a dsh.HostError, or else not the host's doing.
func (h *Running) Ask(ctx context.Context, limit time.Duration, question func(context.Context, *dsh.Probe) error) error {
	limited, cancel := steplog.Within(ctx, limit)
	defer cancel()
	err := question(limited, h.probe)
	// A host that is going down takes up to two seconds to dispose, and its answers meanwhile are void.
	if !errors.Is(err, dsh.ErrProbeGone) && !dsh.GoingDown(h.Stderr()) {
		return err
	}
	select {
	case <-h.Done():
	case <-time.After(steplog.Stretch(2 * dsh.ShutdownLimit)):
		h.Kill()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	return h.died()
}

// Inventory lists what the host offers, to a session too unless that is empty.
func (h *Running) Inventory(ctx context.Context, limit time.Duration, session string) (inventory dsh.Inventory, err error) {
	err = h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		inventory, err = probe.Inventory(ctx, session)
		return err
	})
	for i, row := range inventory.Rows {
		inventory.Rows[i].Error = h.rig.Unmap(row.Error)
	}
	return inventory, err
}

// Quiet waits out the window for late errors, or less if no plugin, besides those named, has anything pending.
func (h *Running) Quiet(ctx context.Context, limit, window time.Duration, besides ...string) error {
	return h.Ask(ctx, limit+2*window, func(ctx context.Context, probe *dsh.Probe) error {
		return probe.Quiet(ctx, window.Milliseconds(), besides...)
	})
}

// Menu asks for a session's slash commands over HTTP, as the web page does.
func (h *Running) Menu(ctx context.Context, limit time.Duration, session string) (menu dsh.Menu, err error) {
	jar, _ := cookiejar.New(nil)
	client := http.Client{Jar: jar, Transport: &http.Transport{DialContext: h.rig.Dial, DisableKeepAlives: true}}
	origin := fmt.Sprint("http://127.0.0.1:", h.Port)
	send := func(ctx context.Context, method, address string, body []byte) dsh.Menu {
		request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
		if err != nil {
			return dsh.Menu{Error: err.Error()}
		}
		request.Header = http.Header{"Origin": {origin}, "Sec-Fetch-Site": {"same-origin"}, "Content-Type": {"application/json"}}
		response, err := client.Do(request)
		if err != nil {
			return dsh.Menu{Error: cmp.Or(errors.Unwrap(err), err).Error()}
		}
		defer response.Body.Close()
		answer, _ := io.ReadAll(io.LimitReader(response.Body, 8<<20))
		return dsh.ParseMenu(response.StatusCode, answer)
	}
	err = h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		if strings.Contains(h.URL, "?") {
			send(ctx, http.MethodGet, h.URL, nil) // for the cookie that its token buys
		}
		if menu = send(ctx, http.MethodPost, origin+dsh.MenuPath, dsh.MenuRequest(session)); menu.Status == 0 {
			_, err = probe.Rows(ctx) // the host may have ended
		}
		return err
	})
	return menu, err
}

// Turn is an agent turn, and what the model was sent during it.
type Turn struct {
	dsh.Turn
	Requests []model.Request `json:"-"`
}

// Prompt is a turn to run.
type Prompt struct {
	Session string
	Text    string
	Replies []model.Reply
	// Limit bounds the host's own work, and CallLimit, if set, each tool call from its start.
	Limit, CallLimit time.Duration
}

// Turn prompts a live session, and lets the scripted model answer.
func (h *Running) Turn(ctx context.Context, prompt Prompt) (turn Turn, err error) {
	done := h.rig.Model.Queue(prompt.Session, prompt.Replies...)
	limit := prompt.Limit + time.Duration(len(prompt.Replies))*prompt.CallLimit
	err = h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		ctx, cancel := context.WithCancelCause(ctx)
		defer cancel(nil)
		clock := time.AfterFunc(math.MaxInt64, func() { cancel(steplog.Timeout(prompt.CallLimit)) })
		defer clock.Stop()
		h.mu.Lock()
		h.onCall = func(running bool) {
			if clock.Stop(); running && prompt.CallLimit > 0 {
				clock.Reset(prompt.CallLimit)
			}
		}
		h.mu.Unlock()
		turn.Turn, err = probe.Prompt(ctx, prompt.Session, prompt.Text)
		return err
	})
	turn.Requests = done()
	return turn, err
}

// OpenSession creates a session or, if resume is set, opens a stored one. A nil model is the
// host's default.
func (h *Running) OpenSession(ctx context.Context, limit time.Duration, session string, resume bool, model *dsh.Selection) error {
	return h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) error {
		if resume {
			return probe.ResumeSession(ctx, session, model)
		}
		return probe.CreateSession(ctx, session, model)
	})
}
