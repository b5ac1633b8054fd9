package cmdline

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCommandsFitTheShell(t *testing.T) {
	const self = `C:\Users\李 雷\cordon.exe`
	for _, c := range []struct {
		shell Shell
		words []string
		want  string
	}{
		{Cmd, []string{self, "wt", "authorize-main"}, `"C:\Users\李 雷\cordon.exe" wt authorize-main`},
		{PowerShell, []string{self, "wt", "authorize-main"}, `& "C:\Users\李 雷\cordon.exe" wt authorize-main`},
		{POSIX, []string{self, "wt"}, `'C:\Users\李 雷\cordon.exe' wt`},
		{PowerShell, []string{`C:\李\cordon.exe`, "a@1", "@a/b", "a,b", "it's"}, `C:\李\cordon.exe a@1 "@a/b" "a,b" "it's"`},
		{PowerShell, []string{"x", "$(calc)", "a`b", `“it’s” 'so'`, ""}, "x '$(calc)' 'a`b' '“it’’s” ''so''' \"\""},
		{Cmd, []string{"x", "a&b", "%PATH%", `C:\a b\`, `say "hi"`, ""}, `x "a&b" ^%"PATH"^% "C:\a b\\" "say ""hi""" ""`},
	} {
		if got := c.shell.Command(c.words...); got != c.want {
			t.Errorf("%s: got %s, want %s", c.shell, got, c.want)
		}
	}
}

func TestTheUsersShellIsToldByItsVariables(t *testing.T) {
	for _, c := range []struct {
		system, variables string
		want              Shell
	}{{"darwin", "PROMPT", POSIX}, {"windows", "", PowerShell}, {"windows", "PROMPT", Cmd}, {"windows", "PROMPT MSYSTEM", POSIX}} {
		getenv := func(name string) string { return strings.Repeat("x", strings.Count(c.variables, name)) }
		if got := usersShell(c.system, getenv); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

// throughCmd is what cmd hands to a program. It fails where cmd would act on a character.
func throughCmd(t *rapid.T, line string) (passed string) {
	quoted, escaped := false, false
	for _, char := range line {
		switch {
		case escaped:
			escaped = false
		case char == '"':
			quoted = !quoted
		case char == '%' || !quoted && strings.ContainsRune("&|<>()", char):
			t.Fatalf("cmd acts on the %c of %s", char, line)
		case char == '^' && !quoted:
			escaped = true
			continue
		}
		passed += string(char)
	}
	return passed
}

// splitAsProgram follows the C runtime's rules for a command line.
func splitAsProgram(line string) []string {
	words, quoted := []string{""}, false
	for line != "" {
		rest := strings.TrimLeft(line, `\`)
		word, backslashes := &words[len(words)-1], len(line)-len(rest)
		switch {
		case backslashes > 0 && strings.HasPrefix(rest, `"`):
			*word, line = *word+strings.Repeat(`\`, backslashes/2)+rest[:backslashes%2], rest[backslashes%2:]
		case backslashes > 0:
			*word, line = *word+line[:backslashes], rest
		case quoted && strings.HasPrefix(line, `""`):
			*word, line = *word+`"`, line[2:]
		case line[0] == '"':
			quoted, line = !quoted, line[1:]
		case line[0] == ' ' && !quoted:
			words, line = append(words, ""), line[1:]
		default:
			*word, line = *word+line[:1], line[1:]
		}
	}
	return words
}

func TestAnyArgumentsGetThroughCmd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringOf(rapid.SampledFrom([]rune(`a李 \"%^&|<>()@,;=`))), 1, 4).Draw(t, "words")
		line := Cmd.Command(words...)
		if got := splitAsProgram(throughCmd(t, line)); !slices.Equal(got, words) {
			t.Fatalf("%s gives %q", line, got)
		}
	})
}

func TestOnlyBatchFilesAndLinesGoThroughCmd(t *testing.T) {
	for want, argv := range map[string][]string{
		`/d /s /c "node -e "pack('a b')""`:       {`C:\Windows\System32\CMD.EXE`, "/d", "/s", "/c", `node -e "pack('a b')"`},
		`/d /s /c ""C:\a b\npm.cmd" pack "c&d""`: {`C:\a b\npm.cmd`, "pack", "c&d"},
		"":                                       {`C:\a.cmd\node.exe`, "/d", "/s", "/c", "x"},
	} {
		if got, needed := ThroughCmd(argv[0], argv[1:]); got != want || needed != (want != "") {
			t.Errorf("%q: got %s, want %s", argv, got, want)
		}
	}
}

func TestABatchFileDoesNotSpellTheUsersName(t *testing.T) {
	const cache = `C:\Users\李 雷\AppData\Local\cordon`
	launcher := Launcher{
		Dir: cache + `\hosts\bin`, Name: "dsh", Path: []string{cache + `\hosts\bin`, `C:\100% node`},
		Argv: []string{`C:\100% node\node.exe`, `c:\users\李 雷\AppData\Local\cordon\tools\pnpm.cjs`},
	}
	file, content, env := launcher.Script(true)
	const end = "set \"PATH=%dp0%\\;C:\\100%% node;%PATH%\"\r\n\"C:\\100%% node\\node.exe\" \"%dp0%\\..\\..\\tools\\pnpm.cjs\" %*\r\n"
	if file != "dsh.cmd" || !isASCII(content) || env != nil || !strings.HasSuffix(content, end) {
		t.Errorf("%s:\n%s", file, content)
	}

	launcher.Argv[0] = `D:\软件\node.exe`
	_, content, env = launcher.Script(true)
	name, value, _ := strings.Cut(strings.Join(env, ""), "=")
	if !isASCII(content) || value != launcher.Argv[0] || !strings.Contains(content, "\r\n\"%"+name+`%" `) {
		t.Error(content)
	}
}

func TestAShellScriptKeepsItsWords(t *testing.T) {
	dir := t.TempDir()
	file, content, _ := Launcher{Name: "show", Path: []string{"/it's here"}, Argv: []string{"sh", "-c", `echo "${PATH%%:*}|$0|$1"`, "a b"}}.Script(false)
	if err := os.WriteFile(filepath.Join(dir, file), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("sh", filepath.Join(dir, file), "$c").Output(); err != nil || string(out) != "/it's here|a b|$c\n" {
		t.Errorf("%s %v", out, err)
	}
}
