package pod_test

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

func background(command string) model.Reply {
	return model.Use("bash", object{"command": command, "description": "d", "run_in_background": true})
}

// sleeper returns a command that runs until it is killed, and the word by which running finds it.
func sleeper() (command, word string) {
	word = "sleeper-" + rand.Text()
	return "exec -a " + word + " sleep 600", word
}

// authenticating gives the host the check that newer ones have, while a file named "on" lies beside it.
const authenticating = `import { existsSync } from 'node:fs'
export const inject = ['connection']
export function apply(ctx) {
  const check = request => (request.headers.cookie === 'signed-in' ? undefined : 401)
  const get = () => (existsSync(import.meta.dirname + '/on') ? check : undefined)
  Object.defineProperty(ctx.connection[Symbol.for('cordis.original')], 'requestRejection', { get })
}`

func TestTurns(t *testing.T) {
	t.Parallel()
	plugin := testenv.Dir(t)
	testenv.Write(t, plugin, map[string]string{"index.mjs": authenticating})
	r := start(t, realhost.Options{Patch: fmt.Sprintf("- insert: [{id: authenticating, name: %q}]", filepath.Join(plugin, "index.mjs"))})
	never, _ := held(model.Reply{})

	t.Run("access", func(t *testing.T) { testAccess(t, r) })
	t.Run("a host that authenticates", func(t *testing.T) {
		testenv.Write(t, plugin, map[string]string{"on": ""})
		defer os.Remove(filepath.Join(plugin, "on"))
		contains(t, r.try(t, "exports", object{}, nil), "FORBIDDEN")
		_, answer := fetch(t, http.MethodPost, r.URL+"/isolation-pod/token", "", map[string]string{"Cookie": "signed-in"})
		contains(t, answer, r.token(t))
		_, answer = fetch(t, http.MethodPost, r.URL+"/isolation-pod/api/exports", "{}", map[string]string{"Cookie": "signed-in"})
		contains(t, answer, "BAD_TOKEN")
	})
	r.call(t, "configure", object{"sandboxRoot": r.root, "maxConcurrent": 1}, nil)

	t.Run("follow-ups wait in the same queue", func(t *testing.T) {
		idle, _ := r.run(t)
		reply, release := held(model.Reply{Text: "first"})
		first, second, third := r.Script(reply), r.Script(), r.Script()
		r.create(t, object{"prompt": first})
		followUp := r.Session(t, idle.Session).Prompt(second)
		r.await(t, idle.ID, pod.Queued)
		last := r.create(t, object{"prompt": third})
		r.awaitRequests(t, first, 1)
		if last.State != pod.Queued || len(r.Model.Requests(second))+len(r.Model.Requests(third)) > 0 {
			t.Error("the limit of one was passed")
		}
		release()
		followUp.Wait()
		r.await(t, last.ID, pod.Completed)
		var order []string
		for _, request := range r.Model.Requests("") {
			order = append(order, request.Marker)
		}
		if got := order[len(order)-3:]; !slices.Equal(got, []string{first, second, third}) {
			t.Errorf("order: %q", got)
		}
	})

	for name, stop := range map[string]func(*testing.T, pod.Task) pod.State{
		"cancel": func(t *testing.T, task pod.Task) pod.State {
			r.call(t, "cancel", object{"task": task.ID}, nil)
			return pod.Cancelled
		},
		"DSH's stop button": func(t *testing.T, task pod.Task) pod.State {
			r.API(t, "session.cancel", object{"sessionId": task.Session}, nil)
			return pod.Cancelled
		},
		"the time limit": func(t *testing.T, task pod.Task) pod.State {
			r.expire(t, task)
			return pod.Timeout
		},
		"a sidecar that dies": func(t *testing.T, _ pod.Task) pod.State {
			_ = r.Sidecar(t).Kill()
			return pod.Interrupted
		},
		"a restart of the sidecar": func(t *testing.T, _ pod.Task) pod.State {
			r.call(t, "restart", object{}, nil)
			return pod.Interrupted
		},
	} {
		t.Run(name+" ends commands and jobs", func(t *testing.T) {
			job, jobWord := sleeper()
			command, commandWord := sleeper()
			prompt := r.Script(background(job), read("x"), bash(command), never)
			task := r.create(t, object{"prompt": prompt})
			realhost.Eventually(t, "both commands", func() bool { return running(jobWord+"\x00600") && running(commandWord+"\x00600") })
			contains(t, r.Model.Results(prompt)[1], "while a background command runs")
			want := stop(t, task)
			realhost.Eventually(t, "the commands to end", func() bool { return !running(jobWord) && !running(commandWord) })
			r.await(t, task.ID, want)
			contains(t, r.Session(t, task.Session).Run(bash("echo again"))[0], "again")
			r.await(t, task.ID, pod.Completed)
			if asked := len(r.Model.Requests(prompt)); asked != 3 {
				t.Errorf("the stopped turn asked the model %d times", asked)
			}
		})
	}

	t.Run("a job that outlives its turn", func(t *testing.T) {
		job, word := sleeper()
		task, _ := r.run(t, background(job))
		realhost.Eventually(t, "the job", func() bool { return running(word + "\x00600") })
		out, _ := r.Cordon(r.Dir, "pod", "clean", task.ID, "--yes").CombinedOutput()
		contains(t, string(out), "background command")
		r.call(t, "clean", object{"task": task.ID, "scope": "all"}, nil)
		absent(t, task.Dir)
		realhost.Eventually(t, "the job to end", func() bool { return !running(word) })

		// Its session can still be typed into, and must not run unconfined.
		r.refuses(t, task.Session, r.Script(bash("true")), "record was cleaned up")
	})

	t.Run("a job that ends wakes its task through the queue", func(t *testing.T) {
		prompt := r.Script(background("until [ -e go ]; do sleep 0.1; done"), model.Reply{Text: "waiting"}, model.Reply{Text: "woken"})
		task := r.await(t, r.create(t, object{"prompt": prompt}).ID, pod.Completed)
		blocker := r.create(t, object{"prompt": r.Script(never)})
		testenv.Write(t, task.Dir, map[string]string{"go": ""})
		r.await(t, task.ID, pod.Queued)
		r.call(t, "cancel", object{"task": blocker.ID}, nil)
		if result := r.await(t, task.ID, pod.Completed).Result; result != "woken" {
			t.Error(result)
		}
	})

	t.Run("a background subagent holds the place until it is cancelled", func(t *testing.T) {
		r.call(t, "configure", object{"allowedTools": []string{"bash", "subagent"}}, nil)
		command, word := sleeper()
		child := r.Script(model.Use("report", object{"output": "under way"}), bash(command))
		prompt := r.Script(model.Use("subagent", object{"description": "d", "prompt": child}))
		task := r.create(t, object{"prompt": prompt})
		realhost.Eventually(t, "the child's command", func() bool { return running(word + "\x00600") })
		lacks(t, r.Model.Results(child)[0], refused)
		r.await(t, task.ID, pod.Running)
		r.call(t, "cancel", object{"task": task.ID}, nil)
		realhost.Eventually(t, "the command to end", func() bool { return !running(word) })
		r.run(t)
		r.await(t, task.ID, pod.Cancelled)
	})

	t.Run("a session's command cannot act as the user", func(t *testing.T) {
		testenv.Write(t, r.Dir, map[string]string{"ordinary/ask": `
			row=${2:-isolation-pod}
			token=$(curl -s "$1/" | sed -n 's/.*name="'$row'-token" content="\([^"]*\)".*/\1/p')
			curl -s "$1/$row/api/${3:-exports}" -H "x-$row-token: $token" -H content-type:application/json -d {}`})
		results := r.NewSession(t, filepath.Join(r.Dir, "ordinary")).Run(
			bash("sh ask $DSH_WEB_URL"), bash("exec env -i PATH=$PATH sh ask $DSH_WEB_URL"),
			bash("(setsid sh ask $DSH_WEB_URL > answer &); until [ -s answer ]; do sleep 0.1; done; cat answer"),
			bash("sh ask $DSH_WEB_URL worktree-panel repositories"))
		for _, result := range results[:4] {
			contains(t, result, "a process that DSH started")
		}
		out, err := r.Command(filepath.Join(r.Dir, "ordinary"), "sh", "ask", r.URL).Output()
		must(t, err)
		contains(t, string(out), `"ok":true`)
	})

	t.Run("return", func(t *testing.T) { testReturn(t, r) })
}

