// Package secrets finds the user's secrets in their files, and gives a sandbox stand-ins for them.
package secrets

import (
	"bytes"
	"cmp"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
)

// Vault knows the user's secrets, and gives the copy a stand-in of the same shape for each.
type Vault struct {
	standIns map[string]string // by secret
	// stored holds the secrets that are certain: those of the credential store.
	stored map[string]bool
	// names are the names that secrets stood under.
	names map[string]bool
	// variables maps the variables that the user's host gets, and the copy doesn't, to a stand-in if any.
	variables map[string]string
	// Public are the names of the user's packages, which a dummy key may happen to be part of.
	Public []string
	random *rand.Rand
}

// NewVault knows no secret yet.
func NewVault() *Vault { return seededVault(rand.Uint64()) }

// NewSteadyVault is one whose stand-ins depend only on the order and shape of the secrets, so that the copy of something
// that has not changed is the same each time.
func NewSteadyVault() *Vault { return seededVault(1) }

func seededVault(seed uint64) *Vault {
	return &Vault{
		standIns: map[string]string{}, stored: map[string]bool{}, names: map[string]bool{}, variables: map[string]string{},
		random: rand.New(rand.NewPCG(seed, seed)),
	}
}

var (
	number      = lazy.Regexp(`^\d+$`)
	hexadecimal = lazy.Regexp(`^[0-9a-f-]{16,}$`)
	lowerWord   = lazy.Regexp(`^[a-z]{0,11}$`)
	tokenLike   = lazy.Regexp(`^\S*\d\S*$`)
)

func randomText(intN func(int) int, alphabet string, length int) string {
	made := make([]byte, length)
	for i := range made {
		made[i] = alphabet[intN(len(alphabet))]
	}
	return string(made)
}

const letters = "abcdefghijklmnopqrstuvwxyz"

func (v *Vault) isStandIn(value string) bool {
	for _, standIn := range v.standIns {
		invented := strings.TrimPrefix(standIn, knownPrefix().FindString(standIn))
		if strings.Contains(value, standIn) && knownPrefix().FindString(value)+invented == value {
			return true
		}
	}
	return false
}

// Hide learns a secret and returns its stand-in.
func (v *Vault) Hide(secret string) string {
	if scheme, token, ok := strings.Cut(secret, " "); ok && strings.HasPrefix(knownPrefix().FindString(secret), scheme+" ") {
		return scheme + " " + v.Hide(token)
	}
	if strings.TrimSpace(secret) == "" || v.isStandIn(secret) {
		return secret
	}
	for v.standIns[secret] == "" || v.standIns[secret] == secret {
		prefix, alphabet := knownPrefix().FindString(secret[:len(secret)-1]), letters
		if number().MatchString(secret) {
			alphabet = "123456789"
		} else if hexadecimal().MatchString(secret[len(prefix):]) {
			alphabet = "0123456789abcdef"
		}
		made := []byte(randomText(v.random.IntN, alphabet, len(secret)-len(prefix)))
		for i := range made {
			if mark := secret[len(prefix)+i]; len(made) >= 32 && strings.IndexByte("-.:", mark) >= 0 {
				made[i] = mark // as in a UUID or a JWT
			}
		}
		v.standIns[secret] = prefix + string(made)
	}
	return v.standIns[secret]
}

// learnVariable takes a variable of the credential store, of a .env file or of our own environment.
func (v *Vault) learnVariable(name, value string, stored bool) {
	if stored || secrecyOf(name) != public && !describesSecret(name, value) && !number().MatchString(value) {
		v.stored[value] = v.stored[value] || stored
		v.Hide(value)
	}
	v.HideInText(value)
}

// HideInText replaces the secrets that a text gives away by a name or by their form.
func (v *Vault) HideInText(text string) string {
	return v.hideMatches(v.HideEvident(text), namedInText...)
}

// HideEvident replaces those that their form gives away.
func (v *Vault) HideEvident(text string) string { return v.hideMatches(text, evidentInText...) }

func (v *Vault) hideMatches(text string, patterns ...func() *regexp.Regexp) string {
	for _, pattern := range patterns {
		for _, at := range slices.Backward(pattern().FindAllStringSubmatchIndex(text, -1)) {
			start, end := at[len(at)-2], at[len(at)-1]
			name, value := "", text[start:end]
			if len(at) > 4 {
				name = text[at[2]:at[3]]
			}
			if reference().MatchString(value) || name != "" && !isSecret(name, value, secrecyOf(name)) {
				continue
			}
			text = text[:start] + v.Hide(value) + text[end:]
		}
	}
	return text
}

var (
	quantity = lazy.Regexp(`^[-+]?\d[\d_]*(\.\d+)?$`)
	nothing  = lazy.Regexp(`(?i)^(true|false|null|~|)$`)
)

// isSecret judges a scalar, given the most secret of the names above it.
func isSecret(name, value string, above secrecy) bool {
	if quantity().MatchString(value) {
		all := words(name)
		counts := len(all) > 0 && strings.HasSuffix(all[len(all)-1], "tokens")
		return !counts && above == secretAll && (secrecyOf(name) == secretAll || len(value) > 5)
	}
	if above == secretKeys && !looksLikeKey(value) {
		return false
	}
	return above != public && !nothing().MatchString(value) && !describesSecret(name, value)
}

