package try

import (
	"cmp"
	"context"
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

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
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
	// workspaceFile is the content of the one file there, which a run may change.
	workspaceFile []byte
	// unable marks the stages that this host or machine can't run.
	unable map[Stage]bool
	// addition describes the plugin under trial, once it is in the copy.
	addition string
}

func openBench(ctx context.Context, host *store.Host, p *profile, options Options, result *Result, installHosts egress.Hosts) (_ *bench, err error) {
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
	layout := tools.Layout{Folders: []string{linkedFolder}, Allow: options.AllowHosts, AllowInstalls: installHosts}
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
	b.workspaceFile, _ = b.rig.ReadWatched(path.Join(rig.Workspace, rig.WorkspaceFile), maxFileBytes)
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

// forUser turns words from the copy into words about the original, with no secret in them.
func (b *bench) forUser(words string) string {
	words = strings.NewReplacer(b.rig.Path(rig.DSHHome), b.home, b.rig.Path(linkedFolder), "").Replace(text.Inert(words))
	return text.Clip(strings.TrimSpace(b.vault.redact(b.rig.Logs.Secrets.Redact(words))), 4000)
}
