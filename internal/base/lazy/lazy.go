// Package lazy puts off work that most commands never need. The binary also stands in for an agent's git, and so starts often.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is regexp.MustCompile on first use.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
