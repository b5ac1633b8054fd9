package pod_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
)

// agent is a session as DSH runs it, with what the shell notes of it. A step takes one letter out of the inbox, and
// a kill of the host loses that letter.
type agent struct {
	name               string
	inbox, taken, gone []string
	busy, working      bool
	admitted           int      // the turn for which its step waits
	written, log       []string // what the user wrote and did not withdraw, and what the model got
}

// stage is one task in a host, whose reports reach the store in order but late.
type stage struct {
	*rapid.T
	w       *podtest.World
	host    *pod.Host
	task    pod.Task
	agents  []*agent
	reports []pod.Report
	letters int
	// cut says that the last turn to reach the model did not end by itself.
	cut bool
}

func (s *stage) agent(name string) *agent {
	return s.agents[slices.IndexFunc(s.agents, func(a *agent) bool { return a.name == name })]
}

func (s *stage) tell(news pod.News, a *agent, failure string) {
	report := pod.Report{Task: s.task.ID, News: news, Failure: failure}
	for _, other := range s.agents {
		if other.busy {
			report.Busy = append(report.Busy, other.name)
		}
	}
	if a != nil {
		report.Session, report.Kin, report.Gone, report.Taken, report.Opens = a.name, true, slices.Clone(a.gone), len(a.taken), true
		for _, id := range slices.Concat(a.taken, a.inbox) {
			report.Letters = append(report.Letters, pod.Letter{ID: id})
		}
	}
	s.reports = append(s.reports, report)
}

func (s *stage) startTurn(a *agent) {
	count := min(1, len(a.inbox))
	a.busy, a.working, a.taken, a.inbox = true, false, slices.Clone(a.inbox[:count]), a.inbox[count:]
	s.tell(pod.Stepping, a, "")
}

func (s *stage) rest(a *agent, failure string) {
	if a.busy {
		a.inbox, a.taken, a.busy, a.working, a.admitted = slices.Concat(a.taken, a.inbox), nil, false, false, 0
		s.tell(pod.Noted, a, failure)
	}
}

func (s *stage) halt() {
	for _, a := range s.agents {
		s.cut = s.cut || a.working
		s.rest(a, "")
	}
}

// pass hands the store the oldest report, and obeys.
func (s *stage) pass() {
	report := s.reports[0]
	s.reports = s.reports[1:]
	orders, err := s.host.Report(report)
	if report.News != pod.Resumed || fault.Of(err) != fault.Busy {
		check(s, err)
	}
	if orders.Halt != "" {
		s.halt()
	}
	// A step that was cancelled meanwhile has a later report of its agent's rest behind it.
	current := !slices.ContainsFunc(s.reports, func(later pod.Report) bool {
		return later.Session == report.Session && !slices.Contains(later.Busy, report.Session)
	})
	if report.News == pod.Stepping && current {
		if a := s.agent(report.Session); orders.Step {
			a.admitted = orders.Turn
		} else {
			s.rest(a, "")
		}
	}
	for _, line := range orders.Lines {
		s.lineUp(s.agent(line.Session), line)
	}
}

func (s *stage) lineUp(a *agent, line pod.Line) {
	if a.busy {
		return
	}
	var ids []string
	for _, letter := range line.Letters {
		if !slices.Contains(a.gone, letter.ID) {
			ids = append(ids, letter.ID)
		}
	}
	a.inbox = append(ids, slices.DeleteFunc(a.inbox, func(id string) bool { return slices.Contains(ids, id) })...)
	if line.Wake && len(a.inbox) > 0 {
		s.startTurn(a)
	}
}

// settle runs until nothing but the model or the user can move.
func (s *stage) settle() {
	for round := 0; ; round++ {
		if round > 200 {
			s.Fatal("the host and the store never come to rest")
		}
		if len(s.reports) > 0 {
			s.pass()
			continue
		}
		task, _ := s.w.Task(s.task.ID)
		for _, a := range s.agents {
			switch {
			case a.admitted == 0 || task.State == pod.Queued:
			case a.admitted != task.Turn || task.State != pod.Running:
				s.rest(a, "")
			default:
				a.log, a.gone = append(a.log, a.taken...), append(a.gone, a.taken...)
				a.taken, a.admitted, a.working, s.cut = nil, 0, true, false
				s.tell(pod.Noted, a, "")
			}
		}
		if len(s.reports) == 0 {
			return
		}
	}
}

func (s *stage) answer(a *agent) {
	if a.working && len(a.inbox) > 0 {
		s.startTurn(a)
	} else if a.working {
		s.rest(a, "")
	}
}

func (s *stage) reattach() {
	s.host.Detach()
	var err error
	s.host, err = s.w.Store.Attach()
	check(s, err)
}

// checkTruth compares the task's state with what its agents do, and finds every letter.
func (s *stage) checkTruth() {
	s.settle()
	all, err := s.w.Describe(s.task.ID)
	check(s, err)
	busy := slices.ContainsFunc(s.agents, func(a *agent) bool { return a.busy })
	if all.State.Active() != busy || all.State == pod.Completed && s.cut || all.Unsent != len(all.Waiting) {
		s.Fatalf("the task is %s with %d unsent; an agent is busy: %t; its last turn was cut: %t", all.State, all.Unsent, busy, s.cut)
	}
	for _, a := range s.agents {
		found := slices.Clone(a.log)
		for _, letter := range all.Waiting {
			if letter.Session == a.name {
				found = append(found, letter.ID)
			}
		}
		// What Resume wrote has a random id.
		found = slices.DeleteFunc(found, func(id string) bool { return id[0] != '#' && !slices.Contains(a.written, id) })
		if !slices.Equal(found, a.written) {
			s.Fatalf("%s was written %q, and has got or waits for %q", a.name, a.written, found)
		}
	}
}

