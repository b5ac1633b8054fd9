package up

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

// State is a browser's state file. It is a copy for people and scripts; the supervisor never reads it.
type State struct {
	Version          int    `json:"version"`
	PID              int    `json:"pid"`
	Port             int    `json:"port"`
	ChromePath       string `json:"chromePath"`
	UserDataDir      string `json:"userDataDir"`
	UserDataDirOwned bool   `json:"userDataDirOwned"`
	WSURL            string `json:"wsUrl"`
	LaunchedAt       string `json:"launchedAt"`
	DSHWebPort       *int   `json:"dshWebPort"`
	DSHWebURL        string `json:"dshWebUrl,omitempty"`
	StateFile        string `json:"stateFile"`
}

func readState(path string) (state State, err error) {
	if info, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return state, fmt.Errorf("%s: the state %w, so no browser is running; start one with `cordon up --browser` or `cordon browser launch`, and pass its file with --state", path, os.ErrNotExist)
	} else if err == nil && !info.Mode().IsRegular() {
		return state, fmt.Errorf("%s is not a browser's state file; an instance's is DSH_HOME/%s", path, stateName)
	}
	data, err := text.ReadFile(path, 1<<20)
	if err == nil && (json.Unmarshal(data, &state) != nil || state.WSURL == "") {
		err = fmt.Errorf("%s is not a browser's state file", path)
	}
	return state, err
}

func errStale(stateFile string) error {
	return fmt.Errorf("the state file %s is stale: its browser is no longer running; start another with `cordon up --browser` or `cordon browser launch`", stateFile)
}

// supervisorOf finds who looks after a state file, or after the browser that a copy of one describes.
func supervisorOf(ctx context.Context, stateFile string) (record, error) {
	r, _, err := findRecord(stateFile)
	if err == nil && r.Final != nil {
		return r, fmt.Errorf("the instance at %s has stopped: %s", r.DSHHome, r.Final.ending())
	} else if !errors.Is(err, os.ErrNotExist) {
		return r, err
	}
	copied, err := readState(stateFile)
	if err != nil {
		return r, err
	}
	var live State
	if r, _, err = findRecord(copied.StateFile); err != nil || r.ask(ctx, request{Op: opState}, &live) != nil || live.WSURL != copied.WSURL {
		return r, errStale(stateFile)
	}
	return r, nil
}
