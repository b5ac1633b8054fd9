package sandbox

import (
	"context"
	"os"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// StatedLimits returns the limits of a sandbox for plugins: the defaults, or what the user's variables say.
func StatedLimits() (limits wire.Limits, err error) {
	const mebibyte = 1 << 20
	read := func(standard, least int64, variables ...string) int64 {
		for _, name := range variables {
			setting := strings.TrimSpace(os.Getenv(name))
			if setting == "" {
				continue
			}
			value, wrong := strconv.ParseInt(setting, 10, 32)
			switch {
			case wrong == nil && value >= least:
			case strings.HasSuffix(name, "PROCESSES"):
				err = say.Errorf("%s must be a number, %d or more, not %q", name, least, setting)
			default:
				err = say.Errorf("%s must be a number of MiB, %d or more, not %q", name, least, setting)
			}
			return value
		}
		return standard
	}
	limits.Memory = read(4096, 256, "CORDON_LIMIT_MEMORY", "CORDON_CONTAINER_MEMORY") * mebibyte
	limits.Processes = read(2048, 64, "CORDON_LIMIT_PROCESSES")
	limits.Disk = read(8192, 16, "CORDON_LIMIT_DISK") * mebibyte
	return limits, err
}

// Bound sets the stated limits. It does nothing where processes are not confined.
func (b *Box) Bound(ctx context.Context) error {
	limits, err := StatedLimits()
	if err != nil {
		return err
	}
	return b.BoundBy(ctx, limits)
}

// BoundBy is Bound with the given limits, over the writable mounts.
func (b *Box) BoundBy(ctx context.Context, limits wire.Limits) error {
	limits.Folders = b.writable
	_, err := b.ask(ctx, wire.Request{Bound: &limits})
	return err
}

// HoldToAccount says that the plugin's code runs from now until the process ends. To fill the disk in that time is to pass a
// limit, however little room there was. A package manager that does so only shows that the disk is too small.
func (b *Box) HoldToAccount(ctx context.Context, process *Process) error {
	_, err := b.ask(ctx, wire.Request{Account: process.PID})
	return err
}

// Usage returns what the descendants of a process use. It is zero where the guest can't see processes.
func (b *Box) Usage(ctx context.Context, process *Process) (wire.Usage, error) {
	response, err := b.ask(ctx, wire.Request{Usage: process.PID})
	return response.Usage, err
}
