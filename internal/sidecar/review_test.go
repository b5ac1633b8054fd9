package sidecar

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/podtest"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestThePanelLeavesOutThePodsFolders(t *testing.T) {
	world := podtest.New(t, testenv.Dir(t))
	task := world.Completed(pod.Request{Prompt: "a task"})
	dirs, err := outsidePods(world.DSHHome, task.Dir, filepath.Join(task.Dir, "inside"), "relative", world.Target)
	if err != nil || !slices.Equal(dirs, []string{world.Target}) {
		t.Errorf("got %q, %v", dirs, err)
	}
}
