package guard

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestCommandsThatAgentsRun(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	var section []string
	for line := range strings.Lines(readText(filepath.Join(testenv.Root(), "testdata", "guard", "everyday.txt"))) {
		if heading, ok := strings.CutPrefix(line, "== "); ok {
			section = strings.Fields(heading)
			continue
		}
		c := labelled{Want: section[0], Shell: section[1], Cwd: section[2], Command: strings.ReplaceAll(strings.TrimSpace(line), "⏎", "\n")}
		if got := f.check(c); string(got.Kind) != c.Want || got.Rule == "unreadable-command" {
			t.Errorf("want %s for %s%s", c.Want, line, got.Reason)
		}
	}
	if section == nil {
		t.Error("there are no commands")
	}
}
