package up

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// boot starts the host and waits until its plugin tree has settled.
func (in *instance) boot(ctx context.Context) error {
	// In a sandbox the host takes the same port as we do, so one address serves both sides.
	port := 0
	if in.host.Tools.Runner.Info().Confined && daemon.PortOf(in.listener) >= 1024 {
		port = daemon.PortOf(in.listener)
	}
	running, err := in.rig.BootWeb(ctx, port, in.BootLimit)
	namesPlugin := func(name string) bool { return strings.Contains(err.Error(), name) }
	died := errors.As(err, new(*rig.Died))
	if died && in.DSH == "" && in.host.CacheName == "" && !slices.ContainsFunc(in.verdict.Plugins, namesPlugin) {
		return fmt.Errorf("DSH did not start: %w\nThe host is the dsh on PATH; --dsh %s takes a fresh one", err, in.host.Version)
	} else if died {
		return fmt.Errorf("DSH did not start: %w", err)
	} else if err != nil {
		return err
	}
	if err := in.checkRows(ctx, running); err != nil {
		running.Kill()
		return err
	}
	in.running.Store(running)
	in.verdict.PID = in.outsidePID(running.PID(), in.rig.Profile)
	in.verdict.Web.HasToken = strings.Contains(running.URL, "token=")
	return in.homeFile(urlName).Write([]byte(rebase(running.URL, in.listener.Addr()) + "\n"))
}

// checkRows is for newer hosts, which run on with a broken plugin and at most print a warning.
func (in *instance) checkRows(ctx context.Context, running *rig.Running) error {
	var rows []dsh.LiveRow
	if err := running.Ask(ctx, in.BootLimit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		rows, err = probe.Rows(ctx)
		return err
	}); err != nil {
		return fmt.Errorf("DSH did not stay up: %w", err)
	}
	problem := dsh.LoadWarning(running.Stderr())
	for _, row := range rows {
		switch {
		case strings.HasPrefix(row.Name, dsh.Scope) || row.State == "disabled":
		case row.State != "active":
			problem = cmp.Or(problem, fmt.Sprintf("row %s (%s) is %s. %s", row.ID, row.Name, row.State, row.Error))
		case row.Error != "":
			in.warn(fmt.Sprintf("a part of row %s (%s) failed to start: %s", row.ID, row.Name, row.Error))
		}
	}
	if problem != "" {
		return fmt.Errorf("DSH started without all its plugins: %s", problem)
	}
	return nil
}

// outsidePID returns this machine's id for a process inside, whose command line holds a mark that is
// ours alone. It is for people to read; where it can't be found, it is the supervisor's.
func (in *instance) outsidePID(inside int, mark string) int {
	if !in.rig.Tools.Runner.Info().Confined {
		return inside
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range slices.Backward(entries) {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		status, _ := os.ReadFile(filepath.Join("/proc", entry.Name(), "status"))
		_, ids, _ := strings.Cut(string(status), "\nNSpid:")
		if ids, _, _ = strings.Cut(ids, "\n"); strings.HasSuffix(ids, "\t"+strconv.Itoa(inside)) {
			if command, _ := os.ReadFile(filepath.Join("/proc", entry.Name(), "cmdline")); bytes.Contains(command, []byte(mark)) {
				return pid
			}
		}
	}
	return os.Getpid()
}

// rebase returns a URL with another host and port.
func rebase(address string, to net.Addr) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "http://" + to.String()
	}
	parsed.Host = to.String()
	return parsed.String()
}
