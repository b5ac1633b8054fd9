package rig

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/origin"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox"
)

var placeLine = lazy.Regexp(`(?m)^at (.+:\d+:\d+)$`)

// Unmap rewrites each line "at FILE:LINE:COLUMN" of a text to name the author's file, where a source map leads to one.
// Node could do that itself, but would then read the map of every module of the host.
func (r *Rig) Unmap(words string) string {
	return placeLine().ReplaceAllStringFunc(words, func(line string) string {
		built := strings.TrimPrefix(line, "at ")
		if source := r.sourceOf(built); source != "" {
			return say.Sprintf("at %s (built as %s)", source, built)
		}
		return line
	})
}

// sourceOf takes a place in an installed package, or one in a linked folder by its path inside.
func (r *Rig) sourceOf(place string) string {
	if !path.IsAbs(place) {
		modules, err := r.Modules()
		if err != nil {
			return ""
		}
		defer modules.Close()
		return origin.Of(modules.FS(), place)
	}
	mounts := slices.Clone(r.Mounts)
	for _, folder := range r.Folders {
		mounts = append(mounts, sandbox.Mount{Source: r.Dir(folder), Target: r.Path(folder)})
	}
	for _, mount := range slices.Backward(mounts) {
		top := filepath.ToSlash(r.Place(mount)) + "/"
		if below, inside := strings.CutPrefix(place, top); inside {
			root, err := os.OpenRoot(mount.Source)
			if err != nil {
				return ""
			}
			defer root.Close()
			return origin.Of(root.FS(), below)
		}
	}
	return ""
}
