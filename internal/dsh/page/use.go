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
	page      *chrome.Page
	visit     Visit
	seen      *Usage
	inSession bool
}

func (u user) eval(ctx context.Context, result any, function string, arguments ...any) error {
	return u.page.Eval(ctx, useScript.Call(function, arguments...), result)
}

// within gives one action a time limit of its own.
func (u user) within(ctx context.Context, action func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, 6*u.visit.patience())
	defer cancel()
	return action(ctx)
}

func (u user) use(ctx context.Context, watched <-chan time.Time) (err error) {
	defer func() {
		if err != nil {
			u.seen.Interruption = err.Error()
		}
	}()
	if err = u.write(ctx); err == nil {
		err = await(ctx, watched)
	}
	// What has opened meanwhile may be why that went wrong, or be in the way now.
	disturbed := false
	if err == nil && u.seen.Box.Obstacle == nil {
		err = u.within(ctx, func(ctx context.Context) error {
			way, err := u.page.WayTo(ctx, useScript.Call("messageBox"))
			disturbed = way.Obstacle != nil
			return err
		})
	}
	if err == nil && disturbed {
		err = u.write(ctx)
	}
	if err == nil {
		err = u.useSettings(ctx)
	}
	return err
}

// write types a sentence, and then a slash.
func (u user) write(ctx context.Context) error {
	u.seen.Box, u.seen.Menu = nil, nil
	if err := u.within(ctx, u.useBox); err != nil || !u.seen.Box.Arrived {
		return err
	}
	return u.within(ctx, u.openMenu)
}

func (u user) useBox(ctx context.Context) error {
	way, err := u.page.ClearWayTo(ctx, useScript.Call("messageBox"), u.visit.patience())
	if err != nil {
		return err
	}
	box, wait := &Box{Obstacle: way.Obstacle}, time.Duration(0)
	if u.inSession && way.Obstacle == nil {
		wait = u.visit.patience()
	}
	if err := u.eval(ctx, box, "boxState", wait.Milliseconds()); err != nil {
		return err
	}
	// Without a session the box is a button that asks for a workspace.
	if !u.inSession {
		box.Hint = ""
	}
	// A dialog may open meanwhile, and an editor with modes takes the first keys as commands. So a user tries twice.
	for try := 0; try < 2 && u.inSession && box.Obstacle == nil && !box.Locked && !box.Arrived; try++ {
		if try > 0 {
			if way, err = u.page.ClearWayTo(ctx, useScript.Call("messageBox"), u.visit.patience()); err != nil {
				return err
			} else if box.Obstacle = way.Obstacle; way.Obstacle != nil {
				break
			}
		}
		if err := u.typeInto(ctx, way.Point, box, try); err != nil {
			return err
		}
	}
	u.seen.Box = box
	return nil
}

func (u user) typeInto(ctx context.Context, at chrome.Point, box *Box, try int) (err error) {
	// Every letter, since a plugin's shortcut may take any.
	const sentence = "pack my box with five dozen liquor jugs"
	box.Typed = sentence
	if err = u.page.ClickAt(ctx, at); err == nil {
		err = u.page.Type(ctx, sentence)
	}
	if err == nil {
		err = u.eval(ctx, box, "typedText", sentence, (time.Duration(try) * u.visit.patience() / 4).Milliseconds())
	}
	if err == nil && !box.Arrived && try == 0 {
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
	if err := u.clearDraft(ctx); err != nil {
		return err
	} else if err := u.page.Type(ctx, "/"); err != nil {
		return err
	}
	gaveUp := func(logged chrome.Message) bool {
		return strings.Contains(logged.Text, `source "command" candidates failed`)
	}
	for end := time.Now().Add(u.visit.patience()); !menu.Works() && time.Now().Before(end) && !slices.ContainsFunc(errorsSince(), gaveUp); {
		const slice = 250 // milliseconds between two looks at the console
		if err := u.eval(ctx, &menu.Commands, "menuCommands", slice); err != nil {
			return err
		}
		way, err := u.page.WayTo(ctx, useScript.Call("firstCommand"))
		if menu.Obstacle = way.Obstacle; err == nil && !menu.Works() {
			way, err = u.page.WayTo(ctx, useScript.Call("messageBox"))
		}
		if err != nil {
			return err
		} else if way.Obstacle != nil && way.Obstacle.Cover != "" {
			break // Something has opened in front of it all.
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
