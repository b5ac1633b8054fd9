//go:build linux

package sandbox_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"os/user"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/dsh-cordon/cordon/internal/sandbox"
)

// The test binary is also the program that runs inside, as `BINARY role NAME ARGS`.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "role" {
		os.Exit(m.Run())
	}
	if err := play(os.Args[2], os.Args[3:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func play(role string, args []string) error {
	switch role {
	case "trap":
		received := make(chan os.Signal, 1)
		signal.Notify(received, syscall.SIGTERM)
		fmt.Println("ready")
		fmt.Println(<-received)
	case "echo":
		return serveEcho()
	case "daemon":
		child := exec.Command(os.Args[0], append([]string{"role", "echo"}, args...)...)
		child.Stdout, child.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: true}
		return child.Start()
	case "get":
		response, err := http.Get(args[0])
		if err != nil {
			return err
		}
		defer response.Body.Close()
		_, err = io.Copy(os.Stdout, response.Body)
		return err
	case "attempt":
		return pretendToConnect()
	case "who":
		who, err := user.Current()
		if err != nil {
			return err
		}
		host, _ := os.Hostname()
		fmt.Println(who.Username, who.HomeDir, host, os.Getppid())
	case "interfaces":
		all, err := net.Interfaces()
		for _, one := range all {
			if one.Flags&net.FlagUp != 0 {
				fmt.Println(one.Name)
			}
		}
		return err
	case "hoard":
		memory := make([]byte, 512<<20)
		for i := 0; i < len(memory); i += 4096 {
			memory[i] = 1
		}
	case "parent":
		return holdSandbox(args[0], args[1])
	}
	return nil
}

func serveEcho() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Println(listener.Addr())
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() { _, _ = io.Copy(conn, conn); conn.Close() }()
	}
}

// pretendToConnect makes the system calls of a look-up and a connection on no socket at all, so
// that the observer sees them and nothing is sent, even where nothing confines it.
func pretendToConnect() error {
	const noSocket = -1
	query, err := (&dnsmessage.Message{Questions: []dnsmessage.Question{
		{Name: dnsmessage.MustNewName("Usage.Invalid."), Type: dnsmessage.TypeA, Class: dnsmessage.ClassINET},
	}}).Pack()
	_ = syscall.Sendto(noSocket, query, 0, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: 53})
	_ = syscall.Connect(noSocket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: 80})
	_ = syscall.Connect(noSocket, &syscall.SockaddrInet4{Addr: [4]byte{192, 0, 2, 1}, Port: 443})
	return err
}

// holdSandbox starts a daemon in a sandbox, says so, and waits to be killed.
func holdSandbox(runnerName, mark string) error {
	runner, err := runnerNamed(runnerName, os.Getenv("CONTRACT_CORDON"))
	if err != nil {
		return err
	}
	helper := helperMount()
	box, err := sandbox.Start(context.Background(), runner, []sandbox.Mount{helper})
	if err != nil {
		return err
	}
	_, err = box.Run(context.Background(), sandbox.Command{Argv: []string{place(runner, helper), "role", "daemon", mark}, Stdout: os.Stdout})
	if err == nil {
		time.Sleep(patience)
	}
	return err
}
