package guest

import (
	"encoding/hex"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// descendants lists the live processes below this one. Without a sandbox /proc shows others too.
func descendants() []int {
	entries, _ := os.ReadDir("/proc")
	children := map[int][]int{}
	dead := map[int]bool{}
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		// The name in brackets may hold anything, so fields count from the last bracket.
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		const state, parent, threads = 0, 1, 17
		if len(fields) > threads {
			ppid, _ := strconv.Atoi(fields[parent])
			children[ppid] = append(children[ppid], pid)
			dead[pid] = fields[state] == "Z" && fields[threads] == "1"
		}
	}
	found := slices.Clone(children[os.Getpid()])
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
	}
	return slices.DeleteFunc(found, func(pid int) bool { return dead[pid] })
}

func describe(pids []int) []wire.Process {
	if len(pids) == 0 {
		return nil
	}
	listening := listeningSockets()
	processes := make([]wire.Process, len(pids))
	for i, pid := range pids {
		dir := fmt.Sprint("/proc/", pid)
		argv, _ := os.ReadFile(dir + "/cmdline")
		command := strings.ReplaceAll(string(argv[:min(len(argv), 2048)]), "\x00", " ")
		processes[i] = wire.Process{PID: pid, Command: strings.TrimSpace(command)}
		descriptors, _ := os.ReadDir(dir + "/fd")
		for _, descriptor := range descriptors {
			target, _ := os.Readlink(dir + "/fd/" + descriptor.Name())
			if port, ok := listening[target]; ok {
				processes[i].Ports = append(processes[i].Ports, port)
			}
		}
	}
	return processes
}

// listeningSockets maps a socket, as /proc/PID/fd names it, to its protocol and address.
func listeningSockets() map[string]string {
	const tcpListening, udpUnconnected = "0A", "07"
	sockets := map[string]string{}
	for table, state := range map[string]string{"tcp": tcpListening, "tcp6": tcpListening, "udp": udpUnconnected, "udp6": udpUnconnected} {
		data, _ := os.ReadFile("/proc/net/" + table)
		for line := range strings.Lines(string(data)) {
			if fields := strings.Fields(line); len(fields) > 9 && fields[3] == state {
				sockets["socket:["+fields[9]+"]"] = table[:3] + " " + procAddress(fields[1]).String()
			}
		}
	}
	return sockets
}

// procAddress reads "0100007F:1F90": little-endian 32-bit words, then the port.
func procAddress(field string) netip.AddrPort {
	host, port, _ := strings.Cut(field, ":")
	raw, _ := hex.DecodeString(host)
	for word := range slices.Chunk(raw, 4) {
		slices.Reverse(word)
	}
	address, _ := netip.AddrFromSlice(raw)
	number, _ := strconv.ParseUint(port, 16, 16)
	return netip.AddrPortFrom(address, uint16(number))
}
