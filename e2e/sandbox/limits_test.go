//go:build linux

package sandbox_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Each command takes a few times its limit and no more, whether or not it is stopped.
func namedLimits(t *testing.T, s *subject) {
	runners := []sandbox.Runner{s.runner}
	// Root's sandbox then has a user namespace, as an ordinary user's does.
	if bubblewrap, ok := s.runner.(sandbox.Bubblewrap); ok && os.Geteuid() == 0 {
		bubblewrap.KeepRoot = true
		runners = append(runners, bubblewrap)
	}
	for _, runner := range runners {
		small := start(t, s.name, runner)
		must(t, small.BoundBy(small.ctx, wire.Limits{Memory: 24 << 20, Processes: 20, Disk: 4 << 20}))
		for _, each := range []struct{ line, passed string }{
			{`x=01234567; while [ ${#x} -lt 30000000 ]; do x=$x$x; done; sleep 60; :`, "24 MiB of memory"},
			{`i=0; while [ $i -lt 40 ]; do sleep 60 & i=$((i+1)); done; sleep 60`, "20 processes"},
			{`head -c 9000000 /dev/zero >"$1/big"; sleep 60`, "4 MiB of new files; the largest is /cordon/writable/big"},
			{`exec 3>"$1/gone"; rm "$1/gone"; head -c 9000000 /dev/zero >&3; sleep 60`, "4 MiB of new files"},
			{`head -c 1000000 /dev/zero >"$1/small"; sleep 1 & sleep 0.3`, ""},
			{`head -c 50000000 /dev/zero >/dev/shm/big; sleep 60`, "24 MiB of memory"},
		} {
			_, exit := small.run(t, shell(each.line, small.writable.Target))
			if !strings.Contains(exit.Passed, each.passed) || (each.passed == "") != (exit == wire.Exit{}) {
				t.Errorf("%s ended %+v; want %q", each.line, exit, each.passed)
			}
			if left, err := small.Leftovers(small.ctx, 30*time.Second); left != nil || err != nil {
				t.Errorf("%s left %v: %v", each.line, left, err)
			}
		}
	}
}
