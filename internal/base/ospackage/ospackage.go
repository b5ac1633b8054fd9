// Package ospackage tells the user how to install a program that is missing.
package ospackage

import (
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// InstallCommand says how to install nodejs, bubblewrap, git, podman or chromium on this system.
func InstallCommand(name string) string {
	release, _ := os.ReadFile("/etc/os-release")
	return installCommand(name, runtime.GOOS, string(release), func(program string) bool {
		_, err := exec.LookPath(program)
		return err == nil
	})
}

var otherNames = map[string]struct{ brew, winget string }{
	"nodejs":   {"node", "OpenJS.NodeJS.LTS"},
	"git":      {"git", "Git.Git"},
	"podman":   {"podman", "RedHat.Podman"},
	"chromium": {"--cask google-chrome", "Google.Chrome"},
}

func installCommand(name, system, osRelease string, has func(program string) bool) string {
	const playwright = "npx playwright install --with-deps chromium"
	switch {
	case system == "darwin":
		return "brew install " + otherNames[name].brew
	case system == "windows":
		return "winget install " + otherNames[name].winget
	case name == "nodejs" && has("apt-get"):
		// Debian and Ubuntu package a Node that is too old for DSH.
		return "nvm install 24 (or see https://nodejs.org/en/download)"
	case name == "chromium" && strings.Contains(osRelease, "ubuntu"):
		return playwright // its own package is a snap
	}
	for _, command := range []string{"apt-get install", "dnf install", "pacman -S", "zypper install", "apk add"} {
		if has(strings.Fields(command)[0]) {
			return "sudo " + command + " " + name
		}
	}
	if name == "chromium" {
		return playwright
	}
	return say.Sprintf("your system's package manager (the package is %s)", name)
}
