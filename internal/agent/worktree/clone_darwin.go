package worktree

import "golang.org/x/sys/unix"

// cloneFile shares the file's blocks on APFS.
func cloneFile(source, target string) error {
	if unix.Clonefile(source, target, unix.CLONE_NOFOLLOW) == nil {
		return nil
	}
	return copyFile(source, target)
}
