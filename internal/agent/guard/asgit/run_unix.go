//go:build unix

package asgit

import (
	"os"
	"syscall"
)

// Extension ends the name of a program.
const Extension = ""

// defaultPath is where a program is looked for when PATH is not set.
const defaultPath = "/usr/bin:/bin"

func isProgram(info os.FileInfo) bool { return info.Mode().IsRegular() && info.Mode()&0o111 != 0 }

func run(program string, argv []string, input *os.File) (int, error) {
	if input != nil {
		return runAsChild(program, argv, input)
	}
	return 0, syscall.Exec(program, argv, os.Environ())
}
