//go:build !linux

package peer

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
)

// FromHost tells whether the host, or a process that it started, holds the other end. It asks lsof and ps, which macOS
// always has, and is false without them.
func (c Connection) FromHost(ctx context.Context) bool {
	output := func(program string, args ...string) []string {
		out, _ := exec.CommandContext(ctx, program, args...).Output()
		return strings.Fields(string(out))
	}
	parentOf := func(pid int) int {
		parent, _ := strconv.Atoi(strings.Join(output("ps", "-o", "ppid=", "-p", strconv.Itoa(pid)), ""))
		return parent
	}
	environmentOf := func(pid int) []string { return output("ps", "eww", "-o", "command=", "-p", strconv.Itoa(pid)) }
	pid := 0
	// A line pPID comes before the lines nFROM->TO of that process's sockets.
	for _, field := range output("lsof", "-nP", fmt.Sprint("-iTCP:", c.Remote.Port()), "-Fpn") {
		if number, ok := strings.CutPrefix(field, "p"); ok {
			pid, _ = strconv.Atoi(number)
		}
		theirs := strings.Contains(field, fmt.Sprintf(":%d->", c.Remote.Port())) && strings.HasSuffix(field, fmt.Sprint(":", c.Local.Port()))
		if theirs && (descends(pid, c.Host, parentOf) || marked(environmentOf(pid), c.Local.Port())) {
			return true
		}
	}
	return false
}
