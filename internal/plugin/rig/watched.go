package rig

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// label gives a path from above the rig's folders the name that it has in a snapshot, where DSH_HOME is
// always dsh-home.
func (r *Rig) label(name string) string {
	if below, ok := strings.CutPrefix(name+"/", r.Home.Dir()+"/"); ok {
		return path.Join(DSHHome, below)
	}
	return name
}

// Locate returns the path, from above the rig's folders, of a name in a snapshot.
func (r *Rig) Locate(name string) string {
	if below, ok := strings.CutPrefix(name, DSHHome+"/"); ok {
		return path.Join(r.Home.Dir(), below)
	}
	return name
}

// ModulesName is the profile's node_modules in a snapshot.
func (r *Rig) ModulesName() string {
	return path.Join(DSHHome, dsh.ProfileDir(r.Profile), "node_modules")
}

// Snapshot records the watched folders under the names home, dsh-home, workspace and tmp. It leaves out
// what is in the profile's node_modules.
func (r *Rig) Snapshot() (fstree.Snapshot, error) {
	all := fstree.Snapshot{}
	for _, folder := range []string{tools.Home, DSHHome, Workspace, tools.Temp} {
		// The folder itself belongs to the plugin's user, who can close it to us.
		_ = os.Chmod(r.Dir(folder), 0o755)
		snapshot, err := fstree.Take(r.Dir(folder), func(name string) bool { return r.label(folder+"/"+name) == r.ModulesName() })
		if err != nil {
			return nil, err
		}
		for name, entry := range snapshot {
			all[r.label(folder+"/"+name)] = entry
		}
	}
	delete(all, DSHHome)
	return all, nil
}

// StampPackages records the files of the installed packages, and of the given folders, by size and time.
// There are too many to read them all.
func (r *Rig) StampPackages(folders ...string) fstree.Snapshot {
	stamps := fstree.Snapshot{}
	for _, top := range append([]string{r.ModulesName()}, folders...) {
		root, below, err := r.openAbove(top)
		if err != nil {
			continue
		}
		_ = fs.WalkDir(root.FS(), below, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return nil
			}
			if info, err := entry.Info(); err == nil {
				stamp := fmt.Sprint(info.Mode().Type(), info.Size(), info.ModTime().UnixNano())
				stamps[path.Join(top, strings.TrimPrefix(name, below+"/"))] = fstree.Entry{Kind: fstree.File, Content: stamp}
			}
			return nil
		})
		root.Close()
	}
	return stamps
}

// openAbove opens the rig's folder that holds a name in a snapshot, and gives the path below it.
func (r *Rig) openAbove(name string) (root *os.Root, below string, err error) {
	folder, below, _ := strings.Cut(r.Locate(name), "/")
	root, err = os.OpenRoot(r.Dir(folder))
	return root, path.Clean(below), err
}

// Holds says whether there is anything under a name in a snapshot.
func (r *Rig) Holds(name string) bool {
	root, below, err := r.openAbove(name)
	if err != nil {
		return false
	}
	defer root.Close()
	_, err = root.Lstat(below)
	return err == nil
}

// OpenWatched opens a regular file that a snapshot names.
func (r *Rig) OpenWatched(name string) (*os.File, error) {
	folder, below, _ := strings.Cut(r.Locate(name), "/")
	return fstree.Open(r.Dir(folder), below)
}
