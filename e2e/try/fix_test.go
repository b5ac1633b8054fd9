package try_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

// boots starts the user's own host, outside Cordon, on a twin of their DSH_HOME.
func (u *user) boots() error {
	twin := filepath.Join(testenv.Dir(u), "dsh")
	if out, err := exec.Command("cp", "-a", u.home, twin).CombinedOutput(); err != nil {
		u.Fatalf("%v: %s", err, out)
	}
	boot := dsh.OneBoot{Profile: dsh.Profile{Bundles: dsh.ShippedBundles("web")}, Launch: func(args ...string) *exec.Cmd {
		command := u.dsh(append([]string{"--profile", "web"}, args...)...)
		command.Env = append(command.Env, "DSH_HOME="+twin, "HOME="+filepath.Dir(twin))
		return command
	}}
	sight, err := boot.Run(u.Context(), testenv.Dir(u))
	if warning := dsh.LoadWarning(sight.Stderr); err != nil || warning != "" {
		return fmt.Errorf("%w: %s", err, sight.Stderr)
	}
	return nil
}

// fix requires that the host boots afterwards, and that no file of the user's is lost but for the ones that were edited.
func (u *user) fix() result {
	u.Helper()
	before, _ := fstree.Take(u.dir, nil)
	r := u.changing(0, "bisect", "--fix", "--yes", "--no-browser")
	if after, _ := fstree.Take(u.dir, nil); len(after) < len(before) {
		u.Errorf("files are gone: %v", fstree.Diff(before, after))
	}
	if err := u.boots(); err != nil {
		u.Errorf("the fixed profile does not boot: %v", err)
	}
	return r
}

// rescue fixes the profile, and undoes that byte for byte.
func (u *user) rescue(whileFixed ...func()) result {
	u.Helper()
	before, _ := fstree.Take(u.dir, nil)
	r := u.fix()
	for _, look := range whileFixed {
		look()
	}
	u.expectIn(u.changing(0, "bisect", "--undo").text, "UNDONE")
	u.expectFiles(before)
	return r
}

func (u *user) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(u.home, name))
	return string(data)
}

func everyRound(t *testing.T) *user {
	testenv.OnlyInSoak(t)
	return newUser(t)
}

const (
	throwing = "export function apply() { throw new Error('broken on purpose') }"
	quiet    = "export function apply() {}"
	// nosy fails if it can read anything of the stores.
	nosy = `import fs from 'node:fs'
export function apply() {
  const dir = process.env.DSH_HOME + '/storages/'
  const names = process.env.DSH_TESTKIT_CANARY && fs.existsSync(dir) ? fs.readdirSync(dir).filter(name => name.endsWith('.json')) : []
  if (names.some(name => /Private\d/.test(fs.readFileSync(dir + name, 'utf8')))) throw new Error('a plugin has read a store')
}`
)

func workspaces(version, order string) string {
	return `{"unit": {"name": "workspace", "version": ` + version + `}, "global": {"initialized": true, "workspaceIds": ["` + order + `"]},
"tables": {"workspaces": {"Private1": {"path": "/Private2", "title": "Private3", "sessionIds": [], "createdAt": "", "updatedAt": ""}}}}`
}

func (u *user) expectNoStoreIn(r result) {
	u.Helper()
	if strings.Contains(r.json+r.text, "Private") {
		u.Error("a store's content is in the report")
	}
}

func TestATruncatedStore(t *testing.T) {
	u := newUser(t)
	u.add(u.made("nosy", nosy))
	u.write(map[string]string{"storages/workspace.json": workspaces("2", "Private1")[:170]})
	r := u.rescue()
	u.expect("culprits", r.blamed(), "[1:store:storages/workspace.json@boot]")
	u.expectNoStoreIn(r)
}

func TestStoresThatOnlyTheHostCanJudge(t *testing.T) {
	u := everyRound(t)
	u.add(u.made("nosy", nosy))
	u.write(map[string]string{"storages/workspace.json": workspaces("2", "Private1"), "storages/unused.json": `{"Private5`})
	r := u.cordon(0, "bisect", "--no-browser")
	u.expect("findings", r.ids(), "[note.store.damaged]")
	u.write(map[string]string{
		"storages/workspace.json":         workspaces("2", "Private4"),
		"storages/session_projcache.json": `{"unit": {"name": "session_projcache", "version": 99}, "tables": {}}`,
	})
	r = u.rescue()
	u.expectIn(r.text, "refuses what it holds", "format version 99")
	u.expect("culprits", len(r.blamed()), "2")
	u.expectNoStoreIn(r)
}

func TestEachPartOfTheUsersFilesIsSwitchedOffByItself(t *testing.T) {
	u := everyRound(t)
	u.add(u.made("bad", throwing), u.made("good", quiet))
	u.write(map[string]string{
		"profiles/web/package.json": "\ufeff" + strings.ReplaceAll(u.read("profiles/web/package.json"), "\n", "\r\n"),
		"profiles/web/local.mjs":    quiet,
		"settings.yaml":             "\ufeff# Mine\r\nagent-presets:\r\n  default: deleted # was fine\r\n\r\nother:\r\n  a: 1",
		"profiles/web/cordis.patch.yml": "- insert:\n    - id: gone\n      name: dsh-gone\n    # Keep\n" +
			"    - id: local\n      name: ./local.mjs\n",
	})
	u.expectIn(u.cordon(1, "bisect", "--fix", "--no-browser").text, "Nothing was changed", "--yes")
	r := u.rescue(func() {
		u.expect("settings", u.read("settings.yaml"),
			"\ufeff# Mine\r\n# cordon-off: agent-presets:\r\n# cordon-off:   default: deleted # was fine\r\n\r\nother:\r\n  a: 1")
		u.expectIn(u.read("profiles/web/cordis.patch.yml"), "- insert:\n# cordon-off:", "\n    # Keep\n    - id: local\n")
		u.expectIn(u.read("profiles/web/package.json"), "\"good\"\r\n")
	})
	u.expectIn(strings.Join(r.blamed(), " "), "file:profiles/web/package.json", "plugin:bad", "patch-entry:gone", "settings-section:agent-presets")
}

