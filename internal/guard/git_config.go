package guard

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/shell"
	"github.com/dsh-cordon/cordon/internal/text"
)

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

// readText returns a plain file's text, or "".
func readText(path string) string {
	if !isRegular(path) {
		return ""
	}
	data, _ := text.ReadFile(path, 256<<20)
	return string(data)
}

// file is readText, once for a decision.
func (s *scene) file(path string) string {
	content, read := s.files[path]
	if !read {
		content = readText(path)
		s.files[path] = content
	}
	return content
}

func (s *scene) configFile(path string) []setting {
	settings, read := s.configs[path]
	if !read {
		settings = parseConfig(readText(path))
		s.configs[path] = settings
	}
	return settings
}

// currentFile is configFile, after what the command itself writes to the file.
func (g *gitRun) currentFile(path string) []setting {
	if written, ok := g.Written(path); ok {
		return parseConfig(written)
	}
	return g.configFile(path)
}

// withIncludes appends settings to all, with the files that they include in their places.
func (g *gitRun) withIncludes(all, settings []setting, dir string, depth int) []setting {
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

func (g *gitRun) expandPath(name, dir string) string {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		dir, name = g.homeDir(), rest
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}

func (g *gitRun) homeDir() string {
	home, _ := g.Env("HOME")
	profile, _ := g.Env("USERPROFILE")
	return cmp.Or(home, profile)
}

func (g *gitRun) includes(condition, dir string) bool {
	kind, pattern, _ := strings.Cut(condition, ":")
	if strings.HasSuffix(pattern, "/") {
		pattern += "**"
	}
	subject := filepath.ToSlash(g.gitDir)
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
func (g *gitRun) environmentSettings() (settings []setting) {
	given, _ := g.Env("GIT_CONFIG_COUNT")
	count, _ := strconv.Atoi(given)
	for i := range min(count, 1000) {
		key, _ := g.Env("GIT_CONFIG_KEY_" + strconv.Itoa(i))
		value, _ := g.Env("GIT_CONFIG_VALUE_" + strconv.Itoa(i))
		settings = append(settings, setting{canonical(key), value})
	}
	parameters, _ := g.Env(parametersVariable)
	for _, word := range splitWords(parameters) {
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

func (g *gitRun) scopes() []scope {
	var shared []string
	if off, _ := g.Env("GIT_CONFIG_NOSYSTEM"); !isTrue(off) {
		system, _ := g.Env("GIT_CONFIG_SYSTEM")
		shared = append(shared, cmp.Or(system, "/etc/gitconfig"))
	}
	if global, given := g.Env("GIT_CONFIG_GLOBAL"); given && shell.Known(global) {
		shared = append(shared, g.Resolve(global))
	} else {
		xdg, _ := g.Env("XDG_CONFIG_HOME")
		shared = append(shared, filepath.Join(cmp.Or(xdg, filepath.Join(g.homeDir(), ".config")), "git", "config"), filepath.Join(g.homeDir(), ".gitconfig"))
	}
	if g.gitDir == "" {
		return []scope{{"global", shared}}
	}
	return []scope{{"global", shared}, {g.common, []string{filepath.Join(g.common, "config"), filepath.Join(g.gitDir, "config.worktree")}}}
}

// settingsOf is read once for a run of git, as git itself reads it.
func (g *gitRun) settingsOf(level scope) []setting {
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

func (g *gitRun) valuesIn(level scope, key string) []string {
	if changed, ok := g.Fact("config " + level.name + " " + key); ok {
		return strings.FieldsFunc(changed, func(char rune) bool { return char == 0 })
	}
	return valuesOf(g.settingsOf(level), key)
}

// values returns every value of a key, as it stands at this point of the command.
func (g *gitRun) values(key string) (values []string) {
	key = canonical(key)
	for _, level := range g.levels() {
		values = append(values, g.valuesIn(level, key)...)
	}
	return append(values, valuesOf(g.options, key)...)
}

func (g *gitRun) setting(key string) (string, bool) {
	values := g.values(key)
	if len(values) == 0 {
		return "", false
	}
	return values[len(values)-1], true
}

func (g *gitRun) value(key string) string {
	value, _ := g.setting(key)
	return value
}

func isTrue(value string) bool {
	return value != "" && !shell.Listed("false no off 0", strings.ToLower(value))
}

// setConfig notes a change to the repository's configuration. No values unset the key.
func (g *gitRun) setConfig(key string, values ...string) {
	g.SetFact("config "+g.common+" "+canonical(key), strings.Join(values, "\x00"))
}

// config is the verb.
func (g *gitRun) config(args shell.Args) {
	if action := args.Operand(0); shell.Listed("get set unset list edit remove-section rename-section", action) {
		args.Options, args.Operands = append(args.Options, shell.Option{Name: action}), args.From(1)
	}
	key, levels := canonical(args.Operand(0)), g.levels()
	level := levels[len(levels)-1]
	if args.Has("global system") {
		level = levels[0]
	}
	unsets := args.Has("unset unset-all remove-section rename-section e edit")
	if args.Has("get get-all get-regexp get-urlmatch l list") || len(args.Operands) < 2 && !unsets {
		value, set := g.setting(key)
		switch {
		case args.Has("f file get-all get-regexp get-urlmatch l list default") || !shell.Exact(key) || !shell.Known(g.gitDir):
			g.Exit(shell.Maybe)
		case set:
			g.say(value)
			g.Exit(shell.OK)
		default:
			g.say()
			g.Exit(shell.Failed)
		}
		return
	}
	var values []string
	if args.Has("add append") {
		values = slices.Clone(g.valuesIn(level, key))
	}
	if !unsets {
		values = append(values, args.Operand(1))
	}
	if file := args.Value("f file"); file != "" && !paths.Same(g.Resolve(file), filepath.Join(g.common, "config")) {
		g.Command.Write(file)
		return
	}
	g.SetFact("config "+level.name+" "+key, strings.Join(values, "\x00"))
	if args.Has("remove-section rename-section") {
		// These are the keys that steer a push.
		for name := range strings.FieldsSeq("default pushdefault url pushurl push mirror remote pushremote merge") {
			g.SetFact("config "+level.name+" "+canonical(args.Operand(0)+"."+name), "")
		}
	}
}

// remote is the verb.
func (g *gitRun) remote(args shell.Args) {
	name := "remote." + args.Operand(1)
	switch args.Operand(0) {
	case "":
		if !args.Has("v verbose") {
			g.say(g.remotes()...)
		}
	case "get-url":
		g.say(cmp.Or(g.value(name+".url"), shell.Unknown))
	case "add":
		g.setConfig(name+".url", args.Operand(2))
		g.setConfig(name+".mirror", strconv.FormatBool(args.Has("mirror") && args.Value("mirror") != "fetch"))
	case "set-url":
		key := name + map[bool]string{true: ".pushurl", false: ".url"}[args.Has("push")]
		if args.Has("add delete") {
			g.setConfig(key, append(g.values(key), args.Operand(2))...)
		} else {
			g.setConfig(key, args.Operand(2))
		}
	case "rename":
		for _, key := range []string{".url", ".pushurl", ".push", ".mirror"} {
			g.setConfig("remote."+args.Operand(2)+key, g.values(name+key)...)
		}
	case "update":
		g.SetFact("fetched "+g.common, "")
	}
}

func (g *gitRun) remotes() (names []string) {
	for _, each := range g.configFile(filepath.Join(g.common, "config")) {
		if name, ok := strings.CutPrefix(each.key, "remote."); ok && strings.HasSuffix(name, ".url") {
			names = append(names, strings.TrimSuffix(name, ".url"))
		}
	}
	if len(names) == 0 && g.value("remote.origin.url") != "" {
		return []string{"origin"}
	}
	return slices.Compact(names)
}
