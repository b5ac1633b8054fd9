// Package podtest gives tests a pod store in a scratch home, with no DSH around it.
package podtest

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
)

// World is a scratch folder with a home, a DSH home, a sandbox root and a target, and a host on its store.
type World struct {
	*pod.Host
	Dir, Home, DSHHome, Root, Target string

	t testing.TB
}

// New makes a World in dir, which must lie outside the temp folder. It sets HOME for the test.
func New(t testing.TB, dir string) *World {
	t.Helper()
	w := &World{t: t, Dir: dir, Home: filepath.Join(dir, "home"), DSHHome: filepath.Join(dir, "dsh"), Root: filepath.Join(dir, "pods"),
		Target: filepath.Join(dir, "target")}
	Check(t, os.MkdirAll(w.Home, 0o755))
	t.Setenv("HOME", w.Home)
	w.Host = w.Attach()
	Check(t, w.Set("sandboxRoot", w.Root))
	return w
}

// Attach opens the store again, as another DSH would.
func (w *World) Attach() *pod.Host {
	w.t.Helper()
	store, err := pod.Open(w.DSHHome)
	Check(w.t, err)
	host, err := store.Attach()
	Check(w.t, err)
	w.t.Cleanup(func() {
		host.Detach()
		_ = store.Close()
	})
	return host
}

// Set changes one setting.
func (w *World) Set(name string, value any) error {
	encoded, err := json.Marshal(value)
	if err == nil {
		_, err = w.Configure(pod.Changes{name: encoded})
	}
	return err
}

// Completed makes a task whose first turn is over.
func (w *World) Completed(request pod.Request) pod.Task {
	w.t.Helper()
	if request.Prompt == "" {
		request.Prompt = "a task"
	}
	task, err := w.Create(w.t.Context(), request, pod.Full)
	Check(w.t, err)
	return w.Complete(task.ID, "the answer")
}

// Wake queues a completed task again, as the end of a background job does.
func (w *World) Wake(id string) {
	w.t.Helper()
	_, err := w.Report(pod.Report{Task: id, News: pod.Stepping, Session: "pod-" + id, Busy: []string{"pod-" + id}})
	Check(w.t, err)
}

// Complete has a task take all its letters, and end its turn with an answer.
func (w *World) Complete(id, answer string) pod.Task {
	w.t.Helper()
	w.Wake(id)
	texts, err := w.Texts(id)
	Check(w.t, err)
	rest := pod.Report{Task: id, News: pod.Noted, Session: "pod-" + id, Kin: true, Answer: answer}
	for _, letter := range texts.Waiting {
		rest.Gone = append(rest.Gone, letter.ID)
	}
	_, err = w.Report(rest)
	Check(w.t, err)
	task, err := w.Task(id)
	Check(w.t, err)
	return task
}

// Check ends the test on an error.
func Check(t interface {
	Helper()
	Fatal(...any)
}, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Tree returns what is below dir: a file's content, "-> target" for a link, and "/" for an empty folder.
func Tree(dir string) map[string]string {
	found := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(dir, name); {
		case err != nil || name == ".":
		case entry.IsDir():
			if inside, _ := os.ReadDir(path); len(inside) == 0 {
				found[name] = "/"
			}
		case entry.Type().IsRegular():
			data, _ := os.ReadFile(path)
			found[name] = string(data)
		default:
			target, _ := os.Readlink(path)
			found[name] = "-> " + target
		}
		return nil
	})
	return found
}
