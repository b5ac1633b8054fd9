package matrix

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

var someHosts = []string{"0.1.0-rc.8", "0.1.0-rc.6", "1.0.0"}

func planOf(kind Kind, plugins, hosts int, shard Shard) *Plan {
	plan := NewPlan(kind, someHosts[:hosts], map[string]string{"--suite": "quick"}, shard)
	for i := range plugins {
		plan.Add(fmt.Sprintf("secret-%d@1.0.0", i), source.Spec{Kind: source.Npm})
	}
	return plan
}

// judging is work whose verdicts come from a function, with a report that depends on the cell alone.
func judging(verdict func(Cell) report.Verdict) Work {
	return Work{Jobs: 3, Done: func(Cell, Result, bool) {}, Test: func(_ context.Context, cell Cell, dir string) (*report.Report, error) {
		at := time.Unix(1e9+int64(cell.index), 0).UTC()
		full := &report.Report{SchemaVersion: 1, StartedAt: at, EndedAt: at, Verdict: verdict(cell), Subject: report.Subject{SourceDigest: "sha256:0"}}
		if full.Verdict != report.Passed {
			full.Stages = []report.Stage{{ID: report.Boot}}
			full.Stages[0].Add(report.KindSubject, report.Fail("boot.outcome", "<b>|\"\x00%s\n# and more", cell.Plugin))
		}
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return nil, err
		}
		return full, writeJSON(filepath.Join(dir, "report.json"), full)
	}}
}

func passing(Cell) report.Verdict { return report.Passed }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func complete(dir string, plan *Plan, work Work) Summary {
	run := must(Open(dir, plan))
	defer run.Close()
	must(0, run.Execute(context.Background(), work))
	return must(run.Conclude())
}

func files(dir string) map[string]string {
	all := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			all[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return nil
	})
	return all
}

func TestMergedShardsEqualOneRun(t *testing.T) {
	base := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir := must(os.MkdirTemp(base, ""))
		kind, plugins := Matrix, 1
		if rapid.Bool().Draw(t, "cohort") {
			kind, plugins = Cohort, rapid.IntRange(1, 4).Draw(t, "plugins")
		}
		hosts, count := rapid.IntRange(1, 3).Draw(t, "hosts"), rapid.IntRange(1, 5).Draw(t, "shards")
		verdicts := rapid.SliceOfN(rapid.SampledFrom(worstFirst), plugins*hosts, plugins*hosts).Draw(t, "verdicts")
		work := judging(func(cell Cell) report.Verdict { return verdicts[cell.index] })
		summary := complete(dir+"/whole", planOf(kind, plugins, hosts, Whole), work)
		var dirs []string
		cells := 0
		for i := range count {
			plan := planOf(kind, plugins, hosts, Shard{i + 1, count})
			if size := len(slices.Collect(plan.Cells())); size != plan.Size() {
				t.Fatalf("shard %s has %d cells, and says %d", plan.Shard, size, plan.Size())
			}
			dirs, cells = append(dirs, fmt.Sprint(dir, "/shard-", i)), cells+plan.Size()
			complete(dirs[i], plan, work)
		}
		merged := must(must(FindShards(rapid.Permutation(dirs).Draw(t, "order"))).Merge(context.Background(), dir+"/merged"))
		defer merged.Close()
		must(merged.Conclude())
		whole := files(dir + "/whole")
		if got := files(dir + "/merged"); cells != plugins*hosts || fmt.Sprint(got) != fmt.Sprint(whole) {
			t.Fatalf("%d cells; merged:\n%v\nwhole:\n%v", cells, got, whole)
		}
		if slices.Contains(verdicts, report.Failed) != (summary.Worst() == report.Failed) || !slices.Contains(verdicts, summary.Worst()) {
			t.Fatalf("the worst of %v is %s", verdicts, summary.Worst())
		}
		for name, content := range whole {
			if kind == Cohort && !strings.HasPrefix(name, ".private/") && strings.Contains(content, "secret") {
				t.Fatalf("%s names a plugin", name)
			}
			if filepath.Ext(name) == ".json" && !json.Valid([]byte(content)) || filepath.Ext(name) == ".xml" && xml.Unmarshal([]byte(content), new(struct{})) != nil {
				t.Fatalf("%s is not well-formed: %s", name, content)
			}
		}
	})
}

