//go:build linux

package checkpoint_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/realpage"
)

const panel = "dialog[aria-labelledby=wt-title]"

// site has four tasks: one to merge, one to squash, one in conflict, and one with a draft.
const site = `git init -q --bare site.git; git init -q site; cd site; git remote add origin "$PWD/../site.git"
	printf 'def login(user):\n    return check(user)\n' >login.py; echo 'Our site' >README.md; echo .env >.gitignore
	git add -A; git commit -qm first; git push -q origin main
	for name in fix-login 添加购物车 retitle spike; do "$1" wt create $name; done
	(cd .worktrees/*fix-login; sed -i 's/check(user)/check(user.strip())/' login.py
		echo '<img src=x onerror="window.injected=1">' >'<b>notes.md'; git add -A; git commit -qm 'Trim the name')
	(cd .worktrees/*购物车; for n in 1 2; do echo "step $n" >>cart.py; git add -A; git commit -qm "Cart $n"; done)
	(cd .worktrees/*retitle; echo 'The shop' >README.md; git commit -qam Retitle)
	(cd .worktrees/*spike; echo try >spike.py)
	echo 'Our new site' >README.md; git commit -qam Rename
	echo 'Open on Sundays' >>README.md; echo 'Call the bank' >todo.md; echo TOKEN=hunter2 >.env`

// visit is one person's way through the panel.
type visit struct {
	realpage.Page
	t    *testing.T
	host *realhost.Host
	main string
}

func testPanel(t *testing.T, host *realhost.Host) {
	host.Sh(t, host.Dir, site)
	v := visit{realpage.New(t), t, host, filepath.Join(host.Dir, "site")}
	agent := host.NewSession(t, v.main)
	agent.Run(realhost.Bash("git reset --hard && git clean -fdx"))
	host.NewSession(t, v.main+"/.worktrees/worktree-fix-login").Run(realhost.Bash("git push origin HEAD:main"), realhost.Write("../../x.txt"))

	// The request is the page's own, token and all.
	merge := `token=$(curl -s "$DSH_WEB_URL" | sed -n 's/.*name="worktree-panel-token" content="\([^"]*\)".*/\1/p'); echo "token of ${#token}"
		curl -s "${DSH_WEB_URL%/}/worktree-panel/api/merge" -H content-type:application/json -H "x-worktree-panel-token: $token" \
			-d "{\"repository\":\"$PWD\",\"worktree\":\"fix-login\",\"tip\":\"$(git rev-parse worktree-fix-login)\"}"`
	realhost.Contains(t, agent.Run(realhost.Bash(merge))[0], "token of 43", "only a person")
	host.Shows(t, v.main, "git log -1 --format=%s", "Rename")

	v.Visit(host.URL)
	v.ClickOn(".pod-entry[aria-label=Worktrees]")
	v.Until(fmt.Sprintf(`(select => {
		if (!select) return document.querySelector('#wt-body .wt-bar')?.innerText.includes(%[1]q)
		select.value = %[1]q
		return select.dispatchEvent(new Event('change', { bubbles: true }))
	})(document.querySelector('#wt-body select'))`, v.main))
	v.lookAround("en")
	v.restoreOneFile()
	v.mergeWhatWasReviewed()

	host.Sh(t, host.DSHHome, `printf '\nlocale:\n  preference: zh\n' >>settings.yaml`)
	v.Shows(panel+" h2", "工作树")
	v.lookAround("zh")
	v.finishInChinese()
	v.Until("!window.injected")
	v.NoErrors()
}

func (v visit) review(branch string) {
	v.t.Helper()
	v.ClickOn("#wt-tab-worktrees")
	v.ClickOn(fmt.Sprintf("[data-worktree$=%q] .pod-button", branch))
	v.Until("document.querySelector('#wt-body .pod-entries')")
}

func (v visit) unfold(path string) {
	v.t.Helper()
	v.Until(fmt.Sprintf(`[...document.querySelectorAll('#wt-body summary')].find(e => e.innerText.includes(%q))?.parentNode
		.toggleAttribute('open', true)`, path))
}

// openReset opens the checkpoint that was made before the agent's reset.
func (v visit) openReset() {
	v.t.Helper()
	v.ClickOn("#wt-tab-checkpoints")
	v.Until(`[...document.querySelectorAll('[data-checkpoint]')].findLast(e => e.innerText.includes('git reset --hard'))
		?.toggleAttribute('data-reset', true)`)
	v.ClickOn("[data-reset] .pod-button")
	v.Shows(panel, "todo.md")
}

