package rig

import (
	"context"
	"path"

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

// WorkspacePatch is for a person's boot: the UI then opens with the workspace chosen, ready for a chat.
func (r *Rig) WorkspacePatch() ([]dsh.Patch, error) {
	const row = "workspace-row.mjs"
	insert := dsh.Patch{"insert": []dsh.Patch{{"id": "cordon-workspace", "name": fileURL(r.Path(tools.Kit, row))}}}
	return []dsh.Patch{insert}, r.Write(tools.Kit, row, dsh.WorkspaceRow, 0o644)
}
