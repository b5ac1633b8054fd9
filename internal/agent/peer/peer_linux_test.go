package peer_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/peer"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holder starts a process that keeps a socket open, if it is given one.
func holder(t *testing.T, socket *net.TCPConn, env ...string) int {
	command := exec.Command("sh", "-c", "echo; read line")
	command.Env = append(env, "A=b")
	if socket != nil {
		file, err := socket.File()
		check(t, err)
		defer file.Close()
		defer socket.Close()
		command.ExtraFiles = []*os.File{file}
	}
	input, _ := command.StdinPipe()
	output, _ := command.StdoutPipe()
	check(t, command.Start())
	_, _ = output.Read(make([]byte, 1))
	t.Cleanup(func() {
		_ = input.Close()
		_ = command.Wait()
	})
	return command.Process.Pid
}

func TestWhoHoldsTheOtherEnd(t *testing.T) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr)
	stranger := holder(t, nil)
	for name, c := range map[string]struct {
		host int
		use  func(*net.TCPConn)
		want bool
	}{
		"the host's child":       {os.Getpid(), func(s *net.TCPConn) { holder(t, s) }, true},
		"the host itself":        {os.Getpid(), func(*net.TCPConn) {}, true},
		"another's child":        {stranger, func(s *net.TCPConn) { holder(t, s) }, false},
		"a command's orphan":     {stranger, func(s *net.TCPConn) { holder(t, s, fmt.Sprint("DSH_WEB_URL=http://", address)) }, true},
		"another host's command": {stranger, func(s *net.TCPConn) { holder(t, s, "DSH_WEB_URL=http://127.0.0.1:1") }, false},
		"one that has left":      {stranger, func(s *net.TCPConn) { _ = s.Close() }, true},
		"one that has reset":     {stranger, func(s *net.TCPConn) { _, _ = s.SetLinger(0), s.Close() }, true},
	} {
		client, err := net.DialTCP("tcp", nil, address)
		check(t, err)
		accepted, err := listener.Accept()
		check(t, err)
		connection := peer.Connection{Host: c.host, Local: address.AddrPort(), Remote: client.LocalAddr().(*net.TCPAddr).AddrPort()}
		c.use(client)
		if got := connection.FromHost(t.Context()); got != c.want {
			t.Errorf("%s: %t", name, got)
		}
		_, _ = accepted.Close(), client.Close()
	}
}
