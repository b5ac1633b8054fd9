package chrome

import "os/exec"

// ownChildren has nothing to add on Windows, where Chromium keeps its children in a job of its own.
func ownChildren(*exec.Cmd) func() { return func() {} }