// scriptText matches the string literals of a !!js expression, and what makes one a variable's name.
var scriptText = lazy.Regexp("(env\\[)?(?:'([^']*)'|\"([^\"]*)\"|`([^`$]*))")

// hideInNode replaces the secrets in a tree, where it lies under name.
func (v *Vault) hideInNode(node *yaml.Node, name string, above secrecy) {
	switch node.Kind {
	case yaml.MappingNode:
		for key, value := range yamlnode.Pairs(node) {
			name := key.Value
			if label := cmp.Or(yamlnode.Field(node, "name"), yamlnode.Field(node, "key")); label != nil && name == "value" {
				name = label.Value // as in lists of variables or headers
			}
			inherited := above
			if above == secretText {
				inherited = secretKeys
			}
			// A table may go from key to user as well as from user to key.
			if above == secretAll && len(key.Value) >= 20 && looksLikeKey(key.Value) {
				yamlnode.Set(key, v.Hide(key.Value))
			} else {
				yamlnode.Set(key, v.HideEvident(key.Value))
			}
			v.hideInNode(value, name, max(inherited, secrecyOf(name)))
		}
	case yaml.SequenceNode:
		for i, item := range node.Content {
			if flag := node.Content[max(0, i-1)].Value; i > 0 && flagName().MatchString(flag) && !strings.HasPrefix(item.Value, "--") {
				v.hideInNode(item, flag, max(above, secrecyOf(flag)))
			} else {
				v.hideInNode(item, name, above)
			}
		}
	default:
		if isSecret(name, node.Value, above) || node.Tag == yamlnode.ScriptTag && above > secretKeys {
			v.names[name] = true
			yamlnode.Set(node, v.hideScalar(node))
		} else {
			yamlnode.Set(node, v.HideInText(node.Value))
		}
	}
}

var flagName = lazy.Regexp(`^--?[\w-]+$`)

func (v *Vault) hideScalar(node *yaml.Node) string {
	if node.Tag != yamlnode.ScriptTag {
		return v.Hide(node.Value)
	}
	return scriptText().ReplaceAllStringFunc(node.Value, func(literal string) string {
		parts := scriptText().FindStringSubmatch(literal)
		content := parts[2] + parts[3] + parts[4]
		if parts[1] != "" || content == "" {
			return literal
		}
		return strings.Replace(literal, content, v.Hide(content), 1)
	})
}

// distinctive says whether a secret can be sought in other text. A dummy key such as "ollama" can't.
func (v *Vault) distinctive(secret string) bool {
	if slices.ContainsFunc(v.Public, func(name string) bool { return strings.Contains(name, secret) }) {
		return false
	}
	return len(secret) >= 6 && (v.stored[secret] || !lowerWord().MatchString(secret))
}

// inCode says whether a secret can't be an ordinary part of a program.
func (v *Vault) inCode(secret string) bool {
	isToken := len(secret) >= 16 && tokenLike().MatchString(secret)
	return v.distinctive(secret) && (v.stored[secret] && !lowerWord().MatchString(secret) || isToken)
}

// replacer swaps the chosen secrets for their stand-ins.
func (v *Vault) replacer(chosen func(secret string) bool) *strings.Replacer {
	var swaps []string
	for _, secret := range v.longestFirst(chosen) {
		swaps = append(swaps, secret, v.standIns[secret])
	}
	return strings.NewReplacer(swaps...)
}

// CodeCleaner returns a function that replaces the secrets known so far that can't be an ordinary part of a program.
func (v *Vault) CodeCleaner() func([]byte) []byte {
	known := v.longestFirst(v.inCode)
	return func(data []byte) []byte {
		for _, secret := range known {
			if bytes.Contains(data, []byte(secret)) {
				data = bytes.ReplaceAll(data, []byte(secret), []byte(v.standIns[secret]))
			}
		}
		return data
	}
}

// HideInTree replaces the secrets in a tree, by their names and their form.
func (v *Vault) HideInTree(root *yaml.Node) { v.hideInNode(root, "", public) }

// longestFirst keeps a secret that is part of another from splitting that one.
func (v *Vault) longestFirst(chosen func(secret string) bool) []string {
	secrets := slices.SortedFunc(maps.Keys(v.standIns), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.DeleteFunc(secrets, func(secret string) bool { return !chosen(secret) })
}

// HideKnown replaces known secrets wherever else they stand in a tree.
func (v *Vault) HideKnown(root *yaml.Node) {
	replacer := v.replacer(v.distinctive)
	yamlnode.EachScalar(root, func(node *yaml.Node) {
		if v.stored[node.Value] && len(node.Value) >= 4 && len(node.Value) < 6 {
			yamlnode.Set(node, v.Hide(node.Value))
		}
		yamlnode.Set(node, replacer.Replace(node.Value))
	})
}

// Redact is for text on its way to the user. Stand-ins go too: they would pass for leaked secrets.
func (v *Vault) Redact(text string) string {
	for _, secret := range v.longestFirst(func(secret string) bool { return len(secret) >= 6 }) {
		if text = strings.ReplaceAll(text, v.standIns[secret], redacted); v.distinctive(secret) {
			text = strings.ReplaceAll(text, secret, redacted)
		}
	}
	return text
}

const redacted = "[REDACTED]"
