//go:build !linux

package worktree

// Other systems report changes some time after they are made, so the cache looks at each record itself.

func watchRecords(string) bool { return false }

func recordChanges() uint64 { return 0 }
