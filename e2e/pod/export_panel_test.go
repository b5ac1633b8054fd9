package pod_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

// exporter is a user who brings work back in every way that the panel has.
type exporter struct {
	walk
	change, report pod.Task
	out            string
	narrow         bool
}

// TestExportsInThePanel works at desktop width and ends at 375 px, or the other way round with CORDON_POD_NARROW set.
func TestExportsInThePanel(t *testing.T) {
	t.Parallel()
	e := &exporter{walk: walk{rig: start(t, realhost.Options{}), page: newPage(t)}}
	e.project, e.out = filepath.Join(e.Dir, "parser"), filepath.Join(e.Dir, "reports")
	e.narrow = os.Getenv("CORDON_POD_NARROW") != ""
	e.startTasks()
	e.open(e.URL)
	e.fitWidth()
	e.applyWithAConflict()
	e.applyASecondRound()
	e.mergeABranch()
	e.pickFiles()
	e.previewFiles()
	e.keepWhatWasEntered()
	e.undoAMove()
	e.keepTheOnlyCopy()
	e.narrow = !e.narrow
	e.inChinese()
	e.noErrors()
}

func (e *exporter) fitWidth() {
	if e.narrow {
		e.do(func(ctx context.Context) error { return e.Emulate(ctx, chrome.Device{Width: 375, Height: 700}) })
		e.do(e.Settle)
	}
}

func (e *exporter) review(name string) {
	e.t.Helper()
	e.page.review(name)
	e.fitWidth()
}

