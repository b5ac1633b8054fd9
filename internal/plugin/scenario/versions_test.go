package scenario

import (
	"fmt"
	"strings"
	"testing"
)

func TestOneVersionOrAList(t *testing.T) {
	for written, want := range map[string]string{
		"":                         " []",
		"1.0.0":                    "1.0.0 [1.0.0]",
		"[1.0.0]":                  "1.0.0 [1.0.0]",
		"\n  - 2.0.0\n  - '1.0.0'": "2.0.0 [2.0.0 1.0.0]",
		"[]":                       "4:12: dsh.version must not be empty",
		"[latest]":                 `4:12: dsh.version: "latest" is not an exact`,
		"\n  - 1.0.0\n  - 1.10":    `6:5: dsh.version[1]: "1.10" is not an exact`,
		"[1.0.0, 1.0.0]":           `lists "1.0.0" twice`,
		"{a: b}":                   "must be text",
	} {
		s, err := Parse("schemaVersion: 1\nname: x\ndsh:\n  version: " + written + "\n")
		if got := fmt.Sprint(s.DSH.Version, " ", s.DSH.Versions, err); !strings.Contains(got, want) {
			t.Errorf("%q: want %q, got %q", written, want, got)
		}
	}
}
