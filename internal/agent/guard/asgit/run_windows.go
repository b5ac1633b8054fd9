package asgit

import "os"

// Extension ends the name of a program.
const Extension = ".exe"

const defaultPath = ""

func isProgram(info os.FileInfo) bool { return info.Mode().IsRegular() }

func run(program string, argv []string, input *os.File) (int, error) {
	return runAsChild(program, argv, input)
}
