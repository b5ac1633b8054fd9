//go:build linux

package hosts_test

import (
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

func TestDoctorFindsAHostThatIgnoresDenials(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	// Neither a listener's denial nor a guard's stops a call here.
	deaf := standin.DSH(t, standin.V022, standin.Change{File: "dsh-tools", Old: "if (denialReason !== void 0)", New: "if (false)"})
	user := realhost.Empty(t, realhost.Options{})
	table := strings.Join(strings.Fields(user.Sh(t, user.Home, `"$1" doctor --dsh `+deaf+` || echo "exit $?"`)), " ")
	contains(t, table, "ok dsh 0.2.2-rc.5", "ok bundle", "FAILED guard the host went on with a write", "exit 3")
	contains(t, table, "ok control", "ok check right about")
	user.Shows(t, user.DSHHome, "ls", "settings.yaml")
}
