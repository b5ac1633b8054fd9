package try

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/dsh"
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
