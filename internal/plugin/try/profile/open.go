package profile

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Copy is a profile in a rig, which can be booted with any set of its suspects.
type Copy struct {
	*Profile
	Rig      *rig.Rig
	Suspects []Suspect
	// Stores are the user's stores that are valid JSON, below DSH_HOME. LargeStores are those that were not read.
	Stores, LargeStores []string

	scratch  *os.Root // above the rig's folders; no link that a plugin makes leads out of it
	packages *packages
	// clean is the rig before any boot, and ownSettings the settings that the rig itself needs.
	clean       fstree.Snapshot
	ownSettings *yaml.Node
}

// Open copies the profile.
func (p *Profile) Open(ctx context.Context, host *store.Host, layout tools.Layout) (_ *Copy, err error) {
	// Plugins find a key under each name that the user has one under. As with the planted ones, it
	// is noticed when one is logged.
	watched, keys := steplog.Secrets{}, steplog.Secrets(p.Vault.Keys())
	for name, standIn := range keys {
		if len(standIn) >= 12 {
			watched[name] = standIn
		}
	}
	maps.Copy(watched, steplog.Plant())
	layout.Folders = []string{linkedFolder}
	p.host = host.Record
	b := &Copy{Profile: p, Suspects: p.listSuspects()}
	b.Rig, err = rig.Open(ctx, rig.Options{
		Host: host, Profile: p.copyName(), Home: p.style, Layout: layout,
		Logs: &steplog.Logs{Secrets: watched}, Env: append(keys.Env(), watched.Env()...),
	})
	if err != nil {
		return nil, err
	}
	if err = b.fill(ctx); err != nil {
		b.Close()
		return nil, say.Errorf("can't copy the profile: %w", err)
	}
	return b, nil
}

// Close removes the copy.
func (b *Copy) Close() {
	if b.scratch != nil {
		b.scratch.Close()
	}
	_ = b.Rig.Close()
}

func (b *Copy) fill(ctx context.Context) (err error) {
	if b.scratch, err = os.OpenRoot(filepath.Dir(b.Rig.Dir(rig.DSHHome))); err != nil {
		return err
	}
	settings, _ := b.Rig.ReadHome(dsh.SettingsFile, maxFileBytes)
	b.ownSettings, _ = yamlnode.Parse(settings)
	c := &copier{
		Profile: b.Profile, ctx: ctx, scratch: b.scratch, keepOut: string(b.Rig.Tools.Cache), done: map[string]bool{},
		junctions: b.Rig.OnWindows(),
	}
	if err := c.copyAll(); err != nil {
		return err
	}
	for _, s := range b.Suspects {
		if err := b.copyModules(c, s); err != nil {
			return err
		}
		// Settings say the same, but a host can be told to keep those elsewhere, or pass over faulty ones.
		if config := yamlnode.Field(s.node, "config"); s.Kind == KindEntry && yamlnode.Text(s.node, "id") == dsh.ModelRow {
			for key, value := range dsh.ScriptedSettings(b.Rig.ModelURL())[dsh.ModelRow] {
				if yamlnode.Field(config, key) != nil {
					*config = *yamlnode.With(config, key, yamlnode.Scalar(value))
				}
			}
		}
	}
	if b.packages, err = openPackages(b.scratch, b.style, b.copyName()); err != nil {
		return err
	}
	for i := range b.Suspects {
		if b.Suspects[i].Kind == KindPlugin {
			b.readPlugin(&b.Suspects[i])
		}
	}
	if strays := b.packages.strays(b.plugins()); len(strays) > 0 {
		part := Part{Kind: KindStrays, Name: text.Clip(strings.Join(strays, ", "), 200), File: filepath.Join(b.Dir(), "node_modules")}
		b.Suspects = slices.Insert(b.Suspects, 0, Suspect{Part: part, Modules: strays})
	}
	b.sortStores()
	return b.settle()
}

// settle hands the copy to the user inside, and takes it as the state that each run starts from.
func (b *Copy) settle() (err error) {
	if err = errors.Join(b.Rig.Give(b.Rig.Dir(b.style.Dir())), b.Rig.Give(b.Rig.Dir(linkedFolder))); err == nil {
		b.clean, err = b.Rig.Snapshot()
	}
	return err
}

// Digest identifies all that a host gets from the user, as the copy is arranged now: its files, and its keys' names and stand-ins.
func (b *Copy) Digest() (string, error) {
	parts := []any{b.style, b.copyName(), b.Vault.Keys()}
	for _, folder := range []string{tools.Home, rig.DSHHome, linkedFolder} {
		digest, err := fstree.Digest(b.Rig.Dir(folder))
		if err != nil {
			return "", err
		}
		parts = append(parts, digest)
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, parts...))), nil
}

