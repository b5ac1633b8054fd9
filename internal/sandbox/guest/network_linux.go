package guest

import (
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const maxAttempts = 200

// networkObserver sees each connect and send through seccomp and lets it continue. The empty
// network namespace does the refusing; this only reports.
type networkObserver struct {
	err  error
	work chan func()

	mu       sync.Mutex
	attempts []wire.Attempt
}

// observeNetwork puts the filter on one thread. Whatever is forked from that thread inherits it,
// and the guest's own relays, on other threads, stay unobserved.
func observeNetwork() *networkObserver {
	o := &networkObserver{work: make(chan func())}
	installed := make(chan error)
	go func() {
		runtime.LockOSThread()
		listener, err := installFilter()
		if err == nil {
			go o.listen(listener)
		}
		installed <- err
		for work := range o.work {
			work()
		}
	}()
	o.err = <-installed
	return o
}

func (o *networkObserver) underFilter(work func()) {
	done := make(chan struct{})
	o.work <- func() { work(); close(done) }
	<-done
}

func (o *networkObserver) take() []wire.Attempt {
	o.mu.Lock()
	defer o.mu.Unlock()
	taken := o.attempts
	o.attempts = nil
	return taken
}

func installFilter() (uintptr, error) {
	architecture, known := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	if !known {
		return 0, errors.ErrUnsupported
	}
	// An older Docker refuses that call, and without it every plugin would look quiet.
	if _, err := unix.ProcessVMReadv(unix.Getpid(), nil, nil, 0); err != nil {
		return 0, fmt.Errorf("process_vm_readv: %w", err)
	}
	const load, equals, give = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, unix.BPF_RET | unix.BPF_K
	const numberOffset, architectureOffset = 0, 4
	filter := []unix.SockFilter{
		{Code: load, K: architectureOffset},
		{Code: equals, K: architecture, Jf: 5},
		{Code: load, K: numberOffset},
		{Code: equals, K: unix.SYS_CONNECT, Jt: 4},
		{Code: equals, K: unix.SYS_SENDTO, Jt: 3},
		{Code: equals, K: unix.SYS_SENDMSG, Jt: 2},
		{Code: equals, K: unix.SYS_SENDMMSG, Jt: 1},
		{Code: give, K: unix.SECCOMP_RET_ALLOW},
		{Code: give, K: unix.SECCOMP_RET_USER_NOTIF},
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return 0, err
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// Once we have the call, a signal must not make it fail with EINTR. Linux 5.19 has that flag.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER,
		flags|unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, uintptr(unsafe.Pointer(&program)))
	if errno == unix.EINVAL {
		listener, _, errno = unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	}
	if errno != 0 {
		return 0, errno
	}
	return listener, nil
}

// notification and response are struct seccomp_notif and struct seccomp_notif_resp.
type notification struct {
	id        uint64
	pid, _    uint32
	number    int32
	_         uint32
	_         uint64
	arguments [6]uint64
}

type response struct {
	id    uint64
	_     int64
	_     int32
	flags uint32
}

func (o *networkObserver) listen(listener uintptr) {
	for {
		var call notification
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, listener, unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&call)))
		if errno != 0 {
			continue // interrupted, or the caller died
		}
		o.inspect(call)
		answer := response{id: call.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
		_, _, _ = unix.Syscall(unix.SYS_IOCTL, listener, unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&answer)))
	}
}

func (o *networkObserver) inspect(call notification) {
	read := func(address, size uint64) []byte { return readMemory(int(call.pid), address, size) }
	a := call.arguments
	switch call.number {
	case unix.SYS_CONNECT:
		o.record(read(a[1], a[2]), nil)
	case unix.SYS_SENDTO:
		o.record(read(a[4], a[5]), read(a[1], a[2]))
	default:
		const headerSize, vectorStride, vectorSize = 32, 64, 16
		count := uint64(1)
		if call.number == unix.SYS_SENDMMSG {
			count = min(a[2], 16)
		}
		word := binary.NativeEndian.Uint64
		for i := range count {
			header := read(a[1]+i*vectorStride, headerSize)
			if len(header) < headerSize {
				return
			}
			var payload []byte
			if vector := read(word(header[16:]), vectorSize); len(vector) == vectorSize {
				payload = read(word(vector), word(vector[8:]))
			}
			o.record(read(word(header), uint64(binary.NativeEndian.Uint32(header[8:]))), payload)
		}
	}
}

func readMemory(pid int, address, size uint64) []byte {
	const enough = 512
	if address == 0 || size == 0 {
		return nil
	}
	buffer := make([]byte, min(size, enough))
	local := unix.Iovec{Base: &buffer[0]}
	local.SetLen(len(buffer))
	n, _ := unix.ProcessVMReadv(pid, []unix.Iovec{local}, []unix.RemoteIovec{{Base: uintptr(address), Len: len(buffer)}}, 0)
	return buffer[:max(n, 0)]
}

func (o *networkObserver) record(socketAddress, payload []byte) {
	attempt := wire.Attempt{Host: queriedName(payload)}
	if target, ok := parseSocketAddress(socketAddress); ok && !target.Addr().IsLoopback() && !target.Addr().IsUnspecified() {
		attempt.Address, attempt.Port = target.Addr().String(), int(target.Port())
	}
	if attempt == (wire.Attempt{}) {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.attempts) < maxAttempts && !slices.Contains(o.attempts, attempt) {
		o.attempts = append(o.attempts, attempt)
	}
}

func parseSocketAddress(raw []byte) (netip.AddrPort, bool) {
	var address netip.Addr
	switch {
	case len(raw) >= 8 && binary.NativeEndian.Uint16(raw) == unix.AF_INET:
		address = netip.AddrFrom4([4]byte(raw[4:8]))
	case len(raw) >= 24 && binary.NativeEndian.Uint16(raw) == unix.AF_INET6:
		address = netip.AddrFrom16([16]byte(raw[8:24])).Unmap()
	default:
		return netip.AddrPort{}, false
	}
	return netip.AddrPortFrom(address, binary.BigEndian.Uint16(raw[2:])), true
}

// queriedName returns the name that payload asks for, if it is a DNS query about another machine.
func queriedName(payload []byte) string {
	var query dnsmessage.Message
	if query.Unpack(payload) != nil || query.Response || query.OpCode != 0 ||
		len(query.Questions) != 1 || query.Questions[0].Class != dnsmessage.ClassINET {
		return ""
	}
	name := strings.ToLower(strings.TrimSuffix(query.Questions[0].Name.String(), "."))
	if strings.HasSuffix("."+name, ".localhost") {
		return ""
	}
	return name
}
