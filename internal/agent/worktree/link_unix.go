//go:build !windows

package worktree

import "os"

func linkFolder(target, link string) error { return os.Symlink(target, link) }
