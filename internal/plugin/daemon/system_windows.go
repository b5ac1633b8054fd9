package daemon

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func ownSession() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_NO_WINDOW}
}

// SignalName is the only name that Windows has for a signal.
func SignalName(signal syscall.Signal) string { return signal.String() }
