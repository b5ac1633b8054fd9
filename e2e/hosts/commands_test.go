//go:build linux && soak

package hosts_test

import (
	"encoding/json"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

func TestTheFourCommandsOnEachGeneration(t *testing.T) {
	for _, generation := range standin.Later {
		t.Run(string(generation), func(t *testing.T) {
			user, host := realhost.Empty(t, realhost.Options{}), standin.DSH(t, generation)
			good, broken := testenv.Plugin("ok-tool"), testenv.Plugin("bad-boot-throw")
			cordon := func(arguments string, wanted ...string) {
				t.Helper()
				contains(t, user.Sh(t, user.Home, `"$1" `+arguments+` --dsh `+host+` 2>&1 && echo "exit 0" || echo "exit $?"`), wanted...)
			}
			cordon("test "+good, "PASSED", "exit 0")

			user.Sh(t, user.Home, host+" --profile web --dump-config")
			cordon("try --no-browser "+good, "SAFE TO ADD", "exit 0")
			user.Sh(t, user.Home, host+" plugin --profile web add "+broken)
			cordon("bisect --no-browser", "culprit dsh-fixture-bad-boot-throw", "exit 1")

			cordon("up --port 0 "+broken, "reading 'url'", "exit 1")
			var instance struct{ DSHHome string }
			ready := user.Sh(t, user.Home,
				`"$1" up --port 0 --browser --detach --idle 2m --json --dsh `+host+" "+testenv.Plugin("ok-browser")+" 2>up.log || cat up.log")
			if err := json.Unmarshal([]byte(ready), &instance); err != nil {
				t.Fatal(ready)
			}
			user.Sh(t, user.Home, `"$1" down `+instance.DSHHome)
		})
	}
}
