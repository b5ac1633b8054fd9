package daemon

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
)

// ownCommand runs this program apart from the terminal and its signals.
func ownCommand(arguments ...string) (*exec.Cmd, error) {
	self, err := os.Executable()
	command := exec.Command(self, arguments...)
	command.SysProcAttr = ownSession()
	return command, err
}

// handover is one line from a detached process to the one that started it.
type handover struct {
	Say string `json:",omitempty"`
	// Result comes last. With Ready the process goes on; without, it is about to exit.
	Result json.RawMessage `json:",omitempty"`
	Ready  bool            `json:",omitempty"`
}

// Detach runs this program with arguments, passes on what it says, and decodes its result. A
// process that has not got ready when ctx ends, or when this one is killed, stops too.
func Detach(ctx context.Context, arguments []string, say func(string), result any) error {
	command, err := ownCommand(arguments...)
	if err != nil {
		return err
	}
	leash, err1 := command.StdinPipe()
	lines, err2 := command.StdoutPipe()
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	stop := context.AfterFunc(ctx, func() { leash.Close() })
	var line handover
	for decoder := json.NewDecoder(lines); line.Result == nil && decoder.Decode(&line) == nil; line.Say = "" {
		if line.Say != "" {
			say(line.Say)
		}
	}
	if line.Ready && stop() {
		_, _ = leash.Write([]byte("\n"))
		return json.Unmarshal(line.Result, result)
	}
	_, _ = io.Copy(io.Discard, lines)
	ended := command.Wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	} else if line.Result == nil {
		return errors.Join(errors.New("the detached process ended before it was ready"), ended)
	}
	return json.Unmarshal(line.Result, result)
}

// Starter is the process that called Detach, as the detached one sees it.
type Starter struct{}

// Detached returns the starter, and a context that ends if it goes before it has taken a ready result.
func Detached(parent context.Context) (context.Context, Starter) {
	ctx, abandon := context.WithCancelCause(parent)
	go func() {
		if n, _ := os.Stdin.Read(make([]byte, 1)); n == 0 {
			abandon(errors.New("interrupted"))
		}
	}()
	return ctx, Starter{}
}

// Say shows the user a message, for as long as the starter is there.
func (Starter) Say(message string) { _ = json.NewEncoder(os.Stdout).Encode(handover{Say: message}) }

// Hand gives the starter its result.
func (Starter) Hand(result any, ready bool) {
	data, _ := json.Marshal(result)
	_ = json.NewEncoder(os.Stdout).Encode(handover{Result: data, Ready: ready})
}
