package up

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Down stops the instance at dshHome and returns its final verdict, once nothing of it is left.
func Down(ctx context.Context, dshHome string) (Verdict, error) {
	stateFile := filepath.Join(dshHome, stateName)
	r, path, err := findRecord(stateFile)
	var final Verdict
	if err == nil && r.Final == nil {
		if err = r.askLast(ctx, request{Op: opStop}, &final); !errors.Is(err, errNoSupervisor) {
			return final, err
		}
		r, _, _ = findRecord(stateFile) // It may have been ending by itself just then.
	}
	switch {
	case r.Final != nil:
		return *r.Final, os.Remove(path)
	case !errors.Is(err, os.ErrNotExist) && !errors.Is(err, errNoSupervisor):
		return final, err
	}
	return final, fmt.Errorf("no instance runs at %s: it has already stopped, or that is not the DSH_HOME that `cordon up` printed%s", dshHome, ListRunning())
}

// ListRunning is the end of a message that names the instances that are up.
func ListRunning() string {
	if homes := Running(); len(homes) > 0 {
		return "\nThese are up:\n  " + strings.Join(homes, "\n  ")
	}
	return ""
}
