package rehearse

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/fstree"
	"github.com/dsh-cordon/cordon/internal/hoststore"
	"github.com/dsh-cordon/cordon/internal/rig"
	"github.com/dsh-cordon/cordon/internal/steplog"
	"github.com/dsh-cordon/cordon/internal/text"
	"github.com/dsh-cordon/cordon/internal/toolchain"
)

// bench is a copy of the profile in a rig, which can be booted with any set of its suspects.
type bench struct {
	*profile
	options  Options
	result   *Result
	rig      *rig.Rig
	scratch  *os.Root // above the rig's folders; no link that a plugin makes leads out of it
	packages *packages
	suspects []suspect
	// clean is the rig before any boot, and ownSettings the settings that the rig itself needs.
	clean       fstree.Snapshot
	ownSettings *yaml.Node
	// unable marks the stages that this host or machine can't run.
	unable map[Stage]bool
	// addition describes the plugin under trial, once it is in the copy.
	addition string
}

func openBench(ctx context.Context, host *hoststore.Host, p *profile, options Options, result *Result, layout toolchain.Layout) (_ *bench, err error) {
	if err := rig.Warm(ctx, host); err != nil {
		return nil, err
	}
	// Plugins find a key under each name that the user has one under. As with the planted ones, it
	// is noticed when one is logged.
	secrets, env := steplog.Secrets{}, []string{}
	for name, standIn := range p.vault.variables {
		if standIn == "" || secrecyOf(name) == public {
			continue
		}
		if env = append(env, name+"="+standIn); len(standIn) >= 12 {
			secrets[name] = standIn
		}
	}
	maps.Copy(secrets, steplog.Plant())
	layout.Folders, layout.Allow = []string{linkedFolder}, options.AllowHosts
	b := &bench{profile: p, options: options, result: result, suspects: p.suspects(), unable: map[Stage]bool{}}
	b.rig, err = rig.Open(ctx, rig.Options{Host: host, Profile: p.name, Logs: &steplog.Logs{Secrets: secrets}, Env: append(env, secrets.Env()...), Layout: layout})
	if err != nil {
		return nil, err
	}
	if err = b.fill(ctx); err != nil {
		b.close()
		return nil, fmt.Errorf("can't copy the profile: %w", err)
	}
	return b, nil
}

func (b *bench) close() {
	if b.scratch != nil {
		b.scratch.Close()
	}
	_ = b.rig.Close()
}

func (b *bench) fill(ctx context.Context) (err error) {
	if b.scratch, err = os.OpenRoot(filepath.Dir(b.rig.Dir(rig.DSHHome))); err != nil {
		return err
	}
	settings, _ := b.rig.ReadHome(dsh.SettingsFile, maxFileBytes)
	b.ownSettings, _ = parseYAML(settings)
	c := &copier{profile: b.profile, ctx: ctx, scratch: b.scratch, keepOut: string(b.rig.Tools.Cache), done: map[string]bool{}}
	if err := c.copyAll(); err != nil {
		return err
	}
	for _, s := range b.suspects {
		if err := b.copyModules(c, s); err != nil {
			return err
		}
		// Settings say the same, but a host can be told to keep those elsewhere, or pass over faulty ones.
		if config := field(s.node, "config"); s.Kind == KindEntry && fieldText(s.node, "id") == dsh.ModelRow {
			for key, value := range dsh.ScriptedSettings(b.rig.ModelURL())[dsh.ModelRow] {
				if field(config, key) != nil {
					*config = *withField(config, key, scalar(value))
				}
			}
		}
	}
	if b.packages, err = openPackages(b.scratch, b.name); err != nil {
		return err
	}
	for i := range b.suspects {
		if b.suspects[i].Kind == KindPlugin {
			b.readPlugin(&b.suspects[i])
		}
	}
	if strays := b.packages.strays(b.plugins()); len(strays) > 0 {
		part := Part{Kind: KindStrays, Name: text.Clip(strings.Join(strays, ", "), 200), File: filepath.Join(b.dir(), "node_modules")}
		b.suspects = slices.Insert(b.suspects, 0, suspect{Part: part, modules: strays})
	}
	return b.settle()
}

