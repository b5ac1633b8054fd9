//go:build unix

package sandbox

import "syscall"

// ownGroup keeps the terminal's Ctrl-C from the guest, which must outlive it to clean up.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
