package sandbox

import (
	"encoding/csv"
	"fmt"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Label marks Cordon's containers.
const Label = "cordon.sandbox"

// Container confines with Docker or Podman. Inside are an image, the given mounts, an empty /tmp and
// a loopback interface. The engine may run in a virtual machine that shares this one's files.
type Container struct {
	Engine Engine
	Image  Image
	Cordon string // a cordon executable for the image's platform
	User   User
	Etc    []Mount // the files of Etc, for User
	// Dir is where the client runs. Podman leaves a file there when a container runs out of memory.
	Dir string
	// Memory, in bytes, and Processes, which counts threads too, are the engine's bounds on all that runs inside.
	Memory, Processes int64
}

// Info implements Runner.
func (c Container) Info() Info {
	return Info{
		Name: "docker", Isolation: "docker-container", Platform: c.Image.Platform, Confined: true, Owner: c.User.owner,
		Image: c.Image.Name, ImageID: c.Image.ID,
	}
}

// Guest implements Runner. The container needs no `stop`: the guest exits when its stdin ends, as
// it does when this process or the engine's client dies, and the engine then removes it.
func (c Container) Guest(mounts []Mount) (*exec.Cmd, func(), error) {
	const cordon = "/cordon/guest"
	for _, mount := range mounts {
		if !path.IsAbs(mount.Target) {
			return nil, nil, say.Errorf("a Linux container has no path %s", mount.Target)
		}
	}
	args := c.confinement(append([]Mount{{Source: c.Cordon, Target: cordon}}, mounts...))
	command := exec.Command(c.Engine.Program, append(args, "--interactive", "--entrypoint", cordon, c.Image.ID, "guest")...)
	command.Dir = c.Dir
	return command, func() {}, nil
}

// Command returns the command line that runs a program of the image, confined and with no guest.
func (c Container) Command(program string, args ...string) []string {
	start := []string{"--env", "HOME=/tmp", "--entrypoint", program, c.Image.ID}
	return slices.Concat([]string{c.Engine.Program}, c.confinement(nil), start, args)
}

// confinement names even what is the default, since an engine's own settings can change those.
func (c Container) confinement(mounts []Mount) []string {
	args := []string{
		"run", "--rm", "--pull", "never", "--label", Label, "--hostname", "cordon", "--workdir", "/",
		"--network", "none", "--ipc", "private", "--read-only", "--shm-size", "1g",
		"--user", fmt.Sprintf("%d:%d", c.User.UID, c.User.GID), "--cap-drop", "ALL", "--security-opt", "no-new-privileges",
		// SELinux would keep the mounts from the container, and relabelling would change the user's files.
		"--security-opt", "label=disable",
		// The guest must be the first process, and its stream, planted secrets included, is no log.
		"--init=false", "--no-healthcheck", "--log-driver", "none",
	}
	if c.Engine.LimitsMemory {
		args = append(args, "--memory", strconv.FormatInt(c.Memory, 10))
	}
	if c.Engine.LimitsProcesses {
		args = append(args, "--pids-limit", strconv.FormatInt(c.Processes, 10))
	}
	if c.User.namespace != "" {
		args = append(args, "--userns", c.User.namespace)
	}
	if c.Engine.Podman {
		// Podman would take two bytes of the stream for its keys to detach, even with no terminal.
		args = append(args, "--detach-keys=", "--pid", "private", "--uts", "private", "--systemd", "false",
			"--read-only-tmpfs=false", "--image-volume", "ignore", "--http-proxy=false")
	}
	if !slices.ContainsFunc(mounts, func(mount Mount) bool { return mount.Target == "/tmp" }) {
		args = append(args, "--tmpfs", "/tmp:rw,exec,mode=1777")
	}
	for _, mount := range uncovered(slices.Concat(c.Etc, mounts)) {
		args = append(args, "--mount", mountOption(mount))
	}
	return args
}

// uncovered drops each mount that a later one covers: engines sort mounts, and refuse twins.
func uncovered(mounts []Mount) (visible []Mount) {
	for _, mount := range mounts {
		visible = append(slices.DeleteFunc(visible, func(earlier Mount) bool {
			return strings.HasPrefix(earlier.Target+"/", mount.Target+"/")
		}), mount)
	}
	return visible
}

// mountOption is a line of CSV, so a comma in a path is no second option.
func mountOption(mount Mount) string {
	fields := []string{"type=bind", "source=" + mount.Source, "target=" + mount.Target}
	if !mount.Writable {
		fields = append(fields, "readonly")
	}
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{fields})
	return strings.TrimSuffix(line.String(), "\n")
}
