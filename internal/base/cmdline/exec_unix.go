//go:build unix

package cmdline

import (
	"context"
	"os/exec"
)

// Exec is exec.CommandContext for a program that may be a batch file on Windows.
func Exec(ctx context.Context, program string, arguments ...string) *exec.Cmd {
	return exec.CommandContext(ctx, program, arguments...)
}
