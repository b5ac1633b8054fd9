package pod

import (
	"fmt"
	"strings"
	"unicode"
)

// Legible spells out the characters that a program or a model reads and a person does not see, so that
// what a pod wrote can be reviewed. Line feeds and tabs stay. `plain` in the panel does the same.
func Legible(s string) string {
	var out strings.Builder
	joinable := false
	var last rune
	for _, r := range strings.ReplaceAll(s, "\r\n", "\n") {
		// Emoji, Persian and Indic words need these, one at a time: a run of them could spell a message.
		joins := joinable && (r == zeroWidthJoiner || r == zeroWidthNonJoiner || r == emojiStyle && last != emojiStyle)
		if hidden(r) && !joins {
			fmt.Fprintf(&out, "⟨U+%04X⟩", r)
		} else {
			out.WriteRune(r)
		}
		joinable, last = r > unicode.MaxASCII && (!hidden(r) || joins && r == emojiStyle), r
	}
	return out.String()
}

const (
	zeroWidthNonJoiner = 0x200c
	zeroWidthJoiner    = 0x200d
	emojiStyle         = 0xfe0f
)

func hidden(r rune) bool {
	if r <= unicode.MaxASCII {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
