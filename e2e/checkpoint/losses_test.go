//go:build linux

package checkpoint_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/checkpoint"
	"github.com/dsh-cordon/cordon/internal/agent/checkpoint/checkpointtest"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

// TestOnTheRealHost shares one host, in its default permission mode, among its parts.
func TestOnTheRealHost(t *testing.T) {
	testenv.Program(t, "git-lfs")
	host := realhost.Start(t, realhost.Options{})
	t.Run("losses", func(t *testing.T) { testLosses(t, host) })
	t.Run("panel", func(t *testing.T) { testPanel(t, host) })
}

// shop is a repository in which a person and a task both have work that is not committed.
const shop = `git init -q shop; cd shop; git lfs install --local >/dev/null
	git lfs track '*.bin' >/dev/null; head -c 300000 /dev/urandom >logo.bin; head -c 1000 /dev/urandom >icon.bin
	echo '*.bat text eol=crlf' >>.gitattributes; printf 'echo\r\n' >run.bat; echo .env >.gitignore; echo app >app.py; echo docs >README.md
	printf 'tidy:\n\tgit -C $(TOP) reset --hard\n' >Makefile
	cat >sweep.py <<-'END'
		import pathlib
		for file in pathlib.Path('.').rglob('*'):
		    if '.git' not in file.parts and file.suffix in ('.py', '.bin', '.bat', '.md') and file.name != 'sweep.py':
		        file.unlink()
	END
	git add -A; git commit -qm first; "$1" wt create task
	echo idea >>app.py; git stash -q; echo other >>app.py; git stash -q
	for dir in . .worktrees/worktree-task; do (cd $dir
		echo staged >>app.py; git add app.py; echo edit >>app.py; printf 'mixed\n' >>run.bat; echo more >>icon.bin
		mkdir drafts; echo 草稿 >drafts/计划.md; echo TOKEN=hunter2 >.env; chmod 600 .env
	) done`

// told returns the result of a turn's one command, and all else that the model was sent after it.
func told(host *realhost.Host, session *realhost.Session, command string) (result, notes string) {
	marker := host.Script(realhost.Bash(command))
	result = session.Prompt(marker).Wait()[0]
	requests := host.Model.Requests(marker)
	messages := requests[len(requests)-1].Messages
	for i := len(messages) - 1; i >= 0 && messages[i].Role != "tool"; i-- {
		notes += messages[i].Text + "\n"
	}
	return result, notes
}

func testLosses(t *testing.T, host *realhost.Host) {
	host.Sh(t, host.Dir, shop)
	main := filepath.Join(host.Dir, "shop")
	task := filepath.Join(main, ".worktrees", "worktree-task")
	look := func(root string) map[string]string { return checkpointtest.Look(t, root) }
	before := map[string]map[string]string{main: look(main), task: look(task)}
	restore := func(root string) {
		t.Helper()
		if maps.Equal(before[root], look(root)) {
			t.Errorf("nothing was lost in %s", root)
		}
		var newest []checkpoint.Summary
		listed := host.Sh(t, root, `"$1" wt checkpoints --json -n 1 --checkout .`)
		if err := json.Unmarshal([]byte(listed), &newest); err != nil || len(newest) == 0 {
			t.Fatalf("%v: %v", newest, err)
		}
		host.Sh(t, main, fmt.Sprint(`"$1" wt restore `, newest[0].ID))
		checkpointtest.Same(t, before[root], look(root))
	}

	inMain := host.NewSession(t, main)
	for _, command := range []string{"git reset --hard", "git clean -fdx", "git restore .", "git stash clear"} {
		_, notes := told(host, inMain, command)
		realhost.Contains(t, notes, "where the user works too", "cordon wt restore")
		restore(main)
	}

	_, notes := told(host, inMain, "python3 sweep.py")
	realhost.Contains(t, notes, task+", which is not your checkout", "drafts/计划.md")
	restore(main)
	restore(task)

	// Only the guard stands between this session and the main checkout, which its sandbox can write.
	adopted := host.NewSession(t, main)
	adopted.Use("worktree_enter", map[string]string{"path": task})
	result, _ := told(host, adopted, "cd .worktrees/worktree-task && make tidy TOP=../..")
	realhost.Contains(t, result, "Denied")
	checkpointtest.Same(t, before[main], look(main))
	host.Sh(t, host.Dir, `printf 'tidy:\n\t%s -C ../.. reset --hard\n' "$(command -v git)" >direct.mk`)
	_, notes = told(host, adopted, "cd .worktrees/worktree-task && make -f ../../../direct.mk")
	realhost.Contains(t, notes, main+", which is not your checkout")
	restore(main)

	// A session in the worktree's own sandbox can't write the store, and is saved all the same.
	rooted := host.NewSession(t, task)
	if _, notes = told(host, rooted, "git clean -fd; rm .env"); strings.Contains(notes, "checkout") {
		t.Errorf("told of its own work: %s", notes)
	}
	restore(task)

	host.Sh(t, main, "truncate -s 300M dataset.csv")
	result, _ = told(host, inMain, "git clean -fd")
	realhost.Contains(t, result, "Denied", "dataset.csv can't be saved")
	host.Sh(t, main, "rm dataset.csv")
	checkpointtest.Same(t, before[main], look(main))
}
