package sandboxgit

import "syscall"

// Share holds the file open beside other sharers.
func Share(path string) (release func(), err error) {
	return lock(path, syscall.FILE_SHARE_READ)
}

// Take holds the file open alone, and fails if another process shares it.
func Take(path string) (release func(), err error) { return lock(path, 0) }

func lock(path string, sharing uint32) (release func(), err error) {
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_READ, sharing, nil, syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return nil, err
	}
	return func() { _ = syscall.CloseHandle(handle) }, nil
}
