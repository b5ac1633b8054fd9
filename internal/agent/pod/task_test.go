package pod_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func has(t *testing.T, dir string, want files) {
	t.Helper()
	if got := podtest.Tree(dir); !maps.Equal(got, want) {
		t.Errorf("%s has %q, not %q", filepath.Base(dir), got, want)
	}
}

func TestATaskGetsAFolderOfItsOwn(t *testing.T) {
	w := newWorld(t)
	if task := w.Completed(pod.Request{Folder: " group/one/ ", Workspace: w.Home}); task.Dir != filepath.Join(w.Root, "group/one") {
		t.Error(task.Dir)
	}
	testenv.Write(t, w.Root, files{"mine/precious": "p"})
	check(t, os.Symlink(w.Home, filepath.Join(w.Root, "link")))
	before := podtest.Tree(w.Dir + "/pods")
	for code, requests := range map[fault.Code][]pod.Request{
		fault.BadRequest:   {{Folder: "."}, {Folder: "../out"}, {Folder: w.Home}, {Prompt: " \n"}, {Prompt: strings.Repeat("a", 100_001)}},
		fault.FolderTaken:  {{Folder: "group/one"}, {Folder: "group"}, {Folder: "group/one/inner"}, {Folder: "mine"}, {Folder: "mine/precious"}},
		fault.RootUnsafe:   {{Folder: "link"}, {Folder: "link/below"}, {Workspace: w.Root + "/mine"}},
		fault.NoRepository: {{FromRepository: true}, {FromRepository: true, Workspace: w.Home}},
	} {
		for _, request := range requests {
			if request.Prompt == "" {
				request.Prompt = "p"
			}
			_, err := w.Create(t.Context(), request, pod.Full)
			refusedAs(t, err, code)
		}
	}
	has(t, w.Root, before)
	has(t, w.Home, files{})
}

func TestASessionBelongsToThePodThroughLinksEitherWay(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	check(t, os.Symlink(w.Home, task.Dir+"/out"))
	check(t, os.Symlink(task.Dir, w.Home+"/in"))
	for dir, belongs := range map[string]bool{task.Dir + "/out": true, w.Home + "/in/sub": true, w.Home: false, w.Root: false} {
		if found, err := w.TaskAt(dir); err != nil || (found != nil) != belongs {
			t.Errorf("%s: %v, %v", dir, found, err)
		}
	}
}

func TestLegibleShowsWhatAPersonWouldNotSee(t *testing.T) {
	for given, want := range map[string]string{
		"a\tb\r\n界 ❤\ufe0f\u200d🔥 می\u200cشود": "a\tb\n界 ❤\ufe0f\u200d🔥 می\u200cشود",
		"\x1b[8mx\ry":                   "⟨U+001B⟩[8mx⟨U+000D⟩y",
		"a\U000E0041\u202e\u2062\u3164": "a⟨U+E0041⟩⟨U+202E⟩⟨U+2062⟩⟨U+3164⟩",
		"🔥\U000E0100\ufe01":             "🔥⟨U+E0100⟩⟨U+FE01⟩",
		"a\u200db 界\u200d\u200c\u200d":  "a⟨U+200D⟩b 界\u200d⟨U+200C⟩⟨U+200D⟩",
	} {
		if got := pod.Legible(given); got != want {
			t.Errorf("%+q gives %+q", given, got)
		}
	}
}

func TestReadContextOffKeepsTheMainSessionOut(t *testing.T) {
	w := newWorld(t)
	check(t, w.Set("readContext", false))
	task, err := w.Create(t.Context(), pod.Request{Prompt: "only this", Context: []pod.Said{{Role: "user", Text: "private"}}}, pod.Full)
	check(t, err)
	if texts, _ := w.Texts(task.ID); texts.Waiting[0].Text != "only this" {
		t.Error(texts.Waiting)
	}
}

