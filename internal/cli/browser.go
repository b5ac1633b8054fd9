package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
)

func init() { register(newBrowserCommand) }

// printInertJSON prints value with tokens hidden, and with escapes for characters that could steer a terminal.
func printInertJSON(out io.Writer, value any, indent bool, token string) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	if encoder.SetEscapeHTML(false); indent {
		encoder.SetIndent("", "  ")
	}
	_ = encoder.Encode(value)
	hidden := text.HideTokens(encoded.String())
	if token != "" {
		hidden = strings.ReplaceAll(hidden, token, "***")
	}
	var inert strings.Builder
	for _, character := range hidden {
		if character > '~' && (unicode.IsControl(character) || unicode.Is(unicode.Bidi_Control, character)) {
			fmt.Fprintf(&inert, `\u%04x`, character)
		} else {
			inert.WriteRune(character)
		}
	}
	_, _ = io.WriteString(out, inert.String())
}

// browserCommands holds what the commands under `cordon browser` share.
type browserCommands struct {
	stateFile string
	index     int
	pretty    bool
	token     string
}

// print ends every command: one JSON object, and exit 1 on failure.
func (b *browserCommands) print(command *cobra.Command, result any, failure error) error {
	fields, isMap := result.(browse.Output)
	if !isMap {
		encoded, _ := json.Marshal(result)
		_ = json.Unmarshal(encoded, &fields)
	}
	if fields == nil {
		fields = browse.Output{}
	}
	if fields["ok"] = failure == nil; failure != nil {
		fields["error"] = failure.Error()
	}
	printInertJSON(command.OutOrStdout(), fields, b.pretty, b.token)
	if failure != nil {
		return exit(cmp.Or(signalCode(failure), 1), nil)
	}
	return nil
}

func newBrowserCommand() *cobra.Command {
	b := &browserCommands{}
	group := &cobra.Command{
		Use:   "browser COMMAND",
		Short: "Drive the browser of cordon up, or one of its own",
		Long: "Drive a headless Chromium. Each command prints one JSON object with \"ok\", and exits 1 on failure.\n\n" +
			"A selector is CSS, text=Words, role=button[name=\"Save\"], or a ref=... from a snapshot's outline.",
		Example: "  cordon browser snapshot --state \"$DSH_HOME/browser.state\" --pretty\n" +
			"  cordon browser click --state \"$DSH_HOME/browser.state\" --selector text=Settings --width 375",
		Args: cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return command.Help()
			}
			unknown := say.Errorf("%q is not a browser command; `cordon browser --help` lists them", args[0])
			return b.print(command, nil, exitError{exitUsage, unknown})
		},
	}
	flags := group.PersistentFlags()
	flags.StringVar(&b.stateFile, "state", "browser.state", "the browser's state `file`; an instance's is DSH_HOME/browser.state")
	flags.IntVar(&b.index, "index", 0, "the tab, counted from 0 in the order of opening")
	flags.BoolVar(&b.pretty, "pretty", false, "indent the JSON")
	flags.Bool("json", true, "no effect: the output is always JSON")
	group.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if errors.As(err, new(*pflag.NotExistError)) {
			err = exitError{exitUsage, say.Errorf("%w; `%s --help` lists the flags", err, command.CommandPath())}
		}
		return b.print(command, nil, err)
	})
	group.AddCommand(b.launch(), b.quit(), b.snapshot(), b.click(), b.fill(), b.press(), b.wait(),
		b.eval(), b.screenshot(), b.console(), b.check())
	return group
}

func (b *browserCommands) launch() *cobra.Command {
	var options browse.LaunchOptions
	var detached bool
	type launched struct {
		*browse.State
		Error string
	}
	command := &cobra.Command{
		Use:   "launch",
		Short: "Start a browser: an instance's, inside its sandbox, or else one on this machine",
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := interruptible(command.Context())
			defer stop()
			if options.StateFile = b.stateFile; detached {
				surviveClosedOutput()
				ctx, starter := daemon.Detached(ctx)
				ready := func(state browse.State) { starter.Hand(launched{State: &state}, true) }
				if err := browse.Launch(ctx, options, ready); err != nil {
					starter.Hand(launched{Error: err.Error()}, false)
				}
				return nil
			}
			var result launched
			var err error
			if result.State, err = browse.LaunchInInstance(ctx, options); err == nil && result.State == nil {
				err = daemon.Detach(ctx, detachedArguments(command), func(string) {}, &result)
			}
			if result.Error != "" {
				err = errors.New(result.Error)
			}
			return b.print(command, result.State, err)
		},
	}
	flags := command.Flags()
	flags.IntVar(&options.Port, "port", 0, "the DevTools port on loopback; 0 picks a free one")
	flags.StringVar(&options.UserDataDir, "user-data-dir", "", "a profile `folder` to use and keep (default: a scratch one)")
	flags.StringVar(&options.Chrome, "chrome", "", "the browser's `program`")
	flags.BoolVar(&options.Offline, "offline", false, "reach nothing but loopback")
	flags.DurationVar(&options.Idle, "idle", daemon.DefaultIdle, "quit after this long unused; 0 is never")
	flags.BoolVar(&detached, detachedFlag, false, "")
	_ = flags.MarkHidden(detachedFlag)
	return command
}

func (b *browserCommands) quit() *cobra.Command {
	return &cobra.Command{
		Use:   "quit",
		Short: "Stop the browser and remove its profile",
		RunE: func(command *cobra.Command, _ []string) error {
			quit, err := browse.QuitBrowser(command.Context(), b.stateFile)
			return b.print(command, quit, err)
		},
	}
}

// missingFlag returns an error for the first of the flags that was not given.
func missingFlag(command *cobra.Command, names ...string) error {
	if at := slices.IndexFunc(names, func(name string) bool { return !command.Flags().Changed(name) }); at >= 0 {
		return say.Errorf("%s needs --%s", command.Name(), names[at])
	}
	return nil
}
