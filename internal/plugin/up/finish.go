package up

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// finish undoes whatever was set up, and completes the verdict.
func (in *instance) finish(cause error) {
	in.echoing.Store(false)
	in.judge(cause)
	if in.listener != nil {
		in.listener.Close()
	}
	if in.rig != nil {
		in.closeRig()
	}
	if in.host != nil {
		in.host.Close()
	}
	if in.janitor != nil {
		in.janitor.Stop()
	}
	close(in.finished)
	if in.control != nil {
		var unseen json.RawMessage
		if in.Detached && !slices.Contains([]string{"down", "signal"}, in.verdict.StoppedBy) {
			unseen, _ = json.Marshal(in.verdict)
		}
		in.control.Close(unseen)
	}
}

func (in *instance) closeRig() {
	v := &in.verdict
	if browser := in.browser.Swap(nil); browser != nil {
		browser.Close()
	}
	in.stopHost()
	in.bare.Wait()
	// The audit and the last writes come when no process is left to change a file.
	in.rig.Box.Close()
	_ = in.rig.Logs.Close()
	in.log.Close()
	_, _ = os.Chmod(v.DSHHome, 0o755), os.Chmod(in.rig.Dir(tools.Home), 0o755)
	if in.auditor != nil && v.ReadyAt != "" {
		v.Audit = in.auditor.conclude()
	}
	var err error
	if v.Cleanup = "done"; in.Keep {
		v.Cleanup = "kept"
		if v.Audit != nil {
			err = in.homeFile("audit/audit.json").WriteJSON(v.Audit)
		}
		err = errors.Join(err, in.save(), in.leavings.Remove())
	} else {
		err = in.rig.Close()
	}
	if err != nil {
		v.OK, v.ExitCode, v.Error = false, cmp.Or(v.ExitCode, ExitFailed), strings.TrimSpace(v.Error+"\nthe clean-up failed: "+err.Error())
	}
}

// judge turns the cause of the end into the verdict.
func (in *instance) judge(cause error) {
	v := &in.verdict
	var host hostDied
	if errors.Is(cause, errDown) || errors.Is(cause, errIdle) {
		// Under --watch, a plugin may be broken at the end.
		if v.StoppedBy = cause.Error(); !v.OK {
			v.ExitCode = ExitFailed
		}
		return
	}
	v.OK, v.Error, v.ExitCode, v.StoppedBy = false, in.redact(cause.Error()), ExitFailed, "failure"
	switch code := in.Interrupted(cause); {
	case code != 0:
		v.ExitCode, v.StoppedBy = code, "signal"
	case errors.As(cause, new(usageError)) || errors.As(cause, new(source.Invalid)):
		v.ExitCode = ExitUsage
	case errors.Is(cause, errBrowserDied):
		v.StoppedBy = "browser"
	case errors.As(cause, &host):
		if died, ok := errors.AsType[*rig.Died](host.cause); ok {
			v.ExitCode, v.StoppedBy = exitCode(died.Exit), "host"
		}
	}
}

// exitCode is the code that a shell would report.
func exitCode(exit wire.Exit) int {
	if exit.Signal == "" {
		return exit.Code
	}
	for signal := syscall.Signal(1); signal < 32; signal++ {
		if exit.Signal == signal.String() || exit.Signal == daemon.SignalName(signal) {
			return 128 + int(signal)
		}
	}
	return ExitFailed
}
