package peer

import (
	"context"
	"encoding/binary"
	"fmt"
	"net/netip"
	"os"
	"strconv"
	"strings"
)

// FromHost tells whether the host, or a process that it started, holds the other end. It also says so if that end has
// been closed, since a command could send a request and leave before it is looked for.
func (c Connection) FromHost(context.Context) bool {
	socket, visible := c.otherEnd()
	if socket == "" || socket == "0" {
		return visible
	}
	entries, _ := os.ReadDir("/proc")
	parents := map[int]int{}
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			parents[pid] = parentOf(pid)
		}
	}
	for pid := range parents {
		if (descends(pid, c.Host, func(pid int) int { return parents[pid] }) || marked(environmentOf(pid), c.Local.Port())) &&
			holds(pid, socket) {
			return true
		}
	}
	still, _ := c.otherEnd()
	return still != socket
}

// otherEnd returns the inode of the peer's socket, which is 0 once it is closed. Without one, visible tells a peer that
// has left from one on another machine, and from a system that lists no sockets.
func (c Connection) otherEnd() (socket string, visible bool) {
	// The kernel can skip a line of a table that changes while it is read.
	for try := 0; try < 3 && socket == ""; try++ {
		socket, visible = c.lookInTables()
	}
	return socket, visible
}

func (c Connection) lookInTables() (socket string, visible bool) {
	var listening, connected bool
	for _, table := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		content, _ := os.ReadFile(table)
		local, remote := spelled(c.Local, table), spelled(c.Remote, table)
		for line := range strings.Lines(string(content)) {
			fields := strings.Fields(line)
			switch {
			case len(fields) < 10:
			case fields[1] == remote && fields[2] == local:
				return fields[9], true
			case fields[1] == local && fields[2] == remote:
				connected = true
			case strings.HasSuffix(fields[1], fmt.Sprintf(":%04X", c.Local.Port())):
				listening = true
			}
		}
	}
	return "", listening && !connected
}

// spelled writes an address as the kernel's table does: in words of the machine's byte order.
func spelled(address netip.AddrPort, table string) string {
	bytes := address.Addr().Unmap().AsSlice()
	if strings.HasSuffix(table, "6") {
		all := address.Addr().As16()
		bytes = all[:]
	}
	var text strings.Builder
	for ; len(bytes) > 0; bytes = bytes[4:] {
		fmt.Fprintf(&text, "%08X", binary.NativeEndian.Uint32(bytes))
	}
	return fmt.Sprintf("%s:%04X", &text, address.Port())
}

func parentOf(pid int) (parent int) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	// The name before it is in brackets, and may hold anything.
	if fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:])); len(fields) > 1 {
		parent, _ = strconv.Atoi(fields[1])
	}
	return parent
}

func environmentOf(pid int) []string {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
	return strings.Split(string(content), "\x00")
}

func holds(pid int, socket string) bool {
	dir := fmt.Sprintf("/proc/%d/fd/", pid)
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if target, _ := os.Readlink(dir + file.Name()); target == "socket:["+socket+"]" {
			return true
		}
	}
	return false
}
