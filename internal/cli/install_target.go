package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// tarballFolder, in the profile, holds the package that pnpm installs from.
const tarballFolder = ".cordon"

// installTarget is the user's real profile that install and uninstall change.
type installTarget struct {
	profile, dsh string
	home, dir    string
}

func (t *installTarget) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&t.profile, "profile", "", "the profile in $DSH_HOME, such as web or headless")
	command.Flags().StringVar(&t.dsh, "dsh", "dsh", "the dsh executable")
	_ = command.MarkFlagRequired("profile")
}

// locate checks the flags, and finds the profile by DSH's own rules.
func (t *installTarget) locate() (err error) {
	if !filepath.IsLocal(t.profile) || strings.ContainsAny(t.profile, `/\`) || t.profile[0] == '-' || t.profile == "." || t.profile == "node_modules" {
		return fmt.Errorf("%q is not a profile name: give one such as web or headless", t.profile)
	}
	found, err := exec.LookPath(t.dsh)
	if err != nil {
		return fmt.Errorf("can't run DSH: %w\nName its executable with --dsh PATH", err)
	}
	if t.dsh, err = filepath.Abs(found); err != nil {
		return err
	}
	t.home, err = userDSHHome()
	t.dir = filepath.Join(t.home, "profiles", t.profile)
	return err
}

// plugin runs `dsh plugin`, and shows its output only if it fails.
func (t *installTarget) plugin(command *cobra.Command, args ...string) error {
	run := exec.CommandContext(command.Context(), t.dsh, append([]string{"plugin", "--profile", t.profile}, args...)...)
	run.Dir = t.dir
	run.Env = append(run.Environ(), "DSH_HOME="+t.home)
	if out, err := run.CombinedOutput(); err != nil {
		return fmt.Errorf("dsh plugin %s failed (%w):\n%s", args[0], err, strings.TrimSpace(string(out)))
	}
	return nil
}

func (t *installTarget) manifest() string { return filepath.Join(t.dir, "package.json") }

// installed returns where the profile takes the package from ("" if it doesn't), and all the bundles that it loads.
func (t *installTarget) installed() (source string, bundles []string, err error) {
	data, err := text.ReadFile(t.manifest(), 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil, nil
	}
	if err != nil {
		return "", nil, err
	}
	var manifest struct {
		Dependencies map[string]string
		DSH          struct{ Profile struct{ Bundles []string } }
	}
	if err := json.Unmarshal(data, &manifest); err != nil {
		return "", nil, fmt.Errorf("%s: %w", t.manifest(), err)
	}
	return manifest.Dependencies[bundle.Name], manifest.DSH.Profile.Bundles, nil
}

// dropUnusedTarballs leaves only the tarball that the profile names, and no empty folder.
func (t *installTarget) dropUnusedTarballs() {
	source, _, err := t.installed()
	if err != nil {
		return
	}
	folder := filepath.Join(t.dir, tarballFolder)
	tarballs, _ := fs.Glob(os.DirFS(folder), bundle.Name+"-*.tgz")
	for _, name := range tarballs {
		if !strings.HasSuffix(source, name) {
			_ = os.Remove(filepath.Join(folder, name))
		}
	}
	if os.Remove(folder) == nil {
		_ = os.Remove(t.dir)
	}
}
