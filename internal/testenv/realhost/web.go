package realhost

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
)

type object = map[string]any

// frame is a message on the host's event stream.
type frame struct {
	RPCID   string
	Payload struct {
		Type, SessionID, ApprovalID, ToolName, Reason string
		Event                                         struct {
			Type string
			Data json.RawMessage
		}
	}
}

// logIn exchanges the token of a host that has one for its cookie.
func (h *Host) logIn() {
	h.t.Helper()
	var hasToken bool
	if h.URL, _, hasToken = strings.Cut(h.Login, "/?token="); !hasToken {
		return
	}
	client := &http.Client{Timeout: patience, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Get(h.Login)
	if err != nil {
		h.t.Fatal(err)
	}
	defer response.Body.Close()
	h.Cookie, _, _ = strings.Cut(response.Header.Get("Set-Cookie"), ";")
}

func (h *Host) listen() {
	h.t.Helper()
	var socket *websocket.Conn
	Eventually(h.t, "the host's event stream", func() bool {
		var err error
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Cookie": {h.Cookie}}}
		socket, _, err = websocket.Dial(context.Background(), h.URL+"/api/events.mux", options) //nolint:bodyclose // Dial closes it.
		return err == nil
	})
	socket.SetReadLimit(-1)
	go func() {
		defer func() { _ = socket.CloseNow() }()
		for {
			_, data, err := socket.Read(context.Background())
			if err != nil {
				return
			}
			var received frame
			_ = json.Unmarshal(data, &received) // Frames of other shapes are of no interest.
			h.update(func() { h.frames = append(h.frames, received) })
		}
	}()
}

func (h *Host) post(t testing.TB, path string, body any) []byte {
	t.Helper()
	data, _ := json.Marshal(body)
	// A busy host may close an idle connection just as it is used again.
	client := &http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	request, _ := http.NewRequest(http.MethodPost, h.URL+path, bytes.NewReader(data))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Cookie": {h.Cookie}}
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("POST %s: %s %s %v", path, response.Status, answer, err)
	}
	return answer
}

// API calls a method of the host's web API, and decodes its value into result unless that is nil.
func (h *Host) API(t testing.TB, method string, payload, result any) {
	t.Helper()
	answer := h.post(t, "/api/"+method, object{"type": "client-request", "rpcId": rand.Text(), "method": method, "payload": payload})
	var reply struct {
		Result struct {
			OK    bool
			Value json.RawMessage
		}
	}
	if err := json.Unmarshal(answer, &reply); err != nil || !reply.Result.OK {
		t.Fatalf("%s: %s", method, answer)
	}
	if result != nil {
		if err := json.Unmarshal(reply.Result.Value, result); err != nil {
			t.Fatalf("%s: %v in %s", method, err, answer)
		}
	}
}

// Session is a session of the web profile. Its failures go to the test that opened it.
type Session struct {
	ID string
	h  *Host
	t  testing.TB
}

// NewSession starts a session in dir, with the default preset or the one given.
func (h *Host) NewSession(t testing.TB, dir string, preset ...string) *Session {
	t.Helper()
	payload := object{"cwd": dir}
	if len(preset) > 0 {
		payload["agentPreset"] = preset[0]
	}
	var created struct{ SessionID string }
	h.API(t, "session.create", payload, &created)
	return h.Session(t, created.SessionID)
}

// Session returns the session of an id, such as one that a plugin made.
func (h *Host) Session(t testing.TB, id string) *Session { return &Session{ID: id, h: h, t: t} }

// Script gives the model replies under a new marker, and returns the marker: a prompt that gets them.
func (h *Host) Script(replies ...model.Reply) string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.prompts++
	marker := fmt.Sprintf("[script %d]", h.prompts)
	h.Model.Script(marker, replies...)
	return marker
}

