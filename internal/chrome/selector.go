package chrome

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// selector is one of: CSS, text=Words, role=button[name="Save"] and ref=ID from an outline.
type selector struct {
	source string
	kind   string // css, text, role or ref
	value  string // the CSS, text, role, or the ref's document
	name   string // of a role; empty for any
	exact  bool   // whether the text or name was quoted
	node   int64  // of a ref
}

// CheckStored refuses a selector that can't be kept in a file. Only a page can tell whether CSS is valid.
func CheckStored(source string) error {
	s, err := parseSelector(source)
	if err == nil && s.kind == "ref" {
		return say.Errorf(`%s lasts for one load of the page; write CSS, text=Words or role=button[name="Save"]`, source)
	}
	return err
}

func parseSelector(source string) (s selector, err error) {
	s = selector{source: source, kind: "css", value: strings.TrimSpace(source)}
	if kind, rest, found := strings.Cut(s.value, "="); found {
		switch kind = strings.ToLower(strings.TrimSpace(kind)); kind {
		case "css", "text", "role", "ref":
			s.kind, s.value = kind, strings.TrimSpace(rest)
		}
	}
	switch s.kind {
	case "text":
		s.value, s.exact = unquote(s.value)
	case "role":
		parts := regexp.MustCompile(`(?s)^([A-Za-z-]+)\s*(?:\[\s*name\s*=\s*(\S.*?)\s*\])?$`).FindStringSubmatch(s.value)
		if parts == nil {
			return s, say.Errorf(`%s is not a valid selector: write a role as role=button or role=button[name="Save"]`, source)
		}
		s.value = strings.ToLower(parts[1])
		if s.name, s.exact = unquote(parts[2]); s.value == "img" {
			s.value = "image" // Chromium's name for it
		}
	case "ref":
		document, node, _ := strings.Cut(s.value, ".")
		if s.node, err = strconv.ParseInt(node, 10, 32); err != nil || s.node <= 0 {
			return s, say.Errorf("%s is not a valid selector: copy a ref, such as ref=3fa.12, from a snapshot", source)
		}
		s.value = document
	}
	if s.value == "" {
		return s, errors.New("the selector is empty")
	}
	return s, nil
}

// unquote also folds white space, as a page does when it shows text.
func unquote(s string) (content string, quoted bool) {
	if quoted = len(s) >= 2 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\''); quoted {
		if plain, err := strconv.Unquote(s); err == nil && s[0] == '"' {
			s = plain
		} else {
			s = s[1 : len(s)-1]
		}
	}
	return strings.Join(strings.Fields(s), " "), quoted
}

// rank says how well an accessible name fits: 2 for the whole, 1 for a part in any case, 0 for not at all.
func (s selector) rank(name string) int {
	name = strings.Join(strings.Fields(name), " ")
	switch {
	case name == s.name || (s.name == "" && !s.exact):
		return 2
	case !s.exact && strings.Contains(strings.ToLower(name), strings.ToLower(s.name)):
		return 1
	}
	return 0
}
