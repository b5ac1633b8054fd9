//go:build windows

// Standin fills Wine's gaps for the tests of e2e/windows. It goes by the name that it is started under.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

func main() {
	self, _ := os.Executable()
	dir, name := filepath.Split(self)
	switch name {
	case "node.exe":
		os.Exit(run(dir+`real\node.exe`, append([]string{"--require", dir + "no-junctions.cjs"}, os.Args[1:]...)...))
	case "pwsh.exe":
		os.Exit(powerShell(os.Args[len(os.Args)-1]))
	case "sh.exe":
		os.Exit(gitShell(os.Args[2]))
	}
}

func run(program string, args ...string) int {
	command := exec.Command(program, args...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := command.Run(); command.ProcessState == nil {
		fmt.Fprintln(os.Stderr, err)
		return 127
	}
	return command.ProcessState.ExitCode()
}

// powerShell runs programs with plain arguments, joined by semicolons. It skips the statements with which DSH sets the encoding.
func powerShell(code string) (status int) {
	for statement := range strings.SplitSeq(code, ";") {
		if statement = strings.TrimSpace(statement); statement != "" && !strings.Contains(statement, "OutputEncoding") {
			words, _ := windows.DecomposeCommandLine(statement)
			status = run(words[0], words[1:]...)
		}
	}
	return status
}

// gitShell only starts the other end of a push to a folder. Git's real sh is reported to die in DSH's sandbox, so nothing may need more.
func gitShell(code string) int {
	if folder, ok := strings.CutPrefix(code, "git-receive-pack "); ok {
		return run("git", "receive-pack", strings.Trim(folder, "'"))
	} else if folder, ok := strings.CutPrefix(code, "git-upload-pack "); ok {
		return run("git", "upload-pack", strings.Trim(folder, "'"))
	}
	fmt.Fprintln(os.Stderr, "there is no sh to run:", code)
	return 127
}
