package pod_test

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// The target, and then the store with it, lies on a file system that fills up during the export.
func TestAFullDiskRollsBack(t *testing.T) {
	cordon, bwrap := testenv.Cordon(t), testenv.Program(t, "bwrap")
	w := podtest.New(t, testenv.Dir(t))
	task := w.Completed(pod.Request{})
	source := map[string]string{"old": "new", "a/one": strings.Repeat("1", 900_000), "b/two": strings.Repeat("2", 3<<20)}
	testenv.Write(t, task.Dir, source)
	small := filepath.Join(w.Dir, "small")
	must(t, os.Mkdir(small, 0o755))
	for _, store := range []string{"", `cp -r "$DSH_HOME" small/dsh && export DSH_HOME=$PWD/small/dsh`} {
		script := store + `
			mkdir small/target && echo old > small/target/old
			"$0" pod export "$1" --to small/target --move --on-conflict overwrite --yes
			"$0" pod list --exports; find small/target -mindepth 1 | sed 's/^/found /'; cat small/target/old`
		command := exec.Command(bwrap, "--dev-bind", "/", "/", "--size", "2500000", "--tmpfs", small, "sh", "-c", script, cordon, task.ID)
		command.Dir, command.Env = w.Dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + w.Home, "DSH_HOME=" + w.DSHHome}
		out, _ := command.CombinedOutput()
		if got := string(out); !strings.Contains(got, "no space left") || !strings.Contains(got, "was rolled back") ||
			strings.Contains(got, "staging") || !strings.HasSuffix(got, "target\nfound small/target/old\nold\n") ||
			!maps.Equal(podtest.Tree(task.Dir), source) {
			t.Errorf("%s", got)
		}
	}
}
