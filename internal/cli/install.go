package cli

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

func init() { register(newInstallCommand) }

func newInstallCommand() *cobra.Command {
	var target installTarget
	command := &cobra.Command{
		Use:   "install --profile NAME",
		Short: "Add Cordon's bundle to a DSH profile, or update it there",
		Long: "Adds the package dsh-cordon, with this binary inside, to a profile through `dsh plugin add`.\n" +
			"Nothing is downloaded for it. Run it again after updating Cordon.",
		Example: "  cordon install --profile web",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := target.locate(); err != nil {
				return err
			}
			if err := target.install(command); err != nil {
				return exit(1, err)
			}
			fmt.Fprintf(command.OutOrStdout(), "Installed %s %s in %s.\nRestart DSH if it is running with the profile %s.\n",
				bundle.Name, version.Cordon, target.dir, target.profile)
			return nil
		},
	}
	target.addFlags(command)
	return command
}

func (t *installTarget) install(command *cobra.Command) error {
	_, bundles, err := t.installed()
	if err != nil {
		return err
	}
	for _, other := range []string{"dsh-worktree-guard", "dsh-isolation-pod", "dsh-testkit"} {
		if slices.Contains(bundles, other) {
			return fmt.Errorf("the profile has %s, whose rows or tools have the same names as Cordon's. Remove it first:\n  %s",
				other, text.ShellCommand("dsh", "plugin", "--profile", t.profile, "remove", other))
		}
	}
	tarball, err := packOwnBundle()
	if err != nil {
		return err
	}
	// pnpm reads the tarball again whenever it repairs the profile, so it stays there. The hash in its
	// name makes pnpm see a new build of the same version.
	sum := sha256.Sum256(tarball)
	name := fmt.Sprintf("%s-%s-%x.tgz", bundle.Name, version.Cordon, sum[:6])
	path := filepath.Join(t.dir, tarballFolder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, tarball, 0o644); err != nil {
		return err
	}
	defer t.dropUnusedTarballs()
	// Relative to the profile, since on Windows dsh hands the argument to a shell unquoted.
	if err := t.plugin(command, "add", "file:"+tarballFolder+"/"+name); err != nil {
		return err
	}
	if _, bundles, err := t.installed(); err != nil || !slices.Contains(bundles, bundle.Name) {
		return errors.Join(fmt.Errorf("dsh succeeded, but %s does not list %s as a bundle", t.manifest(), bundle.Name), err)
	}
	return nil
}

// packOwnBundle packs the embedded shell with the running binary.
func packOwnBundle() ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	files, err := bundle.Files()
	if err != nil {
		return nil, err
	}
	binaries := map[string]string{bundle.BinaryPath(runtime.GOOS, runtime.GOARCH): self}
	// dsh_test needs it for a container, and says so if it is missing.
	if linux, err := tools.LinuxBinary(self, runtime.GOARCH); err == nil {
		binaries[bundle.BinaryPath("linux", runtime.GOARCH)] = linux
	}
	var tarball bytes.Buffer
	err = bundle.Pack(&tarball, files, binaries)
	return tarball.Bytes(), err
}
