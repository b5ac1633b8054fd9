package matrix

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

const gitSpec = "github:someone/plugin#0123456789abcdef0123456789abcdef01234567"

func listed(t *testing.T, content string) (string, error) {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"list.txt": content, "my plugin.tgz": ""})
	roster := Roster{Plan: &Plan{}}
	err := roster.AddList(filepath.Join(dir, "list.txt"))
	var plugins []string
	for _, subject := range roster.Plan.Subjects {
		plugins = append(plugins, subject.Plugin)
	}
	return strings.Join(plugins, "|"), err
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	clean := "a@1.0.0\n@s/b@2.0.0-rc.1\n" + gitSpec + "\nmy plugin.tgz\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for name, content := range map[string]string{
		"clean":       clean,
		"Windows":     "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":      utf16,
		"comments":    "# 插件\n\n" + strings.ReplaceAll(clean, "\n", "\t# why\n  \u00a0"),
		"spreadsheet": `"` + strings.ReplaceAll(strings.TrimSpace(clean), "\n", "\",,\n;;\n\"") + `"`,
		"Excel":       "sep=;\r\n" + clean,
		"repeats":     clean + "npm:a@1.0.0\n./my plugin.tgz\n",
		"JSON":        `["` + strings.ReplaceAll(strings.TrimSpace(clean), "\n", "\",\n\"") + `"]`,
	} {
		if got, err := listed(t, content); err != nil || got != "a@1.0.0|@s/b@2.0.0-rc.1|"+gitSpec+"|my plugin.tgz" {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestAWrongEntryIsNamedWithItsLine(t *testing.T) {
	for content, want := range map[string]string{
		"plugin\na@1.0.0":              `list.txt:1: "plugin" is not exact`,
		"a@1.0.0\n\nb@^1.0.0":          `list.txt:3: "b@^1.0.0" is not exact`,
		"a@1.0.0 b@1.0.0":              "one plugin a line",
		"a@1.0.0\ngithub:x/y#main":     "list.txt:2:",
		"a@1.0.0\n./gone":              "does not exist",
		"a@1.0.0\n\xb2\xe5":            "list.txt:2: this line is not UTF-8",
		"[\"a@1.0.0\",\n{}]":           "list.txt:2: a list in JSON holds only strings",
		"a@1.0.0\nb@1.0.0,mine":        `list.txt:2: "b@1.0.0,mine" has several columns`,
		"[\"a@1.0.0\"\n\"b@1.0.0\"]":   "list.txt:2: invalid character",
		"[\"a@1.0.0\",\n\"b@latest\"]": `list.txt:2: "b@latest"`,
	} {
		if _, err := listed(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q, got %v", content, want, err)
		}
	}
}

func FuzzEachListed(f *testing.F) {
	for _, seed := range []string{"a@1.0.0 # x\r\n'b@1.0.0',", `["a", 1]`, "[", `"`} {
		f.Add([]byte(seed))
	}
	located := regexp.MustCompile(`^[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, content []byte) {
		if err := eachListed(content, func(string) error { return nil }); err != nil && !located.MatchString(fmt.Sprint(err)) {
			t.Error(err)
		}
	})
}
