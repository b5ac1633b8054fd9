package secrets

import (
	"bytes"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
)

// maskable matches a word, unless YAML's syntax depends on it as an escape, a tag or a directive.
var maskable = lazy.Regexp(`\\.|!!js\b|^%YAML .*|[\pL\pN]+`)

// Mask replaces every word of a file that can't be parsed, since its secrets can't be told from the
// rest. The damage stays where it was, for the host to judge.
func Mask(data []byte) string {
	decoded, _ := text.Decode(data)
	masks := map[string]string{}
	masked := maskable().ReplaceAllStringFunc(string(bytes.ToValidUTF8(decoded, []byte("?"))), func(word string) string {
		if strings.ContainsAny(word[:1], `\!%`) {
			return word
		}
		if masks[word] == "" {
			masks[word] = randomText(rand.IntN, letters, len([]rune(word)))
		}
		return masks[word]
	})
	if bytes.IndexByte(data, 0) >= 0 {
		return "\x00" + masked
	}
	return masked
}

var (
	// CodeFile matches the name of a program's file.
	CodeFile   = lazy.Regexp(`\.([cm]?[jt]s|jsx|tsx|node|wasm)$`)
	dataFile   = lazy.Regexp(`\.(ya?ml|json|toml|ini)$`)
	configFile = lazy.Regexp(`(?i)cordis|patch|config|setting|preset|agent|local\.`)
)

// HideInFile cleans a file of the user's own, such as a skill or a linked plugin's patch.
func (v *Vault) HideInFile(name string, data []byte) []byte {
	switch {
	case !dataFile().MatchString(name) && !utf8.Valid(data):
		return data
	case CodeFile().MatchString(name):
		return []byte(v.hideMatches(string(data), wellKnownKey))
	case !dataFile().MatchString(name) || !configFile().MatchString(filepath.Base(name)):
		// What other files call a key is rarely a secret, and the plugin needs it as it is.
		return []byte(v.HideEvident(string(data)))
	case strings.HasSuffix(name, ".ini"):
		return []byte(v.HideInText(string(data)))
	case strings.HasSuffix(name, ".json"), strings.HasSuffix(name, ".toml"):
		return []byte(v.hideMatches(v.HideEvident(string(data)), quotedInText))
	}
	root, err := yamlnode.Parse(data)
	if err != nil || root == nil {
		return []byte(v.HideInText(string(data)))
	}
	v.hideInNode(root, "", public)
	v.HideKnown(root)
	return []byte(yamlnode.Encode(root))
}
