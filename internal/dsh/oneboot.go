package dsh

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// OneBoot boots a profile on this machine, outside any sandbox, looks at it and ends it. Any launcher will do,
// the desktop app's too, since the probe comes in as a row alone.
type OneBoot struct {
	Profile Profile
	Patches []Patch
	// Question, if set, is a module that runs in the settled host. Its default export is a string.
	Question string
	// Visit, if set, is called with the address of the settled host's web UI, with its token if it has one.
	Visit func(ctx context.Context, address string)
	// Launch returns the host's command with further arguments.
	Launch func(args ...string) *exec.Cmd
}

// Sight is what one boot showed.
type Sight struct {
	Rows           []LiveRow
	Answer, Stderr string
}

// Run needs an empty folder.
func (b OneBoot) Run(ctx context.Context, scratch string) (Sight, error) {
	profile, patches := b.Profile, slices.Clone(b.Patches)
	if profile.Web() {
		// The user's patch may name the port on which their own host is running.
		patches = append(patches, Patch{"id": "webserver", "config": Patch{"host": "127.0.0.1", "port": 0}})
	}
	folder := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(scratch), "/")}
	files := ProbeFiles()
	files["overlay.yml"] = profile.Overlay(folder.String(), patches)
	files["question.mjs"] = cmp.Or(b.Question, "export default ''")
	temp := filepath.Join(scratch, "tmp")
	if err := os.MkdirAll(temp, 0o700); err != nil {
		return Sight{}, err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(scratch, name), []byte(content), 0o600); err != nil {
			return Sight{}, err
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return Sight{}, err
	}
	defer listener.Close()
	_, settings := ProbeSettings{Port: listener.Addr().(*net.TCPAddr).Port}.Launch(folder.String())

	host := b.Launch(append([]string{"--patch", filepath.Join(scratch, "overlay.yml")}, profile.BootArguments(0)...)...)
	var output bytes.Buffer
	printed := &addressWriter{found: make(chan string, 1)}
	host.Dir, host.Stdout, host.Stderr, host.WaitDelay = scratch, printed, &output, time.Second
	host.Env = append(append(host.Env, Env("")...), settings, "CORDON_PROBE_ENDS_HOST=1", "TMPDIR="+temp)
	// A profile that serves on standard input ends when that does.
	if _, err := host.StdinPipe(); err != nil {
		return Sight{}, err
	}
	if err := host.Start(); err != nil {
		return Sight{}, err
	}
	running, exited := context.WithCancelCause(ctx)
	waited := make(chan struct{})
	go func() {
		exited(cmp.Or(host.Wait(), errors.New("it exited")))
		close(waited)
	}()
	sight, err := b.lookOnceSettled(running, listener, folder.String()+"/question.mjs", printed.found)
	select {
	case <-waited:
	case <-time.After(ShutdownLimit + time.Second):
		_ = host.Process.Kill()
		<-waited
	}
	sight.Stderr = output.String()
	return sight, err
}

// addressWriter finds the web UI's address in what the host prints.
type addressWriter struct {
	text  []byte
	found chan string
}

func (w *addressWriter) Write(data []byte) (int, error) {
	w.text = append(w.text, data...)
	if line := readyLine().FindSubmatch(w.text); line != nil && len(w.found) == 0 {
		w.found <- string(line[1])
	}
	return len(data), nil
}

func (b OneBoot) lookOnceSettled(ctx context.Context, listener net.Listener, question string, printed <-chan string) (Sight, error) {
	var sight Sight
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	conn, err := listener.Accept()
	if err != nil {
		return sight, cmp.Or(context.Cause(ctx), err)
	}
	defer conn.Close()
	settled := make(chan struct{})
	settle := sync.OnceFunc(func() { close(settled) })
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	probe := AttachProbe(conn, func(notice Notice) {
		switch notice.Kind {
		case "settled":
			settle()
		case "fault":
			giveUp(ProbeFault(notice.Text))
		}
	})
	select {
	case <-settled:
	case <-ctx.Done():
		return sight, context.Cause(ctx)
	}
	if sight.Rows, err = probe.Rows(ctx); err == nil {
		sight.Answer, err = ask[string](ctx, probe, "answer", params{"question": question})
	}
	if err != nil || b.Visit == nil {
		return sight, err
	}
	select {
	case address := <-printed:
		b.Visit(ctx, address)
	case <-ctx.Done():
	}
	return sight, context.Cause(ctx)
}