func TestReturnLimits(t *testing.T) {
	w := newWorld(t)
	task, alone := w.Completed(pod.Request{MainSession: "main"}), w.Completed(pod.Request{})
	w.Complete(task.ID, "a\U000E0041\u202e"+strings.Repeat("界", 9000))
	preview, err := w.PreviewReturn(task.ID)
	if utf8.RuneCountInString(preview.Text) != 4000 || strings.ContainsAny(preview.Text, "\U000E0041\u202e") {
		t.Errorf("%.60q, %v", preview.Text, err)
	}
	full := strings.Repeat("界", 8000)
	for _, bad := range []pod.Return{
		{Task: task.ID, Ticket: preview.Ticket, Text: full + "!"}, {Task: task.ID, Ticket: preview.Ticket, Text: " "},
		{Task: task.ID, Text: full}, {Task: alone.ID, Ticket: preview.Ticket, Text: full},
	} {
		_, err := w.CheckReturn(bad)
		refusedAs(t, err, fault.BadRequest)
	}
}

func TestAReturnIsTheSameMessageHoweverOftenItIsConfirmed(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{MainSession: "main"})
	confirmed := pod.Return{Task: task.ID, Ticket: "ticket", Text: "text"}
	first, err := w.CheckReturn(confirmed)
	check(t, err)
	if afterRestart, err := w.Attach().CheckReturn(confirmed); afterRestart != first || first.Recorded || first.Session != "main" {
		t.Errorf("%+v, then %+v, %v", first, afterRestart, err)
	}
	for range 2 {
		if task, err := w.RecordReturn(confirmed); task.Returned != 1 {
			t.Errorf("returned %d times, %v", task.Returned, err)
		}
	}
	w.Wake(task.ID)
	if again, err := w.CheckReturn(confirmed); !again.Recorded || err != nil {
		t.Errorf("%+v, %v", again, err)
	}
	confirmed.Text = "another text"
	edited, err := w.CheckReturn(confirmed)
	if refusedAs(t, err, fault.Busy); edited.ID == first.ID {
		t.Error("another text would be taken for the one that was sent")
	}
}

func TestCleanStaysInsideTheTasksFolder(t *testing.T) {
	w := newWorld(t)
	outside := filepath.Join(w.Dir, "outside")
	testenv.Write(t, outside, files{"inner/precious": "p"})
	for scope, wantFiles := range map[pod.Scope]bool{pod.OnlyFiles: false, pod.OnlyRecord: true, pod.All: false} {
		task := w.Completed(pod.Request{})
		testenv.Write(t, task.Dir, files{"locked/file": "f"})
		check(t, os.Symlink(outside, filepath.Join(task.Dir, "link")))
		check(t, os.Chmod(filepath.Join(task.Dir, "locked"), 0o500))
		_, err := w.Clean(t.Context(), task.ID, scope)
		check(t, err)
		_, noFiles := os.Stat(task.Dir)
		if _, noRecord := w.Task(task.ID); (noFiles == nil) != wantFiles || (noRecord == nil) != (scope == pod.OnlyFiles) {
			t.Errorf("%s: %v, %v", scope, noFiles, noRecord)
		}
		_ = os.Chmod(filepath.Join(task.Dir, "locked"), 0o700)
	}
	swapped := w.Completed(pod.Request{Folder: "group/inner"})
	check(t, os.RemoveAll(filepath.Join(w.Root, "group")))
	check(t, os.Symlink(outside, filepath.Join(w.Root, "group")))
	_, err := w.Clean(t.Context(), swapped.ID, pod.All)
	refusedAs(t, err, fault.RootUnsafe)
	has(t, outside, files{"inner/precious": "p"})

	running, err := w.Create(t.Context(), pod.Request{Prompt: "p"}, pod.Full)
	check(t, err)
	_, err = w.Clean(t.Context(), running.ID, pod.All)
	refusedAs(t, err, fault.Busy)
	_, err = w.Clean(t.Context(), "", pod.All)
	refusedAs(t, err, fault.NotFound)
}

