package pod_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

func planApply(t testing.TB, w *podtest.World, task pod.Task, policy transfer.Action) pod.Detail {
	t.Helper()
	detail, err := w.PlanApply(t.Context(), pod.ApplyRequest{Task: task.ID, OnConflict: policy})
	check(t, err)
	return detail
}

func confirm(t testing.TB, w *podtest.World, plan pod.Detail) pod.Detail {
	t.Helper()
	done, err := w.ConfirmExport(t.Context(), plan.ID)
	check(t, err)
	return done
}

func undo(t testing.TB, w *podtest.World, done pod.Detail, want transfer.State) pod.Detail {
	t.Helper()
	undone, err := w.UndoExport(t.Context(), done.ID)
	if check(t, err); undone.State != want {
		t.Fatalf("%s: %+v", undone.State, undone.Entries())
	}
	return undone
}

// shown is a plan on one line.
func shown(detail pod.Detail) string {
	var all []string
	for _, entry := range detail.Listed() {
		line := fmt.Sprint(entry.Status, " ", strings.TrimPrefix(entry.RenamedFrom+">"+entry.Path, ">"))
		if entry.Action == transfer.Skip {
			line += " skip"
		}
		for _, trait := range entry.Traits {
			line += " " + string(trait)
		}
		all = append(all, strings.TrimSpace(line+" "+string(entry.Note)))
	}
	for _, omitted := range detail.LeftOut() {
		all = append(all, fmt.Sprint("without ", omitted.Path, " ", omitted.Note))
	}
	return strings.Join(all, ", ")
}

func shows(t *testing.T, detail pod.Detail, want string) pod.Detail {
	t.Helper()
	if got := shown(detail); got != want {
		t.Errorf("the plan is\n%s, not\n%s", got, want)
	}
	return detail
}

// checkout is podtest.Tree without .git, and with a * after the name of an executable file.
func checkout(dir string) files {
	found := files{}
	for name, content := range podtest.Tree(dir) {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() && info.Mode()&0o100 != 0 {
			name += "*"
		}
		if !strings.HasPrefix(name, ".git/") {
			found[name] = content
		}
	}
	return found
}

func checkoutIs(t *testing.T, dir string, want files) {
	t.Helper()
	if got := checkout(dir); !maps.Equal(got, want) {
		t.Fatalf("%s has\n%q, not\n%q", filepath.Base(dir), got, want)
	}
}

func prints(t *testing.T, dir, script, want string) {
	t.Helper()
	if got := sh(t, dir, script); got != want {
		t.Errorf("%s: %q, not %q", script, got, want)
	}
}

const commitAll = "; git add -A; git commit -qm more"

func TestApplyBringsTheWholeChange(t *testing.T) {
	w, task := repositoryTask(t, "", `seq 20 > long; seq 30 60 > old; echo t > tool; chmod 755 tool; echo r > run; printf 'a\r\nb\r\n' > dos
		mkdir private; echo p > private/key; ln -s b was`+commitAll+"; chmod 700 private; chmod 600 private/key old")
	sh(t, task.Dir, `sed -i 1s/1/pod/ long; git mv old new; git rm -q gone; echo f > forced.log; git add -f forced.log; git commit -qam work
		git branch idea; git commit -qm later --allow-empty
		rm -r private b was; mkdir b empty; echo c > b/c; ln -s sub/a link; chmod +x run; chmod -x tool; printf '\357\273\277a\nb\n' > dos
		ln -s /etc/passwd out; ln -s .git/hooks hooks; mkfifo pipe; echo x > "$(printf 'a\377')"; echo x > x.log`)
	sh(t, w.Target, "sed -i 20s/20/user/ long; echo 61 >> old; echo mine > untracked")
	before, whole := checkout(w.Target), podtest.Tree(w.Target)
	planned := shows(t, planApply(t, w, task, ""),
		"deleted b, new b/c, changed dos bomAdded toLF, new forced.log, deleted gone, new link, "+
			"changed long, new old>new, deleted private/key, changed run executable, changed tool notExecutable, deleted was, "+
			"without a\uFFFD badName, without empty emptyFolder, without hooks leadsOut, without out leadsOut, without pipe special, "+
			"without refs/heads/idea otherBranch, without x.log ignored")
	diff, err := planned.Diff(t.Context(), "long", "")
	if !strings.Contains(diff.Text, "\n-1\n+pod\n") || strings.Contains(diff.Text, "user") {
		t.Errorf("%q, %v", diff.Text, err)
	}
	if !maps.Equal(podtest.Tree(w.Target), whole) || planned.Files != 12 || planned.Behind != 6 {
		t.Fatalf("the plan wrote to the project, or miscounts: %+v", planned.Export)
	}
	done := confirm(t, w, planned)
	prints(t, w.Target, "sed -n '1p;$p' long; tail -1 new; cat b/c; readlink link; stat -c %a new; ls -F | xargs; git diff --cached --stat",
		"pod\nuser\n61\nc\nsub/a\n600\nb/ dos forced.log link@ long new run* sub/ tool untracked")
	undo(t, w, done, transfer.Undone)
	checkoutIs(t, w.Target, before)
	prints(t, w.Target, "stat -c %a private private/key old", "700\n600\n600")
	has(t, done.Backups, files{})
}

