package tools

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// InstallCommand says how to install nodejs, bubblewrap or git on this system.
func InstallCommand(name string) string {
	return installCommand(name, runtime.GOOS, func(program string) bool {
		_, err := exec.LookPath(program)
		return err == nil
	})
}

func installCommand(name, system string, has func(program string) bool) string {
	switch {
	case system == "darwin":
		return "brew install " + strings.TrimSuffix(name, "js")
	case system == "windows":
		return "winget install " + map[string]string{"nodejs": "OpenJS.NodeJS.LTS", "git": "Git.Git"}[name]
	case name == "nodejs" && has("apt-get"):
		// Debian and Ubuntu package a Node that is too old for DSH.
		return "nvm install 24 (or see https://nodejs.org/en/download)"
	}
	for _, command := range []string{"apt-get install", "dnf install", "pacman -S", "zypper install", "apk add"} {
		if has(strings.Fields(command)[0]) {
			return "sudo " + command + " " + name
		}
	}
	return "your system's package manager (the package is " + name + ")"
}

func namespaceAdvice() string {
	return adviseOnNamespaces(func(setting string) string {
		value, _ := os.ReadFile("/proc/sys/" + strings.ReplaceAll(setting, ".", "/"))
		return strings.TrimSpace(string(value))
	})
}

func adviseOnNamespaces(sysctl func(setting string) string) string {
	switch {
	case sysctl("kernel.apparmor_restrict_unprivileged_userns") == "1":
		return `AppArmor keeps bubblewrap from making namespaces. Load Ubuntu's rule for it:
  sudo apt-get install bubblewrap apparmor-profiles
  sudo install -m 644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`
	case sysctl("kernel.unprivileged_userns_clone") == "0":
		return "User namespaces are switched off: sudo sysctl kernel.unprivileged_userns_clone=1"
	case sysctl("user.max_user_namespaces") == "0":
		return "User namespaces are switched off: sudo sysctl user.max_user_namespaces=15000"
	}
	return "In a container, bubblewrap needs the right to make namespaces, such as --privileged gives."
}
