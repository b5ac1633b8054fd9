package link

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// CheckOutput is for --no-build: an error if a file that the host will load is missing, and a
// warning if the sources are newer than the output.
func (p *Plugin) CheckOutput() (warning string, err error) {
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(p.dir, name))
		return err == nil
	}
	outputs := p.manifest.EntryFiles()
	for _, name := range outputs {
		if !exists(name) && !exists(name+".js") {
			return "", say.Errorf("--no-build: %s has no build output %s; build it first, or drop the flag", p.dir, name)
		}
	}
	outputs = slices.DeleteFunc(append(outputs, "lib", "dist", "index.js"), func(name string) bool { return !exists(name) })
	if len(outputs) == 0 {
		return "", say.Errorf("--no-build: %s has no build output in lib/ or dist/; build it first, or drop the flag", p.dir)
	}
	if edited, name := newest(p.dir, "src"); name != "" {
		if built, _ := newest(p.dir, outputs...); edited.After(built) {
			return say.Sprintf("the build output of %s is stale: %s is newer", p.Manifest.Name, name), nil
		}
	}
	return "", nil
}

func newest(dir string, names ...string) (when time.Time, which string) {
	for _, top := range names {
		_ = fs.WalkDir(os.DirFS(dir), path.Clean(top), func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				if info, err := entry.Info(); err == nil && info.ModTime().After(when) {
					when, which = info.ModTime(), name
				}
			}
			return nil
		})
	}
	return when, which
}
