package pod

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

// Changes are some settings, by their JSON names.
type Changes map[string]json.RawMessage

func (s Settings) fields() Changes {
	var fields Changes
	_ = json.Unmarshal([]byte(encode(s)), &fields)
	return fields
}

// with lays changes over s. Names may differ in case and in what parts their words, and null changes nothing.
func (s Settings) with(changes Changes) (Settings, error) {
	fields := s.fields()
	names := slices.Sorted(maps.Keys(fields))
	spelled := map[string]string{}
	for _, given := range slices.Sorted(maps.Keys(changes)) {
		joined := nameSeparators.Replace(given)
		index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, joined) })
		if index < 0 {
			return s, fault.New(fault.BadSetting, "there is no setting %q; the settings are %s", given, strings.Join(names, ", "))
		}
		name := names[index]
		if other, twice := spelled[name]; twice {
			return s, fault.New(fault.BadSetting, "%s is set twice, as %q and %q", name, other, given)
		}
		spelled[name] = given
		if string(changes[given]) == "null" {
			continue
		}
		fields[name] = inKindOf(fields[name], changes[given])
		if json.Unmarshal([]byte(`{"`+name+`":`+string(fields[name])+"}"), new(Settings)) != nil {
			usual := defaults().fields()[name]
			return s, inSetting(name, fault.New(fault.BadSetting, "it cannot be %s; its default is %s", changes[given], usual))
		}
	}
	var changed Settings
	err := json.Unmarshal([]byte(encode(fields)), &changed)
	return changed, err
}

var nameSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// inKindOf reads text that stands for a switch, a number or a list of one, where like is one of those.
// DSH's YAML takes `no` and `off` for text.
func inKindOf(like, value json.RawMessage) json.RawMessage {
	var kind any
	var written string
	if json.Unmarshal(value, &written) != nil || json.Unmarshal(like, &kind) != nil {
		return value
	}
	word := strings.ToLower(strings.TrimSpace(written))
	switch kind.(type) {
	case bool:
		switch word {
		case "true", "yes", "on":
			return json.RawMessage("true")
		case "false", "no", "off":
			return json.RawMessage("false")
		}
	case float64:
		if number, err := strconv.Atoi(word); err == nil {
			return json.RawMessage(encode(number))
		}
	case []any:
		return json.RawMessage(encode([]string{written}))
	}
	return value
}

// tidy fills in the root, and lowers the names of presets, tools and hosts, none of which has capitals.
func (s *Store) tidy(settings Settings) Settings {
	settings.SandboxRoot, settings.PresetID = s.expand(settings.SandboxRoot), strings.ToLower(strings.TrimSpace(settings.PresetID))
	if settings.SandboxRoot == "" {
		settings.SandboxRoot = s.defaultRoot()
	}
	settings.AllowedTools = tidyList(words(settings.AllowedTools), strings.ToLower)
	settings.AllowedHosts = tidyList(words(settings.AllowedHosts), strings.ToLower)
	settings.ReadablePaths = tidyList(settings.ReadablePaths, s.expand)
	return settings
}

// words parts a list of names that may stand several to an item.
func words(list []string) []string {
	return strings.FieldsFunc(strings.Join(list, " "), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，；、", r) })
}

func tidyList(list []string, tidy func(string) string) []string {
	kept := []string{}
	for _, item := range list {
		if item = tidy(item); item != "" && !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
