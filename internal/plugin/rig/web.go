package rig

import (
	"context"
	"path"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// WebProfile creates the profile, whatever its name, with the web UI and then the given folders
// and tarballs, which are paths inside.
func (r *Rig) WebProfile(ctx context.Context, plugins ...string) (dsh.Profile, error) {
	// Any pnpm command makes the host create the profile, and this is the quickest.
	arguments := []string{"--version"}
	if len(plugins) > 0 {
		arguments = append([]string{"add"}, plugins...)
	}
	if _, err := r.Plugin(ctx, "install", arguments...); err != nil {
		return dsh.Profile{}, err
	}
	name := path.Join(dsh.ProfileDir(r.Profile), "package.json")
	manifest, err := r.ReadHome(name, 1<<20)
	if err == nil {
		manifest, err = dsh.WithWeb(manifest)
	}
	if err == nil {
		err = r.WriteHome(name, string(manifest))
	}
	if err != nil {
		return dsh.Profile{}, err
	}
	return r.ReadProfile()
}

// BootWeb is Boot for a person: the UI opens with the workspace chosen, ready for a chat.
func (r *Rig) BootWeb(ctx context.Context, port int, limit time.Duration) (*Running, error) {
	const row = "workspace-row.mjs"
	if err := r.Write(tools.Kit, row, dsh.WorkspaceRow, 0o644); err != nil {
		return nil, err
	}
	insert := dsh.Patch{"insert": []dsh.Patch{{"id": "cordon-workspace", "name": fileURL(r.Path(tools.Kit, row))}}}
	return r.Boot(ctx, BootOptions{Step: "host", Limit: limit, Port: port, Patches: []dsh.Patch{insert}})
}
