package pod_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// TestApplyAgreesWithGitsMerge has a user and an agent make random changes, and git merge the same ones in a third
// checkout. CORDON_POD_MERGE_ROUNDS says how many seeds to try, from RAPID_SEED on.
func TestApplyAgreesWithGitsMerge(t *testing.T) {
	first, _ := strconv.ParseUint(cmp.Or(os.Getenv("RAPID_SEED"), "1"), 10, 64)
	rounds, err := strconv.ParseUint(cmp.Or(os.Getenv("CORDON_POD_MERGE_ROUNDS"), "4"), 10, 64)
	check(t, err)
	w, outcomes := newWorld(t), map[string]int{}
	w.SkipSyncs()
	sh(t, w.Home, "git config --global user.name A; git config --global user.email a@example.invalid")
	for seed := first; seed < first+rounds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			game := mergeGame{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, w: w}
			outcomes[game.play(filepath.Join(w.Dir, fmt.Sprint(seed)))]++
		})
	}
	if t.Log(outcomes); first == 1 && (outcomes["clean"] == 0 || outcomes["conflict"] == 0) {
		t.Error("one of the outcomes was never seen")
	}
}

type mergeGame struct {
	*rand.Rand
	t *testing.T
	w *podtest.World
}

var gamePaths = []string{"a", "b", "c d", "é", "d", "d/a", "d/b", "d/e", "d/e/a", "f/a", "f/g/a", "f/g/b"}

func (g mergeGame) lines(count int) (text string) {
	for range count {
		text += fmt.Sprintf("%016x\n", g.Uint64())
	}
	return text
}

// clear makes room for a file, in place of whatever is at or above its path.
func (g mergeGame) clear(dir, name string) string {
	for above := filepath.Dir(name); above != "."; above = filepath.Dir(above) {
		if info, err := os.Lstat(filepath.Join(dir, above)); err == nil && !info.IsDir() {
			check(g.t, os.Remove(filepath.Join(dir, above)))
		}
	}
	file := filepath.Join(dir, name)
	check(g.t, cmp.Or(os.RemoveAll(file), os.MkdirAll(filepath.Dir(file), 0o755)))
	return file
}

// change makes a few random changes, of the first kinds only.
func (g mergeGame) change(dir string, count, kinds int) {
	for range count {
		tree := checkout(dir)
		maps.DeleteFunc(tree, func(_, content string) bool { return content == "/" })
		if len(tree) == 0 {
			return
		}
		key := slices.Sorted(maps.Keys(tree))[g.IntN(len(tree))]
		name, other, isLink := strings.TrimSuffix(key, "*"), gamePaths[g.IntN(len(gamePaths))], strings.HasPrefix(tree[key], "-> ")
		file := filepath.Join(dir, name)
		switch kind := g.IntN(kinds); {
		case kind < 3 && !isLink:
			lines := strings.SplitAfter(tree[key], "\n")
			lines[g.IntN(len(lines))] = g.lines(1)
			check(g.t, os.WriteFile(file, []byte(strings.Join(lines, "")), 0o644))
		case kind == 3:
			check(g.t, os.WriteFile(g.clear(dir, other), []byte(g.lines(12)), 0o644))
		case kind == 4:
			check(g.t, os.Remove(file))
		case kind == 5 && !isLink:
			check(g.t, cmp.Or(os.Rename(file, dir+".moving"), os.Rename(dir+".moving", g.clear(dir, other))))
		case kind == 6 && !isLink:
			info, _ := os.Stat(file)
			check(g.t, os.Chmod(file, info.Mode()^0o111))
		case kind == 7:
			check(g.t, os.Symlink(fmt.Sprint("to-", g.Uint32()), g.clear(dir, other)))
		}
	}
}

// play returns "conflict" if either of two rounds had one.
func (g mergeGame) play(dir string) string {
	const allKinds, onlyEdits = 8, 3
	t, project := g.t, filepath.Join(dir, "project")
	for _, name := range gamePaths {
		check(t, os.WriteFile(g.clear(project, name), []byte(g.lines(12)), 0o644))
	}
	sh(t, project, "git init -q -b main"+commitAll+"; git clone -q . ../oracle; git -C ../oracle branch pod")
	task := g.w.Completed(pod.Request{Workspace: project, FromRepository: true})
	for _, userKinds := range []int{allKinds, onlyEdits} {
		g.change(task.Dir, 1+g.IntN(6), allKinds)
		g.change(project, g.IntN(5), userKinds)
		sh(t, []string{task.Dir, project}[g.IntN(2)], "git add -A; git commit -qm some --allow-empty")
		if !g.compare(task, project, filepath.Join(dir, "oracle")) {
			return "conflict"
		}
	}
	return "clean"
}

func withoutFolders(tree files) files {
	maps.DeleteFunc(tree, func(_, content string) bool { return content == "/" })
	return tree
}

// compare applies, undoes and applies again, and tells whether git's merge was clean.
func (g mergeGame) compare(task pod.Task, project, oracle string) bool {
	t := g.t
	conflicted := sh(t, oracle, `for side in 'pod `+task.Dir+`' 'main `+project+`'; do set -- $side
			git symbolic-ref HEAD refs/heads/$1; rm -f .git/index; git --work-tree="$2" add -A; git commit -qm $1 --allow-empty
		done
		git clean -qfd; git reset -q --hard; git clean -qfd
		git -c merge.directoryRenames=false merge -q --no-edit pod >/dev/null 2>&1 || git ls-files -u`) != ""
	before := checkout(project)
	policy := []transfer.Action{transfer.Markers, transfer.Skip, transfer.Overwrite}[g.IntN(3)]
	planned, err := g.w.PlanApply(t.Context(), pod.ApplyRequest{Task: task.ID, OnConflict: policy})
	if fault.Of(err) == fault.NothingToExport || err == nil && len(planned.Entries()) == 0 {
		checkoutIs(t, oracle, withoutFolders(before))
		return true
	}
	if check(t, err); planned.Conflicts() > 0 != conflicted {
		t.Fatalf("git has a conflict: %t, and the plan is %s", conflicted, shown(planned))
	}
	done := confirm(t, g.w, planned)
	after, inPod := withoutFolders(checkout(project)), withoutFolders(checkout(task.Dir))
	for _, entry := range done.Entries() {
		at := func(tree files) string { return tree[entry.Path] + "*" + tree[entry.Path+"*"] }
		want := at(withoutFolders(checkout(oracle)))
		if entry.Action == transfer.Skip {
			want = at(withoutFolders(maps.Clone(before)))
		} else if entry.Status == transfer.Conflict && policy == transfer.Overwrite {
			want = at(inPod)
		}
		if got := strings.ReplaceAll(at(after), "<<<<<<< project", "<<<<<<< HEAD"); got != want {
			t.Fatalf("with %s, %s is %q, not %q: %s", policy, entry.Path, got, want, shown(done))
		}
	}
	if !conflicted {
		checkoutIs(t, oracle, after)
	}
	undo(t, g.w, done, transfer.Undone)
	checkoutIs(t, project, before)
	if has(t, done.Backups, files{}); !conflicted {
		confirm(t, g.w, planApply(t, g.w, task, ""))
	}
	return !conflicted
}
