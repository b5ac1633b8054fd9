package test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// KeptRuns is how many of the run folders that Cordon named stay in a project.
const KeptRuns = 20

// ownMark is in a finished run's folder if the user did not name that.
const ownMark = ".cordon-named"

// runID matches a name that sorts by time. A folder that the user renames is theirs.
var runID = lazy.Regexp(`^\d{14}-[0-9a-f]{8}$`)

// RetireRuns takes the folder of a run that has ended, which Cordon named, and removes the oldest such folders beside it.
func RetireRuns(dir string) {
	project, name := filepath.Dir(filepath.Dir(filepath.Dir(dir))), filepath.Base(dir)
	// Through a root, so that no link in a plugin's checkout leads out of it.
	root, err := os.OpenRoot(project)
	if err != nil {
		return
	}
	defer root.Close()
	runs := path.Join(OutputRoot, "runs")
	if root.WriteFile(path.Join(runs, name, ownMark), nil, 0o600) != nil {
		return
	}
	folders, _ := fs.ReadDir(root.FS(), runs)
	kept := 1
	for _, folder := range slices.Backward(folders) {
		old := path.Join(runs, folder.Name())
		if folder.Name() == name || !folder.IsDir() || !runID().MatchString(folder.Name()) || !namedByCordon(root, old) {
			continue
		}
		if kept++; kept > KeptRuns {
			_ = root.RemoveAll(old)
		}
	}
}

// namedByCordon knows a folder without the mark by its report: no user can know a run's id beforehand.
func namedByCordon(root *os.Root, dir string) bool {
	if _, err := root.Lstat(path.Join(dir, ownMark)); err == nil {
		return true
	}
	var written struct{ RunID string }
	data, _ := fstree.ReadFile(root.Name(), path.Join(dir, "report.json"), 64<<20)
	return json.Unmarshal(data, &written) == nil && written.RunID == path.Base(dir)
}
