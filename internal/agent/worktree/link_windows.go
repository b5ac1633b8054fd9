package worktree

import (
	"encoding/binary"
	"os"
	"unicode/utf16"

	"golang.org/x/sys/windows"
)

// linkFolder makes a junction, which unlike a symbolic link needs no privilege.
func linkFolder(target, link string) (err error) {
	if err := os.Mkdir(link, 0o755); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = os.Remove(link)
		}
	}()
	name, err := windows.UTF16PtrFromString(link)
	if err != nil {
		return err
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_EXISTING,
		windows.FILE_FLAG_OPEN_REPARSE_POINT|windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(handle) }()

	// REPARSE_DATA_BUFFER for a mount point: the offset and size of two names, then the names, each ending in 0.
	substitute, printed := utf16.Encode([]rune(`\??\`+target)), utf16.Encode([]rune(target))
	body := []uint16{0, uint16(2 * len(substitute)), uint16(2*len(substitute) + 2), uint16(2 * len(printed))}
	body = append(append(body, substitute...), 0)
	body = append(append(body, printed...), 0)
	data := binary.LittleEndian.AppendUint32(nil, windows.IO_REPARSE_TAG_MOUNT_POINT)
	for _, word := range append([]uint16{uint16(2 * len(body)), 0}, body...) {
		data = binary.LittleEndian.AppendUint16(data, word)
	}
	var returned uint32
	return windows.DeviceIoControl(handle, windows.FSCTL_SET_REPARSE_POINT, &data[0], uint32(len(data)), nil, 0, &returned, nil)
}
