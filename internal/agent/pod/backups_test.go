package pod_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestAnUndoAfterACleanUpShowsWhereTheOnlyCopyIs(t *testing.T) {
	w := newWorld(t)
	exportAndClean := func(scope pod.Scope, mode transfer.Mode, want pod.Stakes) (pod.Task, pod.Detail) {
		t.Helper()
		task := w.Completed(pod.Request{})
		testenv.Write(t, task.Dir, files{"a": "12"})
		done := confirm(t, w, plan(t, w, pod.ExportRequest{Task: task.ID, Changed: true, Target: w.Target, Mode: mode}))
		_, err := w.Clean(t.Context(), task.ID, scope)
		check(t, err)
		if stakes, err := w.UndoStakes(t.Context(), done.ID); stakes != want {
			t.Errorf("%+v, %v", stakes, err)
		}
		return task, undo(t, w, done, transfer.Undone)
	}
	task, back := exportAndClean(pod.OnlyFiles, transfer.Copy, pod.Stakes{Count: 1, ToPod: true})
	if has(t, task.Dir, files{"a": "12"}); shown(back) != "new a backInPod" {
		t.Error(shown(back))
	}
	_, aside := exportAndClean(pod.All, transfer.Move, pod.Stakes{Count: 1})
	want := pod.Backup{Bytes: 2, OnlyCopies: 1, OnlyIn: filepath.Join(aside.Backups, "undone")}
	if all, err := w.Backups(""); len(all) != 1 || all[aside.ID] != want {
		t.Errorf("%+v, %v", all, err)
	}
	_, err := w.ForgetExport(t.Context(), aside.ID, false)
	refusedAs(t, err, fault.OnlyCopy)

	w.SetClock(func() time.Time { return time.Now().Add(8 * 24 * time.Hour) })
	recent := confirm(t, w, plan(t, w, everything(task, w.Target)))
	if old, err := w.OlderThan(7); !slices.Equal(old.IDs, []string{back.ID}) || old.Spared != 1 {
		t.Errorf("%+v, %v", old, err)
	}
	if gone, err := w.ForgetExports(t.Context(), []string{back.ID, aside.ID}); len(gone.IDs) != 1 || gone.Spared != 1 {
		t.Errorf("%+v, %v", gone, err)
	}
	has(t, aside.Backups, files{"undone/a": "12"})
	_, err = w.ForgetExport(t.Context(), aside.ID, true)
	if left, _ := w.Exports("", -1); err != nil || len(left) != 1 || left[0].ID != recent.ID {
		t.Errorf("%+v, %v", left, err)
	}
}

func TestWorkThatWasNeverExported(t *testing.T) {
	w, task := repositoryTask(t, "", "ln -s b link"+commitAll)
	unexported := func(want string) {
		t.Helper()
		if work, err := w.Unexported(t.Context(), task.ID); fmt.Sprint(work) != want {
			t.Errorf("%v, %v, not %s", work, err, want)
		}
	}
	unexported("{0 [] []}")
	sh(t, task.Dir, "echo pod > b; echo n > new; rm gone; mkdir -p logs/deep; echo l > logs/deep/x.log")
	unexported("{3 [b gone new] [logs/]}")
	confirm(t, w, plan(t, w, pod.ExportRequest{Task: task.ID, Paths: []string{"new"}, Target: w.Target + "2"}))
	unexported("{2 [b gone] [logs/]}")
	applied := confirm(t, w, planApply(t, w, task, ""))
	unexported("{0 [] [logs/]}")
	undo(t, w, applied, transfer.Undone)
	sh(t, task.Dir, "git stash -q; echo again > new")
	unexported("{2 [new refs/stash] [logs/]}")
}

func TestFilesArePagedFilteredAndPicked(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	many := files{"z/deep/Needle": "12", "z/deep/hay": "1", "z/other": "1"}
	for i := range pod.FilesOnAPage + 5 {
		many[fmt.Sprintf("f%03d", i)] = ""
	}
	testenv.Write(t, task.Dir, many)
	for request, want := range map[pod.FolderRequest]string{
		{Path: "."}: "z 100 of 106", {Path: ".", Page: 9}: "f099 6 of 106", {Path: ".", Filter: " needle"}: "z/deep/Needle 1 of 1",
	} {
		request.Task = task.ID
		page, err := w.Folder(t.Context(), request)
		if check(t, err); fmt.Sprint(page.Files[0].Path, " ", len(page.Files), " of ", page.Total) != want {
			t.Errorf("%+v: %+v", request, page)
		}
	}
	picks := pod.ExportRequest{Task: task.ID, Paths: []string{"z", "z/deep/Needle"}, Except: []string{"z/deep"}, Target: w.Target}
	if amount, err := w.Picked(t.Context(), picks); amount != (pod.Amount{Files: 2, Bytes: 3}) {
		t.Errorf("%+v, %v", amount, err)
	}
	shows(t, plan(t, w, picks), "new z/deep/Needle, new z/other")
}

func TestACopyShowsWhatItsDiffCannot(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	testenv.Write(t, task.Dir, files{"bom": "a\n", "ends": "a\r\nb\n", "run": "r", "tool": "t", "wide": "\xff\xfea\x00\r\x00\n\x00"})
	testenv.Write(t, w.Target, files{"bom": "\ufeffa\n", "ends": "a\nb\n", "run": "r", "tool": "t", "wide": "\ufeffa\n"})
	sh(t, task.Dir, "chmod +x run "+w.Target+"/tool; mkdir -p a/empty; ln -s run link")
	request := everything(task, w.Target)
	request.OnConflict = transfer.Overwrite
	shows(t, plan(t, w, request), "conflict bom bomRemoved, conflict ends toMixed, changed run executable, same tool staysExecutable, "+
		"conflict wide bomChanged toCRLF, without a/empty emptyFolder, without link link")
}
