package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// exitInfrastructure is the code for a machine, registry or host that failed us.
const exitInfrastructure = 3

const (
	hostFlagHelp    = "the `host`: an exact version, latest, or the path of a dsh, a built checkout or the desktop app"
	hostFlagDefault = "default: your own if the plugin accepts it, else the newest that it accepts"
)

func init() { register(newHostCommand) }

// openTools returns the tools of a command, which tell of slow steps on its stderr.
func openTools(ctx context.Context, command *cobra.Command) (*tools.Tools, error) {
	toolset, err := tools.New(ctx, func(message string) { command.PrintErrln(text.Inert(say.Local(message))) })
	if err != nil {
		return nil, exit(exitInfrastructure, err)
	}
	return toolset, nil
}

func newHostCommand() *cobra.Command {
	host := &cobra.Command{
		Use:   "host",
		Short: "Manage the cached DSH versions",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	host.AddCommand(newHostListCommand(), &cobra.Command{
		Use:   "install [VERSION]",
		Short: "Install an exact version, or latest (default " + store.DefaultVersion + ")",
		Args:  cobra.MaximumNArgs(1),
		RunE: withHost(func(host *store.Host) (string, error) {
			return say.Localf("DSH %s is installed: %s", host.Version, describeHost(host.Record)), nil
		}),
	}, &cobra.Command{
		Use:   "path [VERSION]",
		Short: "Print the dsh executable of a version, installing it if needed",
		Args:  cobra.MaximumNArgs(1),
		RunE:  withHost((*store.Host).Executable),
	}, &cobra.Command{
		Use:   "remove VERSION",
		Short: "Remove a version from the cache",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			toolset, err := openTools(command.Context(), command)
			if err == nil {
				err = store.Remove(toolset, args[0])
			}
			if err == nil {
				printf(command.OutOrStdout(), "Removed DSH %s\n", args[0])
			}
			return err
		},
	})
	return host
}

// withHost prints what result says of the host that the arguments name. No package's script runs
// in a host's install, so it needs no sandbox.
func withHost(result func(*store.Host) (string, error)) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		version := cmp.Or(strings.Join(args, ""), store.DefaultVersion)
		if err := store.CheckVersion(version); err != nil && version != store.Latest {
			return err
		}
		ctx, stop := interruptible(command.Context())
		defer stop()
		toolset, err := openTools(ctx, command)
		if err != nil {
			return err
		}
		if version == store.Latest {
			if version, err = store.Newest(ctx, toolset); err != nil {
				return cmp.Or(context.Cause(ctx), exit(exitInfrastructure, err))
			}
		}
		host, err := store.Get(ctx, toolset, version)
		if err != nil {
			return cmp.Or(context.Cause(ctx), exit(exitInfrastructure, err))
		}
		defer host.Close()
		line, err := result(host)
		if err != nil {
			return exit(exitInfrastructure, err)
		}
		fmt.Fprintln(command.OutOrStdout(), line)
		return nil
	}
}

func describeHost(record store.Record) string {
	return strings.TrimSuffix(say.Localf("%d packages, %.19s", len(record.Packages), record.Digest)+"; "+say.Local(record.Mixed()), "; ")
}

func newHostListCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "list",
		Short: "List the cached versions",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			toolset, err := openTools(command.Context(), command)
			if err != nil {
				return err
			}
			hosts := store.List(toolset)
			if asJSON {
				return printJSON(command.OutOrStdout(), hosts)
			}
			if len(hosts) == 0 {
				command.PrintErrln(say.Local("No host is cached yet. `cordon test` and `cordon host install` fetch one."))
			}
			var rows [][]string
			for _, host := range hosts {
				rows = append(rows, []string{host.Version, host.Platform, describeHost(host.Record)})
			}
			_, err = fmt.Fprint(command.OutOrStdout(), text.Columns(rows))
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every package")
	return command
}
