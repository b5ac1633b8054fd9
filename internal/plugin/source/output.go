package source

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// hasFile says whether a package's folder has a file, under any name that Node would try for "main".
func hasFile(dir, name string) bool {
	return ospath.Exists(filepath.Join(dir, name)) || ospath.Exists(filepath.Join(dir, name+".js"))
}

// manualBuild names the build scripts that no pack runs by itself.
func (m Manifest) manualBuild() []string {
	return slices.DeleteFunc(m.BuildScripts(), func(name string) bool { return slices.Contains(packScripts, name) })
}

// unbuiltFiles lists what the package loads or publishes, the folder lacks, and git ignores: the author builds those by hand.
func unbuiltFiles(ctx context.Context, dir string, m Manifest) []string {
	wanted := m.EntryFiles()
	if wanted == nil {
		wanted = []string{"index.js"}
	}
	for _, pattern := range m.files() {
		if strings.ContainsAny(pattern, "*?[{(") {
			pattern, _ = doublestar.SplitPattern(pattern)
		}
		// Where a pack script leaves the entry files, it has done all the building that there is.
		if !strings.HasPrefix(pattern, "!") && !m.HasScript(packScripts...) {
			wanted = append(wanted, path.Clean(pattern))
		}
	}
	wanted = slices.DeleteFunc(wanted, func(name string) bool { return !filepath.IsLocal(name) || hasFile(dir, name) })
	if len(wanted) == 0 || len(m.manualBuild()) == 0 {
		return nil
	}
	return onlyIgnored(ctx, dir, wanted)
}

// onlyIgnored returns the names that git ignores, whether or not they exist.
func onlyIgnored(ctx context.Context, dir string, names []string) []string {
	repository, done := ignoreRulesOf(ctx, dir)
	if repository == nil {
		return nil
	}
	defer done()
	var asked strings.Builder
	for _, name := range names {
		asked.WriteString("./" + name + "\x00")
		if !ospath.Exists(filepath.Join(dir, name)) {
			asked.WriteString("./" + name + "/file\x00") // a rule such as lib/ matches only what git knows to be a folder
		}
	}
	ignored, _ := repository.With(asked.String()).List(ctx, "check-ignore", "-z", "--stdin")
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.Contains(ignored, "./"+name) && !slices.Contains(ignored, "./"+name+"/file")
	})
}

var (
	sourceFolder = lazy.Regexp(`^(src|source)/`)
	compiledFile = lazy.Regexp(`\.([cm]?ts|[jt]sx|vue|svelte|scss|less)$`)
	plainCode    = lazy.Regexp(`\.([cm]?js|css|html|json)$`)
	notBuiltIn   = lazy.Regexp(`(^|/)(\.|node_modules$|(__)?tests?(__)?$)|\.(test|spec|stories|config|d)\.\w+$|` +
		`^(docs?|examples?|scripts|e2e|bench\w*|web?site|demo)$`)
)

// buildOutputs returns the folders, or files at the top, that hold the entry files.
func (m Manifest) buildOutputs() (outputs []string) {
	for _, name := range m.EntryFiles() {
		if top, _, _ := strings.Cut(name, "/"); filepath.IsLocal(name) && !sourceFolder().MatchString(name) && !compiledFile().MatchString(name) {
			outputs = append(outputs, top)
		}
	}
	return slices.Compact(outputs)
}

// lastWritten returns the time of the newest file below some paths of dir.
func lastWritten(dir string, names []string) (last time.Time) {
	for _, top := range names {
		_ = fs.WalkDir(os.DirFS(dir), top, func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() {
				if info, err := entry.Info(); err == nil && info.ModTime().After(last) {
					last = info.ModTime()
				}
			}
			return nil
		})
	}
	return last
}

// StaleBuild returns a source file of a package's folder that was edited after its last build, or "".
func StaleBuild(ctx context.Context, dir string, m Manifest) string {
	outputs := m.buildOutputs()
	// Where git ignores only some of them, the others are written by hand.
	if ignored := onlyIgnored(ctx, dir, outputs); len(ignored) > 0 {
		outputs = ignored
	} else if len(m.BuildScripts()) == 0 {
		return ""
	}
	built := lastWritten(dir, outputs)
	if built.IsZero() {
		return ""
	}
	// A checkout or a copy writes all its files in a moment, and lib/ before src/.
	const moment = time.Second
	var barelyNewer []string
	newest, edited := "", built.Add(moment)
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil
		} else if skipped := slices.Contains(outputs, name) || notBuiltIn().MatchString(name); skipped && entry.IsDir() {
			return fs.SkipDir
		} else if skipped || entry.IsDir() || !m.buildsFrom(name) {
			return nil
		}
		if info, err := entry.Info(); err == nil && info.ModTime().After(edited) {
			newest, edited = name, info.ModTime()
		} else if err == nil && info.ModTime().After(built) {
			barelyNewer = append(barelyNewer, name)
		}
		return nil
	})
	if newest == "" && barelyNewer != nil && repositoryOf(dir) != "" {
		changed, _ := git.Git{Dir: dir}.List(ctx, "ls-files", "-z", "--modified")
		if at := slices.IndexFunc(barelyNewer, func(name string) bool { return slices.Contains(changed, name) }); at >= 0 {
			return barelyNewer[at]
		}
	}
	return newest
}

// buildsFrom says whether a file looks like the input of a build, and not like one that is loaded as it is.
func (m Manifest) buildsFrom(name string) bool {
	if compiledFile().MatchString(name) {
		return true
	}
	inOwnFolder := slices.ContainsFunc(m.EntryFiles(), func(entry string) bool { return strings.Contains(entry, "/") })
	loadsSource := slices.ContainsFunc(m.EntryFiles(), sourceFolder().MatchString) || !inOwnFolder && m.mayPack("src", false)
	return sourceFolder().MatchString(name) && plainCode().MatchString(name) && !loadsSource
}

// unmatchedFiles lists the entries of "files" of which a tarball has nothing.
func (m Manifest) unmatchedFiles(packed map[string]bool) []string {
	return slices.DeleteFunc(m.files(), func(entry string) bool {
		pattern := strings.ToLower(strings.TrimPrefix(path.Clean(strings.ReplaceAll(entry, `\`, "/")), "/"))
		if pattern == "." || pattern == "" || strings.ContainsAny(pattern, "!(") || !doublestar.ValidatePattern(pattern) {
			return true
		}
		for name := range packed {
			// Some managers match an entry at any depth.
			if doublestar.MatchUnvalidated("**/"+pattern+"/**", strings.ToLower(name)+"/file") {
				return true
			}
		}
		return false
	})
}
