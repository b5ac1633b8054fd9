// Package profile reads the user's own profile, and copies it into a rig. The original is only ever read, and its
// secrets stay out of the copy.
package profile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

const maxFileBytes = 4 << 20

// userFile is a patch or settings file.
type userFile struct {
	name string // below DSH_HOME
	// damage says why the file can't be split into suspects, and masked is then its stand-in.
	damage error
	masked string
	root   *yaml.Node
	raw    []byte // as the user has it
}

// Profile is what was read of the user's DSH_HOME, with stand-ins for its secrets.
type Profile struct {
	Home, Name string
	style      rig.HomeStyle
	dsh.Profile
	Exists bool
	// manifest is its package.json, and damage why the host can't read that.
	manifest map[string]any
	Damage   error
	// rawManifest is that file as the user has it.
	rawManifest []byte
	files       []*userFile
	Vault       *secrets.Vault
	// host is what the copy runs on, once there is one.
	host store.Record
}

func (p *Profile) path(name string) string { return filepath.Join(p.Home, filepath.FromSlash(name)) }

// Dir is its folder.
func (p *Profile) Dir() string { return p.path(dsh.ProfileDir(p.Name)) }

// readUserFile follows links, as users keep these files with their dotfiles. A missing file is nil.
func readUserFile(name string) ([]byte, error) {
	real, err := filepath.EvalSymlinks(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var data []byte
	if err == nil {
		data, err = fstree.ReadFile(filepath.Dir(real), filepath.Base(real), maxFileBytes+1)
	}
	if err != nil {
		return nil, source.Invalidf("can't read %s: %w", name, err)
	} else if len(data) > maxFileBytes {
		return nil, source.Invalidf("%s is larger than the limit of %s", name, text.Size(maxFileBytes))
	}
	return data, nil
}

// Read reads a profile of the DSH_HOME at home. Its copy will lie as style says.
func Read(home, name string, style rig.HomeStyle) (*Profile, error) {
	p := &Profile{Home: home, Name: name, style: style, Vault: secrets.NewSteadyVault()}
	if real, err := filepath.EvalSymlinks(home); err == nil {
		p.Home = real
	}
	if err := cmp.Or(p.readManifest(), p.learnCredentials()); err != nil {
		return nil, err
	}
	for _, name := range []string{dsh.SettingsFile, path.Join(dsh.ProfileDir(name), dsh.PatchFile), dsh.PatchFile} {
		data, err := readUserFile(p.path(name))
		if err != nil {
			return nil, err
		} else if data != nil {
			p.files = append(p.files, p.parse(name, data))
		}
	}
	for _, file := range p.files {
		p.Vault.HideKnown(file.root)
	}
	return p, nil
}

// learnCredentials reads what the host's credential store does: its own file, .env and the environment.
func (p *Profile) learnCredentials() error {
	p.Vault.LearnEnvironment(os.Environ())
	for _, file := range []string{dsh.EnvFile, dsh.CredentialsFile} {
		data, err := readUserFile(p.path(file))
		if err != nil {
			return err
		}
		p.Vault.LearnFile(data, file == dsh.CredentialsFile)
	}
	return nil
}

func (p *Profile) readManifest() error {
	data, err := readUserFile(filepath.Join(p.Dir(), "package.json"))
	if p.Exists, p.rawManifest = data != nil, data; err != nil {
		return err
	} else if !p.Exists {
		p.manifest, p.Bundles = map[string]any{"private": true}, dsh.ShippedBundles(p.Name)
		return nil
	}
	if decoded, _ := text.Decode(data); !bytes.Equal(decoded, data) {
		p.Damage = errors.New("it starts with a byte order mark (BOM), which the host can't read; save it as plain UTF-8")
		return nil
	}
	err = json.Unmarshal(data, &p.manifest)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		p.Damage = say.Errorf("line %d: it is not valid JSON", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	} else if p.Profile, err = dsh.ParseProfile(data); err != nil || p.manifest == nil {
		p.Damage = errors.New("it must be an object, with names under dependencies and a list under dsh.profile.bundles")
	}
	p.Vault.Public = p.plugins()
	return nil
}

// plugins lists the bundles in their order, then the packages that are only dependencies.
func (p *Profile) plugins() (names []string) {
	for _, name := range slices.Concat(p.Bundles, slices.Sorted(maps.Keys(p.Dependencies))) {
		if _, added := p.Dependencies[name]; (added || !p.comesWithHost(name)) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// comesWithHost is false for a bundle of DSH's that this host lacks: that can be what breaks the profile.
func (p *Profile) comesWithHost(bundle string) bool {
	return dsh.IsCore(bundle) || dsh.IsShipped(bundle) && p.host.Has(bundle)
}

// copyName is the name of its copy.
func (p *Profile) copyName() string { return dsh.BootableName(p.Name) }

func (p *Profile) parse(name string, data []byte) *userFile {
	file := &userFile{name: name, raw: data}
	root, err := yamlnode.Parse(data)
	switch isPatch := name != dsh.SettingsFile; {
	case err != nil:
	case !isPatch && root != nil && root.Kind != yaml.MappingNode:
		err = errors.New("it must be a map of sections")
	case isPatch && root == nil:
		err = errors.New("it has no entry, and must then hold []")
	case isPatch && root.Kind != yaml.SequenceNode:
		err = errors.New("it must be a list, in which each entry starts with a dash")
	}
	if err != nil {
		decoded, _ := text.Decode(data)
		p.Vault.HideInText(string(decoded))
		file.damage, file.masked = err, secrets.Mask(data)
	} else if file.root = root; root != nil {
		p.Vault.HideInTree(root)
	}
	return file
}
