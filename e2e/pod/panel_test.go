package pod_test

import (
	"context"
	"fmt"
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

const (
	panel    = ".pod-panel"
	bar      = ".pod-bar"
	composer = "#root textarea:not([name])"
	markup   = `<img src=x onerror="window.injected=1">`
)

// walk is one user's way through the whole panel.
type walk struct {
	*rig
	page
	project string
	main    *realhost.Session
}

func (w walk) git(args ...string) string {
	w.t.Helper()
	out, err := w.Command(w.project, "git", args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("git %q: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (w walk) tab(name string) {
	w.t.Helper()
	var open bool
	if must(w.t, w.Eval(w.t.Context(), "!!document.querySelector('.pod-panel')", &open)); !open {
		w.click(".pod-entry")
	}
	w.click("#pod-tab-" + name)
	if name == "tasks" {
		w.click("#pod-tab-tasks") // from the task that was left to the list
	}
}

// submit sends the form of a new task, and returns the task once the panel has moved on.
func (w walk) submit(prompt string, replies ...model.Reply) (task pod.Task) {
	w.t.Helper()
	w.Model.Script(prompt, replies...)
	w.fill("[name=prompt]", prompt)
	w.press(panel, "Start task")
	w.until("!document.querySelector('[name=prompt]')")
	var overview struct{ Tasks []pod.Task }
	w.call(w.t, "overview", object{"limit": 10}, &overview)
	return overview.Tasks[slices.IndexFunc(overview.Tasks, func(task pod.Task) bool { return task.Title == prompt })]
}

func row(task pod.Task) string { return fmt.Sprintf("[data-task=%s]", task.ID) }

// newWalk opens a page on the main session of a small project.
func newWalk(t *testing.T) walk {
	w := walk{rig: start(t, realhost.Options{}), page: newPage(t)}
	w.project = filepath.Join(w.Dir, "parser")
	testenv.Write(t, w.project, map[string]string{
		"parse.js": "export const parse = text =>\n  text.split('\\n')\n", "README.md": "# parser\n", ".gitignore": "*.log\n",
	})
	w.git("init", "-q")
	w.git("add", ".")
	w.git("commit", "-qm", "Start")
	var created struct {
		Workspace struct{ WorkspaceID string }
		SessionID string
	}
	w.API(t, "workspace.create", object{"path": w.project}, &created)
	w.API(t, "session.create", object{"workspaceId": created.Workspace.WorkspaceID}, &created)
	w.main = w.Session(t, created.SessionID)
	w.main.Prompt("Why does the parser fail on files from Windows?").Wait()
	w.API(t, "session.rename", object{"sessionId": w.main.ID, "title": "Parser bug"}, nil)
	w.open(w.URL)
	w.do(func(ctx context.Context) error { return dshpage.OpenSession(ctx, w.Page, w.main.ID, time.Minute) })
	return w
}

func TestPanel(t *testing.T) {
	t.Parallel()
	w := newWalk(t)
	before := w.log(t, w.main.ID)

	w.configure()
	fix, slow := w.startAndQueue()
	w.followUpAndCancel(fix, slow)
	w.restartAndResume(slow)
	if after := w.log(t, w.main.ID); !slices.Equal(before, after) {
		t.Fatalf("the main session's log changed before the return:\n%s", strings.Join(after[min(len(before), len(after)):], "\n"))
	}
	w.giveBack(fix)
	returned := w.log(t, w.main.ID)
	w.exportAndUndo(fix)
	w.cleanUp(fix)
	if !slices.Equal(returned, w.log(t, w.main.ID)) {
		t.Error("an export or a clean-up changed the main session's log")
	}
	w.inChinese(slow)
	w.withAnOldToken()
}

// withAnOldToken is a page that stayed open over a restart of the host.
func (w walk) withAnOldToken() {
	w.until(`window.fetch = (real => (url, options) => {
		if (url === '/') window.fetch = real
		else if (url.startsWith?.('/isolation-pod')) options.headers['x-isolation-pod-token'] = 'old'
		return real.call(window, url, options)
	})(window.fetch)`)
	w.tab("history")
	w.shows("[data-export]", "已撤销")
}

// configure uses the keyboard alone.
func (w walk) configure() {
	w.until("document.querySelector('.pod-entry')?.focus() || document.activeElement.matches('.pod-entry')")
	w.key("Enter")
	w.shows(panel, "Start a task")
	w.review("first-run")
	w.key("End", "ArrowLeft", "Tab")
	w.until("document.activeElement.name === 'sandboxRoot'")
	w.fill("[name=sandboxRoot]", "/")
	w.key("Enter")
	w.shows("[role=alert]", "whole drive")
	w.fill("[name=sandboxRoot]", w.root)
	w.fill("[name=maxConcurrent]", "1")
	w.key("Enter")
	w.shows(panel, "Saved.")
	w.review("settings")
	w.key("Escape")
	w.until("!document.querySelector('.pod-panel') && document.activeElement.matches('.pod-entry')")
}

func (w walk) startAndQueue() (fix, slow pod.Task) {
	answer, release := held(model.Reply{Text: "The parser now splits on CRLF too. I added a test and committed both."})
	w.tab("new")
	w.click("[name=fromRepository]")
	w.review("new")
	fix = w.submit("Make the parser accept CRLF line endings", bash(`
		printf 'export const parse = text =>\n  text.split(/\\r?\\n/)\n' > parse.js
		mkdir -p test .husky && echo "parse('a\\r\\nb')" > test/crlf.js && echo 'npm test' > .husky/pre-commit
		echo 'Accepts CRLF.' >> README.md && echo noise > run.log && git add . && git commit -qm 'Accept CRLF'`), answer)
	w.shows(bar, "Running")
	w.awaitRequests(w.t, fix.Title, 2)
	contains(w.t, w.Model.Requests(fix.Title)[0].Text(), "user: Why does the parser fail")

	never, _ := held(model.Reply{})
	w.tab("new")
	slow = w.submit("Survey the other parsers", bash(`echo '`+markup+`' > '`+markup+`.html'`), never)
	w.shows(row(slow), "number 1 in the queue")
	w.review("tasks")
	release()
	w.shows(row(fix), "Completed")
	w.shows(row(slow), "Running")
	w.awaitRequests(w.t, slow.Title, 2)
	if status := w.git("status", "--porcelain", "--branch") + w.git("log", "--all", "--format=%s"); status != "## mainStart" {
		w.t.Errorf("the main repository changed: %s", status)
	}
	return fix, slow
}

func (w walk) followUpAndCancel(fix, slow pod.Task) {
	const followUp = "Now try it outside your folder"
	w.Model.Script(followUp, bash("touch "+w.project+"/escaped"), model.Reply{Text: "CRLF files parse now. See parse.js and test/crlf.js."})
	w.press(row(fix), "Open session")
	w.shows("#root", "I added a test")
	w.fill(composer, followUp)
	w.key("Enter")
	w.shows(bar, "Queued")

	w.tab("tasks")
	w.press(row(slow), "Open session")
	w.shows(bar, "Running")
	w.review("session")
	w.press(bar, "Stop")
	w.shows(bar, "Cancelled")
	w.tab("tasks")
	w.shows(row(fix), "Completed")
	contains(w.t, w.Model.Results(followUp)[0], "exit code: 1")
	absent(w.t, filepath.Join(w.project, "escaped"))

	w.press(row(slow), slow.Title)
	w.press(".pod-files", markup+".html")
	w.shows(".pod-text", markup)
	w.until("!window.injected && !document.querySelector('.pod-panel img')")
	w.review("task")
	w.noErrors()
}

func (w walk) restartAndResume(slow pod.Task) {
	const resume = "Continue the task from where it stopped"
	never, _ := held(model.Reply{})
	w.Model.Script(resume, never)
	w.press(panel, "Resume")
	w.awaitRequests(w.t, resume, 1)
	w.do(func(ctx context.Context) error { return w.Navigate(ctx, "about:blank") })
	w.Stop()
	w.Start()
	w.open(w.URL)
	w.tab("tasks")
	w.shows(row(slow), "Interrupted")
	w.Model.Script(resume, model.Reply{Text: "The other parsers are fine."})
	w.press(row(slow), "Resume")
	w.shows(row(slow), "Completed")

	w.tab("diagnostics")
	w.press(panel, "Restart the sidecar")
	w.shows(".pod-facts", "Restarts\n1")
	w.until("!document.querySelector('.pod-panel [role=alert]')")
	w.review("diagnostics")
}

func (w walk) giveBack(fix pod.Task) {
	w.tab("tasks")
	w.press(row(fix), "Open session")
	w.shows("#root", "CRLF files parse now")
	w.press(bar, "Return")
	w.until("document.querySelector('[name=text]')?.value.includes('CRLF files parse now')")
	w.review("return")
	w.fill("[name=text]", "The pod fixed CRLF parsing.")
	before, asked := w.log(w.t, w.main.ID), len(w.Model.Requests(""))
	w.press(panel, "Send to main session")
	w.press(panel+":has(.pod-success)", "Open main session")
	w.shows("#root", "The pod fixed CRLF parsing.")
	w.until("!document.querySelector('.pod-bar')")
	// The host notes that it has loaded the session.
	added := slices.DeleteFunc(w.log(w.t, w.main.ID)[len(before):], func(event string) bool { return strings.Contains(event, "end-seed") })
	if len(added) != 1 || !strings.Contains(added[0], `"user/message"`) || len(w.Model.Requests("")) != asked ||
		w.git("status", "--porcelain") != "" {
		w.t.Errorf("the return did more than add one message: %q", added)
	}
}

// exportAndUndo is the shortest way. TestExportsInThePanel takes all the others.
func (w walk) exportAndUndo(fix pod.Task) {
	w.tab("tasks")
	w.press(row(fix), "Export")
	w.press(panel, "Show the plan")
	w.shows(".pod-entries", "Run by git")
	w.press(panel, "Confirm and apply")
	w.press(panel, "Back to the task")
	if content(w.project, "parse.js") != content(fix.Dir, "parse.js") {
		w.t.Error("parse.js was not applied")
	}
	w.press(panel, "Undo")
	w.press(panel, "Undo this export")
	w.shows("[data-export]", "Undone")
	if status := w.git("status", "--porcelain"); status != "" {
		w.t.Errorf("after the undo: %s", status)
	}
}

func (w walk) cleanUp(fix pod.Task) {
	w.press(panel, "Clean up")
	w.shows(panel, fix.Dir)
	w.review("clean")
	w.press(panel, "Delete anyway")
	w.shows(panel, "The files were cleaned up.")
	absent(w.t, fix.Dir)
	w.press(panel, "Clean up")
	w.click("[name=scope][value=all]")
	w.press(panel, "Delete")
	w.until(fmt.Sprintf("document.querySelector('[data-task]') && !document.querySelector(%q)", row(fix)))
	w.key("Escape")
	w.until(fmt.Sprintf("!document.body.innerText.includes(%q)", fix.Title))
	if left, _ := os.ReadDir(w.root); len(left) != 1 {
		w.t.Errorf("in the root: %v", left)
	}
	w.noErrors()
}

func (w walk) inChinese(slow pod.Task) {
	settings := filepath.Join(w.DSHHome, "settings.yaml")
	must(w.t, os.WriteFile(settings, []byte(content(settings)+"\nlocale:\n  preference: zh\n"), 0o600))
	w.shows(".pod-entry", "隔离舱")
	w.tab("tasks")
	w.shows(row(slow), "已完成")
	for _, tab := range []string{"tasks", "new", "history", "settings"} {
		w.tab(tab)
		w.review("zh-" + tab)
	}
	w.press(panel, "选择目录")
	w.press(".pod-picker", slow.ID)
	w.until(fmt.Sprintf("document.querySelector('[name=sandboxRoot]').value === %q", slow.Dir))
	w.review("zh-picker")
}
