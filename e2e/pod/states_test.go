package pod_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	dshpage "github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

// TestStates is a user who stops, restarts and changes their mind.
func TestStates(t *testing.T) {
	t.Parallel()
	w := newWalk(t)
	task := w.firstTaskNeedsNoSetUp()
	w.wrongSettingsAreMarked()
	w.stopKeepsFollowUps(task)
	w.resumeInAFork(task)
	w.returnFollowsTheAnswer(task)
	w.restartWithTheFormOpen(task)
	w.newSessionStaysOutOfPods(task)
	w.errorsInChinese(task)
}

func (w walk) show(session string) {
	w.t.Helper()
	w.do(func(ctx context.Context) error { return dshpage.OpenSession(ctx, w.Page, session, time.Minute) })
}

// write types a message into the composer, which the model will answer with the replies.
func (w walk) write(text string, replies ...model.Reply) {
	w.t.Helper()
	w.Model.Script(text, replies...)
	w.fill(composer, text)
	w.key("Enter")
	w.until(fmt.Sprintf("document.querySelector(%q).value === ''", composer))
}

func (w walk) holds(field, value string) {
	w.t.Helper()
	w.until(fmt.Sprintf("document.querySelector(%q)?.value.includes(%q)", field, value))
}

// heard checks that a session's model got each of the texts once, in this order, and none of the others.
func (w walk) heard(session string, texts []string, others ...string) {
	w.t.Helper()
	var got []string
	requests := slices.DeleteFunc(w.Model.Requests(""), func(r model.Request) bool { return r.Session != session || len(r.Tools) == 0 })
	for _, message := range requests[len(requests)-1].Messages {
		for _, text := range slices.Concat(texts, others) {
			if message.Role == "user" && strings.HasPrefix(message.Text, text) {
				got = append(got, text)
			}
		}
	}
	if !slices.Equal(got, texts) {
		w.t.Errorf("the model got %q, not %q", got, texts)
	}
}

func (w walk) unsent(task pod.Task, count int) {
	w.t.Helper()
	realhost.Eventually(w.t, "the messages to reach the store", func() bool {
		var now pod.Task
		w.call(w.t, "task", object{"task": task.ID}, &now)
		return now.Unsent == count
	})
}

func never() model.Reply {
	reply, _ := held(model.Reply{})
	return reply
}

func (w walk) firstTaskNeedsNoSetUp() pod.Task {
	w.tab("new")
	w.fill("[name=prompt]", "a draft")
	w.fill("[name=folder]", "first")
	w.click("[name=fromRepository]")
	w.click("[name=uncommitted]")
	testenv.Write(w.t, w.project, map[string]string{"notes.txt": "not committed"})
	w.tab("settings")
	w.fill("[name=maxConcurrent]", "1")
	w.tab("new")
	w.holds("[name=prompt]", "a draft")
	w.until("document.querySelector('[name=uncommitted]').checked")
	w.review("new-uncommitted")
	task := w.submit("Tidy the parser", never())
	if task.Dir != filepath.Join(w.Home, "cordon-pods", "first") {
		w.t.Errorf("the task is in %s", task.Dir)
	}
	contains(w.t, content(task.Dir, "notes.txt"), "not committed")
	w.awaitRequests(w.t, task.Title, 1)
	w.shows(bar, "Running")
	return task
}

func (w walk) wrongSettingsAreMarked() {
	w.tab("settings")
	w.holds("[name=maxConcurrent]", "1")
	for _, c := range [][4]string{
		{"presetId", "standrad", "Agent preset: DSH has no working preset", "standard"},
		{"presetId", "code", "run_code", "standard"},
		{"timeoutMs", "5", "Seconds for one turn: it must be from 30", "600"},
		{"sandboxRoot", w.project + "/pods", "overlaps your workspace", "~/cordon-pods"},
	} {
		field := fmt.Sprintf("[name=%s]", c[0])
		w.fill(field, c[1])
		w.press(panel, "Save")
		w.shows("[role=alert]", c[2])
		w.until(fmt.Sprintf("document.activeElement.matches('%s[aria-invalid]')", field))
		if c[0] == "sandboxRoot" {
			w.review("settings-wrong")
		}
		w.fill(field, c[3])
	}
	w.press(panel, "Save")
	w.shows(panel, "Saved.")
	w.key("Escape")
}

