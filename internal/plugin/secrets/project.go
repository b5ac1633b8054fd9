package secrets

import (
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
)

const yarnSettings = ".yarnrc.yml"

var envFile = lazy.Regexp(`(?i)^(\.env(rc|[._-].*)?|.*\.env|\.dev\.vars)$`)

// IsProjectFile says whether a file of a plugin's folder is one that authors keep keys in: a .env
// file, or Yarn's settings. name has slashes.
func IsProjectFile(name string) bool {
	base := path.Base(name)
	return base == yarnSettings || envFile().MatchString(base) && !CodeFile().MatchString(base) && !dataFile().MatchString(base)
}

// HideInProjectFile returns such a file with stand-ins, and without comments, where old keys stay.
func (v *Vault) HideInProjectFile(name string, data []byte) string {
	if path.Base(name) == yarnSettings {
		root, err := yamlnode.Parse(data)
		if err != nil {
			return Mask(data)
		} else if root == nil {
			return ""
		}
		v.hideInNode(root, "", public)
		return yamlnode.Encode(root)
	}
	v.LearnFile(data, false)
	data, _ = text.Decode(data)
	var safe strings.Builder
	for _, match := range assignment().FindAllStringSubmatch(string(data), -1) {
		line, value := strings.TrimSpace(match[0]), strings.TrimSpace(strings.Join(match[2:], ""))
		if at := strings.LastIndex(line, value); v.standIns[value] != "" {
			line = line[:at] + v.standIns[value] + line[at+len(value):]
		}
		safe.WriteString(v.replacer(v.distinctive).Replace(v.HideEvident(line)) + "\n")
	}
	return safe.String()
}

var (
	template    = lazy.Regexp(`(?i)example|sample|template|\.dist$|\.tpl$`)
	placeholder = lazy.Regexp(`(?i)^(.{0,7}|password|postgres|<.*>)$|` +
		`your|xxxx|example|change.?(me|this)|placeholder|dummy|\.\.\.|\*\*\*`)
	published = lazy.Regexp(`(?i)public|publishable|anon`)
	password  = lazy.Regexp(`(?i)pass|secret|ident$`)
)

// KeysIn names the settings of such a file that hold a key. A verdict rests on it, so it counts
// less than HideInProjectFile hides: no template, placeholder, public key or plain word.
func KeysIn(name string, data []byte) (names []string) {
	judge := func(name, value string) {
		v := NewVault()
		v.HideEvident(value)
		named := secrecyOf(name) == secretAll && !published().MatchString(name) || name == "npmAuthIdent"
		if named && isSecret(name, value, secretAll) && (looksLikeKey(value) || password().MatchString(name)) {
			v.Hide(value)
		}
		isReal := func(secret string) bool { return !placeholder().MatchString(secret) }
		if slices.ContainsFunc(slices.Collect(maps.Keys(v.standIns)), isReal) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	switch base := path.Base(name); {
	case base == yarnSettings:
		var root *yaml.Node
		if root, _ = yamlnode.Parse(data); root != nil {
			eachValue(root, "", judge)
		}
	case !template().MatchString(base):
		data, _ = text.Decode(data)
		for _, match := range assignment().FindAllStringSubmatch(string(data), -1) {
			judge(match[1], strings.TrimSpace(strings.Join(match[2:], "")))
		}
	}
	return names
}
