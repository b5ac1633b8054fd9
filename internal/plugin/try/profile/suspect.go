package profile

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/try/repair"
)

// Kind is the kind of a suspect.
type Kind string

// The kinds.
const (
	KindPlugin   Kind = "plugin"
	KindEntry    Kind = "patch-entry"
	KindSettings Kind = "settings-section"
	KindFile     Kind = "file"
	KindStrays   Kind = "stray-packages"
	KindStore    Kind = "store"
)

// Part names a part of a profile.
type Part struct {
	Kind    Kind   `json:"kind"`
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
}

func (p Part) String() string {
	switch p.Kind {
	case KindEntry:
		return say.Sprintf("the patch entry %s (%s:%d)", p.Name, p.File, p.Line)
	case KindSettings:
		return say.Sprintf("the settings of %s (%s:%d)", p.Name, p.File, p.Line)
	case KindFile, KindStore:
		return p.File
	case KindStrays:
		return say.Sprintf("packages that no plugin asks for (%s)", p.Name)
	}
	if p.Version == "" {
		return p.Name
	}
	return p.Name + "@" + p.Version
}

// Suspect is a part of the profile that a run can leave out.
type Suspect struct {
	Part
	file  *userFile    // unless it is a package
	node  *yaml.Node   // an entry, or a section's value
	place repair.Place // of that in its file
	// Rows are the ids of the rows that it inserts or is aimed at, and Modules what an entry's rows load.
	Rows, Modules []string
	// Inserts are those of the rows that it adds at the top of the tree, whatever else is there.
	Inserts []string
	// Provides and injects are the services that a plugin's code is seen to name.
	Provides, injects []string
	disablesModel     bool
}

// Damage says why a suspect that is a whole file can't be read.
func (s Suspect) Damage() error { return s.file.damage }

// Switches says whether it is an entry that switches a row on or off.
func (s Suspect) Switches() bool {
	return s.Kind == KindEntry && yamlnode.Field(s.node, "disabled") != nil
}

// Alone says whether an entry is the only one in its file.
func (s Suspect) Alone() bool { return len(s.file.root.Content) == 1 && s.place.Row == repair.Whole }

// Configures says whether it is an entry or a section of the user's that is meant for a plugin.
func (s Suspect) Configures(plugin Suspect) bool {
	if s.Kind == KindSettings {
		return slices.Contains(plugin.Rows, s.Name) || path.Base(plugin.Name) == s.Name
	}
	return s.Kind == KindEntry && s.Modules == nil && set.Overlap(s.Rows, plugin.Rows)
}

// Text is an entry or a section as the copy has it.
func (s Suspect) Text() string { return yamlnode.Encode(s.node) }

// listSuspects lists the parts of the profile. The search takes starts of this list, so what plugins
// need comes before them, and what needs them after.
func (p *Profile) listSuspects() []Suspect {
	var before, plugins, after []Suspect
	for _, file := range p.files {
		part := Part{Kind: KindFile, Name: file.name, File: p.path(file.name)}
		if file.damage != nil {
			before = append(before, Suspect{Part: part, file: file})
		}
		for key, value := range yamlnode.Pairs(file.root) {
			part.Kind, part.Name, part.Line = KindSettings, key.Value, key.Line
			place := repair.Place{Index: slices.Index(file.root.Content, key) / 2, Row: repair.Whole}
			before = append(before, Suspect{Part: part, file: file, node: value, place: place})
		}
		if file.root == nil || file.root.Kind != yaml.SequenceNode {
			continue
		}
		for i, node := range file.root.Content {
			switch rows := yamlnode.Field(node, "insert"); {
			case rows == nil:
				before = append(before, p.entry(file, node, node.Line, repair.Place{Index: i, Row: repair.Whole}))
			case rows.Kind != yaml.SequenceNode || len(rows.Content) < 2:
				after = append(after, p.entry(file, node, node.Line, repair.Place{Index: i, Row: repair.Whole}))
			default:
				// Each row is a suspect, so that a fix leaves the others on.
				for j, row := range rows.Content {
					alone := yamlnode.With(node, "insert", &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{row}})
					after = append(after, p.entry(file, alone, row.Line, repair.Place{Index: i, Row: j}))
				}
			}
		}
	}
	for _, name := range p.plugins() {
		plugins = append(plugins, Suspect{Part: Part{Kind: KindPlugin, Name: name}})
	}
	return slices.Concat(before, plugins, after)
}

func (p *Profile) entry(file *userFile, node *yaml.Node, line int, place repair.Place) Suspect {
	entry := Suspect{Part: Part{Kind: KindEntry, File: p.path(file.name), Line: line}, file: file, node: node, place: place}
	entry.readEntry(node)
	entry.Name = cmp.Or(strings.Join(entry.Rows, ", "), strings.Join(entry.Modules, ", "), fmt.Sprint("#", place.Index+1))
	return entry
}

// readEntry notes what an entry of the user's, or of a plugin's, patch does.
func (s *Suspect) readEntry(entry *yaml.Node) {
	if id := yamlnode.Text(entry, "id"); id != "" && yamlnode.Field(entry, "insert") == nil {
		s.Rows = append(s.Rows, id)
		s.disablesModel = s.disablesModel || id == dsh.ModelRow && yamlnode.Field(entry, "disabled") != nil
	}
	for _, row := range insertedRows(entry) {
		if id := yamlnode.Text(row, "id"); id != "" && yamlnode.Text(entry, "id") == "" {
			s.Inserts = append(s.Inserts, id)
		}
		s.Rows, s.Modules = set.Minus(append(s.Rows, yamlnode.Text(row, "id")), ""), set.Minus(append(s.Modules, yamlnode.Text(row, "name")), "")
	}
}

// insertedRows lists the rows that a patch entry inserts, with the members of groups.
func insertedRows(entry *yaml.Node) (rows []*yaml.Node) {
	var add func(list *yaml.Node)
	add = func(list *yaml.Node) {
		if list == nil || list.Kind != yaml.SequenceNode {
			return
		}
		for _, row := range list.Content {
			if rows = append(rows, row); yamlnode.Text(row, "group") == "true" {
				add(yamlnode.Field(row, "config"))
			}
		}
	}
	add(yamlnode.Field(entry, "insert"))
	return rows
}
