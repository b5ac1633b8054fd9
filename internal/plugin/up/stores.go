package up

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// storesFormat changes with how the stores are learnt.
const storesFormat = 1

// hostStores names the files and folders at the top of DSH_HOME that this host writes with no plugin.
// A control run finds them, once for each host.
func (in *instance) hostStores(ctx context.Context) ([]string, error) {
	const file = "stores.txt"
	entry := rig.CacheEntry(in.host, fmt.Sprint("stores-", storesFormat))
	dir, err := in.host.Tools.Cache.Ensure(ctx, entry, func(dir string) error {
		in.Say("Running the host with no plugin, once, to see what it writes by itself")
		stores, err := learnStores(ctx, in.host, steplog.Stretch(2*time.Minute))
		return cmp.Or(err, os.WriteFile(filepath.Join(dir, file), []byte(strings.Join(stores, "\n")), 0o644))
	})
	if err != nil {
		return nil, fmt.Errorf("DSH %s fails with no plugin: %w", in.host.Version, err)
	}
	listed, err := os.ReadFile(filepath.Join(dir, file))
	return strings.Split(string(listed), "\n"), err
}

func learnStores(ctx context.Context, host *store.Host, limit time.Duration) (stores []string, err error) {
	r, err := rig.Open(ctx, rig.Options{Host: host, Profile: dsh.WebProfile, Logs: &steplog.Logs{Secrets: steplog.Plant()}})
	if err != nil {
		return nil, err
	}
	defer r.Close()
	if _, err := r.WebProfile(ctx); err != nil {
		return nil, err
	}
	running, err := r.BootWeb(ctx, 0, limit)
	if err != nil {
		return nil, err
	}
	if err = running.OpenSession(ctx, limit, rig.Session, false, nil); err == nil {
		_, _, err = running.HarmlessTurn(ctx, limit, rig.Session, nil)
	}
	// A host that refuses our turn still has its other stores.
	if err == nil || errors.As(err, new(dsh.HostError)) {
		err = running.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) error { return probe.TouchStores(ctx) })
	}
	_, stopped := running.Stop(ctx, limit)
	entries, unread := os.ReadDir(r.Dir(rig.DSHHome))
	for _, entry := range entries {
		if entry.Name() != dsh.ProfileDir("") {
			stores = append(stores, entry.Name())
		}
	}
	return stores, cmp.Or(err, stopped, unread)
}
