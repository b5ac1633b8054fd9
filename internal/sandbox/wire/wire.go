// Package wire holds the messages between Cordon and its guest, the first process in a sandbox.
//
// The guest's stdin and stdout carry a yamux session, and each operation has a stream of its own:
// one Request, one Response, then events or raw bytes. Nothing else crosses, so the same guest
// serves bubblewrap and a container in a virtual machine.
package wire

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net"
	"time"

	"github.com/hashicorp/yamux"
)

// Request opens a stream. One field is set, besides Spared.
type Request struct {
	Hello     bool           `json:",omitempty"`
	Spawn     *Command       `json:",omitempty"`
	Dial      string         `json:",omitempty"`
	Listen    string         `json:",omitempty"`
	Accepted  string         `json:",omitempty"` // from the guest: a connection to this listener
	Leftovers *time.Duration `json:",omitempty"`
	KillAll   bool           `json:",omitempty"`
	Attempts  bool           `json:",omitempty"`
	Bound     *Limits        `json:",omitempty"`
	Account   int            `json:",omitempty"` // the process that answers for a full disk from now on
	Usage     int            `json:",omitempty"` // of this process
	Spared    int            `json:",omitempty"` // the process that Leftovers and KillAll pass over
}

// Response answers a Request.
type Response struct {
	Error     string     `json:",omitempty"`
	Abilities *Abilities `json:",omitempty"`
	PID       int        `json:",omitempty"`
	Address   string     `json:",omitempty"`
	Processes []Process  `json:",omitempty"`
	Attempts  []Attempt  `json:",omitempty"`
	Usage     Usage      `json:",omitzero"`
}

// Abilities says what a guest can observe. An empty reason means that it can.
type Abilities struct {
	Version     string
	NoProcesses string
	NoNetwork   string
}

// Command is a process to start, with exactly this environment. Argv[0] is sought in its PATH.
type Command struct {
	Argv  []string
	Env   []string
	Dir   string
	Stdin bool // whether input follows; otherwise it is empty
	// Observed makes the guest record the network attempts of the process and its descendants.
	Observed bool
}

// Event is a message on a process's stream: output and exit one way, input and signals the other.
type Event struct {
	Stdout     []byte `json:",omitempty"`
	Stderr     []byte `json:",omitempty"`
	Exit       *Exit  `json:",omitempty"`
	Stdin      []byte `json:",omitempty"`
	CloseStdin bool   `json:",omitempty"`
	Signal     int    `json:",omitempty"`
}

// Exit is how a process ended: by Signal if that is set, else with Code.
type Exit struct {
	Code   int
	Signal string
	// Passed names the limit for which the guest ended it.
	Passed string `json:",omitempty"`
}

// Process is a live process and the ports on which it listens, such as "tcp 127.0.0.1:80".
type Process struct {
	PID     int      `json:"pid"`
	Command string   `json:"command"`
	Ports   []string `json:"ports,omitempty"`
}

// Attempt is an attempt to reach the network. A DNS query has only a Host.
type Attempt struct {
	Host    string `json:"host,omitempty"`
	Address string `json:"address,omitempty"`
	Port    int    `json:"port,omitempty"`
}

type pipes struct {
	io.ReadCloser
	io.WriteCloser
}

func (p pipes) Close() error { return errors.Join(p.WriteCloser.Close(), p.ReadCloser.Close()) }

// Session joins one end of the two pipes.
func Session(in io.ReadCloser, out io.WriteCloser, guest bool) (*yamux.Session, error) {
	config := yamux.DefaultConfig()
	config.LogOutput = io.Discard
	// A pipe tells when its peer is gone. Timers would only misjudge a busy or suspended machine.
	config.EnableKeepAlive, config.StreamOpenTimeout, config.StreamCloseTimeout = false, 0, 0
	config.ConnectionWriteTimeout = 24 * time.Hour
	if guest {
		return yamux.Server(pipes{&unescaper{ReadCloser: in}, out}, config)
	}
	return yamux.Client(pipes{in, escaper{out}}, config)
}

// Stream carries lines of JSON and, after them, raw bytes.
type Stream struct {
	net.Conn
	reader *bufio.Reader
}

// NewStream wraps one stream of a session.
func NewStream(conn net.Conn) *Stream { return &Stream{conn, bufio.NewReader(conn)} }

func (s *Stream) Read(p []byte) (int, error) { return s.reader.Read(p) }

// CloseWrite tells the peer that nothing more comes. A yamux stream can still be read after Close.
func (s *Stream) CloseWrite() error { return s.Close() }

// Send writes one message.
func (s *Stream) Send(message any) error { return json.NewEncoder(s.Conn).Encode(message) }

// Receive reads one message.
func (s *Stream) Receive(message any) error {
	line, err := s.reader.ReadBytes('\n')
	if err != nil {
		return err
	}
	return json.Unmarshal(line, message)
}

// Join copies both ways until both have ended, and closes both.
func Join(a, b net.Conn) {
	pass := func(to, from net.Conn) {
		_, err := io.Copy(to, from)
		if half, ok := to.(interface{ CloseWrite() error }); ok && err == nil {
			_ = half.CloseWrite()
			return
		}
		to.Close()
		from.Close()
		// A stream's sender would wait for room forever.
		_, _ = io.Copy(io.Discard, from)
	}
	done := make(chan struct{})
	go func() { pass(a, b); close(done) }()
	pass(b, a)
	<-done
	a.Close()
	b.Close()
}

// Relay joins each connection to one from dial, until listener is closed.
func Relay(listener net.Listener, dial func() (net.Conn, error)) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(100 * time.Millisecond) // out of descriptors
			continue
		}
		go func() {
			defer conn.Close()
			if other, err := dial(); err == nil {
				Join(conn, other)
			}
		}()
	}
}
