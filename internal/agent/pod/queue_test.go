package pod_test

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type files = map[string]string

var check = podtest.Check

func newWorld(t testing.TB) *podtest.World { return podtest.New(t, testenv.Dir(t)) }

func refusedAs(t *testing.T, err error, want fault.Code) {
	t.Helper()
	if fault.Of(err) != want {
		t.Errorf("got %v [%s], not %q", err, fault.Of(err), want)
	}
}

func turnOf(task pod.Task) pod.Turn { return pod.Turn{Task: task.ID, Turn: task.Turn} }

// queueModel is the queue as the manual describes it.
type queueModel struct {
	limit   int
	line    []string // running, then waiting
	state   map[string]pod.State
	holder  map[string]int
	started map[string]time.Time
}

func (m *queueModel) end(state pod.State, which func(id string) bool) {
	m.line = slices.DeleteFunc(m.line, func(id string) bool {
		ends := which(id)
		if ends {
			m.state[id] = state
		}
		return ends
	})
}

func (m *queueModel) fill(now time.Time) {
	running := 0
	for _, id := range m.line {
		if m.state[id] == pod.Queued && running < m.limit {
			m.state[id], m.started[id] = pod.Running, now
		}
		if m.state[id] == pod.Running {
			running++
		}
	}
}

func TestQueueFollowsItsModel(t *testing.T) {
	w := newWorld(t)
	now := time.Now()
	attach := func() *pod.Host {
		host, err := w.Store.Attach()
		check(t, err)
		return host
	}
	w.SetClock(func() time.Time { return now })
	w.SkipSyncs()
	var ids []string
	for range 5 {
		ids = append(ids, w.Completed(pod.Request{}).ID)
	}
	rapid.Check(t, func(r *rapid.T) {
		hosts := []*pod.Host{attach(), attach()}
		defer func() { hosts[0].Detach(); hosts[1].Detach() }()
		m := &queueModel{limit: 2, state: map[string]pod.State{}, holder: map[string]int{}, started: map[string]time.Time{}}
		check(r, w.Set("maxConcurrent", m.limit))
		for _, id := range ids {
			task, _ := w.Task(id)
			m.state[id] = task.State
		}
		pick := func(r *rapid.T) (string, int) {
			return rapid.SampledFrom(ids).Draw(r, "task"), rapid.IntRange(0, 1).Draw(r, "host")
		}
		enqueue := func(r *rapid.T) {
			id, host := pick(r)
			byUser := rapid.IntRange(0, 3).Draw(r, "sender") > 0
			var want fault.Code
			switch state := m.state[id]; {
			case state.Active() && m.holder[id] != host:
				want = fault.Busy
			case state.Active(), !byUser && state != pod.Completed:
			default:
				m.state[id], m.holder[id], m.line = pod.Queued, host, append(m.line, id)
			}
			report := pod.Report{Task: id, News: pod.Stepping, Session: "s", Busy: []string{"s"}}
			if byUser {
				report.Letters, report.Taken = []pod.Letter{{ID: rand.Text()}}, 1
			}
			orders, err := hosts[host].Report(report)
			if fault.Of(err) != want {
				r.Fatalf("got %v, not %q", err, want)
			}
			// A halt ends the step that asked, and the agent asks again.
			if orders.Halt != "" {
				_, err = hosts[host].Report(report)
				check(r, err)
			}
		}
		r.Repeat(map[string]func(*rapid.T){
			"enqueue": enqueue, "enqueue too": enqueue,
			"finish": func(r *rapid.T) {
				id, host := pick(r)
				m.end(pod.Completed, func(other string) bool { return other == id && m.holder[id] == host })
				texts, _ := w.Texts(id)
				rest := pod.Report{Task: id, News: pod.Noted, Session: "s"}
				for _, letter := range texts.Waiting {
					rest.Gone = append(rest.Gone, letter.ID)
				}
				_, err := hosts[host].Report(rest)
				check(r, err)
			},
			"cancel": func(r *rapid.T) {
				id, host := pick(r)
				if m.end(pod.Cancelled, func(other string) bool { return other == id }); m.state[id] == pod.Completed {
					m.state[id] = pod.Cancelled
				}
				_, err := hosts[host].Report(pod.Report{Task: id, News: pod.Stopped})
				check(r, err)
			},
			"wait": func(r *rapid.T) {
				now = now.Add(4 * time.Minute)
				m.end(pod.Timeout, func(id string) bool { return m.state[id] == pod.Running && now.Sub(m.started[id]) >= 10*time.Minute })
				check(r, w.Sweep())
			},
			"restart": func(r *rapid.T) {
				_, host := pick(r)
				m.end(pod.Interrupted, func(id string) bool { return m.holder[id] == host })
				hosts[host].Detach()
				hosts[host] = attach()
			},
			"limit": func(r *rapid.T) {
				m.limit = rapid.IntRange(1, 3).Draw(r, "limit")
				check(r, w.Set("maxConcurrent", m.limit))
			},
			"": func(r *rapid.T) {
				m.fill(now)
				tasks, err := w.Tasks(-1)
				check(r, err)
				for _, task := range tasks {
					if task.State != m.state[task.ID] {
						r.Fatalf("%s is %s, not %s", task.ID, task.State, m.state[task.ID])
					}
				}
			},
		})
	})
}

