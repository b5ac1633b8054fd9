package evidence

// Package is what packing gave.
type Package struct {
	Input       string   `json:"input"`
	Notes       []string `json:"notes,omitempty"`
	MissingMain string   `json:"missingMain,omitempty"`
	// Unbuilt is a file that the folder lacked, and BuiltWith are the scripts that were run to make it.
	Unbuilt   string   `json:"unbuilt,omitempty"`
	BuiltWith []string `json:"builtWith,omitempty"`
	// NewerSource is a source file that was edited after the build that the tarball holds.
	NewerSource string `json:"newerSource,omitempty"`
	// Unmatched are the entries of "files" of which the tarball has nothing.
	Unmatched []string `json:"unmatched,omitempty"`
	// Keys tells of each file in the tarball that gives a key away.
	Keys []string `json:"keys,omitempty"`
}
