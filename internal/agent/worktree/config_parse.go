package worktree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// member is one key of the file, with the keys of the sync object flattened to sync.NAME.
type member struct {
	key   string
	value json.RawMessage
	line  int
}

// settings maps each key to the function that checks and stores its value.
func (c *Config) settings() map[string]func(json.RawMessage) error {
	return map[string]func(json.RawMessage) error{
		"protected_branches": func(raw json.RawMessage) error {
			names, err := stringList(raw)
			if at := slices.IndexFunc(names, func(name string) bool { return strings.ContainsAny(name, " \t") }); at >= 0 {
				return say.Errorf("%q is no branch name: give each branch its own string", names[at])
			}
			c.ProtectedBranches = append(c.ProtectedBranches, names...)
			return err
		},
		"read_policy": func(raw json.RawMessage) error {
			policy, err := readPolicy(raw)
			c.StrictReads = policy == "strict"
			return err
		},
		"branch_prefix":          word(&c.BranchPrefix),
		"worktree_parent":        word(&c.WorktreeParent),
		"base_ref":               word(&c.BaseRef),
		"main_write_whitelist":   relativeList(&c.MainWriteWhitelist, doublestar.ValidatePattern),
		"sync.copy_files":        relativeList(&c.CopyFiles, outsideGit),
		"sync.symlink_dirs":      relativeList(&c.SymlinkDirs, outsideGit),
		"authorize_ttl_minutes":  minutes(&c.AuthorizeTTL, maxAuthorizeMinutes),
		"allowlist_ttl_minutes":  minutes(&c.AllowlistTTL, maxAllowlistMinutes),
		"sync.copy_dependencies": boolean(&c.CopyDependencies),
		"force":                  boolean(&c.Force),
	}
}

func boolean(into *bool) func(json.RawMessage) error {
	return func(raw json.RawMessage) error {
		if json.Unmarshal(raw, into) != nil {
			return errors.New("must be true or false")
		}
		return nil
	}
}

