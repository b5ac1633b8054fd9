package guard

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// denial says what is refused, why, and one step that works.
type denial struct {
	rule, what, why, next string
	kind                  string // of its audit record
	origin                shell.Origin
	repo                  *worktree.Repo
}

// plain makes part of a command fit for one line of a message or the log, without a URL's password.
func plain(s string) string {
	s = text.Clip(text.Line(shell.Show(text.Clip(s, 2000))), 400)
	if strings.Contains(s, "@") {
		s = regexp.MustCompile(`://[^/@\s]+@`).ReplaceAllString(s, "://***@")
	}
	return s
}

func (d *denial) String() string {
	what, why := plain(d.what), plain(d.why)+"."
	if d.origin.Text != "" {
		what += fmt.Sprintf(", in `%s`", text.Clip(plain(d.origin.Text), 160))
	}
	if d.origin.Script != "" {
		what += " (" + plain(d.origin.Script) + ")"
	}
	if d.repo != nil && d.repo.Config.Problem != nil {
		why += " The guard's configuration is broken, so its exceptions are off: " + plain(d.repo.Config.Problem.Error())
	}
	return fmt.Sprintf("Denied: %s.\nWhy: %s\nNext: %s.", what, why, strings.TrimSuffix(text.Line(shell.Show(d.next)), "."))
}

// deny keeps the first denial. What a script may or may not reach is left to the second layer.
func (e *evaluation) deny(p *place, d *denial) {
	if d == nil || e.denial != nil || e.origin.Tentative {
		return
	}
	if d.origin, d.repo = e.origin, p.Repo; d.kind == "" {
		d.kind = "deny_shell"
		if e.origin.Text == "" && !RunsCommands(e.tool) {
			d.kind = "deny_write"
		}
	}
	e.denial = d
}

// denyUnknown refuses something whose target can't be known. In a script that is no news.
func (e *evaluation) denyUnknown(what, target string) {
	if e.origin.Script != "" {
		return
	}
	d := &denial{rule: "unknown-target", what: what + " whose " + target + " can't be known before it runs",
		why:  "the guard allows only what it can check",
		next: "find the " + target + " first, then write it out literally in the command"}
	if e.guessed {
		d.why = "this shell keeps its directory and variables between calls, and the guard can't see them"
		d.next = fmt.Sprintf("begin the command with `cd %s` and write the %s out literally", text.ShellCommand(e.workDir()), target)
	}
	e.deny(e.place(), d)
}

func (e *evaluation) denyUnsaved(effect Effect, cause error) {
	e.origin = shell.Origin{Text: effect.Discards}
	e.deny(e.place(), &denial{rule: "no-checkpoint", what: "discarding work that is not saved",
		why:  "no checkpoint could be made first: " + strings.TrimSuffix(cause.Error(), "."),
		next: "tell the user, who can fix the cause or run the command"})
}

func (e *evaluation) workDir() string {
	if p := e.place(); p.binding != nil {
		return p.own
	}
	return e.session.Dir
}

// orGrant adds to a next step the way to a person's leave.
func (e *evaluation) orGrant(p *place, step, tool string) string {
	switch {
	case p.Repo == nil:
		return step + ". If it must be this, ask the user to do it"
	case e.session.Approval == "never":
		return step + ". If it must be this: this session can't prompt, so " + p.HumanRoute()
	case e.repo() == nil:
		return step + ". If it must be this, " + p.HumanRoute()
	}
	return step + ". If it must be this, call " + tool + ", which asks the user"
}

// record notes an allowed call for the audit log, once.
func (e *evaluation) record(p *place, kind string, details worktree.Details) {
	for _, earlier := range e.records {
		if earlier.kind == kind {
			return
		}
	}
	e.records = append(e.records, record{p.Repo, kind, details})
}
