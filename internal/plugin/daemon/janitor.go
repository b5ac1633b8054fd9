package daemon

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// JanitorCommand is the hidden command that runs RunJanitor.
const JanitorCommand = "janitor"

// Leavings are what a supervisor has on disk, besides its record.
type Leavings struct {
	StateFile string
	Files     []string
	Scratch   string
	// Spare, unless nil, names the parts of Scratch that stay.
	Spare []string
}

// Remove deletes them.
func (l Leavings) Remove() (err error) {
	for _, file := range append([]string{l.StateFile}, l.Files...) {
		_ = os.Remove(file)
	}
	if l.Spare == nil {
		return fstree.RemoveAll(l.Scratch)
	}
	entries, _ := os.ReadDir(l.Scratch)
	for _, entry := range entries {
		if !slices.Contains(l.Spare, entry.Name()) {
			err = errors.Join(err, fstree.RemoveAll(filepath.Join(l.Scratch, entry.Name())))
		}
	}
	return err
}

// Janitor is a process that outlives a killed supervisor just long enough to clear up after it.
// Processes need no such care: they end with their supervisor.
type Janitor struct {
	command *exec.Cmd
	notes   io.WriteCloser
}

// StartJanitor starts one.
func StartJanitor() (*Janitor, error) {
	command, err := ownCommand(JanitorCommand)
	if err != nil {
		return nil, err
	}
	notes, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, say.Errorf("can't start the process that cleans up after a kill: %w", err)
	}
	return &Janitor{command, notes}, nil
}

// Expect says what to remove if this process is killed.
func (j *Janitor) Expect(l Leavings) { _ = json.NewEncoder(j.notes).Encode(l) }

// Stop ends the janitor, and removes nothing.
func (j *Janitor) Stop() {
	_ = j.command.Process.Kill()
	_ = j.command.Wait()
}

// RunJanitor waits for the end of notes, and then removes what the last of them lists.
func RunJanitor(notes io.Reader) error {
	var left Leavings
	for decoder := json.NewDecoder(notes); decoder.Decode(&left) == nil; {
	}
	store, err := cache.Open()
	if err != nil {
		return err
	}
	if record, err := Find(left.StateFile); err == nil {
		_ = record.Remove()
	}
	// Dying processes may write a little longer, and a browser makes its profile folder anew.
	for clean, tries := 0, 0; clean < 5 && tries < 100; tries++ {
		gone := !ospath.Exists(left.Scratch)
		if err = left.Remove(); err == nil && (gone || left.Spare != nil) {
			clean++
		} else {
			clean = 0
		}
		store.Sweep()
		time.Sleep(50 * time.Millisecond)
	}
	return err
}
