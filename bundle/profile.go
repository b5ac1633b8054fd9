package bundle

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Profile is one of the user's real profiles, with the dsh that may change it.
type Profile struct {
	Name, Dir string
	home      string
	launcher  []string
}

// ProfilesInUse names the profiles with a UI that the user of a DSH_HOME runs: web, the desktop app's, or both.
func ProfilesInUse(home string) []string {
	switch {
	case runsOnlyDesktop(home):
		return []string{dsh.DesktopProfile}
	case hasFile(home, dsh.DesktopProfile, "package.json"):
		return []string{dsh.WebProfile, dsh.DesktopProfile}
	}
	return []string{dsh.WebProfile}
}

// runsOnlyDesktop goes by cordis.yml, which every boot writes and no install does.
func runsOnlyDesktop(home string) bool {
	return !hasFile(home, dsh.WebProfile, "cordis.yml") && (hasFile(home, dsh.DesktopProfile, "package.json") || dsh.DesktopLauncher() != "")
}

func hasFile(home, profile, name string) bool {
	return ospath.Exists(filepath.Join(home, dsh.ProfileDir(profile), name))
}

// InstalledIn says whether a profile depends on the bundle.
func InstalledIn(home, profile string) bool {
	manifest, _ := Profile{Dir: filepath.Join(home, dsh.ProfileDir(profile))}.manifest()
	return manifest.Dependencies[Name] != ""
}

// OpenProfile finds a profile, which need not exist, and its dsh. launcher is the path of an executable or of
// the folder that holds a DSH, or empty for the user's own.
func OpenProfile(home, name, launcher string) (Profile, error) {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || name[0] == '-' || name == "." || name == "node_modules" {
		return Profile{}, say.Errorf("%q is not a profile name: give one such as web, desktop or headless", name)
	}
	if launcher == "" {
		if _, err := exec.LookPath("dsh"); err != nil || name == dsh.DesktopProfile {
			launcher = dsh.DesktopLauncher()
		}
	}
	if name == dsh.DesktopProfile && launcher == "" {
		return Profile{}, errors.New("only the desktop app's own dsh may change its profile, and the app was not found\n" +
			"Name that one with --dsh PATH: it is resources/runtime/cli/bin/dsh inside the app")
	}
	command, err := launchCommand(cmp.Or(launcher, "dsh"))
	if err != nil {
		return Profile{}, say.Errorf("can't run DSH: %w\nName its executable with --dsh PATH", err)
	}
	return Profile{Name: name, Dir: filepath.Join(home, dsh.ProfileDir(name)), home: home, launcher: command}, nil
}

// launchCommand takes an executable, or the folder of an installation, of a built checkout or of the desktop app.
func launchCommand(path string) ([]string, error) {
	found, err := exec.LookPath(path)
	if err == nil {
		found, err = filepath.Abs(found)
		return []string{found}, err
	}
	dir, _ := filepath.Abs(path)
	for _, inside := range []string{"bin", "node_modules/.bin", "resources/runtime/cli/bin", "Contents/Resources/runtime/cli/bin", "."} {
		if found, err := exec.LookPath(filepath.Join(dir, inside, "dsh")); err == nil {
			return []string{found}, nil
		}
	}
	for _, inside := range []string{"lib/bin.js", "apps/cli/lib/bin.js"} {
		if script := filepath.Join(dir, inside); ospath.Exists(script) {
			return []string{"node", script}, nil
		}
	}
	return nil, err
}

func (p Profile) command(ctx context.Context, args ...string) *exec.Cmd {
	command := cmdline.Exec(ctx, p.launcher[0], slices.Concat(p.launcher[1:], args)...)
	command.Dir = p.Dir
	command.Env = append(command.Environ(), "DSH_HOME="+p.home)
	return command
}

// plugin runs `dsh plugin`, and shows its output only if it fails.
func (p Profile) plugin(ctx context.Context, verb, subject string) error {
	if out, err := p.command(ctx, "plugin", "--profile", p.Name, verb, subject).CombinedOutput(); err != nil {
		return say.Errorf("dsh plugin %s failed (%w):\n%s", verb, err, strings.TrimSpace(string(out)))
	}
	return nil
}

// manifest is empty for a profile that does not exist yet.
func (p Profile) manifest() (dsh.Profile, error) {
	file := filepath.Join(p.Dir, "package.json")
	data, err := text.ReadFile(file, 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return dsh.Profile{}, nil
	} else if err != nil {
		return dsh.Profile{}, err
	}
	manifest, err := dsh.ParseProfile(data)
	if err != nil {
		err = say.Errorf("%s: %w", file, err)
	}
	return manifest, err
}

// dropUnusedTarballs leaves only the tarball that the profile names, and no empty folder.
func (p Profile) dropUnusedTarballs() {
	manifest, err := p.manifest()
	if err != nil {
		return
	}
	folder := filepath.Join(p.Dir, tarballFolder)
	tarballs, _ := fs.Glob(os.DirFS(folder), Name+"-*.tgz")
	for _, name := range tarballs {
		if !strings.HasSuffix(manifest.Dependencies[Name], name) {
			_ = os.Remove(filepath.Join(folder, name))
		}
	}
	if os.Remove(folder) == nil {
		_ = os.Remove(p.Dir)
	}
}
