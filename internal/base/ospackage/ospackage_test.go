package ospackage

import (
	"strings"
	"testing"
)

func TestInstallCommandFitsTheSystem(t *testing.T) {
	for _, test := range []struct{ name, system, release, manager, want string }{
		{"bubblewrap", "linux", "", "dnf", "sudo dnf install bubblewrap"},
		{"bubblewrap", "linux", "ID=ubuntu\n", "apt-get", "sudo apt-get install bubblewrap"},
		{"nodejs", "linux", "", "apt-get", "nvm install 24"},
		{"nodejs", "darwin", "", "", "brew install node"},
		{"git", "windows", "", "", "winget install Git.Git"},
		{"podman", "windows", "", "", "winget install RedHat.Podman"},
		{"chromium", "darwin", "", "", "brew install --cask google-chrome"},
		{"chromium", "linux", "ID=debian\n", "apt-get", "sudo apt-get install chromium"},
		{"chromium", "linux", "VERSION_ID=1\nID_LIKE=debian\nID=ubuntu\n", "apt-get", "npx playwright"},
		{"chromium", "linux", "ID=pop\nID_LIKE=\"ubuntu debian\"\n", "apt-get", "npx playwright"},
		{"chromium", "linux", "ID=\"rocky\"\nID_LIKE=\"rhel fedora\"\n", "dnf", "sudo dnf install chromium"},
		{"chromium", "linux", "", "", "npx playwright"},
	} {
		has := func(program string) bool { return program == test.manager }
		if got := installCommand(test.name, test.system, test.release, has); !strings.HasPrefix(got, test.want) {
			t.Errorf("%v: %s", test, got)
		}
	}
}