// settle hands the copy to the user inside, and takes it as the state that each run starts from.
func (b *bench) settle() (err error) {
	if err = errors.Join(b.rig.Give(b.rig.Dir(rig.DSHHome)), b.rig.Give(b.rig.Dir(linkedFolder))); err == nil {
		b.clean, err = b.rig.Snapshot()
	}
	return err
}

// copyModules copies what an entry's rows load by path, and points them at the copy.
func (b *bench) copyModules(c *copier, s suspect) error {
	if s.Kind != KindEntry {
		return nil
	}
	for _, row := range append(insertedRows(s.node), s.node) {
		name := fieldText(row, "name")
		if address, err := url.Parse(name); err == nil && address.Scheme == "file" {
			if name = filepath.FromSlash(address.Path); !filepath.IsAbs(name) {
				name = strings.TrimPrefix(name, `\`) // before a drive letter
			}
		} else if strings.HasPrefix(name, ".") {
			name = filepath.Join(b.dir(), name)
		}
		if !filepath.IsAbs(name) {
			continue
		}
		if err := c.module(name); err != nil {
			return err
		}
		real, _ := filepath.EvalSymlinks(name)
		folder, below, _ := strings.Cut(b.place(cmp.Or(real, name)), "/")
		inside := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(b.rig.Path(folder, below)), "/")}
		setValue(field(row, "name"), inside.String())
	}
	return nil
}

// readPlugin learns an installed plugin's version and rows, without running anything.
func (b *bench) readPlugin(s *suspect) {
	dir := b.packages.dir(s.Name)
	installed := readManifest(b.scratch.FS(), dir)
	s.Version, s.rows, s.modules, s.disablesModel = text.Line(installed.Version), nil, nil, false
	s.provides, s.injects = nil, nil
	eachCodeFile(b.scratch.FS(), dir, func(code string) {
		provides, injects := dsh.ServicesInCode(code)
		s.provides, s.injects = append(s.provides, provides...), append(s.injects, injects...)
	})
	data, _ := fstree.ReadFile(b.scratch.Name(), path.Join(dir, installed.DSH.Bundle.Patch), maxFileBytes)
	if patch, _ := parseYAML(data); patch != nil {
		for _, entry := range patch.Content {
			s.readEntry(entry)
		}
	}
}

// needs maps each plugin to the plugins whose services it injects.
func (b *bench) needs() map[int][]int {
	needs := map[int][]int{}
	for i, user := range b.suspects {
		for j, provider := range b.suspects {
			if i != j && overlap(user.injects, provider.provides) {
				needs[i] = append(needs[i], j)
			}
		}
	}
	return needs
}

func overlap(a, b []string) bool { return len(minus(a, b...)) < len(a) }

// everything lists the suspects, each after those that it needs.
func (b *bench) everything() (all []int) {
	needs, seen := b.needs(), map[int]bool{}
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
	for i := range b.suspects {
		add(i)
	}
	return all
}

// arrange makes the copy what the profile would be with only the given suspects, and takes away what
// earlier runs wrote.
func (b *bench) arrange(on []int) error {
	now, err := b.rig.Snapshot()
	if err != nil {
		return err
	}
	for _, change := range fstree.Diff(b.clean, now) {
		// The host's links to its own packages stay: it checks them at each boot, and making them is slow.
		hostLink := strings.HasPrefix(change.Path, modulesOf("")) && change.Kind != fstree.File
		if change.Verb == "added" && !hostLink {
			_ = b.scratch.RemoveAll(change.Path)
		}
	}
	var plugins, packages []string
	for _, i := range on {
		if s := b.suspects[i]; s.Kind == KindPlugin {
			plugins, packages = append(plugins, s.Name), append(packages, s.Name)
		} else if s.Kind == KindStrays {
			packages = append(packages, s.modules...)
		}
	}
	err = errors.Join(b.packages.keepOnly(packages), b.rig.Write(rig.Workspace, rig.WorkspaceFile, "A scratch workspace.\n", 0o644))
	for name, content := range b.userFiles(on) {
		err = errors.Join(err, b.rig.WriteHome(name, content))
	}
	return errors.Join(err, b.rig.WriteHome(path.Join(dsh.ProfileDir(b.name), "package.json"), b.manifestWith(plugins)))
}

// manifestWith returns the profile's package.json for some plugins. It names no source, since a
// source's address can hold a token, and pnpm never runs there.
func (b *bench) manifestWith(plugins []string) string {
	dependencies := map[string]string{}
	for _, name := range plugins {
		dependencies[name] = "*"
	}
	section := func(fields any) map[string]any {
		copied := map[string]any{}
		original, _ := fields.(map[string]any)
		maps.Copy(copied, original)
		return copied
	}
	host := section(b.manifest["dsh"])
	own := section(host["profile"])
	host["profile"], own["bundles"] = own, append([]string{}, minus(b.Bundles, minus(b.plugins(), plugins...)...)...)
	manifest := map[string]any{"name": "dsh-profile-" + b.name, "private": true, "dependencies": dependencies, "dsh": host}
	if kind, ok := b.manifest["type"]; ok {
		manifest["type"] = kind
	}
	data, _ := json.MarshalIndent(manifest, "", "  ")
	return b.vault.replacer(b.vault.inCode).Replace(b.vault.hideEvident(string(data)))
}

// userFiles returns the settings and patch files that hold the given suspects.
func (b *bench) userFiles(on []int) map[string]string {
	files := map[string]string{path.Join(dsh.ProfileDir(b.name), dsh.PatchFile): "[]\n", dsh.PatchFile: "[]\n"}
	entries := map[*userFile][]*yaml.Node{}
	var settings *yaml.Node
	for _, i := range on {
		switch s := b.suspects[i]; s.Kind {
		case KindFile:
			files[s.file.name] = s.file.masked
		case KindEntry:
			entries[s.file] = append(entries[s.file], s.node)
		case KindSettings:
			settings = withField(settings, s.Name, s.node)
		}
	}
	for file, nodes := range entries {
		slices.SortFunc(nodes, func(a, b *yaml.Node) int {
			return slices.Index(file.root.Content, a) - slices.Index(file.root.Content, b)
		})
		files[file.name] = encodeYAML(&yaml.Node{Kind: yaml.SequenceNode, Content: nodes})
	}
	for name, section := range pairs(b.ownSettings) {
		settings = withField(settings, name.Value, section)
	}
	scripted := dsh.ScriptedSettings(b.rig.ModelURL())
	for _, name := range slices.Sorted(maps.Keys(scripted)) {
		var section *yaml.Node
		// The adapter's other settings stay, as they can be what breaks it. Those of another model can't.
		if name == dsh.ModelRow {
			section = field(settings, name)
		}
		for _, key := range slices.Sorted(maps.Keys(scripted[name])) {
			section = withField(section, key, scalar(scripted[name][key]))
		}
		settings = withField(settings, name, section)
	}
	if _, damaged := files[dsh.SettingsFile]; !damaged {
		files[dsh.SettingsFile] = encodeYAML(settings)
	}
	return files
}

// forUser turns words from the copy into words about the original, with no secret in them.
func (b *bench) forUser(words string) string {
	words = strings.NewReplacer(b.rig.Path(rig.DSHHome), b.home, b.rig.Path(linkedFolder), "").Replace(text.Inert(words))
	return text.Clip(strings.TrimSpace(b.vault.redact(b.rig.Logs.Secrets.Redact(words))), 4000)
}
