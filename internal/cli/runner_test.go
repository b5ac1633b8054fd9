//go:build unix

package cli

import (
	"cmp"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/spf13/cobra"
)

// runnerChosen parses arguments on a machine with no sandbox. With an answer, a person at a terminal has typed that.
func runnerChosen(t *testing.T, answer string, hidden bool, arguments ...string) (name string, questions int) {
	var flags runnerFlags
	command := &cobra.Command{}
	flags.addTo(command)
	command.Flags().Lookup(unsafeLocalFlag).Hidden = hidden
	command.SetContext(t.Context())
	screen, terminal, err := pty.Open()
	if err = cmp.Or(err, command.ParseFlags(arguments)); err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	if command.SetErr(io.Discard); answer != "" {
		defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
		os.Stdin = terminal
		command.SetErr(terminal)
		_, _ = screen.WriteString(answer)
	}
	first, err1 := flags.choice()
	again, err2 := flags.choice()
	if err1 != nil || err2 != nil || first != again {
		t.Fatal(first, err1, again, err2)
	}
	_, _ = terminal.WriteString("end.")
	defer terminal.Close()
	shown, buffer := "", make([]byte, 4096)
	for err == nil && !strings.Contains(shown, "end.") {
		var n int
		n, err = screen.Read(buffer)
		shown += string(buffer[:n])
	}
	return first.Name, strings.Count(shown, "[y/N]")
}

func TestOnlyAYesLetsAPluginRunUnconfined(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("CORDON_CACHE", t.TempDir())
	for _, c := range []struct {
		answer, arguments, session string
		cohort                     bool
		want                       string
		questions                  int
	}{
		{},
		{arguments: "--unsafe-local", want: "local"},
		{answer: "y\n", want: "local", questions: 1},
		{answer: "\n", questions: 1},
		{answer: "y\n", session: "an agent's"},
		{answer: "y\n", arguments: "--runner docker --unsafe-local", want: "docker"},
		{answer: "y\n", arguments: "--unsafe-local", cohort: true},
	} {
		t.Setenv("DSH_SESSION_ID", c.session)
		if got, questions := runnerChosen(t, c.answer, c.cohort, strings.Fields(c.arguments)...); got != c.want || questions != c.questions {
			t.Errorf("%+v: the runner is %q after %d questions", c, got, questions)
		}
	}
}
