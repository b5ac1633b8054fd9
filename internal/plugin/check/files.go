// Package check turns evidence into assertions. Every function here is pure, and counts against a
// plugin only what the control run, the same host without it, does not show.
package check

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// HostFiles is what a control run learns of the host's own writes. Paths are a rig snapshot's.
type HostFiles struct {
	// Written is every path that the host touched, from install to reboot.
	Written []string `json:"written"`
	// Rewritten is the part of those that it changed again after the install.
	Rewritten []string `json:"rewritten"`
	// Stores are the files and folders in DSH_HOME where it keeps data, for plugins too.
	Stores []string `json:"stores"`
}

// LearnHostFiles takes a control run's snapshots: at the start, after the install, after the
// reboot, and after the host was made to write its stores.
func LearnHostFiles(start, installed, end, touched fstree.Snapshot) HostFiles {
	paths := func(changes ...[]fstree.Change) (names []string) {
		for _, change := range slices.Concat(changes...) {
			names = append(names, withoutRandomPart(change.Path))
		}
		slices.Sort(names)
		return slices.Compact(names)
	}
	files := HostFiles{Written: paths(fstree.Diff(start, installed), fstree.Diff(installed, end)), Rewritten: paths(fstree.Diff(installed, end))}
	for _, name := range paths(fstree.Diff(installed, end), fstree.Diff(end, touched)) {
		if parts := strings.Split(name, "/"); parts[0] == "dsh-home" && parts[1] != "profiles" {
			files.Stores = append(files.Stores, parts[0]+"/"+parts[1])
		}
	}
	// Newer hosts keep settings in the profile's patch file.
	for _, name := range paths(fstree.Diff(end, touched)) {
		if strings.HasPrefix(name, "dsh-home/profiles/") {
			files.Stores = append(files.Stores, name)
		}
	}
	slices.Sort(files.Stores)
	files.Stores = slices.Compact(files.Stores)
	return files
}

var (
	// mkdtemp ends a name with six random characters.
	temporaryName = regexp.MustCompile(`^(tmp/[^/]*[-_.])[A-Za-z0-9]{6}(/|$)`)
	randomID      = regexp.MustCompile(`([0-9a-f]{8}(-[0-9a-f]{4}){3}-)?[0-9a-f]{12,}`)
)

func withoutRandomPart(name string) string {
	return randomID.ReplaceAllString(temporaryName.ReplaceAllString(name, "${1}*$2"), "*")
}

// Residue is the evidence of what a plugin left on disk.
type Residue struct {
	Host                  HostFiles
	Start, Installed, End fstree.Snapshot
	Package               string   // its name
	Allow                 []string // globs
}

// The rulings on a file.
const (
	RulingFailed  = "failed"
	RulingNote    = "note"
	RulingAllowed = "allowed"
)

// Changes lists what the plugin left. A folder is listed only where nothing in it is.
func (r Residue) Changes() []report.FileChange {
	hostDid := func(paths []string, name string) bool {
		_, found := slices.BinarySearch(paths, withoutRandomPart(name))
		return found
	}
	var left []fstree.Change
	for _, change := range fstree.Diff(r.Start, r.End) {
		if !hostDid(r.Host.Written, change.Path) {
			left = append(left, change)
		}
	}
	// A file that the host only creates, such as the user's patch, must stay as it was.
	for _, change := range fstree.Diff(r.Installed, r.End) {
		if change.Verb != "added" && hostDid(r.Host.Written, change.Path) && !hostDid(r.Host.Rewritten, change.Path) {
			left = append(left, change)
		}
	}
	holdsMore := map[string]bool{}
	for name := range r.End {
		holdsMore[path.Dir(name)] = true
	}
	changes := []report.FileChange{}
	for _, change := range left {
		if change.Kind == fstree.Dir && change.Verb == "added" && holdsMore[change.Path] {
			continue
		}
		ruling, reason := r.rule(change.Path)
		changes = append(changes, report.FileChange{Change: change.Verb, Path: strings.TrimPrefix(change.String(), change.Verb+":"), Ruling: ruling, Reason: reason})
	}
	return changes
}

