//go:build unix

package worktree

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func TestALinkedFolderIsNeverCommitted(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.sh(f.main, `mkdir build data; echo x | tee build/x >data/x; echo .dsh/ >>.git/info/exclude`)
	f.configure(`{"sync": {"symlink_dirs": ["build", "data"]}}`)
	equal(t, "what git add takes", f.sh(f.create("a"), `cat build/x data/x; git add -A; git status -s`), "x\nx")
	equal(t, "main's status", f.sh(f.main, `git status -s`), "?? data/")
}

func TestPackagesAreTheWorktreesOwn(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.sh(f.main, `echo {} | tee package.json >src/package.json; touch pnpm-lock.yaml; git add .; git commit -qm packages
		mkdir -p node_modules/{.bin,dep} src/node_modules ../far; echo dep >node_modules/dep/index.js
		echo "storeDir: /store/v10" >node_modules/.modules.yaml; echo "NODE_PATH=$MAIN/node_modules:$MAIN-2/x" >node_modules/.bin/dep
		ln -s ../src node_modules/near; ln -s "$MAIN/src" src/node_modules/absolute; ln -s ../../far node_modules/far`)
	f.configure(`{"sync": {"symlink_dirs": ["node_modules"]}}`)
	created := must(f.repo().Create(t.Context(), f.person(), CreateRequest{TaskName: "a"}))(t)
	root := created.Worktree
	mentions(t, strings.Join(created.Warnings, ""), "copied, not linked")
	equal(t, "suggestions", len(created.Suggestions), 0)
	equal(t, "where things lead", f.sh(root, `realpath node_modules/{near,far} src/node_modules/absolute; cat node_modules/.bin/dep`),
		root+"/src\n"+f.dir+"/far\n"+root+"/src\nNODE_PATH="+root+"/node_modules:"+f.main+"-2/x")
	equal(t, "main's after an edit", f.sh(root, `echo x >>node_modules/dep/index.js; cat "$MAIN/node_modules/dep/index.js"`), "dep")

	session := agent("s", root)
	binding := must(f.repo().Attach(session))(t)
	mentions(t, strings.Join(f.repo().SandboxEnv(session, binding), " "), "npm_config_store_dir="+root+"/.dsh/sandbox/pnpm-store")
	equal(t, "the store in a session", f.sh(root, `cat `+pnpmRecord), `storeDir: "`+root+`/.dsh/sandbox/pnpm-store/v10"`)
	_ = f.repo().Detach("s")
	equal(t, "and after it", f.sh(root, `cat `+pnpmRecord), "storeDir: /store/v10")
}

func TestOnlyThePersonsSetupCommandRuns(t *testing.T) {
	f := newFixture(t)
	f.sh(".", `cp testdata/gitconfig "$DIR/gitconfig"`)
	t.Setenv("GIT_CONFIG_GLOBAL", f.dir+"/gitconfig")
	create := func(session Session, task string) *Created {
		return must(f.repo().Create(t.Context(), session, CreateRequest{TaskName: task}))(t)
	}
	f.sh(f.main, `touch uv.lock; git add .; git commit -qm lock; echo x >.env`)
	suggested := strings.Join(create(f.person(), "a").Suggestions, "\n")
	mentions(t, suggested, "git config --global cordon."+f.main+".setup 'uv sync'")
	mentions(t, suggested, `"copy_files": [".env"]`)

	f.configure(`{"setup": "echo \"ran $IN_SANDBOX\" >ran"}`)
	f.sh(f.main, `git config "cordon.$MAIN.setup" 'touch ran'; git config --global include.path "$MAIN/.git/config"`)
	created := create(f.person(), "b")
	equal(t, "a command from the repository ran", ospath.Exists(created.Worktree+"/ran"), false)
	_, adopt, _ := strings.Cut(created.Suggestions[0], "can run: ")
	f.sh(f.main, adopt)
	equal(t, "for a person", f.sh(create(f.person(), "c").Worktree, `cat ran`), "ran")
	equal(t, "for an agent", f.sh(create(agent("s", f.main), "d").Worktree, `cat ran`), "ran 1")
	f.sh(f.main, `git config --global "cordon.$MAIN.setup" 'echo no network; false'`)
	mentions(t, strings.Join(create(f.person(), "e").Warnings, ""), "exit status 1:\nno network")
}

