// Package text reads files as people save them, and keeps foreign text inert on its way out.
package text

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Decode returns data as UTF-8. A byte order mark picks the encoding and is dropped.
func Decode(data []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), data)
	return decoded, err
}

// ReadFile reads and decodes a file of at most limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, say.Errorf("%s is larger than the limit of %s", path, Size(limit))
	}
	return Decode(data)
}

// Size writes a byte count in the largest binary unit that it fills.
func Size(bytes int64) string {
	value, units := float64(bytes), []string{"B", "KiB", "MiB", "GiB", "TiB"}
	for value >= 1024 && len(units) > 1 {
		value, units = value/1024, units[1:]
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", value), ".0") + " " + units[0]
}

var colour = lazy.Regexp("\x1b\\[[0-9;]*m")

// Inert drops colours and replaces every other character that could steer a terminal or reorder
// what it shows. Line feeds and tabs stay.
func Inert(s string) string {
	s = strings.ReplaceAll(colour().ReplaceAllString(s, ""), "\r\n", "\n")
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Line is Inert on one line.
func Line(s string) string {
	return strings.Join(strings.Fields(Inert(s)), " ")
}

// Clip cuts s to at most limit characters and marks the cut.
func Clip(s string, limit int) string {
	count := 0
	for index := range s {
		if count == limit {
			return s[:index] + "…"
		}
		count++
	}
	return s
}

var shellSafe = lazy.Regexp(`^[\pL\pN_@%+=:,./-]+$`)

// ShellCommand writes words as one POSIX shell command.
func ShellCommand(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !shellSafe().MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

var tokenParameter = lazy.Regexp(`(?i)([?&]token=)[\w.~%+/=-]+`)

// HideTokens hides the access token of every address in s.
func HideTokens(s string) string {
	// Logs are long, and the expression is slow on them.
	if !strings.Contains(s, "n=") && !strings.Contains(s, "N=") {
		return s
	}
	return tokenParameter().ReplaceAllString(s, "${1}***")
}
