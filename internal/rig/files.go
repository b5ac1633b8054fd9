package rig

import (
	"context"
	"errors"
	"path"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/fstree"
	"github.com/dsh-cordon/cordon/internal/toolchain"
)

// installFolders are where an install leaves files. A boot that has started early may be writing the temp folder.
var installFolders = []string{toolchain.Home, DSHHome, toolchain.Store, path.Join(toolchain.Kit, packagesFolder)}

// SaveFiles copies what installs have left in the rig into the folder dir.
func (r *Rig) SaveFiles(ctx context.Context, dir string) error {
	for _, folder := range installFolders {
		if err := fstree.Clone(ctx, r.Dir(folder), filepath.Join(dir, folder)); err != nil {
			return err
		}
	}
	return nil
}

// RestoreFiles gives a new rig what SaveFiles took from another.
func (r *Rig) RestoreFiles(ctx context.Context, dir string) error {
	for _, folder := range installFolders {
		if err := errors.Join(fstree.Clone(ctx, filepath.Join(dir, folder), r.Dir(folder)), r.Give(r.Dir(folder))); err != nil {
			return err
		}
	}
	return nil
}
