package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

func TestTheReadmesFailingRun(t *testing.T) {
	t.Parallel()
	command, output, _ := strings.Cut(blocks(pages(t)["README.md"], "console")[0], "\n")
	timeless := func(text string) string { return regexp.MustCompile(` +\d+\.\d s`).ReplaceAllString(text, "") }
	printed := timeless(testrun.New(t, testenv.Root(), strings.Fields(command)[3:]...).Expect(report.Failed).Printed())
	for line := range strings.Lines(timeless(output)) {
		if !strings.Contains(printed, line) {
			t.Errorf("%q is not in:\n%s", line, printed)
		}
	}
}

func TestTheManualsScenario(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"scenario.yaml": blocks(pages(t)["docs/scenario.md"], "yaml")[0]})
	testrun.New(t, testenv.Root(), "examples/hello", "--config", filepath.Join(dir, "scenario.yaml"), "--case", "exercise").Expect(report.Passed).Passes("turn.1.hello.1", "turn.1.sent.1")
}

// reader is someone who types the manual's commands into a shell, in a repository of their own.
type reader struct {
	t         *testing.T
	dir, home string
}

func newReader(t *testing.T, files map[string]string) reader {
	r := reader{t, testenv.Dir(t), testenv.Dir(t)}
	testenv.Write(t, r.dir, files)
	testenv.Write(t, r.home, map[string]string{".gitconfig": "[user]\nname = a\nemail = a@a.invalid\n"})
	r.run("git init -qb main && git add -A && git commit -qm one --allow-empty && git remote add origin ../absent && git config push.default current")
	return r
}

func (r reader) try(script string) (string, error) {
	command := exec.Command("sh", "-ec", script)
	command.Dir, command.Env = r.dir, []string{
		"PATH=" + filepath.Dir(testenv.Cordon(r.t)) + string(os.PathListSeparator) + os.Getenv("PATH"),
		"HOME=" + r.home, "CORDON_CACHE=" + testenv.Cache, "CORDON_DSH=" + os.Getenv("CORDON_DSH"),
	}
	out, err := command.CombinedOutput()
	return string(out), err
}

func (r reader) run(script string) string {
	r.t.Helper()
	out, err := r.try(script)
	if err != nil {
		r.t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return out
}

// sees types the command of a console block, and requires what the block shows.
func (r reader) sees(block string) {
	r.t.Helper()
	command, shown, _ := strings.Cut(strings.TrimPrefix(block, "$ "), "\n")
	if printed, _ := r.try(command); printed != shown {
		r.t.Errorf("%s prints:\n%s\nThe manual shows:\n%s", command, printed, shown)
	}
}

func TestTheManualsWorktree(t *testing.T) {
	t.Parallel()
	all := pages(t)
	r := newReader(t, map[string]string{".dsh/worktree-guard.json": blocks(all["docs/guard.md"], "json")[0]})
	steps := strings.Split(blocks(all["docs/worktrees.md"], "sh")[0], "\n")
	r.run(steps[0])
	inside := reader{t, filepath.Join(r.dir, ".worktrees", "worktree-fix-login"), r.home}
	inside.sees(blocks(all["docs/guard.md"], "console")[0])
	if said, err := inside.try("cordon guard check -- 'git push origin HEAD:release/1.4'"); err == nil || !strings.Contains(said, "release/1.4") {
		t.Errorf("the manual's config does not protect a release branch: %s", said)
	}
	for line := range strings.Lines(blocks(all["docs/guard-internals.md"], "sh")[0]) {
		if said, err := inside.try(line); (err != nil) != strings.Contains(line, "# denied") {
			t.Errorf("%s%v: %s", line, err, said)
		}
	}
	// e2e/worktree tests the agent's part on the real host.
	const agent = `dsh() { echo fixed >login.txt && git add login.txt && git commit -qm Fix; }`
	r.run(agent + "\n" + strings.Join(steps[1:], "\n"))
	if left := r.run("cat login.txt && git branch --format '%(refname:short)' && git worktree list | wc -l"); strings.Join(strings.Fields(left), " ") != "fixed main 1" {
		t.Error(left)
	}
}

func TestTheManualsInit(t *testing.T) {
	t.Parallel()
	r := newReader(t, map[string]string{
		"plugin/package.json":     testrun.Manifest("my-plugin", `"devDependencies": {"dsh-cordon": "*"}`),
		"plugin/cordis.patch.yml": "- insert: [{id: my-plugin, name: my-plugin}]\n",
		"plugin/index.js":         "export function apply() {}",
	})
	shown := blocks(pages(t)["docs/init.md"], "console")[0]
	r.sees(shown)
	_, next, _ := strings.Cut(shown, "Next: cordon test")
	testrun.New(t, r.dir, append(strings.Fields(next), "--case", "assemble")...).Expect(report.Passed).Passes("config.row.my-plugin")
}

func TestTheManualsSkills(t *testing.T) {
	t.Parallel()
	printed := newReader(t, nil).run(blocks(pages(t)["docs/agents.md"], "sh")[0] + "cat .agents/skills/*/SKILL.md")
	if !strings.Contains(printed, "schemaVersion: 1") || !strings.Contains(printed, "name: dsh-verify-isolated") {
		t.Error(printed)
	}
}
