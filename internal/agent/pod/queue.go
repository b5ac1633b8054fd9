package pod

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// pollInterval is how soon a waiter notices a deadline, a lost lease or another process's change.
const pollInterval = 400 * time.Millisecond

func activeTasks(q querier) ([]Task, error) {
	tasks, err := load[Task](q, "SELECT body FROM tasks WHERE state IN (?, ?)", Queued, Running)
	slices.SortFunc(tasks, func(a, b Task) int { return cmp.Compare(a.Place, b.Place) })
	return tasks, err
}

// promote starts the tasks that have waited longest, as far as their profile's limit allows.
func (s *Store) promote(tx *sql.Tx) error {
	tasks, err := activeTasks(tx)
	if err != nil {
		return err
	}
	// Places only grow and the earliest start first, so a profile's running tasks lead its line.
	taken := map[string]int{}
	for _, task := range tasks {
		if taken[task.Profile]++; task.State == Running {
			continue
		}
		settings, err := s.settings(tx, task.Profile)
		if err != nil {
			return err
		}
		if taken[task.Profile] > settings.MaxConcurrent {
			continue
		}
		task.State, task.Deadline = Running, s.deadline(settings)
		if err := s.saveTask(tx, &task); err != nil {
			return err
		}
		if err := s.record(tx, task.ID, string(Running), ""); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) deadline(settings Settings) time.Time {
	return s.now().Add(time.Duration(settings.TimeoutMs) * time.Millisecond)
}

// enter puts a task at the end of the queue.
func (h *Host) enter(tx *sql.Tx, task *Task) error {
	// Every write has a revision of its own, higher than those before.
	if err := tx.QueryRow("SELECT number FROM revision").Scan(&task.Place); err != nil {
		return err
	}
	task.State, task.Error, task.Holder, task.Cleaned, task.Begun = Queued, "", h.id, false, false
	task.Turn++
	return h.record(tx, task.ID, string(Queued), "")
}

// leave ends a task's turn. What still waits is kept, and held until the user goes on.
func (s *Store) leave(tx *sql.Tx, task *Task, state State, why string) error {
	task.State, task.Error = state, text.Clip(why, maxAuditDetail)
	task.Place, task.Holder, task.Deadline = 0, "", time.Time{}
	if err := editTexts(tx, task.ID, func(texts *Texts) { holdAll(texts.Waiting) }); err != nil {
		return err
	}
	return s.record(tx, task.ID, string(state), why)
}

// Turn names one stay of a task in the queue.
type Turn struct {
	Task string `json:"task"`
	Turn int    `json:"turn"`
}

// Admit waits until the turn may run.
func (h *Host) Admit(ctx context.Context, turn Turn) (Task, error) {
	task, err := h.await(ctx, turn, func(state State) bool { return state != Queued })
	if err == nil && (task.Turn != turn.Turn || task.State != Running) {
		err = fault.New(fault.Stopped, "the task was stopped")
	}
	return task, err
}

// Ended waits until the turn is over, for whatever reason.
func (h *Host) Ended(ctx context.Context, turn Turn) (Task, error) {
	return h.await(ctx, turn, func(state State) bool { return !state.Active() })
}

func (s *Store) await(ctx context.Context, turn Turn, reached func(State) bool) (task Task, err error) {
	err = s.until(ctx, func() (bool, error) {
		task, err = s.Task(turn.Task)
		return task.Turn != turn.Turn || reached(task.State), err
	})
	return task, err
}

// Changed waits until the revision is another than since, and returns it.
func (s *Store) Changed(ctx context.Context, since int64) (revision int64, err error) {
	err = s.until(ctx, func() (bool, error) {
		revision, err = s.Revision()
		return revision != since, err
	})
	return revision, err
}

func (s *Store) until(ctx context.Context, holds func() (bool, error)) error {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		if done, err := holds(); done || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-changed:
		case <-ticker.C:
			if err := s.Sweep(); err != nil {
				return err
			}
		}
	}
}

// Sweep ends the turns that are past their time limit, or whose host is gone.
func (s *Store) Sweep() error {
	tasks, err := activeTasks(s.db)
	if err != nil {
		return err
	}
	alive := map[string]bool{}
	for _, task := range tasks {
		if _, asked := alive[task.Holder]; !asked {
			alive[task.Holder] = s.leaseHeld(task.Holder)
		}
	}
	verdict := func(task Task) (State, string) {
		if held, asked := alive[task.Holder]; asked && !held {
			return Interrupted, "DSH or its sidecar stopped during the turn"
		}
		if task.State == Running && !s.now().Before(task.Deadline) {
			return Timeout, say.Sprintf("the turn reached its time limit at %s", task.Deadline.Format(time.TimeOnly))
		}
		return task.State, ""
	}
	if !slices.ContainsFunc(tasks, func(task Task) bool { state, _ := verdict(task); return state != task.State }) {
		return nil
	}
	return s.write(func(tx *sql.Tx) error {
		tasks, err := activeTasks(tx)
		if err != nil {
			return err
		}
		for _, task := range tasks {
			state, why := verdict(task)
			if state == task.State {
				continue
			}
			if err := s.leave(tx, &task, state, why); err != nil {
				return err
			}
			if err := s.saveTask(tx, &task); err != nil {
				return err
			}
		}
		return s.promote(tx)
	})
}
