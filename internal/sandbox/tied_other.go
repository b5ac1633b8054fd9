//go:build !linux

package sandbox

import "syscall"

func diesWithParent() *syscall.SysProcAttr { return nil }
