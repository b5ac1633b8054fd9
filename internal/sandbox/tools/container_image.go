package tools

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox"
)

//go:embed Containerfile
var containerfile []byte

// DefaultImage names the image built from the embedded Containerfile. No registry has a name under
// localhost, so nothing can be fetched in its place.
func DefaultImage() string {
	digest := sha256.Sum256(containerfile)
	return fmt.Sprintf("localhost/cordon-runner:%x", digest[:6])
}

// findImage returns the named image, or else the default, and pulls or builds it if needed.
func (t Tools) findImage(ctx context.Context, engine sandbox.Engine, name string) (sandbox.Image, error) {
	obtain := t.pullImage
	if name == "" || name == DefaultImage() {
		name, obtain = DefaultImage(), t.buildImage
	}
	if image, err := engine.Inspect(ctx, name); err == nil {
		return image, nil
	}
	// The engine holds the image, so the cache can't say whether it is there; it only lends a lock.
	lock := flock.New(t.Cache.Path("image.lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return sandbox.Image{}, errors.Join(err, context.Cause(ctx))
	}
	defer lock.Close()
	if image, err := engine.Inspect(ctx, name); err == nil {
		return image, nil
	}
	if err := obtain(ctx, engine, name); err != nil {
		return sandbox.Image{}, err
	}
	return engine.Inspect(ctx, name)
}

func (t Tools) pullImage(ctx context.Context, engine sandbox.Engine, name string) error {
	t.Say(say.Sprintf("Pulling the image %s", name))
	if err := engine.Pull(ctx, name); err != nil {
		return say.Errorf("%s has no image %s, and can't pull it: %w", engine, name, err)
	}
	return nil
}

func (t Tools) buildImage(ctx context.Context, engine sandbox.Engine, name string) error {
	t.Say(say.Sprintf("Building the image %s with %s, once. That takes a few minutes", name, engine))
	scratch, err := t.Cache.NewScratch()
	if err != nil {
		return err
	}
	defer scratch.Close()
	if err := os.WriteFile(filepath.Join(scratch.Dir, "Dockerfile"), containerfile, 0o644); err != nil {
		return err
	}
	if err := engine.Build(ctx, name, scratch.Dir); err != nil {
		return say.Errorf("%s can't build the default image: %w\nWithout a network, name an image that you have with --image", engine, err)
	}
	return nil
}

// LinuxBinary returns the cordon executable for Linux on an architecture: self, the running one, or
// the one that a package or `go install` puts near it.
func LinuxBinary(self, architecture string) (string, error) {
	self, err := filepath.EvalSymlinks(self)
	if err != nil || runtime.GOOS == "linux" && runtime.GOARCH == architecture {
		return self, err
	}
	dir := filepath.Dir(self)
	for _, folder := range []string{"../linux-" + architecture, "linux_" + architecture} {
		path := filepath.Join(dir, folder, "cordon")
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path, nil
		}
	}
	return "", say.Errorf("the container needs Cordon for linux-%s, and there is none near %s. "+
		"In Cordon's checkout, with GOOS=linux and GOARCH=%[1]s set, run: go build -o %[3]s ./cmd/cordon",
		architecture, dir, text.ShellCommand(filepath.Join(dir, "linux_"+architecture, "cordon")))
}

// guestFor returns the executable to mount into a container of a platform.
func (t Tools) guestFor(ctx context.Context, platform string) (string, error) {
	architecture, isLinux := strings.CutPrefix(platform, "linux-")
	if !isLinux {
		return "", say.Errorf("the image is for %s, not Linux", platform)
	}
	binary, err := LinuxBinary(t.Cordon, architecture)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(binary); err == nil && runtime.GOOS == "linux" && info.Mode()&0o005 == 0o005 {
		return binary, nil
	}
	// A virtual machine sees only some folders, the cache among them, and packing may drop a file's mode.
	content, err := os.ReadFile(binary)
	if err != nil {
		return "", err
	}
	digest := sha256.Sum256(content)
	dir, err := t.Cache.Ensure(ctx, fmt.Sprintf("container/guest-%x", digest[:6]), func(dir string) error {
		return errors.Join(os.WriteFile(filepath.Join(dir, "cordon"), content, 0o755), fstree.OpenToAll(dir))
	})
	return filepath.Join(dir, "cordon"), err
}
