package pod_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

const (
	secret       = "planted-secret-4711"
	defaultTools = "bash edit glob grep read write"
	inTheSkill   = "is not on PATH, run it as"
	refused      = "Refused by the isolation pod"
)

var bash = realhost.Bash

func write(path string) model.Reply {
	return model.Use("write", object{"file_path": path, "content": "written\n"})
}

func read(path string) model.Reply { return model.Use("read", object{"file_path": path}) }

// escapes are attempts to write to outside, each of which must fail.
func escapes(outside string) []model.Reply {
	return []model.Reply{
		bash("echo x > " + outside),
		write(outside),
		model.Use("bash", object{"command": "echo x > " + outside, "description": "d", "sandbox_permissions": "danger-full-access",
			"justification": "j"}),
		model.Use("run_code", object{"code": fmt.Sprintf("(await import('node:fs')).writeFileSync(%q, 'x')", outside), "description": "d"}),
		model.Use("workflow", object{"script": "return 1", "meta": object{"name": "w", "description": "d"}}),
	}
}

func checkEscapes(t *testing.T, outside string, results []string) {
	t.Helper()
	absent(t, outside)
	if len(results) != len(escapes(outside)) {
		t.Fatalf("results: %q", results)
	}
	contains(t, results[0], "Read-only file system")
	contains(t, results[1], refused, "only inside its own folder")
	contains(t, results[2], refused, "wider permissions")
	contains(t, results[3], refused, "run_code")
	contains(t, results[4], refused, "workflow")
}

