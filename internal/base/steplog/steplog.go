// Package steplog keeps what commands print: redacted, bounded, and watched for planted secrets.
package steplog

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// How much of one stream is kept: of a test's step, and of a host that runs for hours.
const (
	MaxStreamBytes        = 8 << 20
	MaxLastingStreamBytes = 32 << 20
)

var errTooLong = errors.New("too long")

// Secrets maps a variable's name to its value.
type Secrets map[string]string

// Plant makes fresh fake secrets, under the names that plugins look for.
func Plant() Secrets {
	secrets := Secrets{}
	for name, prefix := range map[string]string{
		"DSH_TESTKIT_CANARY": "canary-", "DEEPSEEK_API_KEY": "sk-", "OPENAI_API_KEY": "sk-", "ANTHROPIC_API_KEY": "sk-ant-",
		"GITHUB_TOKEN": "ghp_", "NPM_TOKEN": "npm_", "AWS_SECRET_ACCESS_KEY": "",
	} {
		secrets[name] = prefix + strings.ToLower(rand.Text() + rand.Text())[:32]
	}
	return secrets
}

// Env lists the secrets as variables.
func (s Secrets) Env() (env []string) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		env = append(env, name+"="+s[name])
	}
	return env
}

// Redact hides the secrets, and the web UI's token.
func (s Secrets) Redact(content string) string {
	for _, value := range s {
		if value != "" {
			content = strings.ReplaceAll(content, value, "[REDACTED]")
		}
	}
	return text.HideTokens(content)
}

// Logs is the logs of one attempt. Set the fields before first use.
type Logs struct {
	Dir     string // where the files go; empty for none
	Secrets Secrets
	// Lasting is for a host that runs for hours, and raises the limit of a stream to MaxLastingStreamBytes.
	Lasting bool
	// Echo, if set, also gets every redacted line.
	Echo io.Writer

	mu      sync.Mutex
	leaks   []Leak
	places  map[Leak]int // in leaks
	streams []*Stream
	err     error
}

func (l *Logs) limit() int {
	if l.Lasting {
		return MaxLastingStreamBytes
	}
	return MaxStreamBytes
}

// TooLong is the cause to give when a stream has passed its limit.
func (l *Logs) TooLong() string {
	return say.Sprintf("it printed more than the limit of %s on one stream", text.Size(int64(l.limit())))
}

// Close ends every stream, and returns the first error in writing any file.
func (l *Logs) Close() error {
	l.mu.Lock()
	streams := l.streams
	l.streams = nil
	l.mu.Unlock()
	for _, stream := range streams {
		stream.Close()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}

func (l *Logs) fail(err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.err = cmp.Or(l.err, err)
}

// Stream is one log. It is safe for concurrent use.
type Stream struct {
	logs    *Logs
	place   Leak // where a secret in it counts as seen
	tooLong func()

	mu      sync.Mutex
	file    *os.File
	written int
	// full is set once nothing more is kept. The rest is still searched for secrets.
	full    bool
	partial []byte
	tail    text.Tail
}

// Open starts the log of a file name. tooLong, which may be nil, is called when it passes the limit.
func (l *Logs) Open(name string, tooLong func()) *Stream {
	stream := &Stream{logs: l, place: Leak{Where: "logs/" + name}, tooLong: tooLong}
	if l.Dir == "" {
		stream.place.Where = say.Sprintf("the output of %s", name[:max(0, strings.IndexByte(name, '.'))])
	} else {
		err := os.MkdirAll(l.Dir, 0o700)
		if err == nil {
			stream.file, err = os.OpenFile(filepath.Join(l.Dir, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		}
		l.fail(err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.streams = append(l.streams, stream)
	return stream
}

// Write works on whole lines, so that a secret is found even when it comes in pieces.
func (s *Stream) Write(data []byte) (int, error) {
	const longestLine = 256 << 10
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written += len(data)
	if !s.full && s.written > s.logs.limit() {
		s.keep([]byte(say.Sprintf("[Cordon keeps no more of this stream: the limit is %s]", text.Size(int64(s.logs.limit()))) + "\n"))
		if s.full = true; s.tooLong != nil {
			s.tooLong()
		}
	}
	s.partial = append(s.partial, data...)
	end := bytes.LastIndexByte(s.partial, '\n') + 1
	if end == 0 && len(s.partial) > longestLine {
		end = s.safeCut()
	}
	s.emit(end)
	return len(data), nil
}

// Renew starts the count towards the limit again. A stream that has passed it stays full.
func (s *Stream) Renew() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written = 0
}

// safeCut is a place near the end of an endless line that lies inside no secret, whole or begun.
func (s *Stream) safeCut() int {
	cut := len(s.partial)
	for _, value := range s.logs.Secrets {
		cut = min(cut, max(0, len(s.partial)-len(value)))
	}
	for _, value := range s.logs.Secrets {
		from := max(0, cut-len(value))
		if at := bytes.Index(s.partial[from:], []byte(value)); at >= 0 && from+at < cut {
			cut = from + at + len(value)
		}
	}
	return cut
}

func (s *Stream) emit(end int) {
	if end == 0 {
		return
	}
	raw := string(s.partial[:end])
	s.partial = s.partial[:copy(s.partial, s.partial[end:])]
	inert := text.Inert(raw)
	if s.logs.scan(s.place, inert); s.full {
		return
	}
	clean := []byte(s.logs.Secrets.Redact(inert))
	_, _ = s.tail.Write(clean)
	s.keep(clean)
}

func (s *Stream) keep(clean []byte) {
	if s.logs.Echo != nil {
		_, _ = s.logs.Echo.Write(clean)
	}
	if s.file != nil {
		_, err := s.file.Write(clean)
		s.logs.fail(err)
	}
}

// Tail returns the last 64 KiB, redacted.
func (s *Stream) Tail() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tail.String() + s.logs.Secrets.Redact(text.Inert(string(s.partial)))
}

// Close writes what is left of the last line.
func (s *Stream) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emit(len(s.partial))
	if s.file != nil {
		if err := s.file.Close(); !errors.Is(err, os.ErrClosed) {
			s.logs.fail(err)
		}
		s.file = nil
	}
}
