package try

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
)

func (c *profileCopy) part(i int) profile.Part {
	part := c.Suspects[i].Part
	part.Name, part.Version = text.Line(c.ForUser(part.Name)), c.ForUser(part.Version)
	return part
}

func (c *profileCopy) parts(suspects []int) (parts []profile.Part) {
	for _, i := range suspects {
		parts = append(parts, c.part(i))
	}
	return parts
}

var position = lazy.Regexp(`\(\d+:\d+\)|at line \d`)

func (c *profileCopy) cause(i int, found bisect.Fault) string {
	s := c.Suspects[i]
	if s.Kind == profile.KindStore {
		return s.Damage().Error() // the host's words are about the stand-in
	} else if s.Kind != profile.KindFile {
		return c.ForUser(found.Cause)
	}
	// The rest of the host's words quote the masked file.
	said, ours := found.Lines()[0], s.Damage().Error()
	if !strings.HasPrefix(ours, "line ") || strings.HasSuffix(ours, yamlnode.PlainSpace) || !position().MatchString(said) {
		said += "\n" + ours
	}
	return c.ForUser(said)
}

func (c *profileCopy) command(arguments ...string) string {
	return cmdline.ForUser(append([]string{c.launcher(), "plugin", "--profile", c.Name}, arguments...)...)
}

func (c *profileCopy) remedy(i int, found bisect.Fault) Remedy {
	s, remedy := c.Suspects[i], Remedy{Part: c.part(i)}
	switch s.Kind {
	case profile.KindPlugin:
		source, added := c.Dependencies[s.Name]
		switch {
		case !added:
			remedy.Fix = say.Sprintf("Delete %q from dsh.profile.bundles in %s", s.Name, filepath.Join(c.Dir(), "package.json"))
		case !ospath.Exists(filepath.Join(c.Dir(), "node_modules", s.Name, "package.json")) && !strings.HasPrefix(source, "link:"):
			remedy.Fix, remedy.Command = "Install its missing files", c.command("install")
		default:
			remedy.Fix, remedy.Command = "Remove the plugin", c.command("remove", s.Name)
		}
	case profile.KindEntry:
		remedy.Fix = say.Sprintf("Correct or delete the entry at line %d of %s", s.Line, s.File)
		for _, name := range slices.Backward(s.Modules) {
			if strings.Contains(found.Cause, "Cannot find package '"+name+"'") {
				remedy.Fix = say.Sprintf("Delete the row for %s, which is left without its plugin, at line %d of %s", c.ForUser(name), s.Line, s.File)
			}
		}
		if s.Alone() {
			remedy.Fix = say.Sprintf("%s; a file with no entry must hold []", remedy.Fix)
		}
	case profile.KindSettings:
		remedy.Fix = say.Sprintf("Correct or delete the section at line %d of %s", s.Line, s.File)
	case profile.KindFile, profile.KindStore:
		remedy.Fix, remedy.Command = "Fix the file, or set it aside", cmdline.MoveForUser(s.File, s.File+".broken")
	case profile.KindStrays:
		remedy.Fix, remedy.Command = say.Sprintf("Delete %s, then install the profile afresh", s.File), c.command("install")
	}
	return remedy
}

// add keeps an assertion that is worth showing, once, with nothing secret in it.
func (c *profileCopy) add(found report.Assertion) {
	found = report.Assertion{ID: text.Line(c.ForUser(found.ID)), Status: found.Status, Message: c.ForUser(found.Message)}
	shown := slices.ContainsFunc(c.result.Findings, func(old report.Assertion) bool {
		return old.ID == found.ID && old.Message == found.Message
	})
	if !shown && (found.Status != report.StatusPassed || found.IsNote()) {
		c.result.Findings = append(c.result.Findings, found)
	}
}

func (c *profileCopy) show(findings check.Findings) {
	for _, found := range findings {
		c.add(found.Assertion)
	}
}
