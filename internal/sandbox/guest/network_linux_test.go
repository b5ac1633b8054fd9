package guest

import (
	"encoding/binary"
	"net/netip"
	"testing"

	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func socketAddress(address string, port uint16) []byte {
	raw := binary.BigEndian.AppendUint16(binary.NativeEndian.AppendUint16(nil, unix.AF_INET), port)
	return append(raw, netip.MustParseAddr(address).AsSlice()...)
}

func query(name string) []byte {
	message := dnsmessage.Message{Questions: []dnsmessage.Question{{Name: dnsmessage.MustNewName(name), Type: dnsmessage.TypeA, Class: dnsmessage.ClassINET}}}
	packed, _ := message.Pack()
	return packed
}

func TestWhatCountsAsAnAttempt(t *testing.T) {
	var o networkObserver
	o.record(socketAddress("127.0.0.1", 80), nil)
	o.record(socketAddress("127.0.0.53", 53), query("app.localhost."))
	o.record(socketAddress("127.0.0.53", 53), query("Usage.invalid."))
	o.record(socketAddress("192.0.2.1", 443), []byte("not a query"))
	if got := o.take(); len(got) != 2 || got[0] != (wire.Attempt{Host: "usage.invalid"}) || got[1] != (wire.Attempt{Address: "192.0.2.1", Port: 443}) {
		t.Error(got)
	}
}

// Both come from a plugin's memory, and a panic here would end the sandbox.
func FuzzSystemCallArguments(f *testing.F) {
	f.Add(socketAddress("192.0.2.1", 53), query("a.invalid."))
	f.Fuzz(func(t *testing.T, address, payload []byte) {
		var o networkObserver
		o.record(address, payload)
		for _, attempt := range o.take() {
			if target, err := netip.ParseAddr(attempt.Address); attempt.Address != "" && (err != nil || target.IsLoopback()) {
				t.Fatal(attempt)
			}
		}
	})
}
