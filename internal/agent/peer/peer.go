// Package peer tells whether the other end of a connection to the host is a process that the host started, such as an
// agent's command. Such a process can read all that the page can, so no token keeps it from acting as the user.
package peer

import (
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// Connection is one that the host has accepted.
type Connection struct {
	// Host is the host's process id.
	Host   int            `json:"host"`
	Local  netip.AddrPort `json:"local"`
	Remote netip.AddrPort `json:"remote"`
}

// descends tells whether pid is ancestor or comes from it. parentOf returns 0 for a process that is gone.
func descends(pid, ancestor int, parentOf func(int) int) bool {
	// Ids are reused, so a walk through a changing table could go round.
	for range 1000 {
		if pid == ancestor || pid <= 0 {
			return pid == ancestor
		}
		pid = parentOf(pid)
	}
	return false
}

// marked tells whether an environment is that of a command of the host on this port. It outlasts the command's parents.
// The browser that the host opens has no such variable.
func marked(environment []string, port uint16) bool {
	for _, entry := range environment {
		if value, ok := strings.CutPrefix(entry, "DSH_WEB_URL="); ok {
			address, err := url.Parse(value)
			return err == nil && address.Port() == strconv.Itoa(int(port))
		}
	}
	return false
}
