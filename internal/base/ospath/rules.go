// Package ospath says which file a path names: where its links lead, and which spellings are the same.
package ospath

import (
	"path"
	"runtime"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Rules say which spellings name the same file on one operating system. They only look at text,
// so every system's rules can be tested anywhere.
type Rules string

// The systems whose rules differ. Any other value has the rules of Linux.
const (
	Linux   Rules = "linux"
	MacOS   Rules = "darwin"
	Windows Rules = "windows"
)

// Native are the rules of this system.
const Native = Rules(runtime.GOOS)

// Fold returns a name in the form that is the same for all its spellings.
func (r Rules) Fold(name string) string {
	switch r {
	case MacOS:
		// A broken character would leave what follows it unnormalised, but only at the end of a name.
		return strings.ToLower(norm.NFC.String(strings.ToValidUTF8(name, "\uFFFD")))
	case Windows:
		return strings.ToLower(name)
	}
	return name
}

// Key returns a clean path with forward slashes that is the same for all its spellings.
func (r Rules) Key(name string) string {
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
func (r Rules) Same(a, b string) bool { return r.Key(a) == r.Key(b) }

// Rel returns the key of name relative to dir ("." for dir itself), and whether it lies there.
func (r Rules) Rel(dir, name string) (string, bool) {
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
func (r Rules) Within(dir, name string) bool {
	_, ok := r.Rel(dir, name)
	return ok
}
