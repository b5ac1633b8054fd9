package pod

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/sandbox"
)

// What a fenced command finds inside its sandbox: variables, and folders to read.

var certificateVariables = []string{"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"}

// fencedEnv passes on a few harmless variables. Any other could hold a secret.
func fencedEnv(task string) []string {
	env := []string{podVariable + "=" + task, "HOME=/tmp", "TMPDIR=/tmp", "NODE_USE_ENV_PROXY=1", "PATH=" + strings.Join(realPath(), ":")}
	for _, name := range append([]string{"LANG", "LC_ALL", "LC_CTYPE", "TZ", "TERM", "NO_COLOR", "PAGER", "GIT_PAGER"},
		certificateVariables...) {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// readOnlyMounts adds to the system's own programs those on PATH, and what the user has listed.
func (s *Store) readOnlyMounts(seen view) []sandbox.Mount {
	var mounts []sandbox.Mount
	mount := func(path string) {
		covered := slices.ContainsFunc(mounts, func(earlier sandbox.Mount) bool { return within(path, earlier.Target) })
		if _, err := os.Stat(path); err == nil && !covered {
			mounts = append(mounts, sandbox.Mount{Source: path, Target: path})
		}
	}
	public := func(path string) bool {
		return filepath.IsAbs(path) && !slices.ContainsFunc(seen.hidden, func(dir string) bool { return overlap(path, dir) })
	}
	for _, path := range seen.readable {
		mount(path)
	}
	for _, dir := range realPath() {
		if !public(dir) || isSystemPrograms(dir) || dir == "/tmp" {
			continue
		}
		// A toolchain's programs need the rest of its prefix, as /usr/local/go/bin does. A project's bin is not one.
		prefix := filepath.Dir(dir)
		_, err := os.Lstat(filepath.Join(prefix, ".git"))
		if name := filepath.Base(dir); name == "shims" {
			continue // they need their version manager and HOME, and would hide the system's programs
		} else if name == "bin" && err != nil && strings.Count(prefix, "/") > 1 && public(prefix) {
			dir = prefix
		}
		mount(dir)
	}
	for _, dir := range s.nodeUnderHome() {
		mount(dir)
	}
	for _, name := range certificateVariables {
		if info, err := os.Stat(os.Getenv(name)); err == nil && info.Mode().IsRegular() && public(os.Getenv(name)) &&
			public(resolved(os.Getenv(name))) && !withinAny(os.Getenv(name), systemDirs) {
			mount(os.Getenv(name))
		}
	}
	return mounts
}

// realPath is PATH without links, which version managers use and which do not exist inside.
func realPath() (dirs []string) {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.IsAbs(dir) {
			dirs = append(dirs, resolved(dir))
		}
	}
	return dirs
}

func isSystemPrograms(dir string) bool {
	return withinAny(dir, []string{"/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib", "/usr/share", "/usr/local/bin", "/usr/local/sbin",
		"/usr/local/lib", "/usr/local/share", "/nix/store"})
}

// nodeUnderHome returns the program folders of a Node that a version manager keeps in the home folder.
func (s *Store) nodeUnderHome() []string {
	node, err := exec.LookPath("node")
	if err != nil {
		return nil
	}
	prefix := filepath.Dir(filepath.Dir(resolved(node)))
	if !within(prefix, s.home) || overlap(prefix, s.dshHome) || prefix == s.home || filepath.Dir(prefix) == s.home {
		return nil
	}
	return []string{filepath.Join(prefix, "bin"), filepath.Join(prefix, "lib"), filepath.Join(prefix, "include")}
}
