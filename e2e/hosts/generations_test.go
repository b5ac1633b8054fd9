//go:build linux

// Package hosts_test runs Cordon on stand-ins for the later generations of DSH.
package hosts_test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

type object = map[string]any

// world is one boot of a generation with the bundle, the probe and some broken plugins.
type world struct {
	*realhost.Host
	realhost.Project
	probe *dsh.Probe
}

func TestEachGeneration(t *testing.T) {
	t.Parallel()
	for _, generation := range standin.Later {
		t.Run(string(generation), func(t *testing.T) {
			t.Parallel()
			w := boot(t, generation)
			t.Run("the old calls are gone", w.oldCallsAreGone)
			t.Run("broken plugins", w.brokenPlugins)
			t.Run("the probe", w.probeDrivesASession)
			t.Run("the guard and the worktree tools", w.guardAndWorktrees)
			t.Run("a pod with export", w.podWithExport)
			t.Run("the jobs of a pod", w.jobsOfAPod)
			last := w.NewSession(t, w.Home)
			t.Run("no default preset", func(t *testing.T) {
				contains(t, last.Use("drop_default_preset", nil), "dropped")
				if err := w.probe.CreateSession(t.Context(), "bare", nil); err != nil {
					t.Error(err)
				}
			})
			last.Slash("/throw")
			t.Run("a late exception", w.lateException)
		})
	}
}

func boot(t *testing.T, generation standin.Generation) *world {
	w := &world{Host: realhost.New(t, realhost.Options{Generation: generation, Checked: true})}
	w.Project = w.NewProject(t)

	profile := filepath.Join(w.DSHHome, "profiles/web")
	if err := os.CopyFS(filepath.Join(profile, "node_modules"), os.DirFS("testdata/packages")); err != nil {
		t.Fatal(err)
	}
	w.Sh(t, profile, `sed -i 's/"bundles": \[/&"outdated", /; s/"dsh-cordon"$/&, "troubles"/' package.json`)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	probeURL := "file://" + w.Dir + "/probe"
	testenv.Write(t, w.Dir+"/probe", dsh.ProbeFiles())
	_, variable := dsh.ProbeSettings{Port: listener.Addr().(*net.TCPAddr).Port}.Launch(probeURL)
	w.Env, w.Patch = []string{variable}, dsh.Profile{}.Overlay(probeURL, nil)
	w.Start()
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	var settled sync.Map
	w.probe = dsh.AttachProbe(conn, func(notice dsh.Notice) { settled.Store(notice.Kind, true) })
	realhost.Eventually(t, "the probe's word that the tree has settled", func() bool {
		_, found := settled.Load("settled")
		return found || strings.Contains(w.Output(), "cordon-probe (")
	})
	return w
}

var (
	contains = realhost.Contains
	write    = realhost.Write
)

func patch(lines ...string) model.Reply {
	return model.Use("apply_patch", object{"input": "*** Begin Patch\n" + strings.Join(lines, "\n") + "\n*** End Patch"})
}

// oldCallsAreGone holds the stand-in itself to its word: without that, the other parts would prove nothing.
func (w *world) oldCallsAreGone(t *testing.T) {
	want := "session.events sessionPersistence.inspect shell.run source.plugin"
	if w.Generation >= standin.V021 {
		want += " tools.execute"
	}
	if w.Generation >= standin.V022 {
		want += " ctx.root tools.schemas connection.requestRejection"
	}
	if got := w.NewSession(t, w.Home).Use("missing_calls", nil); got != want {
		t.Errorf("missing are %q, want %q", got, want)
	}
}