func (e *exporter) sh(dir, script string) string {
	e.t.Helper()
	out, err := e.Command(dir, "sh", "-ec", script).CombinedOutput()
	if err != nil {
		e.t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (e *exporter) prints(dir, script, want string) {
	e.t.Helper()
	if got := e.sh(dir, script); got != want {
		e.t.Fatalf("%s: %q, not %q", script, got, want)
	}
}

func (e *exporter) startTasks() {
	e.sh(e.Dir, `git init -q parser; cd parser; printf 'export const parse = text =>\n  text.split("\\n")\n' > parse.js
		seq 20 > lexer.js; echo old > legacy.js; echo 'node parse.js' > run.sh; printf '# parser\n' > README.md; printf 'a\nb\n' > table.csv
		echo '*.log' > .gitignore; git add .; git commit -qm Start; echo 'Draft by the user.' > NOTES.md`)
	e.call(e.t, "configure", object{"sandboxRoot": e.root}, nil)
	var main struct{ SessionID string }
	e.API(e.t, "session.create", object{"cwd": e.project}, &main)
	run := func(prompt, command string, params object) pod.Task {
		e.Model.Script(prompt, bash(command), model.Reply{Text: "Done."})
		params["prompt"] = prompt
		return e.await(e.t, e.create(e.t, params).ID, pod.Completed).Task
	}
	e.change = run("Make the parser accept CRLF", `sed -i 's|"\\n"|/\\r?\\n/|' parse.js; git commit -qam 'Accept CRLF'
		mkdir src empty; mv lexer.js src/; rm legacy.js; chmod +x run.sh; ln -s parse.js index.js; ln -s /etc/passwd secrets
		echo 'Accepts CRLF.' >> README.md; echo 'Read by the pod.' >> NOTES.md; printf '\357\273\277a\r\nb\r\n' > table.csv
		echo x > run.log`,
		object{"mainSession": main.SessionID, "fromRepository": true, "uncommitted": true})
	e.report = run("Write the report", `mkdir rows; cd rows; seq -w 1200 | xargs touch; cd ..; seq 9000 > long.txt; echo Summary > report.md
		printf '\304\343\272\303\n' > gbk.txt`, object{})
	chart := image.NewRGBA(image.Rect(0, 0, 160, 80))
	for i := range 160 * 80 {
		chart.Set(i%160, i/160, color.RGBA{uint8(i % 160), uint8(i / 80), 200, 255})
	}
	var encoded bytes.Buffer
	must(e.t, png.Encode(&encoded, chart))
	testenv.Write(e.t, e.report.Dir, map[string]string{"chart.png": encoded.String()})
}

func (e *exporter) startExport(task pod.Task, label string) {
	e.t.Helper()
	e.tab("tasks")
	e.press(row(task), label)
}

func (e *exporter) entry(status, text string) {
	e.t.Helper()
	e.shows(fmt.Sprintf(".pod-entries li:has([data-state=%s])", status), text)
}

func (e *exporter) disabled(label string) {
	e.t.Helper()
	e.until(fmt.Sprintf("[...document.querySelectorAll('.pod-panel button')].some(b => b.textContent === %q && b.disabled)", label))
}

func (e *exporter) focused(condition string) {
	e.t.Helper()
	e.until("(it => " + condition + ")(document.activeElement)")
}

func (e *exporter) choose(name, value string) {
	e.t.Helper()
	e.until(fmt.Sprintf(`(list => list && (list.value = %q) && list.dispatchEvent(new Event('change', {bubbles: true})))(
		document.querySelector('select[name=%s]'))`, value, name))
}

const newest = "[data-export]:first-child"

func (e *exporter) undoNewest() {
	e.t.Helper()
	e.tab("history")
	e.press(newest, "Undo")
	e.press(newest, "Undo this export")
}

func (e *exporter) applyWithAConflict() {
	e.sh(e.project, "echo 'By the user.' >> README.md; echo 21 >> lexer.js")
	before := e.git("status", "--porcelain")
	e.startExport(e.change, "Export")
	e.review("apply")
	e.press(panel, "Show the plan")
	e.entry("conflict", "README.md")
	e.entry("renamed", "lexer.js → src/lexer.js")
	e.entry("deleted", "legacy.js")
	e.entry("new", "link to parse.js")
	for _, trait := range []string{"Becomes executable", "Gains a BOM", "Line ends become CRLF"} {
		e.entry("changed", trait)
	}
	for _, reason := range []string{"could lead out", "empty folder", "ignored by git"} {
		e.shows(".pod-left-out", reason)
	}
	e.disabled("Confirm and apply")
	e.click(".pod-entries li:has([data-state=conflict]) summary")
	e.shows(".pod-added", "<<<<<<< project")
	e.review("plan")
	e.click("[name=resolve][value=skip]")
	e.entry("conflict", "Skip")

	// The user settles the conflict by hand, and saves another file too.
	e.prints(e.project, "git status --porcelain", before)
	e.sh(e.project, "git checkout -q README.md; echo 22 >> lexer.js")
	e.press(panel, "Confirm and apply")
	e.shows("[role=alert]", "PLAN_STALE")
	e.disabled("Confirm and apply")
	e.review("stale")
	e.press(panel, "Make a new plan")
	e.entry("changed", "README.md")
	e.press(panel, "Confirm and apply")
	e.shows("h3", "Applied in part")
	e.review("applied")
	e.prints(e.project, "ls -F | LC_ALL=C sort | xargs; tail -qn1 src/lexer.js README.md; cat NOTES.md",
		"NOTES.md README.md index.js@ parse.js run.sh* src/ table.csv\n22\nAccepts CRLF.\nDraft by the user.\nRead by the pod.")
}

func (e *exporter) applyASecondRound() {
	e.sh(e.change.Dir, "git checkout -q README.md legacy.js; rm secrets; rmdir empty")
	e.startExport(e.change, "Export")
	e.press(panel, "Show the plan")
	e.shows("h3", "2 files")
	// The answer to Confirm gets lost on its way.
	e.until(`window.fetch = (real => async (url, options) => {
		const response = await real.call(window, url, options)
		if (!url.endsWith?.('/confirmExport')) return response
		window.fetch = real
		throw new Error('lost')
	})(window.fetch)`)
	e.press(panel, "Confirm and apply")
	e.until("[...document.querySelectorAll('h3')].some(h => h.textContent === 'Applied')")
	e.prints(e.project, "git status --porcelain README.md legacy.js", "")

	e.undoNewest()
	e.shows(newest, "Undone")
	e.focused("it.matches('[data-export]')")
	e.click("#pod-tab-tasks")
	e.until("document.querySelector('.pod-titled') && document.querySelector('[data-state=undone]')")
	e.tab("history")
	const first = "[data-export]:nth-child(2)"
	e.press(first, "Undo")
	e.press(first, "Undo this export")
	e.shows(first, "Undone")
	e.prints(e.project, "git status --porcelain; git checkout -q .; rm NOTES.md", "M lexer.js\n?? NOTES.md")
}

func (e *exporter) mergeABranch() {
	e.startExport(e.change, "Export")
	e.click("[name=what][value=branch]")
	e.press(panel, "Show the plan")
	e.shows(panel, "that the task left uncommitted")
	e.review("branch-plan")
	e.press(panel, "Confirm export")
	e.shows(".pod-command", "merge pod/"+e.change.ID)
	e.review("branch")
	var command string
	must(e.t, e.Eval(e.t.Context(), "document.querySelector('.pod-command').textContent", &command))
	e.prints(e.Dir, command+" -q; git -C parser ls-files | xargs",
		".gitignore NOTES.md README.md index.js legacy.js parse.js run.sh src/lexer.js table.csv")
	e.undoNewest()
	e.shows(newest+" [role=alert]", "is in main too")
	e.shows(newest+" [role=status]", "Done")
}

func (e *exporter) pickFiles() {
	e.startExport(e.report, "Export")
	e.disabled("Show the plan")
	e.click("[aria-label='Pick rows']")
	e.shows(".pod-picked", "1200 files")
	e.press(".pod-files", "rows/")
	e.press(".pod-pager", "Next")
	e.shows(".pod-pager", "101–200 of 1200")
	e.press(".pod-pager", "Last")
	e.click("[aria-label='Pick rows/1200']")
	e.shows(".pod-picked", "1199 files")
	e.until(`(box => box.top > 0 && box.bottom < innerHeight)(document.querySelector('.pod-picked').getBoundingClientRect())`)
	e.until("document.querySelector('.pod-files').scrollIntoView() || true")
	e.review("picker")
	e.press(".pod-files", "Pod folder")
	e.until(`document.querySelector("[aria-label='Pick rows']")?.indeterminate`)
	e.fill("[name=target]", e.out)
	e.press(panel, "Show the plan")
	e.shows("h3", "1199 files")
	e.press(panel, "← Back")
	e.press(panel, "Clear")
	e.fill("[name=filter]", "111")
	e.until("document.querySelectorAll('.pod-files li').length === 11")
	e.click("[aria-label='Pick rows/1111']")
	e.shows(".pod-picked", "1 file")
	e.fill("[name=filter]", ".")
	e.click("[aria-label='Pick report.md']")
}

func (e *exporter) previewFiles() {
	e.press(".pod-files", "chart.png")
	e.until("document.querySelector('.pod-image')?.naturalWidth === 160")
	e.review("image")
	e.press(".pod-files", "gbk.txt")
	e.shows(panel, "Choose its encoding")
	e.choose("encoding", "GBK")
	e.shows(".pod-text", "你好")
	e.review("encoding")
	e.press(".pod-files", "long.txt")
	for _, text := range []string{"\n5000\n", "\n9000\n"} {
		e.press(".pod-files", "Next part")
		e.shows(".pod-text", text)
		e.focused("it.textContent === 'Next part'")
	}
}

func (e *exporter) keepWhatWasEntered() {
	kept := fmt.Sprintf(`document.querySelector('[name=target]')?.value === %q &&
		document.querySelector('[name=mode][value=move]').checked &&
		document.querySelector('.pod-picked').textContent.includes('2 files')`, e.out)
	e.click("[name=mode][value=move]")
	e.press(panel, "Choose…")
	e.click(".pod-picker nav button")
	e.until(fmt.Sprintf("document.querySelector('[name=target]').value !== %q", e.out))
	e.key("Escape")
	e.until("!document.querySelector('.pod-picker') && " + kept)
	e.focused("it.textContent === 'Choose…'")
	e.tab("settings")
	e.click("#pod-tab-tasks")
	e.until(kept)
	for _, back := range []string{"← Back", "Change"} {
		e.press(panel, "Show the plan")
		e.shows("h3", "Move 2 files")
		e.press(panel, back)
		e.until(kept)
	}
}

func (e *exporter) undoAMove() {
	e.press(panel, "Show the plan")
	e.press(panel, "Confirm export")
	e.shows("h3", "Exported")
	e.sh(e.out, "mv report.md ../elsewhere")
	e.undoNewest()
	e.shows(newest, "Not fully undone")
	e.click(newest + " summary")
	e.shows(newest, "no longer in the target")
	e.review("partly")
	e.sh(e.Dir, "mkdir -p reports; mv elsewhere reports/report.md")
	e.press(newest, "Undo")
	e.press(newest, "Undo this export")
	e.shows(newest+" [role=status]", "Undone")
	e.prints(e.report.Dir, "cat report.md", "Summary")
}

func (e *exporter) keepTheOnlyCopy() {
	var plan pod.Detail
	testenv.Write(e.t, e.out, map[string]string{"long.txt": "the user's"})
	for _, path := range []string{"long.txt", "report.md"} {
		e.call(e.t, "planExport", object{"task": e.report.ID, "paths": []string{path}, "target": e.out, "onConflict": "overwrite"}, &plan)
		e.call(e.t, "confirmExport", object{"export": plan.ID}, nil)
	}
	e.startExport(e.report, e.report.Title)
	e.press(panel, "Clean up")
	e.shows("[role=alert]", "never exported: 1202")
	e.click("[name=scope][value=all]")
	e.review("clean")
	e.press(panel, "Delete anyway")
	e.until(fmt.Sprintf("document.querySelector('[data-task]') && !document.querySelector(%q)", row(e.report)))

	e.tab("history")
	e.press(newest, "Undo")
	e.shows(newest, "has the only copy of 1 file")
	e.press(newest, "Undo this export")
	e.shows(newest+" .pod-command", filepath.Join(plan.Backups, "undone"))
	e.shows(newest, "backups: 8 B")
	// The other only copy is the README of the first round, which the agent has since reverted.
	e.shows(panel, "Backups take up 41 B.")
	e.press(newest, "Forget")
	e.shows(newest, "You would lose the only copy")
	e.press(panel, "Remove old exports…")
	e.shows(".pod-old", "None of these")
	e.choose("days", "0")
	e.shows(".pod-old", "unfinished: 2")
	e.review("history")
	e.press(panel, "Delete records and backups")
	e.until("document.querySelectorAll('[data-export]').length === 2")
	e.shows(panel, "Backups take up 31 B.")
	e.prints(plan.Backups, "cat undone/report.md", "Summary")
}

func (e *exporter) inChinese() {
	settings := filepath.Join(e.DSHHome, "settings.yaml")
	must(e.t, os.WriteFile(settings, []byte(content(settings)+"\nlocale:\n  preference: zh\n"), 0o600))
	e.shows(newest, "仅存的副本")
	e.review("zh-history")
	e.press(newest, "确认删除仅存的副本")
	e.until("document.querySelectorAll('[data-export]').length === 1")
	e.focused("it.matches('.pod-exports')")
	e.press(newest, "删除记录")
	e.press(newest, "确认删除仅存的副本")
	e.shows(panel, "还没有导出记录")
	e.focused("it.closest('.pod-panel')")

	e.sh(e.change.Dir, "echo pod >> parse.js; chmod -x run.sh; mv table.csv data.csv; mkdir empty")
	e.sh(e.project, "echo user >> parse.js")
	e.startExport(e.change, "导出")
	e.click("[name=what][value=picked]")
	e.click("[aria-label='选择 src']")
	e.fill("[name=target]", "relative")
	e.press(panel, "查看导出计划")
	e.shows("[role=alert]", "目标必须是绝对路径")
	e.review("zh-picker")
	e.click("[name=what][value=apply]")
	e.press(panel, "查看导出计划")
	e.click("[name=resolve][value=markers]")
	e.until("!document.querySelector('.pod-footer .pod-primary').disabled")
	e.review("zh-plan")
	e.sh(e.change.Dir, "echo later > later")
	e.press(panel, "确认应用")
	e.shows("[role=alert]", "隔离舱中的文件发生了变动")
	e.press(panel, "重新生成计划")
	e.press(panel, "确认应用")
	e.shows(panel, "请处理 1 个文件中的冲突标记")
	e.review("zh-applied")
	contains(e.t, content(e.project, "parse.js"), "<<<<<<< project\nuser\n=======\npod\n>>>>>>> pod\n")
	e.press(panel, "回到任务")
	e.press(panel, "清理")
	e.shows(panel, "被 git 忽略的内容")
	e.review("zh-clean")
}
