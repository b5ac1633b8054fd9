// Package say builds the sentences that people read. They are English wherever they are stored or passed on, so ids, JSON
// and what the model reads never change with the language. Local translates them as they are shown.
//
// A translation holds nothing but the catalogue's words and parts of the English text, so it is as inert and as redacted.
package say

import (
	"fmt"
	"strings"
	"sync/atomic"
)

// current is nil while the language is English, which then costs nothing.
var current atomic.Pointer[translator]

// Use makes Local translate with a catalogue. With nil it goes back to English.
func Use(catalogue *Catalogue) {
	if catalogue == nil {
		current.Store(nil)
		return
	}
	current.Store(newTranslator(catalogue))
}

// Language is the tag of the language that Local gives.
func Language() string {
	if t := current.Load(); t != nil {
		return t.language.String()
	}
	return "en"
}

// Sprintf is fmt.Sprintf for a sentence. The format is a constant, and the key of its translation.
func Sprintf(format string, values ...any) string {
	text := fmt.Sprintf(format, values...)
	if t := current.Load(); t != nil {
		t.made.add(text, takeApart(format, values))
	}
	return text
}

// Errorf is fmt.Errorf for an error that a person may read.
func Errorf(format string, values ...any) error {
	err := fmt.Errorf(format, values...)
	if t := current.Load(); t != nil {
		t.made.add(err.Error(), takeApart(format, values))
	}
	return err
}

// Count is Sprintf with the format that fits a number, as in Count(n, "%d file", "%d files").
func Count(number int, one, other string) string {
	if number == 1 {
		return Sprintf(one, number)
	}
	return Sprintf(other, number)
}

// And joins items as in "a and b and c".
func And(items []string) (all string) {
	for i, item := range items {
		if i > 0 {
			item = Sprintf("%s and %s", all, item)
		}
		all = item
	}
	return all
}

// Local returns a constant, or what Sprintf or Errorf made, in the user's language. That holds for each of several that
// are joined by line feeds or punctuation, and for a long sentence that another process made. Any other text stays as it is.
func Local(text string) string {
	if t := current.Load(); t != nil {
		return t.translate(value{text, ours})
	}
	return text
}

// Localf is Local(Sprintf(…)).
func Localf(format string, values ...any) string {
	if t := current.Load(); t != nil {
		if made := takeApart(format, values); made != nil {
			return t.render(made)
		}
	}
	return fmt.Sprintf(format, values...)
}

// LocalList translates each of some words or phrases, and joins them as the language does.
func LocalList(items []string) string {
	local := make([]string, len(items))
	for i, item := range items {
		local[i] = Local(item)
	}
	if current.Load() != nil {
		return strings.Join(local, "、")
	}
	return strings.Join(local, ", ")
}

// Recall is Local for text that is certainly Cordon's or its libraries', but may not come from this process's Sprintf.
// It also recognises the short sentences that a plugin could as well have said.
func Recall(text string) string {
	if t := current.Load(); t != nil {
		return t.translate(value{text, recalled})
	}
	return text
}
