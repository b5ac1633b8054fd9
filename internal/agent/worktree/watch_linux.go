package worktree

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sys/unix"
)

// Linux queues an inotify event before the call that caused it returns. So one read of the queue tells whether
// any worktree's record has changed, however many there are. fsnotify hands events on later, which is too late.
var (
	inotify = sync.OnceValues(func() (int, error) { return unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC) })
	queue   struct {
		sync.Mutex
		changes uint64
		buffer  [4096]byte
	}
)

const zfsMagic = 0x2fc12fc1

// localFileSystems are those that nothing changes behind this kernel's back, as a file server's other clients do.
var localFileSystems = []uint32{
	unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC,
	unix.TMPFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC, zfsMagic,
}

// watchRecords reports whether recordChanges from now on covers git's folder of worktree records.
func watchRecords(dir string) bool {
	var system unix.Statfs_t
	if unix.Statfs(dir, &system) != nil || !slices.Contains(localFileSystems, uint32(system.Type)) || !watch(dir) {
		return false
	}
	records, err := os.ReadDir(dir)
	return err == nil && !slices.ContainsFunc(records, func(record os.DirEntry) bool { return !watch(filepath.Join(dir, record.Name())) })
}

func watch(dir string) bool {
	descriptor, err := inotify()
	if err == nil {
		_, err = unix.InotifyAddWatch(descriptor, dir,
			unix.IN_CREATE|unix.IN_DELETE|unix.IN_MOVE|unix.IN_MODIFY|unix.IN_ATTRIB|unix.IN_DELETE_SELF|unix.IN_MOVE_SELF)
	}
	return err == nil
}

// recordChanges returns a number that grows whenever a watched record has changed, come or gone.
func recordChanges() uint64 {
	descriptor, _ := inotify()
	queue.Lock()
	defer queue.Unlock()
	for {
		size, err := unix.Read(descriptor, queue.buffer[:])
		if size <= 0 {
			if !errors.Is(err, unix.EAGAIN) {
				queue.changes++
			}
			return queue.changes
		}
		// Each is a struct inotify_event: watch, mask, cookie, the name's size and the name.
		for events := queue.buffer[:size]; len(events) > 0; {
			mask, end := binary.NativeEndian.Uint32(events[4:]), unix.SizeofInotifyEvent+binary.NativeEndian.Uint32(events[12:])
			name := bytes.TrimRight(events[unix.SizeofInotifyEvent:end], "\x00")
			// One with no name is about a watched folder itself, or says that the queue overflowed.
			if len(name) == 0 || mask&unix.IN_ISDIR != 0 || slices.Contains(recordFiles, string(name)) {
				queue.changes++
			}
			events = events[end:]
		}
	}
}
