package chrome

import (
	"os"
	"regexp"
	"runtime"
	"strings"
)

// InstallCommand is the command that installs a browser on this system.
func InstallCommand() string {
	release, _ := os.ReadFile("/etc/os-release")
	return installCommand(runtime.GOOS, string(release))
}

func installCommand(system, osRelease string) string {
	const playwright = "npx playwright install --with-deps chromium"
	switch system {
	case "darwin":
		return "brew install --cask google-chrome"
	case "windows":
		return "winget install Google.Chrome"
	}
	commands := map[string]string{
		"ubuntu": playwright, // Its own package is a snap.
		"debian": "sudo apt-get install chromium",
		"fedora": "sudo dnf install chromium",
		"arch":   "sudo pacman -S chromium",
		"alpine": "sudo apk add chromium",
		"suse":   "sudo zypper install chromium",
	}
	for _, key := range []string{"ID", "ID_LIKE"} {
		if line := regexp.MustCompile(`(?m)^` + key + `=["']?([^"'\n]*)`).FindStringSubmatch(osRelease); line != nil {
			for _, name := range strings.Fields(line[1]) {
				if command, known := commands[name]; known {
					return command
				}
			}
		}
	}
	return playwright
}
