//go:build !windows

package sandboxgit

import "syscall"

// Share waits for a shared lock. It is a record lock, which passes through exec but to no child:
// it ends with git, whatever daemon git has started.
func Share(path string) (release func(), err error) {
	return lock(path, syscall.F_SETLKW, syscall.F_RDLCK)
}

// Take takes the lock alone, and fails if another process shares it.
func Take(path string) (release func(), err error) {
	return lock(path, syscall.F_SETLK, syscall.F_WRLCK)
}

func lock(path string, command int, kind int16) (release func(), err error) {
	descriptor, err := syscall.Open(path, syscall.O_RDWR|syscall.O_CREAT|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0o644)
	if err != nil {
		return nil, err
	}
	release = func() { _ = syscall.Close(descriptor) }
	for {
		switch err := syscall.FcntlFlock(uintptr(descriptor), command, &syscall.Flock_t{Type: kind}); err {
		case nil:
			return release, nil
		case syscall.EINTR:
		default:
			release()
			return nil, err
		}
	}
}
