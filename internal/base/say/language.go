package say

import (
	"cmp"
	"os"
	"strings"
)

// LanguageVariable overrides the system's language.
const LanguageVariable = "CORDON_LANG"

// Wanted returns the user's language, such as "zh" or "en", or "" if nothing names one.
func Wanted() string { return wanted(os.Getenv, systemLanguage) }

func wanted(getenv func(string) string, system func() string) string {
	named := strings.TrimSpace(getenv(LanguageVariable))
	locale := strings.ToLower(cmp.Or(named, getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")))
	if locale == "" {
		locale = strings.ToLower(system())
	}
	locale, _, _ = strings.Cut(locale, "@")
	// We write UTF-8, which a terminal that is set to GBK would garble.
	if _, encoding, found := strings.Cut(locale, "."); found && named == "" && strings.ReplaceAll(encoding, "-", "") != "utf8" {
		return "en"
	}
	if end := strings.IndexAny(locale, "_-."); end >= 0 {
		return locale[:end]
	}
	return locale
}
