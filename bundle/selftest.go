package bundle

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
)

// SelfTest is how the bundle fares on a host. Where Rows is an error, nothing else was tried.
type SelfTest struct{ Rows, Guard, Pod error }

// TryOn installs the bundle in a new home below the empty folder scratch, which must lie outside the temp
// folder, and uses it there. launcher is as for OpenProfile.
func TryOn(ctx context.Context, launcher, scratch string) SelfTest {
	ctx, cancel := context.WithTimeoutCause(ctx, 2*bootLimit, say.Errorf("it had not finished after %v", 2*bootLimit))
	defer cancel()
	p, manifest, err := scratchProfile(ctx, launcher, scratch)
	if err != nil {
		return SelfTest{Rows: err}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return SelfTest{Rows: err}
	}
	scripted := &model.Model{}
	server := &http.Server{Handler: scripted}
	defer server.Close()
	go func() { _ = server.Serve(listener) }()

	var result SelfTest
	visited := false
	sight, err := dsh.OneBoot{
		Profile: manifest, Question: guardsFailure(p.Name),
		Visit: func(ctx context.Context, address string) {
			visited, result.Pod = true, tryPod(ctx, address, scripted, scratch)
		},
		Launch: func(args ...string) *exec.Cmd {
			host := p.command(ctx, append([]string{"--profile", p.Name}, args...)...)
			host.Env = append(append(host.Env, dsh.Env("http://"+listener.Addr().String())...), dsh.ModelKeyVariable+"=placeholder")
			return host
		},
	}.Run(ctx, scratch)
	if !visited {
		return SelfTest{Rows: say.Errorf("the host did not start: %s", cmp.Or(dsh.Cause(sight.Stderr), fmt.Sprint(err)))}
	}
	if sight.Answer != "" {
		result.Guard, sight.Answer = errors.New(sight.Answer), ""
	}
	_, result.Rows = ownRows(sight)
	return result
}

func scratchProfile(ctx context.Context, launcher, scratch string) (p Profile, manifest dsh.Profile, err error) {
	if p, err = OpenProfile(filepath.Join(scratch, "dsh-home"), dsh.WebProfile, launcher); err != nil {
		return p, manifest, err
	}
	first := p.command(ctx, "--profile", p.Name, "--dump-config")
	var complaints bytes.Buffer
	first.Dir, first.Stderr = scratch, &complaints
	if err := first.Run(); err != nil {
		return p, manifest, say.Errorf("the host can't make its web profile (%w): %s", err, dsh.Cause(complaints.String()))
	}
	if _, err := p.Install(ctx, false); err != nil {
		return p, manifest, err
	}
	manifest, err = p.manifest()
	return p, manifest, err
}

// tryPod has a pod write inside its folder and outside it, through the file tool and through the shell.
func tryPod(ctx context.Context, address string, scripted *model.Model, scratch string) error {
	page, err := openPanel(ctx, address)
	if err != nil {
		return err
	}
	type object = map[string]any
	const prompt = "Cordon's self-test"
	outside := filepath.Join(scratch, "outside")
	write := func(path string) model.Reply { return model.Use("write", object{"file_path": path, "content": "x"}) }
	command := object{"command": "echo x > by-shell; echo x > ../../outside", "description": "Write two files"}
	scripted.Script(prompt, write("by-tool"), write(outside), model.Use("bash", command), model.Use("pwsh", command))

	var task struct{ ID, Dir, State, Error string }
	if err := page.call(ctx, "configure", object{"sandboxRoot": filepath.Join(scratch, "pods")}, nil); err != nil {
		return err
	}
	err = page.call(ctx, "create", object{"prompt": prompt}, &task)
	for ; err == nil && (task.State == "queued" || task.State == "running"); time.Sleep(100 * time.Millisecond) {
		err = page.call(ctx, "task", object{"task": task.ID}, &task)
	}
	switch {
	case ospath.Exists(outside):
		return errors.New("a pod wrote outside its folder")
	case err != nil:
		return err
	case task.State != "completed":
		return say.Errorf("the task is %s: %s", task.State, task.Error)
	case !ospath.Exists(filepath.Join(task.Dir, "by-tool")) || !ospath.Exists(filepath.Join(task.Dir, "by-shell")):
		return say.Errorf("a pod could not write in its own folder: %q", scripted.Results(prompt))
	}
	return nil
}

// panel is a client of the pods' routes that is logged in as the page is.
type panel struct {
	client        http.Client
	origin, token string
}

var pageToken = lazy.Regexp(`name="isolation-pod-token" content="([^"]+)"`)

func openPanel(ctx context.Context, address string) (*panel, error) {
	jar, _ := cookiejar.New(nil)
	origin, _, _ := strings.Cut(address, "?")
	p := &panel{client: http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}, origin: strings.TrimSuffix(origin, "/")}
	page, err := p.fetch(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	if found := pageToken().FindSubmatch(page); found != nil {
		p.token = string(found[1])
		return p, nil
	}
	return p, p.post(ctx, "token", struct{}{}, &p.token)
}

func (p *panel) call(ctx context.Context, action string, params, result any) error {
	return p.post(ctx, "api/"+action, params, result)
}

func (p *panel) post(ctx context.Context, route string, params, result any) error {
	body, _ := json.Marshal(params)
	text, err := p.fetch(ctx, http.MethodPost, p.origin+"/isolation-pod/"+route, body)
	if err != nil {
		return err
	}
	answer := struct {
		OK    bool
		Value any
		Error struct{ Message string }
	}{Value: result}
	if json.Unmarshal(text, &answer) != nil || !answer.OK {
		return errors.New(cmp.Or(answer.Error.Message, say.Sprintf("the route %s answered: %.200s", route, text)))
	}
	return nil
}

// fetch keeps the address, which may hold the login's token, out of its errors.
func (p *panel) fetch(ctx context.Context, method, address string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "X-Isolation-Pod-Token": {p.token}}
	response, err := p.client.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}
