package test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestOnlyOldRunsThatCordonNamedAreRemoved(t *testing.T) {
	runs := filepath.Join(t.TempDir(), OutputRoot, "runs")
	id := func(second int) string { return fmt.Sprintf("202601010000%02d-0123abcd", second) }
	theirs := map[string]string{
		"renamed/" + ownMark: "", id(0) + "/report.json": `{"runId": "` + id(59) + `"}`, id(1) + "/logs/still-running": "",
	}
	testenv.Write(t, runs, theirs)
	testenv.Write(t, runs, map[string]string{id(2) + "/report.json": `{"runId": "` + id(2) + `"}`})
	for second := 3; second < KeptRuns+5; second++ {
		testenv.Write(t, runs, map[string]string{id(second) + "/matrix.json": ""})
		RetireRuns(filepath.Join(runs, id(second)))
	}
	left, _ := os.ReadDir(runs)
	if len(left) != KeptRuns+len(theirs) || left[2].Name() != id(5) {
		t.Errorf("left: %v", left)
	}
	for name := range theirs {
		if !ospath.Exists(filepath.Join(runs, name)) {
			t.Errorf("%s is gone", name)
		}
	}
}
