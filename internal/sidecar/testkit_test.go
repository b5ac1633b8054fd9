package sidecar

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func FuzzTestCallStaysInTheWorkspace(f *testing.F) {
	for _, seed := range []string{".", "plugin", "out", "../outside", `..\outside`, " FILE:../outside", "--runner=local", "name@1.2.3"} {
		f.Add(seed, "a,b")
	}
	dir, _ := filepath.EvalSymlinks(f.TempDir())
	workspace := filepath.Join(dir, "workspace")
	for _, folder := range []string{"workspace/plugin", "outside"} {
		_ = os.MkdirAll(filepath.Join(dir, folder), 0o755)
	}
	_ = os.Symlink(filepath.Join(dir, "outside"), filepath.Join(workspace, "out"))
	f.Fuzz(func(t *testing.T, source, tool string) {
		arguments, _ := json.Marshal(testArguments{Confirm: true, Source: source, ExpectedTools: []string{tool}})
		order, err := testCall{Workspace: workspace, Arguments: arguments}.check()
		if err != nil {
			return
		}
		subject := order.args[len(order.args)-1]
		if slices.Index(order.args, "--") != len(order.args)-2 || strings.ContainsAny(order.Question, "\n\x1b") {
			t.Errorf("%q gives %q and asks %q", source, order.args, order.Question)
		}
		real, err := filepath.EvalSymlinks(workspace + "/" + subject)
		if filepath.IsAbs(subject) || err == nil && !strings.HasPrefix(real, workspace) {
			t.Errorf("%q would test %s", source, real)
		}
	})
}
