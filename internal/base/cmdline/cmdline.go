// Package cmdline writes commands and launcher scripts for sh, cmd and PowerShell. It only makes
// text, so every system's rules can be tested anywhere.
package cmdline

import (
	"os"
	"runtime"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Shell is a way of quoting.
type Shell string

// The shells whose quoting differs.
const (
	POSIX      Shell = "sh"
	Cmd        Shell = "cmd"
	PowerShell Shell = "PowerShell"
)

// ForUser writes words as a command for a person to paste into their terminal.
func ForUser(words ...string) string { return usersShell(runtime.GOOS, os.Getenv).Command(words...) }

// MoveForUser is ForUser for the command that renames a file.
func MoveForUser(from, to string) string {
	if shell := usersShell(runtime.GOOS, os.Getenv); shell != POSIX {
		return shell.Command("move", from, to)
	}
	return POSIX.Command("mv", from, to)
}

// usersShell goes by the variables that Git Bash and cmd set. PowerShell sets none of its own.
func usersShell(system string, getenv func(string) string) Shell {
	switch {
	case system != "windows" || getenv("MSYSTEM") != "":
		return POSIX
	case getenv("PROMPT") != "":
		return Cmd
	}
	return PowerShell
}

// Command writes words as one command. Where it can, it writes what both of Windows's shells take.
func (s Shell) Command(words ...string) string {
	if s == POSIX {
		return text.ShellCommand(words...)
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = s.Word(word)
	}
	line := strings.Join(quoted, " ")
	if s == PowerShell && len(words) > 0 && quoted[0] != words[0] {
		return "& " + line // or it would be a string
	}
	return line
}

// PowerShell gives a meaning to an @ only at the start of a word.
var plainOnWindows = lazy.Regexp(`^[\pL\pN_+=:./\\-][\pL\pN_@+=:./\\-]*$`)

// Word writes one argument, in quotes if it needs them.
func (s Shell) Word(word string) string {
	switch {
	case s == POSIX:
		return text.ShellCommand(word)
	case plainOnWindows().MatchString(word):
		return word
	case s == Cmd:
		return quoteForCmd(word)
	case strings.ContainsAny(word, "$`\"“”„"):
		return "'" + powerShellQuotes.Replace(word) + "'"
	}
	return `"` + word + `"`
}

// PowerShell also ends a string at a typographic quote.
var powerShellQuotes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

// quoteForCmd puts each % outside the quotes, the only place where cmd lets it be escaped.
func quoteForCmd(word string) string {
	parts := strings.Split(word, "%")
	for i, part := range parts {
		if part != "" || word == "" {
			parts[i] = quoteForProgram(part)
		}
	}
	return strings.Join(parts, "^%")
}

var backslashesBeforeQuote = lazy.Regexp(`(\\+)("|$)`)

// quoteForProgram quotes as a program reads its command line. A quote is doubled: after \" cmd would be outside the quotes.
func quoteForProgram(word string) string {
	return `"` + strings.ReplaceAll(backslashesBeforeQuote().ReplaceAllString(word, "$1$1$2"), `"`, `""`) + `"`
}

// ThroughCmd returns the arguments, as text, with which cmd runs a program that needs it: a batch
// file, or cmd itself with a line after /c. Neither reads its arguments as other programs do.
func ThroughCmd(program string, arguments []string) (line string, needed bool) {
	const switches = "/d /s /c"
	name := strings.ToLower(program[strings.LastIndexAny(program, `/\`)+1:])
	switch {
	case strings.HasSuffix(name, ".cmd") || strings.HasSuffix(name, ".bat"):
		line = Cmd.Command(append([]string{program}, arguments...)...)
	case name == "cmd.exe" && len(arguments) == 4 && strings.Join(arguments[:3], " ") == switches:
		line = arguments[3]
	default:
		return "", false
	}
	return switches + ` "` + line + `"`, true
}
