//go:build unix

package chrome

import (
	"os/exec"
	"syscall"
)

// ownChildren gives the browser a process group, and returns a function that ends what is left of it.
func ownChildren(command *exec.Cmd) func() {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(command.SysProcAttr)
	return func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
