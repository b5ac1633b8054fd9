package bundle

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// triedPrefix starts the source of a plugin that Add has installed.
const triedPrefix = "file:" + tarballFolder + "/tried-"

var notInFileNames = lazy.Regexp(`[^A-Za-z0-9._]+`)

// Add installs another plugin from its very tarball, which stays in the profile for pnpm, and switches it on.
func (p Profile) Add(ctx context.Context, name string, tarball []byte) error {
	fileOf := func(source string) string { return filepath.Join(p.Dir, strings.TrimPrefix(source, "file:")) }
	previous := p.sourceOf(name)
	plainName := strings.Trim(notInFileNames().ReplaceAllString(name, "-"), "-")
	source := fmt.Sprintf("%s%s-%.6x.tgz", triedPrefix, plainName, sha256.Sum256(tarball))
	if err := os.MkdirAll(filepath.Dir(fileOf(source)), 0o755); err != nil {
		return err
	}
	defer func() {
		for _, old := range []string{previous, source} {
			if strings.HasPrefix(old, triedPrefix) && strings.Count(old, "/") == 1 && old != p.sourceOf(name) {
				_ = os.Remove(fileOf(old))
			}
		}
		_ = os.Remove(filepath.Join(p.Dir, tarballFolder)) // if it is empty
	}()
	if err := replaceFile(fileOf(source), tarball); err != nil {
		return err
	}
	if err := p.plugin(ctx, "add", source); err != nil {
		return err
	}
	if p.sourceOf(name) != source {
		return say.Errorf("dsh succeeded, but the profile in %s does not list the tested %s", p.Dir, name)
	}
	return p.switchOn(name)
}

func (p Profile) editManifest() (*dsh.Manifest, error) {
	data, err := os.ReadFile(filepath.Join(p.Dir, "package.json"))
	if err != nil {
		return nil, err
	}
	return dsh.EditManifest(data)
}

func (p Profile) sourceOf(name string) string {
	manifest, err := p.editManifest()
	if err != nil {
		return ""
	}
	return manifest.Source(name)
}

// switchOn does what the host doesn't for a new release of a plugin that was switched off.
func (p Profile) switchOn(name string) error {
	manifest, err := p.editManifest()
	if err != nil {
		return err
	}
	before := manifest.Bytes()
	listed, err := dsh.ParseProfile(before)
	if manifest.SwitchOn(name, append(slices.Clone(listed.Bundles), name)); err != nil || bytes.Equal(before, manifest.Bytes()) {
		return err
	}
	file, err := filepath.EvalSymlinks(filepath.Join(p.Dir, "package.json"))
	if err != nil {
		return err
	}
	return replaceFile(file, manifest.Bytes())
}
