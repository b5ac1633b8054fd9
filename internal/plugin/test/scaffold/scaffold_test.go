package scaffold

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

const manifest = `{"name": "@Some/my_plugin", "version": "1.0.0", "dsh": {"bundle": {"patch": "./patch.yml"}}}`

func repository(t *testing.T) string {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{".git": "gitdir: elsewhere", "p/package.json": manifest, "p/patch.yml": "- insert: [{id: row}]"})
	return dir
}

func initialize(dir string, force bool) (outcomes string, err error) {
	project, err := Inspect(dir, "")
	if err != nil {
		return "", err
	}
	files, err := project.Files([]string{"1.0.0"})
	if err == nil {
		err = Write(project.Root, files, force)
	}
	return fmt.Sprint(files[0].Outcome, " ", files[1].Outcome, " ", files[2].Outcome), err
}

func TestRowsAreThoseThatTheHostInserts(t *testing.T) {
	rows, err := scenario.ReadYAML(strings.ReplaceAll(`
- id: host-row
  config: {id: not-a-row}
- insert:
    - id: zeta
      disabled: !!js process.platform === 'win32'
      config:
        models: [{id: a-setting}]
        dir: !!js >-
          new URL('x', ctx.baseUrl)
    - name: has-no-id
    - {id: list-config, config: [{id: a-setting-too}]}
    - id: group
      group: true
      config: [{id: member}, {id: 7}]
- id: group
  insert: [{id: alpha}, {id: zeta}]
`, "\n", "\r\n"), parsePatch)
	if want := []string{"7", "alpha", "group", "list-config", "member", "zeta"}; err != nil || !slices.Equal(rows, want) {
		t.Errorf("%v, %v", rows, err)
	}
}

func TestAliasesDoNotMultiplyTheWork(t *testing.T) {
	patch := "- insert: &a0 [{id: row}]\n"
	for i := range 60 {
		patch += fmt.Sprintf("- insert: &a%d [{group: true, config: *a%d}, {group: true, config: *a%[2]d}]\n", i+1, i)
	}
	if rows, err := scenario.ReadYAML(patch, parsePatch); err != nil || !slices.Equal(rows, []string{"row"}) {
		t.Error(rows, err)
	}
}

func TestNamesStayTextInBothFiles(t *testing.T) {
	word := rapid.OneOf(rapid.SampledFrom([]string{"null", "on", "1e3", "~", "a: b", "a #b", "1.0.0"}), rapid.StringMatching(`[a-z插*&!%@'"\\{\[,#:$-][a-z 件'"\\#:$(){}.]{0,6}[a-z:]`))
	rapid.Check(t, func(t *rapid.T) {
		project := Project{Plugin: word.Draw(t, "folder"), Name: "@Some/my_plugin", Rows: rapid.SliceOfNDistinct(word, 1, 3, rapid.ID).Draw(t, "rows")}
		hosts := []string{"0.1.0-rc.8", "1.0.0+build"}[:rapid.IntRange(1, 2).Draw(t, "hosts")]
		files, _ := project.Files(hosts)
		s, err := scenario.Parse(string(files[0].Content))
		if err != nil || s.Name != "some-my-plugin-quick" || !slices.Equal(s.Expect.Rows, project.Rows) || !slices.Equal(s.DSH.Versions, hosts) {
			t.Fatalf("%v in:\n%s", err, files[0].Content)
		}
		var workflow struct {
			Jobs map[string]struct{ Env map[string]string }
		}
		err = yaml.Unmarshal(files[1].Content, &workflow)
		if env := workflow.Jobs["lifecycle"].Env; err != nil || env["PLUGIN"] != "./"+project.Plugin || env["CONFIG"] != project.Plugin+"/dsh-testkit.yaml" {
			t.Fatalf("%v, %v", err, env)
		}
	})
}

func TestTheRepositoryRoot(t *testing.T) {
	dir := repository(t)
	expect := func(repoRoot, want string) {
		t.Helper()
		if project, err := Inspect(dir+"/p", repoRoot); !strings.Contains(fmt.Sprint("[", project.Plugin, "]", err), want) {
			t.Errorf("want %s, got %+v, %v", want, project, err)
		}
	}
	expect("", "[p]")
	expect(dir+"/p", "[.]")
	expect(t.TempDir(), "is not inside --repo-root")
	os.Remove(dir + "/.git")
	expect("", "[.]")
	expect(dir, "[p]")
}

