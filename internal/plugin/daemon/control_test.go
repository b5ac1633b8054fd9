package daemon

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/creachadair/jrpc2/handler"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func ownCache(t *testing.T) (stateFile string) {
	t.Setenv("CORDON_CACHE", t.TempDir())
	return filepath.Join(t.TempDir(), "browser.state")
}

func serve(t *testing.T, methods handler.Map) (*Control, Record) {
	t.Helper()
	stateFile := ownCache(t)
	control, err := Serve(stateFile, "/home", new(Activity), methods)
	record, unfound := Find(stateFile)
	if err := errors.Join(err, unfound); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { control.Close(nil) })
	return control, record
}

func TestOnlyWhoHasTheRecordIsAnswered(t *testing.T) {
	var calls atomic.Int32
	control, record := serve(t, handler.Map{
		"count": handler.New(func(context.Context) int32 { return calls.Add(1) }),
		"fail":  handler.New(func(context.Context) error { return fmt.Errorf("too slow: %w", context.DeadlineExceeded) }),
	})
	wrongSecret, wrongGreeting := record, record
	wrongSecret.Secret, wrongGreeting.Greeting = record.Greeting, record.Secret
	for _, wrong := range []Record{wrongSecret, wrongGreeting} {
		if err := wrong.Call(t.Context(), "count", nil, new(int)); !errors.Is(err, ErrGone) {
			t.Error(err)
		}
	}
	var count int
	if err := record.Call(t.Context(), "count", nil, &count); err != nil || count != 1 || !slices.Equal(Running(), []string{"/home"}) {
		t.Error(count, err, Running())
	}
	for method, want := range map[string]string{"fail": "too slow: context deadline", "stop": "this browser does not belong"} {
		if err := record.Call(t.Context(), method, nil, &count); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", method, err)
		}
	}
	control.Close(nil)
	if err := record.Call(t.Context(), "count", nil, &count); !errors.Is(err, ErrGone) || ospath.Exists(record.path) {
		t.Error(err)
	}
}

func TestWhatACallSetUpLastsUntilItsCallerHangsUp(t *testing.T) {
	contexts := make(chan context.Context, 1)
	_, record := serve(t, handler.Map{"set up": handler.New(func(ctx context.Context) bool { contexts <- ctx; return true })})
	held, err := record.Hold(t.Context(), "set up", nil, new(bool))
	if err != nil {
		t.Fatal(err)
	}
	ctx := <-contexts
	if ctx.Err() != nil {
		t.Error("it ended with the answer")
	}
	held.Close()
	<-ctx.Done()
}

func TestCloseLetsAnAnswerOutAndLeavesTheVerdict(t *testing.T) {
	called, closed := make(chan struct{}), make(chan struct{})
	control, record := serve(t, handler.Map{"stop": handler.New(func(ctx context.Context) string {
		close(called)
		<-ctx.Done()
		return "last words"
	})})
	go func() {
		<-called
		control.Close(json.RawMessage(`1`))
		close(closed)
	}()
	var answer string
	if err := record.Call(t.Context(), "stop", nil, &answer); err != nil || answer != "last words" {
		t.Error(answer, err)
	}
	<-closed
	if left, err := Find(record.StateFile); err != nil || string(left.Final) != "1" || Running() != nil {
		t.Errorf("%+v, %v", left, err)
	}
}

func TestAnAnswerJustBeforeTheExitIsNotLost(t *testing.T) {
	listener, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	record := Record{Version: recordVersion, Control: listener.Addr().String(), Greeting: "g", Secret: "s"}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			fmt.Fprint(conn, line("g"))
			var request struct{ ID int }
			if hears(conn, "s") && json.NewDecoder(conn).Decode(&request) == nil {
				fmt.Fprintf(conn, `{"jsonrpc":"2.0","id":%d,"result":true}`+"\n", request.ID)
			}
			conn.Close()
		}
	}()
	for range 200 {
		var stopped bool
		if err := record.CallLast(t.Context(), "stop", &stopped); err != nil || !stopped {
			t.Fatal(stopped, err)
		}
	}
}

func TestRecordsOfOtherVersions(t *testing.T) {
	stateFile := ownCache(t)
	path, _ := recordPath(stateFile)
	older, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		if conn, err := older.Accept(); err == nil {
			_ = json.NewEncoder(conn).Encode("g")
			conn.Close()
		}
	}()
	_ = FileAt(path).Write(fmt.Appendf(nil, `{"version":1,"dshHome":"/h","control":%q,"greeting":"g","secret":"s"}`, older.Addr()))
	record, err := Find(stateFile)
	if err != nil || record.DSHHome != "/h" || record.Secret != "s" {
		t.Fatalf("%+v, %v", record, err)
	}
	for _, want := range []error{ErrOlder, ErrGone} {
		if err := record.Call(t.Context(), "stop", nil, new(any)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		older.Close()
	}
	_ = FileAt(path).Write([]byte(`{"version":3,"control":{"socket":"/s"}}`))
	if _, err := Find(stateFile); err == nil || !strings.Contains(err.Error(), "newer Cordon") {
		t.Error(err)
	}
}
