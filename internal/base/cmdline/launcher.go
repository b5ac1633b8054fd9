package cmdline

import (
	"fmt"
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

// Script returns the name and text of the file.
func (l Launcher) Script(windows bool) (file, content string) {
	if windows {
		return l.Name + ".cmd", l.batch()
	}
	if content = "#!/bin/sh\n"; len(l.Path) > 0 {
		content += "export PATH=" + POSIX.Word(strings.Join(l.Path, ":")) + ":\"$PATH\"\n"
	}
	return l.Name, content + "exec " + POSIX.Command(l.Argv...) + " \"$@\"\n"
}

// findOwnFolder sets dp0 as npm's scripts do. Outside a call, %~dp0 is wrong for a script whose name was typed in quotes.
var findOwnFolder = []string{
	"@echo off", "goto start", ":find_dp0", `set "dp0=%~dp0"`, "exit /b", ":start", "setlocal", "call :find_dp0",
}

const chcp = `%SystemRoot%\System32\chcp.com`

// batch is ASCII where it can be, as cmd reads it in the console's code page. So a path that holds the user's name is
// written from the script's own folder, and only what is left after that is read with the code page set to UTF-8.
func (l Launcher) batch() string {
	var wide []string
	spell := func(word string) string {
		if relative, ok := relativeOnWindows(l.Dir, word); ok && !isASCII(word) && isASCII(relative) {
			return `%dp0%\` + strings.ReplaceAll(relative, "%", "%%")
		}
		if word = strings.ReplaceAll(word, "%", "%%"); isASCII(word) {
			return word
		}
		variable := fmt.Sprint("cordon_word", len(wide))
		wide = append(wide, `set "`+variable+"="+word+`"`)
		return "%" + variable + "%"
	}
	var path, command string
	for _, folder := range l.Path {
		path += spell(folder) + ";"
	}
	for _, word := range l.Argv {
		command += quoteForProgram(spell(word)) + " "
	}
	lines := append([]string{}, findOwnFolder...)
	if len(wide) > 0 {
		lines = append(lines, `for /f "tokens=2 delims=:." %%p in ('`+chcp+` ^<nul') do set "cordon_page=%%p"`, chcp+" 65001 <nul >nul")
		lines = append(append(lines, wide...), chcp+" %cordon_page% <nul >nul")
	}
	if path != "" {
		lines = append(lines, `set "PATH=`+path+`%PATH%"`)
	}
	return strings.Join(append(lines, command+"%*", ""), "\r\n")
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