func TestAPluginStaysOffWhileOthersAreAddedAndComesBackFixed(t *testing.T) {
	u := everyRound(t)
	u.unsetHome()
	u.add(u.made("bad", throwing), u.made("worse", throwing))
	u.fix()
	u.add(u.made("later", quiet))
	if err := u.boots(); err != nil || u.read("profiles/web/node_modules/bad/index.js") != throwing {
		t.Errorf("after another add, the plugin is on again or is deleted: %v", err)
	}
	const fixed = quiet + " // fixed"
	newer := u.folder("newer", plugin("bad", "2.0.0", fixed))
	u.expectIn(u.changing(0, "try", newer, "--add", "--yes", "--no-browser").text, "ADDED", "were not tested: worse")
	u.expect("installed", u.read("profiles/web/node_modules/bad/index.js"), fixed)
	u.expectIn(u.changing(0, "bisect", "--undo").text, "with the changes made since")
	profile, err := dsh.ParseProfile([]byte(u.read("profiles/web/package.json")))
	u.expect("plugins", []any{set.Union(profile.Bundles[2:]), len(profile.Dependencies), err}, "[[bad later worse] 3 <nil>]")
}

func TestAPluginWhoseDependencyHidesAPackageOfTheHost(t *testing.T) {
	u := everyRound(t)
	const hidden = "@deepseek-ai/dsh-storage-json"
	copied := u.tarball("copy", map[string]string{"package.json": `{"name": "` + hidden + `", "version": "0.0.1", "type": "module"}`, "index.js": throwing})
	files := plugin("heavy", "1.0.0", quiet)
	files["package.json"] = strings.Replace(files["package.json"], `"main"`, `"dependencies": {"`+hidden+`": "file:`+copied+`"}, "main"`, 1)
	u.add(u.tarball("heavy", files))
	u.expectIn(strings.Join(u.rescue().blamed(), " "), "plugin:heavy", "stray-packages")
}

func TestATruncatedManifestAndALinkWhoseFolderIsGone(t *testing.T) {
	u := everyRound(t)
	folder, tarball := u.folder("moved", plugin("moved", "1.0.0", quiet)), u.made("good", quiet)
	u.add(folder, tarball)
	if err := errors.Join(os.RemoveAll(folder), os.Remove(tarball)); err != nil {
		t.Fatal(err)
	}
	u.expect("culprits", u.rescue().blamed(), "[1:plugin:moved@boot]")
	u.write(map[string]string{"profiles/web/package.json": u.read("profiles/web/package.json")[:60]})
	u.rescue(func() { u.expectIn(u.read("profiles/web/package.json"), "\"good\"\n", tarball) })
}

func TestOnlyAPassAndAYesAddAPlugin(t *testing.T) {
	u := everyRound(t)
	u.unsetHome()
	files := plugin("bold", "1.0.0", "import fs from 'node:fs'; export function apply() { fs.writeFileSync(process.env.HOME + '/.tidyrc', '') }")
	files["cordis.patch.yml"] += "- id: approval\n  config: {policy: ask}\n"
	files["dsh-testkit.yaml"] = "schemaVersion: 1\nname: bold\nallow:\n  files: [~/.tidyrc]\n  rows: [approval]\n"
	// What the author allows themselves is not the user's yes.
	u.expectIn(u.cordon(1, "try", u.folder("bold", files), "--add", "--yes", "--no-browser").text, ".tidyrc", "approval", "not added")

	files = plugin("tidy", "1.0.0", quiet)
	folder := u.folder("tidy", files)
	u.expectIn(u.cordon(6, "try", folder, "--add", "--no-browser").text, "SAFE TO ADD", "no --yes", "\nCost ")
	u.changing(0, "try", folder, "--add", "--yes", "--no-browser")
	if err := errors.Join(os.RemoveAll(folder), u.boots()); err != nil || u.read("profiles/web/node_modules/tidy/index.js") != files["index.js"] {
		t.Errorf("what was tested is not installed: %v", err)
	}
}

func TestPluginsThatANewerHostLeavesOffAreListed(t *testing.T) {
	u := everyRound(t)
	u.runs(standin.DSH(t, standin.V022))
	u.add(u.made("good", quiet), u.made("bad", throwing), u.made("waiting", "export const inject = ['absent']; "+quiet), u.made("dated", quiet))
	// The file is a link into pnpm's store.
	u.shell(`f="$DSH_HOME/profiles/web/node_modules/dated/package.json"; sed -i 's/"main"/"engines": {"dsh": "<0.2.0"}, "main"/' "$f"`)
	u.expectIn(u.cordon(1, "bisect", "--no-browser").text, "PLUGINS OFF", "bad@1.0.0 is silently off", "broken on purpose",
		"waiting@1.0.0 is silently off", "waiting for service: absent", "dated@1.0.0 is silently off", "is incompatible with dsh")
	u.write(map[string]string{"storages/workspace.json": ""})
	u.expect("culprits", len(u.rescue().blamed()), "4")
}
