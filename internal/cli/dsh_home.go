package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// userDSHHome finds the user's own DSH home by DSH's rules.
func userDSHHome() (string, error) {
	home := os.Getenv("DSH_HOME")
	if strings.TrimSpace(home) == "" {
		home = "~/.dsh"
	}
	if rest, ok := strings.CutPrefix(home, "~"); ok && (rest == "" || rest[0] == '/' || rest[0] == '\\') {
		user, err := os.UserHomeDir()
		return filepath.Join(user, rest), err
	}
	return filepath.Abs(home)
}
