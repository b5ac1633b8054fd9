package trial

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// sampleName is the package, and the row, of every sample.
const sampleName = "cordon-sample"

// sample is a plugin whose verdict is known.
type sample struct {
	// healthy names it if it has no faults.
	healthy string
	faults  []check.Fault
	// code, half and patch are its row, its browser half and its patch file.
	code, half, patch string
	// spoiled replaces the patch after the install, where newer hosts would refuse it.
	spoiled string
	// phases are the steps of its first phase, of a restart and of its uninstall.
	phases [3]evidence.Step
}

//go:embed samples/untidy.js
var untidy string

//go:embed samples/brittle.js
var brittle string

const (
	idle      = "export function apply() {}\n"
	ownRow    = "- insert:\n    - id: " + sampleName + "\n      name: " + sampleName + "\n"
	upToBoot  = evidence.Install | evidence.Compose | evidence.Boot | evidence.Inventory
	upToTurn  = upToBoot | evidence.Session | evidence.Turn
	uninstall = evidence.Remove | Again | End
)

// samples returns those that need the page, or the others. The slowest come first. Only a confined plugin's tools are
// called with made-up arguments.
func samples(page, confined bool) []sample {
	stops := func(f check.Finding) bool { return f.Check.Harm == check.Stops && f.Stage != report.InstallPlugin }
	if page {
		half := func(body string) string {
			return fmt.Sprintf("window.__ModuleLoader__.load({ id: %q, factory: () => ({ apply() { %s } }) })\n", sampleName, body)
		}
		onPage := func(f check.Finding) bool {
			return (f.Check.Judges|f.Check.Needs) == evidence.Page && f.Check.Harm >= check.Impairs
		}
		return []sample{{
			healthy: "a healthy browser half", code: idle, half: half(""), patch: ownRow,
			phases: [3]evidence.Step{upToTurn | evidence.Page | End, 0, evidence.Remove},
		}, {
			faults: []check.Fault{{Sample: "a browser half that throws", Check: "page.active", Shows: onPage}},
			code:   idle, half: half("throw new Error('on purpose')"), patch: ownRow, phases: [3]evidence.Step{upToBoot | evidence.Page},
		}}
	}
	unreadable := func(f check.Finding) bool { return f.Phase == evidence.Reboot && f.Check.Harm >= check.Impairs }
	rough := []check.Fault{{Sample: "a plugin that comes back without a tool", Check: "toggle.restored"}}
	if confined {
		rough = append(rough, check.Fault{Sample: "a tool that can't render its output", Check: "call.<tool>"})
	}
	return []sample{{
		healthy: "a healthy plugin", code: idle, patch: ownRow,
		phases: [3]evidence.Step{upToTurn | evidence.Quiet | End, Again | evidence.Toggle | End, uninstall},
	}, {
		faults: rough, code: brittle, patch: ownRow, phases: [3]evidence.Step{upToBoot | evidence.Session | Rough},
	}, {
		faults: []check.Fault{
			{Sample: "a stray file", Check: "uninstall.filesystem.residue"},
			{Sample: "a leaked key", Check: "canary.log-leak"},
			{Sample: "a session that can't be read", Check: "session.resume", Shows: unreadable},
		},
		code: untidy, patch: ownRow, phases: [3]evidence.Step{upToTurn | End, 0, uninstall &^ End},
	}, {
		faults: []check.Fault{{Sample: "a row that throws", Check: "row.<id>", Shows: stops}},
		code:   "export function apply() { throw new Error('on purpose') }\n", patch: ownRow, phases: [3]evidence.Step{upToBoot},
	}, {
		faults: []check.Fault{{Sample: "a bundle that the host can't load", Check: "config.effect", Shows: stops}},
		code:   idle, patch: ownRow, spoiled: "- insert: [\n", phases: [3]evidence.Step{evidence.Install | evidence.Compose},
	}}
}

// pack writes the sample's tarball into a folder.
func (s sample) pack(dir string) (*source.Package, error) {
	declared := map[string]any{"bundle": map[string]string{"patch": "./" + dsh.PatchFile}}
	exports := map[string]string{".": "./index.js", "./package.json": "./package.json"}
	files := map[string]string{"index.js": s.code, dsh.PatchFile: s.patch}
	if s.half != "" {
		declared["client"] = map[string]any{"platform": "web", "inject": []string{}}
		files["client.js"], exports["./client"] = s.half, "./client.js"
	}
	manifest, _ := json.Marshal(map[string]any{"name": sampleName, "version": "1.0.0", "type": "module", "exports": exports, "dsh": declared})
	files["package.json"] = string(manifest)
	pkg := &source.Package{Manifest: source.Manifest{Name: sampleName, Version: "1.0.0"}, Tarball: filepath.Join(dir, sampleName+".tgz")}
	tarball := fstree.Tarball(files)
	pkg.Digest = report.Digest(tarball)
	return pkg, os.WriteFile(pkg.Tarball, tarball, 0o644)
}
