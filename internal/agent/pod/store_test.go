package pod_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func storeFrom(t *testing.T, home, statements string) (*pod.Store, error) {
	check(t, os.MkdirAll(pod.StoreDir(home), 0o700))
	db, err := sql.Open("sqlite", filepath.Join(pod.StoreDir(home), "pods.db"))
	check(t, err)
	_, err = db.Exec(statements)
	check(t, err)
	check(t, db.Close())
	return pod.Open(home)
}

// The sample is a store of format 1 whose host died in a turn, and in the middle of a move. Never change it.
func TestAStoreOfFormat1OpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/store-1.sql")
	check(t, err)
	dir := testenv.Dir(t)
	testenv.Write(t, dir, files{
		"pods/tsample111/a": "", "pods/tsample111/b": "",
		"target/a": "", "target/b": "old", "target/.cordon-xsample111-1.new": "", "dsh/dsh-cordon/pods/backups/xsample111/replaced/b": "old",
	})
	store, err := storeFrom(t, dir+"/dsh", strings.ReplaceAll(string(sample), "/SAMPLE", dir))
	check(t, err)
	defer store.Close()
	check(t, store.Sweep())
	check(t, store.Recover(t.Context()))
	has(t, dir+"/target", files{"a": "", "b": ""})
	has(t, dir+"/pods", files{"tsample111": "/"})

	settings, _ := store.Settings()
	task, err := store.Describe("tsample111")
	check(t, err)
	branch, err := store.Export("xsample222")
	check(t, err)
	if settings.SandboxRoot != dir+"/pods" || settings.MaxConcurrent != 2 || task.State != pod.Interrupted || task.Fence != pod.Full ||
		task.Result != "an answer" || task.Profile != "web" || task.Unsent != 1 || len(task.Waiting) != 1 ||
		task.Waiting[0].Text != "a follow-up" || task.Waiting[0].Session != task.Session || task.Waiting[0].ID == "" ||
		task.Repository.Format != "sha1" || task.Audit[0].Name != "created" || task.Exports[1].State != transfer.Done ||
		branch.Commits.Entries[0].Status != transfer.Deleted {
		t.Errorf("%+v\n%+v\n%+v", settings, task, branch)
	}
	_, err = store.UndoExport(t.Context(), "xsample111")
	check(t, err)
	has(t, dir+"/target", files{"b": "old"})
	has(t, task.Dir, files{"a": "", "b": ""})
}

func TestEachProfileKeepsTheSettingsOfFormat1(t *testing.T) {
	sample, err := os.ReadFile("testdata/store-1.sql")
	check(t, err)
	home := t.TempDir()
	testenv.Write(t, home, files{"profiles/work/node_modules/dsh-cordon/f": "", "profiles/x/node_modules/dsh-cordon/f": ""})
	store, err := storeFrom(t, home, string(sample))
	check(t, err)
	defer store.Close()
	for profile, want := range map[string]int{"work": 2, "x": 2, "made later": 3} {
		store.UseProfile(profile)
		if settings, err := store.Settings(); settings.MaxConcurrent != want {
			t.Errorf("%s: %+v, %v", profile, settings, err)
		}
	}
	if task, err := store.Task("tsample111"); task.Profile != "work" {
		t.Errorf("%+v, %v", task, err)
	}
}

func TestAStoreIsNotMigratedUnderAnOlderHost(t *testing.T) {
	sample, err := os.ReadFile("testdata/store-1.sql")
	check(t, err)
	home := t.TempDir()
	testenv.Write(t, pod.StoreDir(home), files{"leases/hsample111.lock": ""})
	lease := flock.New(pod.StoreDir(home) + "/leases/hsample111.lock")
	check(t, lease.Lock())
	_, err = storeFrom(t, home, string(sample))
	refusedAs(t, err, fault.Busy)
	check(t, lease.Close())
	store, err := pod.Open(home)
	check(t, err)
	check(t, store.Close())
}

func TestANewerStoreIsRefused(t *testing.T) {
	_, err := storeFrom(t, t.TempDir(), "PRAGMA user_version = 99")
	refusedAs(t, err, fault.NewerStore)
}
