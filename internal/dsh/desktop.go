package dsh

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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
