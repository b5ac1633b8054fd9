package link

import (
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// Change is what an update did to the copy.
type Change struct {
	Any bool
	// BrowserHalf is its new code, if nothing else that the host reads has changed.
	BrowserHalf string
	// Unbuilt names a source file that has changed, if no file that the host loads has.
	Unbuilt string
}

const maxCode = 32 << 20

var (
	sourceCode = lazy.Regexp(`\.(?:[cm]?[jt]sx?|css|scss|less|vue|svelte)$`)
	// forTools are files that Node reads only if its code names them.
	forTools   = lazy.Regexp(`\.(?:[cm]?tsx?|jsx|css|scss|less|vue|svelte|map|tsbuildinfo)$`)
	forClient  = lazy.Regexp(`(?:^|/)client[/.]`)
	script     = lazy.Regexp(`\.[cm]?[jt]sx?$`)
	quotedName = lazy.Regexp("[\"'`]([\\w.@/-]*\\.[\\w./-]*)[\"'`]")
	forTests   = lazy.Regexp(`(?:^|/)(?:tests?|__tests__)/|\.(?:test|spec|d)\.`)
)

// Changes compares the copy with what the last call, or else the first build, left.
func (p *Plugin) Changes(r *rig.Rig) Change { return p.changesIn(r.Dir(p.folder)) }

func (p *Plugin) changesIn(dir string) (change Change) {
	before := p.loaded
	p.loaded, _ = fstree.Take(dir, func(name string) bool { return source.Unpublished(path.Base(name)) })
	changed := slices.DeleteFunc(fstree.Diff(before, p.loaded), func(c fstree.Change) bool {
		return c.Kind == fstree.Dir || p.incidental(c.Path)
	})
	if before == nil || len(changed) == 0 {
		return change
	}
	change.Any = true
	half, code := p.browserHalf(dir)
	node := p.nodeFiles(dir, half)
	halfChanged, nodeChanged, inDoubt := false, false, false
	for _, file := range changed {
		name := strings.TrimPrefix(file.Path, p.Package+"/")
		halfChanged, nodeChanged = halfChanged || file.Path == half, nodeChanged || node[file.Path]
		// A bundler names its inputs in comments.
		bundled := sourceCode().MatchString(name) && strings.Contains(code, " "+name+"\n")
		inDoubt = inDoubt || file.Path != half && !forTools().MatchString(name) && !forClient().MatchString(name) && !bundled
		if strings.HasPrefix(name, "src/") && sourceCode().MatchString(name) && !forTests().MatchString(name) {
			change.Unbuilt = name
		}
	}
	if halfChanged || nodeChanged {
		change.Unbuilt = ""
	}
	if halfChanged && !nodeChanged && !inDoubt {
		change.BrowserHalf = code
	}
	return change
}

// browserHalf returns its path in the copy and its code, if there is one.
func (p *Plugin) browserHalf(dir string) (name, code string) {
	exports, _ := p.manifest.Exports.(map[string]any)
	if files := p.manifest.EntryFiles(); exports["./client"] != nil && len(files) > 0 {
		name = path.Join(p.Package, files[len(files)-1])
		data, _ := fstree.ReadFile(dir, name, maxCode)
		code = string(data)
	}
	return name, code
}

// nodeFiles finds the files that the Node half may read: its manifest, what that names, and each file that one of those names
// in a string. It errs towards too many, which costs only a restart.
func (p *Plugin) nodeFiles(dir, half string) map[string]bool {
	manifest := path.Join(p.Package, "package.json")
	found, queue := map[string]bool{manifest: true}, []string{manifest}
	add := func(folder, named string) {
		base := path.Join(folder, named)
		for _, name := range []string{base, base + ".js", base + ".ts", base + "/index.js", strings.TrimSuffix(base, ".js") + ".ts"} {
			if p.loaded[name].Kind == fstree.File {
				if !found[name] && name != half {
					found[name], queue = true, append(queue, name)
				}
				return
			}
		}
	}
	add(p.Package, "index.js")
	for _, name := range runtimeTargets(p.manifest.Exports, p.manifest.Main, p.manifest.Declared("bundle", "patch")) {
		add(p.Package, name)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if script().MatchString(queue[0]) {
			code, _ := fstree.ReadFile(dir, queue[0], maxCode)
			for _, match := range quotedName().FindAllSubmatch(code, -1) {
				add(path.Dir(queue[0]), string(match[1]))
				add(p.Package, string(match[1]))
			}
		}
	}
	return found
}

// runtimeTargets lists the files in fields of a manifest, without the types and the browser half.
func runtimeTargets(values ...any) (names []string) {
	for _, value := range values {
		switch value := value.(type) {
		case string:
			names = append(names, value)
		case []any:
			names = append(names, runtimeTargets(value...)...)
		case map[string]any:
			for key, inner := range value {
				if key != "types" && key != "./client" {
					names = append(names, runtimeTargets(inner)...)
				}
			}
		}
	}
	return names
}