// copyModules copies what an entry's rows load by path, and points them at the copy.
func (b *Copy) copyModules(c *copier, s Suspect) error {
	if s.Kind != KindEntry {
		return nil
	}
	for _, row := range append(insertedRows(s.node), s.node) {
		name := yamlnode.Text(row, "name")
		if address, err := url.Parse(name); err == nil && address.Scheme == "file" {
			if name = filepath.FromSlash(address.Path); !filepath.IsAbs(name) {
				name = strings.TrimPrefix(name, `\`) // before a drive letter
			}
		} else if strings.HasPrefix(name, ".") {
			name = filepath.Join(b.Dir(), name)
		}
		if !filepath.IsAbs(name) {
			continue
		}
		if err := c.module(name); err != nil {
			return err
		}
		real, _ := filepath.EvalSymlinks(name)
		folder, below, _ := strings.Cut(b.place(cmp.Or(real, name)), "/")
		inside := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(b.Rig.Path(folder, below)), "/")}
		yamlnode.Set(yamlnode.Field(row, "name"), inside.String())
	}
	return nil
}

// readPlugin learns an installed plugin's version and rows, without running anything.
func (b *Copy) readPlugin(s *Suspect) {
	dir := b.packages.dir(s.Name)
	installed := readManifest(b.scratch.FS(), dir)
	s.Version, s.Rows, s.Modules, s.disablesModel = text.Line(installed.Version), nil, nil, false
	s.Provides, s.injects, s.Inserts = nil, nil, nil
	eachCodeFile(b.scratch.FS(), dir, func(code string) {
		provides, injects := dsh.ServicesInCode(code)
		s.Provides, s.injects = append(s.Provides, provides...), append(s.injects, injects...)
	})
	for _, file := range installed.DSH.Bundle.Patch {
		data, _ := fstree.ReadFile(b.scratch.Name(), path.Join(dir, file), maxFileBytes)
		if patch, _ := yamlnode.Parse(data); patch != nil {
			for _, entry := range patch.Content {
				s.readEntry(entry)
			}
		}
	}
	if !slices.Contains(b.Bundles, s.Name) {
		s.Inserts = nil // the user has switched it off, so no row of it is missing
	}
}

// Needs maps each plugin to the plugins whose services it injects.
func (b *Copy) Needs() map[int][]int {
	needs := map[int][]int{}
	for i, user := range b.Suspects {
		for j, provider := range b.Suspects {
			if i != j && set.Overlap(user.injects, provider.Provides) {
				needs[i] = append(needs[i], j)
			}
		}
	}
	return needs
}

// Everything lists the suspects, each after those that it needs.
func (b *Copy) Everything() (all []int) {
	needs, seen := b.Needs(), map[int]bool{}
	var add func(int)
	add = func(i int) {
		if !seen[i] {
			seen[i] = true
			for _, provider := range needs[i] {
				add(provider)
			}
			all = append(all, i)
		}
	}
	for i := range b.Suspects {
		add(i)
	}
	return all
}

// ForUser turns words from the copy into words about the original, with no secret in them.
func (b *Copy) ForUser(words string) string {
	words = strings.NewReplacer(dsh.ProfileDir(b.copyName()), dsh.ProfileDir(b.Name), b.Rig.HomePath(), b.Home,
		b.Rig.Path(linkedFolder), "").Replace(text.Inert(words))
	return text.Clip(strings.TrimSpace(b.Vault.Redact(b.Rig.Logs.Secrets.Redact(words))), 4000)
}

// Original returns the user's own file for a path that was missed inside, if they have one that the
// copy lacks. For a path that was to be written, its folder is enough.
func (b *Copy) Original(inside string, written bool) string {
	user, _ := os.UserHomeDir()
	inside = strings.Replace(inside, dsh.ProfileDir(b.copyName()), dsh.ProfileDir(b.Name), 1)
	name, copied := inside, false
	for _, pair := range [][2]string{{b.Rig.Path(tools.Home), user}, {b.Rig.HomePath(), b.Home}, {b.Rig.Path(linkedFolder), ""}} {
		if rest, ok := strings.CutPrefix(inside, pair[0]); ok {
			name, copied = pair[1]+rest, true
		}
	}
	if written && !copied && filepath.Dir(filepath.Dir(name)) != filepath.Dir(name) {
		name = filepath.Dir(name)
	}
	_, err := os.Stat(name)
	if _, lacks := b.scratch.Stat(b.place(name)); err != nil || copied && lacks == nil {
		return ""
	}
	return name
}

// OwnData returns a file or folder that a plugin keeps in the user's DSH_HOME, or "". None of those is copied.
func (b *Copy) OwnData(plugin Suspect) string {
	for _, name := range append([]string{path.Base(plugin.Name)}, plugin.Rows...) {
		for _, pattern := range []string{name, name + ".*", "." + name, dsh.StorageFolder + "/" + name + "*"} {
			if found, _ := fs.Glob(os.DirFS(b.Home), pattern); found != nil {
				return b.path(found[0])
			}
		}
	}
	return ""
}

// Plan returns how the copy is booted with some suspects: on the scripted model, whatever they say of that.
func (b *Copy) Plan(on []int) trial.Plan {
	plan := trial.Plan{Scenario: scenario.Default(), Model: &dsh.ScriptedModel, Linked: []string{linkedFolder}}
	if b.DisablesModel(on) {
		plan.Patches = []dsh.Patch{{"id": dsh.ModelRow, "disabled": false}}
	}
	return plan
}

// DisablesModel says whether any of the suspects switches off the row that the scripted model answers.
func (b *Copy) DisablesModel(on []int) bool {
	return slices.ContainsFunc(on, func(i int) bool { return b.Suspects[i].disablesModel })
}
