package merge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// checkOut writes the content of the changes as a checkout in the project would have it.
func (p *Project) checkOut(ctx context.Context, sides Sides, after Tree, changes []transfer.Change, backups, folder string) error {
	dir := filepath.Join(backups, folder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	filtered, err := p.filtered(ctx, sides.Start.Files, after.Files, changes)
	if err != nil {
		return err
	}
	wanted := map[string]*transfer.Change{}
	for i := range changes {
		change, name := &changes[i], fmt.Sprint("own-", i)
		blob, from := after.Files[change.Path], cmp.Or(change.RenamedFrom, change.Path)
		old := sides.Project.Files[from]
		switch {
		case blob == Blob{}:
		// A file that only gets another name or mode keeps its bytes.
		case old.ID == blob.ID && old.IsFile() && blob.IsFile() && copyFile(filepath.Join(p.Dir, from), filepath.Join(dir, name)) == nil:
			change.Content = path.Join(folder, name)
		case filtered[change.Path]:
			change.Content = path.Join(folder, name)
			if err := p.smudge(ctx, change.Path, blob, filepath.Join(dir, name)); err != nil {
				return err
			}
		default:
			wanted[change.Path] = change
		}
	}
	return p.writeBlobs(ctx, after, wanted, backups, folder)
}

// filtered finds the changes that bring back content of the project's own which a filter has to make into a file,
// as Git LFS does with a pointer. What the pod wrote never goes through a filter.
func (p *Project) filtered(ctx context.Context, start, after Files, changes []transfer.Change) (map[string]bool, error) {
	own := map[string]bool{}
	for _, blob := range start {
		own[blob.ID] = true
	}
	var paths strings.Builder
	for _, change := range changes {
		if blob := after[change.Path]; blob.IsFile() && own[blob.ID] {
			paths.WriteString(change.Path + "\x00")
		}
	}
	if paths.Len() == 0 {
		return nil, nil
	}
	found := map[string]bool{}
	fields, err := p.git.With(paths.String()).List(ctx, "check-attr", "-z", "--stdin", "filter")
	for ; len(fields) >= 3; fields = fields[3:] { // path, attribute, value
		found[fields[0]] = fields[2] != "unspecified" && fields[2] != "unset"
	}
	return found, err
}

func (p *Project) smudge(ctx context.Context, file string, blob Blob, to string) error {
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	command := p.git.Command(ctx, "cat-file", "--filters", "--path="+file, blob.ID)
	command.Stdout = out
	if err := errors.Join(command.Run(), out.Close()); err != nil {
		return say.Errorf("the project's filter failed on %q: %w", file, err)
	}
	return nil
}

func (p *Project) writeBlobs(ctx context.Context, after Tree, wanted map[string]*transfer.Change, backups, folder string) error {
	if len(wanted) == 0 {
		return nil
	}
	settings, err := lineEndSettings(ctx, git.Git{Dir: p.Dir})
	if err := errors.Join(err, p.scratch.load(ctx, after, nil)); err != nil {
		return err
	}
	paths := strings.Join(slices.Sorted(maps.Keys(wanted)), "\x00") + "\x00"
	writer := p.scratch.in(filepath.Join(backups, folder), settings...)
	lines, err := writer.With(paths).List(ctx, "checkout-index", "--temp", "-z", "--stdin")
	for _, line := range lines {
		name, file, _ := strings.Cut(line, "\t")
		if change := wanted[file]; change != nil {
			change.Content = path.Join(folder, name)
			delete(wanted, file)
		}
	}
	if err == nil && len(wanted) > 0 { // without content, they would be taken for deletions
		err = say.Errorf("git did not write %q", slices.Sorted(maps.Keys(wanted)))
	}
	return err
}
