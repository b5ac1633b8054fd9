package steplog

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Leak is a line that holds a secret.
type Leak struct {
	Name    string `json:"name"` // of its variable
	Where   string `json:"where"`
	InFile  bool   `json:"inFile,omitempty"` // Where is then its path
	Excerpt string `json:"excerpt"`          // the start of the line, redacted
	Count   int    `json:"count"`
}

// Scan records each line of content that holds a secret.
func (l *Logs) Scan(where, content string) { l.scan(Leak{Where: where}, content) }

// ScanFile is Scan for a file of any size.
func (l *Logs) ScanFile(path string, content io.Reader) error {
	stream := &Stream{logs: l, place: Leak{Where: path, InFile: true}, full: true}
	defer stream.Close()
	_, err := io.Copy(stream, content)
	return err
}

func (l *Logs) scan(place Leak, content string) {
	for _, name := range slices.Sorted(maps.Keys(l.Secrets)) {
		for rest := content; l.Secrets[name] != ""; {
			at := strings.Index(rest, l.Secrets[name])
			if at < 0 {
				break
			}
			start := strings.LastIndexByte(rest[:at], '\n') + 1
			tail, after, _ := strings.Cut(rest[at:], "\n")
			place.Name, place.Excerpt = name, text.Clip(text.Line(l.Secrets.Redact(rest[start:at]+tail)), 120)
			l.record(place)
			rest = after
		}
	}
}

var digits = lazy.Regexp(`\d+`)

func (l *Logs) record(leak Leak) {
	const apart, most = 500, 5000
	l.mu.Lock()
	defer l.mu.Unlock()
	key := leak
	// One plugin's flood of numbered lines must not crowd out another's line.
	if _, known := l.places[key]; !known && len(l.leaks) >= apart {
		key.Excerpt = digits().ReplaceAllString(key.Excerpt, "")
	}
	if at, known := l.places[key]; known {
		l.leaks[at].Count++
	} else if len(l.leaks) < most {
		if l.places == nil {
			l.places = map[Leak]int{}
		}
		leak.Count = 1
		l.places[key], l.leaks = len(l.leaks), append(l.leaks, leak)
	}
}

// TakeLeaks returns what was found since the last call.
func (l *Logs) TakeLeaks() []Leak {
	l.mu.Lock()
	defer l.mu.Unlock()
	leaks := l.leaks
	l.leaks, l.places = nil, nil
	return leaks
}