// Whatever way a path is spelled, a call that is let through must not touch a hidden file.
func TestFileToolsNeverReachHiddenFiles(t *testing.T) {
	w := newWorld(t)
	w.SkipSyncs()
	check(t, w.Set("readablePaths", []string{"~/tools"}))
	other := w.Completed(pod.Request{Folder: "other"})
	task, err := w.Create(t.Context(), pod.Request{Prompt: "p", Folder: "own"}, pod.Full)
	check(t, err)
	testenv.Write(t, w.Dir, files{"dsh/f": "hidden", "home/f": "hidden", "pods/other/f": "hidden", "home/tools/f": "listed",
		"pods/own/sub/f": "own", "pods/own/f": "own", "f": "public"})
	for link, to := range (files{"key": w.DSHHome + "/f", "away": w.Home + "/tools", "peer": other.Dir, "in": "sub",
		"self": "/proc/self/root" + w.DSHHome}) {
		check(t, os.Symlink(to, filepath.Join(task.Dir, link)))
	}
	judge := func(tool, path string) error {
		value, _ := json.Marshal(path)
		return w.Judge(pod.Call{Task: task.ID, Tool: tool, Cwd: task.Dir,
			Arguments: map[string]json.RawMessage{"file_path": value, "path": value}})
	}
	for range 5 {
		rapid.Check(t, func(t *rapid.T) {
			parts := rapid.SliceOfN(rapid.SampledFrom([]string{"..", "..", "away", "peer", "in", "self", "sub", "dsh", "home", "other", "."}), 0,
				4).Draw(t, "parts")
			path := strings.Join(append(parts, rapid.SampledFrom([]string{"f", "key"}).Draw(t, "name")), "/")
			for _, reading := range []string{task.Dir + "/" + path, filepath.Join(task.Dir, path)} {
				content, err := os.ReadFile(reading)
				if string(content) == "hidden" && (judge("read", path) == nil || judge("grep", path) == nil) || err == nil &&
					string(content) != "own" && judge("write", path) == nil {
					t.Fatalf("%s reaches a file that is %s", path, content)
				}
			}
		})
	}
	for _, call := range []pod.Call{{Strayed: true}, {Lacking: true}} {
		call.Task, call.Tool = task.ID, "bash"
		refusedAs(t, w.Judge(call), fault.BadRequest)
	}
	for call, allowed := range map[[2]string]bool{
		{"read", "in/f"}: true, {"read", "away/f"}: true, {"read", w.Dir + "/f"}: false,
		{"read", "/srv/f"}: false, {"glob", "/mnt"}: false, {"read", "/etc/shadow"}: false, {"read", "/bin/sh"}: true,
		{"grep", "/usr/share"}: true, {"write", "new/dir/f"}: true, {"grep", ""}: true, {"glob", "away"}: true,
		{"grep", w.Dir}: false, {"glob", "/"}: false, {"write", os.TempDir() + "/f"}: false, {"read", ""}: false, {"read_image", "f"}: false,
	} {
		if err := judge(call[0], call[1]); (err == nil) != allowed {
			t.Errorf("%q: %v", call, err)
		}
	}
}

func TestEveryPathOfACallIsJudged(t *testing.T) {
	w := newWorld(t)
	check(t, w.Set("allowedTools", "apply_patch glob subagent wait_agent list_subagent_models"))
	task, err := w.Create(t.Context(), pod.Request{Prompt: "p"}, pod.Full)
	check(t, err)
	for call, allowed := range map[[3]string]bool{
		{"apply_patch", "input", "*** Add File: a\n*** Delete File: b"}:     true,
		{"apply_patch", "input", "*** Update File: a\n*** Move to: ../out"}: false,
		{"apply_patch", "input", "no header"}:                               false,
		{"glob", "pattern", "src/**"}:                                       true,
		{"glob", "pattern", w.Home + "/*"}:                                  false,
		{"subagent", "prompt", "p"}:                                         true,
		{"subagent", "cwd", w.Home}:                                         false,
		{"wait_agent", "", ""}:                                              true,
	} {
		value, _ := json.Marshal(call[2])
		err := w.Judge(pod.Call{Task: task.ID, Tool: call[0], Cwd: task.Dir, Arguments: map[string]json.RawMessage{call[1]: value}})
		if (err == nil) != allowed {
			t.Errorf("%q: %v", call, err)
		}
	}
}

func TestAProbeThatProvesNothingFails(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	probe, err := w.NewProbe(task.ID)
	check(t, err)
	for stdout, want := range map[string]fault.Code{"": fault.ProbeFailed, "cordon-probe-ran:\n": fault.ProbeFailed, "cordon-probe-ran:" +
		task.ID: ""} {
		refusedAs(t, w.JudgeProbe(pod.ProbeResult{Task: task.ID, Path: probe.Path, Stdout: stdout}), want)
	}
	refusedAs(t, w.JudgeProbe(pod.ProbeResult{Task: task.ID, Path: task.Dir}), fault.BadRequest)
}
