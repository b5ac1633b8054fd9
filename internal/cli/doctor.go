package cli

import (
	"context"
	"fmt"
	"os/exec"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func init() { register(newDoctorCommand) }

// checkup is one line of `cordon doctor`.
type checkup struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Needed bool   `json:"needed"` // by every test; the others serve only some
	Detail string `json:"detail"` // what was found, or how to mend it
}

func newDoctorCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Show what Cordon found on this machine, and how to mend the rest",
		Long: `Show what Cordon found on this machine, and how to mend the rest. Like a first test, it takes
a missing Node.js or bubblewrap from conda-forge where micromamba is on PATH, and where bubblewrap
can't start it builds the container's image.

Exit code 0 if tests can run, 3 if not.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := interruptible(command.Context())
			defer stop()
			toolset, err := openTools(ctx, command)
			if err != nil {
				return err
			}
			checkups, code := examine(ctx, toolset), 0
			var lines strings.Builder
			for _, found := range checkups {
				mark := "ok"
				if !found.OK && found.Needed {
					mark, code = "MISSING", exitInfrastructure
				} else if !found.OK {
					mark = "absent"
				}
				fmt.Fprintf(&lines, "%-8s%-10s%s\n", mark, found.Name, strings.ReplaceAll(text.Inert(found.Detail), "\n", "\n"+strings.Repeat(" ", 18)))
			}
			if asJSON {
				_ = printJSON(command.OutOrStdout(), checkups)
			} else {
				fmt.Fprint(command.OutOrStdout(), lines.String())
			}
			return exit(code, nil)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func examine(ctx context.Context, toolset *tools.Tools) (checkups []checkup) {
	add := func(name string, needed bool, found string, err error) {
		if err != nil {
			found = err.Error()
		}
		checkups = append(checkups, checkup{name, err == nil, needed, found})
	}
	add("cache", true, string(toolset.Cache), nil)
	noSandbox := toolset.UseRunner(ctx, tools.RunnerChoice{})
	add("sandbox", true, describeRunner(toolset.Runner), noSandbox)
	if noSandbox == nil {
		add("observers", false, "files, processes, ports, network and planted secrets", observerGap(ctx, toolset.Runner))
	}
	engine, err := tools.ContainerEngine(ctx)
	add("container", false, fmt.Sprintf("%s at %s", engine, engine.Program), err)
	address, err := toolset.Registry.URL()
	add("registry", true, address, err)
	if fitted, err := toolset.WithNode(ctx, ""); err != nil {
		add("node", true, "", err)
	} else {
		add("node", true, fitted.Node.Version+" at "+fitted.Node.Program, nil)
		add("pnpm", true, tools.Pnpm.Version+" at "+fitted.PnpmDir, nil)
	}
	chromium, _, err := toolset.Chromium()
	add("chromium", false, chromium, err)
	git, err := exec.LookPath("git")
	if err != nil {
		err = fmt.Errorf("git sources, worktrees and repository pods need it. Install it with: %s", tools.InstallCommand("git"))
	}
	add("git", false, git, err)
	var versions []string
	for _, host := range store.List(toolset) {
		versions = append(versions, host.Version)
	}
	if versions == nil {
		versions = []string{"none yet; the first test installs " + store.DefaultVersion}
	}
	add("hosts", false, strings.Join(versions, ", "), nil)
	return checkups
}

func describeRunner(runner sandbox.Runner) string {
	if bubblewrap, ok := runner.(sandbox.Bubblewrap); ok {
		return "bubblewrap at " + bubblewrap.Program
	}
	return "a container of " + runner.Info().Image + ", which has the Node.js and Chromium below"
}

func observerGap(ctx context.Context, runner sandbox.Runner) error {
	box, err := sandbox.Start(ctx, runner, nil)
	if err != nil {
		return err
	}
	defer box.Close()
	if box.Abilities.NoNetwork != "" {
		return fmt.Errorf("the sandbox still blocks the network, but can't report attempts that ignore its proxy: %s", box.Abilities.NoNetwork)
	}
	return nil
}
