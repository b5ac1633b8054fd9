package dsh

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// DesktopProfile is the only profile that the desktop app loads. The app makes it, no command line boots
// it, and only the app's own launcher may change its plugins.
const DesktopProfile = "desktop"

// IsDesktopLauncher says whether an executable is the dsh inside the desktop app, or a link to it.
func IsDesktopLauncher(path string) bool {
	real, err := filepath.EvalSymlinks(path)
	return err == nil && strings.HasSuffix(strings.ToLower(filepath.ToSlash(filepath.Dir(real))), "/resources/runtime/cli/bin")
}

// DesktopLauncher returns the desktop app's dsh, or "". It is on PATH only if the user has put it there,
// and perhaps behind another dsh.
func DesktopLauncher() string {
	const onMac = "Applications/DeepSeek Harness.app/Contents/Resources/runtime/cli/bin"
	folders := append(filepath.SplitList(os.Getenv("PATH")), filepath.Join("/", onMac))
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, filepath.Join(home, onMac))
	}
	if local := os.Getenv("LOCALAPPDATA"); local != "" {
		folders = append(folders, filepath.Join(local, "Programs/DeepSeek Harness/resources/runtime/cli/bin"))
	}
	for _, folder := range folders {
		if found, err := exec.LookPath(filepath.Join(folder, "dsh")); err == nil && filepath.IsAbs(folder) && IsDesktopLauncher(found) {
			return found
		}
	}
	return ""
}

// DesktopLauncherAt returns the desktop app's dsh if path is that, or the app or its folder, and else "".
func DesktopLauncherAt(path string) string {
	const inside = "runtime/cli/bin/dsh"
	for _, candidate := range []string{path, filepath.Join(path, "resources", inside), filepath.Join(path, "Contents/Resources", inside)} {
		if found, err := exec.LookPath(candidate); err == nil {
			if found, err = filepath.Abs(found); err == nil && IsDesktopLauncher(found) {
				return found
			}
		}
	}
	return ""
}

var printedVersion = lazy.Regexp(`\b\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?`)

// DesktopVersion asks the app's launcher, since its host lies in an archive that only the app can read.
func DesktopVersion(launcher string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, launcher, "--version")
	command.WaitDelay = time.Second
	out, err := command.Output()
	if version := printedVersion().Find(out); err == nil && version != nil {
		return string(version), nil
	}
	return "", say.Errorf("the desktop app's %s does not tell its version; name that with --dsh VERSION", launcher)
}
