package tools

import (
	"os"
	"strings"
)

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

// sandboxAdvice gives the shortest ways to a sandbox on Windows or macOS.
func sandboxAdvice(system string) string {
	if system == "windows" {
		return `On Windows the sandbox is a Linux one. Start Docker or Podman if you have it, or get one of these:
  WSL2    wsl --install, then install and run Cordon inside it
  Docker  winget install Docker.DockerDesktop, then start Docker Desktop
  Podman  winget install RedHat.Podman, then: podman machine init --now`
	}
	return `On macOS the sandbox is a Linux container. Start Docker or Podman if you have it, or get one of these:
  Docker  brew install --cask docker-desktop, then start Docker Desktop
  Podman  brew install podman, then: podman machine init --now`
}
