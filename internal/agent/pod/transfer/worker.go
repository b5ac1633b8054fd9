package transfer

import (
	"context"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"lukechampine.com/blake3"
)

const (
	bufferBytes = 1 << 20
	maxWorkers  = 4
	// batch is how many neighbouring entries a worker takes at once: they mostly share a folder.
	batch = 16
)

var errDiffers = errors.New("is not the expected content")

// afterStep runs after each change to the disk. The kill test dies in it.
var afterStep = func() {}

// worker holds what one goroutine needs to read and write files.
type worker struct {
	ctx                    context.Context
	source, target, backup tree
	buffer                 []byte
}

func newWorker(ctx context.Context, source, target, backup string) *worker {
	return &worker{ctx: ctx, source: tree{top: source}, target: tree{top: target}, backup: tree{top: backup}}
}

func (w *worker) close() {
	w.source.close()
	w.target.close()
	w.backup.close()
}

// each calls do for every index below count, from a few goroutines, until the first error.
func each(ctx context.Context, count int, hire func(context.Context) *worker, do func(*worker, int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(maxWorkers, runtime.GOMAXPROCS(0), (count+batch-1)/batch) {
		group.Go(func() error {
			w := hire(ctx)
			defer w.close()
			for {
				first := int(taken.Add(batch)) - batch
				if first >= count {
					return nil
				}
				for index := first; index < min(first+batch, count); index++ {
					if ctx.Err() != nil {
						return context.Cause(ctx)
					}
					if err := do(w, index); err != nil {
						return err
					}
				}
			}
		})
	}
	return group.Wait()
}

// stream hashes a file of the given size, and copies it unless to is nil. It gives errDiffers for
// another size, so a file that keeps growing ends it too.
func (w *worker) stream(to, from *os.File, size int64) (string, error) {
	if w.buffer == nil {
		w.buffer = make([]byte, bufferBytes)
	}
	if size < bufferBytes {
		return streamSmall(to, from, w.buffer[:size+1])
	}
	hasher, offset := blake3.New(32, nil), int64(0)
	for {
		if w.ctx.Err() != nil {
			return "", context.Cause(w.ctx)
		}
		count, err := io.ReadFull(from, w.buffer)
		if err != nil && !ended(err) {
			return "", err
		}
		if offset+int64(count) > size || count == 0 && offset < size {
			return "", errDiffers
		}
		if count == 0 {
			return hex.EncodeToString(hasher.Sum(nil)), nil
		}
		chunk := w.buffer[:count]
		var writing errgroup.Group
		if to != nil {
			writing.Go(func() error {
				_, err := to.Write(chunk)
				startWriteback(to, offset, int64(count))
				afterStep()
				return err
			})
		}
		_, _ = hasher.Write(chunk)
		if err := writing.Wait(); err != nil {
			return "", err
		}
		offset += int64(count)
	}
}

// streamSmall is stream for a file that should fill all of room but its last byte.
func streamSmall(to, from *os.File, room []byte) (string, error) {
	count, err := io.ReadAtLeast(from, room, max(1, len(room)-1))
	if err != nil && !ended(err) {
		return "", err
	}
	if count != len(room)-1 {
		return "", errDiffers
	}
	if to != nil {
		if _, err := to.Write(room[:count]); err != nil {
			return "", err
		}
	}
	return hashOf(room[:count]), nil
}

func hashOf(data []byte) string {
	sum := blake3.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func ended(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

func (w *worker) version(in *tree, file string) (Version, error) {
	handle, info, err := in.read(file)
	if err != nil {
		return Version{}, err
	}
	defer handle.Close()
	hash, err := w.stream(nil, handle, info.Size())
	return Version{Hash: hash, Size: info.Size(), Mode: info.Mode().Perm(), ModTime: info.ModTime().UnixNano()}, err
}

// versionOrLink is version for callers that take a link as it is.
func (w *worker) versionOrLink(in *tree, file string) (Version, error) {
	version, err := w.version(in, file)
	if errors.Is(err, errNotRegular) {
		return in.link(file)
	}
	return version, err
}

// holds tells whether file is a regular file with the wanted content, or the wanted link.
func (w *worker) holds(in *tree, file string, want *Version) (bool, error) {
	if want.Link != "" {
		link, err := in.link(file)
		if absent(err) {
			return false, nil
		}
		return link.Link == want.Link, err
	}
	handle, info, err := in.read(file)
	if absent(err) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	defer handle.Close()
	if info.Size() != want.Size {
		return false, nil
	}
	hash, err := w.stream(nil, handle, want.Size)
	if errors.Is(err, errDiffers) {
		return false, nil
	}
	return hash == want.Hash, err
}

// place is a file in a tree.
type place struct {
	in   *tree
	path string
}

// copying describes one verified copy to a name that must not exist yet.
type copying struct {
	from, to place
	want     *Version
	mode     fs.FileMode
	replaces fs.FileInfo // if set, the copy takes this file's owner, and mode as it is, without the umask
}

// copy gives errDiffers if the source is gone or has other content. The two places must be in different trees.
func (w *worker) copy(job copying, flush *flusher) error {
	if job.want.Link != "" {
		return makeLink(job.to, job.want.Link, flush)
	}
	from, _, err := job.from.in.read(job.from.path)
	if absent(err) {
		return errDiffers
	}
	if err != nil {
		return err
	}
	defer from.Close()
	dir, name, err := job.to.in.parent(job.to.path, true)
	if err != nil {
		return err
	}
	to, err := dir.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL|nonBlocking, job.mode)
	if err != nil {
		return err
	}
	defer to.Close()
	flush.touched(job.to.in, dir.path)
	afterStep()
	hash, err := w.stream(to, from, job.want.Size)
	if err != nil {
		return err
	}
	if hash != job.want.Hash {
		return errDiffers
	}
	if job.replaces != nil {
		keepOwner(to, job.replaces)
		_ = to.Chmod(job.mode) // some file systems have no modes
	}
	if err := flush.file(to); err != nil {
		return err
	}
	afterStep()
	return to.Close()
}