func TestARefusalChangesNothing(t *testing.T) {
	write := func(name, content string) func(string) {
		return func(dir string) { testenv.Write(t, dir, map[string]string{name: content}) }
	}
	link := func(name, target string) func(string) {
		return func(dir string) {
			os.Remove(filepath.Join(dir, name))
			if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, each := range []struct {
		want  string
		spoil func(dir string)
	}{
		{".agents is a symbolic link", link(".agents", "p")},
		{"dsh-testkit.yaml is a symbolic link", link("p/dsh-testkit.yaml", "nowhere")},
		{".agents is not a folder", write(".agents", "")},
		{"SKILL.md is not a regular file", write(SkillPath+"/x", "")},
		{"rename it to dsh-testkit.yaml", write("p/dsh-testkit.yml", "")},
		{"is not a DSH bundle", write("p/package.json", `{"name": "x", "version": "1.0.0"}`)},
		{"package.json:2:", write("p/package.json", "{\n,}")},
		{"does not exist", write("p/package.json", strings.Replace(manifest, "patch.yml", "gone.yml", 1))},
		{"regular file inside the plugin", write("p/package.json", strings.Replace(manifest, "./patch.yml", "../.git", 1))},
		{"regular file inside the plugin", link("p/patch.yml", "../.git")},
		{"inserts no row", write("p/patch.yml", "- id: host-row\n  disabled: true")},
		{"inserts no row", write("p/patch.yml", "")},
		{"no-break space", write("p/patch.yml", "- insert:\n  - id:\u00a0x\n    name: x")},
		{"exceeded max depth", write("p/patch.yml", "- insert: "+strings.Repeat("[a,\n ", 40_000))},
		{"patch.yml:3:", write("p/patch.yml", "- insert:\n  - id: x\n    name: @scope/x")},
	} {
		dir := repository(t)
		each.spoil(dir)
		before, _ := fstree.Take(dir, nil)
		_, err := initialize(dir+"/p", true)
		if after, _ := fstree.Take(dir, nil); err == nil || !strings.Contains(err.Error(), each.want) || len(fstree.Diff(before, after)) > 0 {
			t.Errorf("want %q, got %v and %v", each.want, err, fstree.Diff(before, after))
		}
	}
	dir := repository(t)
	if err := os.Rename(dir+"/p", dir+"/${{ github.token }}"); err != nil {
		t.Fatal(err)
	}
	if _, err := initialize(dir+"/${{ github.token }}", true); err == nil {
		t.Error("an expression reached the workflow")
	}
}

func TestAWindowsCheckoutIsUnchanged(t *testing.T) {
	dir := repository(t)
	if outcomes, err := initialize(dir+"/p", false); outcomes != "created created created" || err != nil {
		t.Fatal(outcomes, err)
	}
	workflow, _ := os.ReadFile(filepath.Join(dir, WorkflowPath))
	testenv.Write(t, dir, map[string]string{WorkflowPath: "\ufeff" + strings.ReplaceAll(string(workflow), "\n", "\r\n"), "p/package.json": "\ufeff" + manifest})
	if outcomes, err := initialize(dir+"/p", false); outcomes != "unchanged unchanged unchanged" || err != nil {
		t.Error(outcomes, err)
	}
}

func FuzzParsePatch(f *testing.F) {
	f.Add("- insert: &a [{id: x, group: true, config: *a}]")
	f.Add("- insert:\n  - id: !!js x\n")
	f.Add("0")
	f.Fuzz(func(t *testing.T, content string) {
		// One file of several may insert nothing, so no rows is no error.
		rows, err := scenario.ReadYAML(content, parsePatch)
		blank := func(id string) bool { return strings.TrimSpace(id) == "" }
		if err != nil && len(rows) > 0 || slices.ContainsFunc(rows, blank) {
			t.Error(rows, err)
		}
	})
}

func TestThePatchMayBeAList(t *testing.T) {
	dir := repository(t)
	testenv.Write(t, dir, map[string]string{
		"p/package.json": strings.Replace(manifest, `"./patch.yml"`, `["./settings.yml", "./patch.yml", "more.yml"]`, 1),
		"p/settings.yml": "- {id: host-row, config: {}}", "p/more.yml": "- insert: [{id: more}, {id: row}]",
	})
	if project, err := Inspect(filepath.Join(dir, "p"), ""); err != nil || !slices.Equal(project.Rows, []string{"more", "row"}) {
		t.Error(project.Rows, err)
	}
}
