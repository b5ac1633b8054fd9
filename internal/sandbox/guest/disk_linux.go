package guest

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// diskWatch measures what has been written to some folders. A walk is slow, so it waits until the disk has lost enough room
// for a limit to be passed.
type diskWatch struct {
	folders []string
	limit   int64
	since   time.Time

	// What the last walk saw, and when the next is due in any case: others may free as much room as the sandbox takes.
	written, free int64
	due           time.Time

	// account is the process that answers for a full disk, or 0. room is what was free at its start.
	account      int
	accountSince time.Time
	room         int64
}

const (
	walkEvery = 5 * time.Second
	// leastBlamed is the least that can be said to have filled a disk.
	leastBlamed = 8 << 20
	mostSpared  = 512 << 20
)

func newDiskWatch(folders []string, limit int64) diskWatch {
	d := diskWatch{folders: folders, limit: limit}
	d.startAnew()
	return d
}

// fileTime is now by the clock of file times, which lags.
func fileTime() time.Time {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_REALTIME_COARSE, &now)
	return time.Unix(now.Unix())
}

func (d *diskWatch) startAnew() {
	d.since, d.written, d.free, d.due, d.account = fileTime(), 0, d.leastFree(), time.Now().Add(walkEvery), 0
}

func (d *diskWatch) openAccount(pid int) {
	d.account, d.accountSince, d.room = pid, fileTime(), d.leastFree()
}

func (d *diskWatch) closeAccount(pid int) {
	if d.account == pid {
		d.account = 0
	}
}

func (d *diskWatch) leastFree() int64 {
	free := int64(math.MaxInt64)
	for _, folder := range d.folders {
		var system unix.Statfs_t
		if unix.Statfs(folder, &system) == nil && system.Blocks > 0 {
			free = min(free, int64(system.Bavail)*system.Bsize)
		}
	}
	return free
}

// passed names the limit that the folders are past, or returns "".
func (d *diskWatch) passed() string {
	free, began := d.leastFree(), time.Now()
	nearlyFull := d.account != 0 && free < min(d.room/8, mostSpared)
	if d.written+d.free-free <= d.limit && (!nearlyFull || free == d.free) && began.Before(d.due) {
		return ""
	}
	seen := d.walk()
	d.written, d.free, d.due = seen.written, free, time.Now().Add(max(walkEvery, 50*time.Since(began)))
	switch {
	case seen.written > d.limit:
		return say.Sprintf("it passed the sandbox's limit of %s of new files; the largest is %s", text.Size(d.limit), seen.largest)
	case nearlyFull && seen.onAccount >= max(d.room/2, leastBlamed):
		const words = "it passed the sandbox's limit of %s of new files, the room that was left on the disk; the largest is %s"
		return say.Sprintf(words, text.Size(d.room), seen.largest)
	}
	return ""
}

type diskUse struct {
	written, onAccount int64
	largest            string
}

func (d *diskWatch) walk() (use diskUse) {
	// Even an empty file takes something that can run out.
	const leastSize, blockSize = 4096, 512
	var most int64
	counted := map[[2]uint64]bool{}
	count := func(name string, info fs.FileInfo) {
		stat, _ := info.Sys().(*syscall.Stat_t)
		file, changed := [2]uint64{stat.Dev, stat.Ino}, time.Unix(stat.Ctim.Unix())
		if changed.Before(d.since) || counted[file] {
			return
		}
		counted[file] = true
		size := max(stat.Blocks*blockSize, leastSize)
		if use.written += size; d.account != 0 && !changed.Before(d.accountSince) {
			use.onAccount += size
		}
		if size > most {
			most, use.largest = size, name
		}
	}
	for _, folder := range d.folders {
		_ = filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return nil
			}
			if info, err := entry.Info(); err == nil {
				count(name, info)
			}
			return nil
		})
	}
	// A file that is removed keeps its room for as long as it is open.
	open, _ := filepath.Glob("/proc/[0-9]*/fd/*")
	for _, descriptor := range open {
		name, _ := os.Readlink(descriptor)
		inside := func(folder string) bool { return strings.HasPrefix(name, folder+"/") }
		if strings.HasSuffix(name, " (deleted)") && slices.ContainsFunc(d.folders, inside) {
			if info, err := os.Stat(descriptor); err == nil {
				count(name, info)
			}
		}
	}
	return use
}
