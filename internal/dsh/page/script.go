package page

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

// Script is what a plugin's author wants done on the page. schemas/scenario-v1.json describes each field.
type Script struct {
	Smoke *Smoke `json:"smoke,omitempty"`
	Steps []Step `json:"steps,omitempty"`
}

// Empty says whether there is nothing to do.
func (s Script) Empty() bool { return s.Smoke == nil && len(s.Steps) == 0 }

// Smoke is dsh-testkit's check that a plugin rewrites the line which shows during a turn.
type Smoke struct {
	Kind         string `json:"kind,omitempty"`
	Path         string `json:"path,omitempty"`
	ExpectedText string `json:"expectedText"`
	TimeoutMs    int    `json:"timeoutMs,omitempty"`
}

// Step has one of Click, Fill, Press and Expect.
type Step struct {
	Click     string          `json:"click,omitempty"`
	Fill      string          `json:"fill,omitempty"`
	Value     *string         `json:"value,omitempty"`
	Press     string          `json:"press,omitempty"`
	Expect    string          `json:"expect,omitempty"`
	Contains  string          `json:"contains,omitempty"`
	State     chrome.Presence `json:"state,omitempty"`
	TimeoutMs int             `json:"timeoutMs,omitempty"`
}

// Check refuses a step that can't be taken on any page.
func (s Step) Check() error {
	actions := 0
	for _, action := range []string{s.Click, s.Fill, s.Press, s.Expect} {
		if action != "" {
			actions++
		}
	}
	switch {
	case actions != 1:
		return errors.New("a step takes one of click, fill, press and expect; put quotes around a selector that starts with #")
	case (s.Fill != "") != (s.Value != nil):
		return errors.New("fill and value go together")
	case s.Expect == "" && (s.Contains != "" || s.State != ""):
		return errors.New("contains and state go with expect")
	case s.Contains != "" && cmp.Or(s.State, chrome.Visible) != chrome.Visible:
		return errors.New("only a visible element can show a text")
	case s.Press != "":
		return chrome.CheckChord(s.Press)
	}
	return chrome.CheckStored(cmp.Or(s.Click, s.Fill, s.Expect))
}

// String is the step as a scenario has it.
func (s Step) String() string {
	switch {
	case s.Click != "":
		return "click: " + s.Click
	case s.Fill != "":
		return "fill: " + s.Fill
	case s.Press != "":
		return "press: " + s.Press
	}
	return "expect: " + s.Expect
}

// Followed is what became of a script.
type Followed struct {
	// Status is what the smoke check's line came to say.
	Status *string `json:"status,omitempty"`
	// Passed counts the steps that did, and Problem says why the next did not.
	Passed  int    `json:"passed,omitempty"`
	Problem string `json:"problem,omitempty"`
	// CrashedSlots are those of the page that the steps left.
	CrashedSlots []string `json:"crashedSlots,omitempty"`
}

// patience is how long a user waits for what should come at once.
func (visit Visit) patience() time.Duration {
	return min(max(visit.Timeout/3, 5*time.Second), 30*time.Second)
}

func (visit Visit) limit(milliseconds int) time.Duration {
	return cmp.Or(time.Duration(milliseconds)*time.Millisecond, visit.patience())
}

// follow says whether the whole script went well.
func (visit Visit) follow(ctx context.Context, p *chrome.Page, facts *Facts) (done bool, err error) {
	if smoke := visit.Script.Smoke; smoke != nil {
		if err := visit.smoke(ctx, p, facts); err != nil || *facts.Followed.Status != smoke.ExpectedText {
			return false, err
		}
	}
	if len(visit.Script.Steps) == 0 {
		return true, nil
	}
	if err = visit.load(ctx, p, facts); err == nil {
		err = visit.onLastDocument(ctx, p, facts, func() error {
			if err := visit.openSession(ctx, p, facts); err != nil {
				return err
			}
			return visit.watch(ctx, p, facts, time.After(visit.Watch))
		})
	}
	if err != nil || facts.State != Mounted {
		return false, err
	}
	for _, step := range visit.Script.Steps {
		if err := step.take(ctx, p, visit.limit(step.TimeoutMs)); err != nil {
			facts.Followed.Problem = text.HideTokens(err.Error())
			return false, nil
		}
		facts.Followed.Passed++
	}
	ctx, cancel := context.WithTimeout(ctx, visit.Timeout)
	defer cancel()
	if err := p.Settle(ctx); err != nil && !chrome.Navigated(err) {
		return false, err
	}
	status, err := StatusOf(ctx, p)
	facts.Followed.CrashedSlots = status.CrashedSlots
	return true, err
}

func (s Step) take(ctx context.Context, p *chrome.Page, limit time.Duration) (err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, say.Errorf("the page did not answer within %s", limit))
	defer cancel()
	switch {
	case s.Click != "":
		_, err = p.Click(ctx, s.Click)
	case s.Fill != "":
		_, err = p.Fill(ctx, s.Fill, *s.Value)
	case s.Press != "":
		// A key goes wherever the focus is, so what the last step opens must be there first.
		if err = p.Settle(ctx); err == nil || chrome.Navigated(err) {
			err = p.Press(ctx, "", s.Press)
		}
	case s.Contains != "":
		err = p.WaitForText(ctx, s.Expect, s.Contains)
	default:
		err = p.Wait(ctx, s.Expect, cmp.Or(s.State, chrome.Visible))
	}
	return err
}

func (visit Visit) smoke(ctx context.Context, p *chrome.Page, facts *Facts) error {
	smoke := visit.Script.Smoke
	ctx, cancel := context.WithTimeout(ctx, visit.Timeout+visit.limit(smoke.TimeoutMs))
	defer cancel()
	// The host's own address comes first in any case: it trades the token for a cookie.
	err := navigate(ctx, p, visit.URL)
	if address, invalid := url.Parse(visit.URL); err == nil && invalid == nil && cmp.Or(smoke.Path, "/") != "/" {
		err = p.Navigate(ctx, address.Scheme+"://"+address.Host+smoke.Path)
	}
	var says string
	for reloads := 0; err == nil || chrome.Navigated(err) && reloads <= maxReloads; reloads++ {
		if err = p.Eval(ctx, useScript.Call("plantStatus"), nil); err == nil {
			_, err = readStatus(ctx, p, "loaded")
		}
		if err == nil {
			err = p.Eval(ctx, useScript.Call("statusText", smoke.ExpectedText, visit.limit(smoke.TimeoutMs).Milliseconds()), &says)
		}
		if err == nil {
			facts.Followed.Status = &says
			return nil
		}
	}
	return err
}