// Run plays one turn, and returns the result of each tool call as the model saw it.
func (s *Session) Run(replies ...model.Reply) []string {
	s.t.Helper()
	return s.Prompt(s.h.Script(replies...)).Wait()
}

// Use plays a turn of one tool call, and returns its result.
func (s *Session) Use(tool string, arguments any) string {
	s.t.Helper()
	results := s.Run(model.Use(tool, arguments))
	if len(results) != 1 {
		s.t.Fatalf("%s gave %d results: %q", tool, len(results), results)
	}
	return results[0]
}

// Bash is a reply that runs a command.
func Bash(command string) model.Reply {
	return model.Use("bash", object{"command": command, "description": "Run a command"})
}

// Slash runs a command such as "/permission danger-full-access".
func (s *Session) Slash(line string) {
	s.t.Helper()
	s.h.API(s.t, "commands/execute", object{"args": object{"agentId": s.ID, "line": line, "images": []any{}}}, nil)
}

// Turn is a prompt under way.
type Turn struct {
	// Prompt is its text, by which Model.Requests finds it if it came from Script.
	Prompt  string
	session *Session
	next    int
}

// Prompt sends a prompt and returns at once.
func (s *Session) Prompt(text string) *Turn {
	s.t.Helper()
	s.h.mutex.Lock()
	turn := &Turn{Prompt: text, session: s, next: len(s.h.frames)}
	s.h.mutex.Unlock()
	s.h.API(s.t, "session.prompt", object{"sessionId": s.ID, "mode": "queue", "content": []object{{"type": "text", "text": text}}}, nil)
	return turn
}

// nextStop waits for the turn to ask for approval or to end.
func (turn *Turn) nextStop() (stop frame) {
	s := turn.session
	s.t.Helper()
	s.h.await(s.t, "the turn "+turn.Prompt, func() bool {
		at := slices.IndexFunc(s.h.frames[turn.next:], func(f frame) bool {
			return f.Payload.SessionID == s.ID && (f.Payload.Type == "approval/requested" || f.Payload.Event.Type == "turn/end")
		})
		if at >= 0 {
			stop = s.h.frames[turn.next+at]
			turn.next += at + 1
		}
		return at >= 0
	})
	return stop
}

func (turn *Turn) nextQuestion() frame {
	s := turn.session
	s.t.Helper()
	asked := turn.nextStop()
	if asked.Payload.Type != "approval/requested" {
		s.t.Fatalf("the turn ended without asking: %q", s.h.Model.Results(turn.Prompt))
	}
	return asked
}

// Ignore waits for the turn's next approval prompt, and leaves it open.
func (turn *Turn) Ignore() { turn.nextQuestion() }

// Answer waits for the turn's next approval prompt, answers it as a person would, and returns its reason.
func (turn *Turn) Answer(allow bool) string {
	s := turn.session
	s.t.Helper()
	asked := turn.nextQuestion()
	outcome := "rejected"
	if allow {
		outcome = "allowed-once"
	}
	value := object{"sessionId": s.ID, "approvalId": asked.Payload.ApprovalID, "outcome": outcome}
	s.h.post(s.t, "/api/respond", object{"type": "client-response", "rpcId": asked.RPCID, "result": object{"ok": true, "value": value}})
	return asked.Payload.Reason
}

// Wait waits for the turn to end, and returns its tool results. A prompt or a failed turn fails the test.
func (turn *Turn) Wait() []string {
	s := turn.session
	s.t.Helper()
	stop := turn.nextStop()
	if stop.Payload.Type == "approval/requested" {
		s.t.Fatalf("%s asked for approval: %s", stop.Payload.ToolName, stop.Payload.Reason)
	}
	var end struct{ Reason struct{ Kind string } }
	if _ = json.Unmarshal(stop.Payload.Event.Data, &end); end.Reason.Kind == "error" {
		s.t.Fatalf("the turn failed: %s", stop.Payload.Event.Data)
	}
	return s.h.Model.Results(turn.Prompt)
}
