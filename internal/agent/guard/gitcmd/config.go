package gitcmd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

// currentFile reads a file of settings, after what the command itself writes to the file.
func (g *run) currentFile(path string) []setting {
	if written, ok := g.Written(path); ok {
		return parseConfig(written)
	}
	return g.disk.config(path)
}

// withIncludes appends settings to all, with the files that they include in their places.
func (g *run) withIncludes(all, settings []setting, dir string, depth int) []setting {
	all = slices.Grow(all, len(settings))
	for _, each := range settings {
		all = append(all, each)
		condition, conditional := strings.CutPrefix(strings.TrimSuffix(each.key, ".path"), "includeif.")
		if depth < 10 && len(all) < 100_000 && (each.key == "include.path" || conditional && g.includes(condition, dir)) {
			path := g.expandPath(each.value, dir)
			all = g.withIncludes(all, g.currentFile(path), filepath.Dir(path), depth+1)
		}
	}
	return all
}

func (g *run) expandPath(name, dir string) string {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		dir, name = g.homeDir(), rest
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}

func (g *run) homeDir() string {
	home, _ := g.Env("HOME")
	profile, _ := g.Env("USERPROFILE")
	return cmp.Or(home, profile)
}

func (g *run) includes(condition, dir string) bool {
	kind, pattern, _ := strings.Cut(condition, ":")
	if strings.HasSuffix(pattern, "/") {
		pattern += "**"
	}
	subject := filepath.ToSlash(g.GitDir)
	switch {
	case kind == "onbranch":
		subject = g.head()
	case kind == "hasconfig":
		return true
	case strings.HasPrefix(pattern, "~/") || strings.HasPrefix(pattern, "./"):
		pattern = filepath.ToSlash(g.expandPath(pattern, dir))
	case !filepath.IsAbs(pattern):
		pattern = "**/" + pattern
	}
	if kind == "gitdir/i" {
		pattern, subject = strings.ToLower(pattern), strings.ToLower(subject)
	}
	matched, _ := doublestar.Match(pattern, subject)
	return matched
}

// environmentSettings are those from GIT_CONFIG_COUNT and -c.
func (g *run) environmentSettings() (settings []setting) {
	given, _ := g.Env("GIT_CONFIG_COUNT")
	count, _ := strconv.Atoi(given)
	for i := range min(count, 1000) {
		key, _ := g.Env("GIT_CONFIG_KEY_" + strconv.Itoa(i))
		value, _ := g.Env("GIT_CONFIG_VALUE_" + strconv.Itoa(i))
		settings = append(settings, setting{canonical(key), value})
	}
	parameters, _ := g.Env(ParametersVariable)
	for _, word := range SplitWords(parameters) {
		key, value, _ := strings.Cut(word, "=")
		settings = append(settings, setting{canonical(key), value})
	}
	return g.withIncludes(nil, settings, g.Dir(), 0)
}

// scope is a level of configuration: its files, and the name under which changes to it are noted.
type scope struct {
	name  string
	files []string
}

func (g *run) scopes() []scope {
	var shared []string
	if off, _ := g.Env("GIT_CONFIG_NOSYSTEM"); !IsTrue(off) {
		system, _ := g.Env("GIT_CONFIG_SYSTEM")
		shared = append(shared, cmp.Or(system, "/etc/gitconfig"))
	}
	if global, given := g.Env("GIT_CONFIG_GLOBAL"); given && shell.Known(global) {
		shared = append(shared, g.Resolve(global))
	} else {
		xdg, _ := g.Env("XDG_CONFIG_HOME")
		xdg = cmp.Or(xdg, filepath.Join(g.homeDir(), ".config"))
		shared = append(shared, filepath.Join(xdg, "git", "config"), filepath.Join(g.homeDir(), ".gitconfig"))
	}
	if g.GitDir == "" {
		return []scope{{"global", shared}}
	}
	local := []string{filepath.Join(g.Common, "config"), filepath.Join(g.GitDir, "config.worktree")}
	if scratch := g.disk.Scratch[g.GitDir]; scratch != "" {
		local = append(local, filepath.Join(scratch, "config"))
	}
	return []scope{{"global", shared}, {g.Common, local}}
}

// settingsOf is read once for a run of git, as git itself reads it.
func (g *run) settingsOf(level scope) []setting {
	all, read := g.flattened[level.name]
	if !read {
		for _, file := range level.files {
			all = g.withIncludes(all, g.currentFile(file), filepath.Dir(file), 0)
		}
		g.flattened[level.name] = all
	}
	return all
}

func valuesOf(settings []setting, key string) (values []string) {
	for _, each := range settings {
		if each.key == key {
			values = append(values, each.value)
		}
	}
	return values
}

func (g *run) valuesIn(level scope, key string) []string {
	if _, some := g.Fact(configChanged); some {
		if changed, ok := g.Fact("config " + level.name + " " + key); ok {
			return strings.FieldsFunc(changed, func(char rune) bool { return char == 0 })
		}
	}
	return valuesOf(g.settingsOf(level), key)
}

// configChanged is set once the command has changed any setting. Most commands change none.
const configChanged = "config"

// noteConfig notes the new values of a canonical key in a scope.
func (g *run) noteConfig(scope, key string, values ...string) {
	g.SetFact(configChanged, "")
	g.SetFact("config "+scope+" "+key, strings.Join(values, "\x00"))
}

// values returns every value of a key, as it stands at this point of the command.
func (g *run) values(key string) (values []string) {
	key = canonical(key)
	for _, level := range g.levels() {
		values = append(values, g.valuesIn(level, key)...)
	}
	return append(values, valuesOf(g.options, key)...)
}

func (g *run) setting(key string) (string, bool) {
	values := g.values(key)
	if len(values) == 0 {
		return "", false
	}
	return values[len(values)-1], true
}

func (g *run) value(key string) string {
	value, _ := g.setting(key)
	return value
}

// IsTrue reads a value as a boolean.
func IsTrue(value string) bool {
	return value != "" && !shell.Listed("false no off 0", strings.ToLower(value))
}

// setConfig notes a change to the repository's configuration. No values unset the key.
func (g *run) setConfig(key string, values ...string) {
	g.noteConfig(g.Common, canonical(key), values...)
}
