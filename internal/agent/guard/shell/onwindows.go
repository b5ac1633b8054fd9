package shell

import (
	"runtime"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// onWindows is a variable so that the rules which only look at text can be tested anywhere.
var onWindows = runtime.GOOS == "windows"

var mountedDrive = lazy.Regexp(`^(?:/mnt|/cygdrive)?/([a-zA-Z])(?:/|$)`)

// withDrive turns Git Bash's /c/Users, or the same in WSL or Cygwin, into c:/Users.
func withDrive(name string) string { return mountedDrive().ReplaceAllString(name, "$1:/") }

// environmentKey is the name under which PowerShell's and cmd's variables are kept. Windows ignores their case.
func environmentKey(name string) string {
	if onWindows {
		return strings.ToUpper(name)
	}
	return name
}

// wsl follows a command into Linux, where the same folders are mounted.
func (m *machine) wsl(args invocation) {
	if dir := args.Value("cd"); dir != "" {
		m.enter(dir)
	}
	outer := m.source
	m.source.dialect = Bash // for its paths
	defer func() { m.source = outer }()
	command := args.Operands
	switch {
	case args.Has("e exec"):
		m.execute(command)
	case len(command) == 0:
		m.shell(m.stdin.rest())
	default:
		// Its shell gets the rest of the command line, in which only a word with a space has quotes.
		words := slices.Clone(command)
		for i, word := range words {
			if strings.ContainsAny(word, " \t") {
				words[i] = quoted([]string{word})
			}
		}
		m.shell(strings.Join(words, " "))
	}
}
