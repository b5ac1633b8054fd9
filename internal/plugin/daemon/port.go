package daemon

import (
	"math/rand/v2"
	"net"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Loopback is the address of a port of this machine.
func Loopback(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }

// PortOf is the port that listener has.
func PortOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

// Listen takes a loopback port. For 0 it picks one below the range that the kernel hands out by
// itself, so that the same number is also free inside the sandbox.
func Listen(port int) (net.Listener, error) {
	for tries := 0; port == 0 && tries < 100; tries++ {
		if listener, err := net.Listen("tcp", Loopback(20000+rand.N(12000))); err == nil {
			return listener, nil
		}
	}
	listener, err := net.Listen("tcp", Loopback(port))
	if err != nil && strings.Contains(err.Error(), "address") { // each system has its own code and words
		return nil, say.Errorf("port %d is taken: another program is already using it; "+
			"choose another with --port, or a free one with --port 0", port)
	} else if err != nil {
		return nil, say.Errorf("can't use port %d: %w", port, err)
	}
	return listener, nil
}
