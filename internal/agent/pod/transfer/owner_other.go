//go:build !unix

package transfer

import (
	"io/fs"
	"os"
)

func keepOwner(*os.File, fs.FileInfo) {}
