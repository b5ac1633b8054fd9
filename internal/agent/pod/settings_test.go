package pod_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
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
	check(t, w.SetRowConfig(json.RawMessage(`{"maxConcurrent": 1, "timeoutMs": 30000, "presetId": null}`)))
	want.MaxConcurrent, want.TimeoutMs, want.AllowedTools, want.SandboxRoot = 8, 30000, []string{"read", "grep"},
		filepath.Join(w.Home, "my pods")
	same()
	for _, config := range []string{`{"allowWrite": false}`, `{"allowWrites": false, "allow_writes": true}`, `"~/pods"`,
		`[{"allowWrites": false}]`} {
		refusedAs(t, w.SetRowConfig(json.RawMessage(config)), fault.BadSetting)
	}
	same()
}

func TestOneProfileDoesNotLoosenAnother(t *testing.T) {
	w := newWorld(t)
	check(t, w.SetRowConfig(json.RawMessage(`{"enableExport": false, "maxConcurrent": 1}`)))
	strict, err := w.Settings()
	check(t, err)
	done := w.Completed(pod.Request{})
	running, err := w.Create(t.Context(), pod.Request{Prompt: "p"}, pod.Full)
	check(t, err)
	queued, err := w.Create(t.Context(), pod.Request{Prompt: "p"}, pod.Full)
	check(t, err)

	loose := w.Attach()
	loose.UseProfile("loose")
	check(t, loose.SetRowConfig(json.RawMessage(`{"maxConcurrent": 8, "allowedHosts": "a.example"}`)))
	_, err = loose.Configure(pod.Changes{"readablePaths": json.RawMessage(`"~/tools"`)})
	check(t, err)
	if now, _ := w.Settings(); !reflect.DeepEqual(now, strict) {
		t.Errorf("the settings became %+v", now)
	}
	if task, _ := loose.Task(queued.ID); task.State != pod.Queued {
		t.Errorf("the second task is %s", task.State)
	}
	path, _ := json.Marshal(w.Home + "/tools/f")
	read := pod.Call{Task: running.ID, Tool: "read", Arguments: map[string]json.RawMessage{"file_path": path}}
	refusedAs(t, loose.Judge(read), fault.BadRequest)
	_, err = loose.PlanBranch(t.Context(), pod.BranchRequest{Task: done.ID})
	refusedAs(t, err, fault.ExportDisabled)
}

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	w := newWorld(t)
	config := json.RawMessage(`{"AllowWrites": "no", "read_context": " Off", "allow-remember-choice": "TRUE", "MAXCONCURRENT": "2",
		"presetId": "Standard", "allowedTools": "Read, grep", "allowedHosts": ["a.example，B.example", null], "readablePaths": "~/my tools, old"}`)
	check(t, w.SetRowConfig(config))
	want := pod.Settings{
		SandboxRoot: w.Root, AllowedTools: []string{"read", "grep"}, TimeoutMs: 600000, MaxConcurrent: 2, EnableExport: true,
		AllowRememberChoice: true,
		PresetID:            "standard", AllowedHosts: []string{"a.example", "b.example"}, ReadablePaths: []string{w.Home + "/my tools, old"},
	}
	if got, err := w.Settings(); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
	before, _ := w.Revision()
	check(t, w.SetRowConfig(config))
	if after, _ := w.Revision(); after != before {
		t.Error("the same config was written again, which wakes every panel")
	}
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
		{"timeoutMs", 29999, "timeoutMs: it must be from 30"}, {"timeoutMs", 7200001, "to 7200"}, {"maxConcurrent", 0, "from 1 to 8"},
		{"maxConcurrent", 9, "from 1 to 8"},
		{"timeoutMs", "10m", `cannot be "10m"`}, {"allowWrites", "never", "its default is true"}, {"root", "/x", "no setting"},
		{"presetId", " ", "must name"},
		{"allowedTools", []string{}, "at least one"}, {"allowedTools", []string{"run_code"}, "outside the host's sandbox"},
		{"allowedTools", []string{"web_search"}, "send data out"}, {"allowedTools", []string{"worktree_land"}, "cannot confine"},
		{"allowedHosts", []string{"https://example.invalid/"}, "not a host"}, {"allowedHosts", []string{"LOCALHOST."}, "a port"},
		{"allowedHosts", []string{"[::1]"}, "a port"},
		{"readablePaths", []string{"~"}, "whole home"}, {"readablePaths", []string{w.Dir + "/link/x"}, "DSH_HOME"},
		{"readablePaths", []string{w.Root}, "other pods"},
		{"readablePaths", []string{"tools"}, "absolute"}, {"readablePaths", []string{"/proc"}, "processes"},
		{"readablePaths", "/run/user/1000", "sockets"},
		{"readablePaths", w.Root + "/shared/tools", "other pods"}, {"allowedTools", []any{"read", 1}, `allowedTools: it cannot be ["read",1]`},
		{"sandboxRoot", "pods", "absolute"}, {"sandboxRoot", "/", "whole drive"}, {"sandboxRoot", w.Home, "home folder"},
		{"sandboxRoot", w.Dir, "home folder"},
		{"sandboxRoot", w.Dir + "/link/pods", "DSH_HOME"}, {"sandboxRoot", t.TempDir(), "temp folder"},
		{"sandboxRoot", "/usr/share/pods", "system folder"},
		{"sandboxRoot", w.Dir + "/file", "not a folder"},
	} {
		if err := w.Set(c.name, c.value); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s = %v: %v", c.name, c.value, err)
		}
	}
}

func TestTheFirstTaskNeedsNoRoot(t *testing.T) {
	w := newWorld(t)
	check(t, w.Set("sandboxRoot", ""))
	if task := w.Completed(pod.Request{Workspace: w.Home + "/project"}); task.Root != filepath.Join(w.Home, "cordon-pods") {
		t.Error(task.Root)
	}
}

func TestWhatWouldFailAtStartIsRefusedAtSave(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	testenv.Write(t, w.Dir, files{"work/project/file": ""})
	propose := func(root string) error {
		value, _ := json.Marshal(root)
		_, err := w.Propose(pod.Proposal{
			Changes: pod.Changes{"sandboxRoot": value}, Workspaces: []string{w.Home, w.Dir + "/work/project", task.Dir},
		})
		return err
	}
	for _, root := range []string{"~/pods", w.Root + "/", w.Dir + "/work/project-pods"} {
		check(t, propose(root))
	}
	field := func(err error) string {
		setting, _ := errors.AsType[pod.SettingError](err)
		return setting.Name
	}
	testenv.Write(t, w.Dir, files{"file": ""})
	for _, root := range []string{w.Dir + "/work/project/pods", w.Dir + "/work", w.Dir + "/file/pods"} {
		if err := propose(root); field(err) != "sandboxRoot" {
			t.Errorf("%s: %v", root, err)
		}
	}
	check(t, pod.Offer{Preset: "a", Presets: []string{"a"}}.Check())
	for _, offer := range []pod.Offer{{Preset: "b", Presets: []string{"a"}}, {ThroughCode: true}, {Tools: []string{}}} {
		if err := offer.Check(); field(err) != "presetId" {
			t.Errorf("%+v: %v", offer, err)
		}
	}
}
