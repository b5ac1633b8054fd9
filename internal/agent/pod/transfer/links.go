package transfer

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// maxLinkHops is as many links as Linux follows for one path.
const maxLinkHops = 40

// link describes a symbolic link. For anything else it gives errNotRegular.
func (t *tree) link(file string) (Version, error) {
	dir, name, err := t.parent(file, false)
	if err != nil {
		return Version{}, err
	}
	info, err := dir.Lstat(name)
	if err != nil {
		return Version{}, err
	}
	if info.Mode()&fs.ModeSymlink == 0 {
		return Version{}, say.Errorf("%s %w", file, errNotRegular)
	}
	target, err := dir.Readlink(name)
	version := linkTo(filepath.ToSlash(target))
	version.ModTime = info.ModTime().UnixNano()
	return version, err
}

func linkTo(target string) Version {
	return Version{Hash: hashOf([]byte(target)), Size: int64(len(target)), Link: target}
}

func makeLink(at place, target string, flush *flusher) error {
	dir, name, err := at.in.parent(at.path, true)
	if err != nil {
		return err
	}
	flush.touched(at.in, dir.path)
	defer afterStep()
	return dir.Symlink(filepath.FromSlash(target), name)
}

// LinkLeadsOut tells whether a link at file, a path in a project, reaches something outside it or in a .git.
// linkAt returns the target of the project's link at a path, or "".
func LinkLeadsOut(file, target string, linkAt func(string) string) bool {
	// Where `x/..` ends depends on x, which a later export could make a link.
	parts := strings.Split(target, "/")
	firstName := slices.IndexFunc(parts, func(part string) bool { return part != ".." && part != "." && part != "" })
	if firstName >= 0 && slices.Contains(parts[firstName:], "..") || target == "" || !utf8.ValidString(target) {
		return true
	}
	at, ahead := path.Dir(file), []string{}
	for hops := 0; target != "" || len(ahead) > 0; {
		if target != "" {
			if hops++; hops > maxLinkHops || path.IsAbs(target) || strings.Contains(target, `\`) || filepath.VolumeName(target) != "" {
				return true
			}
			ahead = append(strings.Split(target, "/"), ahead...)
		}
		part := ahead[0]
		if ahead = ahead[1:]; part == ".." && at == "." || isGitData(part) {
			return true
		}
		next := path.Join(at, part)
		if target = linkAt(next); target == "" {
			at = next
		}
	}
	return false
}
