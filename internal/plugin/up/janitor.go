package up

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// JanitorCommand is the hidden command that runs Janitor.
const JanitorCommand = "janitor"

// leavings are what a supervisor has on disk.
type leavings struct {
	Scratch string
	// Keep spares the parts of Scratch that --keep is for.
	Keep  bool
	Files []string
}

func (l leavings) remove() (err error) {
	for _, file := range l.Files {
		_ = os.Remove(file)
	}
	if !l.Keep {
		return fstree.RemoveAll(l.Scratch)
	}
	entries, _ := os.ReadDir(l.Scratch)
	for _, entry := range entries {
		if !slices.Contains([]string{rig.DSHHome, tools.Home, rig.Workspace, copiesFolder}, entry.Name()) {
			err = errors.Join(err, fstree.RemoveAll(filepath.Join(l.Scratch, entry.Name())))
		}
	}
	for _, name := range []string{stateName, urlName} {
		_ = os.Remove(filepath.Join(l.Scratch, rig.DSHHome, name))
	}
	return err
}

// janitor is a process that outlives a killed supervisor just long enough to clear up after it.
// Processes need no such care: they end with their supervisor.
type janitor struct {
	command *exec.Cmd
	notes   io.WriteCloser
}

func hireJanitor() (*janitor, error) {
	command, err := ownCommand(JanitorCommand)
	if err != nil {
		return nil, err
	}
	notes, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("can't start the process that cleans up after a kill: %w", err)
	}
	return &janitor{command, notes}, nil
}

func (j *janitor) expect(l leavings) { _ = json.NewEncoder(j.notes).Encode(l) }

func (j *janitor) dismiss() {
	_ = j.command.Process.Kill()
	_ = j.command.Wait()
}

// Janitor waits for the end of notes, and then removes what the last of them lists.
func Janitor(notes io.Reader) error {
	var left leavings
	for decoder := json.NewDecoder(notes); decoder.Decode(&left) == nil; {
	}
	store, err := cache.Open()
	if err != nil {
		return err
	}
	// Dying processes may write a little longer, and a browser makes its profile folder anew.
	for clean, tries := 0, 0; clean < 5 && tries < 100; tries++ {
		_, absent := os.Lstat(left.Scratch)
		if err = left.remove(); err == nil && (absent != nil || left.Keep) {
			clean++
		} else {
			clean = 0
		}
		store.Sweep()
		time.Sleep(50 * time.Millisecond)
	}
	return err
}
