package pod_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/pod"
	"github.com/dsh-cordon/cordon/internal/pod/fault"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestDefaultsAndLayers(t *testing.T) {
	w := newWorld(t)
	want := pod.Settings{
		SandboxRoot: w.Root, AllowWrites: true, AllowedTools: []string{"bash", "read", "write", "edit", "glob", "grep"}, TimeoutMs: 600000,
		ReadContext: true, MaxConcurrent: 3, EnableExport: true, PresetID: "standard", AllowedHosts: []string{}, ReadablePaths: []string{},
	}
	same := func() {
		t.Helper()
		if got, err := w.Settings(); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v, %v", got, err)
		}
	}
	same()
	check(t, w.Set("maxConcurrent", 8))
	check(t, w.Set("allowedTools", []string{" Read", "read", "", "GREP\r"}))
	check(t, w.Set("sandboxRoot", ` "~/my pods" `))
	check(t, w.SetRowConfig(pod.Changes{"maxConcurrent": json.RawMessage("1"), "timeoutMs": json.RawMessage("30000"), "presetId": json.RawMessage("null")}))
	want.MaxConcurrent, want.TimeoutMs, want.AllowedTools, want.SandboxRoot = 8, 30000, []string{"read", "grep"}, filepath.Join(w.Home, "my pods")
	same()
	refusedAs(t, w.SetRowConfig(pod.Changes{"allowWrite": json.RawMessage("false")}), fault.BadSetting)
	same()
}

func TestBadSettingsNameTheCause(t *testing.T) {
	w := newWorld(t)
	check(t, os.Symlink(w.DSHHome, filepath.Join(w.Dir, "link")))
	testenv.Write(t, w.Dir, files{"file": ""})
	for _, c := range []struct {
		name  string
		value any
		says  string
	}{
		{"timeoutMs", 29999, "from 30000"}, {"timeoutMs", 7200001, "to 7200000"}, {"maxConcurrent", 0, "from 1 to 8"}, {"maxConcurrent", 9, "from 1 to 8"},
		{"maxConcurrent", "3", `cannot be "3"`}, {"allowWrites", "no", "its default is true"}, {"sandboxroot", "/x", "no setting"}, {"presetId", " ", "must name"},
		{"allowedTools", []string{}, "at least one"}, {"allowedTools", []string{"run_code"}, "outside the host's sandbox"},
		{"allowedTools", []string{"web_search"}, "send data out"}, {"allowedTools", []string{"worktree_land"}, "cannot confine"},
		{"allowedHosts", []string{"https://example.invalid/"}, "not a host"}, {"allowedHosts", []string{"LOCALHOST."}, "a port"}, {"allowedHosts", []string{"[::1]"}, "a port"},
		{"readablePaths", []string{"~"}, "whole home"}, {"readablePaths", []string{w.Dir + "/link/x"}, "DSH_HOME"}, {"readablePaths", []string{w.Root}, "other pods"},
		{"readablePaths", []string{"tools"}, "absolute"}, {"readablePaths", []string{"/proc"}, "processes"},
		{"sandboxRoot", "pods", "absolute"}, {"sandboxRoot", "/", "whole drive"}, {"sandboxRoot", w.Home, "home folder"}, {"sandboxRoot", w.Dir, "home folder"},
		{"sandboxRoot", w.Dir + "/link/pods", "DSH_HOME"}, {"sandboxRoot", t.TempDir(), "temp folder"}, {"sandboxRoot", "/usr/share/pods", "system folder"},
		{"sandboxRoot", w.Dir + "/file", "not a folder"},
	} {
		if err := w.Set(c.name, c.value); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s = %v: %v", c.name, c.value, err)
		}
	}
}
