package gitcmd

import "strings"

// setting is one line of git's configuration.
type setting struct{ key, value string }

// canonical lowers the section and the name of a key. Its subsection keeps its case.
func canonical(key string) string {
	first, last := strings.IndexByte(key, '.'), strings.LastIndexByte(key, '.')
	if first < 0 {
		return key
	}
	return strings.ToLower(key[:first]) + key[first:last] + strings.ToLower(key[last:])
}

// parseConfig reads git's configuration format. Git refuses a malformed file, so one is read loosely.
func parseConfig(data string) (settings []setting) {
	section := ""
	data = strings.ReplaceAll(data, "\r\n", "\n")
	for {
		data = strings.TrimLeft(data, " \t\n")
		switch {
		case data == "":
			return settings
		case data[0] == '#' || data[0] == ';':
			_, data, _ = strings.Cut(data, "\n")
		case data[0] == '[':
			section, data = parseSection(data[1:])
		default:
			end := strings.IndexAny(data, " \t\n=#;")
			if end < 0 {
				end = len(data)
			}
			name, value := strings.ToLower(data[:end]), "true"
			if data = strings.TrimLeft(data[end:], " \t"); strings.HasPrefix(data, "=") {
				value, data = parseValue(data[1:])
			}
			settings = append(settings, setting{section + "." + name, value})
		}
	}
}

func parseSection(data string) (section, rest string) {
	end := strings.IndexAny(data, `"]`)
	if end < 0 {
		return "", ""
	}
	section = strings.ToLower(strings.TrimSpace(data[:end]))
	if data[end] == '"' {
		subsection := []byte{'.'}
		for end++; end < len(data) && data[end] != '"'; end++ {
			if data[end] == '\\' && end+1 < len(data) {
				end++
			}
			subsection = append(subsection, data[end])
		}
		section += string(subsection)
	}
	_, rest, _ = strings.Cut(data[end:], "]")
	return section, rest
}

func parseValue(data string) (value, rest string) {
	var out []byte
	quoted, blanks := false, 0
	for i := 0; i < len(data); i++ {
		char := data[i]
		if char == '\n' || !quoted && (char == '#' || char == ';') {
			return string(out), data[i:]
		}
		if !quoted && (char == ' ' || char == '\t') {
			blanks += min(len(out), 1)
			continue
		}
		out, blanks = append(out, strings.Repeat(" ", blanks)...), 0
		switch {
		case char == '"':
			quoted = !quoted
		case char != '\\' || i+1 == len(data):
			out = append(out, char)
		default:
			i++
			if index := strings.IndexByte("ntb", data[i]); index >= 0 {
				out = append(out, "\n\t\b"[index])
			} else if data[i] != '\n' {
				out = append(out, data[i])
			}
		}
	}
	return string(out), ""
}

// SplitWords splits an alias, or git's list of settings, at blanks outside quotes.
func SplitWords(line string) (words []string) {
	var word strings.Builder
	var quote byte
	started := false
	for i := 0; i < len(line); i++ {
		switch char := line[i]; {
		case quote == 0 && (char == ' ' || char == '\t' || char == '\n'):
			if started {
				words = append(words, word.String())
			}
			word.Reset()
			started = false
			continue
		case quote == 0 && (char == '"' || char == '\''):
			quote = char
		case char == quote:
			quote = 0
		case char == '\\' && quote != '\'' && i+1 < len(line):
			i++
			word.WriteByte(line[i])
		default:
			word.WriteByte(char)
		}
		started = true
	}
	if started {
		words = append(words, word.String())
	}
	return words
}

// Quote makes one word for SplitWords.
func Quote(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }
