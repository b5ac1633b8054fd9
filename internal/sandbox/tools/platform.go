package tools

import (
	"os"
	"path"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// AddLauncher puts a script that runs argv, with its own arguments added, into a folder of the kit.
func (w *Workshop) AddLauncher(folder, name string, argv ...string) error {
	file, content, env := cmdline.Launcher{Dir: w.Path(Kit, folder), Name: name, Argv: argv}.Script(w.OnWindows())
	for _, variable := range env {
		if !slices.Contains(w.extraEnv, variable) {
			w.extraEnv = append(w.extraEnv, variable)
		}
	}
	return w.Write(Kit, path.Join(folder, file), content, 0o755)
}

// LinkFolder links name, below root, to a folder, in a way that the processes inside can follow: a container can't follow a junction.
func (w *Workshop) LinkFolder(root *os.Root, target, name string) error {
	if w.OnWindows() {
		return fstree.LinkFolderIn(root, target, name)
	}
	return root.Symlink(target, name)
}