// withSubmodule returns a worktree of a repository whose submodule lib has one of its own.
func withSubmodule(t *testing.T) working {
	f := newFixture(t)
	f.sh(f.dir, `for name in inner lib; do git init -q $name; echo 1 >$name/v; git -C $name add v; done; git -C inner commit -qm 1
		cd lib; git submodule -q add ../inner; git commit -qm 1
		cd ../main; git submodule -q add ../lib; git commit -qm lib; git submodule -q update --init --recursive`)
	return working{f, f.create("a")}
}

func TestASubmoduleBumpIsNotReverted(t *testing.T) {
	t.Parallel()
	w := withSubmodule(t)
	equal(t, "at creation", w.sh(w.root, `cat lib/v lib/inner/v; git status -s; git -C lib remote get-url origin`), "1\n1\n"+w.dir+"/lib")
	bump := func(to string) {
		w.sh(w.main, `cd ../lib; echo `+to+` >v; git commit -qam bump; cd ../main; git submodule -q update --remote; git commit -qam bump`)
	}
	bump("2")
	equal(t, "the message", must(w.sync(SyncRequest{}))(t).Message, "Merged main into worktree-a.")
	equal(t, "after a sync", w.sh(w.root, `cat lib/v; git status -s`), "2")

	bump("3")
	w.sh(w.root, `git merge -q main; echo x >x`)
	committed := must(w.commit("."))(t)
	equal(t, "after a plain merge", strings.Join(committed.Files, " ")+", not "+strings.Join(committed.LeftOut, " "), "x, not lib")
	merged := must(w.merge(MergeRequest{}))(t)
	equal(t, "removed with nothing to save", merged.Removal.Removed && merged.Removal.SavedFiles == "", true)
	equal(t, "main", w.sh(w.main, `cat lib/v; git status -s`), "3")
}

func TestWorkInASubmodule(t *testing.T) {
	t.Parallel()
	w := withSubmodule(t)
	w.sh(w.root, `echo mine >lib/v; git -C lib commit -qam mine`)
	equal(t, "files", strings.Join(must(w.commit())(t).Files, " "), "lib")
	mentions(t, must(w.merge(MergeRequest{}))(t).Message, "push that first")
	equal(t, "main", w.sh(w.main, `cat lib/v; git status -s`), "mine")

	w.sh(w.create("b"), `echo unsaved >lib/inner/v`)
	removal := must(w.repo().Discard(t.Context(), w.person(), "b"))(t)
	equal(t, "saved", w.sh(removal.SavedFiles, `cat lib/inner/v`), "unsaved")
}

func TestAKilledCreationLeavesNothingInTheWay(t *testing.T) {
	if main := os.Getenv("CORDON_TEST_CREATE_IN"); main != "" {
		_, _ = must(Open(main, HostSettings{}))(t).Create(context.Background(), Session{Dir: main}, CreateRequest{TaskName: "a"})
		return
	}
	t.Parallel()
	f := newFixture(t)
	f.sh(f.main, `git config filter.f.smudge 'kill -KILL 0'; echo 'a.txt filter=f' >.git/info/attributes`)
	creator := exec.Command(os.Args[0], "-test.run="+t.Name())
	creator.Env, creator.SysProcAttr = append(os.Environ(), "CORDON_TEST_CREATE_IN="+f.main), &syscall.SysProcAttr{Setpgid: true}
	mentions(t, creator.Run(), "killed")
	equal(t, "worktrees", len(f.repo().List(t.Context(), f.person())), 0)
	equal(t, "branches", f.sh(f.main, `git branch --format='%(refname:short)'`), "main")

	f.sh(f.main, `rm .git/info/attributes`)
	equal(t, "the next try", f.sh(f.create("a"), `git status -s; ls ..; ls "$MAIN/.git/worktrees"; git branch --show-current`),
		"worktree-a\nworktree-a\nworktree-a")
}

func TestACreationKilledAtItsLastSteps(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for _, task := range []string{"moved", "staged"} {
		root := f.create(task)
		f.sh(f.main, `echo `+stagedRoot(root)+`/.git >.git/worktrees/worktree-`+task+`/gitdir; mkdir `+root+stagingSuffix)
		if task == "staged" {
			f.sh(f.main, `mv `+root+` `+stagedRoot(root))
		}
	}
	f.create("next")
	equal(t, "what is left", f.sh(f.main, `ls .worktrees; git branch --format='%(refname:short)'; git worktree prune -n`),
		"worktree-moved\nworktree-next\nmain\nworktree-moved\nworktree-next")
}
