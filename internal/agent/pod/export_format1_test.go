package pod_test

import (
	"os"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// The sample is a dump of what version 1 wrote for a branch, a copy over the project, a move and an undo. Never change it.
func TestExportsOfFormat1OpenWholeAndCanBeUndone(t *testing.T) {
	const task, branch, copied, moved, undone = "tqymlveieh", "x37f7xu5hm", "xav5yp5due", "xiy2i57g6a", "x6henljwbo"
	sample, err := os.ReadFile("testdata/exports-1.sql")
	check(t, err)
	dir := testenv.Dir(t)
	t.Setenv("HOME", dir)
	sh(t, dir, `export GIT_AUTHOR_DATE=2026-01-01T00:00Z GIT_COMMITTER_DATE=2026-01-01T00:00Z
		git config --global user.name A; git config --global user.email a@example.invalid; git init -q -b main target; cd target
		echo a > a; echo b > b; ln -s a link; ln -s b kept; git add .; git commit -qm first; git clone -q . ../pods/work; cd ../pods/work
		echo pod > a; git commit -qam work; git push -q origin HEAD:work; echo pod > b; echo new > new; cp b new ../../target`)
	backups := "dsh/dsh-cordon/pods/backups/"
	testenv.Write(t, dir, files{"out/moved": "moved\n", backups + copied + "/replaced/b": "b\n",
		backups + undone + "/undone/aside": "aside\n"})
	store, err := storeFrom(t, dir+"/dsh", strings.ReplaceAll(string(sample), "/SAMPLE", dir))
	check(t, err)
	check(t, store.Close())
	w := &podtest.World{Host: attached(t, dir+"/dsh")}

	for id, want := range (files{branch: "changed a", copied: "changed b, new new", moved: "new moved", undone: "new aside savedAside"}) {
		detail, err := w.Export(id)
		check(t, err)
		shows(t, detail, want)
	}
	_, err = w.ForgetExport(t.Context(), undone, false)
	refusedAs(t, err, fault.OnlyCopy)

	// Its task goes on: the baseline has no links, and the copy counts as a round.
	sh(t, dir+"/pods/work", "git checkout -q b; rm link")
	applied := confirm(t, w, shows(t, planApply(t, w, pod.Task{ID: task}, ""),
		"changed a, changed b, deleted link, without moved movedOut"))
	for _, id := range []string{applied.ID, copied, moved, branch} {
		undo(t, w, pod.Detail{Export: pod.Export{ID: id}}, transfer.Undone)
	}
	prints(t, dir, "git -C target status --porcelain; git -C target branch; cat pods/work/moved; ls", "* main\nmoved\ndsh\npods\ntarget")
}

func attached(t *testing.T, dshHome string) *pod.Host {
	store, err := pod.Open(dshHome)
	check(t, err)
	host, err := store.Attach()
	check(t, err)
	t.Cleanup(func() {
		host.Detach()
		_ = store.Close()
	})
	return host
}
