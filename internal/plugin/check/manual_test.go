package check

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

var update = flag.Bool("update", false, "write docs/findings.md")

const manual = `<!-- Generated from internal/plugin/check/table.go: go test ./internal/plugin/check -update -->

# Findings

Every finding has a stable id, and means the same in ` + "`test`, `try`, `bisect` and `up`" + `. A check that a later boot makes again
has ` + "`restart.`, `update.`, `reboot.` or `recover.`" + ` in front. A check counts against a plugin only if the same host
passes it without the plugin; where the host doesn't, the check is ` + "`unsupported`" + `.

## Failures

| Id | Cause | Fix |
|---|---|---|
%s
## Notes

A note is a passed assertion whose id starts with ` + "`note.`" + `. It is shown, and leaves the verdict alone.
[` + "`allow:`" + `](scenario.md#allow) silences those about files, rows and hosts.

| Id | Seen |
|---|---|
%s`

func TestTheManualIsTheTable(t *testing.T) {
	var failures, notes string
	for _, row := range Table {
		switch {
		case row.Cause == "": // it only ever passes
		case strings.HasPrefix(row.ID, "note."):
			notes += fmt.Sprintf("| `%s` | %s |\n", row.ID, row.Cause)
		case row.Next == "":
			t.Errorf("%s has no next step", row.ID)
		default:
			failures += fmt.Sprintf("| `%s` | %s | %s |\n", row.ID, row.Cause, strings.ReplaceAll(row.Next, "<", `\<`))
		}
	}
	want, file := fmt.Sprintf(manual, failures, notes), filepath.Join(testenv.Root(), "docs", "findings.md")
	if *update {
		testenv.Write(t, filepath.Dir(file), map[string]string{"findings.md": want})
	}
	if got, _ := os.ReadFile(file); string(got) != want {
		t.Error("docs/findings.md is out of date: run go test ./internal/plugin/check -update")
	}
}
