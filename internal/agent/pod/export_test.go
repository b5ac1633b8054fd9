package pod_test

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func plan(t testing.TB, w *podtest.World, request pod.ExportRequest) pod.Detail {
	t.Helper()
	detail, err := w.PlanExport(t.Context(), request)
	check(t, err)
	return detail
}

func everything(task pod.Task, target string) pod.ExportRequest {
	return pod.ExportRequest{Task: task.ID, Paths: []string{"."}, Target: target}
}

func statuses(detail pod.Detail) string {
	var all []string
	for _, entry := range detail.Entries() {
		all = append(all, strings.TrimSuffix(entry.Path+":"+string(entry.Status)+":"+entry.Autorun, ":"))
	}
	return strings.Join(all, " ")
}

func TestAPlanIsConfirmedOnce(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	testenv.Write(t, task.Dir, files{"a": "1"})
	first := plan(t, w, everything(task, w.Target+"/new/folder"))
	results := make(chan error)
	for _, host := range []*pod.Host{w.Host, w.Attach()} {
		go func() { _, err := host.ConfirmExport(t.Context(), first.ID); results <- err }()
	}
	one, two := <-results, <-results
	if refusedAs(t, errors.Join(one, two), fault.AlreadyConfirmed); one != nil && two != nil {
		t.Fatal("neither went through")
	}
	testenv.Write(t, task.Dir, files{"a": "2"})
	second := plan(t, w, everything(task, first.Target))
	if statuses(second) != "a:changed" {
		t.Error(statuses(second))
	}
	for remember, want := range map[bool]string{false: "", true: first.Target} {
		check(t, w.Set("allowRememberChoice", remember))
		if got, _ := w.LastTarget(); got != want {
			t.Errorf("remembered %q", got)
		}
	}
	w.SetClock(func() time.Time { return time.Now().Add(25 * time.Hour) })
	plan(t, w, everything(task, w.Target))
	_, err := w.ConfirmExport(t.Context(), second.ID)
	refusedAs(t, err, fault.NotFound)

	// The export outlives its task, and its undo keeps the only copy.
	_, err = w.Clean(t.Context(), task.ID, pod.All)
	check(t, err)
	_, err = w.UndoExport(t.Context(), first.ID)
	check(t, err)
	has(t, first.Backups, files{"undone/a": "1"})
	if _, err := os.Stat(w.Target); err == nil {
		t.Error("the folders that the export made are still there")
	}
	_, err = w.UndoExport(t.Context(), first.ID)
	refusedAs(t, err, fault.CannotUndo)
}

func TestAnUndoneMovePutsNothingIntoAnotherTasksFolder(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{Folder: "work"})
	testenv.Write(t, task.Dir, files{"a": "1"})
	moved, err := w.ConfirmExport(t.Context(), plan(t, w,
		pod.ExportRequest{Task: task.ID, Changed: true, Target: w.Target, Mode: transfer.Move}).ID)
	check(t, err)
	_, err = w.Clean(t.Context(), task.ID, pod.All)
	check(t, err)
	next := w.Completed(pod.Request{Folder: "work"})
	_, err = w.UndoExport(t.Context(), moved.ID)
	check(t, err)
	has(t, next.Dir, files{})
	has(t, moved.Backups, files{"undone/a": "1"})
}

func TestExportRefusals(t *testing.T) {
	w := newWorld(t)
	task := w.Completed(pod.Request{})
	testenv.Write(t, task.Dir, files{"pods/other/a": "1"})
	testenv.Write(t, w.Dir, files{"file": ""})
	check(t, os.Symlink(w.Root, filepath.Join(w.Dir, "link")))
	for _, target := range []string{"", "relative", w.Root, task.Dir + "/sub", w.Dir + "/link/x", w.Dir, pod.StoreDir(w.DSHHome),
		w.Dir + "/file", w.Dir + "/file/x"} {
		_, err := w.PlanExport(t.Context(), everything(task, target))
		refusedAs(t, err, fault.TargetUnsafe)
	}
	if got := statuses(plan(t, w, everything(task, w.DSHHome+"/skills"))); got != "pods/other/a:new:agent" {
		t.Error(got)
	}
	waiting := plan(t, w, everything(task, w.Target))
	confirm := func(want fault.Code) {
		t.Helper()
		_, err := w.ConfirmExport(t.Context(), waiting.ID)
		refusedAs(t, err, want)
	}
	check(t, os.Symlink(w.Home, w.Target))
	confirm(fault.PlanStale)
	w.Wake(task.ID)
	confirm(fault.Busy)
	check(t, w.Set("enableExport", false))
	confirm(fault.ExportDisabled)
	has(t, w.Home, files{})
}

