package bundle

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestWhichProfilesAreInUse(t *testing.T) {
	for files, want := range map[string]string{
		"web/cordis.yml":                        "web",
		"desktop/package.json":                  "desktop",
		"desktop/package.json web/package.json": "desktop",
		"desktop/package.json web/cordis.yml":   "web desktop",
	} {
		home := t.TempDir()
		for _, file := range strings.Fields(files) {
			testenv.Write(t, filepath.Join(home, "profiles"), map[string]string{file: "{}"})
		}
		if got := ProfilesInUse(home); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("with %s: got %q", files, got)
		}
	}
}

func TestOnlyActiveRowsCountAsInstalled(t *testing.T) {
	guard := func(state, failure string) []dsh.LiveRow {
		return []dsh.LiveRow{
			{ID: "other", Name: "dsh-cordon-extras", State: "failed"},
			{ID: "worktree-guard", Name: "dsh-cordon/guard", State: state, Error: failure},
		}
	}
	for _, c := range []struct {
		rows         []dsh.LiveRow
		stderr, want string
	}{
		{guard("active", ""), `dsh: skipping profile bundle "other": no`, ""},
		{guard("disabled", ""), "", ""},
		{guard("active", "a part failed"), "", "a part failed"},
		{guard("missing", ""), "", "does not work: missing"},
		{guard("disabled", ""), `dsh: disabling profile plugin row "worktree-guard": too old`, "too old"},
		{nil, `dsh: skipping profile bundle "dsh-cordon": Error: too old`, "too old"},
		{nil, "", "none of its rows"},
	} {
		rows, err := ownRows(dsh.Sight{Rows: c.rows, Stderr: c.stderr})
		if c.want == "" && (err != nil || len(rows) != 1) || c.want != "" && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%+v: got %v, %v", c, rows, err)
		}
	}
	if _, err := ownRows(dsh.Sight{Rows: guard("active", ""), Answer: "it saw no call"}); err == nil {
		t.Error("a guard that fails its self-test counts as installed")
	}
}
