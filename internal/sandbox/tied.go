package sandbox

import (
	"os/exec"
	"runtime"
	"time"
)

// RunTied runs a trusted program outside any sandbox and returns all that it printed. On Linux it
// dies with this process, so a killed run leaves no writer in the cache.
func RunTied(command *exec.Cmd) ([]byte, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	command.SysProcAttr, command.WaitDelay = diesWithParent(), time.Second
	return command.CombinedOutput()
}
