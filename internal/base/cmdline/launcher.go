package cmdline

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Launcher is a script that runs a command, with its own arguments added.
type Launcher struct {
	// Dir is the folder that it will be in.
	Dir, Name string
	Argv      []string
	// Path lists folders to put first on PATH.
	Path []string
}

// Script returns the name and text of the file, and any variables that it must be run with.
func (l Launcher) Script(windows bool) (file, content string, env []string) {
	if windows {
		content, env = l.batch()
		return l.Name + ".cmd", content, env
	}
	if content = "#!/bin/sh\n"; len(l.Path) > 0 {
		content += "export PATH=" + POSIX.Word(strings.Join(l.Path, ":")) + ":\"$PATH\"\n"
	}
	return l.Name, content + "exec " + POSIX.Command(l.Argv...) + " \"$@\"\n", nil
}

// findOwnFolder sets dp0 as npm's scripts do. Outside a call, %~dp0 is wrong for a script whose name was typed in quotes.
var findOwnFolder = []string{
	"@echo off", "goto start", ":find_dp0", `set "dp0=%~dp0"`, "exit /b", ":start", "setlocal", "call :find_dp0",
}

// batch is all ASCII, as cmd reads it in whatever code page the console has. So a path that holds the user's name is
// written from the script's own folder, and one that is not ASCII from there either comes in a variable.
func (l Launcher) batch() (content string, env []string) {
	spell := func(word string) string {
		if isASCII(word) {
			return strings.ReplaceAll(word, "%", "%%")
		}
		if relative, ok := relativeOnWindows(l.Dir, word); ok && isASCII(relative) {
			return `%dp0%\` + strings.ReplaceAll(relative, "%", "%%")
		}
		variable := fmt.Sprintf("CORDON_PATH_%.4X", sha256.Sum256([]byte(word)))
		env = append(env, variable+"="+word)
		return "%" + variable + "%"
	}
	var path, command string
	for _, folder := range l.Path {
		path += spell(folder) + ";"
	}
	for _, word := range l.Argv {
		command += quoteForProgram(spell(word)) + " "
	}
	lines := slices.Clone(findOwnFolder)
	if path != "" {
		lines = append(lines, `set "PATH=`+path+`%PATH%"`)
	}
	return strings.Join(append(lines, command+"%*", ""), "\r\n"), env
}

func isASCII(word string) bool { return len(word) == utf8.RuneCountInString(word) }

// relativeOnWindows is filepath.Rel as it is on Windows, for two paths on one drive.
func relativeOnWindows(dir, name string) (string, bool) {
	from, to := strings.Split(dir, `\`), strings.Split(name, `\`)
	shared := 0
	for shared < min(len(from), len(to)) && strings.EqualFold(from[shared], to[shared]) {
		shared++
	}
	// A network path starts with two empty parts, and its share can't be left by "..".
	if shared == 0 || from[0] == "" && shared < 4 {
		return "", false
	}
	return strings.Repeat(`..\`, len(from)-shared) + strings.Join(to[shared:], `\`), true
}
