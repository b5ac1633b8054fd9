// Package testrun runs the real `cordon test` for tests, and checks every report that it writes.
package testrun

import (
	"encoding/xml"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// Plugin writes a plugin whose one row has the package's name, and returns its folder. body is the
// code of its apply(ctx, config), which may await and has fs, path, os and tool(name, execute).
func Plugin(t testing.TB, name, body string, more map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "插件 dir", name)
	files := map[string]string{
		"package.json":     Manifest(name, ""),
		"cordis.patch.yml": fmt.Sprintf("- insert:\n    - id: %s\n      name: %s\n", name, name),
		"index.js": `import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
export const inject = ['tools']
export async function apply(ctx, config) {
  const tool = (name, execute) => ctx.tools.register({
    name, description: name, parameters: { type: 'object' }, execute: async input => String(await execute(input)),
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
  })
` + body + "\n}\n",
	}
	maps.Copy(files, more)
	testenv.Write(t, dir, files)
	return dir
}

// Manifest is a plugin's package.json, with more fields if fields is not empty.
func Manifest(name, fields string) string {
	if fields != "" {
		fields = ", " + fields
	}
	return fmt.Sprintf(`{"name": %q, "version": "1.0.0", "type": "module", "main": "index.js", `+
		`"dsh": {"bundle": {"patch": "./cordis.patch.yml"}}%s}`, name, fields)
}

// Run is one `cordon test`.
type Run struct {
	*exec.Cmd
	*report.Report // nil if it wrote none
	Output         string
	Code           int

	t       testing.TB
	printed strings.Builder
}

// New prepares `cordon test` in dir. Its Env may be changed before Finish.
func New(t testing.TB, dir string, args ...string) *Run {
	t.Helper()
	r := &Run{t: t, Output: filepath.Join(t.TempDir(), "run")}
	r.Cmd = exec.Command(testenv.Cordon(t), append([]string{"test", "--output", r.Output}, args...)...)
	r.Dir, r.Env = dir, append(os.Environ(), "CORDON_CACHE="+testenv.Cache)
	r.Stdout, r.Stderr = &r.printed, &r.printed
	return r
}

// With adds variables.
func (r *Run) With(env ...string) *Run {
	r.Env = append(r.Env, env...)
	return r
}

// Printed is all that the finished command printed.
func (r *Run) Printed() string { return r.printed.String() }

// Finish runs the command, or waits for it if it was started, and reads its report.
func (r *Run) Finish() *Run {
	r.t.Helper()
	if r.Process == nil {
		if err := r.Start(); err != nil {
			r.t.Fatal(err)
		}
	}
	_ = r.Wait()
	r.Code = r.ProcessState.ExitCode()
	if _, err := os.Stat(filepath.Join(r.Output, "report.json")); err == nil {
		r.Report = Check(r.t, r.Output)
	}
	return r
}

// Expect finishes the run and requires a verdict, its exit code, and findings that match patterns.
func (r *Run) Expect(verdict report.Verdict, patterns ...string) *Run {
	r.t.Helper()
	if r.Finish(); r.Report == nil || r.Verdict != verdict || r.Code != verdict.ExitCode() {
		r.t.Fatalf("want %s, got exit code %d:\n%s", verdict, r.Code, r.Printed())
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(r.Found()) {
			r.t.Errorf("no finding matches /%s/:\n%s", pattern, r.Printed())
		}
	}
	return r
}

// Found lists the findings, each as "label id: message".
func (r *Run) Found() string {
	var found strings.Builder
	for _, finding := range r.Findings() {
		fmt.Fprintf(&found, "%s %s: %s\n", finding.Label(), finding.ID, finding.Message)
	}
	return found.String()
}

// Passes requires passed assertions of these ids.
func (r *Run) Passes(ids ...string) *Run {
	r.t.Helper()
	passed := map[string]bool{}
	for _, stage := range r.Stages {
		for _, assertion := range stage.Assertions {
			passed[assertion.ID] = assertion.Status == report.StatusPassed
		}
	}
	for _, id := range ids {
		if !passed[id] {
			r.t.Errorf("%s did not pass; there are %v", id, passed)
		}
	}
	return r
}

// File reads a file of the run directory.
func (r *Run) File(name string) string {
	r.t.Helper()
	data, err := os.ReadFile(filepath.Join(r.Output, name))
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

// Everything is all that the run printed and wrote.
func (r *Run) Everything() string {
	all := r.Printed()
	for _, name := range r.Artifacts {
		all += r.File(name)
	}
	return all
}

var reportSchema = sync.OnceValue(func() *jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	return compiler.MustCompile(filepath.Join(testenv.Root(), "schemas", "report-v1.json"))
})

// Check requires a whole run directory: a valid report, its files, and advice for each finding.
func Check(t testing.TB, dir string) *report.Report {
	t.Helper()
	r, err := report.Read(filepath.Join(dir, "report.json"))
	if err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(filepath.Join(dir, "report.json"))
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(string(data)))
	if err := reportSchema().Validate(document); err != nil {
		t.Error(err)
	}
	files := r.Artifacts
	for _, stage := range r.Stages {
		files = append(files, stage.Artifacts...)
	}
	for _, name := range files {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			t.Error(err)
		}
	}
	for _, finding := range r.Findings() {
		if !finding.IsNote() && check.NextStep(finding.ID) == "" {
			t.Errorf("%s has no next step", finding.ID)
		}
	}
	junit, _ := os.ReadFile(filepath.Join(dir, "junit.xml"))
	if err := xml.Unmarshal(junit, new(struct{})); err != nil {
		t.Errorf("junit.xml: %v", err)
	}
	return r
}