func (w *world) brokenPlugins(t *testing.T) {
	rows, err := w.probe.Rows(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	standing := map[string]string{}
	for _, row := range rows {
		standing[row.ID] = row.State + ": " + row.Error
	}
	contains(t, standing["helper"], "active")
	contains(t, standing["throws"], "failed: no settings")
	contains(t, standing["unloadable"], "failed: Cannot find module", "absent.js")
	contains(t, standing["waits"], "pending: waiting for service: nowhere")
	contains(t, standing["preset"], "failed: ", "absent.js")
	contains(t, standing["too-old"], "disabled")

	left := dsh.LeftOut(w.Output())
	if len(left) != 2 || left[0].Bundle != "outdated" || left[1].Row != "too-old" || !dsh.Incompatible(left[0].Reason) {
		t.Errorf("left out are %q", left)
	}
	contains(t, dsh.LoadWarning(w.Output()), `"outdated"`, `"too-old"`, "no settings", "waiting for service: nowhere")
}

// stored makes a session in which the user has said this, and which the host has unloaded.
func (w *world) stored(t *testing.T, id, said string) string {
	t.Helper()
	contains(t, w.NewSession(t, w.Home).Use("store_session", object{"id": id, "dir": w.Main, "said": said}), "stored")
	return id
}

func (w *world) probeDrivesASession(t *testing.T) {
	ctx, session := t.Context(), w.stored(t, "to-resume", "Remember the pelican")
	if err := w.probe.ResumeSession(ctx, session, nil); err != nil {
		t.Fatal(err)
	}
	prompt := w.Script(model.Use("read", object{"file_path": "README.md"}))
	turn, err := w.probe.Prompt(ctx, session, prompt)
	if err != nil || turn.End != "completed" || len(turn.Results) != 1 {
		t.Fatalf("%+v, %v", turn, err)
	}
	contains(t, w.Model.Requests(prompt)[0].Text(), "Remember the pelican")

	result, err := w.probe.Call(ctx, session, "read", object{"file_path": "README.md"})
	contains(t, fmt.Sprint(result.IsError, " ", result.Text, err), "false ", "hello")

	result, err = w.probe.Call(ctx, session, "conditional", object{})
	contains(t, fmt.Sprint(result.IsError, " ", result.Text, err), "false admitted")

	inventory, err := w.probe.Inventory(ctx, session)
	if err != nil || model.CheckTools(inventory.Tools) != nil || !slices.Contains(inventory.Services, "tools") {
		t.Fatalf("%v, %v, with the services %q", err, model.CheckTools(inventory.Tools), inventory.Services)
	}
	contains(t, strings.Join(inventory.ToolNames(), " "), "bash", "conditional")

	patch := filepath.Join(w.DSHHome, "profiles/web", dsh.PatchFile)
	before, _ := os.ReadFile(patch)
	err = w.probe.TouchStores(ctx)
	if after, _ := os.ReadFile(patch); err != nil || string(after) != string(before) {
		t.Errorf("%v; touching the stores made the user's patch:\n%s", err, after)
	}
}

func (w *world) guardAndWorktrees(t *testing.T) {
	const denied = "Error: Denied"
	session := w.NewSession(t, w.A)
	turn := session.Prompt(w.Script(write("own.txt"), model.Use("worktree_commit", object{"message": "from the agent"})))
	results := turn.Wait()
	contains(t, w.Model.Requests(turn.Prompt)[0].Text(), "works in the git worktree "+w.A)
	contains(t, w.Sh(t, w.A, `git log -1 --format=%s --name-only`)+fmt.Sprint(results), "from the agent\n\nown.txt")

	// From here on only the guard stands in the way.
	session.Slash("/permission danger-full-access")
	for _, result := range session.Run(write(w.B+"/intruder"), realhost.Bash("touch ../worktree-b/intruder")) {
		contains(t, result, denied)
	}
	if w.Generation >= standin.V022 {
		results := session.Run(
			patch("*** Add File: fine.txt", "+x", "*** Add File: ../worktree-b/intruder", "+x"),
			patch("*** Update File: README.md", "*** Move to: ../../intruder", "-hello", "+x"),
			patch("*** Add File: fine.txt", "+x"),
		)
		contains(t, results[0], denied)
		contains(t, results[1], denied)
		contains(t, results[2], "Applied")
	}
	if w.Generation >= standin.V021 {
		// Seen from where the session began, the first path leaves the worktree and the second stays in it.
		w.Sh(t, w.A, `mkdir sub; ln -s ../../worktree-b sub/across`)
		session.Slash("/cd sub")
		results := session.Run(write("../inside.txt"), write("across/intruder"), realhost.Bash("touch across/intruder"))
		contains(t, w.Sh(t, w.A, `cat inside.txt || true`)+results[0], "written")
		contains(t, results[1], denied)
		contains(t, results[2], denied)
	}
	w.Shows(t, w.Main, `find . -name intruder`, "")
}

func (w *world) lateException(t *testing.T) {
	realhost.Eventually(t, "the host's last words", func() bool { return strings.Contains(w.Output(), "thrown late") })
	if !dsh.GoingDown(w.Output()) {
		t.Error("the host is taken to run on")
	}
	contains(t, dsh.Cause(w.Output()), "Error: thrown late")
}
