package scenario

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

const head = "schemaVersion: 1\nname: a\n"

const clean = head + `dsh:
  version: 0.1.0-rc.8
suite: full
exercise:
  - tool: t
    arguments:
      count: 2
      text: |
        one
        two
observers:
  network: off
timeouts:
  bootMs: 5000
`

func read(t *testing.T, content string) (Scenario, error) {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"s.yaml": content})
	return Read(filepath.Join(dir, "s.yaml"))
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want, err := read(t, clean)
	if err != nil || want.Timeouts.Boot != 5000 || want.Timeouts.Install != 300000 || string(want.Exercise[0].Arguments) != `{"count":2,"text":"one\ntwo\n"}` {
		t.Fatal(want, err)
	}
	asJSON, _ := json.MarshalIndent(want, "", "\t")
	compact := func(s Scenario) string { data, _ := json.Marshal(s); return string(data) }
	for name, content := range map[string]string{
		"BOM":             "\ufeff" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"quoted numbers":  strings.NewReplacer(": 1\n", ": '1'\n", "5000", `"5000"`).Replace(clean),
		"grouped digits":  strings.Replace(clean, "5000", "5_000", 1),
		"other case":      strings.NewReplacer("full", "Full", "off", "OFF").Replace(clean),
		"YAML 1.1":        "%YAML 1.1\n---\n" + strings.Replace(clean, "off", "false", 1) + "...\n",
		"YAML 1.2":        "%YAML 1.2\n---\n" + clean + "---\n",
		"empty keys":      clean + "expect:\n  rows:\nallow:\n# the end",
		"anchors, merges": strings.Replace(clean, "  bootMs: 5000", "  <<: &limits {bootMs: 5000}", 1),
		"JSON with tabs":  string(asJSON),
	} {
		if got, err := read(t, content); err != nil || compact(got) != compact(want) {
			t.Errorf("%s: %v\n%s", name, err, compact(got))
		}
	}
}

func TestValuesAreThoseOfJSON(t *testing.T) {
	for content, want := range map[string]string{
		head + "config: {r: {a: 2024-01-02, b: off, c: 0x10, d: !!str 1, e: ~, f: 1.50}}": `{"a":"2024-01-02","b":"off","c":16,"d":"1","e":null,"f":1.5}`,
		head + "config: {r: {a: colou?r, b: [why?, http://a/?b]}}":                        `{"a":"colou?r","b":["why?","http://a/?b"]}`,
		`{"schemaVersion":1,"name":"a","config":{"r":{"a":"\ud83d\ude00\/\\/"}}}`:         `{"a":"😀/\\/"}`,
	} {
		if s, err := Parse(content); err != nil || string(s.Config["r"]) != want {
			t.Errorf("%s: got %s, %v", content, s.Config["r"], err)
		}
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	bomb := "config:\n  r:\n    a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for _, level := range "123456789" {
		bomb += "    a" + string(level) + ": &a" + string(level) + " [" + strings.Repeat("*a"+string(level-1)+", ", 8) + "x]\n"
	}
	for content, want := range map[string]string{
		"":                                    "1:1: the file is empty",
		"name: a":                             "1:1: schemaVersion is missing",
		"schemaVersion: 2\nname: a":           "1:16: schemaVersion must be 1",
		"- a":                                 "a scenario must be keys with values",
		head + "exercises: []":                `3:1: unknown key "exercises"; the nearest valid key is "exercise"`,
		head + "timeouts:\n  BOOTMS: 2000":    `4:3: unknown key "BOOTMS" in timeouts; the nearest valid key is "bootMs"`,
		head + "timeouts: {bootMs: 30s}":      `timeouts.bootMs must be a whole number, not "30s"`,
		head + "timeouts: {bootMs: 5}":        "must be from 1000 to 300000",
		head + "expect:\n  rows: a":           "4:9: expect.rows must be a list",
		head + "expect: {rows: [a, a]}":       `lists "a" twice`,
		head + "suite: slow":                  "3:8: suite must be one of [quick full]",
		head + "name: b":                      `3:1: mapping key "name" already defined`,
		head + "dsh:\n  version: ^0.1.0":      "not an exact version",
		head + "exercise:\n  - arguments: {}": "4:5: exercise[0].tool is missing",
		head + "exercise:\n  - {tool: t, expect: {matches: (}}":      "4:33: exercise[0].expect.matches",
		head + "allow: {hosts: ['https://a.invalid/']}":              "is not a host",
		head + "subject:\n\tsource: .":                               "4:",
		head + "---\nname: b":                                        "4:1: a second YAML document",
		head + "# \xb2\xe5\xbc\xfe":                                  "3:1: this line is not UTF-8",
		head + "config: {r: {a: !!js process.env.A}}":                "can't hold the tag !!js",
		head + "config: &c {r: {a: *c}}":                             "expands past the limit",
		head + bomb:                                                  "expands past the limit",
		head + "config: " + strings.Repeat("[", 100_000):             "3:10009: exceeded max depth",
		head + "expect:\n  rows: [a]\n  tools: [b]\n skills: [c]\n":  "6:2: did not find expected key",
		head + "expect:\n  rows: [a, b\n  tools: [c]\nsuite: full\n": "4:13: did not find expected ',' or ']'",
		head + "with:\n  - @scope/x\nsuite: full\n":                  "4:5: found character that cannot start any token (line 4 has a value",
		head + "suite: \"full\nprofile: web\n":                       "3:8: found unexpected end of stream",
		head + "suite full\nprofile: web\n":                          "3:1: could not find expected ':'",
		head + "suite: *s\nprofile: web\n":                           "3:9: unknown anchor 's'",
		head + "config: {r: {a: {{x}}}}":                             "3:18: a key must be text",
	} {
		if _, err := read(t, content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "s.yaml:") {
			t.Errorf("%.80q: want %q, got %v", content, want, err)
		}
	}
}

var published = jsonschema.NewCompiler().MustCompile(filepath.Join(testenv.Root(), "schemas", "scenario-v1.json"))

// Whatever the reader takes must satisfy the published schema, and read the same once written out.
func FuzzParse(f *testing.F) {
	f.Add(clean)
	examples, _ := filepath.Glob(filepath.Join(testenv.Root(), "examples", "*", FileName))
	for _, path := range examples {
		content, _ := os.ReadFile(path)
		f.Add(string(content))
	}
	f.Fuzz(func(t *testing.T, content string) {
		s, err := Parse(content)
		if err != nil {
			return
		}
		data, _ := json.Marshal(s)
		var document any
		_ = json.Unmarshal(data, &document)
		if err := published.Validate(document); err != nil {
			t.Fatal(err)
		}
		if again, err := Parse(string(data)); err != nil || !reflect.DeepEqual(again.Timeouts, s.Timeouts) || again.Name != s.Name {
			t.Fatalf("%s: %v", data, err)
		}
	})
}
