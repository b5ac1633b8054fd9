// Package sandboxgit tells a git command in a sandboxed worktree where its scratch git folder is. It runs before
// the rest of the binary is initialised, so it imports only os, strings and syscall.
package sandboxgit

import (
	"os"
	"strings"
)

const (
	// Switch is set in a host that takes in the scratch folder after each command.
	Switch = "CORDON_SANDBOX_GIT"
	// Folder lies in the worktree. Git clean spares it, as it does any nested repository.
	Folder = ".dsh/sandbox/git/.git"
	// Snapshot, in Folder, is there from when the folder is filled until it has been taken in.
	Snapshot = "cordon-snapshot.json"
	// Lock, in Folder, is shared by the commands that use the folder.
	Lock = "cordon-use.lock"
	// Turn stands in a worktree's .git file while that leads to Folder. The path before it is the real git folder.
	Turn = "/./"
)

// readers write nothing, so they need the scratch folder only to see what earlier commands did there.
const readers = " blame cat-file check-ignore describe for-each-ref grep log ls-files ls-remote ls-tree " +
	"merge-base rev-list rev-parse shortlog show "

// hookless run no hook that would look for the git folder.
const hookless = readers + "add branch config diff fetch mv remote reset restore rm stash status tag "

// bystanders are not about the repository around them, or about its real layout.
const bystanders = " clone help init version worktree "

// Root returns the linked worktree around dir if this process may not write its git folder, and git's verb needs one.
func Root(dir, verb string) string {
	if os.Getenv(Switch) == "" || os.Getenv("GIT_DIR") != "" || verb == "" || strings.Contains(bystanders, " "+verb+" ") {
		return ""
	}
	for ; dir != ""; dir = dir[:max(strings.LastIndexAny(dir, "/"+string(os.PathSeparator)), 0)] {
		pointer, err := os.ReadFile(dir + "/.git")
		if os.IsNotExist(err) {
			continue
		}
		gitDir, linked := strings.CutPrefix(Unturned(strings.TrimSpace(string(pointer))), "gitdir: ")
		if !linked {
			return ""
		}
		if strings.HasPrefix(gitDir, ".") {
			gitDir = dir + "/" + gitDir
		}
		if !refused(gitDir+"/commondir") || refused(dir+"/.git") {
			return ""
		}
		if strings.Contains(readers, " "+verb+" ") && !Filled(dir) {
			return ""
		}
		return dir
	}
	return ""
}

// Unturned returns the line of a .git file as it was before it led to the scratch folder.
func Unturned(pointer string) string {
	if at := strings.LastIndex(pointer, Turn); at >= 0 && strings.HasSuffix(pointer, "/"+Folder) {
		return pointer[:at]
	}
	return pointer
}

// Turned tells whether the .git file of the worktree at root leads to its scratch folder.
func Turned(root string) bool {
	if info, err := os.Lstat(root + "/.git"); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, _ := os.ReadFile(root + "/.git")
	pointer := strings.TrimSpace(string(data))
	return Unturned(pointer) != pointer
}

// RunsHooks tells the verbs for which the .git file must be turned: hooks such as lint-staged drop GIT_DIR, and read that.
func RunsHooks(verb string) bool { return !strings.Contains(hookless, " "+verb+" ") }

// refused tries the file, since some sandboxes don't show in its permissions.
func refused(name string) bool {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return err != nil && !os.IsNotExist(err)
}

// Filled tells whether the scratch folder of the worktree at root is in use.
func Filled(root string) bool {
	_, err := os.Lstat(root + "/" + Folder + "/" + Snapshot)
	return err == nil
}

// Variables make git use the scratch folder of the worktree at root.
func Variables(root string) []string {
	return []string{"GIT_DIR=" + root + "/" + Folder, "GIT_OPTIONAL_LOCKS=0"}
}

// Uploads tells the verbs that may send Git LFS's content, for which the scratch folder needs more than its filling.
func Uploads(verb string) bool { return verb == "push" || verb == "lfs" }

// Env returns the variables for a git that this process is about to become, in the absolute folder dir.
// If ready is false, worktree.SandboxGit has to fill the scratch folder first.
func Env(dir, verb string) (env []string, ready bool) {
	root := Root(dir, verb)
	if root == "" {
		return nil, true
	}
	if Uploads(verb) {
		return nil, false
	}
	if _, err := Share(root + "/" + Folder + "/" + Lock); err != nil || !Filled(root) || RunsHooks(verb) && !Turned(root) {
		return nil, false
	}
	return Variables(root), true
}
