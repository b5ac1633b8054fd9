// Package chrome drives Chromium over the DevTools protocol and knows how DSH's web UI loads.
// It reports facts and leaves verdicts to its callers.
package chrome

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/ospackage"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// ErrNotFound marks the errors of Find.
var ErrNotFound = errors.New("no Chromium found")

// Find returns the browser named by CORDON_CHROME or by the variable of a tool that Cordon replaces, or else
// the first of Playwright's newest, one on PATH and one in a usual place.
func Find() (string, error) {
	for _, variable := range []string{"CORDON_CHROME", "DSH_VERIFY_CHROME", "DSH_TESTKIT_BROWSER_EXECUTABLE"} {
		if name := os.Getenv(variable); name != "" {
			return Named(name, variable)
		}
	}
	snap := ""
	for _, candidate := range slices.Concat(playwrightBrowsers(), programNames, usualPlaces()) {
		path, err := executable(candidate)
		switch {
		case err != nil:
		case isSnap(path):
			snap = cmp.Or(snap, path)
		default:
			return path, nil
		}
	}
	install := ospackage.InstallCommand("chromium")
	if snap != "" {
		const why = "is a snap, which can neither start in a sandbox nor use a private profile"
		return "", say.Errorf("%w: %s %s; install another with `%s`", ErrNotFound, snap, why, install)
	}
	return "", say.Errorf("%w: install one with `%s`, or set CORDON_CHROME to its path", ErrNotFound, install)
}

// Named returns the browser that the user chose through setting, a flag or a variable.
func Named(name, setting string) (string, error) {
	path, err := executable(name)
	if err != nil {
		return "", say.Errorf("%w: %s names %s, which is not a program; correct it, or drop it and install a browser with `%s`",
			ErrNotFound, setting, name, ospackage.InstallCommand("chromium"))
	}
	return path, nil
}

var programNames = []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge", "msedge"}

func executable(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	if path, err = filepath.Abs(path); err != nil || isSnap(path) {
		return path, err
	}
	return filepath.EvalSymlinks(path)
}

// isSnap reports whether path is a snap, or Ubuntu's script that starts one.
func isSnap(path string) bool {
	if real, _ := filepath.EvalSymlinks(path); strings.HasPrefix(path, "/snap/") || filepath.Base(real) == "snap" {
		return true
	}
	if info, err := os.Stat(path); err != nil || info.Size() > 16<<10 {
		return false
	}
	script, _ := os.ReadFile(path)
	return strings.Contains(string(script), "exec /snap/bin/")
}

// Needs lists what a sandbox must show, read-only and beside /usr, for the browser at path to
// start and draw text. Only paths that exist are returned.
func Needs(path string) []string {
	paths := []string{"/etc/chromium.d", "/etc/chromium", "/etc/fonts", "/var/cache/fontconfig"}
	// Only a browser's own folder is shown whole: a wrapper script may lie anywhere, even in HOME.
	if resources, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "icudtl.dat")); len(resources) > 0 {
		path = filepath.Dir(path)
	}
	if !strings.HasPrefix(path, "/usr/") {
		paths = append(paths, path)
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
}

func playwrightBrowsers() []string {
	root := os.Getenv("PLAYWRIGHT_BROWSERS_PATH")
	if root == "" || root == "0" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		root = filepath.Join(cache, "ms-playwright")
	}
	var found []string
	for _, program := range []string{"chrome", "chrome.exe", "headless_shell*", "chrome-headless-shell*", "*.app/Contents/MacOS/*"} {
		matches, _ := filepath.Glob(filepath.Join(root, "chromium*-*", "*", program))
		found = append(found, matches...)
	}
	revision := func(path string) int {
		folder, _, _ := strings.Cut(strings.TrimLeft(strings.TrimPrefix(path, filepath.Clean(root)), `/\`), string(filepath.Separator))
		number, _ := strconv.Atoi(folder[strings.LastIndex(folder, "-")+1:])
		return number
	}
	slices.SortStableFunc(found, func(a, b string) int { return revision(b) - revision(a) })
	return found
}

func usualPlaces() []string {
	var places []string
	switch runtime.GOOS {
	case "darwin":
		home, _ := os.UserHomeDir()
		for _, root := range []string{"/", home} {
			for _, name := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
				places = append(places, filepath.Join(root, "Applications", name+".app", "Contents", "MacOS", name))
			}
		}
	case "windows":
		for _, program := range []string{
			`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`,
		} {
			for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if root := os.Getenv(variable); root != "" {
					places = append(places, filepath.Join(root, program))
				}
			}
		}
	default:
		places = []string{"/usr/bin/chromium", "/usr/bin/chromium-browser", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"}
	}
	return places
}
