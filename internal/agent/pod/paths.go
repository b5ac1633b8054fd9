package pod

import (
	"errors"
	"io/fs"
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
	var why error
	switch info, err := os.Stat(root); {
	case root == filepath.Dir(root):
		why = fault.New(fault.RootUnsafe, "it is a whole drive")
	case within(s.home, root):
		why = fault.New(fault.RootUnsafe, "it holds your home folder")
	case overlap(root, s.dshHome) || overlap(root, s.dir):
		why = fault.New(fault.RootUnsafe, "it overlaps DSH_HOME, which has the host's keys and settings")
	case overlap(root, resolved(os.TempDir())) || overlap(root, resolved("/tmp")):
		why = fault.New(fault.RootUnsafe, "it overlaps the temp folder, which every session may write to")
	case withinAny(root, systemDirs):
		why = fault.New(fault.RootUnsafe, "it is a system folder")
	case err == nil && !info.IsDir():
		why = fault.New(fault.RootUnsafe, "it is not a folder")
	default:
		return root, nil
	}
	return "", fault.New(fault.RootUnsafe, "%s cannot be the sandbox root: %w", root, why)
}

// defaultRoot is empty where the home folder is no place for pods.
func (s *Store) defaultRoot() string {
	root := filepath.Join(s.home, "cordon-pods")
	if _, err := s.checkRoot(root); err != nil {
		return ""
	}
	return root
}

// checkApart keeps pods out of a folder that the user works in. Someone who works in their home folder has no other place.
func (s *Store) checkApart(root, workspace string) error {
	if overlap(root, workspace) && !within(s.home, workspace) {
		return inSetting("sandboxRoot", fault.New(fault.RootUnsafe, "%s overlaps your workspace %s", root, workspace))
	}
	return nil
}

// checkWritable tries the nearest folder that exists, and leaves nothing behind.
func checkWritable(root string) error {
	dir := root
	for !ospath.Exists(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	trial, err := os.MkdirTemp(dir, probePrefix)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.New(fault.RootUnsafe, "no folder can be made in %s: %w", dir, failure.Err)
	}
	return errors.Join(err, os.Remove(trial))
}

// checkReadable returns the real path of something that the user wants pods to read.
func (s *Store) checkReadable(given, root string) (string, error) {
	path := resolved(given)
	var why error
	switch {
	case !filepath.IsAbs(given):
		why = fault.New(fault.BadSetting, "it is not an absolute path")
	case within(s.home, path):
		why = fault.New(fault.BadSetting, "it holds your whole home folder")
	case overlap(path, s.dshHome) || overlap(path, s.dir):
		why = fault.New(fault.BadSetting, "it overlaps DSH_HOME")
	case root != "" && (overlap(path, root) || within(filepath.Clean(given), root)):
		// A path that leads through a pod goes wherever that pod's agent links it.
		why = fault.New(fault.BadSetting, "it overlaps the sandbox root, where the other pods are")
	case withinAny(path, kernelDirs) || path == "/tmp" || within(path, "/run") && !within(path, "/run/media") || within(path, "/cordon"):
		why = fault.New(fault.BadSetting, "it would show other processes or their sockets")
	default:
		return path, nil
	}
	return "", fault.New(fault.BadSetting, "%q cannot be shown to pods: %w", given, why)
}
