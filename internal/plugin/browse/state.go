package browse

import (
	"context"
	"encoding/json"
	"errors"
	"os"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
)

// StateName is the state file of an instance's browser, in its DSH_HOME.
const StateName = "browser.state"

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

const starters = "`cordon up --browser` or `cordon browser launch`"

func readState(path string) (state State, err error) {
	if info, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return state, say.Errorf("%s: the state %w, so no browser is running; start one with %s, and pass its file with --state",
			path, os.ErrNotExist, starters)
	} else if err == nil && !info.Mode().IsRegular() {
		return state, say.Errorf("%s is not a browser's state file; an instance's is DSH_HOME/%s", path, StateName)
	}
	data, err := text.ReadFile(path, 1<<20)
	if err == nil && (json.Unmarshal(data, &state) != nil || state.WSURL == "") {
		err = say.Errorf("%s is not a browser's state file", path)
	}
	return state, err
}

func staleIfGone(err error, stateFile string) error {
	if errors.Is(err, daemon.ErrGone) {
		return say.Errorf("the state file %s is stale: its browser is no longer running; start another with %s", stateFile, starters)
	}
	return err
}

// supervisorOf finds who looks after a state file, or after the browser that a copy of one describes.
func supervisorOf(ctx context.Context, stateFile string) (daemon.Record, error) {
	r, err := daemon.Find(stateFile)
	if err == nil && r.Final != nil {
		// A verdict is left only after a failure or the idle time.
		final := struct{ Error string }{"nothing had used it for its idle time"}
		_ = json.Unmarshal(r.Final, &final)
		return r, say.Errorf("the instance at %s has stopped: %s", r.DSHHome, final.Error)
	} else if !errors.Is(err, os.ErrNotExist) {
		return r, err
	}
	copied, err := readState(stateFile)
	if err != nil {
		return r, err
	}
	var live State
	if r, err = daemon.Find(copied.StateFile); err == nil {
		err = r.Call(ctx, methodState, nil, &live)
	}
	if live.WSURL != copied.WSURL && !errors.Is(err, daemon.ErrOlder) {
		err = staleIfGone(daemon.ErrGone, stateFile)
	}
	return r, err
}
