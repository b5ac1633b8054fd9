package verify

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/hoststore"
	"github.com/dsh-cordon/cordon/internal/rig"
	"github.com/dsh-cordon/cordon/internal/source"
	"github.com/dsh-cordon/cordon/internal/steplog"
	"github.com/dsh-cordon/cordon/internal/text"
	"github.com/dsh-cordon/cordon/internal/toolchain"
)

const installLimit = 15 * time.Minute

// start brings the instance from nothing to ready. What it has set up by then is for finish to undo.
func (in *instance) start(ctx context.Context) error {
	tools, err := toolchain.New(ctx, in.Say)
	if err != nil {
		return err
	}
	if in.plan, err = in.Options.plan(string(tools.Cache)); err != nil {
		return err
	}
	in.warn(in.warnings...)
	if in.listener, err = listen(in.Port); err != nil {
		return err
	}
	if in.janitor, err = hireJanitor(); err != nil {
		return err
	}
	unconfined, err := in.chooseRunner(ctx, tools, in.specs)
	if err != nil {
		return err
	}
	in.warn(unconfined)
	if _, _, missing := tools.Chromium(); in.Browser && missing != nil {
		return missing
	}
	downloads, err := tools.Cache.NewScratch()
	if err != nil {
		return err
	}
	defer downloads.Close()
	foreign, err := in.fetch(ctx, tools, downloads.Dir)
	if err != nil {
		return err
	}
	if err := in.open(ctx, tools); err != nil {
		return err
	}
	browserStarted := make(chan error, 1)
	go func() { browserStarted <- in.startBrowserIfAsked(ctx) }()
	if err = in.install(ctx, foreign, downloads.Dir); err == nil {
		in.startAudit()
		err = in.boot(ctx)
	}
	if err := cmp.Or(err, <-browserStarted); err != nil {
		return err
	}
	return in.serve(ctx, tools)
}

// fetch sorts the plugins into local folders and the rest, which it downloads.
func (in *instance) fetch(ctx context.Context, tools *toolchain.Tools, dir string) (foreign []*source.Fetched, err error) {
	keepOut := []string{string(tools.Cache)}
	if in.EvidenceDir != "" {
		keepOut = append(keepOut, realPath(in.EvidenceDir))
	}
	for i, spec := range in.specs {
		own := filepath.Join(dir, fmt.Sprint(i))
		if err := os.Mkdir(own, 0o755); err != nil {
			return nil, err
		}
		fetched, err := source.Fetch(ctx, tools.Registry, spec, own)
		if err != nil {
			return nil, err
		}
		if slices.Contains(in.verdict.Plugins, fetched.Manifest.Name) {
			return nil, usage("two of the plugins are both named %s", fetched.Manifest.Name)
		}
		if startsWithMark(fetched) {
			return nil, fmt.Errorf("the package.json of %s starts with a byte order mark, which DSH can't read: save it as UTF-8 without one", fetched.Manifest.Name)
		}
		in.verdict.Plugins = append(in.verdict.Plugins, fetched.Manifest.Name)
		if fetched.Manifest.HasBrowserHalf() {
			in.browserHalves = append(in.browserHalves, fetched.Manifest.Name)
		}
		if !isFolder(spec) {
			foreign = append(foreign, fetched)
			continue
		}
		l, err := newLocal(fetched, i+1, keepOut)
		if err == nil && in.NoBuild {
			var stale string
			stale, err = l.checkOutput()
			in.warn(stale)
		}
		if err != nil {
			return nil, err
		}
		in.locals[fetched.Manifest.Name] = l
	}
	return foreign, nil
}

func startsWithMark(fetched *source.Fetched) bool {
	if fetched.Package != nil {
		return fetched.Package.ByteOrderMark
	}
	raw, _ := os.ReadFile(filepath.Join(fetched.Dir, "package.json"))
	decoded, _ := text.Decode(raw)
	return len(decoded) != len(raw)
}

// findHost takes the host that was asked for, else the user's own, else the default version.
func (in *instance) findHost(ctx context.Context, tools *toolchain.Tools) (*hoststore.Host, error) {
	wanted := in.DSH
	if wanted == "" {
		wanted, _ = exec.LookPath("dsh")
		if _, err := hoststore.FindInstalled(wanted); wanted == "" || err != nil {
			wanted = hoststore.DefaultVersion
		}
	}
	if hoststore.CheckVersion(wanted) == nil {
		return hoststore.Get(ctx, tools, wanted)
	}
	if _, err := hoststore.FindInstalled(wanted); err != nil {
		return nil, usage("--dsh: %w", err)
	}
	host, err := hoststore.Resolve(ctx, tools, wanted)
	if err == nil && tools.Runner.Info().Platform != runtime.GOOS+"-"+runtime.GOARCH {
		in.Say("Taking DSH " + host.Version + " from the cache: the native packages of " + wanted + " don't run in a container")
		return hoststore.Get(ctx, tools, host.Version)
	}
	return host, err
}

