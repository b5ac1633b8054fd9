package try_test

import (
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/labelled"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// sampled has a fault after a restart. `make soak` runs every one.
var sampled = []string{"bad-session-event"}

func TestEveryCommandFindsTheSame(t *testing.T) {
	t.Parallel()
	for _, label := range labelled.Plugins(t) {
		// A coin has no one finding. On a host that a plugin excludes, `test` is unsupported and `try` fails: see e2e/choose.
		if label.Verdict == report.Flaky || label.Verdict == report.Unsupported {
			continue
		}
		if !slices.Contains(sampled, label.Name) && !testenv.EveryRound() {
			continue
		}
		t.Run(label.Name, func(t *testing.T) {
			u, folder := newUser(t), testenv.Plugin(label.Name)
			tested := testrun.New(t, folder).Expect(label.Verdict)
			var want []string
			for _, found := range tested.Findings() {
				if found.ID != "boot.unset-home" {
					want = append(want, found.ID)
					continue
				}
				// The other commands take DSH_HOME as the user has it.
				u.unsetHome()
				want = append(want, found.Actual.(string))
			}
			var flags []string
			if manifest, err := source.ReadManifest(folder); err != nil {
				t.Fatal(err)
			} else if !manifest.HasBrowserHalf() {
				flags = []string{"--no-browser"}
			}
			tried := u.cordon(tested.Code, append([]string{"try", folder}, flags...)...)
			u.same("try", slices.DeleteFunc(tried.ids(), func(id string) bool { return id == "note.profile.fresh" }), want)

			tarball := tried.keptTarball()
			if tarball == "" {
				tarball = u.fixture(label.Name)
			}
			u.add(tarball)
			u.bisectFinds(want, flags)
			u.upFinds(tarball, want, flags == nil)
		})
	}
}

func (u *user) same(command string, got, want []string) {
	u.Helper()
	if got, want = slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)); !slices.Equal(got, want) {
		u.Errorf("%s finds %q, and test %q", command, got, want)
	}
}

// atBoot gives the id under which a command that neither composes nor uninstalls meets the same fault, or "".
func atBoot(id string) string {
	switch {
	case id == "config.dump", strings.HasPrefix(id, "config.duplicate."):
		return "boot.outcome"
	case id == "reboot.session.resume":
		return "restart.session.resume"
	case strings.HasPrefix(id, "reboot."), strings.HasPrefix(id, "install."), strings.HasPrefix(id, "uninstall."):
		return ""
	}
	return id
}

// bisect names the first failure that keeps a part of the host from working.
func (u *user) bisectFinds(tested, flags []string) {
	var want, got []string
	for _, id := range tested {
		if id = atBoot(id); id != "" && want == nil && check.Row(strings.TrimPrefix(id, "restart.")).Harm >= check.Impairs {
			want = []string{id}
		}
	}
	for _, culprit := range u.cordon(len(want), append([]string{"bisect"}, flags...)...).Culprits {
		got = append(got, culprit.ID)
	}
	u.same("bisect", got, want)
}

// onLoad are the checks that need no more than a boot and a loaded page.
var onLoad = []string{"boot.", "row.", "schema.", "page.mounted", "page.served", "page.active", "page.slots", "page.errors", "canary.log-leak", "install.manifest."}

// up runs no turn, clicks nothing, and looks at no file or process. Its host always has DSH_HOME set.
func (u *user) upFinds(tarball string, tested []string, browser bool) {
	if u.homeUnset {
		return
	}
	var want []string
	for _, id := range tested {
		for _, runs := range onLoad {
			if strings.HasPrefix(id, runs) {
				want = append(want, id)
			}
		}
		if id != atBoot(id) && atBoot(id) == "boot.outcome" {
			want = append(want, atBoot(id))
		}
	}
	command := exec.Command(testenv.Cordon(u), "up", tarball, "--port=0", "--idle=3s", "--json", "--env=DEEPSEEK_API_KEY")
	if command.Env = append(u.env, "DEEPSEEK_API_KEY=sk-made-up-for-this-test"); browser {
		command.Args = append(command.Args, "--browser")
	}
	out, _ := command.Output()
	var verdict result
	if err := json.Unmarshal(out, &verdict); err != nil {
		u.Fatalf("up: %v: %s", err, out)
	}
	u.same("up", slices.DeleteFunc(verdict.ids(), func(id string) bool { return strings.HasPrefix(id, "note.") }), want)
}
