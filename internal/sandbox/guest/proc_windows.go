package guest

import (
	"encoding/binary"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func (g group) describe() (processes []wire.Process) {
	listening := listeningPorts()
	for _, pid := range g.members() {
		// The system starts a console's own process for a program that has a hidden window.
		if program, command := commandOf(uint32(pid)); !strings.EqualFold(filepath.Base(program), "conhost.exe") {
			processes = append(processes, wire.Process{PID: int(pid), Command: text.Clip(command, 2048), Ports: listening[uint32(pid)]})
		}
	}
	return processes
}

// commandOf returns a process's executable, and its command line or else that executable.
func commandOf(pid uint32) (program, command string) {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, pid)
	if err != nil {
		return "", ""
	}
	defer func() { _ = windows.CloseHandle(process) }()
	name, length := make([]uint16, windows.MAX_LONG_PATH), uint32(windows.MAX_LONG_PATH)
	_ = windows.QueryFullProcessImageName(process, 0, &name[0], &length)
	program = windows.UTF16ToString(name)

	line := new(struct {
		windows.NTUnicodeString
		_ [1 << 15]uint16
	})
	const class = windows.ProcessCommandLineInformation
	if windows.NtQueryInformationProcess(process, class, unsafe.Pointer(line), uint32(unsafe.Sizeof(*line)), nil) != nil {
		return program, program
	}
	return program, line.String()
}

// socketTable says how to ask for one of the system's lists of sockets, and where its rows have what. The pid ends a row.
type socketTable struct {
	protocol, function         string
	family, class              uintptr
	rowSize, addressAt, portAt int
}

const tcpListenersWithPID, udpWithPID = 3, 1

var socketTables = []socketTable{
	{"tcp", "GetExtendedTcpTable", windows.AF_INET, tcpListenersWithPID, 24, 4, 8},
	{"tcp", "GetExtendedTcpTable", windows.AF_INET6, tcpListenersWithPID, 56, 0, 20},
	{"udp", "GetExtendedUdpTable", windows.AF_INET, udpWithPID, 12, 0, 4},
	{"udp", "GetExtendedUdpTable", windows.AF_INET6, udpWithPID, 28, 0, 20},
}

var ipHelper = windows.NewLazySystemDLL("iphlpapi.dll")

// rows returns the table without the count that starts it.
func (t socketTable) rows() []byte {
	for size := uint32(16 << 10); ; size *= 2 {
		data := make([]byte, size)
		status, _, _ := ipHelper.NewProc(t.function).Call(
			uintptr(unsafe.Pointer(&data[0])), uintptr(unsafe.Pointer(&size)), 0, t.family, t.class, 0)
		if status := windows.Errno(uint32(status)); status == 0 {
			return data[4:][:int(binary.LittleEndian.Uint32(data))*t.rowSize]
		} else if status != windows.ERROR_INSUFFICIENT_BUFFER {
			return nil
		}
	}
}

// listeningPorts maps a process to the protocols and addresses on which it listens.
func listeningPorts() map[uint32][]string {
	ports := map[uint32][]string{}
	for _, table := range socketTables {
		addressSize := 16
		if table.family == windows.AF_INET {
			addressSize = 4
		}
		for row := range slices.Chunk(table.rows(), table.rowSize) {
			address, _ := netip.AddrFromSlice(row[table.addressAt:][:addressSize])
			place, pid := netip.AddrPortFrom(address, binary.BigEndian.Uint16(row[table.portAt:])), binary.LittleEndian.Uint32(row[len(row)-4:])
			ports[pid] = append(ports[pid], table.protocol+" "+place.String())
		}
	}
	return ports
}
