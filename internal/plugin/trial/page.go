package trial

import (
	"cmp"
	"context"
	"net/url"
	"strconv"

	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func (t *Trial) visit(ctx context.Context) error {
	if !t.Phase.Host.Web {
		return nil
	} else if t.Rig.NoBrowser != nil {
		t.Phase.NoBrowser = t.Rig.NoBrowser.Error()
		return nil
	}
	visit := page.Visit{Timeout: t.TimeLimit(), Watch: t.Scenario.Timeouts.PageWatch.Duration(), Script: t.Scenario.Browser, Use: true}
	if known := t.Control.Phase(evidence.First).Page; known != nil && known.Usage != nil && known.Usage.Settings != nil {
		visit.Known = known.Usage.Settings.Parts
	}
	if t.stored {
		visit.Session = rig.Session
	}
	facts, err := t.Host.Visit(ctx, visit)
	if err == nil {
		t.SawPage(facts)
	}
	return err
}

// SawPage takes the Page step from a command that has a browser of its own.
func (t *Trial) SawPage(facts page.Facts) {
	facts.Places = t.Rig.PlacesOf(facts.Console)
	t.Phase.Page = &facts
	t.Phase.Ran |= evidence.Page
	for _, request := range facts.Requests {
		if address, err := url.Parse(request); err == nil && address.Hostname() != "" {
			port, _ := strconv.Atoi(address.Port())
			port = cmp.Or(port, map[string]int{"http": 80, "ws": 80}[address.Scheme], 443)
			addAttempts(t.Phase, evidence.Page, []wire.Attempt{{Host: address.Hostname(), Port: port}})
		}
	}
}
