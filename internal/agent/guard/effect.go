package guard

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Effect is what may become of unsaved work if a call goes ahead.
type Effect struct {
	// Writes is false only for a call that is known to change no file.
	Writes bool `json:"writes,omitempty"`
	// Escapes says that the host's sandbox does not hold the call.
	Escapes bool `json:"escapes,omitempty"`
	// Discards is the first part of a command that is known to throw work away.
	Discards string `json:"discards,omitempty"`
	// Cleans and Prunes say that this takes untracked files, or objects that no ref leads to.
	Cleans bool `json:"cleans,omitempty"`
	Prunes bool `json:"prunes,omitempty"`
	// Places are where it discards, or if nowhere, where it is known to write or run.
	Places []string `json:"places,omitempty"`
}

// maxPlaces bounds the places of one call. Past it, checkouts stand for the paths in them.
const maxPlaces = 64

// noteWrite adds a place where the call writes or runs.
func (e *evaluation) noteWrite(path string) {
	e.effect.Writes = true
	if e.effect.Discards == "" && shell.Exact(path) && len(e.effect.Places) < maxPlaces && !slices.Contains(e.effect.Places, path) {
		e.effect.Places = append(e.effect.Places, path)
	}
}

// noteDiscard notes the places, and reports whether there are any, where work may be thrown away.
func (e *evaluation) noteDiscard(places []string) bool {
	if len(places) == 0 {
		return false
	}
	if e.effect.Discards == "" {
		e.effect.Discards, e.effect.Places = plain(cmp.Or(e.origin.Text, e.tool)), nil
	}
	for _, place := range places {
		if p := e.placeOf(place); len(e.effect.Places) >= maxPlaces && p.Repo != nil {
			if tree := p.WorktreeAt(place); tree != nil {
				place = tree.Root
			} else {
				place = p.Home()
			}
		}
		if !slices.Contains(e.effect.Places, place) {
			e.effect.Places = append(e.effect.Places, place)
		}
	}
	e.effect.Writes = true
	return true
}

// workAt returns the places in checkouts that a path, which may be partly unknown, can mean.
func (e *evaluation) workAt(path string) (places []string) {
	if cut := strings.IndexAny(path, shell.Unknown+shell.Some); cut >= 0 {
		if path = filepath.Dir(path[:cut] + "x"); !filepath.IsAbs(path) {
			for _, tree := range e.place().checkouts() {
				places = append(places, cmp.Or(tree.Root, tree.GitDir))
			}
			return places
		}
	}
	p := e.placeOf(path)
	if p.Repo == nil || !e.guards(p) || !ospath.Exists(path) {
		return nil
	}
	if p.WorktreeAt(path) != nil || paths.Within(p.Home(), path) {
		return []string{path}
	}
	return nil
}

func (e *evaluation) finalEffect() Effect {
	if e.session.Sandbox == "read-only" && !e.effect.Escapes {
		return Effect{}
	}
	return e.effect
}