func sh(t testing.TB, dir, script string) string {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// repositoryTask starts a task from a repository made by `git init` with these options, after the script has run in it.
func repositoryTask(t *testing.T, options, script string) (*podtest.World, pod.Task) {
	w := newWorld(t)
	testenv.Write(t, w.Dir, files{"home/.gitconfig": "[user]\nname=Someone\nemail=someone@example.invalid\n",
		"target/sub/a": "a\n", "target/b": "b\n", "target/gone": "g\n", "target/.gitignore": "*.log\n"})
	sh(t, w.Target, "git init -q -b main "+options+"; git add .; git commit -qm first; git commit -qm second --allow-empty; "+script)
	before := podtest.Tree(w.Target)
	task := w.Completed(pod.Request{Workspace: w.Target + "/sub", FromRepository: true})
	if !maps.Equal(podtest.Tree(w.Target), before) {
		t.Error("copying changed the repository")
	}
	return w, task
}

func TestCommitsComeBackAsABranch(t *testing.T) {
	for name, c := range map[string][2]string{
		"plain":    {"", "echo dirty >> b; git stash -q; echo dirty >> b"},
		"sha256":   {"--object-format=sha256", ""},
		"detached": {"", "git checkout -q --detach; git commit -qm third --allow-empty"},
		"shallow":  {"", "mv .git ../o.git; git clone -q --depth 1 --no-checkout file://$PWD/../o.git ../s; mv ../s/.git .; git reset -q"},
		"worktree": {"", "cd ..; mv target main; git -C main worktree add -q ../target"},
	} {
		t.Run(name, func(t *testing.T) {
			w, task := repositoryTask(t, c[0], c[1])
			prints(t, task.Dir, "git status --porcelain; git remote; git stash list; find .git -type f -links +1; cat b", "b")
			_, err := w.PlanBranch(t.Context(), pod.BranchRequest{Task: task.ID})
			refusedAs(t, err, fault.NothingToExport)
			sh(t, task.Dir, `echo A > sub/a; echo '* -diff' > .gitattributes; git rm -q gone; git add .; HOME=/ git commit -qm work
				git gc -q; echo x > loose; echo x > x.log`)
			before, status := podtest.Tree(w.Target), sh(t, w.Target, "git status --porcelain --branch")
			shows(t, planApply(t, w, task, ""), "new .gitattributes, deleted gone, new loose, changed sub/a, without x.log ignored")
			branch, err := w.PlanBranch(t.Context(), pod.BranchRequest{Task: task.ID})
			check(t, err)
			diff, err := branch.Diff(t.Context(), "sub/a", "")
			if statuses(branch) != ".gitattributes:new:git gone:deleted loose:new sub/a:changed" || branch.Commits.Count != 2 ||
				branch.Commits.Committed != 1 ||
				diff.Text != "@@ -1 +1 @@\n-a\n+A\n" || !maps.Equal(podtest.Tree(w.Target), before) {
				t.Errorf("%+v, %q, %v", branch.Commits, diff.Text, err)
			}
			_, err = w.ConfirmExport(t.Context(), branch.ID)
			check(t, err)
			prints(t, w.Target, "git fsck --no-dangling --no-progress; git status --porcelain --branch", status)
			prints(t, w.Target, "git log -2 --format='%an %s' "+branch.Branch, "Someone a task\nSomeone work")
			_, err = w.Clean(t.Context(), task.ID, pod.All)
			check(t, err)
			_, err = w.UndoExport(t.Context(), branch.ID)
			if got := sh(t, w.Target, "git branch --list 'pod/*'"); err != nil || got != "" {
				t.Errorf("%q, %v", got, err)
			}
			// With the pod gone, the undo has kept the only copy.
			restore := w.Backup(&branch.Export).Restore
			prints(t, w.Target, "git gc -q --prune=now; "+restore+" -q; git log -1 --format=%s "+branch.Branch+"~", "work")
		})
	}
}

func TestBranchRefusals(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	sh(t, task.Dir, "git commit -qm work --allow-empty")
	planned := func(name string, want fault.Code) pod.Detail {
		t.Helper()
		branch, err := w.PlanBranch(t.Context(), pod.BranchRequest{Task: task.ID, Branch: name})
		refusedAs(t, err, want)
		return branch
	}
	planned("main", fault.BranchTaken)
	for _, name := range []string{"-f", "a..b", "@{-1}", "HEAD"} {
		planned(name, fault.BadRequest)
	}
	stale := planned("", "")
	sh(t, task.Dir, "git commit -qm more --allow-empty")
	_, err := w.ConfirmExport(t.Context(), stale.ID)
	refusedAs(t, err, fault.PlanStale)

	done, err := w.ConfirmExport(t.Context(), planned("fix", "").ID)
	check(t, err)
	for _, script := range []string{"git checkout -q fix", "git commit -qm later --allow-empty; git checkout -q main"} {
		sh(t, w.Target, script)
		undone, err := w.UndoExport(t.Context(), done.ID)
		if refusedAs(t, err, fault.CannotUndo); undone.State != transfer.Done {
			t.Error(undone.State)
		}
	}
	sh(t, task.Dir, `echo x > "$(printf 'a\377')"; git add .; git commit -qm odd`)
	planned("odd", fault.NotAFile)
	sh(t, task.Dir, "git reset -q --hard HEAD~; echo "+w.Target+"/.git/objects > .git/objects/info/alternates")
	planned("", fault.NotAFile)
	sh(t, task.Dir, "rm -rf .git; echo 'gitdir: "+w.Target+"/.git' > .git")
	planned("", fault.NoRepository)
}

func TestThePodsGitConfigIsNeverObeyed(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	testenv.Write(t, w.Target, files{"b": "the user's\n"})
	sh(t, task.Dir, `echo A > sub/a; echo B > b; touch gone; echo x > :new; echo x > x.log; echo '* filter=f diff=f' > .gitattributes
		git add b; git commit -qm work
		for key in core.fsmonitor filter.f.clean diff.f.textconv diff.external uploadpack.packObjectsHook core.pager
		do git config $key 'touch `+w.Home+`/ran'; done`)
	got := statuses(plan(t, w, pod.ExportRequest{Task: task.ID, Changed: true, Target: w.Target}))
	if got != ".gitattributes:new:git :new:new b:conflict sub/a:changed" {
		t.Error(got)
	}
	branch, err := w.PlanBranch(t.Context(), pod.BranchRequest{Task: task.ID})
	check(t, err)
	_, diffErr := branch.Diff(t.Context(), "b", "")
	_, err = w.ConfirmExport(t.Context(), branch.ID)
	check(t, errors.Join(diffErr, err))
	// The pod's attributes can also name the programs that the user has set up.
	sh(t, w.Home, "for key in filter.f.clean filter.f.smudge merge.f.driver; do git config --global $key 'touch "+w.Home+"/ran'; done")
	sh(t, task.Dir, "echo '* filter=f merge=f' > .gitattributes")
	sh(t, task.Dir, "git init -q nested; git -C nested config core.fsmonitor 'touch "+w.Home+"/ran'")
	planApply(t, w, task, transfer.Markers)
	_, err = w.PlanBranch(t.Context(), pod.BranchRequest{Task: task.ID})
	check(t, err)
	if _, err := os.Stat(w.Home + "/ran"); err == nil {
		t.Error("a program that the pod named was run outside it")
	}
}
