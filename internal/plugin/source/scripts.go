package source

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

var (
	// builder matches a command that writes compiled or bundled code.
	builder = lazy.Regexp(`(^|[\s;&|(])(tsc|tsgo|tsdown|tsup|esbuild|rollup|rolldown|webpack|rspack|unbuild|pkgroll|swc|babel|` +
		`(vite|bun|rslib|parcel|ncc) +build|\S*\b(build|bundle|compile)[\w.-]*\.([cm]?[jt]s|sh))($|[\s;&|)])`)
	// neverBuilds matches a command that only checks, or never ends.
	neverBuilds  = lazy.Regexp(`(?i)--watch|\s-w\s*$|--noEmit\s*$|--check\b`)
	otherPurpose = lazy.Regexp(`(?i)^(pre|post)|watch|dev|test|lint|check|verify|clean|docs?\b|demo|example|site|` +
		`start|serve\b|publish|release|deploy|install`)
)

// BuildScripts names the scripts that build the package, in the order in which to run them. It is
// empty if there are none.
func (m Manifest) BuildScripts() []string {
	command := func(name string) string {
		script, _ := m.Scripts[name].(string)
		return script
	}
	for _, name := range []string{"build", "bundle", "compile", "build:all"} {
		if !m.HasScript(name) {
			continue
		}
		// In DSH's own layout, "build" is only the compiler, and "bundle" makes the files that the host loads.
		if name == "build" && compilerAlone().MatchString(command(name)) && builds(command("bundle")) && !m.HasScript("postbuild") {
			return []string{name, "bundle"}
		}
		return []string{name}
	}
	var found []string
	for _, name := range slices.Sorted(maps.Keys(m.Scripts)) {
		isPart := strings.HasPrefix(name, "build:") && command(name) != "" && !neverBuilds().MatchString(command(name))
		if (isPart || builds(command(name))) && !otherPurpose().MatchString(name) && !strings.HasPrefix(name, "-") {
			found = append(found, name)
		}
	}
	for _, name := range []string{"prepare", "prepack", "prepublishOnly"} {
		if builds(command(name)) {
			return []string{name}
		}
	}
	for _, name := range []string{"prepare", "prepack"} {
		if found == nil && m.HasScript(name) {
			return []string{name}
		}
	}
	return found
}

var compilerAlone = lazy.Regexp(`^\s*tsc(\s[^;&|]*)?$`)

func builds(command string) bool {
	return builder().MatchString(command) && !neverBuilds().MatchString(command)
}

// EntryFiles are the files of the Node half and of the browser half, as far as the manifest names them.
func (m Manifest) EntryFiles() (files []string) {
	var fields struct{ Exports any }
	_ = json.Unmarshal(m.raw, &fields)
	exports, _ := fields.Exports.(map[string]any)
	main := exportedFile(fields.Exports)
	if main == "" {
		main = exportedFile(m.Main)
	}
	for _, file := range []string{main, exportedFile(exports["./client"])} {
		if file != "" {
			files = append(files, path.Clean(file))
		}
	}
	return files
}

func exportedFile(export any) string {
	if alternatives, _ := export.([]any); len(alternatives) > 0 {
		return exportedFile(alternatives[0])
	}
	conditions, _ := export.(map[string]any)
	for _, key := range []string{".", "node", "import", "default", "require", "browser"} {
		if conditions[key] != nil {
			return exportedFile(conditions[key])
		}
	}
	file, _ := export.(string)
	return file
}