// SteersPnpm says whether the plugin has changed, since its install, a place where pnpm finds settings,
// hooks and scripts: HOME, or the folder profile. End is from before the uninstall.
func (r Residue) SteersPnpm(profile string) bool {
	// The host rewrites this one too, but only in an install or an uninstall.
	if manifest := profile + "/package.json"; r.Installed[manifest] != r.End[manifest] {
		return true
	}
	r.Start = r.Installed
	return slices.ContainsFunc(r.Changes(), func(change report.FileChange) bool {
		return strings.HasPrefix(change.Path, "home/") || strings.HasPrefix(change.Path, profile+"/")
	})
}

func (r Residue) rule(name string) (ruling, reason string) {
	root, below, _ := strings.Cut(name, "/")
	within := func(store string) bool { return strings.HasPrefix(name+"/", store+"/") }
	switch {
	case slices.ContainsFunc(r.Allow, func(glob string) bool { return covers(glob, name) }):
		return RulingAllowed, "listed under allow.files"
	case root == "tmp":
		return RulingNote, "a temporary file"
	case root == "home":
		return RulingFailed, "in the user's HOME"
	case root == "workspace":
		return RulingFailed, "in the user's workspace"
	case slices.ContainsFunc(r.Host.Stores, within):
		return RulingNote, "in the host's storage"
	case isOwn(below, path.Base(r.Package)):
		return RulingNote, "under the package's own name"
	}
	return RulingFailed, "in DSH_HOME, but not under the package's name"
}

// isOwn accepts the name as a folder or as a file's stem, hidden or not.
func isOwn(name, own string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(strings.TrimPrefix(part, ".")+".", own+".")
	})
}

var rootNames = strings.NewReplacer("$DSH_HOME/", "dsh-home/", "DSH_HOME/", "dsh-home/", "$HOME/", "home/", "HOME/", "home/", "~/", "home/", `\`, "/")

// covers matches a glob against a path or a folder above it. A glob that names no root fits any.
func covers(glob, name string) bool {
	glob = path.Clean(rootNames.Replace(strings.ReplaceAll(glob, `\`, "/")))
	if root, _, _ := strings.Cut(glob, "/"); !slices.Contains([]string{"home", "dsh-home", "workspace", "tmp"}, root) {
		glob = "*/" + glob
	}
	return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
}

// Files judges the changes.
func Files(changes []report.FileChange) []report.Assertion {
	byRuling := map[string][]string{}
	for _, change := range changes {
		byRuling[change.Ruling] = append(byRuling[change.Ruling], change.Change+":"+change.Path)
	}
	const id = "uninstall.filesystem.residue"
	assertions := []report.Assertion{report.Pass(id, "No stray file is left")}
	if failed := byRuling[RulingFailed]; len(failed) > 0 {
		assertions[0] = report.Fail(id, "Files are left after the uninstall: %s", List(failed)).With(failed[:min(len(failed), 200)])
	}
	if noted := byRuling[RulingNote]; len(noted) > 0 {
		assertions = append(assertions, report.Note("files", "Data stays after the uninstall: %s", List(noted)).With(noted[:min(len(noted), 200)]))
	}
	return assertions
}

var logFile = regexp.MustCompile(`(?i)(^|[/._-])(logs?|jsonl|ndjson|out|err|trace|debug)([/._-]|$)`)

// IsLog says whether a file's path makes it a log.
func IsLog(name string) bool { return logFile.MatchString(name) }

var settingsFile = regexp.MustCompile(`(?i)\.(json|ya?ml|toml|ini|env|db|sqlite)$`)

// IsLogOf is IsLog for a file of a package, whose own name, such as dsh-debug-panel, makes no log of its settings.
func IsLogOf(pkg, name string) bool {
	own, parts := path.Base(pkg), strings.Split(name, "/")
	for i, part := range parts {
		if isOwn(part, own) && settingsFile.MatchString(name) {
			parts[i] = strings.Replace(part, own, "", 1)
		}
	}
	return IsLog(strings.Join(parts, "/"))
}

// List joins the first few items, and counts the rest.
func List(items []string) string {
	const shown = 8
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
}
