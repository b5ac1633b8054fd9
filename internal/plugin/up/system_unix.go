//go:build unix

package up

import (
	"syscall"

	"golang.org/x/sys/unix"
)

func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func signalName(signal syscall.Signal) string { return unix.SignalName(signal) }
