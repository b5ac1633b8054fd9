package guest

import (
	"encoding/hex"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// process is what /proc says of one.
type process struct {
	pid, parent    int
	dead           bool
	threads        int64
	cpu, reapedCPU time.Duration
}

func readProcess(pid int) (process, bool) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	// The name in brackets may hold anything, so fields count from the last bracket.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	const state, parent, user, system, reapedUser, reapedSystem, threads = 0, 1, 11, 12, 13, 14, 17
	if len(fields) <= threads {
		return process{}, false
	}
	number := func(field int) int64 {
		value, _ := strconv.ParseInt(fields[field], 10, 64)
		return value
	}
	const tick = 10 * time.Millisecond
	return process{
		pid: pid, parent: int(number(parent)), dead: fields[state] == "Z" && number(threads) == 1,
		threads: number(threads),
		cpu:     time.Duration(number(user)+number(system)) * tick, reapedCPU: time.Duration(number(reapedUser)+number(reapedSystem)) * tick,
	}, true
}

// ownMemory leaves out mapped files, which the kernel can drop. A page that a fork shares with its parent counts half for each.
func (p process) ownMemory() int64 {
	if share := p.sum("smaps_rollup", "Pss_Anon", "Pss_Shmem", "SwapPss"); share > 0 {
		return share
	}
	return p.sum("status", "RssAnon", "RssShmem", "VmSwap")
}

// sum adds up some sizes of a file in /proc.
func (p process) sum(file string, names ...string) (size int64) {
	sizes, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, file))
	for line := range strings.Lines(string(sizes)) {
		if name, value, _ := strings.Cut(line, ":"); slices.Contains(names, name) {
			var kibibytes int64
			_, _ = fmt.Sscan(value, &kibibytes)
			size += kibibytes << 10
		}
	}
	return size
}

// below lists the descendants of a process. Without a sandbox /proc shows others too.
func below(top int) []process {
	entries, _ := os.ReadDir("/proc")
	children := map[int][]process{}
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && pid != top {
			if found, ok := readProcess(pid); ok {
				children[found.parent] = append(children[found.parent], found)
			}
		}
	}
	found := slices.Clone(children[top])
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}

// descendants lists the live processes below this one.
func descendants() (pids []int) {
	for _, process := range below(os.Getpid()) {
		if !process.dead {
			pids = append(pids, process.pid)
		}
	}
	return pids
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