func testReturn(t *testing.T, r *rig) {
	main := r.NewSession(t, r.Home)
	main.Run(model.Reply{Text: "said in the main session: /dsh-testkit and dsh-session:broken"})
	// Of two markers in one message, the scripted model takes the longer.
	const prompt = "the task that returns"
	r.Model.Script(prompt, model.Reply{Text: "the pod's answer"})
	task := r.await(t, r.create(t, object{"prompt": prompt, "mainSession": main.ID}).ID, pod.Completed)
	contains(t, r.Model.Requests(prompt)[0].Text(), "assistant: said in the main session")
	lacks(t, r.Model.Requests(prompt)[0].Text(), inTheSkill)

	never, _ := held(model.Reply{})
	first, waiting := r.Script(never), r.Script(model.Reply{Text: "got it"})
	running, queued := r.create(t, object{"prompt": first}), r.create(t, object{"prompt": waiting})
	r.awaitRequests(t, first, 1)
	r.Kill()
	r.Start()
	r.await(t, running.ID, pod.Interrupted)
	r.await(t, queued.ID, pod.Interrupted)
	r.call(t, "resume", object{"task": queued.ID}, nil)
	if result := r.await(t, queued.ID, pod.Completed).Result; result != "got it" {
		t.Errorf("the message that waited in the queue was answered with %q", result)
	}

	var preview pod.Preview
	r.call(t, "previewReturn", object{"task": task.ID}, &preview)
	contains(t, preview.Text, "the pod's answer")
	confirm := object{"task": task.ID, "ticket": preview.Ticket, "text": "edited by the user /dsh-testkit " + reference(task.Session)}

	// Sent while the main session is between a tool call and its result, it joins the next step.
	reply, release := held(bash("true"))
	turn := main.Prompt(r.Script(reply))
	r.awaitRequests(t, turn.Prompt, 1)
	r.call(t, "confirmReturn", confirm, nil)
	r.call(t, "confirmReturn", confirm, nil)
	release()
	turn.Wait()
	requests := r.Model.Requests("")
	seen := requests[len(requests)-1].Text()
	if strings.Count(seen, "edited by the user") != 1 || strings.Contains(seen, "the pod's answer") || strings.Contains(seen, inTheSkill) {
		t.Errorf("the main session's model saw: %s", seen)
	}
}

