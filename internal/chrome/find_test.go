package chrome

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/ospackage"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestFindOrder(t *testing.T) {
	dir := must(filepath.EvalSymlinks(t.TempDir()))(t)
	program := func(name, content string) string {
		testenv.Write(t, dir, map[string]string{name: content})
		must(0, os.Chmod(filepath.Join(dir, name), 0o755))(t)
		return filepath.Join(dir, name)
	}
	expect := func(want string) {
		t.Helper()
		if got, err := Find(); got != want {
			t.Errorf("found %q (%v), want %q", got, err, want)
		}
	}
	t.Setenv("CORDON_CHROME", "")
	t.Setenv("DSH_VERIFY_CHROME", "")
	t.Setenv("PATH", filepath.Join(dir, "bin"))
	t.Setenv("PLAYWRIGHT_BROWSERS_PATH", filepath.Join(dir, "playwright"))
	program("bin/chromium-browser", "#!/bin/sh\nexec /snap/bin/chromium \"$@\"\n")
	expect(program("bin/google-chrome", ""))
	program("playwright/chromium-999/chrome-linux/chrome", "")
	expect(program("playwright/chromium-1200/chrome-linux64/chrome", ""))
	t.Setenv("DSH_VERIFY_CHROME", program("chosen", ""))
	expect(filepath.Join(dir, "chosen"))

	t.Setenv("CORDON_CHROME", filepath.Join(dir, "absent"))
	if _, err := Find(); !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), ospackage.InstallCommand("chromium")) {
		t.Errorf("a wrong setting must not fall back: %v", err)
	}
}
