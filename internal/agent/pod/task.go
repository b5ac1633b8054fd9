package pod

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

// State is where a task stands.
type State string

// The states. A task leaves any of the last five for Queued when it gets another message.
const (
	Queued      State = "queued"
	Running     State = "running"
	Completed   State = "completed"
	Failed      State = "failed"
	Cancelled   State = "cancelled"
	Timeout     State = "timeout"
	Interrupted State = "interrupted"
)

// Active tells whether a task in this state holds, or waits for, a place.
func (s State) Active() bool { return s == Queued || s == Running }

// Fence is how strongly a task's commands are confined.
type Fence string

// The fences.
const (
	Full  Fence = "full"  // Cordon's sandbox: no network, no view of HOME or DSH_HOME
	Basic Fence = "basic" // DSH's sandbox alone, which stops mistakes but not a hostile model
)

// Confinement is fixed when a task is made: later settings never widen it.
type Confinement struct {
	Dir    string   `json:"dir"`
	Mode   string   `json:"mode"` // DSH's sandbox mode
	Tools  []string `json:"tools"`
	Preset string   `json:"preset"`
	Fence  Fence    `json:"fence"`
}

// Task is a pod's record.
type Task struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Confinement
	Root        string      `json:"root"`
	Profile     string      `json:"profile"`
	Session     string      `json:"session"`
	MainSession string      `json:"mainSession,omitempty"`
	Workspace   string      `json:"workspace,omitempty"`
	Repository  *Repository `json:"repository,omitempty"`

	State      State     `json:"state"`
	Error      string    `json:"error,omitempty"`
	CreatedAt  time.Time `json:"createdAt"`
	UpdatedAt  time.Time `json:"updatedAt"`
	Returned   int       `json:"returned,omitempty"`
	LastReturn string    `json:"lastReturn,omitempty"`
	Cleaned    bool      `json:"cleaned,omitempty"`

	// Turn counts the task's entries into the queue, so that news of an earlier one can be told apart.
	Turn     int       `json:"turn"`
	Place    int64     `json:"place,omitempty"`  // the order in the queue
	Holder   string    `json:"holder,omitempty"` // the host whose lease covers this turn
	Deadline time.Time `json:"deadline,omitzero"`
	Begun    bool      `json:"begun,omitempty"`  // whether a step was let through in this turn
	Latest   string    `json:"latest,omitempty"` // the session that the user last wrote to, once they have
	Unsent   int       `json:"unsent,omitempty"` // how many letters wait
}

// Texts are the long parts of a record, which lists leave out.
type Texts struct {
	Prompt  string   `json:"prompt"`
	Waiting []Letter `json:"waiting,omitempty"` // oldest first
	Result  string   `json:"result,omitempty"`  // the last answer
}

// Letter is a message from the user that has not reached its session's log.
type Letter struct {
	ID      string `json:"id"`
	Session string `json:"session"`
	Text    string `json:"text"`
	// Message is the host's own form of what was typed there, with its images.
	Message json.RawMessage `json:"message,omitempty"`
	// Held says that the task stopped after it was written. It then waits for the user to go on in its session.
	Held bool `json:"held,omitempty"`
}

func newLetter(session, text string) Letter {
	return Letter{ID: rand.Text(), Session: session, Text: text}
}

func textsOf(id string) string    { return "texts/" + id }
func baselineOf(id string) string { return "baseline/" + id }

func getTask(q querier, id string) (Task, error) { return only[Task](q, "tasks", "task", id) }

// Task returns the task whose id is, or starts with, id.
func (s *Store) Task(id string) (Task, error) { return getTask(s.db, id) }

// Texts returns the prompt and last answer of a task.
func (s *Store) Texts(id string) (Texts, error) { return document[Texts](s.db, textsOf(id)) }

// Description is all that is on record about a task.
type Description struct {
	Task
	Texts
	Exports []Export `json:"exports"`
	Audit   []Event  `json:"audit"`
}

