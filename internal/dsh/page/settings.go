package page

import (
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/chrome"
)

// Settings is what came of opening the settings.
type Settings struct {
	// Parts name all that is registered in them: the sections, and the items, tabs and cards in those.
	Parts []string `json:"parts"`
	// Obstacle kept a user from the button that opens them.
	Obstacle *chrome.Obstacle `json:"obstacle,omitempty"`
	// Sections are those with a part that is not known.
	Sections []Section `json:"sections,omitempty"`
}

// Section is one page of the settings.
type Section struct {
	ID       string           `json:"id"`
	Label    string           `json:"label"`
	Obstacle *chrome.Obstacle `json:"obstacle,omitempty"`
	Blank    bool             `json:"blank,omitempty"`
	// Crashed names the slots in it in which a component threw.
	Crashed []string         `json:"crashed,omitempty"`
	Errors  []chrome.Message `json:"errors,omitempty"`
}

func (u user) useSettings(ctx context.Context) error {
	var listed []struct {
		Section
		Parts []string
	}
	if err := u.within(ctx, func(ctx context.Context) error { return u.eval(ctx, &listed, "sections") }); err != nil {
		return err
	}
	settings := new(Settings)
	for _, section := range listed {
		settings.Parts = append(settings.Parts, section.Parts...)
	}
	u.seen.Settings = settings
	if obstacle := u.seen.Box.Obstacle; obstacle != nil && obstacle.Cover != "" {
		return nil
	}
	var broken string
	for i, each := range listed {
		if !slices.ContainsFunc(each.Parts, func(part string) bool { return !slices.Contains(u.visit.Known, part) }) {
			continue
		}
		section, button := each.Section, useScript.Call("sectionButton", each.Label, i, len(listed))
		err := u.within(ctx, func(ctx context.Context) error { return u.openSection(ctx, &section, button) })
		if err != nil || settings.Obstacle != nil {
			return err
		}
		if settings.Sections = append(settings.Sections, section); broken == "" && (section.Blank || len(section.Crashed) > 0) {
			broken = button
		}
	}
	// The screenshot is to show the first section that failed, or else the page.
	return u.within(ctx, func(ctx context.Context) error {
		if broken != "" {
			return u.clickIfThere(ctx, broken)
		} else if len(settings.Sections) > 0 {
			return u.calmly(ctx, func() error { return u.page.Press(ctx, "", "Escape") })
		}
		return nil
	})
}

func (u user) openSection(ctx context.Context, section *Section, button string) (err error) {
	errorsSince := u.errorsFromNow()
	if u.seen.Settings.Obstacle, err = u.openSettings(ctx, button); err != nil || u.seen.Settings.Obstacle != nil {
		return err
	}
	if section.Obstacle, err = u.click(ctx, button); err != nil || section.Obstacle != nil {
		return err
	}
	const maxTabs = 12
	for tab := 0; ; tab++ {
		var state Section
		if err := u.eval(ctx, &state, "sectionState", u.visit.patience().Milliseconds()); err != nil {
			return err
		}
		section.Blank, section.Crashed = state.Blank, state.Crashed
		way, err := u.page.WayTo(ctx, useScript.Call("laterTab", tab))
		if err != nil {
			return err
		} else if way.Obstacle != nil || tab == maxTabs || len(state.Crashed) > 0 {
			break
		}
		if err := u.calmly(ctx, func() error { return u.page.ClickAt(ctx, way.Point) }); err != nil {
			return err
		}
	}
	err = u.page.Flush(ctx)
	section.Errors = errorsSince()
	return err
}

// openSettings first closes what the last section has opened in front of its button, which may close the settings too.
func (u user) openSettings(ctx context.Context, button string) (*chrome.Obstacle, error) {
	if _, err := u.page.ClearWayTo(ctx, button, 0); err != nil {
		return nil, err
	}
	open := false
	if err := u.eval(ctx, &open, "settingsOpen"); err != nil || open {
		return nil, err
	}
	return u.click(ctx, useScript.Call("settingsButton"))
}

func (u user) click(ctx context.Context, expression string) (*chrome.Obstacle, error) {
	way, err := u.page.ClearWayTo(ctx, expression, u.visit.patience())
	if err != nil || way.Obstacle != nil {
		return way.Obstacle, err
	}
	return nil, u.calmly(ctx, func() error { return u.page.ClickAt(ctx, way.Point) })
}

func (u user) clickIfThere(ctx context.Context, expression string) error {
	way, err := u.page.WayTo(ctx, expression)
	if err != nil || way.Obstacle != nil {
		return err
	}
	return u.calmly(ctx, func() error { return u.page.ClickAt(ctx, way.Point) })
}

// calmly does an action, and waits for the page to get and draw the data that it then asks for.
func (u user) calmly(ctx context.Context, action func() error) error {
	traffic, err := u.page.WatchTraffic(ctx)
	defer traffic.Stop()
	if err == nil {
		err = action()
	}
	if err == nil {
		err = traffic.Calm(ctx, u.page)
	}
	return err
}
