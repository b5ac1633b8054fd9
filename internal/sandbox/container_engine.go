package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// answerLimit is how long an engine may take to describe itself. One whose machine sleeps never does.
const answerLimit = time.Minute

// Engine is a Docker or Podman that has answered.
type Engine struct {
	Program string
	// Podman is whether Program is Podman's client, under whatever name.
	Podman  bool
	Version string
	// Rootless is whether the engine itself runs as an ordinary user.
	Rootless bool
	// An engine without the right to control groups can't set limits.
	LimitsMemory, LimitsProcesses bool

	remapsUsers bool
}

func (e Engine) String() string {
	name := "Docker"
	if e.Podman {
		name = "Podman"
	}
	if e.Rootless {
		name = "rootless " + name
	}
	return name + " " + e.Version
}

// AskEngine returns the engine that a client, given by name or path, talks to.
func AskEngine(ctx context.Context, client string) (Engine, error) {
	program, err := exec.LookPath(client)
	if err != nil {
		return Engine{}, say.Errorf("%s is not installed", client)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, answerLimit, say.Errorf("no answer in %s", answerLimit))
	defer cancel()
	engine := Engine{Program: program}
	info, err := engine.run(ctx, "info", "--format", "{{json .}}")
	if err == nil {
		err = engine.read(info)
	}
	if err != nil {
		return Engine{}, say.Errorf("%s can't be used: %w", client, err)
	}
	return engine, nil
}

// read takes what `info` prints, whose shape tells the two clients apart.
func (e *Engine) read(data []byte) error {
	var info struct {
		// Docker's
		ServerVersion, OSType         string
		ServerErrors, SecurityOptions []string
		MemoryLimit, PidsLimit        bool
		// Podman's
		Host *struct {
			OS, CgroupVersion string
			CgroupControllers []string
			Security          struct{ Rootless bool }
		}
		Version struct{ Version string }
	}
	if err := json.Unmarshal(data, &info); err != nil {
		return say.Errorf("its `info` is neither Docker's nor Podman's: %w", err)
	}
	if host := info.Host; host != nil {
		e.Podman, e.Version, e.Rootless, info.OSType = true, info.Version.Version, host.Security.Rootless, host.OS
		controls := !e.Rootless || host.CgroupVersion != "v1"
		e.LimitsMemory = controls && slices.Contains(host.CgroupControllers, "memory")
		e.LimitsProcesses = controls && slices.Contains(host.CgroupControllers, "pids")
	} else {
		e.Version, e.LimitsMemory, e.LimitsProcesses = info.ServerVersion, info.MemoryLimit, info.PidsLimit
		e.Rootless = slices.Contains(info.SecurityOptions, "name=rootless")
		e.remapsUsers = slices.Contains(info.SecurityOptions, "name=userns")
	}
	switch {
	case e.Version == "":
		return errors.New(cmp.Or(strings.Join(info.ServerErrors, "; "), "its engine is not running"))
	case info.OSType != "linux":
		return say.Errorf("it runs %s containers; switch it to Linux containers", info.OSType)
	}
	return nil
}

// run returns the client's output. Its error holds the client's own last words.
func (e Engine) run(ctx context.Context, args ...string) ([]byte, error) {
	var out bytes.Buffer
	var complaints text.Tail
	command := exec.CommandContext(ctx, e.Program, args...)
	command.Stdout, command.Stderr, command.WaitDelay = &out, &complaints, time.Second
	// Podman's client does the work itself, and must get to clear up.
	if runtime.GOOS != "windows" {
		command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	}
	err := command.Run()
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return out.Bytes(), nil
	}
	const enough = 12
	lines := strings.Split(strings.TrimSpace(complaints.String()), "\n")
	said := strings.Join(lines[max(0, len(lines)-enough):], "\n")
	return nil, cmp.Or(context.Cause(ctx), errors.New(cmp.Or(said, err.Error())))
}

// Image is an image that an engine has.
type Image struct {
	Name, ID string
	Platform string // such as linux-arm64
	Env      []string
}

// Inspect returns a local image.
func (e Engine) Inspect(ctx context.Context, name string) (Image, error) {
	data, err := e.run(ctx, "image", "inspect", "--", name)
	if err != nil {
		return Image{}, err
	}
	var found []struct {
		ID, OS, Architecture string
		Config               struct{ Env []string }
	}
	if err := json.Unmarshal(data, &found); err != nil || len(found) != 1 {
		return Image{}, say.Errorf("%s does not describe the image %s", e, name)
	}
	image := found[0]
	return Image{name, "sha256:" + strings.TrimPrefix(image.ID, "sha256:"), image.OS + "-" + image.Architecture, image.Config.Env}, nil
}

// Pull fetches an image.
func (e Engine) Pull(ctx context.Context, name string) error {
	_, err := e.run(ctx, "pull", "--quiet", "--", name)
	return err
}

// Build makes an image from a folder with a Dockerfile.
func (e Engine) Build(ctx context.Context, name, dir string) error {
	_, err := e.run(ctx, "build", "--force-rm", "--tag", name, dir)
	return err
}

// User is who runs inside a container.
type User struct {
	UID, GID int

	owner     int
	namespace string
}

// Users lists, best first, who may be able to share folders with this process. Engines map users in
// ways that they don't report, so the caller must try.
func (e Engine) Users() []User { return e.users(runtime.GOOS, os.Geteuid(), os.Getegid()) }

func (e Engine) users(system string, uid, gid int) []User {
	const ordinary = 1000
	user := User{UID: uid, GID: gid}
	if uid == 0 {
		user = User{UID: nobody, GID: nobody, owner: nobody}
	} else if uid < 0 {
		user = User{UID: ordinary, GID: ordinary} // Windows has no such numbers, and its shares ignore them
	}
	switch {
	case e.remapsUsers:
		user.namespace = "host"
	case e.Podman && e.Rootless && system == "linux":
		user.namespace = "keep-id"
	case e.Podman && e.Rootless:
		// The engine's user is one of its virtual machine, with numbers of its own.
		user.namespace = fmt.Sprintf("keep-id:uid=%d,gid=%d", user.UID, user.GID)
	}
	if system == "linux" && uid > 0 && !e.Podman {
		// Under rootless Docker and Docker Desktop, the caller is known inside only as 0. With the real
		// root behind that number the caller's folders can't be written, as it has no capabilities.
		return []User{user, {}}
	}
	return []User{user}
}