func parseConfig(file string, data []byte, host HostSettings) Config {
	config := defaultConfig(host)
	if line, err := config.apply(file, data); err != nil {
		config = salvage(data, host)
		config.Problem = say.Errorf("%s, line %d: %w", file, line, err)
	}
	config.WorktreeParent = strings.ReplaceAll(config.WorktreeParent, `\`, "/")
	return config
}

// apply stores the file's settings, or returns the line of the first fault.
func (c *Config) apply(file string, data []byte) (int, error) {
	if len(bytes.TrimSpace(data)) == 0 {
		c.Warnings = append(c.Warnings, file+" is empty: the defaults apply")
		return 0, nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); ok {
		return syntaxFault(data, syntax)
	}
	members, ok := membersOf(data, "", 1)
	if !ok {
		return 1, errors.New("must hold one object, in { }")
	}
	// camelCase wins, so it is applied last.
	slices.SortStableFunc(members, func(a, b member) int { return strings.Count(b.key, "_") - strings.Count(a.key, "_") })
	settings, seen := c.settings(), map[string]bool{}
	for _, m := range members {
		name, distance := closestKey(m.key, slices.Sorted(maps.Keys(settings)))
		switch {
		case seen[m.key] && distance == 0:
			return m.line, say.Errorf("%s is set twice", m.key)
		case string(m.value) == "null":
		case distance == 0:
			if err := settings[name](m.value); err != nil {
				return m.line, say.Errorf("%s: %w", m.key, err)
			}
		case plainKey(m.key) == "setup", plainKey(m.key) == "sync.setup":
			_ = word(&c.UntrustedSetup)(m.value)
			c.Warnings = append(c.Warnings, fmt.Sprintf("%s, line %d: setup is not run from this file, which an agent could write: "+
				"it belongs in your global git config", file, m.line))
		case plainKey(m.key) == "sync":
			return m.line, errors.New("sync: must be an object, in { }")
		case distance <= 2 && name != "force":
			return m.line, say.Errorf("unknown key %q: did you mean %s?", m.key, name)
		case strings.IndexAny(m.key, "$_/") != 0:
			c.Warnings = append(c.Warnings, fmt.Sprintf("%s, line %d: unknown key %q is ignored", file, m.line, m.key))
		}
		seen[m.key] = true
	}
	return 0, nil
}

// syntaxFault names, and finds, what people bring along from formats that are like JSON.
func syntaxFault(data []byte, syntax *json.SyntaxError) (line int, err error) {
	offset := max(syntax.Offset-1, 0)
	switch char, before := string(data[offset:offset+1]), bytes.TrimSpace(data[:offset]); {
	case strings.Contains("/#", char):
		return lineAt(data, offset), errors.New(`not valid JSON: it has no comments, but a key such as "//" can hold one`)
	case strings.Contains("]}", char) && bytes.HasSuffix(before, []byte(",")):
		return lineAt(data, int64(bytes.LastIndexByte(data[:offset], ','))), errors.New("not valid JSON: remove the comma after the last item")
	}
	return lineAt(data, offset), say.Errorf("not valid JSON: %w", syntax)
}

func lineAt(data []byte, offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }

// membersOf lists the keys of valid JSON that starts on firstLine, if it is an object.
func membersOf(data []byte, prefix string, firstLine int) ([]member, bool) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, false
	}
	var members []member
	line, counted := firstLine, int64(0)
	for decoder.More() {
		key, _ := decoder.Token()
		line += bytes.Count(data[counted:decoder.InputOffset()], []byte("\n"))
		counted = decoder.InputOffset()
		m := member{key: prefix + fmt.Sprint(key), line: line}
		if decoder.Decode(&m.value) != nil {
			return nil, false
		}
		if plainKey(m.key) == "sync" {
			if inner, ok := membersOf(m.value, "sync.", line); ok {
				members = append(members, inner...)
				continue
			}
		}
		members = append(members, m)
	}
	return members, true
}

func plainKey(key string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("_- ", r) {
			return -1
		}
		return r
	}, strings.ToLower(key))
}

func closestKey(key string, names []string) (closest string, distance int) {
	distance = math.MaxInt
	for _, name := range names {
		if d := levenshtein.ComputeDistance(plainKey(key[:min(len(key), 64)]), plainKey(name)); d < distance {
			closest, distance = name, d
		}
	}
	return closest, distance
}

func word(into *string) func(json.RawMessage) error {
	return func(raw json.RawMessage) error {
		var value string
		if json.Unmarshal(raw, &value) != nil || strings.TrimSpace(value) == "" {
			return errors.New("must be a string that is not empty")
		}
		*into = strings.TrimSpace(value)
		return nil
	}
}

func readPolicy(raw json.RawMessage) (string, error) {
	var policy string
	_ = word(&policy)(raw)
	if policy = strings.ToLower(policy); policy != "warn" && policy != "strict" {
		return "", errors.New(`must be "warn" or "strict"`)
	}
	return policy, nil
}

func stringList(raw json.RawMessage) ([]string, error) {
	var list []string
	if json.Unmarshal(raw, &list) != nil {
		return nil, errors.New(`must be a list of strings, such as ["a", "b"]`)
	}
	for i := range list {
		list[i] = strings.TrimSpace(list[i])
	}
	return slices.DeleteFunc(list, func(item string) bool { return item == "" }), nil
}

// relativeList reads paths below the main checkout, written with either kind of slash.
func relativeList(into *[]string, valid func(string) bool) func(json.RawMessage) error {
	return func(raw json.RawMessage) error {
		list, err := stringList(raw)
		for i, item := range list {
			list[i] = path.Clean(strings.ReplaceAll(item, `\`, "/"))
			if !filepath.IsLocal(list[i]) || list[i] == "." || strings.Contains(item, ":") || !valid(list[i]) {
				return say.Errorf("%q is not a valid path below the main checkout", item)
			}
		}
		*into = list
		return err
	}
}

func outsideGit(relative string) bool {
	return !slices.Contains(strings.Split(ospath.Windows.Key(relative), "/"), ".git")
}

func minutes(into *time.Duration, limit float64) func(json.RawMessage) error {
	return func(raw json.RawMessage) error {
		value, err := strconv.ParseFloat(strings.Trim(string(raw), `" `), 64)
		if err != nil || math.IsNaN(value) {
			return errors.New("must be a number of minutes")
		}
		*into = lifetime(value, limit)
		return nil
	}
}
