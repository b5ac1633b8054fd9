package tools

import (
	"strings"
	"testing"
)

func TestInstallCommandFitsTheSystem(t *testing.T) {
	for _, test := range [][4]string{
		{"bubblewrap", "linux", "dnf", "sudo dnf install bubblewrap"},
		{"bubblewrap", "linux", "apt-get", "sudo apt-get install bubblewrap"},
		{"nodejs", "linux", "apt-get", "nvm install 24"},
		{"nodejs", "darwin", "", "brew install node"},
		{"git", "windows", "", "winget install Git.Git"},
	} {
		if got := installCommand(test[0], test[1], func(program string) bool { return program == test[2] }); !strings.HasPrefix(got, test[3]) {
			t.Errorf("%v: %s", test, got)
		}
	}
}

func TestUbuntuGetsItsAppArmorRule(t *testing.T) {
	advice := adviseOnNamespaces(func(setting string) string {
		return map[string]string{"kernel.apparmor_restrict_unprivileged_userns": "1"}[setting]
	})
	if !strings.Contains(advice, "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict") {
		t.Error(advice)
	}
}
