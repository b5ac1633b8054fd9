package secrets

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

var (
	nameWord   = lazy.Regexp(`[A-Z]+[a-z]*|[a-z]+|\p{Han}+`)
	secretWord = lazy.Regexp(`(key|token|secret|password|credential|cookie)s?$|` +
		`^(pass|passwd|passphrase|pwd|pat|auth|authorization|bearer|jwt|dsn)$|secret|password|credential|(api|access)key|密钥|密码|令牌`)
	variable  = lazy.Regexp(`^[A-Z_][A-Z0-9_]*$`)
	reference = lazy.Regexp(`^(\$\{?[A-Z_][A-Z0-9_]*\}?|\$\{.*|process\.env\b.*)$`)
	plainWord = lazy.Regexp(`^[A-Za-z_-]{1,24}$`)
	longRun   = lazy.Regexp(`[A-Za-z0-9]{8,}`)
	// collection follows the secret word in names such as keyPool and tokensByHost.
	collection = lazy.Regexp(`^(map|list|pool|ring|by)$`)
)

// secrecy is what a name says of the value under it.
type secrecy int

const (
	public secrecy = iota
	// secretKeys is for what lies in a section such as authConfig, which mixes keys with settings.
	secretKeys
	// secretText is for names such as maxTokens and tokenLimit, whose numbers are settings.
	secretText
	secretAll
)

func words(name string) []string {
	found := nameWord().FindAllString(name, -1)
	for i, word := range found {
		found[i] = strings.ToLower(word)
	}
	return found
}

func secrecyOf(name string) secrecy {
	isSecret := func(word string) bool {
		return secretWord().MatchString(word) && !strings.HasPrefix(word, "hotkey") && !strings.HasPrefix(word, "monkey")
	}
	all := words(name)
	switch first := slices.IndexFunc(all, isSecret); {
	case first < 0:
		return public
	case isSecret(all[len(all)-1]), collection().MatchString(all[first+1]) && all[0] != "max":
		return secretAll
	}
	return secretText
}

// looksLikeKey says whether a value has a long run of letters and digits, as no setting has.
func looksLikeKey(value string) bool {
	return !strings.Contains(value, "://") && slices.ContainsFunc(longRun().FindAllString(value, -1), func(run string) bool {
		return len(run) >= 24 || strings.ContainsAny(run, "0123456789") && !number().MatchString(run)
	})
}

// describesSecret says whether a value only tells where a secret is or how it is used, as in
// apiKeyEnv: MY_KEY. The copy needs those as they are.
func describesSecret(name, value string) bool {
	all := words(name)
	switch last := strings.Join(all[max(0, len(all)-1):], ""); last {
	case "env", "var", "variable", "ref":
		return variable().MatchString(value) || reference().MatchString(value)
	case "mode", "type", "method", "format", "scheme", "strategy", "provider":
		return plainWord().MatchString(value)
	case "file", "path", "dir", "url", "uri", "endpoint":
		return strings.Contains(value, "/") && !slices.Contains(all, "secret")
	}
	return reference().MatchString(value)
}

const nameInText = `[\w.-]*(?:key|token|secret|pass|pwd|auth|credential|cookie)[\w.-]*`

var (
	// Each has a name, then a value.
	namedInText = []func() *regexp.Regexp{
		lazy.Regexp(`(?i)(` + nameInText + `)["']?[ \t]*[=:][ \t]*["']([^"'\n]+)["']`),
		lazy.Regexp(`(?i)(` + nameInText + `)["']?[ \t]*[=:][ \t]*["']?((?:bearer |basic |token )?[^\s"'&,;=>|!({\[][^\s"'&,;)}]*)`),
		lazy.Regexp(`(?i)(?:^|\s)(--` + nameInText + `) +["']?([^\s"'-][^\s"']*)`),
	}
	quotedInText = namedInText[0]
	// Each has a value that is a secret by its form.
	evidentInText = []func() *regexp.Regexp{
		lazy.Regexp(`://[^/\s:@]*:([^/\s]+)@`),
		lazy.Regexp(`://([^/\s:@]{16,})(?::[^/\s]*)?@`),
		lazy.Regexp(`\b(?:Bearer|Basic) ([\w.~+/=-]*[\d=][\w.~+/=-]*)`),
		wellKnownKey,
	}
	wellKnownKey = lazy.Regexp(`\b((?:sk-|gh[pousr]_|github_pat_|glpat-|xox[abp]-|AKIA|AIza)[\w-]{16,})`)
	// knownPrefix stays in a stand-in, because plugins check for it.
	knownPrefix = lazy.Regexp(`^(?i:bearer |basic |token )?(sk-ant-|sk-|gh[pousr]_|github_pat_|glpat-|xox[abp]-|npm_|AKIA|AIza)?`)
	// CredentialFile matches files and folders that no copy takes, wherever they lie.
	CredentialFile = lazy.Regexp(`(?i)^(\.env(rc|\..*)?|.*\.env|` +
		`\.(npmrc|yarnrc|yarnrc\.yml|netrc|pypirc|git|git-credentials|ssh|aws|gnupg|dev\.vars)|` +
		`\.credentials\..*|id_(rsa|dsa|ecdsa|ed25519))$`)
	// KeyFile is for the user's own folders: published packages hold harmless files of these names.
	KeyFile = lazy.Regexp(`(?i)\.(pem|key|p12|pfx|log|bak|orig|swp)$|~$|` +
		`^\.?(credentials?|secrets?|tokens?)(\.(json|ya?ml|toml|txt))$`)
)
