package check

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// The rulings on a file.
const (
	RulingFailed  = "failed"
	RulingNote    = "note"
	RulingAllowed = "allowed"
)

const inDSHHome = "dsh-home/"

func pathsOf(changes ...[]fstree.Change) []string {
	return set.Union(keys(slices.Concat(changes...), func(change fstree.Change) string { return change.Path }))
}

// HostStores names the files and folders at the top of DSH_HOME where the host keeps data, for plugins too.
func HostStores(control *evidence.Life) (stores []string) {
	for _, name := range slices.Concat(pathsOf(fstree.Diff(control.Files.Installed, control.Files.End)), control.Files.Stores) {
		below, inHome := strings.CutPrefix(name, inDSHHome)
		if top, _, _ := strings.Cut(below, "/"); inHome && top != dsh.ProfileDir("") {
			stores = append(stores, top)
		}
	}
	return set.Union(stores)
}

// FileChanges lists what the plugin left, the worst first. A folder is listed only where nothing in it is.
func (c Case) FileChanges() []report.FileChange {
	control, seen := c.Control.Files, c.Seen.Files
	changePath := func(change fstree.Change) string { return change.Path }
	hostDid := slices.Concat(fstree.Diff(control.Start, control.Installed), fstree.Diff(control.Installed, control.End))
	installing := New(hostDid, fstree.Diff(seen.Start, seen.Installed), changePath)
	// A file that the host only creates, such as the user's patch, must stay as it was.
	running := New(fstree.Diff(control.Installed, control.End), fstree.Diff(seen.Installed, seen.End), changePath)
	ownFolder := "/node_modules/" + c.Subject.Name + "/"
	left := slices.DeleteFunc(New(control.Packages, seen.Packages, changePath), func(change fstree.Change) bool {
		return strings.Contains(change.Path, ownFolder)
	})
	byInstall, byRun := setOf(pathsOf(installing)), setOf(pathsOf(running))
	lasting := fstree.Diff(seen.Start, seen.End)
	for _, change := range fstree.Diff(seen.Installed, seen.End) {
		if _, before := seen.Start[change.Path]; !before && change.Verb != "added" && byRun[change.Path] && !byInstall[change.Path] {
			lasting = slices.DeleteFunc(lasting, func(other fstree.Change) bool { return other.Path == change.Path })
			left = append(left, change)
		}
	}
	for _, change := range lasting {
		// The temporary files of an install are pnpm's.
		if byRun[change.Path] || byInstall[change.Path] && !strings.HasPrefix(change.Path, "tmp/") {
			left = append(left, change)
		}
	}
	holdsMore := map[string]bool{}
	for name := range seen.End {
		holdsMore[path.Dir(name)] = true
	}
	// profileRestored judges this one, by its meaning.
	manifest := inDSHHome + path.Join(dsh.ProfileDir(c.Seen.Profile), "package.json")
	changes, stores := []report.FileChange{}, HostStores(c.Control)
	if slices.Contains(pathsOf(fstree.Diff(control.Installed, control.End)), c.userPatch()) {
		if change, changed := c.patchChange(); changed {
			changes = append(changes, change)
		}
	}
	for _, change := range left {
		onlyHolds := change.Kind == fstree.Dir && change.Verb == "added" && holdsMore[change.Path]
		if onlyHolds || change.Path == manifest || c.Calibration.byChance(change.Path) {
			continue
		}
		ruling, reason := c.rule(change, stores)
		name := strings.TrimPrefix(change.String(), change.Verb+":")
		changes = append(changes, report.FileChange{Change: change.Verb, Path: name, Ruling: ruling, Reason: reason})
	}
	order := []string{RulingFailed, RulingNote, RulingAllowed}
	slices.SortFunc(changes, func(a, b report.FileChange) int {
		return cmp.Or(slices.Index(order, a.Ruling)-slices.Index(order, b.Ruling), strings.Compare(a.Path, b.Path))
	})
	return changes
}

// toolCache matches where build tools and loaders keep what they can make again.
var toolCache = lazy.Regexp(`/node_modules/\.cache/`)

