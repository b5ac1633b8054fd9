package transfer

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

const canSyncVolume = true

// renameNew renames within the folder and fails with fs.ErrExist rather than replace anything.
func (f *folder) renameNew(from, to string) (err error) {
	if f.handle == nil {
		if f.handle, err = f.Open("."); err != nil {
			return err
		}
	}
	fd := int(f.handle.Fd())
	err = unix.Renameat2(fd, from, fd, to, unix.RENAME_NOREPLACE)
	if errors.Is(err, unix.EINVAL) || errors.Is(err, unix.ENOSYS) { // NFS, among others, lacks the flag
		return f.renameIfFree(from, to)
	}
	return err
}

// syncVolume flushes the file system that holds dir, unless it is among those done.
func syncVolume(dir *os.File, done map[uint64]bool) error {
	var stat syscall.Stat_t
	if err := syscall.Fstat(int(dir.Fd()), &stat); err != nil {
		return err
	}
	device := uint64(stat.Dev) //nolint:unconvert // narrower on some architectures
	if done[device] {
		return nil
	}
	done[device] = true
	return unix.Syncfs(int(dir.Fd()))
}

// startWriteback lets the disk work while the rest of a large file is still being copied.
func startWriteback(file *os.File, offset, length int64) {
	_ = unix.SyncFileRange(int(file.Fd()), offset, length, unix.SYNC_FILE_RANGE_WRITE)
}
