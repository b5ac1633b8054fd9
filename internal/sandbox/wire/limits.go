package wire

import "time"

// Limits bound all that runs in one sandbox. The guest ends every process once one is passed.
type Limits struct {
	Memory int64 // in bytes
	// Processes counts threads too.
	Processes int64
	// Disk is the bytes of the files in Folders that were written since the limits were set.
	Disk    int64
	Folders []string
}

// Usage is what a process and its descendants use.
type Usage struct {
	// Seen is false where the guest can't tell.
	Seen bool
	// Children is the number of descendants, and ChildCPU their time so far, that of the ended ones included.
	Children int
	ChildCPU time.Duration
	// ChildMemory is in bytes.
	ChildMemory int64
}