func TestOnlyAPassOfEveryCellIsAPass(t *testing.T) {
	counts := newCounts("")
	for _, step := range []struct {
		verdict report.Verdict
		code    int
	}{{report.Passed, 0}, {report.Unsupported, 4}, {report.InfrastructureError, 3}, {report.Invalid, 2}, {report.Flaky, 5}, {report.Failed, 1}} {
		if counts.add(Result{Verdict: step.verdict}); counts.Worst().ExitCode() != step.code {
			t.Errorf("%s gives %s", counts, counts.Worst())
		}
	}
}

func TestResumeRepeatsOnlyWhatHasNoVerdictOnThePlugin(t *testing.T) {
	dir, folder := t.TempDir(), t.TempDir()
	plan := planOf(Cohort, 5, 1, Whole)
	plan.Subjects[2].Spec = source.Spec{Kind: source.Directory, Path: folder}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	work := judging(func(cell Cell) report.Verdict {
		if cell.index == 3 {
			interrupt()
		}
		return []report.Verdict{report.Failed, report.InfrastructureError, report.Passed, report.Failed}[cell.index]
	})
	work.Jobs = 1
	run := must(Open(dir, plan))
	if _, err := Open(dir, plan); err == nil || !strings.Contains(err.Error(), "another cordon") {
		t.Errorf("a second process got %v", err)
	}
	if err := run.Execute(ctx, work); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	run.Close()
	resume := func() (tested []int) {
		work := judging(func(cell Cell) report.Verdict { tested = append(tested, cell.index); return report.Passed })
		work.Jobs = 1
		if summary := complete(dir, plan, work); summary.String() != "4 passed, 1 failed" {
			t.Error(summary)
		}
		return tested
	}
	if tested := resume(); !slices.Equal(tested, []int{1, 3, 4}) {
		t.Errorf("tested %v", tested)
	}
	testenv.Write(t, folder, map[string]string{"node_modules/x": ""})
	if tested := resume(); tested != nil {
		t.Errorf("a finished cohort tested %v", tested)
	}
	testenv.Write(t, folder, map[string]string{"index.js": ""})
	testenv.Write(t, dir, map[string]string{".private/sample-05/cell.json": ""})
	if tested := resume(); !slices.Equal(tested, []int{2, 4}) {
		t.Errorf("after an edit and a damaged result, tested %v", tested)
	}
}

