//go:build unix && !linux

package chrome

import "syscall"

func dieWithParent(*syscall.SysProcAttr) {}
