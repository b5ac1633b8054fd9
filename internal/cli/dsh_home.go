package cli

import "github.com/dsh-cordon/cordon/internal/dsh"

// userDSHHome finds the user's own DSH home by DSH's rules.
func userDSHHome() (string, error) {
	home, _, err := dsh.UserHome()
	return home, err
}
