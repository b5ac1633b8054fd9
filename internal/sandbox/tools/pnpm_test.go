//go:build unix

package tools

import (
	"os"
	"path/filepath"
	"testing"
)

func TestPluginsAreInstalledWithTheUsersMajorOfPnpm(t *testing.T) {
	for own, want := range map[string]struct {
		version string
		said    bool
	}{
		"": {Pnpm.Version, false}, "10.1.0": {Pnpm.Version, false}, "11.0.0": {Pnpm11.Version, false},
		"9.15.9": {Pnpm.Version, true}, "12.0.0": {Pnpm11.Version, true},
	} {
		dir, said := t.TempDir(), false
		t.Setenv("PATH", dir)
		if err := os.WriteFile(filepath.Join(dir, "pnpm"), []byte("#!/bin/sh\necho "+own), 0o755); err != nil {
			t.Fatal(err)
		}
		if got := (Tools{Say: func(string) { said = true }}).PnpmLikeOwn(t.Context()); got.Version != want.version || said != want.said {
			t.Errorf("%q: got %s, said %v", own, got.Version, said)
		}
	}
}
