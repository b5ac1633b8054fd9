package test_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func TestBadInputIsExit2(t *testing.T) {
	t.Parallel()
	dir := testrun.Plugin(t, "fine", "", map[string]string{
		"typo.yaml":           scenarioHead + "expect:\n  tols: [a]\n",
		"huge.yaml":           scenarioHead + strings.Repeat("# comment\n", 30_000),
		"failure.yaml":        scenarioHead + "expect: {boot: failure}\n",
		"broken/package.json": "{\n  \"name\": \"x\",,\n}",
	})
	for args, want := range map[string]string{
		"--config typo.yaml":                    `typo.yaml:4:3: unknown key "tols" in expect; the nearest valid key is "tools"`,
		"--config huge.yaml":                    "larger than the limit of 256 KiB",
		"--config absent.yaml":                  "absent.yaml",
		"--config failure.yaml --case register": "expects the boot to fail",
		"--case update":                         "needs --update-from",
		"--case nothing":                        "must be one of",
		"--dsh next":                            "not an exact DSH version",
		"--repeat 1":                            "from 2 to 20",
		"--suite full --repeat 3":               "from 5 to 20",
		"--runner local":                        "add --unsafe-local",
		"--allow-host localhost":                "name the one port",
		"--output reports":                      "inside the plugin",
		"--output broken":                       "must be an empty folder",
		"./absent":                              "does not exist",
		"broken":                                `package.json:2: invalid character`,
		"some-plugin@^1.0.0":                    "--allow-mutable-source",
		"https://me:hunter2@git.invalid/a.git":  "has a user or password",
	} {
		run := testrun.New(t, dir, strings.Fields(args)...).Finish()
		if run.Code != 2 || run.Report != nil || !strings.Contains(run.Printed(), want) || strings.Contains(run.Printed(), "hunter2") {
			t.Errorf("%s: exit code %d, want 2 and %q in:\n%s", args, run.Code, want, run.Printed())
		}
	}
}

func TestBadTarballsAreInvalid(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	whole := fstree.Tarball(bare("plugin", ""))
	testenv.Write(t, dir, map[string]string{"text.tgz": "text", "cut.tgz": string(whole[:len(whole)/2]), "empty.tgz": string(fstree.Tarball(nil)), "huge.tgz": ""})
	if err := os.Truncate(filepath.Join(dir, "huge.tgz"), fstree.MaxTarballBytes+1); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"text.tgz": "not a gzipped", "cut.tgz": "damaged|EOF", "empty.tgz": "no package.json", "huge.tgz": "over the limit of 256 MiB"} {
		testrun.New(t, dir, name).Expect(report.Invalid, want)
	}
}
