package rig

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// installFolders are where an install leaves files. A boot that has started early may be writing the temp folder.
var installFolders = []string{tools.Home, DSHHome, tools.Store, path.Join(tools.Kit, packagesFolder)}

// SaveFiles copies what installs have left in the rig into the folder dir.
func (r *Rig) SaveFiles(ctx context.Context, dir string) error {
	for _, folder := range installFolders {
		// pnpm's store starts with hundreds of empty folders, which it makes again when it needs them.
		unused := func(name string, entry fs.DirEntry) bool {
			if folder != tools.Store || !entry.IsDir() {
				return false
			}
			entries, err := os.ReadDir(r.Dir(folder, name))
			return err == nil && len(entries) == 0
		}
		if err := fstree.Clone(ctx, r.Dir(folder), filepath.Join(dir, folder), unused); err != nil {
			return err
		}
	}
	return nil
}

// RestoreFiles gives a new rig what SaveFiles took from another.
func (r *Rig) RestoreFiles(ctx context.Context, dir string) error {
	for _, folder := range installFolders {
		if err := errors.Join(fstree.Clone(ctx, filepath.Join(dir, folder), r.Dir(folder), nil), r.Give(r.Dir(folder))); err != nil {
			return err
		}
	}
	return nil
}
