package say

import (
	"io/fs"
	"strings"
)

// Catalogue is the sentences of one language, in text files. An entry is lines that start with "en: ", then lines
// that start with the language's tag, and ends at an empty line. One with no translation stays English on purpose.
type Catalogue struct {
	Language string
	Files    fs.FS
}

// Entry is a sentence or format without the space around it, and its translation.
type Entry struct {
	File                 string
	English, Translation string
}

// Entries reads the files.
func (c *Catalogue) Entries() (entries []Entry) {
	names, _ := fs.Glob(c.Files, "*.txt")
	for _, name := range names {
		data, _ := fs.ReadFile(c.Files, name)
		var english, translation []string
		for line := range strings.Lines(string(data) + "\n\n") {
			tag, words, _ := strings.Cut(strings.TrimRight(line, "\r\n"), ":")
			switch words = strings.TrimPrefix(words, " "); {
			case tag == "en":
				english = append(english, words)
			case tag == c.Language:
				translation = append(translation, words)
			case english != nil:
				entries = append(entries, Entry{name, strings.Join(english, "\n"), strings.Join(translation, "\n")})
				english, translation = nil, nil
			}
		}
	}
	return entries
}
