// Package sandbox starts a confined place, with Cordon's guest as its first process, and runs
// commands in it. Connections cross its edge only through Dial and Listen.
package sandbox

import (
	"os/exec"
	"runtime"
)

// Mount shows a file or folder of this machine inside.
type Mount struct {
	Source   string
	Target   string
	Writable bool
}

// Info describes a runner.
type Info struct {
	Name      string // as --runner takes it
	Isolation string // as reports name it
	Platform  string // of the processes inside, such as linux-amd64
	// Confined is false where processes see this machine as it is, and mounts have no effect.
	Confined bool
	// Owner, if not zero, is the user and group to whom writable mounts must belong.
	Owner int
	// Image and ImageID name a container's image.
	Image, ImageID string
}

// Native says whether the processes inside can run this machine's binaries.
func (i Info) Native() bool { return i.Platform == thisPlatform }

// Runner is a way to make sandboxes.
type Runner interface {
	Info() Info
	// Guest returns the command whose stdin and stdout reach `cordon guest` in a new sandbox, and a
	// function that frees what the command needed once it has started.
	Guest(mounts []Mount) (*exec.Cmd, func(), error)
}

const thisPlatform = runtime.GOOS + "-" + runtime.GOARCH

// Local runs commands unconfined. It still builds their environment from nothing and ends them all.
type Local struct {
	Cordon string // the cordon executable
}

// Info implements Runner.
func (Local) Info() Info {
	return Info{Name: "local", Isolation: "unsafe-local", Platform: thisPlatform}
}

// Guest implements Runner.
func (l Local) Guest([]Mount) (*exec.Cmd, func(), error) {
	return exec.Command(l.Cordon, "guest"), func() {}, nil
}
