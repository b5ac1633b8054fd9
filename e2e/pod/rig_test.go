// Package e2e_test runs pods on the real DSH, with the scripted model.
package pod_test

import (
	"bytes"
	"encoding/base64"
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
)

type object = map[string]any

// rig is a host, and a client of its pod routes that behaves like the panel.
type rig struct {
	*realhost.Host
	root string
}

func start(t *testing.T, options realhost.Options) *rig {
	t.Helper()
	host := realhost.Start(t, options)
	return &rig{host, filepath.Join(host.Dir, "pods")}
}

func fetch(t *testing.T, method, url, body string, headers map[string]string) (int, string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	request.Host = headers["Host"]
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(answer)
}

func (r *rig) token(t *testing.T) string {
	t.Helper()
	var match []string
	realhost.Eventually(t, "the token in the page", func() bool {
		_, page := fetch(t, http.MethodGet, r.URL+"/", "", nil)
		match = regexp.MustCompile(`name="isolation-pod-token" content="([^"]+)"`).FindStringSubmatch(page)
		return match != nil
	})
	return match[1]
}

// try calls an action, and returns the code and text of its refusal.
func (r *rig) try(t *testing.T, action string, params object, result any) string {
	t.Helper()
	body, _ := json.Marshal(params)
	_, text := fetch(t, http.MethodPost, r.URL+"/isolation-pod/api/"+action, string(body),
		map[string]string{"Content-Type": "application/json", "X-Isolation-Pod-Token": r.token(t)})
	var answer struct {
		Value json.RawMessage
		Error *struct{ Code, Message string }
	}
	if err := json.Unmarshal([]byte(text), &answer); err != nil {
		t.Fatalf("%s: %v in %s", action, err, text)
	}
	if answer.Error != nil {
		return answer.Error.Code + ": " + answer.Error.Message
	}
	if result != nil {
		if err := json.Unmarshal(answer.Value, result); err != nil {
			t.Fatal(err)
		}
	}
	return ""
}

func (r *rig) call(t *testing.T, action string, params object, result any) {
	t.Helper()
	if refusal := r.try(t, action, params, result); refusal != "" {
		t.Fatalf("%s: %s", action, refusal)
	}
}

func (r *rig) create(t *testing.T, params object) (task pod.Task) {
	t.Helper()
	r.call(t, "create", params, &task)
	return task
}

func (r *rig) await(t *testing.T, id string, want pod.State) (task pod.Description) {
	t.Helper()
	realhost.Eventually(t, "task "+id+" to be "+string(want), func() bool {
		task = pod.Description{}
		if r.try(t, "describe", object{"task": id}, &task) == "" && task.State == pod.Failed && want != pod.Failed {
			t.Fatalf("the task failed: %s", task.Error)
		}
		return task.State == want
	})
	return task
}

// run starts a task that plays the replies, and returns it with its tool results once it has completed.
func (r *rig) run(t *testing.T, replies ...model.Reply) (pod.Task, []string) {
	t.Helper()
	prompt := r.Script(replies...)
	task := r.await(t, r.create(t, object{"prompt": prompt}).ID, pod.Completed).Task
	return task, r.Model.Results(prompt)
}

// held returns a reply that the model gives only once release is called.
func held(reply model.Reply) (model.Reply, func()) {
	hold := make(chan struct{})
	reply.Hold = hold
	return reply, func() { close(hold) }
}

func (r *rig) awaitRequests(t *testing.T, prompt string, count int) {
	t.Helper()
	realhost.Eventually(t, "the model to be asked about "+prompt, func() bool { return len(r.Model.Requests(prompt)) >= count })
}

func (r *rig) offered(prompt string) string {
	var names []string
	for _, tool := range r.Model.Requests(prompt)[0].Tools {
		names = append(names, tool.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// log returns the events of a session, as the host has them.
func (r *rig) log(t *testing.T, session string) []string {
	t.Helper()
	var history struct {
		Events []struct{ Event json.RawMessage }
	}
	r.API(t, "session.history", object{"sessionId": session}, &history)
	var events []string
	for _, entry := range history.Events {
		events = append(events, string(entry.Event))
	}
	return events
}

// refuses checks that a prompt ends with this cause before it reaches the model.
func (r *rig) refuses(t *testing.T, session, prompt, cause string) {
	t.Helper()
	r.Session(t, session).Prompt(prompt)
	realhost.Eventually(t, "the refusal", func() bool {
		return len(r.Model.Requests(prompt)) > 0 || strings.Contains(strings.Join(r.log(t, session), ""), cause)
	})
	if len(r.Model.Requests(prompt)) > 0 {
		t.Error("the model was asked")
	}
}

// reference is how a message has the host paste another session in.
func reference(session string) string {
	return "dsh-session:" + base64.RawURLEncoding.EncodeToString([]byte(`"`+session+`"`))
}

// running tells whether a process with this word on its command line exists.
func running(word string) bool {
	lines, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	return slices.ContainsFunc(lines, func(path string) bool {
		line, _ := os.ReadFile(path)
		return bytes.Contains(line, []byte(word))
	})
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in: %s", want, got)
		}
	}
}

func lacks(t *testing.T, got, unwanted string) {
	t.Helper()
	if strings.Contains(got, unwanted) {
		t.Errorf("found %q in: %s", unwanted, got)
	}
}

func absent(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Lstat(path); err == nil {
		t.Errorf("%s exists", path)
	}
}

func content(path ...string) string {
	data, _ := os.ReadFile(filepath.Join(path...))
	return string(data)
}