func TestConflictsAreShownBeforeAnythingIsWritten(t *testing.T) {
	w, task := repositoryTask(t, "", `seq 20 > old; printf '\0a' > image`+commitAll)
	sh(t, task.Dir, `echo pod > b; echo A > sub/a; rm gone; mv old new; sed -i 1s/1/pod/ new; printf '\0pod' > image; echo pod > dir`)
	sh(t, w.Target, `echo user > b; echo user >> gone; sed -i 1s/1/user/ old; printf '\0user' > image; mkdir dir; echo user > dir/mine
		git update-index --assume-unchanged b`)
	before := checkout(w.Target)
	undecided := shows(t, planApply(t, w, task, ""),
		"conflict b marked, conflict dir skip bothChanged, conflict dir/mine skip bothChanged, "+
			"conflict gone skip bothChanged, conflict image skip bothChanged, conflict old>new marked, changed sub/a")
	_, err := w.ConfirmExport(t.Context(), undecided.ID)
	refusedAs(t, err, fault.Conflicts)
	for policy, want := range map[transfer.Action]string{
		transfer.Markers:   "<<<<<<< project user ======= pod >>>>>>> pod user A b dir/ gone image new sub/",
		transfer.Skip:      "user user A b dir/ gone image old sub/",
		transfer.Overwrite: "pod pod A b dir image new sub/",
	} {
		done := confirm(t, w, planApply(t, w, task, policy))
		prints(t, w.Target, `{ cat b; tr -d '\0' < image; echo; cat sub/a; ls -F; } | xargs`, want)
		undo(t, w, done, transfer.Undone)
		checkoutIs(t, w.Target, before)
	}
	// What was skipped is offered again, and what got markers is not.
	confirm(t, w, planApply(t, w, task, transfer.Markers))
	sh(t, w.Target, "echo resolved > b; rm -r dir; git checkout -q gone image")
	shows(t, planApply(t, w, task, ""), "new dir, deleted gone, changed image")
}

func TestWhatTheProjectIgnoresIsNeverWrittenOver(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	sh(t, task.Dir, "git mv b cache; mkdir linked; echo pod > linked/file; echo pod > local; ln -s vendor/x through")
	sh(t, w.Target, `printf 'cache\nlinked\nlocal\nvendor\n' > .git/info/exclude; mkdir cache; echo user > cache/x; echo user > local
		ln -s `+w.Home+` linked; ln -s `+w.Home+` vendor`)
	before := checkout(w.Target)
	confirm(t, w, shows(t, planApply(t, w, task, transfer.Skip),
		"conflict b>cache skip notAFile, conflict linked/file skip blocked, conflict local skip bothChanged, without through leadsOut"))
	checkoutIs(t, w.Target, before)
}

func TestASecondRound(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	start := checkout(w.Target)
	sh(t, task.Dir, "echo one > b; echo one > sub/a; echo one > added; rm gone")
	first := confirm(t, w, planApply(t, w, task, ""))
	_, err := w.PlanApply(t.Context(), pod.ApplyRequest{Task: task.ID})
	refusedAs(t, err, fault.NothingToExport)

	sh(t, task.Dir, "echo two > b; git checkout -q sub/a gone; rm added")
	const reverted = "deleted added, changed b, new gone, changed sub/a"
	second := confirm(t, w, shows(t, planApply(t, w, task, ""), reverted))
	checkoutIs(t, w.Target, checkout(task.Dir))
	undo(t, w, second, transfer.Undone)

	// The first round still counts once it is forgotten, committed and pruned.
	_, err = w.ForgetExport(t.Context(), first.ID, false)
	check(t, err)
	sh(t, w.Target, "true"+commitAll+"; git gc -q --prune=now")
	confirm(t, w, shows(t, planApply(t, w, task, ""), reverted))

	// Rounds that the user has thrown away with git are offered again.
	sh(t, w.Target, "git reset -q --hard HEAD~")
	checkoutIs(t, w.Target, start)
	shows(t, planApply(t, w, task, ""), "changed b")
}

