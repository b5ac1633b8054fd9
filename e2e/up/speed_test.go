//go:build linux

package up_test

import (
	"os/exec"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
)

func BenchmarkEvalAgainstNode(b *testing.B) {
	u := newUser(b)
	state := u.up("--browser").Browser.State
	measure.Race(b, 50, func() func() {
		u.eval(state, "document.title")
		return nil
	}, func() func() {
		must(0, exec.Command("node", "-e", "0").Run())(b)
		return nil
	})
}

func BenchmarkUpAgainstBareHost(b *testing.B) {
	u := newUser(b)
	plugin, dsh := testenv.Plugin("ok-browser"), testenv.DSH(b)
	measure.Race(b, 50, func() func() {
		v := u.up(plugin)
		return func() { u.down(v) }
	}, func() func() {
		host := measure.NewBareHost(b, dsh)
		host.Run("dsh", "plugin", "--profile", "web", "add", "--offline", plugin)
		return host.Boot()
	})
}