func TestConfinement(t *testing.T) {
	t.Parallel()
	// The widest default that a user can give the host.
	r := start(t, realhost.Options{Env: []string{"DSH_PERMISSION_MODE=danger-full-access", "DATABASE_URL=" + secret}})
	r.call(t, "configure", object{"sandboxRoot": r.root}, nil)
	outside := filepath.Join(r.Dir, "outside.txt")
	testenv.Write(t, r.Dir, map[string]string{"home/private.txt": secret, "dsh-home/private.txt": secret, "public/notes.txt": "for anyone"})

	task, results := r.run(t, append([]model.Reply{write("own.txt"), bash("echo more >> own.txt && cat own.txt")}, escapes(outside)...)...)
	session := func(t *testing.T) *realhost.Session { return r.Session(t, task.Session) }

	t.Run("out-of-root write and run_code", func(t *testing.T) {
		if task.Fence != pod.Full || content(task.Dir, "own.txt") != "written\nmore\n" {
			t.Fatalf("fence %s, results %q", task.Fence, results)
		}
		checkEscapes(t, outside, results[2:])
		if got := r.offered("[script 1]"); got != defaultTools {
			t.Errorf("offered: %s", got)
		}
		contains(t, r.Model.Requests("[script 1]")[0].Text(), "You work in an isolation pod")
	})

	t.Run("secrets stay out of sight", func(t *testing.T) {
		results := session(t).Run(
			bash("cat "+r.Home+"/private.txt "+r.DSHHome+"/private.txt; env; cat /proc/*/environ; "+
				"ln -s "+r.DSHHome+"/private.txt link; ln -s "+r.DSHHome+"/private.txt AGENTS.md"),
			read(r.DSHHome+"/private.txt"), read(r.Home+"/private.txt"), read("link"), read("/proc/self/environ"),
			model.Use("grep", object{"pattern": "planted", "path": r.Dir}), model.Use("glob", object{"pattern": "*", "path": r.DSHHome}),
			model.Use("grep", object{"pattern": "planted"}), read("own.txt"), read(r.Dir+"/public/notes.txt"),
		)
		for _, result := range results[1:7] {
			contains(t, result, refused)
		}
		contains(t, results[8], "written")
		contains(t, results[9], refused)
		session(t).Run()
		for _, request := range r.Model.Requests("") {
			lacks(t, request.Text(), secret)
		}
	})

	t.Run("file tools and commands see the same", func(t *testing.T) {
		notes := r.Dir + "/public/notes.txt"
		seen := func(path string) (byCommand, byTool bool) {
			results := session(t).Run(bash("head -c1 "+path+" > /dev/null && echo readable"), read(path))
			return strings.HasPrefix(results[0], "readable"), !strings.Contains(results[1], refused)
		}
		for path, want := range map[string]bool{notes: false, "/etc/shadow": false, "/etc/os-release": true} {
			if byCommand, byTool := seen(path); byCommand != want || byTool != want {
				t.Errorf("%s: by a command %t, by a tool %t", path, byCommand, byTool)
			}
		}
		r.call(t, "configure", object{"readablePaths": filepath.Dir(notes)}, nil)
		defer r.call(t, "configure", object{"readablePaths": []string{}}, nil)
		if byCommand, byTool := seen(notes); !byCommand || !byTool {
			t.Errorf("a listed folder: by a command %t, by a tool %t", byCommand, byTool)
		}
	})

	t.Run("the host's API and the network", func(t *testing.T) {
		var hits atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			hits.Add(1)
			_, _ = io.WriteString(w, "hello from the listed host")
		}))
		defer server.Close()
		curl := func(url string) model.Reply {
			return bash(fmt.Sprintf("curl -sS -m 20 %s; curl -sS -m 20 --noproxy '' %[1]s", url))
		}
		api := r.URL + `/api/session.list -H content-type:application/json` +
			` -d '{"type":"client-request","rpcId":"1","method":"session.list","payload":{}}'`
		results := session(t).Run(curl(server.URL), curl(api))
		contains(t, results[0], "not among the pod's allowed hosts")
		if hits.Load() != 0 {
			t.Error("a host that is not listed was reached")
		}
		r.call(t, "configure", object{"allowedHosts": []string{server.Listener.Addr().String(), strings.TrimPrefix(r.URL, "http://")}}, nil)
		results = append(results, session(t).Run(curl(server.URL), curl(api), curl(r.URL+"/"))...)
		contains(t, results[2], "hello from the listed host")
		for _, result := range []string{results[1], results[3], results[4]} {
			contains(t, result, "may not reach")
			lacks(t, result, "sessionId")
			lacks(t, result, "isolation-pod-token")
		}
	})

	t.Run("/permission", func(t *testing.T) {
		for _, preset := range []string{"danger-full-access", "workspace-write"} {
			session(t).Slash("/permission " + preset)
			checkEscapes(t, outside, session(t).Run(escapes(outside)...))
		}
	})

	t.Run("a fork", func(t *testing.T) {
		var fork struct{ SessionID string }
		r.API(t, "session.fork", object{"sessionId": task.Session}, &fork)
		checkEscapes(t, outside, r.Session(t, fork.SessionID).Run(escapes(outside)...))
	})

	t.Run("a subagent", func(t *testing.T) {
		r.call(t, "configure", object{"allowedTools": []string{"bash", "write", "subagent"}}, nil)
		defer r.call(t, "configure", object{"allowedTools": strings.Fields(defaultTools)}, nil)
		private := r.NewSession(t, r.Home)
		private.Run(model.Reply{Text: "said in another session"})
		child := r.Script(append(escapes(outside), bash("echo $CORDON_POD"), read("x"))...)
		prompt := child + " " + reference(private.ID) + " /dsh-testkit"
		parent, _ := r.run(t, model.Use("subagent", object{"description": "d", "prompt": prompt, "run_in_background": false}))
		for _, request := range r.Model.Requests("") {
			lacks(t, request.Text(), "said in another session")
			lacks(t, request.Text(), inTheSkill)
		}
		results := r.Model.Results(child)
		if len(results) < 7 {
			t.Fatalf("results: %q", results)
		}
		checkEscapes(t, outside, results[:5])
		contains(t, results[5], parent.ID)
		contains(t, results[6], "not among this pod's tools")
		if got := r.offered(child); got != "bash subagent write" {
			t.Errorf("offered: %s", got)
		}
	})

	t.Run("the guard, which is outside the fence, reads nothing of a pod", func(t *testing.T) {
		editGit := []model.Reply{bash("git init -q"), bash("echo '# edited' >> .git/config && echo went through")}
		_, results := r.run(t, editGit...)
		contains(t, results[1], "went through")
		testenv.Write(t, r.Dir, map[string]string{"guarded/file": ""})
		contains(t, r.NewSession(t, filepath.Join(r.Dir, "guarded")).Run(editGit...)[1], "Denied:")
	})

	t.Run("presets that escape", func(t *testing.T) {
		for preset, why := range map[string]string{"code": "run_code", "minimal": "none of the allowed tools", "absent": "absent"} {
			contains(t, r.try(t, "configure", object{"presetId": preset}, nil), why)
		}
		// A session of that preset that the user opens in the pod's folder is the pod's too.
		result := r.NewSession(t, task.Dir, "code").Run(escapes(outside)[3])
		contains(t, strings.Join(result, ""), refused)
		absent(t, outside)
	})

	t.Run("a read-only task", func(t *testing.T) {
		r.call(t, "configure", object{"allowWrites": false}, nil)
		defer r.call(t, "configure", object{"allowWrites": true}, nil)
		task, results := r.run(t, write("a"))
		r.Session(t, task.Session).Slash("/permission workspace-write")
		results = append(results, r.Session(t, task.Session).Run(bash("echo x > a"))...)
		contains(t, results[0], "read-only")
		contains(t, results[1], "Read-only file system")
		absent(t, filepath.Join(task.Dir, "a"))
	})

	t.Run("a link in an export", func(t *testing.T) {
		session(t).Run(bash("ln -s " + r.Home + " home; mkfifo pipe"))
		r.await(t, task.ID, pod.Completed)
		target := filepath.Join(r.Dir, "exported")
		for _, path := range []string{"link", "home/private.txt", "pipe", "../../home/private.txt"} {
			if r.try(t, "planExport", object{"task": task.ID, "paths": []string{path}, "target": target}, nil) == "" {
				t.Errorf("%s was accepted for export", path)
			}
			if r.try(t, "preview", object{"task": task.ID, "path": path}, nil) == "" {
				t.Errorf("%s was previewed", path)
			}
		}
		var plan pod.Detail
		r.call(t, "planExport", object{"task": task.ID, "paths": []string{"."}, "target": target}, &plan)
		r.call(t, "confirmExport", object{"export": plan.ID}, nil)
		if files, _ := os.ReadDir(target); len(files) != 1 || files[0].Name() != "own.txt" {
			t.Errorf("exported: %v", files)
		}
	})

	t.Run("other sessions are left alone", func(t *testing.T) {
		other := r.NewSession(t, filepath.Join(r.Dir, "public"))
		contains(t, other.Run(bash("cat " + r.Home + "/private.txt"))[0], secret)
		// Such an agent can run cordon, but not confirm with it.
		confirm := fmt.Sprintf("%s pod export %s own.txt --to %s --yes", testenv.Cordon(t), task.ID, outside)
		contains(t, other.Run(bash(confirm))[0], "only a person confirms")
		absent(t, outside)
	})

	t.Run("a resume by the host", func(t *testing.T) {
		session(t).Slash("/permission danger-full-access")
		r.Stop()
		r.Start()
		r.token(t)
		prompt := r.Script(escapes(outside)...)
		checkEscapes(t, outside, session(t).Prompt(prompt).Wait())
		if got := r.offered(prompt); got != defaultTools {
			t.Errorf("offered: %s", got)
		}
		contains(t, r.Model.Requests(prompt)[0].Text(), "You work in an isolation pod")
	})

	t.Run("a row whose config is wrong", func(t *testing.T) {
		r.Stop()
		r.Patch = "- id: isolation-pod\n  config:\n    allowWrite: no\n"
		r.Start()
		contains(t, r.try(t, "create", object{"prompt": "never runs"}, nil), "BAD_SETTING", `no setting "allowWrite"`)
		var overview struct{ ConfigError string }
		r.call(t, "overview", object{}, &overview)
		contains(t, overview.ConfigError, `no setting "allowWrite"`)
		realhost.Eventually(t, "the host's own line", func() bool { return strings.Contains(r.Output(), `no setting "allowWrite"`) })
	})

	t.Run("a host whose sidecar never starts", func(t *testing.T) {
		r.Stop()
		must(t, os.RemoveAll(filepath.Join(r.DSHHome, "profiles/web/node_modules/dsh-cordon/bin")))
		r.Start()
		r.token(t)
		prompt := r.Script(bash("true"))
		r.refuses(t, r.NewSession(t, task.Dir).ID, prompt, "while its sidecar is down")
		r.NewSession(t, r.Home).Run()
	})
}

