package transfer_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

const victimVariable = "CORDON_POD_VICTIM"

func TestMain(m *testing.M) {
	if os.Getenv(victimVariable) != "" {
		os.Exit(victim(os.Args[1], os.Args[2], os.Args[3], os.Args[4], os.Args[5]))
	}
	m.Run()
}

// victim is the process that gets SIGKILL: at a step of its work, or a little later, which may be in
// the middle of a write or of a transaction. If it lives, it prints how many steps it took.
func victim(home, verb, id, atStep, delay string) int {
	last, _ := strconv.ParseInt(atStep, 10, 64)
	after, _ := time.ParseDuration(delay)
	self, _ := os.FindProcess(os.Getpid())
	var steps atomic.Int64
	transfer.OnStep(func() {
		if steps.Add(1) != last {
			return
		}
		if time.AfterFunc(after, func() { _ = self.Kill() }); after == 0 {
			time.Sleep(time.Hour)
		}
	})
	store, err := pod.Open(home)
	switch {
	case err != nil:
	case verb == "confirm":
		_, err = store.ConfirmExport(context.Background(), id)
	case verb == "undo":
		_, err = store.UndoExport(context.Background(), id)
	default:
		err = store.Recover(context.Background())
	}
	if err != nil {
		fmt.Println(err)
		return 1
	}
	fmt.Print(steps.Load())
	return 0
}

func number(t *testing.T, variable, otherwise string) uint64 {
	value, err := strconv.ParseUint(cmp.Or(os.Getenv(variable), otherwise), 10, 64)
	if err != nil {
		t.Fatalf("%s: %v", variable, err)
	}
	return value
}

// TestKilledExportsLoseNothing runs CORDON_POD_KILL_ROUNDS rounds, the first with the seed CORDON_POD_KILL_SEED.
func TestKilledExportsLoseNothing(t *testing.T) {
	first, rounds := number(t, "CORDON_POD_KILL_SEED", "1"), number(t, "CORDON_POD_KILL_ROUNDS", "24")
	w := podtest.New(t, testenv.Dir(t))
	caught := map[transfer.State]int{}
	for seed := first; seed < first+rounds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			(&round{t: t, w: w, Rand: rand.New(rand.NewPCG(seed, 0)), caught: caught}).play()
		})
	}
	t.Log("kills by the state that they left:", caught)
	for _, state := range []transfer.State{transfer.Staging, transfer.Placing, transfer.Removing, transfer.Undoing} {
		if caught[state] == 0 && first == 1 && rounds >= 24 {
			t.Errorf("no kill fell into %s", state)
		}
	}
}

type round struct {
	*rand.Rand
	t      *testing.T
	w      *podtest.World
	caught map[transfer.State]int

	plan                  pod.Detail
	source, before, after files
	steps                 map[string]int // about how many each verb takes
	alwaysHolds           func()
}

func (r *round) content() string {
	size := r.IntN(2000)
	if r.IntN(30) == 0 {
		size = 150_000 + r.IntN(50_000) // more than one buffer
	}
	return strings.Repeat(fmt.Sprintf("%08x", r.Uint32()), size)
}

// prepare plans an export of new, equal and differing files, in numbers on both sides of a bulk flush.
func (r *round) prepare() {
	r.source, r.before = files{}, files{"unrelated": "stays"}
	for i := range 1 + r.IntN(50) {
		name := fmt.Sprintf("%sf%d", []string{"", "a/", "a/b/", "c/"}[r.IntN(4)], i)
		r.source[name] = r.content()
		if kind := r.IntN(6); kind == 0 {
			r.before[name] = r.source[name]
		} else if kind < 3 {
			r.before[name] = r.content()
		}
	}
	task := r.w.Completed(pod.Request{})
	target := filepath.Join(r.w.Target, task.ID)
	r.t.Cleanup(func() { _, _ = os.RemoveAll(target), os.RemoveAll(task.Dir) })
	testenv.Write(r.t, task.Dir, r.source)
	testenv.Write(r.t, target, r.before)
	var err error
	r.plan, err = r.w.PlanExport(r.t.Context(), pod.ExportRequest{
		Task: task.ID, Paths: []string{"."}, Target: target,
		Mode:       []transfer.Mode{transfer.Copy, transfer.Move, transfer.Move}[r.IntN(3)],
		OnConflict: []transfer.Action{transfer.Overwrite, transfer.Overwrite, transfer.Rename, transfer.Skip}[r.IntN(4)],
	})
	check(r.t, err)
	steps := 4*len(r.source) + 4
	r.steps, r.alwaysHolds = map[string]int{"confirm": steps, "undo": steps, "recover": steps / 2}, r.nothingIsLostOrPartial
	r.after = maps.Clone(r.before)
	for _, entry := range r.plan.Entries() {
		if entry.Writes() {
			r.after[entry.Dest] = r.source[entry.Path]
		}
	}
}

