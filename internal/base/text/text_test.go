package text

import (
	"os/exec"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestDecodeFollowsTheByteOrderMark(t *testing.T) {
	for _, saved := range []string{"a中", "\ufeffa中", "\xff\xfea\x00\x2d\x4e", "\xfe\xff\x00a\x4e\x2d"} {
		if got, err := Decode([]byte(saved)); string(got) != "a中" || err != nil {
			t.Errorf("%q reads as %q, %v", saved, got, err)
		}
	}
}

func TestInertLeavesNoControlCharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inert := Inert(strings.Join(rapid.SliceOf(rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"\x1b[", "31m", "\r", "\u202e", "\x9b"}))).Draw(t, "parts"), ""))
		if strings.ContainsFunc(inert, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\u202e' }) || Inert(inert) != inert {
			t.Fatalf("%q", inert)
		}
	})
	if got := Inert("\x1b[31m红\x1b[0m\r\n"); got != "红\n" {
		t.Errorf("%q", got)
	}
}

func TestShellCommandSurvivesAShell(t *testing.T) {
	words := []string{"", "plain", "a b", "it's", "$(false)", "`x`", "a\nb", "插件", "*", "~", `\`, "#"}
	out, err := exec.Command("sh", "-c", "printf '%s|' "+ShellCommand(words...)).Output()
	if want := strings.Join(words, "|") + "|"; string(out) != want || err != nil {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestTailKeepsTheEnd(t *testing.T) {
	var tail Tail
	for range 1000 {
		_, _ = tail.Write([]byte(strings.Repeat("x", 999) + "y"))
	}
	if got := tail.String(); len(got) != tailBytes || !strings.HasSuffix(got, "xy") {
		t.Error(len(got))
	}
}

func TestHideTokensHidesAllOfEach(t *testing.T) {
	if got := HideTokens("open /?token=a+b/c==&x=1, or /?x=1&TOKEN=d%2F; a token=5"); got != "open /?token=***&x=1, or /?x=1&TOKEN=***; a token=5" {
		t.Error(got)
	}
}
