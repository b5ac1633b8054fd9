package say

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// origin is how sure it is that a text is ours, and so how much of it may be translated.
type origin int

const (
	verbatim origin = iota // a number, or something in quotes
	unknown                // a string, which may be a name or a plugin's words
	ours                   // an error, a value of one of our types, or what is given to Local
	recalled
)

type value struct {
	text   string
	origin origin
}

// Format writes the value whatever the verb. The printer's own way with a number would make 8,080 of a port.
func (v value) Format(out fmt.State, _ rune) { _, _ = out.Write([]byte(v.text)) }

// sentence is a format, with its values as the English text has them.
type sentence struct {
	format string
	values []value
}

var verbPattern = lazy.Regexp(`%([-+# 0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])`)

// verb is the place of a value in a format.
type verb struct {
	index   int
	options string
	letter  byte
}

// split returns a format's verbs, and the words before, between and after them.
func split(format string) (words []string, verbs []verb) {
	words, next, end := []string{""}, 0, 0
	for _, at := range verbPattern().FindAllStringSubmatchIndex(format, -1) {
		words[len(words)-1] += format[end:at[0]]
		if end = at[1]; format[at[6]] == '%' {
			words[len(words)-1] += "%"
			continue
		}
		if at[4] >= 0 {
			next, _ = strconv.Atoi(format[at[4]:at[5]])
			next--
		}
		words, verbs = append(words, ""), append(verbs, verb{next, format[at[2]:at[3]], format[at[6]]})
		next++
	}
	words[len(words)-1] += format[end:]
	return words, verbs
}

func (v verb) takesText() bool { return v.options == "" && strings.IndexByte("svw", v.letter) >= 0 }

// takeApart returns nil where the values don't fit the format.
func takeApart(format string, values []any) *sentence {
	if strings.Contains(format, "*") && strings.Contains(strings.NewReplacer("-", "", ".", "").Replace(format), "%*") {
		return nil
	}
	made := &sentence{format, make([]value, len(values))}
	_, verbs := split(format)
	for _, v := range verbs {
		if v.index < 0 || v.index >= len(values) {
			return nil
		}
		each := value{text: fmt.Sprintf("%"+v.options+strings.Replace(string(v.letter), "w", "v", 1), values[v.index])}
		if _, plain := values[v.index].(string); v.takesText() && plain {
			each.origin = unknown
		} else if v.takesText() {
			each.origin = ours
		}
		made.values[v.index] = each
	}
	return made
}

// memory holds the latest sentences by their English text. A watch runs for days, so it forgets the older half at times.
type memory struct {
	mu           sync.Mutex
	newer, older map[string]*sentence
	size         int
}

const memoryBytes = 4 << 20

func (m *memory) add(text string, made *sentence) {
	text = strings.TrimSpace(text)
	// A format such as "%s" only passes a text on, and must not hide how that was made.
	if made == nil || len(text) > longestText || len(made.values) == 1 && strings.TrimSpace(made.values[0].text) == text {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.newer == nil || m.size > memoryBytes {
		m.newer, m.older, m.size = map[string]*sentence{}, m.newer, 0
	}
	if m.newer[text] == nil {
		m.size += 2*len(text) + 100
	}
	m.newer[text] = made
}

func (m *memory) find(text string) *sentence {
	m.mu.Lock()
	defer m.mu.Unlock()
	if made := m.newer[text]; made != nil {
		return made
	}
	return m.older[text]
}
