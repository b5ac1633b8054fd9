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
	return editProfile(manifest, func(_ map[string]any, bundles []any) []any {
		if slices.Contains(bundles, any(WebBundle)) {
			return bundles
		}
		return slices.Insert(bundles, 1, any(WebBundle))
	})
}

// Without returns a profile's package.json as the host leaves it when it removes a plugin.
func Without(manifest []byte, plugin string) ([]byte, error) {
	return editProfile(manifest, func(dependencies map[string]any, bundles []any) []any {
		delete(dependencies, plugin)
		return slices.DeleteFunc(bundles, func(bundle any) bool { return bundle == any(plugin) })
	})
}

func editProfile(manifest []byte, edit func(dependencies map[string]any, bundles []any) []any) ([]byte, error) {
	var whole map[string]any
	if err := json.Unmarshal(manifest, &whole); err != nil {
		return nil, err
	}
	dependencies, _ := whole["dependencies"].(map[string]any)
	settings, _ := whole["dsh"].(map[string]any)
	profile, _ := settings["profile"].(map[string]any)
	bundles, _ := profile["bundles"].([]any)
	if len(bundles) == 0 {
		return nil, errors.New("the profile's package.json lists no bundles")
	}
	profile["bundles"] = edit(dependencies, bundles)
	return json.MarshalIndent(whole, "", "  ")
}
