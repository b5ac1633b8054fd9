package shell

import (
	"slices"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestWindowsIdioms(t *testing.T) {
	root := scratch(t)
	testenv.Write(t, root, map[string]string{"A B/c": ""})
	for command, want := range map[string]string{
		`python -c "open(r'src\a','w')"`:               "src/a",
		`python -c "d = R'src'; open(rf'{d}\a', 'w')"`: "src/a",
		`python -c "r'''it's'''; open(b'out', 'wb')"`:  "out",
		`cmd /c "cd /d A B && echo hi > out"`:          "A B/out",
		`cmd /c "set WHO=a b&& call probe x"`:          "[x]",
		`wsl probe origin HEAD:main`:                   "[origin][HEAD:main]",
		`wsl.exe -d Ubuntu --cd src -- touch f`:        "src/f",
		`wsl --exec probe '$HOME' -e`:                  "[$HOME][-e]",
		`wsl bash -c 'cd src && touch f'`:              "src/f",
		`'touch f' | wsl`:                              "f",
		`wsl cd src '&&' touch f`:                      "src/f",
	} {
		if got, err := follow(root, PowerShell, command); err != nil || !slices.Equal(slices.Compact(got), []string{want}) {
			t.Errorf("%s: got %q, %v; want %q", command, got, err, want)
		}
	}
}

func TestVariablesHaveNoCaseOnWindows(t *testing.T) {
	defer func(was bool) { onWindows = was }(onWindows)
	onWindows = true
	for command, want := range map[string]string{
		`$env:git_dir = ''`: "", `$Env:Git_Dir = 'b'`: "b", `Remove-Item env:git_dir`: "", `$env:git_dir += 'b'`: "ab",
		`[Environment]::SetEnvironmentVariable('git_dir', 'c')`: "c",
	} {
		got := "never ended"
		end := func(c *Command) { got, _ = c.Env("GIT_DIR") }
		err := Trace(Request{Dialect: PowerShell, Command: command, Dir: Unknown, Env: map[string]string{"GIT_DIR": "a"}, End: end}, &recorder{})
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", command, got, err, want)
		}
	}
}

func TestDrivesAsUnixShellsSpellThem(t *testing.T) {
	for name, want := range map[string]string{
		"/c": "c:/", "/c/": "c:/", "/D/李 雷": "D:/李 雷", "/mnt/c/a": "c:/a", "/cygdrive/c": "c:/", "/tmp/c": "/tmp/c", "a/c/b": "a/c/b",
	} {
		if got := withDrive(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
