package up

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Audit is what changed, while the host ran, where nothing should.
type Audit struct {
	Enabled    bool        `json:"enabled"`
	WhitelistV string      `json:"whitelistV"`
	ExtraDirs  []string    `json:"extraDirs"`
	Suspicious []Suspicion `json:"suspicious"`
	Count      int         `json:"count"`
	Conclusion string      `json:"conclusion"`
	Error      string      `json:"error,omitempty"`
	RunAt      string      `json:"runAt"`
}

// Suspicion is one change. Path is relative to DSH_HOME, starts with ~/ in HOME, and is absolute elsewhere.
type Suspicion struct {
	Path string `json:"path"`
	// Type is in Chinese, as the scripts that read it expect; Detail says the same in English.
	Type   string `json:"type"`
	Detail string `json:"detail"`
}

var changeTypes = map[string]string{"added": "新增", "removed": "删除", "modified": "修改"}

const escapeType = "越界 symlink"

// whitelistVersion names the list in allowed, which is part of the audit's format.
const whitelistVersion = "v2"

// allowed says whether a path of DSH_HOME is on that list, is ours, or lies in a store of the host.
func (a audited) allowed(name string, kind fstree.Kind) bool {
	top, _, nested := strings.Cut(name, "/")
	if slices.Contains([]string{dsh.StorageFolder, "evidence", "audit", "browser-profile"}, top) || slices.Contains(a.stores, top) {
		return true
	}
	return !nested && kind != fstree.Dir && (slices.Contains([]string{".json", ".jsonl", ".log"}, path.Ext(name)) ||
		slices.Contains([]string{".credentials.yaml", "settings.yaml", "settings.yaml.imported", browse.StateName, urlName}, name))
}

// audited is one tree under audit.
type audited struct {
	dir    string
	inside string // the same folder as the host sees it
	label  string // goes before each path
	// modules is the profile's node_modules, which is too large to read whole.
	modules string
	// strict is for HOME, where nothing is expected.
	strict bool
	// stores are the host's, and hostWrites the links and files that each of its boots makes.
	stores     []string
	hostWrites []fstree.Change
	before     fstree.Snapshot
}

func (a audited) take() (fstree.Snapshot, error) {
	return fstree.Take(a.dir, func(name string) bool { return name == a.modules })
}

func (a audited) judge(after fstree.Snapshot) (found []Suspicion) {
	changes := fstree.Diff(a.before, after)
	for _, change := range check.New(a.hostWrites, changes, func(change fstree.Change) string { return change.Path }) {
		entry := after[change.Path]
		switch {
		case entry.Kind == fstree.Link && a.escapes(change.Path, entry.Content):
			found = append(found, Suspicion{a.label + change.Path, escapeType, say.Sprintf("a link that leads out, to %s", entry.Content)})
		case !a.strict && a.allowed(change.Path, change.Kind):
		case change.Kind == fstree.Dir && hasChangeBelow(changes, change.Path): // Its content speaks for it.
		default:
			detail := fmt.Sprintf("%s %s", change.Kind, change.Verb)
			found = append(found, Suspicion{a.label + change.Path, changeTypes[change.Verb], detail})
		}
	}
	return found
}

func hasChangeBelow(sorted []fstree.Change, dir string) bool {
	at, _ := slices.BinarySearchFunc(sorted, dir+"/", func(change fstree.Change, name string) int {
		return strings.Compare(change.Path, name)
	})
	return at < len(sorted) && strings.HasPrefix(sorted[at].Path, dir+"/")
}

func (a audited) escapes(name, target string) bool {
	if !filepath.IsAbs(target) && !path.IsAbs(target) {
		target = filepath.Join(a.inside, filepath.Dir(name), target)
	}
	return !ospath.Native.Within(a.inside, target)
}

// auditor compares trees with how they were before the host's first start.
type auditor struct {
	trees []audited
	extra []string
	err   error
	// packages is the stamps of the profile's packages.
	packages fstree.Snapshot
	rig      *rig.Rig
}

func startAudit(r *rig.Rig, extra []string, control *evidence.Life) *auditor {
	home := audited{dir: r.Dir(rig.DSHHome), inside: r.HomePath(), modules: strings.TrimPrefix(r.ModulesName(), rig.DSHHome+"/")}
	// What the control modifies, its uninstall does.
	for _, change := range fstree.Diff(control.Files.Installed, control.Files.End) {
		if below, ok := strings.CutPrefix(change.Path, rig.DSHHome+"/"); ok && change.Verb == "added" {
			change.Path = strings.Replace(below, dsh.ProfileDir(control.Profile), dsh.ProfileDir(r.Profile), 1)
			home.hostWrites = append(home.hostWrites, change)
		}
	}
	stores := check.HostStores(control)
	a := &auditor{rig: r, packages: r.StampPackages(), extra: append([]string{}, extra...)}
	a.trees = []audited{home, {dir: r.Dir(tools.Home), inside: r.Path(tools.Home), label: "~/", strict: true}}
	for _, dir := range extra {
		a.trees = append(a.trees, audited{dir: dir, inside: dir, label: filepath.ToSlash(dir) + "/"})
	}
	for i := range a.trees {
		a.trees[i].stores, a.trees[i].before = stores, a.take(a.trees[i])
	}
	return a
}

func (a *auditor) take(tree audited) fstree.Snapshot {
	snapshot, err := tree.take()
	if err != nil {
		a.err = err
	}
	return snapshot
}

// excuse runs work, a build, and forgets what that changes in HOME.
func (a *auditor) excuse(work func() error) error {
	if a == nil || a.err != nil {
		return work()
	}
	home := a.trees[slices.IndexFunc(a.trees, func(tree audited) bool { return tree.strict })]
	before := a.take(home)
	err := work()
	after := a.take(home)
	for _, change := range fstree.Diff(before, after) {
		if home.before[change.Path] = after[change.Path]; change.Verb == "removed" {
			delete(home.before, change.Path)
		}
	}
	return err
}

func (a *auditor) conclude() *Audit {
	audit := &Audit{
		Enabled: true, WhitelistV: whitelistVersion, ExtraDirs: a.extra, Suspicious: []Suspicion{},
		Conclusion: "pass", RunAt: daemon.Timestamp(),
	}
	for _, tree := range a.trees {
		if after := a.take(tree); after != nil && tree.before != nil {
			audit.Suspicious = append(audit.Suspicious, tree.judge(after)...)
		}
	}
	for _, change := range fstree.Diff(a.packages, a.rig.StampPackages()) {
		name := strings.TrimPrefix(change.Path, rig.DSHHome+"/")
		detail := say.Sprintf("a package's file %s", change.Verb)
		audit.Suspicious = append(audit.Suspicious, Suspicion{name, changeTypes[change.Verb], detail})
	}
	if audit.Count = len(audit.Suspicious); a.err != nil {
		audit.Count, audit.Conclusion, audit.Error = -1, "error", a.err.Error()
	} else if audit.Count > 0 {
		audit.Conclusion = "suspicious"
	}
	return audit
}
