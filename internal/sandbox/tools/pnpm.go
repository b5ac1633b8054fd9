package tools

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

var (
	// Pnpm installs every host, and plugins unless the user has a later one.
	Pnpm = egress.Pinned("pnpm", "10.34.10",
		"sha512-0/VP2B0ZRYbSINWus5ieYnqjzQrYomFiuuKkpuCkF41emQVtjTP2MDSwYz2pQsf1n4Q7q6Nxapg3qCbJqqAeSg==")
	// Pnpm11 is the desktop app's. It fails an install in which it blocks a build script.
	Pnpm11 = egress.Pinned("pnpm", "11.28.5",
		"sha512-SEVj0wtMKtJ8tIqpT/KzAtvOvI/2vyiBbCWJiG4UbOf3bzVPO8GkOOb16XaMMCqgpvet2CMpA81M+BQmy8FNng==")
)

// WithPnpm returns a copy whose workshops have one of the two releases.
func (t Tools) WithPnpm(ctx context.Context, release egress.Release) (_ *Tools, err error) {
	t.PnpmVersion = release.Version
	t.PnpmDir, err = t.Package(ctx, release)
	return &t, err
}

// PnpmLikeOwn returns the release that is nearest to the pnpm on PATH.
func (t Tools) PnpmLikeOwn(ctx context.Context) egress.Release {
	own, err := semver.NewVersion(ownPnpmVersion(ctx))
	if err != nil {
		return Pnpm
	}
	nearest := Pnpm
	if own.Major() >= 11 {
		nearest = Pnpm11
	}
	if own.Major() != semver.MustParse(nearest.Version).Major() {
		t.Say(say.Sprintf("Plugins are installed with pnpm %s, the nearest that Cordon has to your %s", nearest.Version, own))
	}
	return nearest
}

// ownPnpmVersion starts pnpm, which is slow, only if no package is behind the command.
func ownPnpmVersion(ctx context.Context) string {
	program, err := exec.LookPath("pnpm")
	if err != nil {
		return ""
	}
	real, _ := filepath.EvalSymlinks(program)
	for _, relative := range []string{"..", "node_modules/pnpm"} {
		var manifest struct{ Name, Version string }
		data, _ := os.ReadFile(filepath.Join(filepath.Dir(real), relative, "package.json"))
		if json.Unmarshal(data, &manifest) == nil && manifest.Name == "pnpm" {
			return manifest.Version
		}
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, program, "--version")
	// Away from any project, whose package.json could have another pnpm fetched and run.
	command.Dir, command.Env, command.WaitDelay = filepath.Dir(program), append(os.Environ(), "COREPACK_ENABLE_NETWORK=0"), time.Second
	out, _ := command.Output()
	return strings.TrimSpace(string(out))
}

// NewPnpmSettings are the variables for pnpm 11 and later, which no longer read npm's.
func (w *Workshop) NewPnpmSettings() []string {
	return []string{
		"pnpm_config_registry=" + w.RegistryURL(), "pnpm_config_store_dir=" + w.Path(Store, "pnpm"),
		"pnpm_config_pm_on_fail=ignore", "pnpm_config_verify_deps_before_run=false",
		"pnpm_config_update_notifier=false", "pnpm_config_fetch_retries=1", "pnpm_config_fetch_retry_mintimeout=500",
	}
}
