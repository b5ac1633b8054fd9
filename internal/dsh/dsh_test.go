package dsh

import (
	"fmt"
	"strings"
	"testing"
)

const dump = `# == base
- id: a
  name: '@scope/a'
  disabled: !!js process.platform === 'win32'
  config:
    text: >-
      # == not a comment
      - id: not-a-row
# == base, patched by plugin
- id: b
  name: b
  disabled: false
# == plugin
- id: g
  group: true
  config:
    - id: inner
      disabled: process.platform === 'win32'
`

func TestParseDump(t *testing.T) {
	rows, err := ParseDump(dump)
	var got []string
	for _, row := range rows {
		got = append(got, fmt.Sprint(row.ID, ":", row.Origin, ":", len(row.Fields)))
	}
	if err != nil || strings.Join(got, " ") != "a:base:3 b:base:1 g:plugin:1 inner:plugin:1" {
		t.Fatal(got, err)
	}
	if rows[0].Fields["disabled"] == rows[3].Fields["disabled"] {
		t.Error("an expression equals the same text as a string")
	}
}

func TestCause(t *testing.T) {
	const frames = "\n    at apply (file:///h/profiles/web/node_modules/p/index.js:5:9)\n    at run (file:///host/node_modules/@deepseek-ai/cordis/lib/index.js:1:1)\n"
	for stderr, want := range map[string]string{
		"Error: a harmless one\ndsh: fatal load failure: TypeError: late" + frames:                                                      "TypeError: late\nat p/index.js:5:9",
		"Error: a harmless one\nfile:///x.js:1\n  throw e\n  ^\n\nRangeError: thrown" + frames + "\nNode.js v24.0.0\n":                  "RangeError: thrown\nat p/index.js:5:9",
		"Error: dsh: plugin tree failed to load: dsh: 1 entry did not activate\np: pending (waiting for service: x)\n    at node:a:1:1": "1 entry did not activate\np: pending (waiting for service: x)",
		"last\n\nwords\n": "last\nwords",
		"":                "",
	} {
		if got := Cause(stderr); got != want {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}

func TestWebURL(t *testing.T) {
	const printed = "dsh web: http://127.0.0.1:1\ndsh web: http://127.0.0.1:2/?token=t (LAN: http://a)\ndsh web: http://127.0.0.1:3/?tok"
	for port, want := range []string{"", "http://127.0.0.1:1", "http://127.0.0.1:2/?token=t", ""} {
		if got := WebURL(printed, port); got != want {
			t.Errorf("port %d: %q", port, got)
		}
	}
}

func FuzzHostOutput(f *testing.F) {
	f.Add(dump)
	f.Add("!tag text")
	f.Add("x\n ^\n\nError: dsh: a\n    at b (c:1:2)")
	f.Fuzz(func(t *testing.T, output string) {
		_, _ = ParseDump(output)
		if cause := Cause(output); len(cause) > 4*len(output)+10 {
			t.Fatalf("%q grew to %q", output, cause)
		}
	})
}

func TestSkippedBuildsAreReadAcrossTheLinesOfPnpmsBox(t *testing.T) {
	for lines, want := range map[string]string{
		"Ignored build scripts: esbuild@0.25.0.":                                        "esbuild@0.25.0",
		"Ignored build scripts:\nmine@file:../../../kit/packages/install-plugin.tgz.":   "mine",
		"Ignored build scripts: a@1.0.0, mine@file:../pack\nages/a.tgz,\nsharp@0.34.1.": "a@1.0.0, mine, sharp@0.34.1",
	} {
		box := "│   " + strings.ReplaceAll(lines+"\nRun \"pnpm approve-builds\" to pick", "\n", "   │\n│   ") + "   │\n╰──╯\nDone in 616ms\n"
		if got := SkippedBuilds(box); got != want {
			t.Errorf("%q in\n%s", got, box)
		}
	}
}