func TestASecondRoundIntoFilesThatTheUserEdited(t *testing.T) {
	w, task := repositoryTask(t, "", "seq 20 | tee kept > dropped"+commitAll)
	sh(t, task.Dir, "sed -i 1s/1/pod/ kept dropped")
	confirm(t, w, planApply(t, w, task, ""))
	sh(t, w.Target, "git checkout -q dropped; sed -i 20s/20/user/ kept dropped")
	sh(t, task.Dir, "git checkout -q kept")
	confirm(t, w, shows(t, planApply(t, w, task, ""), "changed dropped, changed kept"))
	prints(t, w.Target, "sed -sn '1p;$p' dropped kept | xargs", "pod user 1 user")
}

func TestASecondRoundAfterACopyOrAMove(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	sh(t, task.Dir, "echo one > b; echo one > sub/a; rm gone; ln -s b link; mkdir empty")
	copied := pod.ExportRequest{Task: task.ID, Changed: true, Target: w.Target, OnConflict: transfer.Overwrite}
	const leftOut = ", without empty emptyFolder, without gone notDeleted, without link link"
	confirm(t, w, shows(t, plan(t, w, copied), "changed b, changed sub/a"+leftOut))
	sh(t, task.Dir, "git checkout -q b")
	shows(t, plan(t, w, copied), "changed b, same sub/a"+leftOut)
	confirm(t, w, plan(t, w, pod.ExportRequest{Task: task.ID, Paths: []string{"sub"}, Target: w.Target + "2", Mode: transfer.Move}))
	shows(t, planApply(t, w, task, ""), "changed b, deleted gone, new link, without empty emptyFolder, without sub/a movedOut")
}

func TestBranchesOfTwoRoundsMerge(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	branch := func(want string) pod.Detail {
		t.Helper()
		planned, err := w.PlanBranch(t.Context(), pod.BranchRequest{Task: task.ID})
		check(t, err)
		return confirm(t, w, shows(t, planned, want))
	}
	sh(t, task.Dir, `printf 'one\r\n' > b; chmod +x b; mv sub/a sub/c; rm gone; ln -s /etc out; mkdir empty`)
	first := branch("changed b executable toCRLF, deleted gone, new sub/a>sub/c, without empty emptyFolder, without out leadsOut")
	sh(t, w.Dir, first.MergeCommand)
	for _, script := range []string{"true", "git branch -q -d " + first.Branch} {
		sh(t, w.Target, script)
		_, err := w.UndoExport(t.Context(), first.ID)
		refusedAs(t, err, fault.CannotUndo)
	}
	sh(t, w.Target, "git branch "+first.Branch)
	sh(t, task.Dir, "rmdir empty; rm out; echo two > b; git checkout -q gone")
	shows(t, planApply(t, w, task, ""), "changed b toLF, new gone")
	second := branch("changed b executable, new sub/a>sub/c")
	sh(t, w.Target, "git merge -q --squash "+first.Branch+"-2; git commit -qm squashed")
	checkoutIs(t, w.Target, checkout(task.Dir))
	_, err := w.UndoExport(t.Context(), second.ID)
	refusedAs(t, err, fault.CannotUndo)
}

func TestATaskStartsWithUncommittedChanges(t *testing.T) {
	w, _ := repositoryTask(t, "--object-format=sha256", "echo staged > b; git add b; echo more >> b; rm gone; echo n > new; echo l > x.log")
	whole := podtest.Tree(w.Target)
	task := w.Completed(pod.Request{Workspace: w.Target, FromRepository: true, Uncommitted: true})
	prints(t, task.Dir, "cat b; git status --porcelain --ignored; git fsck --no-dangling", "staged\nmore\n M b\n D gone\n?? new")
	if !maps.Equal(podtest.Tree(w.Target), whole) {
		t.Error("the project changed")
	}
	sh(t, task.Dir, "echo pod >> b; rm -rf new .git")
	confirm(t, w, shows(t, planApply(t, w, task, ""), "changed b, deleted new"))
	prints(t, w.Target, "cat b; git show :b", "staged\nmore\npod\nstaged")
}

