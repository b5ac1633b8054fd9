package pod

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// resolved follows the links in an absolute path, and leaves a path that is not set empty.
func resolved(path string) string {
	if path == "" {
		return ""
	}
	return ospath.Resolve(path, ".")
}

// resolvedOutsideKernel stops on entering /proc and its like, whose links mean something else to each process.
func resolvedOutsideKernel(path string) string {
	return ospath.ResolveUntil(path, ".", func(reached string) bool { return withinAny(reached, kernelDirs) })
}

// within tells whether path is dir or lies below it. Both are resolved already.
func within(path, dir string) bool { return ospath.Native.Within(dir, path) }

func overlap(a, b string) bool { return within(a, b) || within(b, a) }

// expand reads a path as people type or paste it: with spaces or quotes around it, or a leading ~.
func (s *Store) expand(given string) string {
	path := strings.TrimSpace(given)
	if len(path) > 1 && path[0] == '"' && path[len(path)-1] == '"' {
		path = path[1 : len(path)-1]
	}
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return s.home + rest
	}
	return path
}

// kernelDirs show processes and devices, the host's environment with its keys among them.
var kernelDirs = []string{"/proc", "/sys", "/dev"}

// systemDirs are visible from every pod, or no place for a user's files.
var systemDirs = append([]string{"/usr", "/bin", "/sbin", "/lib", "/etc", "/nix/store", "/cordon"}, kernelDirs...)

func withinAny(path string, dirs []string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return within(path, dir) })
}

// checkRoot returns the real path of a sandbox root, or says why pods could not be confined in it.
func (s *Store) checkRoot(given string) (string, error) {
	if given == "" {
		return "", fault.New(fault.RootMissing, "set a sandbox root first: no task starts without one")
	}
	if !filepath.IsAbs(given) {
		return "", fault.New(fault.RootUnsafe, "the sandbox root must be an absolute path, not %q", given)
	}
	root := resolved(given)
	refuse := func(why string) (string, error) {
		return "", fault.New(fault.RootUnsafe, "%s cannot be the sandbox root: %s", root, why)
	}
	switch info, err := os.Stat(root); {
	case root == filepath.Dir(root):
		return refuse("it is a whole drive")
	case within(s.home, root):
		return refuse("it holds your home folder")
	case overlap(root, s.dshHome) || overlap(root, s.dir):
		return refuse("it overlaps DSH_HOME, which has the host's keys and settings")
	case overlap(root, resolved(os.TempDir())) || overlap(root, resolved("/tmp")):
		return refuse("it overlaps the temp folder, which every session may write to")
	case withinAny(root, systemDirs):
		return refuse("it is a system folder")
	case err == nil && !info.IsDir():
		return refuse("it is not a folder")
	}
	return root, nil
}

// checkReadable returns the real path of something that the user wants pods to read.
func (s *Store) checkReadable(given, root string) (string, error) {
	path := resolved(given)
	why := ""
	switch {
	case !filepath.IsAbs(given):
		why = "it is not an absolute path"
	case within(s.home, path):
		why = "it holds your whole home folder"
	case overlap(path, s.dshHome) || overlap(path, s.dir):
		why = "it overlaps DSH_HOME"
	case root != "" && (overlap(path, root) || within(filepath.Clean(given), root)):
		// A path that leads through a pod goes wherever that pod's agent links it.
		why = "it overlaps the sandbox root, where the other pods are"
	case withinAny(path, kernelDirs) || path == "/tmp" || within(path, "/run") && !within(path, "/run/media") || within(path, "/cordon"):
		why = "it would show other processes or their sockets"
	default:
		return path, nil
	}
	return "", fault.New(fault.BadSetting, "readablePaths: %q cannot be shown to pods: %s", given, why)
}
