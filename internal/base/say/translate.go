package say

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

const (
	// longestText bounds the work on a text. A longer one is a log, not a sentence.
	longestText = 32 << 10
	// ownWords is how many words make a format ours beyond doubt, where nothing else says who wrote a text.
	ownWords = 5
)

// joints are what stands between sentences or the items of a list, and the same in Chinese.
var joints = [][2]string{{"\n", "\n"}, {"; ", "；"}, {". ", "。"}, {": ", "："}, {", ", "，"}}

// translator does its costly parts only once a text needs them.
type translator struct {
	language language.Tag
	made     memory
	entries  func() map[string]string
	shapes   func() []shape
}

func newTranslator(catalogue *Catalogue) *translator {
	t := &translator{language: language.Make(catalogue.Language)}
	t.entries = sync.OnceValue(func() map[string]string {
		translations := map[string]string{}
		for _, entry := range catalogue.Entries() {
			if entry.Translation != "" {
				translations[entry.English] = entry.Translation
			}
		}
		return translations
	})
	t.shapes = sync.OnceValue(func() []shape { return shapesOf(t.entries()) })
	return t
}

// aroundSpace changes a text, and keeps the space before and after it.
func aroundSpace(text string, change func(string) string) string {
	core := strings.TrimSpace(text)
	start := strings.Index(text, core)
	return text[:start] + change(core) + text[start+len(core):]
}

func (t *translator) translate(v value) string {
	if v.origin == verbatim || len(v.text) > longestText {
		return v.text
	}
	return aroundSpace(v.text, func(text string) string {
		if local, found := t.exactly(value{text, v.origin}); found {
			return local
		}
		for _, joint := range joints {
			if local, found := t.joined(value{text, v.origin}, joint[0], joint[1]); found {
				return local
			}
		}
		if made := t.recognise(value{text, v.origin}); made != nil {
			return t.render(made)
		}
		if !strings.Contains(text, "\n") {
			return t.items(text)
		}
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			lines[i] = t.translate(value{line, v.origin})
		}
		return strings.Join(lines, "\n")
	})
}

// exactly translates what this process made, and constants. A single word of unknown origin is taken for a name.
func (t *translator) exactly(v value) (string, bool) {
	if made := t.made.find(v.text); made != nil {
		return strings.TrimSpace(t.render(made)), true
	}
	local, found := t.entries()[v.text]
	return local, found && (v.origin > unknown || strings.Contains(v.text, " "))
}

// joined translates a text that starts with a known sentence and a joint, and then the rest of it.
func (t *translator) joined(v value, joint, localJoint string) (string, bool) {
	const mostParts = 50
	var ends []int
	for at := 0; len(ends) < mostParts; at++ {
		next := strings.Index(v.text[at:], joint)
		if next < 0 {
			break
		}
		at += next
		ends = append(ends, at)
	}
	for _, end := range slices.Backward(ends) {
		head, between := v.text[:end], localJoint
		local, found := t.exactly(value{head, unknown})
		if !found && joint == ". " {
			local, found = t.exactly(value{head + ".", unknown})
			between = ""
		}
		if found {
			return local + between + t.translate(value{v.text[end+len(joint):], unknown}), true
		}
	}
	return "", false
}

// items translates those of a list that are ours, where the first is a name.
func (t *translator) items(list string) string {
	items := strings.Split(list, ", ")
	for i, item := range items[1:] {
		if made := t.made.find(item); made != nil {
			items[i+1] = t.render(made)
		}
	}
	return strings.Join(items, ", ")
}

func (t *translator) render(made *sentence) string {
	values := make([]any, len(made.values))
	for i, each := range made.values {
		values[i] = value{text: t.translate(each)}
	}
	return aroundSpace(made.format, func(format string) string {
		// Compiling the one message that is needed saves a command the time for the two thousand others.
		messages := catalog.NewBuilder()
		if local, found := t.entries()[format]; found {
			_ = messages.SetString(t.language, format, local)
		}
		return message.NewPrinter(t.language, message.Catalog(messages)).Sprintf(format, values...)
	})
}

// shape is a format as a text can be held against it.
type shape struct {
	format string
	words  []string
	verbs  []verb
	weight int // its number of own words
}

// shapesOf puts the best fits first: the formats that start with their own words, and then those with the most.
func shapesOf(entries map[string]string) (shapes []shape) {
	for format := range entries {
		if !strings.Contains(format, "%") {
			continue
		}
		words, verbs := split(format)
		own := strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
		if len(verbs) > 0 && (len(own) > 1 || len(own) == 1 && strings.Contains(format, ": %")) {
			shapes = append(shapes, shape{format, words, verbs, len(own)})
		}
	}
	slices.SortFunc(shapes, func(a, b shape) int {
		return cmp.Or(min(1, len(b.words[0]))-min(1, len(a.words[0])), b.weight-a.weight, strings.Compare(a.format, b.format))
	})
	return shapes
}

// recognise finds the format of a sentence that was stored, came from another process, or has had a secret taken out.
func (t *translator) recognise(v value) *sentence {
	if v.origin != recalled && strings.Count(v.text, " ") < ownWords-1 {
		return nil
	}
	for _, each := range t.shapes() {
		if each.weight < ownWords && v.origin != recalled {
			continue
		}
		if made := each.match(v); made != nil {
			return made
		}
	}
	return nil
}

func (s shape) match(v value) *sentence {
	if slices.ContainsFunc(s.words, func(words string) bool { return !strings.Contains(v.text, words) }) {
		return nil
	}
	pattern := "^" + regexp.QuoteMeta(s.words[0])
	for i, each := range s.verbs {
		place := `((?s).*?)`
		if each.letter == 'd' {
			place = `(-?\d+)`
		}
		pattern += place + regexp.QuoteMeta(s.words[i+1])
	}
	found := regexp.MustCompile(pattern + "$").FindStringSubmatch(v.text)
	// What comes before a colon or a line feed is another sentence, not this one's subject.
	if found == nil || s.words[0] == "" && (strings.Contains(found[1], ": ") || strings.Contains(found[1], "\n")) {
		return nil
	}
	made := &sentence{format: s.format}
	for i, each := range s.verbs {
		for len(made.values) <= each.index {
			made.values = append(made.values, value{})
		}
		made.values[each.index] = value{text: found[i+1]}
		if each.letter == 'w' {
			made.values[each.index].origin = max(v.origin, ours)
		} else if each.takesText() {
			made.values[each.index].origin = unknown
		}
	}
	return made
}
