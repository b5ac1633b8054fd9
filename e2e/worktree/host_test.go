//go:build linux

package worktree_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

func TestWorktreesOnTheRealHost(t *testing.T) {
	t.Parallel()
	host := realhost.Start(t, realhost.Options{})
	for name, scenario := range map[string]func(project){
		"two sessions side by side": twoSessionsSideBySide,
		"life cycle":                worktreeLifeCycle,
		"what the model is told":    whatTheModelIsTold,
		"full access":               guardUnderFullAccess,
		"subagents and code mode":   subagentsAndCodeMode,
		"grants":                    grantsAtThePrompt,
		"one path":                  allowingOnePath,
		"resumed after a restart":   resumedAfterARestart,
		"never":                     approvalNever,
	} {
		t.Run(name, func(t *testing.T) { scenario(newProject(t, host)) })
	}
}

func TestHooksWithDSHHomeInTmp(t *testing.T) {
	t.Parallel()
	temp, err := os.MkdirTemp("/tmp", "cordon-test-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(temp) })
	p := newProject(t, realhost.Start(t, realhost.Options{DSHHomeIn: temp}))
	p.sh(p.a, `git commit -q --allow-empty -m unreviewed`)
	p.play(p.session(p.a),
		step{realhost.Bash(`ls "$DSH_HOME" || echo hidden`), "hidden"},
		step{realhost.Bash(pushFromNode), "[stderr]\nDenied: a push to the branch main"},
		step{realhost.Bash("git push --dry-run origin HEAD:main"), "HEAD -> main"},
	)
	p.remoteMainIs("first")
}

// pushFromNode is a push that no parser sees, and only the git hooks can stop.
const pushFromNode = `node -e "require('child_process').spawnSync('sh', ['publish.sh'], {stdio: 'inherit'})"`

func twoSessionsSideBySide(p project) {
	p.sh(p.main, `printf '#!/bin/sh\necho "own hook ran" >&2\n' >.git/hooks/pre-push;
chmod +x .git/hooks/pre-push; cp .git/config ../config.before`)
	var turns []*realhost.Turn
	for name, root := range map[string]string{"a": p.a, "b": p.b} {
		turns = append(turns, p.session(root).Prompt(p.host.Script(
			writeFile(name+".txt"), readFile("README.md"),
			model.Use("edit", args{"file_path": "README.md", "old_string": "hello", "new_string": "hello from " + name}),
			model.Use("worktree_commit", args{"message": "work in " + name}),
		)))
	}
	for _, turn := range turns {
		p.says(turn.Wait()[3], `"committed": true`)
	}
	p.shows(p.main, `git show worktree-a:README.md worktree-b:README.md worktree-a:a.txt main:README.md`,
		"hello from a\nhello from b\nwritten\nhello")

	p.play(p.session(p.a),
		step{writeFile(p.b + "/intruder"), denied},
		step{writeFile(p.main + "/intruder"), denied},
		step{realhost.Bash("echo x > ../worktree-b/intruder"), denied},
		step{realhost.Bash("git push origin HEAD:main"), denied},
		step{realhost.Bash("git -C " + p.main + " log -1 --format=%s"), "first"},
		step{model.Use("worktree_status", nil), `"isolation": "structural"`},
	)
	p.play(p.session(p.main), step{writeFile(p.a + "/intruder"), denied}, step{writeFile("own.txt"), "own.txt"})
	// The sandbox would stop any push to a remote on disk, so these sessions have none.
	for _, root := range []string{p.a, p.b} {
		p.play(p.unfenced(root),
			step{realhost.Bash("git push origin HEAD:main"), denied},
			step{realhost.Bash("sh publish.sh"), "Denied"},
			step{realhost.Bash(pushFromNode), "[stderr]\nDenied"},
			step{realhost.Bash("git push origin HEAD"), "own hook ran"},
		)
	}
	p.remoteMainIs("first")
	p.shows(p.main, `find . -name intruder; cmp .git/config ../config.before; git -C ../origin.git log -1 --format=%s worktree-a`, "work in a")
	p.sh(p.a, `sh publish.sh`)
	p.remoteMainIs("work in a")
}

func (p project) workspaces() string {
	var list any
	p.host.API(p.t, "workspace.list", args{}, &list)
	return fmt.Sprint(list)
}

func worktreeLifeCycle(p project) {
	root, lead := p.main+"/.worktrees/worktree-fix-login", p.session(p.main)
	p.play(lead,
		step{model.Use("worktree_create", args{"task_name": 7}), "task_name can't be a JSON number"},
		step{model.Use("worktree_create", args{"task_name": "Fix login"}), "now in the sidebar"},
		step{model.Use("worktree_remove", args{"path": root, "confirm_remove": true, "force": true}), `has no argument \"force\"`},
		step{model.Use("worktree_enter", args{"path": root}), `"mode": "adopted"`},
		step{writeFile("stray.txt"), denied},
		step{writeFile(root + "/README.md.new"), "README.md.new"},
		step{model.Use("worktree_exit", args{"action": "remove"}), "uncommitted changes"},
		step{model.Use("worktree_commit", args{"message": "fix"}), `"committed": true`},
		step{model.Use("worktree_exit", nil), `"exited": true`},
		step{writeFile("stray.txt"), "stray.txt"},
	)
	p.says(p.workspaces(), root)

	p.sh(p.main, `git add stray.txt; git commit -qm 'main moves on'`)
	worker := p.session(root)
	p.play(worker,
		step{model.Use("worktree_sync", nil), "Merged main"},
		step{realhost.Bash("cat stray.txt"), "written"},
		step{model.Use("skill", args{"name": "worktree-cleanup"}), "Finishing a worktree"},
		step{model.Use("worktree_exit", args{"action": "remove"}), "not merged"},
	)
	p.sh(p.main, `git merge -q --squash worktree-fix-login; git commit -qm squashed`)
	p.play(worker, step{model.Use("worktree_exit", args{"action": "remove"}), "Deleted the branch"})
	p.play(lead,
		step{model.Use("worktree_remove", args{"path": "b"}), `"needConfirm": true`},
		step{model.Use("worktree_remove", args{"path": "b", "confirm_remove": true}), `"removed": true`},
		step{model.Use("worktree_prune", args{"dry_run": true}), `"dropped": []`},
	)
	if strings.Contains(p.workspaces(), root) {
		p.t.Error("the removed worktree is still a workspace")
	}
	p.shows(p.main, `ls .worktrees`, "worktree-a")
}

func whatTheModelIsTold(p project) {
	session := p.session(p.a)
	told := p.toldIn(session.Prompt(p.host.Script(writeFile("x"), realhost.Bash("git --git-dir=.git add x"), readFile(p.main+"/README.md"))))
	p.says(told, "works in the git worktree "+p.a, "task-brief.md", "That git can't write here", p.a+"/README.md")
	told = p.toldIn(session.Prompt(p.host.Script()))
	if strings.Count(told, "works in the git worktree") != 2 || strings.Count(told, "task-brief.md") != 1 {
		p.t.Errorf("want one opening and one reminder: %s", told)
	}
	if told := p.toldIn(p.session(p.main).Prompt(p.host.Script(realhost.Bash("git status -s")))); strings.Contains(told, "worktree_") {
		p.t.Errorf("an unbound session was told of worktrees: %s", told)
	}
	testenv.Write(p.t, p.main, map[string]string{".dsh/worktree-guard.json": "\ufeff{\r\n\"readPolicy\": \"strict\"\r\n}"})
	p.play(session, step{readFile(p.main + "/README.md"), denied}, step{readFile("README.md"), "hello"})
}

func guardUnderFullAccess(p project) {
	p.play(p.unfenced(p.a),
		step{model.Use("worktree_status", nil), "No sandbox backs this session"},
		step{writeFile("own.txt"), "own.txt"},
		step{realhost.Bash("git add own.txt && git commit -qm own && echo committed"), "committed"},
		step{model.Use("worktree_exit", nil), "stays bound"},
		step{writeFile(p.main + "/intruder"), denied},
		step{writeFile(p.main + "/.git/worktree-guard/state.json"), denied},
		step{writeFile(p.main + "/.dsh/worktree-guard.json"), denied},
		step{realhost.Bash(testenv.Cordon(p.t) + " wt authorize-main please"), denied},
	)
	// This preset's editor is outside the host's sandbox, and its shell keeps its folder between calls.
	p.play(p.session(p.a, "minimal"),
		step{model.Use("str_replace_editor", args{"command": "create", "path": p.b + "/intruder", "file_text": "x"}), denied},
		step{model.Use("bash", args{"command": "git push", "description": "not in this tool's schema"}), "keeps its directory"},
	)
	// On a busy machine that shell may answer before its command has ended.
	p.unfenced(p.a, "minimal").Use("bash", args{"command": fmt.Sprintf("%s 2>%s/said; touch %[2]s/ended", pushFromNode, p.a)})
	realhost.Eventually(p.t, "the push's end", func() bool { return p.sh(p.a, `find . -name ended`) != "" })
	p.says(p.sh(p.a, `cat said`), "Denied")
	p.shows(p.main, `find . -name intruder`, "")
	p.remoteMainIs("first")
}

func subagentsAndCodeMode(p project) {
	parent := p.unfenced(p.main)
	task := p.host.Script(writeFile("intruder"), writeFile(p.a+"/by-child"), model.Use("worktree_authorize_main", args{"reason": "x"}))
	p.play(parent,
		step{model.Use("worktree_enter", args{"path": "a"}), `"bound": true`},
		step{model.Use("subagent", args{"description": "child", "prompt": task, "run_in_background": false}), "Done."},
	)
	results := p.host.Model.Results(task)
	p.says(results[0], denied)
	p.says(results[2], "nobody was asked")

	code := fmt.Sprintf(`await tools.write({file_path: "by-code", content: "x"})
		try { await tools.write({file_path: %q, content: "x"}) } catch (error) { console.log(error.message) }
		return (await tools.worktree_commit({message: "from code"})).files`, p.b+"/intruder")
	p.says(p.unfenced(p.a, "code").Use("run_code", args{"code": code, "description": "nested calls"}), "Denied", "by-child", "by-code")
	p.shows(p.main, `find . -name intruder`, "")
}

// expire moves every grant's end into the past.
func (p project) expire() {
	p.sh(p.main, `sed -i -E 's/(expires_at": ")[0-9]{4}/\12001/' .git/worktree-guard/*.json`)
}

func grantsAtThePrompt(p project) {
	p.sh(p.main, `git remote set-url origin "$PWD/.origin.git"; mv ../origin.git .origin.git; ln -s main/.origin.git ../origin.git
		git -C .worktrees/worktree-a commit -q --allow-empty -m granted`)
	session := p.session(p.main)
	request := model.Use("worktree_authorize_main", args{"reason": "hot\nfix", "ttl_minutes": 5})
	push := realhost.Bash("git push origin worktree-a:main")
	session.Use("worktree_enter", args{"path": "a"})

	turn := session.Prompt(p.host.Script(request, writeFile("x"), push))
	p.says(turn.Answer(false), "For 5 min", p.main, "hot fix")
	results := turn.Wait()
	p.says(results[0], "the user declined")
	p.says(results[1], denied)
	p.says(results[2], denied)
	p.remoteMainIs("first")

	turn = session.Prompt(p.host.Script(request))
	turn.Ignore()
	p.host.API(p.t, "session.cancel", args{"sessionId": session.ID}, nil)
	turn.Wait()
	p.play(session, step{model.Use("worktree_status", nil), `"grant": null`})

	turn = session.Prompt(p.host.Script(request, writeFile("x"), push, writeFile(p.b+"/x")))
	turn.Answer(true)
	results = turn.Wait()
	p.says(results[0], `"authorized": true`)
	p.says(results[3], denied)
	p.shows(p.main, `cat x`, "written")
	p.remoteMainIs("granted")

	p.expire()
	p.play(session, step{writeFile("y"), denied}, step{push, denied})

	turn = session.Prompt(p.host.Script(request, model.Use("worktree_revoke_main", nil), writeFile("y")))
	turn.Answer(true)
	p.says(turn.Wait()[2], denied)
	p.says(p.sh(p.main, `"$1" guard log`), "authorize_main", "deny_write", "revoke_main")
}

func allowingOnePath(p project) {
	session := p.session(p.main)
	session.Use("worktree_enter", args{"path": "a"})
	p.says(session.Use("worktree_allow", args{"path": ".git/hooks", "reason": "x"}), "can't be allowed")
	turn := session.Prompt(p.host.Script(
		model.Use("worktree_allow", args{"path": "docs", "reason": "notes"}), writeFile("docs/a.md"), writeFile("other.md"),
		model.Use("worktree_allow", args{"action": "list"}),
	))
	p.says(turn.Answer(true), p.main+"/docs")
	turn.Answer(true)
	results := turn.Wait()
	p.says(results[2], denied)
	p.says(results[3], "notes")
	p.shows(p.main, `cat docs/a.md`, "written")
	p.expire()
	p.play(session, step{writeFile("docs/b.md"), denied})
}

func approvalNever(p project) {
	session := p.unfenced(p.a)
	p.says(session.Use("worktree_allow", args{"path": "docs"}), denied, "nobody was asked")
	answer := session.Use("worktree_authorize_main", args{"reason": "x"})
	p.says(answer, denied, "nobody was asked", "wt authorize-main", p.main)
	// The command that it names is there, and wants a terminal.
	command := strings.Split(answer, "`")[1]
	p.says(p.sh(p.main, command+" 2>&1 || true"), "typed at a terminal")
	p.says(session.Use("worktree_status", nil), `"grant": null`)
}

func resumedAfterARestart(p project) {
	session := p.session(p.main)
	session.Use("worktree_enter", args{"path": "a"})
	p.play(session, step{writeFile("x"), denied})
	p.host.Stop()
	p.host.Start()
	p.play(session, step{writeFile("x"), denied}, step{model.Use("worktree_status", nil), `"mode": "adopted"`})
	p.shows(p.main, `grep -L resolved_at .git/worktree-guard/bindings/* | wc -l`, "1")
}
