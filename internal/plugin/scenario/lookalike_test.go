package scenario

import (
	"strings"
	"testing"
)

func TestAnErrorNamesTheCharacterThatLooksRight(t *testing.T) {
	const head = "schemaVersion: 1\nname: x\n"
	for source, want := range map[string]string{
		"```yaml\n" + head + "```\n":                      "line 1 is a Markdown fence",
		head + "```\n":                                    "line 3 is a Markdown fence",
		head + "expect:\n\trows: [a]\n":                   "line 4 is indented with a tab",
		head + "expect:\n\u00a0\u00a0rows: [a]\n":         "line 4 has a no-break space",
		"schemaVersion:\u00a01\nname: x\n":                "line 1 has a no-break space",
		head + "expect:\n\u3000rows: [a]\n":               "line 4 has a full-width space",
		head + "suite：full\n":                             "line 3 has a full-width colon",
		"schemaVersion：1\nname: x\n":                      "line 1 has a full-width colon",
		head + "timeouts: {bootMs: 5000，installMs: 5000}": "line 3 has a full-width comma",
		head + "suite: “full”\n":                          "line 3 has curly quotes",
	} {
		if _, err := Parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q, got %v", source, want, err)
		}
	}
	if _, err := Parse("schemaVersion: 1\nname: 测试：一，二\nsuite: slow # 注：\n"); err == nil || strings.Contains(err.Error(), "(line") {
		t.Errorf("Chinese text was blamed: %v", err)
	}
}
