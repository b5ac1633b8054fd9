//go:build soak && linux

package soak_test

import (
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// The disk is far smaller than the limit, and the plugin dies of its own error before the guest may have looked.
func TestAPluginThatFillsTheDiskFails(t *testing.T) {
	dir := testrun.Plugin(t, "filler", `fs.writeFileSync(path.join(os.homedir(), 'big'), Buffer.alloc(128 << 20, 1))`, nil)
	testrun.New(t, testenv.Plugin("ok-own-data"), "--case", "install-plugin").Expect(report.Passed)
	onSmallDisk(testrun.New(t, dir), filepath.Join(testenv.Cache, "scratch"), "96m").
		Expect(report.Failed, "the room that was left on the disk; the largest is /cordon/home/big").Passes("reboot.outcome")
}