func (v visit) lookAround(language string) {
	v.ClickOn("#wt-tab-worktrees")
	v.Shows(panel, "添加购物车")
	v.check(language + "-worktrees")
	v.review("retitle")
	v.unfold("README.md")
	v.Shows(".pod-added", "+The shop")
	v.Until("document.querySelector('#wt-body .pod-primary').disabled")
	v.check(language + "-conflict")
	v.ClickOn("#wt-tab-denials")
	v.Shows("[data-rule=push-protected]", "git push origin HEAD:main")
	v.Shows("[data-rule=write-main]", "x.txt")
	v.check(language + "-denials")
	v.ClickOn("#wt-tab-checkpoints")
	v.Shows(panel, "git reset --hard")
	v.check(language + "-checkpoints")
}

func (v visit) restoreOneFile() {
	v.openReset()
	v.unfold(".env")
	v.unfold("todo.md")
	v.Shows(panel, "may be secret")
	v.Shows(".pod-added", "+Call the bank")
	v.Until("!document.body.innerText.includes('hunter2')")
	v.ClickOn(`input[aria-label="todo.md"]`)
	v.PressButton(panel, "Restore 1 selected")
	v.Shows(panel, "Files put back: todo.md")
	v.host.Shows(v.t, v.main, "git status --short", "")
	v.check("en-restore")
	v.PressButton(panel, "Restore")
	v.Shows(panel, "To take this back")
	v.host.Shows(v.t, v.main, "git status --short; cat todo.md", "?? todo.md\nCall the bank")
}

func (v visit) mergeWhatWasReviewed() {
	v.review("fix-login")
	v.unfold("login.py")
	v.unfold("<b>notes.md")
	v.Shows(".pod-added", "check(user.strip())")
	v.Shows(".pod-added", "<img src=x")
	v.check("en-review")
	v.host.Sh(v.t, v.main, "cd .worktrees/*fix-login; echo late >late.py; git add -A; git commit -qm Late")
	v.PressButton(panel, "Merge into main")
	v.Shows(panel, "has changed since it was reviewed")
	v.Shows(panel, "late.py")
	v.host.Shows(v.t, v.main, "git log -1 --format=%s", "Rename")
	v.PressButton(panel, "Merge into main")
	v.Shows(panel, "Merged “fix-login” into main")
	v.host.Shows(v.t, v.main, "cat late.py; git branch --list '*fix-login'; test ! -e .worktrees/worktree-fix-login", "late")
}

func (v visit) finishInChinese() {
	v.review("购物车")
	v.unfold("cart.py")
	v.Shows(".pod-added", "+step 2")
	v.ClickOn("[name=squash]")
	v.check("zh-review")
	v.PressButton(panel, "合并到 main")
	v.Shows(panel, "已将“添加购物车”合并到 main")
	v.host.Shows(v.t, v.main, "git log -1 --format=%s; git log -1 --format=%p | wc -w", "添加购物车\n1")

	v.review("spike")
	v.PressButton(panel, "丢弃")
	v.check("zh-discard")
	v.PressButton(panel, "确认丢弃")
	v.Shows(panel, "未纳入提交的文件保存在")
	v.host.Shows(v.t, v.main, "ls .worktrees; cat .git/worktree-guard/saved/*spike*/spike.py", "worktree-retitle\ntry")

	v.openReset()
	v.PressButton(panel, "全部恢复")
	v.Shows(panel, "恢复文件：.env、README.md")
	v.check("zh-restore")
	v.PressButton(panel, "确认恢复")
	v.Shows(panel, "如需撤销")
	v.host.Shows(v.t, v.main, "git status --short; cat .env; tail -1 README.md", "M README.md\n?? todo.md\nTOKEN=hunter2\nOpen on Sundays")
	v.Keys("Escape")
	v.check("zh-sidebar")
	v.Until("new Set([...document.querySelectorAll('.pod-entry')].map(e => e.getBoundingClientRect().left)).size === 1")
}

// check looks at a view at 375 px and at desktop size: it fits, and shows no untranslated key. With CORDON_WORKTREE_SHOTS
// set to a folder, it also saves screenshots there.
func (v visit) check(name string) {
	v.t.Helper()
	const faults = `[...document.querySelectorAll('.pod-ui, .pod-ui *, .pod-entry')].filter(e => {
		const box = e.getBoundingClientRect()
		return (box.width && (box.left < -1 || box.right > innerWidth + 1)) || /^(wt|omitted|status)\.[\w.-]+$/.test(e.textContent)
	})`
	for _, device := range []chrome.Device{{Width: 375, Height: 700}, chrome.Desktop} {
		v.Do(func(ctx context.Context) error { return v.Emulate(ctx, device) })
		v.Until("!" + faults + ".length")
		if dir := os.Getenv("CORDON_WORKTREE_SHOTS"); dir != "" {
			v.Do(v.Settle)
			v.Do(func(ctx context.Context) error {
				image, err := v.Screenshot(ctx)
				if err != nil {
					return err
				}
				return os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%d.png", name, device.Width)), image, 0o644)
			})
		}
	}
}
