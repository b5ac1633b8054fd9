package checkpoint

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

func lfsObject(common, id string) string {
	return filepath.Join(common, "lfs", "objects", id[:2], id[2:4], id)
}

// pointerID is the id of the blob that stands for an LFS object.
func pointerID(id string, size int64, idSize int) string {
	pointer := fmt.Sprintf("version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize %d\n", id, size)
	hash := sha1.New()
	if idSize == sha256.Size {
		hash = sha256.New()
	}
	fmt.Fprintf(hash, "blob %d\x00%s", len(pointer), pointer)
	return hex.EncodeToString(hash.Sum(nil))
}

// dropUneditedLFS corrects git, which without the filter takes each LFS file that it has to read for edited.
// It reads those of a new checkout.
func (found *scan) dropUneditedLFS() {
	if len(found.status.committed) == 0 || !ospath.Exists(filepath.Join(found.common, "lfs", "objects")) {
		return
	}
	learnt := map[Path]knownFile{}
	found.status.edited = slices.DeleteFunc(found.status.edited, func(name Path) bool {
		now, _ := found.work.stamp(name)
		if found.status.committed[name] == "" || typeOf(now) != Regular {
			return false
		}
		known := found.hashes[name]
		if known.stamp != now {
			content, err := fstree.Open(found.root, filepath.FromSlash(string(name)))
			if err != nil {
				return false
			}
			defer content.Close()
			known.stamp = now
			known.object, _, _ = digest(content) // Part of a file matches no pointer.
		}
		if now.settled(found.started) {
			learnt[name] = known
		}
		return pointerID(known.object, now.size, found.index.idSize) == found.status.committed[name] &&
			ospath.Exists(lfsObject(found.common, known.object))
	})
	found.hashes = learnt
}
