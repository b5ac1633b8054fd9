//go:build !linux

package transfer

import (
	"errors"
	"os"
)

const canSyncVolume = false

func (f *folder) renameNew(from, to string) error { return f.renameIfFree(from, to) }

func syncVolume(*os.File, map[uint64]bool) error { return errors.ErrUnsupported }

func startWriteback(*os.File, int64, int64) {}
