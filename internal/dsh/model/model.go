// Package model is the scripted model: an HTTP server that speaks the Chat Completions and the
// Messages API, checks each request as a provider would, and answers from a script.
package model

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
)

const maxRequestBytes = 32 << 20

// Call is a tool call that the model makes.
type Call struct {
	Name      string
	Arguments any
}

// Reply is one answer of the model. One without calls ends the turn.
type Reply struct {
	Text  string
	Calls []Call
	// Hold, if set, delays the answer until it is closed or the host gives up.
	Hold <-chan struct{}
}

// Use is a reply that calls one tool.
func Use(tool string, arguments any) Reply {
	return Reply{Calls: []Call{{tool, arguments}}}
}

// Model is an http.Handler. Point DEEPSEEK_BASE_URL at it. The zero value is ready for use.
type Model struct {
	// Default is the answer to prompts that no script covers, and ends every script that runs out.
	Default string
	// Forget turns the record of requests off, for a model that serves for hours.
	Forget bool
	// Seen, if set, is called with every request.
	Seen func(Request)

	mu       sync.Mutex
	scripts  map[string][]Reply
	queue    *queue
	requests []Request
}

// Script sets the replies, in order, to a prompt that contains marker. Where several prompts of a
// session have a marker, the latest counts.
func (m *Model) Script(marker string, replies ...Reply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.scripts == nil {
		m.scripts = map[string][]Reply{}
	}
	m.scripts[marker] = replies
}

// Requests returns the requests that the script of marker answered, or all of them for "".
func (m *Model) Requests(marker string) []Request {
	m.mu.Lock()
	defer m.mu.Unlock()
	var found []Request
	for _, request := range m.requests {
		if marker == "" || request.Marker == marker {
			found = append(found, request)
		}
	}
	return found
}

// Results returns the tool results that the script of marker has been sent, in order.
func (m *Model) Results(marker string) []string {
	var results []string
	for _, request := range m.Requests(marker) {
		if len(request.Results) >= len(results) {
			results = request.Results
		}
	}
	return results
}

func (m *Model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var stream func(io.Writer, Request, Reply)
	var whole func(Request, Reply) any
	switch {
	case r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/chat/completions"):
		stream, whole = streamChat, wholeChat
	case r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/messages"):
		stream, whole = streamMessages, wholeMessages
	default:
		refuse(w, http.StatusNotFound, "the scripted model serves only /chat/completions and /messages")
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	if err != nil {
		refuse(w, http.StatusRequestEntityTooLarge, err.Error())
		return
	}
	request := parseRequest(body)
	request.Session = r.Header.Get("x-deepseek-harness-session-id")
	reply := m.answer(&request)
	if m.Seen != nil {
		m.Seen(request)
	}
	if len(request.Problems) > 0 {
		refuse(w, http.StatusBadRequest, request.Problems[0].Message)
		return
	}
	if reply.Hold != nil {
		select {
		case <-reply.Hold:
		case <-r.Context().Done():
			return
		}
	}
	if !request.stream {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(whole(request, reply))
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	stream(w, request, reply)
}

// answer records request and picks its reply. The host adds messages of its own after the prompt,
// so the place in the script is the count of the model's messages since the marker.
func (m *Model) answer(request *Request) Reply {
	m.mu.Lock()
	defer m.mu.Unlock()
	reply := Reply{Text: m.Default}
	if reply.Text == "" {
		reply.Text = "Done."
	}
	// A request without tools is the host asking for a title or a summary.
	if marker, after := m.latestMarker(request.Messages); marker != "" && len(request.Tools) > 0 {
		request.Marker = marker
		step := 0
		for _, message := range after {
			switch message.Role {
			case "assistant":
				step++
			case "tool":
				request.Results = append(request.Results, message.Text)
			}
		}
		if script := m.scripts[marker]; step < len(script) {
			reply = script[step]
		}
	}
	if queued, ok := m.queue.next(*request); ok {
		reply = queued
	}
	if !m.Forget {
		m.requests = append(m.requests, *request)
	}
	return reply
}

func (m *Model) latestMarker(messages []Message) (marker string, after []Message) {
	for i := len(messages) - 1; i >= 0; i-- {
		if messages[i].Role != "user" {
			continue
		}
		for candidate := range m.scripts {
			if len(candidate) > len(marker) && strings.Contains(messages[i].Text, candidate) {
				marker = candidate
			}
		}
		if marker != "" {
			return marker, messages[i+1:]
		}
	}
	return "", nil
}

func refuse(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object{"type": "error", "error": object{"type": "invalid_request_error", "message": message}})
}
