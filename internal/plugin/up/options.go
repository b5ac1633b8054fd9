package up

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Options are the flags and arguments of `cordon up`.
type Options struct {
	Plugins          []string
	DSH              string
	Port             int
	Browser          bool
	Keep             bool
	NoBuild          bool
	Watch            bool
	EvidenceDir      string
	Audit            bool
	AuditExtraDirs   []string
	NoSkipOnboarding bool
	Env              []string
	AllowHosts       []string
	Runner           tools.RunnerChoice
	Idle             time.Duration
	BootLimit        time.Duration
	// UserHome is the user's own DSH_HOME, which a plugin's folder or workspace may hold.
	UserHome string
	// Detached says that nobody will see the final verdict unless `down` asks for it.
	Detached bool

	// Say is for progress and warnings, and Ready is called once.
	Say   func(string)
	Ready func(Verdict)
	// Interrupted returns the exit code of a signal, given the cause of the context's end, or else 0.
	Interrupted func(cause error) int
}

// plan is what Options come to, once checked. Making it starts nothing.
type plan struct {
	specs     []source.Spec
	env       []string
	secrets   steplog.Secrets
	realModel bool
	extraDirs []string
	homes     string // the folder that the instance lies in
	warnings  []string
}

const (
	modelKey, modelAddress = dsh.ModelKeyVariable, dsh.ModelURLVariable
	placeholderKey         = modelKey + "=cordon-placeholder"
)

// reserved are the variables that the isolation itself rests on.
var reserved = []string{
	"HOME", "USERPROFILE", "DSH_HOME", "TMPDIR", "TEMP", "TMP", "PATH", "DSH_TELEMETRY_DISABLED",
	"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY",
}

func (o Options) plan(cacheDir string) (p plan, err error) {
	switch {
	case o.Port < 0 || o.Port > 65535:
		return p, usage("--port %d is not a port: give 1 to 65535, or 0 for a free one", o.Port)
	case o.Idle < 0 || o.BootLimit <= 0:
		return p, usage("--idle can't be negative, and --boot-timeout must be more than 0")
	}
	if err := egress.Hosts(o.AllowHosts).CheckReachable(); err != nil {
		return p, usage("--allow-host: %w", err)
	}
	for _, input := range o.Plugins {
		spec, err := source.Parse(input, ".")
		if err != nil {
			return p, usageError{err}
		}
		if !slices.ContainsFunc(p.specs, func(earlier source.Spec) bool { return spec.Path != "" && earlier.Path == spec.Path }) {
			p.specs = append(p.specs, spec)
		}
	}
	if o.Watch && !slices.ContainsFunc(p.specs, isFolder) {
		return p, usage("--watch needs a plugin that is a local folder")
	}
	p.homes = filepath.Join(cacheDir, "scratch")
	if o.Keep {
		if p.homes, err = cache.DataDir(); err != nil {
			return p, err
		}
	}
	err = errors.Join(p.takeEnv(o), p.takeExtraDirs(o.AuditExtraDirs, p.homes))
	return p, err
}

func isFolder(spec source.Spec) bool { return spec.Kind == source.Directory }

func (p *plan) takeEnv(o Options) error {
	p.secrets = steplog.Secrets{}
	given := map[string]bool{}
	for _, name := range o.Env {
		value, set := os.LookupEnv(name)
		switch before, _, assigns := strings.Cut(name, "="); {
		case assigns:
			return usage("--env takes a name, so that no secret stands on a command line: "+
				"set %s in your shell and pass --env %[1]s", before)
		case slices.Contains(reserved, strings.ToUpper(name)):
			return usage("--env %s: the instance has its own", name)
		case !set:
			return usage("--env %s: no such variable is set", name)
		}
		// Hiding a value as short as "1" would garble the log.
		if given[name], p.env = true, append(p.env, name+"="+value); len(value) >= 8 {
			p.secrets[name] = value
		}
	}
	p.realModel = given[modelAddress] || (given[modelKey] && (len(o.AllowHosts) > 0 || o.Runner.Name == "local"))
	if given[modelKey] && !p.realModel {
		p.warnings = append(p.warnings, say.Sprintf("the scripted model answers although %s is passed: "+
			"the real one also needs --allow-host with its host", modelKey))
	}
	// The host asks for a key on each load until it has one.
	if !given[modelKey] && !o.NoSkipOnboarding {
		p.env = append(p.env, placeholderKey)
	}
	return nil
}

func (p *plan) takeExtraDirs(dirs []string, homes string) error {
	for _, dir := range dirs {
		real, err := filepath.EvalSymlinks(dir)
		if info, _ := os.Stat(real); err != nil || info == nil || !info.IsDir() {
			return usage("--audit-extra-dirs: %s is not a folder", dir)
		}
		real = daemon.RealPath(real)
		if ospath.Native.Within(real, homes) || ospath.Native.Within(homes, real) {
			return usage("--audit-extra-dirs: %s overlaps the instance's own home, which lies in %s", dir, homes)
		}
		if !slices.Contains(p.extraDirs, real) {
			p.extraDirs = append(p.extraDirs, real)
		}
	}
	return nil
}

// chooseRunner takes the runner, and warns of one that confines nothing.
func (o Options) chooseRunner(ctx context.Context, toolset *tools.Tools) (warning string, err error) {
	switch err = toolset.UseRunner(ctx, o.Runner); {
	case o.Runner.Name == "local":
		return "no sandbox: plugins run with all your rights and your network; only HOME, DSH_HOME and the environment are scratch", err
	case errors.Is(err, tools.ErrNoSandbox) && o.Runner.Name == "" && ctx.Err() == nil:
		return "", usage("%w\nFor code that you trust, --runner local --unsafe-local runs without one", err)
	}
	return "", err
}
