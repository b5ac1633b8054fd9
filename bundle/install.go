package bundle

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// tarballFolder, in the profile, holds the package that pnpm installs from.
const tarballFolder = ".cordon"

// ErrUnchecked means that the bundle is installed, and that nobody has seen it start.
var ErrUnchecked = errors.New("a copy of the profile did not start, so the rows were not checked")

// Install adds the bundle with the running binary, or updates it. With check, it returns the bundle's rows
// as they stood in a copy of the profile, and undoes the install if one of them is broken.
func (p Profile) Install(ctx context.Context, check bool) ([]dsh.LiveRow, error) {
	before, err := p.manifest()
	if err != nil {
		return nil, err
	}
	if err := p.refusal(before); err != nil {
		return nil, err
	}
	source, err := p.writeTarball()
	defer p.dropUnusedTarballs()
	if err != nil {
		return nil, err
	}
	previous := before.Dependencies[Name]
	// Newer hosts select only a bundle that is new to the profile.
	if previous != "" && !slices.Contains(before.Bundles, Name) {
		if err := p.plugin(ctx, "remove", Name); err != nil {
			return nil, err
		}
		previous = ""
	}
	if err := p.plugin(ctx, "add", source); err != nil {
		return nil, err
	}
	after, err := p.manifest()
	if err != nil || !slices.Contains(after.Bundles, Name) {
		return nil, errors.Join(say.Errorf("dsh succeeded, but the profile in %s does not list %s as a bundle", p.Dir, Name), err)
	}
	if !check {
		return nil, nil
	}
	rows, err := p.checkRows(ctx, after)
	if err != nil && !errors.Is(err, ErrUnchecked) {
		err = say.Errorf("%w\n%s", err, p.undo(context.WithoutCancel(ctx), previous, source))
	}
	return rows, err
}

// refusal says why the bundle would be of no use in the profile, if so.
func (p Profile) refusal(manifest dsh.Profile) error {
	switch {
	case p.Name == dsh.WebProfile && runsOnlyDesktop(p.home):
		return errors.New("you run the desktop app, which does not load the web profile. Use:\n  cordon install --profile desktop\n" +
			"If you want the web profile too, start `dsh web` once first")
	case p.Name == dsh.DesktopProfile && manifest.Bundles == nil:
		return errors.New("the desktop app has not made its profile yet. Open the app once, quit it, and run this again")
	}
	for _, other := range []string{"dsh-worktree-guard", "dsh-isolation-pod", "dsh-testkit"} {
		if slices.Contains(manifest.Bundles, other) {
			return say.Errorf("the profile has %s, whose rows or tools have the same names as Cordon's. Remove it first:\n  %s",
				other, text.ShellCommand("dsh", "plugin", "--profile", p.Name, "remove", other))
		}
	}
	return nil
}

// undo returns the words for how it left the profile: a broken row stops an older host, and leaves a newer one unguarded.
func (p Profile) undo(ctx context.Context, previous, added string) string {
	verb, subject, outcome := "add", previous, "The version that the profile had before is back."
	switch previous {
	case added:
		return "The profile had this very build before, and keeps it."
	case "":
		verb, subject, outcome = "remove", Name, "The bundle was taken out again."
	}
	if err := p.plugin(ctx, verb, subject); err != nil {
		return say.Sprintf("The install could not be undone: %v", err)
	}
	return outcome
}

// Uninstall takes the bundle out, and says whether it was there.
func (p Profile) Uninstall(ctx context.Context) (bool, error) {
	manifest, err := p.manifest()
	if err != nil {
		return false, err
	}
	defer p.dropUnusedTarballs()
	if manifest.Dependencies[Name] == "" {
		return false, nil
	}
	if err := p.plugin(ctx, "remove", Name); err != nil {
		return true, err
	}
	profiles, _ := os.ReadDir(filepath.Dir(p.Dir))
	if slices.ContainsFunc(profiles, func(other os.DirEntry) bool { return InstalledIn(p.home, other.Name()) }) {
		return true, nil
	}
	// What the guard puts between the agent and git: a copy of the binary, or an earlier release's hooks.
	return true, errors.Join(os.RemoveAll(filepath.Join(p.home, Name, "git")), os.RemoveAll(filepath.Join(p.home, Name, "hooks")))
}

// writeTarball returns what to give to `dsh plugin add`. pnpm reads the tarball again whenever it repairs
// the profile, so it stays there. The hash in its name makes pnpm see a new build of the same version.
func (p Profile) writeTarball() (string, error) {
	tarball, err := packWithOwnBinary()
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(tarball)
	name := fmt.Sprintf("%s-%s-%x.tgz", Name, version.Cordon, sum[:6])
	path := filepath.Join(p.Dir, tarballFolder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	// Relative to the profile, since on Windows dsh hands the argument to a shell unquoted.
	return "file:" + tarballFolder + "/" + name, replaceFile(path, tarball)
}

func packWithOwnBinary() ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	files, err := Files()
	if err != nil {
		return nil, err
	}
	binaries := map[string]string{BinaryPath(runtime.GOOS, runtime.GOARCH): self}
	// dsh_test needs it for a container, and says so if it is missing.
	if linux, err := tools.LinuxBinary(self, runtime.GOARCH); err == nil {
		binaries[BinaryPath("linux", runtime.GOARCH)] = linux
	}
	var tarball bytes.Buffer
	err = Pack(&tarball, files, binaries)
	return tarball.Bytes(), err
}
