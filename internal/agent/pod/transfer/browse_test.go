package transfer_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestPreviewAndDiff(t *testing.T) {
	long := strings.Repeat("界", transfer.PreviewChars) + "end"
	s := newScene(t, files{"long": long, "bom": "\ufeffa\r\n", "utf16": "\xff\xfea\x00", "binary": "a\x00b", "large": strings.Repeat("a", 300_001), "text": "a\nB\n"}, files{"text": "a\nb\n"})
	for _, c := range []struct {
		file   string
		offset int
		want   transfer.Text
	}{
		{"long", 0, transfer.Text{Text: strings.TrimSuffix(long, "end"), Next: transfer.PreviewChars}}, {"long", transfer.PreviewChars, transfer.Text{Text: "end"}},
		{"long", 1 << 30, transfer.Text{}}, {"bom", -1, transfer.Text{Text: "a\r\n"}}, {"utf16", 0, transfer.Text{Text: "a"}},
		{"binary", 0, transfer.Text{Omitted: "binary"}}, {"large", 0, transfer.Text{Omitted: "large"}},
	} {
		if got, err := transfer.Preview(s.source, c.file, c.offset); got != c.want || err != nil {
			t.Errorf("%s at %d: %.40v, %v", c.file, c.offset, got, err)
		}
	}
	export, err := s.prepare(transfer.Copy, transfer.Skip, "text")
	check(t, err)
	if diff, err := export.Diff(&export.Entries[0]); diff.Text != "@@ -1,2 +1,2 @@\n a\n-b\n+B\n" {
		t.Errorf("%q, %v", diff.Text, err)
	}
	testenv.Write(t, s.source, files{"text": "a\nC\n"})
	_, err = export.Diff(&export.Entries[0])
	refusedAs(t, err, fault.PlanStale)
}

func TestAutorun(t *testing.T) {
	for path, want := range (files{
		"/p/.git/hooks/pre-commit": "git", "/p/.GIT/config": "git", "/p/bare.git/hooks/update": "git", "/p/sub/.git": "git", "/h/.zshrc": "shell",
		".github/workflows/ci.yml": "ci", "/p/package.json": "packages", "/p/.vscode/tasks.json": "editor", "/p/AGENTS.md": "agent",
		"/h/.config/autostart/x.desktop": "login", "/p/.gitignore": "", "/p/src/hooks/use.js": "", "/p/my-package.json": "", "/p/profile": "",
	}) {
		if got := transfer.Autorun(path); got != want {
			t.Errorf("%s: %q", path, got)
		}
	}
}

func FuzzLocal(f *testing.F) {
	for _, seed := range []string{"a/b", "./a//b/", "..", "a/../..", "/etc", "", "a\x00", "C:\\x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, given string) {
		if local, err := transfer.Local(given); err == nil && (!filepath.IsLocal(local) || strings.Contains(local, "\x00")) {
			t.Errorf("%q became %q", given, local)
		}
	})
}
