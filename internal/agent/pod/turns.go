package pod

import (
	"cmp"
	"database/sql"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The life of a task's turns. The shell reports what happens to the pod's agents, in order, and carries out the orders
// that it gets back before it reports again. It decides nothing.

const (
	maxResultChars = 20_000
	goOn           = "Continue the task from where it stopped. Check the state of the files first."
)

// News is what a Report is about.
type News string

// The news.
const (
	Posted   News = "posted"   // the user wrote to the session
	Resumed  News = "resumed"  // the user pressed Resume
	Stepping News = "stepping" // the agent wants to ask the model, and waits for a yes
	Stopped  News = "stopped"  // the user pressed Stop
	Closed   News = "closed"   // the host is unloading an agent that is at work
	Noted    News = "noted"    // anything else, such as an agent coming to rest
)

// Report is a piece of news, and how one of the pod's sessions stood at that moment.
type Report struct {
	Task string `json:"task"`
	News News   `json:"news"`
	// Session is empty for news of the whole task.
	Session string `json:"session"`
	// Kin tells whether the session is the task's own or a fork. Only their answers are the task's.
	Kin bool `json:"kin"`
	// Busy lists the pod's sessions that are in a turn.
	Busy []string `json:"busy"`

	// Letters are those that the session has, oldest first. The step has taken the first Taken of them.
	Letters []Letter `json:"letters"`
	Taken   int      `json:"taken"`
	// Opens tells whether the step is the first of a turn, and not a subagent's.
	Opens bool `json:"opens"`
	// Gone lists the letters that are safe in the session's log, or that the user has withdrawn.
	Gone []string `json:"gone"`

	Answer  string `json:"answer"`
	Failure string `json:"failure"`
}

// Orders are what the shell has to do, from the top down.
type Orders struct {
	// Halt is why to end all of the pod's turns, subagents and jobs.
	Halt string `json:"halt,omitempty"`
	// Lines are the letters that sessions at rest must have, in this order. The host drops those that a stopped
	// step had taken, so this puts them back.
	Lines []Line `json:"lines"`
	// Step lets the step go on, once Admit has returned.
	Step bool `json:"step"`
	// Turn is the one under way, if this host holds it. The shell reports when Ended returns for it.
	Turn int `json:"turn"`
}

// Line is a session's waiting letters.
type Line struct {
	Session string   `json:"session"`
	Letters []Letter `json:"letters"`
	// Wake has the session start on them.
	Wake bool `json:"wake"`
}

// Report moves a task on by one piece of news.
func (h *Host) Report(report Report) (orders Orders, err error) {
	if err := h.Sweep(); err != nil {
		return orders, err
	}
	h.reporting.Lock()
	defer h.reporting.Unlock()
	task, err := h.change(report.Task, func(tx *sql.Tx, task *Task) error {
		texts, err := document[Texts](tx, textsOf(task.ID))
		if err != nil {
			return err
		}
		m := move{Host: h, tx: tx, task: task, texts: texts, report: report}
		before := encode(task) + encode(texts)
		if err := m.make(); err != nil {
			return err
		}
		orders, task.Unsent = m.orders, len(m.texts.Waiting)
		if encode(task)+encode(m.texts) == before {
			return errUnchanged
		}
		return putDocument(tx, textsOf(task.ID), m.texts)
	})
	if err != nil {
		return Orders{}, err
	}
	if delete(h.served, task.ID); orders.Turn > 0 {
		h.served[task.ID] = orders.Turn
	}
	return orders, nil
}

// move is the change that one report makes.
type move struct {
	*Host
	tx     *sql.Tx
	task   *Task
	texts  Texts
	report Report
	orders Orders
}

func (m *move) ours() bool { return m.task.State.Active() && m.task.Holder == m.id }

func (m *move) make() (err error) {
	// The time limit, or another process, may have ended the turn behind the agents' backs.
	if turn, serving := m.served[m.task.ID]; serving && (turn != m.task.Turn || !m.ours()) {
		m.orders.Halt = cmp.Or(m.task.Error, "the task was stopped")
	}
	unheardOf := m.takeLetters()
	if m.report.Kin && m.report.Answer != "" {
		m.texts.Result = text.Clip(m.report.Answer, maxResultChars)
	}
	switch m.report.News {
	case Posted:
		err = m.release(m.report.Session)
	case Resumed:
		err = m.resume()
	case Stepping:
		// What was typed while the sidecar was away had no report of its own.
		if unheardOf {
			err = m.release(m.report.Session)
		}
		if err == nil && m.orders.Halt == "" {
			err = m.step()
		}
	case Stopped:
		// A completed task counts as stopped too, so that its background jobs cannot wake it.
		if m.orders.Halt = "the task was stopped"; m.task.State.Active() || m.task.State == Completed {
			err = m.end(Cancelled, "")
		}
	case Closed:
		if m.ours() {
			err = m.end(Interrupted, "DSH or its sidecar stopped during the turn")
		}
	case Noted:
	default:
		err = fault.New(fault.BadRequest, "there is no news %q", m.report.News)
	}
	if err == nil {
		err = m.settle()
	}
	m.order()
	return err
}

// takeLetters brings the waiting letters up to date, and tells whether one is new.
func (m *move) takeLetters() (unheardOf bool) {
	gone := func(letter Letter) bool { return slices.Contains(m.report.Gone, letter.ID) }
	m.texts.Waiting = slices.DeleteFunc(m.texts.Waiting, gone)
	for _, letter := range m.report.Letters {
		index := slices.IndexFunc(m.texts.Waiting, func(known Letter) bool { return known.ID == letter.ID })
		switch {
		case index >= 0:
			// The user can edit it in the host's queue.
			m.texts.Waiting[index].Text, m.texts.Waiting[index].Message = letter.Text, letter.Message
		case !gone(letter):
			letter.Session, letter.Held = m.report.Session, true
			m.texts.Waiting, unheardOf = append(m.texts.Waiting, letter), true
		}
	}
	return unheardOf
}

func (m *move) lettersTo(session string) []Letter {
	return slices.DeleteFunc(slices.Clone(m.texts.Waiting), func(letter Letter) bool { return letter.Session != session })
}

func isDue(letter Letter) bool { return !letter.Held }

// release has all of a session's letters sent.
func (m *move) release(session string) error {
	if len(m.lettersTo(session)) == 0 {
		return nil
	}
	for i := range m.texts.Waiting {
		if m.texts.Waiting[i].Session == session {
			m.texts.Waiting[i].Held = false
		}
	}
	if m.report.Kin {
		m.task.Latest = session
	}
	return m.join()
}

// join queues the task, unless this host holds it already.
func (m *move) join() error {
	switch {
	case m.ours():
		return nil
	case m.task.State.Active():
		return fault.New(fault.Busy, "task %s is at work in another DSH", m.task.ID)
	}
	if err := m.task.restoreDir(); err != nil {
		return err
	}
	return m.enter(m.tx, m.task)
}

// resume sends what waits, or else asks the agent to go on.
func (m *move) resume() error {
	// Two clicks send one message.
	if err := m.task.refuseIfActive(); err != nil {
		return err
	}
	if len(m.lettersTo(m.report.Session)) == 0 {
		m.texts.Waiting = append(m.texts.Waiting, newLetter(m.report.Session, goOn))
	}
	return m.release(m.report.Session)
}

func (m *move) step() error {
	letters := m.lettersTo(m.report.Session)
	taken := m.report.Letters[:min(max(m.report.Taken, 0), len(m.report.Letters))]
	switch {
	case m.task.State.Active() && !m.ours():
		return m.join()
	case !m.ours() && m.task.State != Completed:
		return nil // only the user wakes a task that was stopped
	case len(taken) > 0 && !slices.ContainsFunc(letters, isDue):
		return nil // something else woke the agent, and it took a held letter
	case m.report.Opens && !startsWith(letters, taken):
		return nil // an older letter was dropped; at rest, the agent gets it back
	}
	if err := m.join(); err != nil {
		return err
	}
	// A follow-up has a time limit of its own, and waits in line unless others of the pod are still at work.
	if m.report.Opens && m.task.Begun && len(taken) > 0 && m.task.State == Running {
		if err := m.renew(); err != nil {
			return err
		}
	}
	m.task.Begun, m.orders.Step = true, true
	return nil
}

func startsWith(letters, first []Letter) bool {
	return len(first) <= len(letters) && slices.EqualFunc(letters[:len(first)], first, func(a, b Letter) bool { return a.ID == b.ID })
}

func (m *move) renew() error {
	if len(m.report.Busy) <= 1 {
		return m.enter(m.tx, m.task)
	}
	settings, err := m.settings(m.tx, m.task.Profile)
	m.task.Deadline = m.deadline(settings)
	return err
}

// settle ends the turn if it has failed, or if nothing is left to do.
func (m *move) settle() error {
	switch {
	case !m.ours():
		return nil
	case m.report.Failure != "":
		return m.end(Failed, m.report.Failure)
	case len(m.report.Busy) > 0 || slices.ContainsFunc(m.texts.Waiting, isDue):
		return nil
	case !m.task.Begun:
		return m.end(Cancelled, "") // the user withdrew the message
	}
	return m.end(Completed, "")
}

func (m *move) end(state State, why string) error {
	if state != Completed {
		m.orders.Halt = cmp.Or(why, "the task was stopped")
	}
	holdAll(m.texts.Waiting)
	return m.leave(m.tx, m.task, state, why)
}

func holdAll(letters []Letter) {
	for i := range letters {
		letters[i].Held = true
	}
}

func (m *move) order() {
	if m.ours() {
		m.orders.Turn = m.task.Turn
	}
	m.orders.Lines = []Line{}
	seen := slices.Clone(m.report.Busy)
	for _, letter := range m.texts.Waiting {
		wake := m.ours() && isDue(letter)
		if !slices.Contains(seen, letter.Session) && (wake || letter.Session == m.report.Session) {
			seen = append(seen, letter.Session)
			m.orders.Lines = append(m.orders.Lines, Line{letter.Session, m.lettersTo(letter.Session), wake})
		}
	}
}
