package rig

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// Twin returns a rig with a copy of this one's files, in which a host may be treated badly. It reaches no network, and can
// write no folder but its own. rows are as in BootOptions.
func (r *Rig) Twin(ctx context.Context, rows []dsh.LiveRow) (*Rig, error) {
	options := r.Options
	options.Logs, options.RealModel = &steplog.Logs{Secrets: r.Logs.Secrets}, false
	options.Layout = tools.Layout{Folders: r.Folders, Mounts: slices.Clone(r.Mounts)}
	for i := range options.Mounts {
		options.Mounts[i].Writable = false
	}
	profile, err := r.ReadProfile()
	if err != nil {
		return nil, err
	}
	twin, err := Open(ctx, options)
	if err != nil {
		return nil, err
	}
	err = twin.StartEarly(ctx, profile, rows)
	for _, folder := range append([]string{tools.Home, DSHHome, Workspace}, r.Folders...) {
		clone := func() error { return fstree.Clone(ctx, r.Dir(folder), twin.Dir(folder), nil) }
		// The host that runs on these files may rename one just then.
		if err == nil && clone() != nil {
			err = clone()
		}
		err = cmp.Or(err, twin.Give(twin.Dir(folder)))
	}
	if err != nil {
		_ = twin.Close()
		return nil, err
	}
	return twin, nil
}

// Routes lists what answers HTTP requests in the host.
func (h *Running) Routes(ctx context.Context, limit time.Duration) (routes []dsh.Route, err error) {
	err = h.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		routes, err = probe.Routes(ctx)
		return err
	})
	return routes, err
}

// PackageCode returns the scripts of an installed package, as far as they fit a limit.
func (r *Rig) PackageCode(name string) (scripts []string) {
	modules, err := r.Modules()
	if err != nil {
		return nil
	}
	defer modules.Close()
	room := int64(16 << 20)
	_ = fs.WalkDir(modules.FS(), name, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !slices.Contains([]string{".js", ".mjs", ".cjs"}, path.Ext(name)) {
			return nil
		}
		if info, err := entry.Info(); err == nil && info.Size() <= room {
			code, _ := modules.ReadFile(name)
			scripts, room = append(scripts, string(code)), room-info.Size()
		}
		return nil
	})
	return scripts
}