func (w walk) stopKeepsFollowUps(task pod.Task) {
	next := w.create(w.t, object{"prompt": "Survey the other parsers"})
	w.write("Add a test for CRLF", never())
	w.write("mistyped")
	w.Model.Script("Then update the README", never())
	w.write("withdrawn")
	w.unsent(task, 3)
	// The model has not sent a byte.
	w.click("[aria-label='Stop generating']")
	w.shows(bar, "Cancelled")
	w.shows(bar, "unsent messages: 3")
	w.await(w.t, next.ID, pod.Completed)
	w.click("#root button[aria-expanded=false][aria-controls]:not([aria-haspopup])")
	w.click("li:last-child [aria-label='Remove queued message']")
	w.shows(bar, "unsent messages: 2")
	w.click("li:last-child [aria-label='Edit queued message']")
	w.fill("input[aria-label='Edit queued message']", "Then update the README")
	w.key("Enter")
	w.shows("#root li", "Then update the README")
	w.review("stopped")

	w.press(bar, "Resume")
	w.awaitRequests(w.t, "Add a test for CRLF", 1)
	w.expire(w.t, task)
	w.shows(bar, "Timed out")
	w.shows(bar, "unsent messages: 1")
	w.write("And sum up", model.Reply{Text: "The first answer."})
	w.awaitRequests(w.t, "Then update the README", 1)
	w.call(w.t, "restart", object{}, nil)
	w.shows(bar, "Interrupted")
	w.press(bar, "Resume")
	w.shows(bar, "Completed")
	w.heard(task.Session, []string{task.Title, "Add a test for CRLF", "Then update the README", "And sum up"}, "withdrawn", "mistyped",
		"Continue")
}

func (w walk) resumeInAFork(task pod.Task) {
	var fork struct{ SessionID string }
	w.API(w.t, "session.fork", object{"sessionId": task.Session}, &fork)
	w.API(w.t, "session.rename", object{"sessionId": fork.SessionID, "title": "The fork"}, nil)
	w.show(fork.SessionID)
	w.write("in the fork", never())
	w.awaitRequests(w.t, "in the fork", 1)
	w.press(bar, "Stop")
	w.Model.Script("Continue the task", model.Reply{Text: "The fork's answer."})
	w.press(bar, "Resume")
	w.shows("#root", "The fork's answer.")
	w.shows(bar, "Completed")
	w.heard(fork.SessionID, []string{"in the fork", "Continue"})
	w.heard(task.Session, nil, "Continue")
}

func (w walk) returnFollowsTheAnswer(task pod.Task) {
	w.press(bar, "Return")
	w.holds("[name=text]", "The fork's answer.")
	w.fill("[name=text]", "My edit.")
	w.tab("settings")
	w.click("#pod-tab-tasks")
	w.holds("[name=text]", "My edit.")

	answer, release := held(model.Reply{Text: "A newer answer."})
	w.Session(w.t, task.Session).Prompt(w.Script(answer))
	w.until("document.querySelector('.pod-panel [type=submit]').disabled")
	w.until("[...document.querySelectorAll('.pod-bar button')].find(b => b.textContent === 'Return').disabled")
	release()
	w.holds("[name=text]", "A newer answer.")

	step, release := held(bash("true"))
	turn := w.main.Prompt(w.Script(step))
	w.shows(panel, "may act on it")
	w.review("return-busy")
	w.press(panel, "Bring back my edit")
	w.until(`window.fetch = (real => async (url, options) => {
		const response = await real.call(window, url, options)
		if (!String(url).endsWith('confirmReturn')) return response
		window.fetch = real
		throw new TypeError('Failed to fetch')
	})(window.fetch)`)
	w.press(panel, "Send to main session")
	w.shows(panel, "It may have arrived")
	w.shows(panel, "You have returned a message") // which moves the button
	w.press(panel, "Send to main session")
	w.shows(".pod-success", "reads it at its next step")
	release()
	turn.Wait()
	w.heard(w.main.ID, []string{"My edit."})
}

// restart ends the host and starts it on the same port, so that the page stays as it is.
func (w walk) restart(end func()) {
	address, err := url.Parse(w.URL)
	must(w.t, err)
	end()
	w.Patch = fmt.Sprintf("- id: webserver\n  config: {host: 127.0.0.1, port: %s}\n", address.Port())
	w.Start()
}

