package up

import (
	"bytes"
	"context"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
)

// boot starts the host and waits until its plugin tree has settled. Each host process has a life of its own.
func (in *instance) boot(ctx context.Context) (err error) {
	plan := trial.Plan{Scenario: scenario.Default(), Limit: in.BootLimit, Exact: true}
	plan.Scenario.Timeouts.Cleanup = scenario.Millis((dsh.ShutdownLimit + 3*time.Second).Milliseconds())
	// In a sandbox the host takes the same port as we do, so one address serves both sides.
	if in.host.Tools.Runner.Info().Confined && daemon.PortOf(in.listener) >= 1024 {
		plan.Port = daemon.PortOf(in.listener)
	}
	if plan.Patches, err = in.rig.WorkspacePatch(); err != nil {
		return err
	}
	in.trial = trial.New(in.rig, plan)
	if err = in.trial.Run(ctx, evidence.Boot|evidence.Inventory); err == nil {
		err = in.judgeStart(ctx)
	}
	running := in.trial.Host
	if err != nil {
		if in.trial.Host = nil; running != nil {
			running.Kill()
		}
		return err
	}
	in.running.Store(running)
	in.verdict.PID = in.outsidePID(running.PID(), in.rig.Profile)
	in.verdict.Web.HasToken = strings.Contains(running.URL, "token=")
	return in.homeFile(urlName).Write([]byte(rebase(running.URL, in.listener.Addr()) + "\n"))
}

// stopHost ends the life of the last host, whether that still runs or not.
func (in *instance) stopHost() {
	if in.running.Store(nil); in.trial != nil {
		_, _ = in.trial.Run(context.Background(), evidence.Stop), in.trial.Close()
		in.show(check.Judge(in.asCase()))
		in.trial = nil
	}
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