func (r *round) state() transfer.State {
	export, err := r.w.Export(r.plan.ID)
	check(r.t, err)
	return export.State
}

// kill has a process of its own do verb and die, and does the same to some of those that recover.
func (r *round) kill(verb string) transfer.State {
	for tries := 0; tries == 0 || slices.Contains(transfer.Unfinished, r.state()); tries, verb = tries+1, "recover" {
		step, delay := 1+r.IntN(r.steps[verb]), time.Duration(r.IntN(2)*r.IntN(3000))*time.Microsecond
		if tries == 3 {
			step = -1
		}
		command := exec.Command(os.Args[0], r.w.DSHHome, verb, r.plan.ID, fmt.Sprint(step), delay.String())
		command.Env = append(os.Environ(), victimVariable+"=1")
		out, _ := command.CombinedOutput()
		if code := command.ProcessState.ExitCode(); code > 0 || tries > 3 {
			r.t.Fatalf("%s: %s", verb, out)
		} else if code < 0 {
			r.caught[r.state()]++
		}
		r.alwaysHolds()
	}
	return r.state()
}

// nothingIsLostOrPartial holds at every instant, even before a recovery.
func (r *round) nothingIsLostOrPartial() {
	source, target, backups := podtest.Tree(r.plan.Plan.Source), podtest.Tree(r.plan.Target), podtest.Tree(r.plan.Backups)
	is := func(tree files, name, want string) bool { got, there := tree[name]; return there && got == want }
	for _, entry := range r.plan.Entries() {
		if want := r.source[entry.Path]; !is(source, entry.Path, want) && !is(target, entry.Dest, want) {
			r.t.Fatalf("the pod's %s is lost", entry.Path)
		}
	}
	for name, want := range r.before {
		if !is(target, name, want) && !is(backups, "replaced/"+name, want) {
			r.t.Fatalf("the target's %s is lost", name)
		}
	}
	for name, got := range target {
		if got != "/" && !strings.Contains(name, ".cordon-") && !is(r.before, name, got) && !is(r.after, name, got) {
			r.t.Fatalf("%s is half written", name)
		}
	}
}

func (r *round) expect(state transfer.State, source, target files) {
	left := podtest.Tree(r.plan.Plan.Source)
	maps.DeleteFunc(left, func(_, content string) bool { return content == "/" })
	if got := podtest.Tree(r.plan.Target); !maps.Equal(got, target) || !maps.Equal(left, source) {
		r.t.Fatalf("%s, but the target has %q and the pod %q", state, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(left)))
	}
}

func (r *round) play() {
	r.prepare()
	state := r.kill("confirm")
	if state == transfer.RolledBack || state == transfer.Planned {
		r.expect(state, r.source, r.before)
		return
	}
	left := maps.Clone(r.source)
	for _, entry := range r.plan.Entries() {
		if r.plan.Mode == transfer.Move && entry.Action != transfer.Skip {
			delete(left, entry.Path)
		}
	}
	for ; state == transfer.Done; state = r.kill("undo") {
		r.expect(state, left, r.after)
	}
	if r.expect(state, r.source, r.before); state != transfer.Undone {
		r.t.Fatal(state)
	}
}
