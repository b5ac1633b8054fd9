package transfer_test

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func sh(t *testing.T, dir, script string) {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
}

// project is a checkout's files, links and empty folders, each with its permissions.
func project(dir string) files {
	found := podtest.Tree(dir)
	for name, content := range found {
		if info, err := os.Lstat(filepath.Join(dir, name)); err != nil || strings.HasPrefix(name, ".git/") {
			delete(found, name)
		} else if info.Mode()&fs.ModeSymlink == 0 {
			found[name] = fmt.Sprint(info.Mode(), content)
		}
	}
	return found
}

// everyKindOfChange returns a task with a change of each kind, and its project before and after an Apply.
func everyKindOfChange(t *testing.T) (w *podtest.World, plan func() pod.Detail, before, after files) {
	w = podtest.New(t, testenv.Dir(t))
	sh(t, w.Dir, `git init -q target; cd target; mkdir -p folder/deep old; seq 20 > merged; ln -s merged link; ln -s merged unlinked
		for name in file folder/a folder/deep/b old/a old/b gone run linked; do seq 9 | sed "s|^|$name|" > $name; done
		git add .; git -c user.name=A -c user.email=a@example.invalid commit -qm first`)
	task := w.Completed(pod.Request{Workspace: w.Target, FromRepository: true})
	sh(t, task.Dir, `sed -i 1s/1/pod/ merged; mv old new; rm -r file folder gone unlinked; mkdir -p file/deep; echo a > file/deep/a
		echo b > folder; echo c > unlinked; chmod +x run; ln -sf run link; ln -sf run linked; ln -s new/a added`)
	sh(t, w.Target, "sed -i 20s/20/user/ merged; chmod 700 old; chmod 600 gone")
	plan = func() pod.Detail {
		detail, err := w.PlanApply(t.Context(), pod.ApplyRequest{Task: task.ID})
		check(t, err)
		return detail
	}
	before = project(w.Target)
	done, err := w.ConfirmExport(t.Context(), plan().ID)
	check(t, err)
	after = project(w.Target)
	_, err = w.UndoExport(t.Context(), done.ID)
	if check(t, err); len(after) != len(project(task.Dir)) || !strings.Contains(after["merged"], "pod\n2\n") {
		t.Fatalf("without a kill: %q", after)
	}
	return w, plan, before, after
}

// TestKilledAppliesLoseNothing takes the same variables as TestKilledExportsLoseNothing.
func TestKilledAppliesLoseNothing(t *testing.T) {
	first, rounds := number(t, "CORDON_POD_KILL_SEED", "1"), number(t, "CORDON_POD_KILL_ROUNDS", "10")
	w, plan, before, after := everyKindOfChange(t)
	caught := map[transfer.State]int{}
	for seed := first; seed < first+rounds; seed++ {
		r := &round{t: t, w: w, Rand: rand.New(rand.NewPCG(seed, 0)), caught: caught, plan: plan()}
		r.steps = map[string]int{"confirm": 64, "undo": 44, "recover": 20}
		r.alwaysHolds = func() {
			now, backups := project(w.Target), podtest.Tree(r.plan.Backups)
			for name, was := range before {
				if backup, kept := backups["replaced/"+name]; now[name] != was && (!kept || !strings.HasSuffix(was, backup)) {
					t.Fatalf("seed %d: the project's %s is lost", seed, name)
				}
			}
			for name, is := range now {
				if is != before[name] && is != after[name] && !strings.Contains(name, ".cordon-") && !strings.HasSuffix(is, "/") {
					t.Fatalf("seed %d: %s is half written", seed, name)
				}
			}
		}
		state := r.kill("confirm")
		for ; state == transfer.Done && maps.Equal(project(w.Target), after); state = r.kill("undo") {
		}
		ended := slices.Contains([]transfer.State{transfer.Planned, transfer.RolledBack, transfer.Undone}, state)
		if now := project(w.Target); !ended || !maps.Equal(now, before) {
			t.Fatalf("seed %d: %s, and the project has %q", seed, state, now)
		}
	}
	t.Log("kills by the state that they left:", caught)
	for _, state := range []transfer.State{transfer.Staging, transfer.Placing, transfer.Undoing} {
		if caught[state] == 0 && first == 1 && rounds >= 10 {
			t.Errorf("no kill fell into %s", state)
		}
	}
}

func TestAnApplyThatFailsWhilePlacingPutsItsDeletionsBack(t *testing.T) {
	w, plan, before, _ := everyKindOfChange(t)
	planned, last := plan(), filepath.Join(w.Target, "unlinked")
	defer transfer.OnStep(func() {
		if _, err := os.Stat(w.Target + "/gone"); err != nil && os.Remove(last) == nil {
			_ = os.Symlink("by the user", last)
		}
	})()
	_, err := w.ConfirmExport(t.Context(), planned.ID)
	refusedAs(t, err, fault.PlanStale)
	if before["unlinked"] = "-> by the user"; !maps.Equal(project(w.Target), before) {
		t.Errorf("%q", project(w.Target))
	}
}
