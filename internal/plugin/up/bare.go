package up

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// bootBare starts the same host with no plugin, but with this one's sessions and settings, in a
// sandbox of its own. It returns the address for our browser, which holds until ctx ends.
func (in *instance) bootBare(ctx context.Context) (address string, err error) {
	control, err := in.blank(ctx, false)
	if err != nil {
		return "", err
	}
	stores := check.HostStores(control.Life)
	r, err := rig.Open(ctx, rig.Options{
		Host: in.host, Profile: dsh.WebProfile, Logs: &steplog.Logs{Lasting: true}, KeepOnboarding: in.NoSkipOnboarding,
		Env: []string{placeholderKey},
	})
	if err != nil {
		return "", err
	}
	in.bare.Add(1)
	context.AfterFunc(ctx, func() { _ = r.Close(); in.bare.Done() })
	// A file that changes under the copy costs only some likeness.
	_ = fstree.Copy(ctx, in.verdict.DSHHome, r.Dir(rig.DSHHome), func(name string, _ fs.DirEntry) bool {
		top, _, _ := strings.Cut(name, "/")
		return top == dsh.CredentialsFile || top != dsh.SettingsFile && !slices.Contains(stores, top)
	})
	if err := r.Give(r.Dir(rig.DSHHome)); err != nil {
		return "", err
	}
	if _, err := r.WebProfile(ctx); err != nil {
		return "", err
	}
	patches, err := r.WorkspacePatch()
	if err != nil {
		return "", err
	}
	running, err := r.Boot(ctx, rig.BootOptions{Step: "host", Limit: in.BootLimit, Patches: patches})
	if err != nil {
		return "", err
	}
	door, err := in.rig.Listen(ctx, "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	context.AfterFunc(ctx, func() { door.Close() })
	go r.Forward(door, daemon.Loopback(running.Port))
	return rebase(running.URL, door.Addr()), nil
}
