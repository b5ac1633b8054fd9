package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/say/zh"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// chooseLanguage says whether the command will speak another language than English. One that a program reads never does.
func chooseLanguage(args []string) bool {
	forProgram := len(args) > 0 && slices.Contains([]string{"sidecar", "guest", "action"}, args[0]) ||
		len(args) > 1 && args[0] == "pod" && args[1] == "exec"
	if forProgram || runByAgent() || say.Wanted() != zh.Catalogue.Language {
		return false
	}
	say.Use(zh.Catalogue)
	return true
}

// printf writes a sentence in the user's language.
func printf(out io.Writer, format string, values ...any) {
	fmt.Fprint(out, say.Localf(format, values...))
}

// localLine is a sentence that may hold foreign text, in the user's language and on one line.
func localLine(sentence string) string { return text.Line(say.Local(sentence)) }

// localAll translates the headings of a table.
func localAll(words ...string) []string {
	for i := range words {
		words[i] = say.Local(words[i])
	}
	return words
}

// printLocalHelp stands in for cobra's help, whose headings are English and whose columns count bytes.
func printLocalHelp(command *cobra.Command, _ []string) {
	out := command.OutOrStdout()
	section := func(heading string, rows ...[]string) {
		if len(rows) > 0 {
			fmt.Fprintf(out, "\n%s\n%s", say.Local(heading), text.Columns(rows))
		}
	}
	about := command.Long
	if about == "" {
		about = command.Short
	}
	fmt.Fprintln(out, strings.TrimSpace(say.Recall(about)))
	var usage, subcommands [][]string
	if command.Runnable() {
		usage = append(usage, []string{"", strings.Replace(command.UseLine(), "[flags]", say.Local("[flags]"), 1)})
	}
	if command.HasAvailableSubCommands() {
		usage = append(usage, []string{"", command.CommandPath() + " " + say.Local("[command]")})
	}
	section("Usage:", usage...)
	if command.HasExample() {
		section("Examples:", []string{command.Example})
	}
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() || sub.Name() == "help" {
			subcommands = append(subcommands, []string{"", sub.Name(), say.Recall(sub.Short)})
		}
	}
	section("Available Commands:", subcommands...)
	section("Flags:", flagRows(command.LocalFlags())...)
	section("Global Flags:", flagRows(command.InheritedFlags())...)
	if command.HasAvailableSubCommands() {
		printf(out, "\nUse \"%s [command] --help\" for more information about a command.\n", command.CommandPath())
	}
}

func flagRows(flags *pflag.FlagSet) (rows [][]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		local, name := *flag, "    --"+flag.Name
		local.Usage = say.Recall(flag.Usage)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", --" + flag.Name
		}
		value, usage := pflag.UnquoteUsage(&local)
		if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
			usage = say.Localf("%s (default %s)", usage, flag.DefValue)
		}
		rows = append(rows, []string{"", strings.TrimRight(name+" "+say.Local(value), " "), usage})
	})
	return rows
}
