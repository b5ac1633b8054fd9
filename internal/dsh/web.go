package dsh

import (
	_ "embed"
	"encoding/json"
	"errors"
	"slices"
)

// WorkspaceRow is the source of a row that lists the host's working folder as a workspace. Without
// one the web UI has no place to chat in.
//
//go:embed workspace-row.mjs
var WorkspaceRow string

// WithWeb returns a profile's package.json with the web UI's bundle right above the base, as the
// web profile has it. A profile of any other name starts without.
func WithWeb(manifest []byte) ([]byte, error) {
	var whole map[string]any
	if err := json.Unmarshal(manifest, &whole); err != nil {
		return nil, err
	}
	settings, _ := whole["dsh"].(map[string]any)
	profile, _ := settings["profile"].(map[string]any)
	bundles, _ := profile["bundles"].([]any)
	if len(bundles) == 0 {
		return nil, errors.New("the profile's package.json lists no bundles")
	}
	if !slices.Contains(bundles, any(WebBundle)) {
		profile["bundles"] = slices.Insert(bundles, 1, any(WebBundle))
	}
	return json.MarshalIndent(whole, "", "  ")
}
