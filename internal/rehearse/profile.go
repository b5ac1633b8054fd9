// Package rehearse is `cordon try` and `cordon bisect`: real boots of a copy of the user's own
// profile. The original is only ever read, and its secrets stay out of the copy.
package rehearse

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/fstree"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/text"
)

const maxFileBytes = 4 << 20

// Kind is the kind of a suspect.
type Kind string

// The kinds.
const (
	KindPlugin   Kind = "plugin"
	KindEntry    Kind = "patch-entry"
	KindSettings Kind = "settings-section"
	KindFile     Kind = "file"
	KindStrays   Kind = "stray-packages"
)

// suspect is a part of the profile that a run can leave out.
type suspect struct {
	Part
	file *userFile  // unless it is a package
	node *yaml.Node // an entry, or a section's value
	// rows are the ids of the rows that it inserts or is aimed at, and modules what an entry's rows load.
	rows, modules []string
	// provides and injects are the services that a plugin's code is seen to name.
	provides, injects []string
	disablesModel     bool
}

// userFile is a patch or settings file.
type userFile struct {
	name string // below DSH_HOME
	// damage says why the file can't be split into suspects, and masked is then its stand-in.
	damage error
	masked string
	root   *yaml.Node
}

// profile is what was read of the user's DSH_HOME, with stand-ins for its secrets.
type profile struct {
	home, name string
	dsh.Profile
	exists bool
	// manifest is its package.json, and damage why the host can't read that.
	manifest map[string]any
	damage   error
	files    []*userFile
	vault    *vault
}

func (p *profile) path(name string) string { return filepath.Join(p.home, filepath.FromSlash(name)) }
func (p *profile) dir() string             { return p.path(dsh.ProfileDir(p.name)) }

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

func readProfile(home, name string) (*profile, error) {
	p := &profile{home: home, name: name, vault: newVault()}
	if real, err := filepath.EvalSymlinks(home); err == nil {
		p.home = real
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
		p.vault.hideKnown(file.root)
	}
	return p, nil
}

func (p *profile) readManifest() error {
	data, err := readUserFile(filepath.Join(p.dir(), "package.json"))
	if p.exists = data != nil; err != nil {
		return err
	} else if !p.exists {
		p.manifest, p.Bundles = map[string]any{"private": true}, dsh.ShippedBundles(p.name)
		return nil
	}
	if decoded, _ := text.Decode(data); !bytes.Equal(decoded, data) {
		p.damage = errors.New("it starts with a byte order mark (BOM), which the host can't read; save it as plain UTF-8")
		return nil
	}
	err = json.Unmarshal(data, &p.manifest)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		p.damage = fmt.Errorf("line %d: it is not valid JSON", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	} else if p.Profile, err = dsh.ParseProfile(data); err != nil || p.manifest == nil {
		p.damage = errors.New("it must be an object, with names under dependencies and a list under dsh.profile.bundles")
	}
	p.vault.public = p.plugins()
	return nil
}

// plugins lists the bundles in their order, then the packages that are only dependencies.
func (p *profile) plugins() (names []string) {
	for _, name := range slices.Concat(p.Bundles, slices.Sorted(maps.Keys(p.Dependencies))) {
		if _, added := p.Dependencies[name]; (added || !dsh.IsShipped(name)) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

var assignment = regexp.MustCompile(`(?m)^[ \t]*(?:export[ \t]+)?["']?(\w+)["']?[ \t]*[=:][ \t]*(?:"([^"]*)"|'([^']*)'|["']?([^#\r\n]*))`)

// learnCredentials reads what the host's credential store does: its own file, .env and the environment.
func (p *profile) learnCredentials() error {
	v := p.vault
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); secrecyOf(name) == secretAll && !filepath.IsAbs(value) {
			v.learnVariable(name, value, false)
		}
	}
	for _, file := range []string{dsh.EnvFile, dsh.CredentialsFile} {
		data, err := readUserFile(p.path(file))
		if err != nil {
			return err
		}
		data, _ = text.Decode(data)
		learn := func(name, value string) {
			v.learnVariable(name, value, file == dsh.CredentialsFile || len(value) >= 16 && opaque.MatchString(value))
			if variable.MatchString(name) && value != "" {
				v.variables[name] = v.standIns[value]
			}
		}
		if root, err := parseYAML(data); err == nil && file == dsh.CredentialsFile && root != nil && root.Kind == yaml.MappingNode {
			eachValue(root, "", learn)
			continue
		}
		for _, match := range assignment.FindAllStringSubmatch(string(data), -1) {
			learn(match[1], strings.TrimSpace(match[2]+match[3]+match[4]))
		}
	}
	return nil
}

// opaque matches a value that can only be a key, whatever its variable is called.
var opaque = regexp.MustCompile(`^[\w+=-]*[A-Za-z0-9]{12}[\w+=-]*$`)

// eachValue visits the scalars of a credential store, which newer hosts nest.
func eachValue(node *yaml.Node, name string, visit func(name, value string)) {
	for key, value := range pairs(node) {
		eachValue(value, key.Value, visit)
	}
	if node.Kind == yaml.ScalarNode && !slices.Contains([]string{"version", "kind", "type"}, name) {
		visit(name, node.Value)
	}
}

func (p *profile) parse(name string, data []byte) *userFile {
	file := &userFile{name: name}
	root, err := parseYAML(data)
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
		p.vault.hideInText(string(decoded))
		file.damage, file.masked = err, mask(data)
	} else if file.root = root; root != nil {
		p.vault.hideInNode(root, "", public)
	}
	return file
}

// suspects lists the parts of the profile. The search takes starts of this list, so what plugins
// need comes before them, and what needs them after.
func (p *profile) suspects() []suspect {
	var before, plugins, after []suspect
	for _, file := range p.files {
		part := Part{Kind: KindFile, Name: file.name, File: p.path(file.name)}
		if file.damage != nil {
			before = append(before, suspect{Part: part, file: file})
		}
		for key, value := range pairs(file.root) {
			part.Kind, part.Name, part.Line = KindSettings, key.Value, key.Line
			before = append(before, suspect{Part: part, file: file, node: value})
		}
		if file.root == nil || file.root.Kind != yaml.SequenceNode {
			continue
		}
		for i, node := range file.root.Content {
			entry := suspect{Part: part, file: file, node: node}
			entry.readEntry(node)
			entry.Kind, entry.Name, entry.Line = KindEntry, cmp.Or(strings.Join(entry.rows, ", "), strings.Join(entry.modules, ", "), fmt.Sprint("#", i+1)), node.Line
			if field(node, "insert") == nil {
				before = append(before, entry)
			} else {
				after = append(after, entry)
			}
		}
	}
	for _, name := range p.plugins() {
		plugins = append(plugins, suspect{Part: Part{Kind: KindPlugin, Name: name}})
	}
	return slices.Concat(before, plugins, after)
}

// readEntry notes what an entry of the user's, or of a plugin's, patch does.
func (s *suspect) readEntry(entry *yaml.Node) {
	if id := fieldText(entry, "id"); id != "" && field(entry, "insert") == nil {
		s.rows = append(s.rows, id)
		s.disablesModel = s.disablesModel || id == dsh.ModelRow && field(entry, "disabled") != nil
	}
	for _, row := range insertedRows(entry) {
		s.rows, s.modules = minus(append(s.rows, fieldText(row, "id")), ""), minus(append(s.modules, fieldText(row, "name")), "")
	}
}
