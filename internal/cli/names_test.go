package cli

import (
	"strings"
	"testing"
)

func TestTheProgramsNameChoosesItsCommandLine(t *testing.T) {
	for typed, want := range map[string]string{
		"cordon":                          "",
		"/bin/cordon init":                "init",
		"/dsh-test/cordon host list":      "host list",
		"dsh-test":                        "test",
		"/bin/dsh-test . --json":          "test . --json",
		"DSH-Test.EXE init plugin":        "init plugin",
		"dsh-test ./init":                 "test ./init",
		"dsh-test --expect-row init":      "test --expect-row init",
		"dsh-test host":                   "test host",
		"dsh-test-community --plugin a@1": "cohort --plugin a@1",
	} {
		if got := strings.Join(commandLine(strings.Fields(typed)), " "); got != want {
			t.Errorf("%q is `cordon %s`, want %q", typed, got, want)
		}
	}
}