// Describe returns a task with its texts, exports and audit.
func (s *Store) Describe(id string) (all Description, err error) {
	if all.Task, err = s.Task(id); err != nil {
		return all, err
	}
	var texts, exports, audit error
	all.Texts, texts = s.Texts(all.ID)
	all.Exports, exports = s.Exports(all.ID, -1)
	all.Audit, audit = s.Audit(all.ID)
	return all, errors.Join(texts, exports, audit)
}

// Tasks returns up to limit tasks, or all for a negative limit: the active ones, then the newest.
func (s *Store) Tasks(limit int) ([]Task, error) {
	// Two ordered reads, since one ORDER BY would have SQLite sort every record, and on disk once they fill its cache.
	return load[Task](s.db, `
		SELECT * FROM (SELECT body FROM tasks WHERE state IN (?1, ?2) ORDER BY rowid DESC LIMIT ?3) UNION ALL
		SELECT * FROM (SELECT body FROM tasks WHERE state NOT IN (?1, ?2) ORDER BY rowid DESC LIMIT ?3) LIMIT ?3`, Queued, Running, limit)
}

// Count returns the number of tasks.
func (s *Store) Count() (count int, err error) {
	err = s.db.QueryRow("SELECT count(*) FROM tasks").Scan(&count)
	return count, err
}

// TaskAt returns the task whose folder holds dir, or nil. Subagents, forks and resumed sessions all
// keep their working directory, so this tells which sessions belong to a pod.
func (s *Store) TaskAt(dir string) (*Task, error) {
	if !filepath.IsAbs(dir) {
		return nil, nil
	}
	// As written first: a session stays the pod's when its agent has made that folder a link to elsewhere.
	if task, err := taskAt(s.db, filepath.Clean(dir)); task != nil || err != nil {
		return task, err
	}
	return taskAt(s.db, resolved(dir))
}

func taskAt(q querier, dir string) (*Task, error) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		found, err := load[Task](q, "SELECT body FROM tasks WHERE dir = ?", dir)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			return &found[0], nil
		}
	}
	return nil, nil
}

// taskOverlapping returns a task whose folder holds dir or lies below it, or nil.
func (s *Store) taskOverlapping(dir string) (*Task, error) {
	below := dir + string(filepath.Separator)
	inner, err := load[Task](s.db, "SELECT body FROM tasks WHERE dir >= ? AND dir < ? LIMIT 1", below, below+"\U0010FFFF")
	switch {
	case err != nil:
		return nil, err
	case len(inner) > 0:
		return &inner[0], nil
	}
	return taskAt(s.db, dir)
}

func (s *Store) saveTask(tx *sql.Tx, task *Task) error {
	task.UpdatedAt = s.now()
	_, err := tx.Exec("UPDATE tasks SET state = ?, body = ? WHERE id = ?", task.State, encode(task), task.ID)
	return err
}

// errUnchanged ends a change to a task without writing, and without an error.
var errUnchanged = errors.New("unchanged")

// change edits a task in one transaction, lets the queue move up, and returns the task as it then is.
func (s *Store) change(id string, edit func(*sql.Tx, *Task) error) (task Task, err error) {
	err = s.write(func(tx *sql.Tx) error {
		if task, err = getTask(tx, id); err != nil {
			return err
		}
		if err := edit(tx, &task); err != nil {
			return err
		}
		if err := s.saveTask(tx, &task); err != nil {
			return err
		}
		if err := s.promote(tx); err != nil {
			return err
		}
		task, err = getTask(tx, task.ID)
		return err
	})
	if errors.Is(err, errUnchanged) {
		err = nil
	}
	return task, err
}

func editTexts(tx *sql.Tx, id string, edit func(*Texts)) error {
	texts, err := document[Texts](tx, textsOf(id))
	if err != nil {
		return err
	}
	edit(&texts)
	return putDocument(tx, textsOf(id), texts)
}

// idleTask returns a task that no agent is working on.
func (s *Store) idleTask(id string) (Task, error) {
	if err := s.Sweep(); err != nil {
		return Task{}, err
	}
	task, err := s.Task(id)
	if err == nil {
		err = task.refuseIfActive()
	}
	return task, err
}

func (t *Task) refuseIfActive() error {
	if t.State.Active() {
		return fault.New(fault.Busy, "task %s is %v: stop it, or wait for it", t.ID, t.State)
	}
	return nil
}
