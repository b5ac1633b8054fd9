package gitcmd

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestConfigurationReadsAsGitReadsIt(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"sample": "\ufeff# comment\r\n[Push] Default = upstream ; why\r\n" +
		"[remote \"O.\\\"k\"]\n\tmirror\n" +
		"\tpush = \" a#b \"  c\\\n d\\n\n\tpush=\n[branch.Old]\nmerge=x # y\n[alias]\n  up = \"!f() { git push; }; f\"\n"})
	file := filepath.Join(dir, "sample")
	var got []string
	for _, each := range new(Disk).config(file) {
		got = append(got, strings.TrimSuffix(each.key+"\n"+each.value, "\ntrue"))
	}
	fromGit, err := exec.Command("git", "config", "-f", file, "-lz").Output()
	if err != nil || strings.Join(got, "\x00")+"\x00" != string(fromGit) {
		t.Errorf("got %q, git says %q: %v", got, fromGit, err)
	}
}

func FuzzGitSyntax(f *testing.F) {
	f.Add("[remote \"o\\\"k\"]\r\n\tpush = \" a#b \" c\\\n d ; e\n[a.B] c\n")
	f.Add(`'a=b' "c d"\ e`)
	f.Fuzz(func(t *testing.T, data string) {
		parseConfig(data)
		refTable(data)
		SplitWords(data)
		if words := SplitWords(Quote(data) + " x"); !slices.Equal(words, []string{data, "x"}) {
			t.Fatalf("%q came back as %q", data, words)
		}
		escaped := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(data)
		if got := parseConfig("[a]\nb = \"" + escaped + "\"\n"); !slices.Equal(got, []setting{{"a.b", data}}) {
			t.Fatalf("%q came back as %q", data, got)
		}
	})
}
