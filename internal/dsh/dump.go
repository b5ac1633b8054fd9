package dsh

import (
	"encoding/json"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Row is a row of the composed tree, as --dump-config prints it.
type Row struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Origin string `json:"origin"` // the bundle or patch file that inserted it
	// Fields holds every key but id, each as JSON, for comparison.
	Fields map[string]string `json:"fields"`
}

var (
	originComment = lazy.Regexp(`(?m)^# == (.+?)(?:, patched by .*)?$`)
	// The decoder drops the tag, and an expression must not equal the same text as a string.
	scriptTag = lazy.Regexp(`(?m)^(\s*(?:- )*[\w-]+): !!js `)
)

// ParseDump reads the output of --dump-config. The rows of a group follow the group.
func ParseDump(dump string) ([]Row, error) {
	var rows []Row
	origins := originComment().FindAllStringSubmatch(dump, -1)
	for i, section := range originComment().Split(dump, -1) {
		origin := ""
		if i > 0 {
			origin = origins[i-1][1]
		}
		var entries []any
		if err := yaml.Unmarshal([]byte(scriptTag().ReplaceAllString(section, "$1!!js: ")), &entries); err != nil {
			return nil, say.Errorf("can't read the host's --dump-config: %w", err)
		}
		rows = appendRows(rows, entries, origin)
	}
	return rows, nil
}

func appendRows(rows []Row, entries []any, origin string) []Row {
	for _, entry := range entries {
		fields, _ := entry.(map[string]any)
		row := Row{Origin: origin, Fields: map[string]string{}}
		row.Name, _ = fields["name"].(string)
		members, _ := fields["config"].([]any)
		isGroup := fields["group"] == true
		for key, value := range fields {
			switch {
			case key == "id":
				row.ID = fmt.Sprint(value)
			case key == "disabled" && (value == false || value == nil), key == "config" && isGroup:
			default:
				encoded, _ := json.Marshal(value)
				row.Fields[strings.TrimSuffix(key, "!!js")] = string(encoded) + strings.TrimPrefix(key, strings.TrimSuffix(key, "!!js"))
			}
		}
		if rows = append(rows, row); isGroup {
			rows = appendRows(rows, members, origin)
		}
	}
	return rows
}

var protective = lazy.Regexp(`sandbox|approval|permission`)

// Protective says whether the row is part of the host's sandbox, approvals or permissions.
func (r Row) Protective() bool { return protective().MatchString(r.ID + " " + r.Name) }

// ServesModel says whether the row is one of the host's adapters for a model API.
func (r Row) ServesModel() bool { return strings.HasPrefix(r.Name, Scope+"dsh-llm-") }
