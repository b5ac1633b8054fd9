package egress

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Hosts is an allow-list. An entry is "name", "name:port" or "*.name"; the last covers every
// subdomain but not the name itself. One that starts with PackPrefix counts only in ForPacking.
type Hosts []string

// PackPrefix marks an entry as meant for a plugin's build, pack and install scripts. Those can read
// the author's repository, so they don't get what is opened for the running plugin.
const PackPrefix = "pack="

// ForPacking returns the entries that have PackPrefix, without it.
func (h Hosts) ForPacking() (hosts Hosts) {
	for _, entry := range h {
		if host, ok := strings.CutPrefix(strings.TrimSpace(entry), PackPrefix); ok {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

func withoutPackPrefix(entry string) string {
	return strings.TrimPrefix(strings.TrimSpace(entry), PackPrefix)
}

// Match says whether an entry covers host and port. A port of 0 is unknown, and fits any.
func (h Hosts) Match(host string, port int) bool {
	host = canonicalHost(host)
	for _, entry := range h {
		name, onlyPort := splitEntry(entry)
		if strings.HasPrefix(name, PackPrefix) || onlyPort != "" && port != 0 && onlyPort != strconv.Itoa(port) {
			continue
		}
		if suffix, wild := strings.CutPrefix(name, "*."); name == host || wild && strings.HasSuffix(host, "."+suffix) {
			return true
		}
	}
	return false
}

// Check returns an error for the first entry that is not a host.
func (h Hosts) Check() error {
	for _, entry := range h {
		name, port := splitEntry(withoutPackPrefix(entry))
		_, notAddress := netip.ParseAddr(name)
		_, badPort := strconv.ParseUint(port, 10, 16)
		badName := name == "" || notAddress != nil && strings.ContainsAny(strings.TrimPrefix(name, "*."), "*/:@?#= \t")
		if badName || port != "" && badPort != nil {
			return say.Errorf("%q is not a host: write name, name:port or *.name", entry)
		}
	}
	return nil
}

func splitEntry(entry string) (name, port string) {
	name, port, err := net.SplitHostPort(strings.TrimSpace(entry))
	if err != nil {
		name = strings.TrimSpace(entry)
	}
	return canonicalHost(name), port
}

func canonicalHost(host string) string {
	return strings.ToLower(strings.TrimSuffix(strings.Trim(host, "[]"), "."))
}

// CheckReachable is Check for a list that opens the sandbox, where this machine needs a port.
func (h Hosts) CheckReachable() error {
	for _, entry := range slices.Concat(h, h.ForPacking()) {
		if local, ok := onThisMachine(entry); ok && local.Port() == 0 {
			name, _ := splitEntry(entry)
			return say.Errorf("%s is this machine, where your own DSH may listen too: name the one port, as %s",
				entry, net.JoinHostPort(name, "8080"))
		}
	}
	return h.Check()
}

// LocalPorts maps each listed port of this machine's loopback to the address to dial for it.
func (h Hosts) LocalPorts() map[netip.AddrPort]string {
	ports := map[netip.AddrPort]string{}
	for _, entry := range h {
		if local, ok := onThisMachine(entry); ok && local.Port() != 0 {
			ports[local] = net.JoinHostPort(splitEntry(entry))
		}
	}
	return ports
}

func onThisMachine(entry string) (netip.AddrPort, bool) {
	name, port := splitEntry(entry)
	address, _ := netip.ParseAddr(name)
	if name == "localhost" {
		address = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		number = 0
	}
	return netip.AddrPortFrom(address, uint16(number)), address.IsLoopback()
}
