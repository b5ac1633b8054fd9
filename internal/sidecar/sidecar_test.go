package sidecar

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestCallsPanicsCancellationAndTheEndOfInput(t *testing.T) {
	waiting, closed := make(chan struct{}), make(chan struct{})
	before := features
	t.Cleanup(func() { features = before })
	features = []func(*Sidecar){func(s *Sidecar) {
		handle(s, "wait", func(ctx context.Context, _ struct{}) (any, error) {
			waiting <- struct{}{}
			<-ctx.Done()
			return nil, ctx.Err()
		})
		handle(s, "panic", func(context.Context, struct{}) (any, error) { panic("on purpose") })
		handle(s, "ask", func(ctx context.Context, _ struct{}) (answer string, err error) {
			err = s.Call(ctx, "question", nil, &answer)
			return answer, err
		})
		s.OnClose(func() { close(closed) })
	}}
	in, toSidecar := io.Pipe()
	fromSidecar, out := io.Pipe()
	served := make(chan error)
	go func() { served <- Serve(t.Context(), version.Cordon, "", in, out) }()
	lines := bufio.NewScanner(fromSidecar)
	send := func(members string) { fmt.Fprintf(toSidecar, `{"jsonrpc":"2.0",%s}`+"\n", members) }
	expect := func(want string) {
		t.Helper()
		if !lines.Scan() || !strings.Contains(lines.Text(), want) {
			t.Fatalf("got %q, want %q", lines.Text(), want)
		}
	}

	expect(`"method":"ready"`)
	send(`"id":1,"method":"wait"`)
	<-waiting
	send(`"id":2,"method":"panic"`)
	expect("internal error in panic: on purpose")
	send(`"id":3,"method":"ask"`)
	expect(`"id":1,"method":"question"`)
	send(`"id":1,"result":"yes"`)
	expect(`"id":3,"result":"yes"`)
	send(`"method":"cancel","params":{"id":1}`)
	expect("context canceled")

	send(`"id":4,"method":"wait"`)
	<-waiting
	go func() { _, _ = io.Copy(io.Discard, fromSidecar) }()
	toSidecar.Close()
	if err := <-served; err != nil {
		t.Fatal(err)
	}
	<-closed
}

func TestAShellOfAnotherVersionIsRefused(t *testing.T) {
	out, err := exec.Command(testenv.Cordon(t), "sidecar", "--shell-version", "0.0.1").CombinedOutput()
	if err == nil || !strings.Contains(string(out), `version "0.0.1"`) || strings.Contains(string(out), "ready") {
		t.Errorf("got %v: %s", err, out)
	}
}
