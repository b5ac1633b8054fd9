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
	"strings"
	"sync"
	"time"
)

// RowsOfOneBoot boots a profile on this machine, outside any sandbox, and returns its rows once they have
// settled. launch returns the host's command with further arguments. Any launcher will do, the desktop
// app's too, since the probe comes in as a row alone. scratch is an empty folder that it may fill.
func RowsOfOneBoot(ctx context.Context, profile Profile, patches []Patch, scratch string, launch func(args ...string) *exec.Cmd) (
	rows []LiveRow, stderr string, err error,
) {
	if profile.Web() {
		// The user's patch may name the port on which their own host is running.
		patches = append(patches, Patch{"id": "webserver", "config": Patch{"host": "127.0.0.1", "port": 0}})
	}
	folder := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(scratch), "/")}
	files := ProbeFiles()
	files["overlay.yml"] = profile.Overlay(folder.String(), patches)
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(scratch, name), []byte(content), 0o600); err != nil {
			return nil, "", err
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, "", err
	}
	defer listener.Close()
	_, settings := ProbeSettings{Port: listener.Addr().(*net.TCPAddr).Port}.Launch(folder.String())

	host := launch(append([]string{"--patch", filepath.Join(scratch, "overlay.yml")}, profile.BootArguments(0)...)...)
	var output bytes.Buffer
	host.Dir, host.Stderr, host.WaitDelay = scratch, &output, time.Second
	host.Env = append(append(host.Env, Env("")...), settings, "CORDON_PROBE_ENDS_HOST=1", "TMPDIR="+scratch)
	// A profile that serves on standard input ends when that does.
	if _, err := host.StdinPipe(); err != nil {
		return nil, "", err
	}
	if err := host.Start(); err != nil {
		return nil, "", err
	}
	running, exited := context.WithCancelCause(ctx)
	waited := make(chan struct{})
	go func() {
		exited(cmp.Or(host.Wait(), errors.New("it exited")))
		close(waited)
	}()
	rows, err = settledRows(running, listener)
	select {
	case <-waited:
	case <-time.After(ShutdownLimit + time.Second):
		_ = host.Process.Kill()
		<-waited
	}
	return rows, output.String(), err
}

func settledRows(ctx context.Context, listener net.Listener) ([]LiveRow, error) {
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	conn, err := listener.Accept()
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	defer conn.Close()
	settled := make(chan struct{})
	settle := sync.OnceFunc(func() { close(settled) })
	probe := AttachProbe(conn, func(notice Notice) {
		if notice.Kind == "settled" {
			settle()
		}
	})
	select {
	case <-settled:
		return probe.Rows(ctx)
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
