package scaffold

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

const maxPatchBytes = 256 << 10

// insertedRows returns the sorted ids of the rows that the plugin's patch inserts.
func insertedRows(dir string, manifest source.Manifest) ([]string, error) {
	declared, _ := manifest.Declared("bundle", "patch").(string)
	if declared == "" {
		return nil, fmt.Errorf(`%s is not a DSH bundle; add "dsh": {"bundle": {"patch": "./cordis.patch.yml"}} to it, or name the plugin's folder`, filepath.Join(dir, "package.json"))
	}
	path := filepath.Join(dir, declared)
	real, err := filepath.EvalSymlinks(path)
	if errors.Is(err, os.ErrNotExist) && filepath.IsLocal(declared) {
		return nil, fmt.Errorf("%s, which dsh.bundle.patch names, does not exist", path)
	}
	// npm packs no link, so a linked patch would never reach a user.
	if info, _ := os.Lstat(path); !filepath.IsLocal(declared) || real != path || info == nil || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("dsh.bundle.patch must name a regular file inside the plugin, and %s is none", declared)
	}
	content, err := text.ReadFile(path, maxPatchBytes)
	if err != nil {
		return nil, err
	}
	rows, err := scenario.ReadYAML(string(content), parsePatch)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	return rows, nil
}

// parsePatch reads a patch as the host applies it. An error starts with the line and column.
func parsePatch(content string) ([]string, error) {
	var document any
	if err := yaml.Unmarshal([]byte(content), &document); err != nil {
		return nil, scenario.Locate(err)
	}
	patches, _ := document.([]any)
	found := rowSet{ids: map[string]bool{}, walked: map[*any]bool{}}
	for _, patch := range patches {
		fields, _ := patch.(map[string]any)
		found.add(fields["insert"])
	}
	if len(found.ids) == 0 {
		return nil, errors.New("1:1: the patch inserts no row with an id. It needs an entry such as\n  - insert:\n      - id: my-plugin\n        name: my-package")
	}
	return slices.Sorted(maps.Keys(found.ids)), nil
}

type rowSet struct {
	ids map[string]bool
	// walked keeps aliases from making the walk endless.
	walked map[*any]bool
}

// add takes a list of rows. Only a group's config holds more: any other id in a config is a setting.
func (s rowSet) add(value any) {
	rows, _ := value.([]any)
	if len(rows) == 0 || s.walked[&rows[0]] {
		return
	}
	s.walked[&rows[0]] = true
	for _, row := range rows {
		fields, _ := row.(map[string]any)
		switch id := fields["id"].(type) {
		case string, uint64:
			if id := fmt.Sprint(id); strings.TrimSpace(id) != "" {
				s.ids[id] = true
			}
		}
		if fields["group"] == true {
			s.add(fields["config"])
		}
	}
}
