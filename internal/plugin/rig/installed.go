package rig

import (
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// HasPackage says whether a package's folder is in the profile.
func (r *Rig) HasPackage(name string) bool { return r.Holds(path.Join(r.ModulesName(), name)) }

// HostCopies lists the host's packages that are installed in the profile too.
func (r *Rig) HostCopies() (names []string) {
	for _, id := range r.Host.Packages {
		if name := id[:strings.LastIndexByte(id, '@')]; strings.HasPrefix(name, dsh.Scope) && r.HasPackage(name) {
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}

var notCode = lazy.Regexp(`(?i)\.(md|markdown|txt|map|d\.[cm]?ts|png|jpe?g|gif|webp|svg|woff2?)$`)

// CodeMentions says whether any code installed in the profile, the host's copies aside, holds word.
func (r *Rig) CodeMentions(word string) (found bool) {
	modules, err := r.Modules()
	if err != nil {
		return false
	}
	defer modules.Close()
	buffer := make([]byte, 256<<10)
	_ = fs.WalkDir(modules.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && path.Base(name)+"/" == dsh.Scope:
			return fs.SkipDir
		case entry.Type().IsRegular() && !notCode().MatchString(name):
			if file, err := modules.Open(name); err == nil {
				defer file.Close()
				if found = holds(file, []byte(word), buffer); found {
					return fs.SkipAll
				}
			}
		}
		return nil
	})
	return found
}

func holds(content io.Reader, word, buffer []byte) bool {
	for kept := 0; ; kept = copy(buffer, buffer[len(buffer)-len(word):]) {
		n, err := io.ReadFull(content, buffer[kept:])
		if found := bytes.Contains(buffer[:kept+n], word); found || err != nil {
			return found
		}
	}
}

// InstalledVersion is the version of a package in the profile, or "".
func (r *Rig) InstalledVersion(name string) string {
	data, _ := r.ReadHome(path.Join(dsh.ProfileDir(r.Profile), "node_modules", name, "package.json"), 1<<20)
	var manifest struct{ Version string }
	_ = json.Unmarshal(data, &manifest)
	return manifest.Version
}
