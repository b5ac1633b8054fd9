package ospath

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// maxLinks is where the system too gives up on a chain of links.
const maxLinks = 64

// Resolve returns the absolute path that the system would reach by name from dir. It follows links and
// junctions, dangling ones too, and keeps the part that does not exist yet.
func Resolve(dir, name string) string { return ResolveUntil(dir, name, nil) }

// ResolveUntil is Resolve, but ends at the first path on the way for which stop holds.
func ResolveUntil(dir, name string, stop func(reached string) bool) string {
	resolved := (&walk{stop: stop}).follow(Join(dir, name))
	if Native == Windows {
		return longNames(resolved)
	}
	return resolved
}

// ResolveParent is Resolve for operations on a link itself, such as deleting it.
func ResolveParent(dir, name string) string {
	parent, base := filepath.Split(Join(dir, name))
	if base == "" || base == "." || base == ".." {
		return Resolve(dir, name)
	}
	return filepath.Join(Resolve(parent, "."), base)
}

// Exists says whether something is at name, be it only a dangling link.
func Exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// Join makes name absolute. It does not clean it where ".." after a link leads to the parent of the link's target.
func Join(dir, name string) string {
	if Native == Windows {
		return windowsAbsolute(dir, name)
	}
	if !filepath.IsAbs(name) {
		name = dir + "/" + name
	}
	if !filepath.IsAbs(name) {
		current, _ := os.Getwd()
		name = current + "/" + name
	}
	return name
}

func windowsAbsolute(dir, name string) string {
	if rest := regexp.MustCompile(`^[\\/]{2}[?.][\\/]([A-Za-z]:.*)`).FindStringSubmatch(name); rest != nil {
		name = rest[1]
	}
	volume := filepath.VolumeName(name)
	switch {
	case filepath.IsAbs(name):
	case volume == "" && name != "" && os.IsPathSeparator(name[0]):
		name = filepath.VolumeName(dir) + name
	case volume == "" || strings.EqualFold(volume, filepath.VolumeName(dir)):
		name = filepath.Join(dir, name[len(volume):])
	}
	if full, err := filepath.Abs(name); err == nil {
		return full
	}
	return name
}

// ResolveBelow is Resolve for a relative name, from a folder that is resolved already.
func ResolveBelow(dir, name string) string {
	if Native == Windows {
		return Resolve(dir, name)
	}
	return new(walk).followFrom(dir, name)
}

type walk struct {
	links int
	stop  func(string) bool
}

func (w *walk) follow(name string) string {
	volume := filepath.VolumeName(name)
	return w.followFrom(volume+string(filepath.Separator), name[len(volume):])
}

func (w *walk) followFrom(reached, name string) string {
	for part := range strings.SplitSeq(filepath.ToSlash(name), "/") {
		if w.stop != nil && w.stop(reached) {
			break
		}
		if part == "" || part == "." {
			continue
		}
		next := filepath.Join(reached, part)
		if w.links < maxLinks && next != reached {
			if target, err := os.Readlink(next); err == nil {
				w.links++
				next = w.follow(Join(reached, target))
			}
		}
		reached = next
	}
	return reached
}

// longNames spells out Windows's 8.3 names in the part of name that exists.
func longNames(name string) string {
	if long, err := filepath.EvalSymlinks(name); err == nil {
		return long
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(longNames(parent), filepath.Base(name))
	}
	return name
}
