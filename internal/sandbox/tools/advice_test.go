package tools

import (
	"strings"
	"testing"
)

func TestUbuntuGetsItsAppArmorRule(t *testing.T) {
	advice := adviseOnNamespaces(func(setting string) string {
		return map[string]string{"kernel.apparmor_restrict_unprivileged_userns": "1"}[setting]
	})
	if !strings.Contains(advice, "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict") {
		t.Error(advice)
	}
}

func TestEachSystemGetsItsOwnWaysToASandbox(t *testing.T) {
	for system, ways := range map[string][]string{
		"windows": {"wsl --install", "winget install Docker.", "winget install RedHat.Podman"}, "darwin": {"--cask docker", "brew install podman"},
	} {
		for _, way := range ways {
			if advice := sandboxAdvice(system); !strings.Contains(advice, way) {
				t.Errorf("%s lacks %s", advice, way)
			}
		}
	}
}
