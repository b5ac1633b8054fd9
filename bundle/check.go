package bundle

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

const (
	// No command line boots a profile with the name of the desktop app's.
	copyName  = "cordon-check"
	bootLimit = 2 * time.Minute
)

// guardsFailure is a module for the folder that holds dsh-home. It gives why the guard failed its self-test, or "".
func guardsFailure(profile string) string {
	return `import { guardRow } from './dsh-home/profiles/` + profile + `/node_modules/` + Name + `/settings.js'
export default (await guardRow.selfTest?.().catch(String)) ?? ''`
}

// checkRows boots a copy of the profile, and returns the bundle's rows. The copy has all the profile's
// patches, but starts no other plugin: there is no sandbox, and they would act in the user's name.
func (p Profile) checkRows(ctx context.Context, manifest dsh.Profile) ([]dsh.LiveRow, error) {
	sight, err := p.bootCopy(ctx, manifest)
	if err == nil {
		return ownRows(sight)
	}
	cause := cmp.Or(dsh.Cause(sight.Stderr), err.Error())
	manifest.Bundles = slices.DeleteFunc(slices.Clone(manifest.Bundles), func(bundle string) bool { return bundle == Name })
	if _, err := p.bootCopy(ctx, manifest); err != nil {
		return nil, say.Errorf("%w: %s", ErrUnchecked, cause)
	}
	return nil, say.Errorf("DSH starts without %s, but not with it: %s", Name, cause)
}

// ownRows picks the bundle's rows from a boot, and fails unless each is active or switched off by the user.
func ownRows(sight dsh.Sight) ([]dsh.LiveRow, error) {
	rows := slices.DeleteFunc(sight.Rows, func(row dsh.LiveRow) bool { return row.Name != Name && !strings.HasPrefix(row.Name, Name+"/") })
	var problems []string
	for _, left := range dsh.LeftOut(sight.Stderr) {
		if left.Bundle == Name || slices.ContainsFunc(rows, func(row dsh.LiveRow) bool { return row.ID == left.Row }) {
			problems = append(problems, say.Sprintf("%s is left out: %s", left.Bundle+left.Row, left.Reason))
		}
	}
	for _, row := range rows {
		if row.Error != "" || row.State != "active" && row.State != "disabled" {
			problems = append(problems, say.Sprintf("the row %s does not work: %s", row.ID, cmp.Or(row.Error, row.State)))
		}
	}
	if sight.Answer != "" && len(problems) == 0 {
		problems = append(problems, say.Sprintf("the guard fails its self-test: %s", sight.Answer))
	}
	if len(rows) == 0 {
		problems = append(problems, "none of its rows is in the tree")
	}
	if len(problems) > 0 {
		return nil, say.Errorf("DSH starts without a part of %s:\n  %s", Name, strings.Join(problems, "\n  "))
	}
	return rows, nil
}

func (p Profile) bootCopy(ctx context.Context, manifest dsh.Profile) (dsh.Sight, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, bootLimit, say.Errorf("it had not started after %v", bootLimit))
	defer cancel()
	scratch, err := os.MkdirTemp("", "cordon-install-")
	if err != nil {
		return dsh.Sight{}, err
	}
	defer func() { _ = fstree.RemoveAll(scratch) }()
	copied := p
	copied.home = filepath.Join(scratch, "dsh-home")
	copied.Dir = filepath.Join(copied.home, dsh.ProfileDir(copyName))
	if err := p.copyTo(ctx, copied, manifest); err != nil {
		return dsh.Sight{}, err
	}
	var complaints bytes.Buffer
	dump := copied.command(ctx, "--profile", copyName, "--dump-config")
	dump.Stderr = &complaints
	composed, err := dump.Output()
	if err != nil {
		return dsh.Sight{Stderr: complaints.String()}, err
	}
	tree, err := dsh.ParseDump(string(composed))
	if err != nil {
		return dsh.Sight{}, err
	}
	var patches []dsh.Patch
	for _, row := range tree {
		fromHost := slices.Contains(manifest.Bundles, row.Origin) && manifest.Dependencies[row.Origin] == ""
		if !fromHost && row.Origin != Name {
			patches = append(patches, dsh.Disable(row.ID))
		}
	}
	boot := dsh.OneBoot{Profile: manifest, Patches: patches, Launch: func(args ...string) *exec.Cmd {
		return copied.command(ctx, append([]string{"--profile", copyName}, args...)...)
	}}
	if slices.Contains(manifest.Bundles, Name) {
		boot.Question = guardsFailure(copyName)
	}
	return boot.Run(ctx, scratch)
}

// copyTo copies what makes up the tree: no credential or session, and of other plugins only manifests and patches.
func (p Profile) copyTo(ctx context.Context, copied Profile, manifest dsh.Profile) error {
	onlyConfig := func(_ string, entry fs.DirEntry) bool {
		if entry.IsDir() {
			return entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")
		}
		return !slices.Contains([]string{".json", ".yml", ".yaml"}, filepath.Ext(entry.Name()))
	}
	type object = map[string]any
	selection, _ := json.Marshal(object{"dependencies": manifest.Dependencies, "dsh": object{"profile": object{"bundles": manifest.Bundles}}})
	err := errors.Join(fstree.Copy(ctx, p.Dir, copied.Dir, onlyConfig), replaceFile(filepath.Join(copied.Dir, "package.json"), selection))
	for _, name := range manifest.Bundles {
		skip := onlyConfig
		if name == Name {
			skip = nil
		}
		if from := ospath.Resolve(p.Dir, "node_modules/"+name); filepath.IsLocal(name) && ospath.Exists(from) {
			err = errors.Join(err, fstree.Copy(ctx, from, filepath.Join(copied.Dir, "node_modules", name), skip))
		}
	}
	// Every boot writes this file, also through a link.
	err = errors.Join(err, replaceFile(filepath.Join(copied.Dir, "cordis.yml"), []byte("[]")))
	// People link their patches from elsewhere, and a relative link would dangle in the copy.
	for from, to := range map[string]string{p.home: copied.home, p.Dir: copied.Dir} {
		if patch, absent := os.ReadFile(filepath.Join(from, dsh.PatchFile)); absent == nil {
			err = errors.Join(err, replaceFile(filepath.Join(to, dsh.PatchFile), patch))
		}
	}
	return err
}

// replaceFile never writes through a link, which would lead to the user's own file.
func replaceFile(name string, content []byte) error {
	return fstree.WriteWhole(name, name+".draft", 0o644, func(file *os.File) error {
		_, err := file.Write(content)
		return err
	})
}