func TestAnotherRunIsRefusedAndLeftWhole(t *testing.T) {
	for want, change := range map[string]func(*Plan){
		"it has 2 plugins, not 3":    func(p *Plan) { p.Add("more@1.0.0", source.Spec{}) },
		"its plugin 2 is":            func(p *Plan) { p.Subjects[1].Plugin = "other@1.0.0" },
		"its DSH versions":           func(p *Plan) { p.Hosts = []string{"2.0.0"} },
		`its --suite is "quick"`:     func(p *Plan) { p.Settings["--suite"] = "full" },
		"it is shard 1/1, not 1/2":   func(p *Plan) { p.Shard = Shard{1, 2} },
		"it was made by Cordon 0.1.": func(p *Plan) { p.TestkitVersion = "9.0.0" },
	} {
		dir, plan := t.TempDir(), planOf(Cohort, 2, 1, Whole)
		complete(dir, plan, judging(passing))
		before := files(dir)
		change(plan)
		if _, err := Open(dir, plan); err == nil || !strings.Contains(err.Error(), want) || fmt.Sprint(files(dir)) != fmt.Sprint(before) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestMergeRefusals(t *testing.T) {
	edit := func(name, old, new string) func(string) {
		return func(dir string) {
			name := filepath.Join(dir, name)
			must(0, os.WriteFile(name, []byte(strings.ReplaceAll(string(must(os.ReadFile(name))), old, new)), 0o600))
		}
	}
	const result = "b/dsh-0.1.0-rc.6/cell.json"
	for want, spoil := range map[string]func(dir string){
		"missing: shard 2/2":       func(dir string) { os.RemoveAll(dir + "/b") },
		"holds no cohort":          func(dir string) { os.RemoveAll(dir + "/a"); os.Remove(dir + "/b/plan.json") },
		"is not finished":          func(dir string) { os.Remove(filepath.Join(dir, result)) },
		"shard 1/2 is given twice": edit("b/plan.json", "2/2", "1/2"),
		"the same N":               edit("b/plan.json", "2/2", "2/3"),
		"not of the same run":      edit("b/plan.json", "quick", "full"),
		"has format 2":             edit("b/plan.json", `"schemaVersion": 1`, `"schemaVersion": 2`),
		"not an exact DSH":         edit("b/plan.json", "0.1.0-rc.6", "../../x"),
		"is not a result":          edit(result, "passed", "fine"),
		"changed between":          edit(result, `"sha256:0"`, `"sha256:1", "treeDigest": "sha256:2"`),
	} {
		dir := t.TempDir()
		complete(dir+"/a", planOf(Matrix, 1, 2, Shard{1, 2}), judging(passing))
		complete(dir+"/b", planOf(Matrix, 1, 2, Shard{2, 2}), judging(passing))
		must(FindShards([]string{dir}))
		spoil(dir)
		if _, err := FindShards([]string{dir}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestFormat1StillOpens(t *testing.T) {
	merged := must(must(FindShards([]string{"testdata/format-1"})).Merge(t.Context(), t.TempDir()))
	defer merged.Close()
	if summary := must(merged.Conclude()); summary.String() != "1 passed, 1 failed" || summary.FirstFailures[report.InstallPlugin] != 1 {
		t.Error(summary)
	}
}

func TestReportsAreNotKeptInMemory(t *testing.T) {
	const plugins, reportBytes = 300, 256 << 10
	var running, most atomic.Int32
	work := judging(passing)
	test := work.Test
	work.Test = func(ctx context.Context, cell Cell, dir string) (*report.Report, error) {
		defer running.Add(-1)
		if running.Add(1) > int32(work.Jobs) {
			most.Store(running.Load())
		}
		full, err := test(ctx, cell, dir)
		full.ReproductionCommand = strings.Repeat("x", reportBytes)
		return full, err
	}
	var heap []uint64
	done := 0
	work.Done = func(Cell, Result, bool) {
		if done++; done == 10 || done == plugins {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap = append(heap, stats.HeapAlloc)
		}
	}
	complete(t.TempDir(), planOf(Cohort, plugins, 1, Whole), work)
	if heap[1] > heap[0]+10*reportBytes || most.Load() > 0 {
		t.Errorf("the heap went from %d to %d bytes; %d tests ran at once", heap[0], heap[1], most.Load())
	}
}

func TestParseShard(t *testing.T) {
	for _, bad := range []string{"", "1", "0/2", "3/2", "-1/2", "1/0", "1/257", "a/b", "1/2/3", "1.5/2", "99999999999999999999/99999999999999999999"} {
		if shard, err := ParseShard(bad); err == nil {
			t.Errorf("%q gave %s", bad, shard)
		}
	}
	if shard := must(ParseShard(" 2 / 03")); shard != (Shard{2, 3}) {
		t.Error(shard)
	}
}

func FuzzStoredPlan(f *testing.F) {
	for _, kind := range []Kind{Matrix, Cohort} {
		f.Add(must(json.Marshal(planOf(kind, 1, 2, Shard{1, 2}))))
	}
	f.Fuzz(func(t *testing.T, stored []byte) {
		var plan Plan
		if json.Unmarshal(stored, &plan) != nil || plan.check() != nil {
			return
		}
		folders := map[string]bool{}
		for cell := range plan.Cells() {
			if folders[cell.Folder] = true; !filepath.IsLocal(cell.Folder) {
				t.Errorf("a cell lies in %s", cell.Folder)
			}
		}
		if len(folders) != plan.Size() {
			t.Errorf("%d cells have the folders %v", plan.Size(), folders)
		}
	})
}
