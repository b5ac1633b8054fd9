// Package source turns what a user names, a folder, tarball, npm version or git commit, into the
// tarball that its users would install.
package source

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Kind is the kind of a source, as reports name it.
type Kind string

// The kinds.
const (
	Directory Kind = "local-directory"
	Tarball   Kind = "tarball"
	Npm       Kind = "npm"
	Git       Kind = "git"
)

// Invalid is an error in what the user named, not in the plugin or this machine.
type Invalid struct{ error }

func (i Invalid) Unwrap() error { return i.error }

// Invalidf makes an Invalid.
func Invalidf(format string, values ...any) error { return Invalid{say.Errorf(format, values...)} }

// Unsupported is why a source can't be packed here, through no fault of the plugin: its build needs a
// program that we can't supply, or a submodule that is not there.
type Unsupported struct{ error }

func (u Unsupported) Unwrap() error { return u.error }

// Spec is a parsed source.
type Spec struct {
	Input string
	Kind  Kind
	// Mutable is true where the same words can name other code tomorrow.
	Mutable bool
	Path    string // a folder or tarball on this machine, absolute
	URL     string // a repository or tarball elsewhere
	Name    string // an npm package
	Ref     string // an npm version, tag or range; a git commit, tag or branch
	Subdir  string // the package's folder in a repository
}

var (
	npmSpec    = lazy.Regexp(`^(?:npm:)?((?:@[\w~-][\w.~-]*/)?\w[\w.~-]*)(?:@(.*))?$`)
	hostedSpec = lazy.Regexp(`^(github|gitlab|bitbucket):([\w.-]+(?:/[\w.-]+)+)$`)
	scpSpec    = lazy.Regexp(`^\w[\w.-]*@\w[\w.-]*:[\w./~][\w./~-]*$`)
	commitID   = lazy.Regexp(`^[0-9a-fA-F]{40}$`)
	gitRef     = lazy.Regexp(`^\w[\w./+@-]*$`)
	pathLike   = lazy.Regexp(`^(\.|/|~|[A-Za-z]:[/\\])|^[^@].*[/\\]|\.tgz$|\.tar\.gz$`)
)

// Parse classifies input without touching the network. Paths are relative to base.
func Parse(input, base string) (Spec, error) {
	spec := Spec{Input: input}
	address, fragment, _ := strings.Cut(input, "#")
	path := strings.TrimPrefix(strings.TrimPrefix(input, "link:"), "file:")
	if parsed, err := url.Parse(input); err == nil && strings.HasPrefix(input, "file://") {
		path = parsed.Path
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	info, err := os.Stat(path)
	if slashed := strings.ReplaceAll(path, `\`, "/"); err != nil && slashed != path {
		path = filepath.Clean(slashed) // as a scenario from Windows has it
		info, err = os.Stat(path)
	}
	switch {
	case strings.TrimSpace(input) == "":
		return spec, Invalidf("the source is empty")
	case err == nil:
		return parseLocal(spec, path, info)
	case hostedSpec().MatchString(address):
		parts := hostedSpec().FindStringSubmatch(address)
		host := map[string]string{"github": "github.com", "gitlab": "gitlab.com", "bitbucket": "bitbucket.org"}[parts[1]]
		return parseGit(spec, "https://"+host+"/"+parts[2], fragment)
	case scpSpec().MatchString(strings.TrimPrefix(address, "git+ssh://")) && !strings.Contains(address, "@npm:") && !hasPort(address):
		return parseGit(spec, strings.TrimPrefix(address, "git+ssh://"), fragment)
	case strings.Contains(address, "://") && !strings.HasPrefix(address, "file:"):
		return parseURL(spec, address, fragment)
	case npmSpec().MatchString(input) && !pathLike().MatchString(input):
		parts := npmSpec().FindStringSubmatch(input)
		_, inexact := semver.StrictNewVersion(parts[2])
		spec.Kind, spec.Name, spec.Ref, spec.Mutable = Npm, parts[1], parts[2], inexact != nil
		return spec, nil
	case errors.Is(err, os.ErrNotExist):
		return spec, Invalidf("%s does not exist. A source is a folder, a tarball, name@version or a git URL with #commit", path)
	}
	return spec, Invalid{err}
}

var portAfterHost = lazy.Regexp(`://[^/]*:\d+/`)

func hasPort(address string) bool { return portAfterHost().MatchString(address) }

func parseLocal(spec Spec, path string, info os.FileInfo) (Spec, error) {
	var err error
	if spec.Path, err = filepath.Abs(path); err == nil {
		spec.Path, err = filepath.EvalSymlinks(spec.Path)
	}
	if err != nil {
		return spec, Invalid{err}
	}
	if spec.Kind = Tarball; info.IsDir() {
		spec.Kind = Directory
		_, err = ReadManifest(spec.Path)
	} else if !info.Mode().IsRegular() {
		err = Invalidf("%s is neither a folder nor a tarball", path)
	}
	return spec, err
}

func parseURL(spec Spec, address, fragment string) (Spec, error) {
	parsed, err := url.Parse(strings.TrimPrefix(address, "git+"))
	if err != nil {
		return Spec{}, Invalidf("the source is not a valid URL")
	}
	// Reports repeat the source, so it must hold no credentials. ssh's user is only a name.
	if _, password := parsed.User.Password(); password || parsed.User != nil && parsed.Scheme != "ssh" {
		return Spec{}, Invalidf("the source's URL has a user or password; use git's credential helper instead")
	}
	archive := strings.HasSuffix(parsed.Path, ".tgz") || strings.HasSuffix(parsed.Path, ".tar.gz")
	switch web := parsed.Scheme == "http" || parsed.Scheme == "https"; {
	case web && !strings.HasPrefix(address, "git+") && archive:
		spec.Kind, spec.URL, spec.Mutable = Tarball, address, true
		return spec, nil
	case web || parsed.Scheme == "ssh" || parsed.Scheme == "git" || parsed.Scheme == "file":
		return parseGit(spec, strings.TrimPrefix(address, "git+"), fragment)
	}
	return spec, Invalidf("%s: the scheme %q is not supported", spec.Input, parsed.Scheme)
}

// parseGit reads pnpm's fragment: a ref, "path:/folder", or both joined by "&".
func parseGit(spec Spec, repository, fragment string) (Spec, error) {
	spec.Kind, spec.URL = Git, repository
	for part := range strings.SplitSeq(fragment, "&") {
		if folder, ok := strings.CutPrefix(part, "path:"); ok {
			spec.Subdir = strings.Trim(folder, "/")
		} else {
			spec.Ref = part
		}
	}
	if spec.Ref != "" && !gitRef().MatchString(spec.Ref) || spec.Subdir != "" && !filepath.IsLocal(spec.Subdir) {
		return spec, Invalidf("%s: write the part after # as COMMIT or COMMIT&path:/folder", spec.Input)
	}
	spec.Mutable = !commitID().MatchString(spec.Ref)
	return spec, nil
}

// RequireExact refuses a source that can change.
func (s Spec) RequireExact() error {
	if !s.Mutable {
		return nil
	}
	hint := map[Kind]string{
		Npm:     say.Sprintf("%s is not a folder here, nor an exact version such as %s@1.2.3", s.Input, s.Name),
		Git:     say.Sprintf("%s does not end in a 40-digit commit", s.Input),
		Tarball: say.Sprintf("%s can serve other bytes tomorrow; download it first", s.Input),
	}[s.Kind]
	return Invalidf("%s. --allow-mutable-source admits it, but then the best verdict is unsupported", hint)
}