func (s *stage) moves(clock *time.Time) map[string]func(*rapid.T) {
	with := func(move func(a *agent)) func(*rapid.T) {
		return func(r *rapid.T) { move(s.agents[rapid.SampledFrom([]int{0, 0, 1}).Draw(r, "session")]) }
	}
	write := with(func(a *agent) {
		s.letters++
		id := fmt.Sprint("#", s.letters)
		a.inbox, a.written = append(a.inbox, id), append(a.written, id)
		if s.tell(pod.Posted, a, ""); !a.busy {
			s.startTurn(a)
		}
	})
	return map[string]func(*rapid.T){
		"write": write, "write too": write, "answer": with(s.answer),
		"withdraw": with(func(a *agent) {
			if last := len(a.inbox) - 1; last >= 0 {
				id := a.inbox[last]
				a.inbox, a.gone = a.inbox[:last], append(a.gone, id)
				a.written = slices.DeleteFunc(a.written, func(other string) bool { return other == id })
				s.tell(pod.Noted, a, "")
			}
		}),
		"resume": with(func(a *agent) { s.tell(pod.Resumed, a, "") }),
		"a job ends": with(func(a *agent) {
			if !a.busy {
				s.startTurn(a)
			}
		}),
		"the model fails": with(func(a *agent) {
			if a.working {
				s.cut = true
				s.rest(a, "it failed")
			}
		}),
		"stop in the composer": with(func(a *agent) {
			if a.busy {
				s.cut = s.cut || a.working
				s.tell(pod.Stopped, a, "")
				s.rest(a, "")
			}
		}),
		"stop in the panel": func(*rapid.T) { s.tell(pod.Stopped, nil, "") },
		"time runs out": func(*rapid.T) {
			*clock = clock.Add(time.Hour)
			check(s, s.w.Sweep())
			s.tell(pod.Noted, nil, "")
		},
		"the sidecar restarts": func(*rapid.T) {
			s.reports = nil
			s.reattach()
			s.halt()
			for _, a := range s.agents {
				s.tell(pod.Noted, a, "")
			}
		},
		"the host is killed": func(r *rapid.T) {
			s.settle()
			s.reattach()
			keepsInbox := rapid.Bool().Draw(r, "the inbox was on disk")
			for _, a := range s.agents {
				if s.cut = s.cut || a.working; !keepsInbox {
					a.inbox = nil
				}
				a.taken, a.busy, a.working, a.admitted = nil, false, false, 0
			}
		},
		"one report arrives": func(*rapid.T) {
			if len(s.reports) > 0 {
				s.pass()
			}
		},
		"all arrive": func(*rapid.T) { s.checkTruth() }, "all arrive too": func(*rapid.T) { s.checkTruth() },
	}
}

func TestNoLetterIsLostOrReorderedAndNoStateIsUntrue(t *testing.T) {
	w := newWorld(t)
	w.SkipSyncs()
	now := time.Now()
	w.SetClock(func() time.Time { return now })
	rapid.Check(t, func(r *rapid.T) {
		s := &stage{T: r, w: w}
		var err error
		s.host, err = w.Store.Attach()
		check(r, err)
		defer func() { s.host.Detach() }()
		s.task, err = s.host.Create(t.Context(), pod.Request{Prompt: "p"}, pod.Full)
		check(r, err)
		texts, _ := w.Texts(s.task.ID)
		s.agents = []*agent{{name: s.task.Session, written: []string{texts.Waiting[0].ID}}, {name: "fork"}}
		s.tell(pod.Noted, nil, "")
		r.Repeat(s.moves(&now))

		// Resume, in each session, gets everything to the model.
		s.tell(pod.Stopped, nil, "")
		for _, a := range s.agents {
			s.settle()
			s.tell(pod.Resumed, a, "")
			for s.settle(); a.working; s.settle() {
				s.answer(a)
			}
		}
		s.checkTruth()
		if task, _ := w.Task(s.task.ID); task.State != pod.Completed || task.Unsent > 0 {
			r.Fatalf("at the end, the task is %s with %d unsent", task.State, task.Unsent)
		}
	})
}

func TestAFollowUpWaitsInLineWithATimeLimitOfItsOwn(t *testing.T) {
	w := newWorld(t)
	check(t, w.Set("maxConcurrent", 1))
	first := w.Completed(pod.Request{})
	w.Wake(first.ID)
	second, err := w.Create(t.Context(), pod.Request{Prompt: "p"}, pod.Full)
	check(t, err)
	orders, err := w.Report(pod.Report{
		Task: first.ID, News: pod.Stepping, Session: "s", Busy: []string{"s"}, Letters: []pod.Letter{{ID: "1"}}, Taken: 1, Opens: true,
	})
	first, _ = w.Task(first.ID)
	second, _ = w.Task(second.ID)
	if !orders.Step || orders.Halt != "" || first.State != pod.Queued || second.State != pod.Running {
		t.Errorf("%+v, %v: the first is %s and the second %s", orders, err, first.State, second.State)
	}
}

func TestOnlyThePodsOwnSessionAndItsForksGiveTheResult(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	_, err := w.Report(pod.Report{Task: task.ID, News: pod.Noted, Session: "a chat in the same folder", Answer: "hello"})
	if texts, _ := w.Texts(task.ID); texts.Result != "the answer" {
		t.Errorf("%q, %v", texts.Result, err)
	}
}
