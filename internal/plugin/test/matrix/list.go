package matrix

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// MaxListBytes is the limit on a list file.
const MaxListBytes = 16 << 20

// Roster fills a plan with exact plugins, each once.
type Roster struct {
	Plan *Plan
	// Repeated counts the entries that named a plugin again.
	Repeated int

	seen map[string]bool
}

// Add takes one source, whose path starts at base.
func (r *Roster) Add(input, base string) error {
	spec, err := source.Parse(input, base)
	switch {
	case err != nil:
		return err
	case spec.Mutable:
		return say.Errorf("%.200q is not exact; write name@1.2.3, a git URL with #40-digit-commit, or a tarball or folder on disk", input)
	}
	identity := strings.Join([]string{spec.Path, spec.URL, spec.Name, spec.Ref, spec.Subdir}, "\n")
	switch {
	case r.seen[identity]:
		r.Repeated++
		return nil
	case len(r.Plan.Subjects) == MaxPlugins:
		return say.Errorf("a cohort can have at most %d plugins", MaxPlugins)
	case r.seen == nil:
		r.seen = map[string]bool{}
	}
	r.seen[identity] = true
	r.Plan.Add(input, spec)
	return nil
}

// AddList takes the sources of a list file, whose paths start at its folder.
func (r *Roster) AddList(path string) error {
	content, err := text.ReadFile(path, MaxListBytes)
	if err != nil {
		return err
	}
	if err := eachListed(content, func(input string) error { return r.Add(input, filepath.Dir(path)) }); err != nil {
		return say.Errorf("%s:%w", path, err)
	}
	return nil
}

// A git URL holds a # too, but with no blank before it.
var comment = lazy.Regexp(`(^|[\s\p{Zs}])#.*`)

// eachListed visits the lines of a list, or the strings of a JSON array. An error starts with the line.
func eachListed(content []byte, visit func(input string) error) error {
	if bytes.HasPrefix(bytes.TrimSpace(content), []byte("[")) {
		return eachInJSON(content, visit)
	}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content))) {
		number++
		input := bare(comment().ReplaceAllString(line, ""))
		if !utf8.ValidString(input) || strings.ContainsRune(input, 0) {
			return say.Errorf("%d: this line is not UTF-8; save the file as UTF-8", number)
		}
		if input == "" || number == 1 && input == "sep=" { // Excel's note of its separator
			continue
		}
		if err := visit(input); err != nil && strings.ContainsAny(input, ",;\t") {
			return say.Errorf("%d: %.200q has several columns. A list has one plugin a line, and # before any other text", number, input)
		} else if err != nil {
			return say.Errorf("%d: %w. A list has one plugin a line, and # before any other text", number, err)
		}
	}
	return nil
}

// bare drops what editors and spreadsheets put around a line's one value.
func bare(line string) string {
	padding := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(",;\x1a", r)
	}
	line = strings.TrimFunc(line, padding)
	for _, quote := range []string{`"`, `'`} {
		if len(line) > 1 && strings.HasPrefix(line, quote) && strings.HasSuffix(line, quote) {
			return strings.TrimFunc(comment().ReplaceAllString(line[1:len(line)-1], ""), padding)
		}
	}
	return line
}

func eachInJSON(content []byte, visit func(input string) error) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	at := func(offset int64, err error) error {
		return say.Errorf("%d: %w", 1+bytes.Count(content[:offset], []byte("\n")), err)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(content, new(json.RawMessage))); ok {
		return at(syntax.Offset, syntax)
	}
	for _, _ = decoder.Token(); decoder.More(); {
		token, _ := decoder.Token()
		input, ok := token.(string)
		if !ok {
			return at(decoder.InputOffset(), errors.New(`a list in JSON holds only strings, such as "name@1.2.3"`))
		}
		if err := visit(strings.TrimSpace(input)); err != nil {
			return at(decoder.InputOffset(), err)
		}
	}
	return nil
}
