package scaffold

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

const maxPatchBytes = 256 << 10

// insertedRows returns the sorted ids of the rows that the plugin's patch files insert.
func insertedRows(dir string, manifest source.Manifest) (rows []string, err error) {
	var files dsh.PatchFiles
	declared, _ := json.Marshal(manifest.Declared("bundle", "patch"))
	if json.Unmarshal(declared, &files) != nil || len(files) == 0 || slices.Contains(files, "") {
		return nil, say.Errorf(`%s is not a DSH bundle; add "dsh": {"bundle": {"patch": "./cordis.patch.yml"}} to it, `+
			`or name the plugin's folder`, filepath.Join(dir, "package.json"))
	}
	for _, file := range files {
		inserted, err := rowsOfFile(dir, file)
		if err != nil {
			return nil, err
		}
		rows = append(rows, inserted...)
	}
	if len(rows) == 0 {
		const example = "  - insert:\n      - id: my-plugin\n        name: my-package"
		return nil, say.Errorf("%s:1:1: the patch inserts no row with an id. It needs an entry such as\n%s",
			filepath.Join(dir, files[0]), example)
	}
	return slices.Compact(slices.Sorted(slices.Values(rows))), nil
}

func rowsOfFile(dir, declared string) ([]string, error) {
	path := filepath.Join(dir, declared)
	real, err := filepath.EvalSymlinks(path)
	if errors.Is(err, os.ErrNotExist) && filepath.IsLocal(declared) {
		return nil, say.Errorf("%s, which dsh.bundle.patch names, does not exist", path)
	}
	// npm packs no link, so a linked patch would never reach a user.
	if info, _ := os.Lstat(path); !filepath.IsLocal(declared) || real != path || info == nil || !info.Mode().IsRegular() {
		return nil, say.Errorf("dsh.bundle.patch must name a regular file inside the plugin, and %s is none", declared)
	}
	content, err := text.ReadFile(path, maxPatchBytes)
	if err != nil {
		return nil, err
	}
	rows, err := scenario.ReadYAML(string(content), parsePatch)
	if err != nil {
		return nil, say.Errorf("%s:%w", path, err)
	}
	return rows, nil
}

// parsePatch reads a patch as the host applies it.
func parsePatch(patches *yaml.Node) ([]string, error) {
	found := rowSet{ids: map[string]bool{}, walked: map[*yaml.Node]bool{}}
	for _, patch := range found.entries(patches) {
		found.add(&patch.Insert)
	}
	return slices.Sorted(maps.Keys(found.ids)), nil
}

type rowSet struct {
	ids map[string]bool
	// walked keeps aliases from making the walk endless.
	walked map[*yaml.Node]bool
}

// entry is a patch or a row.
type entry struct {
	ID             string
	Group          any
	Insert, Config yaml.Node
}

func (s rowSet) entries(list *yaml.Node) (entries []entry) {
	if list != nil && list.Kind == yaml.AliasNode {
		list = list.Alias
	}
	// A node is copied into an entry, so its first item is what tells a list again.
	if list == nil || len(list.Content) == 0 || s.walked[list.Content[0]] {
		return nil
	}
	s.walked[list.Content[0]] = true
	_ = list.Decode(&entries) // what has another shape is left out
	return entries
}

// add takes a list of rows. Only a group's config holds more: any other id in a config is a setting.
func (s rowSet) add(rows *yaml.Node) {
	for _, row := range s.entries(rows) {
		if strings.TrimSpace(row.ID) != "" {
			s.ids[row.ID] = true
		}
		if row.Group == true {
			s.add(&row.Config)
		}
	}
}