func TestAHomeFoldersUntrackedFilesStayOutOfAPod(t *testing.T) {
	w, _ := repositoryTask(t, "", "")
	sh(t, w.Home, "git init -q; echo 1 > rc"+commitAll+"; echo 2 > rc; echo secret > key")
	prints(t, w.Completed(pod.Request{Workspace: w.Home, FromRepository: true, Uncommitted: true}).Dir, "ls; cat rc", "rc\n2")
}

func TestApplyKeepsTheProjectsLineEndsAndFilteredFiles(t *testing.T) {
	w, task := repositoryTask(t, "", `git config core.autocrlf true; git config core.safecrlf false; printf '1\r\n2\r\n3\r\n4\r\n' > text
		git config filter.caps.clean 'tr a-z A-Z'; git config filter.caps.smudge 'tr A-Z a-z'; echo '*.bin filter=caps -text' > .gitattributes
		echo real > a.bin; ln -s b link; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),module; mkdir module`+commitAll)
	sh(t, task.Dir, "sed -i s/1/pod/ text; mv a.bin b.bin; echo x > module/x")
	sh(t, w.Target, "sed -i s/4/user/ text")
	confirm(t, w, shows(t, planApply(t, w, task, ""), "new a.bin>b.bin, changed text, without module/x submodule"))
	prints(t, w.Target, "cat text b.bin", "pod\r\n2\r\n3\r\nuser\r\nreal")
	for _, round := range [][2]string{
		{"cp b.bin c.bin; echo one > b.bin", "one real"},
		{"echo two > b.bin", "two real"},
		{"cp c.bin b.bin", "real real"},
	} {
		sh(t, task.Dir, "rm -f module/x; "+round[0])
		confirm(t, w, planApply(t, w, task, ""))
		prints(t, w.Target, "cat b.bin c.bin | xargs", round[1])
	}
}

func TestApplyRefusals(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	sh(t, task.Dir, "echo pod > b; rm gone")
	for _, change := range [][2]string{{task.Dir, "echo later > later"}, {w.Target, "echo user >> gone"}} {
		planned := planApply(t, w, task, "")
		sh(t, change[0], change[1])
		before := checkout(w.Target)
		_, err := w.ConfirmExport(t.Context(), planned.ID)
		refusedAs(t, err, fault.PlanStale)
		checkoutIs(t, w.Target, before)
	}
	refused := func(request pod.ApplyRequest, want fault.Code) {
		t.Helper()
		_, err := w.PlanApply(t.Context(), request)
		refusedAs(t, err, want)
	}
	refused(pod.ApplyRequest{Task: task.ID, OnConflict: transfer.Rename}, fault.BadRequest)
	refused(pod.ApplyRequest{Task: w.Completed(pod.Request{}).ID}, fault.NoRepository)
	sh(t, task.Dir, fmt.Sprint("truncate -s ", transfer.MaxFileBytes+1, " huge"))
	refused(pod.ApplyRequest{Task: task.ID}, fault.OverLimit)
	// An empty folder is not a wish to delete the project.
	_, err := w.Clean(t.Context(), task.ID, pod.OnlyFiles)
	check(t, err)
	check(t, os.Mkdir(task.Dir, 0o700))
	refused(pod.ApplyRequest{Task: task.ID}, fault.NoRepository)
}

func TestUndoOfAnApplyKeepsLaterWork(t *testing.T) {
	w, task := repositoryTask(t, "", "")
	sh(t, task.Dir, "echo pod > b; echo pod > sub/a; rm gone")
	done := confirm(t, w, planApply(t, w, task, ""))
	sh(t, w.Target, "echo later >> b; echo again > gone")
	shows(t, undo(t, w, done, transfer.PartlyUndone), "changed b editedSince, deleted gone editedSince, changed sub/a")
	shows(t, planApply(t, w, task, transfer.Skip), "changed sub/a")
	sh(t, w.Target, "echo pod > b; rm gone")
	undo(t, w, done, transfer.Undone)
	prints(t, w.Target, "git status --porcelain", "")
}