func testAccess(t *testing.T, r *rig) {
	token := r.token(t)
	_, status := fetch(t, http.MethodGet, r.URL+"/isolation-pod/status", "", nil)
	if want := fmt.Sprintf(`{"ok":true,"pluginVersion":%q,"coreStatus":"ready","taskCount":0,"diagnostics":{"restarts":0}}`,
		version.Cordon); status != want {
		t.Errorf("status: %s", status)
	}
	absent(t, pod.StoreDir(r.DSHHome))

	for _, c := range []struct {
		header, value, path, body string
		want                      int
	}{
		{"Origin", r.URL, "/api/exports", "{}", 200},
		{"X-Isolation-Pod-Token", "", "/api/exports", "{}", 401},
		{"X-Isolation-Pod-Token", strings.Repeat("a", len(token)), "/api/exports", "{}", 401},
		{"X-Isolation-Pod-Token", "", "/token", "{}", 401},
		{"Host", "other.invalid", "/api/exports", "{}", 403},
		{"Host", "127.0.0.1.other.invalid", "/api/exports", "{}", 403},
		{"Origin", "http://other.invalid", "/api/exports", "{}", 403},
		{"Origin", "http://127.0.0.1:1", "/api/exports", "{}", 403},
		{"Origin", "null", "/api/exports", "{}", 403},
		{"Sec-Fetch-Site", "same-site", "/api/exports", "{}", 403},
		{"Content-Type", "text/plain", "/api/exports", "{}", 415},
		{"Origin", r.URL, "/api/exports", "[", 400},
		{"Origin", r.URL, "/api/constructor", "{}", 404},
		{"Origin", r.URL, "/api/judge", "{}", 404},
	} {
		headers := map[string]string{"Content-Type": "application/json", "X-Isolation-Pod-Token": token}
		headers[c.header] = c.value
		if got, answer := fetch(t, http.MethodPost, r.URL+"/isolation-pod"+c.path, c.body, headers); got != c.want {
			t.Errorf("%+v: %d %s", c, got, answer)
		}
	}
}

// expire moves a turn's deadline into the past, since the shortest limit is 30 s.
func (r *rig) expire(t *testing.T, task pod.Task) {
	db, err := sql.Open("sqlite", filepath.Join(pod.StoreDir(r.DSHHome), "pods.db")+"?_pragma=busy_timeout(30000)")
	if err == nil {
		_, err = db.Exec(`UPDATE tasks SET body = json_set(body, '$.deadline', '2001-01-01T00:00:00Z') WHERE id = ?`, task.ID)
	}
	if err != nil || db.Close() != nil {
		t.Fatal(err)
	}
}
