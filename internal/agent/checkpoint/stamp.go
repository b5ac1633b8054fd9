package checkpoint

import (
	"io/fs"
	"os"
	"time"
)

// stamp changes when its file does. That of a missing file is zero.
type stamp struct {
	mode              fs.FileMode
	size              int64
	modified, changed int64
	inode             uint64
}

func stampOf(info fs.FileInfo) stamp {
	found := stamp{mode: info.Mode(), size: info.Size(), modified: info.ModTime().UnixNano()}
	found.changed, found.inode = changeOf(info)
	return found
}

func stampAt(name string) stamp {
	info, err := os.Lstat(name)
	if err != nil {
		return stamp{}
	}
	return stampOf(info)
}

// settled tells whether a write after at must give another stamp. One within a tick of the file system's clock need not.
func (s stamp) settled(at time.Time) bool {
	tick := 20 * time.Millisecond
	if s.changed%int64(time.Second) == 0 {
		tick = 2 * time.Second
	}
	return s.changed < at.Add(-tick).UnixNano()
}
