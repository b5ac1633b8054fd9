package hosts_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestRecordedImportsServeOnlyThePreload(t *testing.T) {
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	testenv.Write(t, dir, map[string]string{
		"resolutions.mjs":              dsh.ProbeFiles()["resolutions.mjs"],
		"node_modules/row/index.js":    "export { where } from 'part'; export const later = () => import('part')",
		"node_modules/part/first.mjs":  "export const where = 'first'",
		"node_modules/part/second.mjs": "export const where = 'second'",
		"record.mjs": `import { record } from './resolutions.mjs'
record('record.json', process.cwd() + '/node_modules')
await import('row')`,
		"replay.mjs": `import { replay } from './resolutions.mjs'
const row = await replay('record.json', rows => import(rows.row ?? 'row'))
console.log(row.where, (await row.later()).where)`,
	})
	run := func(script, exported string) string {
		testenv.Write(t, dir, map[string]string{
			"node_modules/row/package.json":  `{"type": "module", "exports": "./index.js"}`,
			"node_modules/part/package.json": `{"exports": "./` + exported + `.mjs"}`,
		})
		command := exec.Command(testenv.Program(t, "node"), script)
		command.Dir, command.Stderr = dir, t.Output()
		out, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	run("record.mjs", "first")
	if got := run("replay.mjs", "second"); got != "first second" {
		t.Errorf("during and after the replay, the import led to: %s", got)
	}
	if err := os.Truncate(filepath.Join(dir, "record.json"), 20); err != nil {
		t.Fatal(err)
	}
	if got := run("replay.mjs", "second"); got != "second second" {
		t.Errorf("with a record cut short, the import led to: %s", got)
	}
}