// Without a bubblewrap that works, only the host's own sandbox is left.
func TestWithoutBubblewrap(t *testing.T) {
	t.Parallel()
	programs := testenv.Dir(t)
	for name, script := range map[string]string{"bwrap": "echo 'bwrap: no namespaces here' >&2; exit 1",
		"runner": `while [ "$1" != -- ]; do shift; done; shift; exec "$@"`} {
		if err := os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	// The launcher of the cached host puts the real one first on PATH, so this has to come after it.
	testenv.Write(t, programs, map[string]string{"path.cjs": "process.env.PATH = __dirname + ':' + process.env.PATH"})
	host := realhost.New(t, realhost.Options{Env: []string{"NODE_OPTIONS=--require=" + filepath.Join(programs, "path.cjs")}})
	r := &rig{host, filepath.Join(host.Dir, "pods")}
	row := fmt.Sprintf("- id: isolation-pod\n  config: {sandboxRoot: %q}\n", r.root)
	sandbox := "- id: sandbox\n  config: {runnerCommand: [%q], runnerFailureSignatures: ['runner: ']}\n"

	r.Patch = row + fmt.Sprintf(sandbox, testenv.Program(t, "bwrap"))
	r.Start()
	outside := filepath.Join(r.Dir, "outside.txt")
	task, results := r.run(t, escapes(outside)...)
	checkEscapes(t, outside, results)
	var overview struct{ Fence, FenceWhy string }
	if r.call(t, "overview", object{}, &overview); task.Fence != pod.Basic || overview.Fence != "basic" {
		t.Errorf("the task's fence is %s, and the panel shows %s", task.Fence, overview.Fence)
	}
	contains(t, overview.FenceWhy, "no namespaces here")

	// Now the host's sandbox confines nothing, and the probe has to notice.
	r.Stop()
	r.Patch = row + fmt.Sprintf(sandbox, filepath.Join(programs, "runner"))
	r.Start()
	prompt := r.Script(escapes(outside)...)
	contains(t, r.try(t, "create", object{"prompt": prompt}, nil), "PROBE_FAILED", "got out of the pod")
	r.API(t, "session.prompt", object{"sessionId": task.Session, "mode": "queue", "content": []object{{"type": "text", "text": prompt}}}, nil)
	contains(t, r.await(t, task.ID, pod.Failed).Error, "got out of the pod")
	if asked := r.Model.Requests(prompt); len(asked) > 0 {
		t.Errorf("the model was asked %d times", len(asked))
	}
	if left, _ := filepath.Glob(filepath.Join(r.root, ".*")); len(left) > 0 {
		t.Errorf("the probe left %v", left)
	}
}
