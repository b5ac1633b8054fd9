package worktree

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Command is a line for the shell: bash or sh, and PowerShell on Windows.
type Command struct {
	Line string `json:"line"`
	Dir  string `json:"dir"`
	// Writable, where set, is the folder to confine it to, in place of the session's.
	Writable string   `json:"writable,omitempty"`
	Env      []string `json:"env,omitempty"`
	Stdin    string   `json:"stdin,omitempty"`
}

// Ended is how a command went.
type Ended struct {
	Code   int    `json:"code"`
	Output string `json:"output"`
}

// Shell runs a command under a session's sandbox.
type Shell func(context.Context, Command) (Ended, error)

// maxOutput bounds what is shown of a command's output, whose end says most.
const maxOutput = 6000

// run runs what a repository or a session may have written, with no more rights than the session has.
// A command that fails gives an error with its output.
func (s Session) run(ctx context.Context, command Command) (output string, err error) {
	shell := s.Shell
	if shell == nil {
		if s.Fenced() {
			return "", errors.New("the session's sandbox can't be reached")
		}
		shell = localShell
	}
	ended, err := shell(ctx, command)
	output = strings.TrimSpace(text.Inert(strings.ToValidUTF8(ended.Output[max(0, len(ended.Output)-maxOutput):], "")))
	if err == nil && ended.Code != 0 {
		err = say.Errorf("exit status %d:\n%s", ended.Code, output)
	}
	return output, err
}

func localShell(ctx context.Context, command Command) (Ended, error) {
	process := exec.CommandContext(ctx, "sh", "-c", command.Line)
	if runtime.GOOS == "windows" {
		process = exec.CommandContext(ctx, "powershell", "-NoProfile", "-Command", command.Line)
	}
	process.Dir, process.Stdin, process.WaitDelay = command.Dir, strings.NewReader(command.Stdin), 2*time.Second
	process.Env = append(os.Environ(), command.Env...)
	out, err := process.CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); failed || errors.Is(err, exec.ErrWaitDelay) {
		return Ended{process.ProcessState.ExitCode(), string(out)}, context.Cause(ctx)
	}
	return Ended{Output: string(out)}, err
}

// gitLine writes a git command for the shell.
func gitLine(args ...string) string {
	if runtime.GOOS != "windows" {
		return "git " + text.ShellCommand(args...)
	}
	// PowerShell also ends a string at a typographic quote.
	double := strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")
	line := "git"
	for _, arg := range args {
		line += " '" + double.Replace(arg) + "'"
	}
	return line
}
