package shell

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
)

// project describes a build tool or package manager. Each field is a space-separated list.
type project struct {
	names string
	// changes are the subcommands that change the project, with a slash between two words, or * for every call.
	changes string
	enters  string // options that name the project's folder, or a file in it
	outputs string // options that name another place to write
	creates string // subcommands whose operand is a new folder
	looks   string // options and subcommands with which it changes nothing
}

var projects = []project{
	{names: "make gmake ninja", changes: "*", enters: "-C --directory", looks: "-n -q -v --just-print --question"},
	{names: "cmake", changes: "*", enters: "-B --build", looks: "-E -P"},
	{names: "go", changes: "get generate fix mod/tidy mod/init mod/vendor mod/edit work/init work/use work/sync",
		enters: "-C", outputs: "-o", looks: "-n"},
	{names: "cargo", changes: "build fmt fix add remove update clean init vendor", enters: "--manifest-path",
		outputs: "--target-dir", creates: "new"},
	{names: "uv", changes: "add remove sync lock build", enters: "--directory --project", creates: "init venv"},
	{names: "poetry pdm pipenv", changes: "add remove install uninstall update lock sync build init",
		enters: "-C --directory --project", creates: "new"},
	{names: "pip", outputs: "-t --target -d -w --wheel-dir"},
	{names: "bundle composer", changes: "add require remove install update lock", enters: "-d --working-dir"},
	{names: "mvn mvnw", changes: "clean compile package verify install", enters: "-f"},
	{names: "gradle gradlew", changes: "clean assemble build jar", enters: "-p --project-dir"},
	{names: "dotnet", changes: "add remove new restore build publish clean format"},
	{names: "terraform tofu", changes: "fmt init", enters: "-chdir"},
	{names: "pre-commit", changes: "run autoupdate"},
	{names: "vite next astro nuxt", changes: "build"},
	{names: "tsc", changes: "*", enters: "-p --project -b --build", outputs: "--outDir --outFile",
		looks: "-v -h --showConfig --listFilesOnly"},
	{names: "gcc g++ cc c++ clang clang++ rustc ld pandoc iconv", outputs: "-o"},
	{names: "javac", outputs: "-d"},
}

// projectTool reports what one of projects changes, enters its folder, and returns the other arguments.
func (m *machine) projectTool(name string, args []string) []string {
	index := slices.IndexFunc(projects, func(tool project) bool { return Listed(tool.names, name) })
	if index < 0 {
		return args
	}
	tool := projects[index]
	if slices.ContainsFunc(args, func(arg string) bool { return Listed(tool.looks, arg) }) {
		return nil
	}
	dirs, args := takeOptions(args, tool.enters)
	outputs, args := takeOptions(args, tool.outputs)
	if dir := last(dirs); dir != "" {
		if m.kind(dir) == File || Listed(".toml .xml .json", filepath.Ext(dir)) {
			dir = dirname(dir)
		}
		m.enter(dir)
	}
	for _, output := range outputs {
		m.mayWrite(output)
	}
	words := ParseArgs(args, "S G D python").Operands
	switch verb := at(words, 0); {
	case name == "go" && verb == "fmt":
		m.changeTrees(words[1:])
	case Listed(tool.creates, verb):
		m.mayWrite(cmp.Or(at(words, 1), Some))
	case len(outputs) > 0:
	case Listed(tool.changes, "*") || Listed(tool.changes, verb) || Listed(tool.changes, verb+"/"+at(words, 1)):
		m.writeInside(".")
	}
	return args
}

// takeOptions splits the values of some options, spelled in full, from the rest of a command line.
func takeOptions(args []string, options string) (values, rest []string) {
	for i := 0; i < len(args); i++ {
		switch option, value, attached := strings.Cut(args[i], "="); {
		case len(option) > 2 && Listed(options, option[:2]) && option[1] < 'a' && option[1] != '-':
			values = append(values, args[i][2:]) // as in -Cdir
		case !Listed(options, option):
			rest = append(rest, args[i])
		case attached:
			values = append(values, value)
		case !strings.HasPrefix(at(args, i+1), "-"):
			i++
			values = append(values, at(args, i))
		}
	}
	return values, rest
}

const packageChanges = "install i ci add remove rm uninstall update up upgrade init create " +
	"link dedupe prune pack audit/fix pkg/set pkg/delete"

// packageManager is npm, pnpm, yarn or bun.
func (m *machine) packageManager(name string, args []string) {
	dirs, args := takeOptions(args, "-C --prefix --dir --cwd")
	m.enter(cmp.Or(last(dirs), "."))
	const valued = "F filter workspace registry pack-destination"
	before, all := leading(valued).Parse(args), ParseArgs(args, valued)
	words, elsewhere := before.Operands, all.Has("r recursive F filter w workspace workspaces")
	if at(words, 0) == "workspace" {
		words, elsewhere = from(words, 2), true
	}
	switch verb := at(words, 0); {
	case all.Has("g global dry-run help version") || before.Has("v h"):
	case all.Has("pack-destination"):
		m.writeInside(all.Value("pack-destination"))
	case Listed(packageChanges, verb), Listed(packageChanges, verb+"/"+at(words, 1)),
		verb == "version" && len(all.Operands) > 1, verb == "" && name == "yarn":
		m.writeInside(".")
	case Listed("run run-script", verb):
		words = leading(valued).Parse(words[1:]).Operands
		fallthrough
	case name != "npm" || Listed("test start", verb):
		script, rest := at(words, 0), slices.DeleteFunc(slices.Clone(from(words, 1)), func(arg string) bool { return arg == "--" })
		parts := strings.FieldsFunc(script, func(char rune) bool { return char == ':' || char == '-' })
		writes := slices.ContainsFunc(parts, func(part string) bool { return Listed("build format fmt fix clean", part) })
		if writes && !slices.Contains(parts, "check") && !onlyLooks(rest) {
			m.writeInside(".")
		}
		if script != "" && (elsewhere || !m.packageScript(script, rest)) {
			m.tool(script, rest) // it may be a program in node_modules
		}
	}
}

// packageScript follows a script of the nearest package.json, and reports whether there is one of that name.
func (m *machine) packageScript(name string, args []string) bool {
	dir := m.dir()
	for ; m.lookUp(filepath.Join(dir, "package.json")).kind == Missing; dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) || !Exact(dir) {
			return false
		}
	}
	file := filepath.Join(dir, "package.json")
	var manifest struct{ Scripts map[string]string }
	content := m.content(file)()
	if m.spend(len(content) / 256); json.Unmarshal([]byte(content), &manifest) != nil || manifest.Scripts[name] == "" {
		return false
	}
	m.setDir(dir)
	scripts := manifest.Scripts
	for _, code := range []string{scripts["pre"+name], scripts[name] + " " + quoted(args), scripts["post"+name]} {
		if code != "" {
			m.childShell(func() {
				m.runUnseenCode() // the package manager sets variables of its own
				m.followScript(Bash, file, code, nil)
			})
		}
	}
	return true
}
