//go:build unix

package daemon

import (
	"syscall"

	"golang.org/x/sys/unix"
)

func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// SignalName is a name such as SIGTERM.
func SignalName(signal syscall.Signal) string { return unix.SignalName(signal) }
