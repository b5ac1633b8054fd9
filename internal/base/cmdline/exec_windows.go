package cmdline

import (
	"context"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/windows"
)

// Exec is exec.CommandContext for a program that may be a batch file. Left to Windows, one with a space
// in its path can't be given an argument that has one too.
func Exec(ctx context.Context, program string, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, arguments...)
	command.SysProcAttr = &syscall.SysProcAttr{}
	command.Path = Prepare(command.Path, arguments, command.SysProcAttr)
	return command
}

// Prepare returns the executable to start for a program, and puts its command line into attributes if that is cmd's.
func Prepare(program string, arguments []string, attributes *syscall.SysProcAttr) string {
	line, needed := ThroughCmd(program, arguments)
	system, err := windows.GetSystemDirectory()
	if !needed || err != nil {
		return program
	}
	attributes.CmdLine = "cmd " + line
	return filepath.Join(system, "cmd.exe")
}
