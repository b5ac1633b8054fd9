package page

import (
	"context"
	_ "embed"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/chrome"
)

//go:embed use.js
var useModule chrome.Script

var useScript = hostScript.And(useModule)

// Usage is what came of using the page. A part is nil if its turn never came.
type Usage struct {
	Box      *Box      `json:"box,omitempty"`
	Menu     *Menu     `json:"menu,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	// Interruption says why the rest was not tried.
	Interruption string `json:"interruption,omitempty"`
}

// Box is what came of clicking the message box and typing.
type Box struct {
	Obstacle *chrome.Obstacle `json:"obstacle,omitempty"`
	// Locked is set if the host takes no message, for the reason in Hint, and Replaced if the page shows another editor.
	Locked   bool   `json:"locked,omitempty"`
	Hint     string `json:"hint,omitempty"`
	Replaced bool   `json:"replaced,omitempty"`
	// Typed is empty if nothing was. Arrived says whether the box then held it all.
	Typed   string `json:"typed,omitempty"`
	Holds   string `json:"holds,omitempty"`
	Arrived bool   `json:"arrived,omitempty"`
}

// Menu is what showed after a slash.
type Menu struct {
	// Commands are those in the host's menu, and Obstacle keeps a user from the first.
	Commands []string         `json:"commands,omitempty"`
	Obstacle *chrome.Obstacle `json:"obstacle,omitempty"`
	// Words show elsewhere on the page, as in a menu of a plugin's own. They are read only if the host's is of no use.
	Words  []string         `json:"words,omitempty"`
	Errors []chrome.Message `json:"errors,omitempty"`
}

// UsualCommands are slash commands that the host ships.
var UsualCommands = []string{"compact", "export", "feedback", "goal", "model", "permission", "plan"}

// Works says whether a user could pick a command from the host's menu.
func (m Menu) Works() bool { return len(m.Commands) > 0 && m.Obstacle == nil }

// user does on a mounted page what anyone does in their first minute.
type user struct {
	page  *chrome.Page
	visit Visit
	seen  *Usage
}

// patience is how long a user waits for what should come at once.
func (u user) patience() time.Duration { return u.visit.Timeout / 3 }

func (u user) eval(ctx context.Context, result any, function string, arguments ...any) error {
	return u.page.Eval(ctx, useScript.Call(function, arguments...), result)
}

// within gives one action a time limit of its own.
func (u user) within(ctx context.Context, action func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*u.visit.Timeout)
	defer cancel()
	return action(ctx)
}

func (u user) use(ctx context.Context, inSession bool) (err error) {
	defer func() {
		if err != nil {
			u.seen.Interruption = err.Error()
		}
	}()
	err = u.within(ctx, func(ctx context.Context) error { return u.useBox(ctx, inSession) })
	if err == nil && u.seen.Box.Arrived {
		err = u.within(ctx, u.openMenu)
	}
	if err == nil {
		err = u.useSettings(ctx)
	}
	return err
}

func (u user) useBox(ctx context.Context, inSession bool) error {
	way, err := u.page.ClearWayTo(ctx, useScript.Call("messageBox"), u.patience())
	if err != nil {
		return err
	}
	box, wait := &Box{Obstacle: way.Obstacle}, time.Duration(0)
	if inSession && way.Obstacle == nil {
		wait = u.patience()
	}
	if err := u.eval(ctx, box, "boxState", wait.Milliseconds()); err != nil {
		return err
	}
	// Without a session the box is a button that asks for a workspace.
	if !inSession {
		box.Hint = ""
	}
	// A dialog may open meanwhile, and an editor with modes takes the first keys as commands. So a user tries twice.
	for try := 0; try < 2 && inSession && box.Obstacle == nil && !box.Locked && !box.Arrived; try++ {
		if err := u.typeInto(ctx, box, try); err != nil {
			return err
		}
	}
	u.seen.Box = box
	return nil
}

func (u user) typeInto(ctx context.Context, box *Box, try int) error {
	// Every letter, since a plugin's shortcut may take any.
	const sentence = "pack my box with five dozen liquor jugs"
	way, err := u.page.ClearWayTo(ctx, useScript.Call("messageBox"), u.patience())
	if box.Obstacle = way.Obstacle; err != nil || way.Obstacle != nil {
		return err
	}
	box.Typed = sentence
	if err = u.page.ClickAt(ctx, way.Point); err == nil {
		err = u.page.Type(ctx, sentence)
	}
	if err == nil {
		err = u.eval(ctx, box, "typedText", sentence, (time.Duration(try) * u.patience() / 4).Milliseconds())
	}
	if err == nil && (box.Arrived || try == 0) {
		err = u.clearDraft(ctx)
	}
	return err
}

func (u user) clearDraft(ctx context.Context) error {
	selected := false
	if err := u.eval(ctx, &selected, "selectDraft"); err != nil || !selected {
		return err
	}
	return u.page.Press(ctx, "", "Backspace")
}

func (u user) openMenu(ctx context.Context) error {
	errorsSince, menu := u.errorsFromNow(), new(Menu)
	if err := u.page.Type(ctx, "/"); err != nil {
		return err
	}
	gaveUp := func(logged chrome.Message) bool {
		return strings.Contains(logged.Text, `source "command" candidates failed`)
	}
	for end := time.Now().Add(u.patience()); !menu.Works() && time.Now().Before(end) && !slices.ContainsFunc(errorsSince(), gaveUp); {
		const slice = 250 // milliseconds between two looks at the console
		if err := u.eval(ctx, &menu.Commands, "menuCommands", slice); err != nil {
			return err
		}
		way, err := u.page.WayTo(ctx, useScript.Call("firstCommand"))
		if menu.Obstacle = way.Obstacle; err != nil {
			return err
		}
	}
	if menu.Works() {
		u.seen.Menu = menu
		return u.clearDraft(ctx)
	}
	if err := u.eval(ctx, &menu.Words, "looseWords"); err != nil {
		return err
	}
	menu.Errors, u.seen.Menu = errorsSince(), menu
	return nil
}

// errorsFromNow returns a function that lists the first errors which the page has logged since.
func (u user) errorsFromNow() func() []chrome.Message {
	const most = 20
	before, _ := u.page.Messages()
	return func() []chrome.Message {
		now, _ := u.page.Messages()
		now = slices.DeleteFunc(now, func(m chrome.Message) bool { return !m.IsError() || slices.Contains(before, m) })
		return now[:min(len(now), most)]
	}
}
