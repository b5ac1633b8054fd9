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
	s := newScene(t, files{"long": long, "bom": "\ufeffa\r\n", "utf16": "\xff\xfea\x00", "binary": "a\x00b",
		"large": strings.Repeat("a", 300_001), "text": "a\nB\n"}, files{"text": "a\nb\n"})
	for _, c := range []struct {
		file   string
		offset int
		want   transfer.Text
	}{
		{"long", 0, transfer.Text{Text: strings.TrimSuffix(long, "end"), Next: transfer.PreviewChars}},
		{"long", transfer.PreviewChars, transfer.Text{Text: "end"}},
		{"long", 1 << 30, transfer.Text{}}, {"bom", -1, transfer.Text{Text: "a\r\n"}}, {"utf16", 0, transfer.Text{Text: "a"}},
		{"binary", 0, transfer.Text{Omitted: "binary"}}, {"large", 0, transfer.Text{Omitted: "large"}},
	} {
		if got, err := transfer.Preview(s.source, c.file, c.offset, ""); got != c.want || err != nil {
			t.Errorf("%s at %d: %.40v, %v", c.file, c.offset, got, err)
		}
	}
	export, err := s.prepare(transfer.Copy, transfer.Skip, "text")
	check(t, err)
	if diff, err := export.Diff(t.Context(), &export.Entries[0], "", ""); diff.Text != "@@ -1,2 +1,2 @@\n a\n-b\n+B\n" {
		t.Errorf("%q, %v", diff.Text, err)
	}
	testenv.Write(t, s.source, files{"text": "a\nC\n"})
	_, err = export.Diff(t.Context(), &export.Entries[0], "", "")
	refusedAs(t, err, fault.PlanStale)
}

func TestPreviewOfImagesAndOtherEncodings(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\n\x00"
	s := newScene(t, files{
		"gbk": "\xc4\xe3\xba\xc3", "a.dat": png, "big.png": png + strings.Repeat("a", transfer.MaxImageBytes), "a.svg": "<svg/>",
		"cars": "BMW",
	}, nil)
	for _, c := range []struct {
		file, encoding string
		want           transfer.Text
	}{
		{"gbk", "", transfer.Text{Omitted: "encoding"}}, {"gbk", "GBK", transfer.Text{Text: "你好"}},
		{"cars", "", transfer.Text{Text: "BMW"}},
		{"a.dat", "", transfer.Text{Omitted: "binary", Image: "data:image/png;base64,iVBORw0KGgoA"}},
		{"a.svg", "", transfer.Text{Text: "<svg/>", Image: "data:image/svg+xml;base64,PHN2Zy8+"}},
		{"big.png", "", transfer.Text{Omitted: "largeImage"}},
	} {
		if got, err := transfer.Preview(s.source, c.file, 0, c.encoding); got != c.want || err != nil {
			t.Errorf("%s as %q: %.60v, %v", c.file, c.encoding, got, err)
		}
	}
	_, err := transfer.Preview(s.source, "gbk", 0, "klingon")
	refusedAs(t, err, fault.BadRequest)
}

func TestLinkLeadsOut(t *testing.T) {
	links := files{"out": "/etc", "up": "..", "here": ".", "loop": "loop", "d/back": "../x", "hooks": ".git/hooks"}
	for target, want := range map[string]bool{
		"x": false, "../x": false, "./../d/back": false, "..": false, "../here/here/x/": false,
		"../..": true, "/project/x": true, "../out/passwd": true, "../here/up": true, "../loop": true, "x/../y": true,
		"../.git/config": true, "../.GIT": true, "../hooks/pre-commit": true, `..\..\x`: true, "\xff": true,
	} {
		if got := transfer.LinkLeadsOut("d/link", target, func(file string) string { return links[file] }); got != want {
			t.Errorf("%q: %t", target, got)
		}
	}
}

func TestAutorun(t *testing.T) {
	for path, want := range (files{
		"/p/.git/hooks/pre-commit": "git", "/p/.GIT/config": "git", "/p/bare.git/hooks/update": "git", "/p/sub/.git": "git",
		"/h/.zshrc":                "shell",
		".github/workflows/ci.yml": "ci", "/p/package.json": "packages", "/p/.vscode/tasks.json": "editor", "/p/AGENTS.md": "agent",
		"/h/.config/autostart/x.desktop": "login", "/p/.gitignore": "", "/p/src/hooks/use.js": "", "/p/my-package.json": "",
		"/p/profile": "",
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