func (w walk) restartWithTheFormOpen(done pod.Task) {
	running := w.create(w.t, object{"prompt": "Keep running"})
	w.await(w.t, running.ID, pod.Completed)
	for _, text := range []string{"held", "first follow-up", "second follow-up"} {
		w.Model.Script("held", never())
		w.Session(w.t, running.Session).Prompt(text)
	}
	w.awaitRequests(w.t, "held", 1)
	w.unsent(running, 2)
	w.Model.Script("follow-up")
	queued := w.create(w.t, object{"prompt": "Never started"})
	w.tab("tasks")
	w.press(row(done), "Return")
	w.fill("[name=text]", "Sent after a restart.")
	w.restart(w.Kill)

	w.until("!document.querySelector('.pod-panel [role=alert]')")
	w.press(panel, "Send to main session")
	w.shows(".pod-success", "One message was sent")
	if log := strings.Join(w.log(w.t, w.main.ID), ""); strings.Count(log, "Sent after a restart.") != 1 {
		w.t.Errorf("the main session's log: %s", log)
	}

	w.tab("tasks")
	w.shows(row(queued), "Interrupted")
	w.review("interrupted")
	w.press(row(queued), "Open session")
	w.shows(bar, "unsent messages: 1")
	w.write("typed later", never())
	w.awaitRequests(w.t, "typed later", 1)
	w.heard(queued.Session, []string{"Never started", "typed later"})

	// This one waits in the queue while the host stops in good order.
	w.Session(w.t, running.Session).Prompt("third follow-up")
	w.await(w.t, running.ID, pod.Queued)
	w.restart(func() { w.Stop() })
	w.await(w.t, queued.ID, pod.Interrupted)
	w.Session(w.t, running.Session).Prompt("fourth follow-up")
	w.awaitRequests(w.t, "follow-up", 4)
	w.await(w.t, running.ID, pod.Completed)
	w.heard(running.Session, []string{"held", "first follow-up", "second follow-up", "third follow-up", "fourth follow-up"})
}

func (w walk) newSessionStaysOutOfPods(task pod.Task) {
	// As Cordon 0.1.0 left it.
	var group struct{ Workspace struct{ WorkspaceID string } }
	w.API(w.t, "workspace.create", object{"path": task.Dir}, &group)
	w.API(w.t, "workspace.rename", object{"workspaceId": group.Workspace.WorkspaceID, "title": "Pod · " + task.Title}, nil)
	w.call(w.t, "restart", object{}, nil)
	realhost.Eventually(w.t, "only the project's group to be left", func() bool {
		var groups struct{ Items []struct{ Path string } }
		w.API(w.t, "workspace.list", object{}, &groups)
		return len(groups.Items) == 1 && groups.Items[0].Path == w.project
	})

	for _, land := range []func(){
		func() { w.show(task.Session); w.shows(bar, "Completed"); w.press("#root", "New Session") },
		func() { w.until("localStorage.clear() || true"); w.open(w.URL) },
	} {
		land()
		w.until("!document.querySelector('.pod-bar')")
		prompt := w.Script()
		w.write(prompt, bash("pwd"))
		w.awaitRequests(w.t, prompt, 2)
		contains(w.t, w.Model.Results(prompt)[0], w.project)
	}
	if result := w.await(w.t, task.ID, pod.Completed).Result; result != "A newer answer." {
		w.t.Errorf("the task's result became %q", result)
	}
}

func (w walk) errorsInChinese(task pod.Task) {
	settings := filepath.Join(w.DSHHome, "settings.yaml")
	must(w.t, os.WriteFile(settings, []byte(content(settings)+"\nlocale:\n  preference: zh\n"), 0o600))
	w.shows(".pod-entry", "隔离舱")
	w.tab("settings")
	w.fill("[name=sandboxRoot]", "/usr/pods")
	w.press(panel, "保存")
	w.shows("[role=alert]", "沙箱根目录: /usr/pods 不能用作沙箱根目录：它是系统目录")
	w.review("zh-settings-wrong")
	w.tab("tasks")
	w.shows(panel, "DSH 或其侧车在本轮进行中停止了")
	w.review("zh-interrupted")
	w.press(row(task), "回传")
	w.holds("[name=text]", "A newer answer.")
	w.until("document.querySelector('.pod-panel').innerText.split('返回').length === 2")
	w.review("zh-return")
}
