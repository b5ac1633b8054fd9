package dsh

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPluginArgumentsAreQuotedOnlyForAHostThatUsesAShell(t *testing.T) {
	for code, want := range map[string]string{
		"spawnSync(\"pnpm\", args.map(anchor), {\n\tcwd: dir,\n\tshell: process.platform === \"win32\"\n});": `add|"C:\Li Lei\a.tgz"`,
		`execa("pnpm", args, { cwd: dir })`: `add|C:\Li Lei\a.tgz`,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "plugin-1.js"), []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := PluginArgumentsOnWindows(filepath.Join(dir, "bin.js"), []string{"add", `C:\Li Lei\a.tgz`}); strings.Join(got, "|") != want {
			t.Errorf("%s: %q", code, got)
		}
	}
}