func (c Case) rule(change fstree.Change, stores []string) (ruling, reason string) {
	name := change.Path
	root, below, _ := strings.Cut(name, "/")
	top, _, _ := strings.Cut(below, "/")
	switch {
	case slices.ContainsFunc(c.Scenario.Allow.Files, func(glob string) bool { return covers(glob, name) }):
		return RulingAllowed, "listed under allow.files"
	case root == "tmp":
		return RulingNote, "a temporary file"
	case root == "home":
		return RulingFailed, "in the user's HOME"
	case root == "workspace":
		return RulingFailed, "in the user's workspace"
	case toolCache().MatchString(name):
		return RulingNote, "a cache"
	case root+"/" != inDSHHome || strings.Contains(name, "/node_modules/") && top == dsh.ProfileDir(""):
		return RulingFailed, "among other packages' files"
	case slices.Contains(stores, top) || slices.Contains(c.Control.Files.Stores, name):
		return RulingNote, "in the host's storage"
	case isOwn(below, path.Base(c.Subject.Name)) && (top == dsh.ProfileDir("") || !dsh.LoadsFromHome(top)):
		return RulingNote, "under the package's own name"
	case dsh.LoadsFromHome(top) && (change.Kind != fstree.Dir || change.Verb != "added" || top == dsh.ProfileDir("")):
		return RulingFailed, "the host loads it"
	case change.Verb != "added":
		return RulingFailed, "it was there before the plugin"
	}
	return RulingNote, "its data in DSH_HOME"
}

// isOwn accepts the name as a folder or as a file's stem, hidden or not.
func isOwn(name, own string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(strings.TrimPrefix(part, ".")+".", own+".")
	})
}

var rootNames = strings.NewReplacer("$DSH_HOME/", "dsh-home/", "DSH_HOME/", "dsh-home/", "$HOME/", "home/", "HOME/", "home/", "~/", "home/")

// covers matches a glob against a path or a folder above it. A glob that names no root fits any.
func covers(glob, name string) bool {
	glob = path.Clean(rootNames.Replace(strings.ReplaceAll(glob, `\`, "/")))
	if root, _, _ := strings.Cut(glob, "/"); !slices.Contains([]string{"home", "dsh-home", "workspace", "tmp"}, root) {
		glob = "*/" + glob
	}
	return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
}

// allowLine is what a scenario needs to accept some paths. Many in one folder are named by that.
func allowLine(paths []string) string {
	const many = 3
	folderOf := func(name string) string {
		parts := strings.SplitN(name, "/", 3)
		return path.Join(parts[:min(2, len(parts))]...)
	}
	count := tally{}
	for _, name := range paths {
		count[folderOf(name)]++
	}
	globs, _ := json.Marshal(first(set.Union(keys(paths, func(name string) string {
		if count[folderOf(name)] > many {
			name = folderOf(name)
		}
		// In a scenario, a backslash is no escape.
		return globMagic().ReplaceAllString(name, "?")
	})), 20))
	return say.Sprintf("If that is intended, add to the scenario: allow: {files: %s}", globs)
}

func noResidue(v View) []report.Assertion {
	const id, most = "uninstall.filesystem.residue", 200
	if v.Control == nil {
		return nil // a life that is to be a control
	}
	byRuling, stray := map[string][]string{}, []string(nil)
	for _, change := range v.FileChanges() {
		if change.Ruling == RulingFailed {
			stray = append(stray, change.Path)
		}
		byRuling[change.Ruling] = append(byRuling[change.Ruling], change.Change+":"+change.Path)
	}
	assertions := one(report.Pass(id, "No stray file is left"))
	if failed := byRuling[RulingFailed]; len(failed) > 0 {
		assertions[0] = report.Fail(id, "Files are left after the uninstall: %s\n%s", List(failed), allowLine(stray)).With(first(failed, most))
	}
	if noted := byRuling[RulingNote]; len(noted) > 0 {
		assertions = append(assertions, report.Note("files", "Data stays after the uninstall: %s", List(noted)).With(first(noted, most)))
	}
	return assertions
}
