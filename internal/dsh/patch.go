package dsh

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"

	"go.yaml.in/yaml/v3"
)

// PatchEntry is an entry of the user's patch, without its values: they can be secrets.
type PatchEntry struct {
	// Row is the id that it is aimed at, and empty for an insert.
	Row    string `json:"row,omitempty"`
	Digest string `json:"digest"`
	// OnlyConfig is set if it sets a row's config and nothing else, as saved settings do.
	OnlyConfig bool `json:"onlyConfig,omitempty"`
}

// PatchEntries reads a patch file. One that can't be read is a single entry.
func PatchEntries(file []byte) (entries []PatchEntry) {
	digest := func(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }
	var parsed []map[string]any
	if yaml.Unmarshal(file, &parsed) != nil {
		return []PatchEntry{{Digest: digest(file)}}
	}
	for _, fields := range parsed {
		encoded, err := json.Marshal(fields)
		if err != nil {
			encoded = fmt.Append(nil, fields)
		}
		row, _ := fields["id"].(string)
		maps.DeleteFunc(fields, func(key string, _ any) bool { return key == "id" || key == "name" || key == "config" })
		entries = append(entries, PatchEntry{Row: row, Digest: digest(encoded), OnlyConfig: row != "" && len(fields) == 0})
	}
	return entries
}
