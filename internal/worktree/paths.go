package worktree

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// PathRules say which spellings name the same file on one operating system. They only look at text,
// so every system's rules can be tested anywhere.
type PathRules string

// The systems whose rules differ. Any other value has the rules of Linux.
const (
	Linux   PathRules = "linux"
	MacOS   PathRules = "darwin"
	Windows PathRules = "windows"
)

// Paths are the rules of this system.
const Paths = PathRules(runtime.GOOS)

// Fold returns a name in the form that is the same for all its spellings.
func (r PathRules) Fold(name string) string {
	switch r {
	case MacOS:
		return strings.ToLower(norm.NFC.String(name))
	case Windows:
		return strings.ToLower(name)
	}
	return name
}

// Key returns a clean path with forward slashes that is the same for all its spellings.
func (r PathRules) Key(name string) string {
	name = r.Fold(name)
	if r != Windows {
		return path.Clean(name)
	}
	name = strings.ReplaceAll(name, `\`, "/")
	for _, device := range []string{"//?/", "//./", "/??/"} {
		if rest, ok := strings.CutPrefix(name, device); ok {
			name = rest
			if share, ok := strings.CutPrefix(rest, "unc/"); ok {
				name = "//" + share
			}
		}
	}
	volume := ""
	if len(name) >= 2 && name[1] == ':' {
		volume, name = name[:2], "/"+name[2:]
	} else if strings.HasPrefix(name, "//") {
		volume = "/"
	}
	parts := strings.Split(name, "/")
	for i, part := range parts {
		// Windows ignores a stream's name, and dots and spaces at the end of a name.
		if part != "." && part != ".." {
			part, _, _ = strings.Cut(part, ":")
			parts[i] = strings.TrimRight(part, ". ")
		}
	}
	return volume + path.Clean(strings.Join(parts, "/"))
}

// Same tells whether two paths are spellings of one.
func (r PathRules) Same(a, b string) bool { return r.Key(a) == r.Key(b) }

// Rel returns the key of name relative to dir ("." for dir itself), and whether it lies there.
func (r PathRules) Rel(dir, name string) (string, bool) {
	if dir == "" {
		return "", false
	}
	dir, name = r.Key(dir), r.Key(name)
	if dir == name {
		return ".", true
	}
	rest, below := strings.CutPrefix(name, strings.TrimSuffix(dir, "/"))
	if !below {
		return "", false
	}
	return strings.CutPrefix(rest, "/")
}

// Within tells whether name is dir or lies below it.
func (r PathRules) Within(dir, name string) bool {
	_, ok := r.Rel(dir, name)
	return ok
}

// maxLinks is where the system too gives up on a chain of links.
const maxLinks = 64

// Resolve returns the absolute path that the system would reach by name from dir. It follows links and
// junctions, dangling ones too, and keeps the part that does not exist yet.
func Resolve(dir, name string) string {
	links := maxLinks
	resolved := follow(absolute(dir, name), &links)
	if Paths == Windows {
		return longNames(resolved)
	}
	return resolved
}

// ResolveParent is Resolve for operations on a link itself, such as deleting it.
func ResolveParent(dir, name string) string {
	parent, base := filepath.Split(absolute(dir, name))
	if base == "" || base == "." || base == ".." {
		return Resolve(dir, name)
	}
	return filepath.Join(Resolve(parent, "."), base)
}

// absolute joins without cleaning where ".." after a link leads to the parent of the link's target.
func absolute(dir, name string) string {
	if Paths == Windows {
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

// resolveBelow is Resolve for a relative name, from a folder that is resolved already.
func resolveBelow(dir, name string) string {
	if Paths == Windows {
		return Resolve(dir, name)
	}
	return followFrom(dir, name, new(maxLinks))
}

func follow(name string, links *int) string {
	volume := filepath.VolumeName(name)
	return followFrom(volume+string(filepath.Separator), name[len(volume):], links)
}

func followFrom(reached, name string, links *int) string {
	for part := range strings.SplitSeq(filepath.ToSlash(name), "/") {
		if part == "" || part == "." {
			continue
		}
		next := filepath.Join(reached, part)
		if *links > 0 && next != reached {
			if target, err := os.Readlink(next); err == nil {
				*links--
				next = follow(absolute(reached, target), links)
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

// isLink tells a symbolic link or a junction, which Go reports as an irregular file.
func isLink(name string, mode fs.FileMode) bool {
	if mode&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
		return false
	}
	_, err := os.Readlink(name)
	return err == nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