func TestAWaiterHearsOfAnotherHostsChanges(t *testing.T) {
	w := newWorld(t)
	other := w.Attach()
	check(t, w.Set("maxConcurrent", 1))
	_, err := other.Create(t.Context(), pod.Request{Prompt: "first"}, pod.Full)
	check(t, err)
	second, err := w.Create(t.Context(), pod.Request{Prompt: "second"}, pod.Full)
	check(t, err)
	gaveUp, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := w.Admit(gaveUp, turnOf(second)); !errors.Is(err, context.Canceled) {
		t.Fatalf("admitted past the limit: %v", err)
	}
	go other.Detach()
	_, err = w.Admit(t.Context(), turnOf(second))
	check(t, err)
	go func() { _, _ = other.Report(pod.Report{Task: second.ID, News: pod.Stopped}) }()
	if ended, err := w.Ended(t.Context(), turnOf(second)); ended.State != pod.Cancelled {
		t.Errorf("%s, %v", ended.State, err)
	}
	resume := pod.Report{Task: second.ID, News: pod.Resumed, Session: second.Session}
	_, err = w.Report(resume)
	check(t, err)
	_, err = w.Report(resume)
	refusedAs(t, err, fault.Busy)
}

func TestManyOpenANewStoreAtOnce(t *testing.T) {
	home := t.TempDir()
	var group errgroup.Group
	for i := range 6 {
		group.Go(func() error {
			store, err := pod.Open(home)
			if err != nil {
				return err
			}
			return errors.Join(store.Record("task", fmt.Sprint(i), ""), store.Close())
		})
	}
	check(t, group.Wait())
	store, err := pod.Open(home)
	check(t, err)
	defer store.Close()
	if events, _ := store.Audit("task"); len(events) != 6 {
		t.Errorf("%v", events)
	}
}

func TestTasksAreListedActiveFirstThenNewest(t *testing.T) {
	w := newWorld(t)
	w.SkipSyncs()
	var ids []string
	for range 5 {
		ids = append(ids, w.Completed(pod.Request{}).ID)
	}
	for _, index := range []int{2, 0} {
		w.Wake(ids[index])
	}
	want := []string{ids[2], ids[0], ids[4], ids[3], ids[1]}
	for limit, count := range map[int]int{-1: 5, 0: 0, 1: 1, 3: 3, 9: 5} {
		tasks, err := w.Tasks(limit)
		if !slices.EqualFunc(tasks, want[:count], func(task pod.Task, id string) bool { return task.ID == id }) {
			t.Errorf("limit %d: %+v, %v", limit, tasks, err)
		}
	}
}
