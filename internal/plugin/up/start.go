package up

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/trial"
	"github.com/dsh-cordon/cordon/internal/plugin/up/link"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

const installLimit = 15 * time.Minute

// start brings the instance from nothing to ready. What it has set up by then is for finish to undo.
func (in *instance) start(ctx context.Context) error {
	toolset, err := tools.New(ctx, in.Say)
	if err != nil {
		return err
	}
	if in.plan, err = in.Options.plan(string(toolset.Cache)); err != nil {
		return err
	}
	in.warn(in.warnings...)
	if in.listener, err = daemon.Listen(in.Port); err != nil {
		return err
	}
	if in.janitor, err = daemon.StartJanitor(); err != nil {
		return err
	}
	unconfined, err := in.chooseRunner(ctx, toolset)
	if err != nil {
		return err
	}
	in.warn(unconfined)
	if _, _, missing := toolset.Chromium(); in.Browser && missing != nil {
		return missing
	}
	downloads, err := toolset.Cache.NewScratch()
	if err != nil {
		return err
	}
	defer downloads.Close()
	foreign, err := in.fetch(ctx, toolset, downloads.Dir)
	if err != nil {
		return err
	}
	var needs dsh.Needs
	for _, fetched := range foreign {
		needs = append(needs, fetched.Needs()...)
	}
	for _, name := range in.verdict.Plugins {
		if local := in.locals[name]; local != nil {
			needs = append(needs, local.Manifest.Needs().BeforePacking()...)
		}
	}
	if err := in.open(ctx, toolset, needs); err != nil {
		return err
	}
	misfit := check.Fit{Host: in.host.Version, Needs: needs}.Misfit()
	in.warn(misfit)
	browserStarted := make(chan error, 1)
	go func() { browserStarted <- in.startBrowserIfAsked(ctx) }()
	if err = in.install(ctx, foreign, downloads.Dir); err == nil {
		err = in.startAudit(ctx)
	}
	if err == nil {
		err = in.boot(ctx)
	}
	if err := cmp.Or(err, <-browserStarted); err != nil && misfit != "" {
		return say.Errorf("%s. There it fails: %w", misfit, err)
	} else if err != nil {
		return err
	}
	return in.serve(ctx)
}

// findHost takes the host that was asked for, or else chooses as cordon test does.
func (in *instance) findHost(ctx context.Context, toolset *tools.Tools, needs dsh.Needs) (*store.Host, error) {
	if in.DSH != "" {
		if _, err := store.Identify(in.DSH); err != nil {
			return nil, usage("--dsh: %w", err)
		}
	}
	return trial.ChooseHost(ctx, toolset, in.DSH, needs, trial.Setting{Profile: dsh.WebProfile, Allow: in.AllowHosts}, false)
}

// open finds the host and makes the rig.
func (in *instance) open(ctx context.Context, toolset *tools.Tools, needs dsh.Needs) (err error) {
	if in.host, err = in.findHost(ctx, toolset, needs); err != nil {
		return err
	}
	if err := rig.Warm(ctx, in.host); err != nil {
		return err
	}
	runner := toolset.Runner.Info()
	layout := tools.Layout{Folders: []string{link.Folder}, Allow: in.AllowHosts, Lasting: in.Keep}
	for _, l := range in.locals {
		l.LayOut(&layout, runner)
	}
	id := make([]byte, 4)
	_, _ = rand.Read(id)
	logs := &steplog.Logs{Secrets: in.secrets, Lasting: true}
	in.rig, err = rig.Open(ctx, rig.Options{
		Host: in.host, Profile: fmt.Sprintf("verify_%x", id), Logs: logs, Layout: layout,
		Env: in.env, RealModel: in.realModel, KeepOnboarding: in.NoSkipOnboarding,
	})
	if err != nil {
		return err
	}
	in.rig.Model.Default = "Hello from Cordon's scripted model."
	home := in.rig.Dir(rig.DSHHome)
	in.leavings = daemon.Leavings{
		Scratch: filepath.Dir(home), StateFile: filepath.Join(home, browse.StateName), Files: []string{filepath.Join(home, urlName)},
	}
	if in.Keep {
		in.leavings.Spare = []string{rig.DSHHome, tools.Home, rig.Workspace, link.Folder}
	}
	in.janitor.Expect(in.leavings)
	in.describe(runner.Isolation)
	// No plugin has run yet, so these paths are still what they seem.
	if in.log, err = os.OpenFile(filepath.Join(home, logName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return err
	}
	logs.Echo = io.MultiWriter(in.log, hostOutput{in})
	if err := os.MkdirAll(in.verdict.EvidenceDir, 0o755); err != nil {
		return usage("--evidence-dir: %w", err)
	}
	return in.rig.Give(home)
}

// hostOutput shows what the host prints once it is ready. Before that, an error says what matters.
type hostOutput struct{ *instance }

func (h hostOutput) Write(lines []byte) (int, error) {
	if h.echoing.Load() {
		h.Say(strings.TrimRight(string(lines), "\n"))
	}
	return len(lines), nil
}

// describe fills in what is known of the verdict before the host starts.
func (in *instance) describe(isolation string) {
	v := &in.verdict
	v.DSH.Path, v.DSH.Version = filepath.Join(in.host.Modules, filepath.FromSlash(in.host.Entry)), in.host.Version
	v.DSHHome, v.Profile, v.Isolation, v.Cleanup = in.rig.Dir(rig.DSHHome), in.rig.Profile, isolation, "running"
	v.Port.Requested, v.Port.Actual, v.Port.Source = in.Port, daemon.PortOf(in.listener), "asserted"
	if in.Port == 0 {
		v.Port.Source = "probed"
	}
	v.Web.URL, v.Web.URLFile = "http://"+in.listener.Addr().String(), filepath.Join(v.DSHHome, urlName)
	v.CordonPID, v.IdleSeconds, v.Model = os.Getpid(), in.Idle.Seconds(), "scripted"
	if in.realModel {
		v.Model = "real"
	}
	v.Telemetry.Env, v.Telemetry.OfficialContract = "DSH_TELEMETRY_DISABLED=1", true
	v.Telemetry.Note = "the host's own switch; a sandbox also blocks every host that is not allowed"
	if v.EvidenceDir = filepath.Join(v.DSHHome, "evidence"); in.EvidenceDir != "" {
		v.EvidenceDir, _ = filepath.Abs(filepath.Join(in.EvidenceDir, "evidence-"+v.Profile))
	}
}

// startAudit looks before the host starts: most stray writes happen as a plugin loads.
func (in *instance) startAudit(ctx context.Context) error {
	if !in.Audit && len(in.extraDirs) == 0 {
		return nil
	}
	control, err := in.blank(ctx, false)
	if err == nil {
		in.auditor = startAudit(in.rig, in.extraDirs, control.Life)
	}
	return err
}
