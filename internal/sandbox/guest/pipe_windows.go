package guest

import (
	"crypto/rand"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// outputPipe returns a pipe whose reading end takes deadlines, which only a named one does here.
func outputPipe() (read, write *os.File, err error) {
	name := `\\.\pipe\cordon-` + rand.Text()
	wide := windows.StringToUTF16Ptr(name)
	const mode = windows.PIPE_ACCESS_INBOUND | windows.FILE_FLAG_OVERLAPPED | windows.FILE_FLAG_FIRST_PIPE_INSTANCE
	server, err := windows.CreateNamedPipe(wide, mode, windows.PIPE_REJECT_REMOTE_CLIENTS, 1, 0, 64<<10, 0, nil)
	if err != nil {
		return nil, nil, os.NewSyscallError("CreateNamedPipe", err)
	}
	// Node asks its output for its attributes.
	client, err := windows.CreateFile(wide, windows.GENERIC_WRITE|windows.FILE_READ_ATTRIBUTES, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		_ = windows.CloseHandle(server)
		return nil, nil, &os.PathError{Op: "open", Path: name, Err: err}
	}
	return os.NewFile(uintptr(server), name), os.NewFile(uintptr(client), name), nil
}

var peekNamedPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

func buffered(pipe *os.File) int {
	var count uint32
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(handle uintptr) {
			_, _, _ = peekNamedPipe.Call(handle, 0, 0, 0, uintptr(unsafe.Pointer(&count)), 0)
		})
	}
	return int(count)
}
