package up

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
)

const methodStop = "stop"

// Down stops the instance at dshHome and returns its final verdict, once nothing of it is left.
func Down(ctx context.Context, dshHome string) (Verdict, error) {
	stateFile := filepath.Join(dshHome, browse.StateName)
	r, err := daemon.Find(stateFile)
	var final Verdict
	if err == nil && r.Final == nil {
		if err = r.CallLast(ctx, methodStop, &final); !errors.Is(err, daemon.ErrGone) {
			return final, err
		}
		r, _ = daemon.Find(stateFile) // It may have been ending by itself just then.
	}
	switch {
	case r.Final != nil:
		err = errors.Join(json.Unmarshal(r.Final, &final), r.Remove())
		return final, err
	case !errors.Is(err, os.ErrNotExist) && !errors.Is(err, daemon.ErrGone):
		return final, err
	}
	return final, say.Errorf("no instance runs at %s: it has already stopped, or that is not the DSH_HOME that `cordon up` printed\n%s",
		dshHome, ListRunning())
}

// ListRunning names the instances that are up.
func ListRunning() string {
	if homes := daemon.Running(); len(homes) > 0 {
		return say.Sprintf("These are up:\n  %s", strings.Join(homes, "\n  "))
	}
	return "Nothing is up."
}
