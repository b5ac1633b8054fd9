package worktree

import (
	"context"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// unpackLimit is git's own default for the number of objects from which it keeps a pack whole.
const unpackLimit = 100

// takeObjects brings the objects of a git folder that a session could write into a real repository.
// They pass through packs, so git names each by its content, and none can stand in for another.
func takeObjects(ctx context.Context, into git.Git, from *os.Root) error {
	files, err := plainFiles(from, "objects/[0-9a-f][0-9a-f]", "objects/pack/*.pack")
	if err != nil {
		return err
	}
	var loose []string
	for _, name := range files {
		if id := path.Base(path.Dir(name)) + path.Base(name); IsObjectID(id) {
			loose = append(loose, id)
		} else if strings.HasSuffix(name, ".pack") {
			if err := takePack(ctx, into, from, name); err != nil {
				return err
			}
		}
	}
	if len(loose) == 0 {
		return nil
	}
	source := into.With(strings.Join(loose, "\n") + "\n")
	source.Env = []string{"GIT_OBJECT_DIRECTORY=" + filepath.Join(from.Name(), "objects")}
	packer := source.Command(ctx, "pack-objects", "--quiet", "--stdout", "--window=0")
	pack, err := packer.StdoutPipe()
	if err != nil {
		return err
	}
	if err := packer.Start(); err != nil {
		return err
	}
	args := []string{"unpack-objects", "-q"}
	if len(loose) >= unpackLimit {
		args = []string{"index-pack", "--stdin"}
	}
	err = feed(ctx, into, pack, args...)
	pack.Close()
	return errors.Join(err, packer.Wait())
}

func takePack(ctx context.Context, into git.Git, from *os.Root, name string) error {
	pack, err := from.Open(name)
	if err != nil {
		return err
	}
	defer pack.Close()
	args := []string{"index-pack", "--stdin"}
	// The mark tells a partial clone that the remote has what the pack leaves out.
	if _, err := from.Lstat(strings.TrimSuffix(name, ".pack") + ".promisor"); err == nil {
		args = append(args, "--promisor")
	}
	return feed(ctx, into, pack, args...)
}

func feed(ctx context.Context, g git.Git, input io.Reader, args ...string) error {
	command := g.Command(ctx, args...)
	command.Stdin = input
	if out, err := command.CombinedOutput(); err != nil {
		return say.Errorf("git %s: %w: %s", args[0], err, strings.TrimSpace(string(out)))
	}
	return nil
}

// lendLargeFiles links Git LFS's content into a scratch folder. It finds that by itself for a checkout, but not for an upload.
func (r *Repo) lendLargeFiles(tree *Checkout) error {
	common, err := os.OpenRoot(r.Common)
	if err != nil {
		return err
	}
	defer common.Close()
	scratch, err := scratchOf(tree)
	if err != nil {
		return err
	}
	defer scratch.Close()
	files, err := plainFiles(common, "lfs/objects")
	for _, name := range files {
		if _, missing := scratch.Lstat(name); missing == nil {
			continue
		}
		if err := scratch.MkdirAll(path.Dir(name), 0o755); err != nil {
			return err
		}
		// Windows may not allow links.
		if scratch.Symlink(filepath.Join(r.Common, name), name) != nil {
			err = errors.Join(err, copyWithTime(common, scratch, name, name))
		}
	}
	return err
}

// takeLargeFiles is takeObjects for the content that Git LFS keeps, each under its SHA-256.
func takeLargeFiles(ctx context.Context, into git.Git, from *os.Root) error {
	files, err := plainFiles(from, "lfs/objects")
	if len(files) == 0 {
		return err
	}
	storage, err := into.Run(ctx, "config", "--type=path", "--default=lfs", "--get", "lfs.storage")
	if err != nil {
		return err
	}
	for _, name := range files {
		target := filepath.Join(ospath.Join(into.GitDir, storage), strings.TrimPrefix(name, "lfs/"))
		if !IsObjectID(path.Base(name)) || ospath.Exists(target) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		err := fstree.WriteWhole(target, target+".taking", 0o644, func(file *os.File) error {
			content, err := from.Open(name)
			if err != nil {
				return err
			}
			defer content.Close()
			hash, err := fstree.HashOf(io.TeeReader(content, file))
			if err == nil && hash != path.Base(name) {
				err = say.Errorf("%s %w", filepath.Join(from.Name(), name), errDamaged)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