// open finds the host and makes the rig.
func (in *instance) open(ctx context.Context, tools *toolchain.Tools) (err error) {
	if in.host, err = in.findHost(ctx, tools); err != nil {
		return err
	}
	if err := rig.Warm(ctx, in.host); err != nil {
		return err
	}
	runner := tools.Runner.Info()
	layout := toolchain.Layout{Folders: []string{copiesFolder}, Allow: in.AllowHosts}
	for _, l := range in.locals {
		l.layOut(&layout, runner)
	}
	id := make([]byte, 4)
	_, _ = rand.Read(id)
	logs := &steplog.Logs{Secrets: in.secrets, Unlimited: true}
	in.rig, err = rig.Open(ctx, rig.Options{
		Host: in.host, Profile: fmt.Sprintf("verify_%x", id), Logs: logs, Layout: layout,
		Env: in.env, RealModel: in.realModel, KeepOnboarding: in.NoSkipOnboarding,
	})
	if err != nil {
		return err
	}
	in.rig.Model.Default = "Hello from Cordon's scripted model."
	home := in.rig.Dir(rig.DSHHome)
	in.leavings = leavings{Scratch: filepath.Dir(home), Keep: in.Keep, Files: []string{recordPath(tools.Cache, filepath.Join(home, stateName))}}
	if in.janitor.expect(in.leavings); in.Keep {
		in.rig.Keep()
	}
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
	v.Port.Requested, v.Port.Actual, v.Port.Source = in.Port, portOf(in.listener), "asserted"
	if in.Port == 0 {
		v.Port.Source = "probed"
	}
	v.Web.URL, v.Web.URLFile = "http://"+in.listener.Addr().String(), filepath.Join(v.DSHHome, urlName)
	v.CordonPID, v.IdleSeconds, v.Model = os.Getpid(), in.Idle.Seconds(), "scripted"
	if in.realModel {
		v.Model = "real"
	}
	v.Telemetry.Env, v.Telemetry.OfficialContract, v.Telemetry.Note = "DSH_TELEMETRY_DISABLED=1", true, "the host's own switch; a sandbox also blocks every host that is not allowed"
	if v.EvidenceDir = filepath.Join(v.DSHHome, "evidence"); in.EvidenceDir != "" {
		v.EvidenceDir, _ = filepath.Abs(filepath.Join(in.EvidenceDir, "evidence-"+v.Profile))
	}
}

// install builds and adds the plugins, in the order given: a later one's patch lies over an earlier one's.
func (in *instance) install(ctx context.Context, foreign []*source.Fetched, dir string) error {
	ctx, cancel := steplog.Within(ctx, installLimit)
	defer cancel()
	r := in.rig
	// A linked plugin is looked up from where it really lies, which is not below the host's packages.
	_ = os.Symlink(r.Path(rig.DSHHome, "profiles", modules), r.Dir(copiesFolder, modules))
	var paths []string
	for i, name := range in.verdict.Plugins {
		if l := in.locals[name]; l != nil {
			if err := l.update(ctx, r, !in.NoBuild, in.Say); err != nil {
				return err
			}
			paths = append(paths, r.Path(l.folder, l.Package))
			continue
		}
		in.Say("Installing " + foreign[0].Input)
		tarball := fmt.Sprintf("packages/plugin-%d.tgz", i+1)
		if err := in.pack(ctx, foreign[0], filepath.Join(dir, filepath.Base(tarball)), tarball); err != nil {
			return fmt.Errorf("%s: %w", foreign[0].Input, err)
		}
		paths, foreign = append(paths, r.Path(toolchain.Kit, tarball)), foreign[1:]
	}
	profile, err := r.WebProfile(ctx, paths...)
	if err != nil {
		return fmt.Errorf("the plugins could not be installed: %w", err)
	}
	for _, name := range in.verdict.Plugins {
		if !slices.Contains(profile.Bundles, name) {
			return fmt.Errorf("%s declares no dsh.bundle.patch in its package.json, so DSH would never load it", name)
		}
	}
	return nil
}

func (in *instance) pack(ctx context.Context, fetched *source.Fetched, outside, inKit string) error {
	packed, err := fetched.Pack(ctx, source.PackOptions{Tools: in.host.Tools, Logs: in.rig.Logs, Step: "pack", Allow: in.AllowHosts, To: outside})
	if err != nil {
		return err
	}
	file, err := os.Open(packed.Tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	return in.rig.Put(toolchain.Kit, inKit, file, 0o644)
}

// startAudit looks before the host starts: most stray writes happen as a plugin loads.
func (in *instance) startAudit() {
	if r := in.rig; in.Audit || len(in.extraDirs) > 0 {
		in.auditor = startAudit([]audited{
			{dir: r.Dir(rig.DSHHome), inside: r.Path(rig.DSHHome)},
			{dir: r.Dir(toolchain.Home), inside: r.Path(toolchain.Home), label: "~/", strict: true},
		}, in.extraDirs)
	}
}

// boot starts the host and waits until its plugin tree has settled.
func (in *instance) boot(ctx context.Context) error {
	// In a sandbox the host takes the same port as we do, so one address serves both sides.
	port := 0
	if in.host.Tools.Runner.Info().Confined && portOf(in.listener) >= 1024 {
		port = portOf(in.listener)
	}
	running, err := in.rig.BootWeb(ctx, port, in.BootLimit)
	if died := errors.As(err, new(*rig.Died)); died && in.DSH == "" && in.host.CacheName == "" {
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
	return in.homeFile(urlName).write([]byte(rebase(running.URL, in.listener.Addr()) + "\n"))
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
			in.warn(fmt.Sprintf("a part of row %s (%s) failed to start: %s", row.ID, row.Name, in.redact(errors.New(row.Error))))
		}
	}
	if problem != "" {
		return fmt.Errorf("DSH started without all its plugins: %s", problem)
	}
	return nil
}
