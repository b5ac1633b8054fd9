//go:build !darwin

package worktree

func cloneFile(source, target string) error { return copyFile(source, target) }
