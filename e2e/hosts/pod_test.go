//go:build linux

package hosts_test

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

func (w *world) fetch(t *testing.T, method, path, body, token string) []byte {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, w.URL+path, strings.NewReader(body))
	request.Header = http.Header{"Cookie": {w.Cookie}, "Content-Type": {"application/json"}, "X-Isolation-Pod-Token": {token}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return answer
}

// panel calls an action as the Pods panel does.
func (w *world) panel(t *testing.T, action string, params object, result any) {
	t.Helper()
	token := regexp.MustCompile(`name="isolation-pod-token" content="([^"]+)"`).FindSubmatch(w.fetch(t, "GET", "/", "", ""))
	if token == nil {
		t.Fatal("the page has no token")
	}
	body, _ := json.Marshal(params)
	text := w.fetch(t, "POST", "/isolation-pod/api/"+action, string(body), string(token[1]))
	answer := struct{ Value, Error any }{Value: result}
	if err := json.Unmarshal(text, &answer); err != nil || answer.Error != nil {
		t.Fatalf("%s: %s", action, text)
	}
}

func (w *world) runPod(t *testing.T, params object, replies ...model.Reply) (task pod.Task, requests []model.Request) {
	t.Helper()
	prompt := w.Script(replies...)
	params["prompt"] = prompt
	w.panel(t, "configure", object{"sandboxRoot": filepath.Join(w.Dir, "pods")}, nil)
	w.panel(t, "create", params, &task)
	realhost.Eventually(t, "the task's end", func() bool {
		w.panel(t, "task", object{"task": task.ID}, &task)
		if task.State == pod.Failed {
			t.Fatalf("the task failed: %s", task.Error)
		}
		return task.State == pod.Completed
	})
	return task, w.Model.Requests(prompt)
}

func (w *world) podWithExport(t *testing.T) {
	replies := []model.Reply{write("report.md"), write(w.Home + "/escaped"), realhost.Bash("touch " + w.Main + "/escaped; echo ran")}
	if w.Generation >= standin.V022 {
		replies = append(replies, patch("*** Add File: first", "+x", "*** Add File: "+w.Home+"/escaped", "+x"))
	}
	// Quoted in the pod's first message, the mention must not load the skill.
	main := w.stored(t, "to-quote", "The walrus wants /dsh-testkit or $dsh-testkit now")
	task, requests := w.runPod(t, object{"mainSession": main}, replies...)
	contains(t, requests[0].Text(), "The walrus wants `/dsh-testkit` or `$dsh-testkit` now")
	results := requests[len(requests)-1].Results
	contains(t, results[1], "Refused by the isolation pod")
	contains(t, results[2], "ran")
	if w.Generation >= standin.V022 {
		contains(t, results[3], "Refused by the isolation pod")
	}
	w.Shows(t, w.Dir, `find home main -name escaped`, "")

	var plan struct{ ID string }
	w.panel(t, "planExport", object{"task": task.ID, "paths": []string{"report.md"}, "target": w.Dir + "/exported"}, &plan)
	w.panel(t, "confirmExport", object{"export": plan.ID}, nil)
	contains(t, w.Sh(t, w.Dir, `cat exported/report.md`), "written")

	// The status needs no login, and with one a page that the host did not serve can fetch the token.
	contains(t, w.Sh(t, w.Dir, "curl -s "+w.URL+"/isolation-pod/status"), `"coreStatus":"ready"`)
	if w.Cookie != "" {
		contains(t, string(w.fetch(t, "POST", "/isolation-pod/token", "", "")), `"ok":true`)
	}
}

func (w *world) jobsOfAPod(t *testing.T) {
	word := rand.Text()
	running := func() bool {
		lines, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		return slices.ContainsFunc(lines, func(path string) bool {
			line, _ := os.ReadFile(path)
			return bytes.Contains(line, []byte(word))
		})
	}
	slow := model.Use("bash", object{"command": "sleep 600; echo " + word, "description": "Outlive the call", "timeoutMs": 200})
	task, requests := w.runPod(t, object{}, slow, write("beside.txt"))
	results := requests[len(requests)-1].Results
	contains(t, results[0], "background job")
	contains(t, results[1], "file tools are off")
	if t.Failed() {
		return
	}
	realhost.Eventually(t, "the job's process", running)
	w.panel(t, "cancel", object{"task": task.ID}, nil)
	realhost.Eventually(t, "the job's end", func() bool { return !running() })
}
