package gate_test

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

type object = map[string]any

func TestInsideDSH(t *testing.T) {
	t.Parallel()
	host := realhost.Start(t, realhost.Options{Env: []string{"CORDON_DSH="}})
	workspace, outside := filepath.Join(host.Dir, "workspace"), filepath.Join(host.Dir, "outside")
	testenv.Write(t, outside, plugin("", "outside", ""))
	testenv.Write(t, workspace, plugin("", "fine", ""))
	testenv.Write(t, workspace, files{
		"dsh-testkit.yaml": "schemaVersion: 1\nname: ignored\nexpect: {rows: [absent]}\n",
		"index.js":         "import fs from 'node:fs'\nexport function apply() { if (fs.existsSync(" + quote(host.Dir) + ")) throw new Error('not in a sandbox') }",
	})
	if err := os.Symlink(outside, workspace+"/link"); err != nil {
		t.Fatal(err)
	}
	start := func(session *realhost.Session, args object) *realhost.Turn {
		args["confirm"] = true
		return session.Prompt(host.Script(model.Use("dsh_test", args)))
	}
	approved := func(t *testing.T, args object) (result struct {
		ExitCode                                                int
		Verdict, RunDirectory, ReportPath, Summary, Diagnostics string
	},
	) {
		turn := start(host.NewSession(t, workspace), args)
		contains(t, turn.Answer(true), "Test "+workspace+" on your DSH")
		if results := turn.Wait(); json.Unmarshal([]byte(results[0]), &result) != nil {
			t.Fatal(results)
		}
		return result
	}

	t.Run("refusals run nothing", func(t *testing.T) {
		session := host.NewSession(t, workspace)
		refusals := [][2]string{
			{`{}`, "confirm: true"}, {`{"confirm": false}`, "confirm: true"}, {`{"confirm": "true"}`, "don't fit"},
			{`{"confirm": true, "runner": "local"}`, `unknown field "runner"`}, {`{"confirm": true, "suite": "--unsafe-local"}`, "quick or full"},
			{`{"confirm": true, "dshVersion": "next"}`, "not an exact"}, {`{"confirm": true, "source": "some-plugin@^1"}`, "not exact"},
			{`{"confirm": true, "source": "../outside"}`, "outside the workspace"}, {`{"confirm": true, "source": "link"}`, "outside the workspace"},
			{`{"confirm": true, "updateFrom": ` + quote(outside) + `}`, "outside the workspace"}, {`{"confirm": true, "source": "file:."}`, "refused"},
			{`{"confirm": true, "source": "git+file://` + outside + `#` + strings.Repeat("0", 40) + `"}`, "refused"},
		}
		var calls []model.Reply
		for _, each := range refusals {
			calls = append(calls, model.Use("dsh_test", json.RawMessage(each[0])))
		}
		results := session.Run(calls...)
		for i, each := range refusals {
			contains(t, results[i], "Error:", each[1])
		}
		turn := start(session, object{})
		turn.Answer(false)
		contains(t, turn.Wait()[0], "did not approve")
		session.Slash("/permission danger-full-access")
		contains(t, start(session, object{}).Wait()[0], "can't ask")
		if _, err := os.Stat(workspace + "/.dsh-testkit"); err == nil {
			t.Error("a run was started")
		}
	})
	t.Run("a pass, in a sandbox and without the scenario", func(t *testing.T) {
		result := approved(t, object{"expectedRows": []string{"row"}})
		full := testrun.Check(t, result.RunDirectory)
		contains(t, full.ReproductionCommand, "@deepseek-ai/dsh/lib/bin.js") // the host that the agent runs in
		if result.ExitCode != 0 || result.Verdict != "passed" || full.Scenario.Name == "ignored" || result.ReportPath != result.RunDirectory+"/report.json" || !strings.HasPrefix(result.RunDirectory, workspace) {
			t.Errorf("%+v", result)
		}
	})
	t.Run("a failure names its cause", func(t *testing.T) {
		result := approved(t, object{"expectedRows": []string{"--absent"}, "lifecycleCase": "assemble"})
		if contains(t, result.Summary, "config.row.--absent", "Next:"); result.ExitCode != 1 || result.Verdict != "failed" {
			t.Errorf("%+v", result)
		}
	})
	t.Run("a link can't lead the evidence out", func(t *testing.T) {
		linked := filepath.Join(host.Dir, "linked")
		testenv.Write(t, linked, plugin("", "linked", ""))
		if err := os.Symlink(outside, linked+"/.dsh-testkit"); err != nil {
			t.Fatal(err)
		}
		turn := start(host.NewSession(t, linked), object{})
		turn.Answer(true)
		contains(t, turn.Wait()[0], "inside the workspace")
		if _, err := os.Stat(outside + "/runs"); err == nil {
			t.Error("it wrote outside")
		}
	})
	t.Run("the skills load, with their references and the binary", func(t *testing.T) {
		session := host.NewSession(t, workspace)
		for name, reference := range (files{"dsh-testkit": "scenario", "dsh-verify-isolated": "browser"}) {
			page := session.Use("skill", object{"name": name})
			_, base, _ := strings.Cut(page, "Base directory for this skill: ")
			base, _, _ = strings.Cut(base, "\n")
			_, binary, _ := strings.Cut(page, "run it as ")
			binary, _, _ = strings.Cut(binary, ".\n")
			title, _, _ := strings.Cut(read(t, testenv.Root(), "bundle/skills", name, "references", reference+".md"), "\n")
			for _, result := range session.Run(model.Use("read", object{"file_path": base + "/references/" + reference + ".md"}), realhost.Bash(binary+" skill "+name+" "+reference)) {
				contains(t, result, title)
			}
		}
	})
	endedBy := func(stop func(*realhost.Session, *testing.T)) func(*testing.T) {
		return func(t *testing.T) {
			marker := rand.Text()
			testenv.Write(t, workspace, plugin("slow/", "slow", `"scripts": {"prepack": "sleep 600; : `+marker+`"}`))
			session := host.NewSession(t, workspace)
			start(session, object{"source": "slow"}).Answer(true)
			testrun.Await(t, "the plugin's script", func() bool { return testrun.Running(marker) })
			stop(session, t)
			testrun.Await(t, "the end of the plugin's script", func() bool { return !testrun.Running(marker) })
		}
	}
	t.Run("cancelling ends the plugin", endedBy(func(session *realhost.Session, t *testing.T) {
		host.API(t, "session.cancel", object{"sessionId": session.ID}, nil)
	}))
	t.Run("so does killing the host", endedBy(func(*realhost.Session, *testing.T) { host.Kill() }))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
