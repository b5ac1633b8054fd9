package test

import (
	"context"
	"slices"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// browserHalves lists the packages whose browser half the page must get.
func (a *attempt) browserHalves() (names []string) {
	switchedOff := false
	for _, row := range a.inventory.Rows {
		if !slices.Contains(a.composition.AddedIDs(), row.ID) {
			continue
		}
		switchedOff = switchedOff || row.Name == a.installed.Name && row.State == "disabled"
		if row.Client && row.State == "active" {
			names = append(names, row.Name)
		}
	}
	if a.installed.HasBrowserHalf() && !switchedOff {
		names = append(names, a.installed.Name)
	}
	return union(names, nil)
}

// touchesPage also catches a plugin with no browser half that changes what the host serves.
func (a *attempt) touchesPage(ctx context.Context) bool {
	return len(a.browserHalves()) > 0 || slices.ContainsFunc(a.composition.Changed, func(change check.RowChange) bool {
		return change.Origin == dsh.WebBundle || slices.ContainsFunc(a.control.Inventory.Rows, func(row dsh.LiveRow) bool { return row.ID == change.ID && row.Client })
	}) || a.control.Index != "" && a.control.Index != a.host.IndexDigest(ctx, a.bootLimit())
}

func (a *attempt) visitPage(ctx context.Context) error {
	switch {
	case a.unsetHome || !a.touchesPage(ctx):
		return nil
	case a.plan.NoBrowser:
		a.add(report.Note("page.skipped", "--no-browser: the plugin changes the web UI, but the page was not loaded"))
		return nil
	case !a.control.Profile.Web():
		a.add(report.Note("page.skipped", "The %s profile has no web UI, so the browser half was not loaded", a.rig.Profile))
		return nil
	case a.host.URL == "":
		a.add(report.Fail("page.mounted", "With the plugin, the host serves no web UI"))
		return nil
	case a.rig.NoBrowser != nil:
		a.add(report.Unable("page.browser", "The plugin changes the web UI, but the page can't be loaded: %v", a.rig.NoBrowser))
		return nil
	}
	// From here on the control is one that loaded the page too, for what that makes the host write.
	var err error
	if a.control, err = a.run.controls.get(ctx, true); err != nil {
		return err
	}
	if bare := a.control.Page; bare.State != page.Mounted {
		a.add(report.Unable("page.mounted", "This host's page is %s even with no plugin: %s", bare.State, bare.Text))
		return nil
	}
	visit := page.Visit{Timeout: a.bootLimit(), Watch: a.plan.Scenario.Timeouts.PageWatch.Duration()}
	if a.sessionStored {
		visit.Session = rig.Session
	}
	facts, err := a.host.Visit(ctx, visit)
	if err != nil {
		return a.hostFailed(ctx, "page.mounted", "The page can't be loaded", err)
	}
	name := "page-" + a.hostStep
	if a.save(name+".json", facts); facts.Screenshot != nil {
		a.save(name+".png", facts.Screenshot)
	}
	a.noteAttempts(check.PageAttempts(facts))
	a.add(a.inCompany(check.Page(*a.control.Page, facts, a.browserHalves()))...)
	return nil
}
