package othersite

import (
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

const quote = "[\"'`]"

// literal matches a path in a string or after a template's variable, a word that something is compared with, and the name of a
// function in a table of them.
var literal = lazy.Regexp(`(?:` + quote + `(?:[A-Z]+ )?|\})(/[\w-][\w./-]{0,60})[?"'` + "`" + `]` +
	`|(?:[=!]=\s*|\bcase\s*)` + quote + `([a-z][\w./-]{0,40})` + quote +
	`|[{,]\s*` + quote + `?([a-z][\w./-]{0,40})` + quote + `?\s*:\s*(?:async\b|\([\w\s,{}]*\)\s*=>)`)

// language are words that code compares with for reasons of its own.
var language = []string{"string", "number", "boolean", "object", "function", "undefined", "symbol", "bigint", "win32", "darwin", "linux"}

// wordsOf returns what may be a path below a route, or the name of one of its actions. Those of its handler come first, and then
// those of the scripts that have the handler or the route's path, the nearest first.
func wordsOf(route dsh.Route, scripts []string) (words []string) {
	const enough = 40
	type found struct {
		word     string
		distance int
	}
	var all []found
	for i, script := range append([]string{route.Code}, scripts...) {
		anchor := -1
		for _, sought := range []string{route.Path, route.Code} {
			if at := strings.Index(script, sought); len(sought) > 1 && at >= 0 {
				anchor = at
			}
		}
		if i > 0 && anchor < 0 {
			continue
		}
		const reach = 100 << 10
		from := max(0, anchor-reach)
		near := script[from:min(len(script), anchor+reach)]
		for _, match := range literal().FindAllStringSubmatchIndex(near, -1) {
			word := string(literal().ExpandString(nil, "$1$2$3", near, match))
			distance := max(from+match[0]-anchor, anchor-from-match[0])
			if i == 0 || route.Path != "" && strings.HasPrefix(word, route.Path+"/") {
				distance = 0
			}
			all = append(all, found{word, distance})
		}
	}
	slices.SortStableFunc(all, func(a, b found) int { return a.distance - b.distance })
	for _, each := range all {
		if len(words) < enough && !slices.Contains(words, each.word) && !slices.Contains(language, each.word) {
			words = append(words, each.word)
		}
	}
	return words
}

// pathBelow places a word below a route, which it never leaves.
func pathBelow(route, word string) string {
	if word = path.Join("/", word); word == route || strings.HasPrefix(word, route+"/") {
		return word
	}
	return path.Join("/", route, word)
}
