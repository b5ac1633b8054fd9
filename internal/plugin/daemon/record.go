// Package daemon is what a process needs that outlives its command, as an instance of `cordon up`
// or a browser does.
//
// Commands find such a supervisor through a record in the cache, which no plugin can write, and ask
// it to act: nothing is killed or deleted on the word of a file.
package daemon

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const (
	// Version 1 has the same fields, and a supervisor that does not speak JSON-RPC.
	recordVersion = 2
	recordsFolder = "instances"
	// finalLife is how long the verdict of a detached instance that ended by itself waits for `down`.
	finalLife = 24 * time.Hour
)

// Record says how to reach the supervisor of a state file.
type Record struct {
	Version   int    `json:"version"`
	StateFile string `json:"stateFile"`
	DSHHome   string `json:"dshHome,omitempty"`
	Control   string `json:"control"`
	// The supervisor opens with Greeting, so that Secret never goes to whoever has its port later.
	Greeting string `json:"greeting"`
	Secret   string `json:"secret"`
	// Final is the verdict of an instance that has ended unseen.
	Final json.RawMessage `json:"final,omitempty"`

	path string
}

// RealPath resolves the folder but not the name, which a plugin could turn into a link.
func RealPath(path string) string {
	path, _ = filepath.Abs(path)
	return ospath.ResolveParent(filepath.Dir(path), filepath.Base(path))
}

func recordPath(stateFile string) (string, error) {
	store, err := cache.Open()
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256([]byte(RealPath(stateFile)))
	return store.Path(fmt.Sprintf("%s/%x.json", recordsFolder, sum[:12])), os.MkdirAll(store.Path(recordsFolder), 0o700)
}

func readRecord(path string) (Record, error) {
	r := Record{path: path}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if r.Version > recordVersion {
		err = errors.New("a newer Cordon started that instance; use that one")
	}
	return r, err
}

// Find returns the record of a state file.
func Find(stateFile string) (Record, error) {
	path, err := recordPath(stateFile)
	if err != nil {
		return Record{}, err
	}
	return readRecord(path)
}

// Remove deletes the record.
func (r Record) Remove() error { return os.Remove(r.path) }

// Running returns the DSH_HOME of each instance that is up. It removes the records that a power cut or age has ended.
func Running() (homes []string) {
	store, err := cache.Open()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(store.Path(recordsFolder))
	for _, entry := range entries {
		r, err := readRecord(store.Path(recordsFolder + "/" + entry.Name()))
		info, gone := entry.Info()
		if err != nil || gone != nil || !strings.HasSuffix(r.path, ".json") {
			continue
		}
		if up := r.listens(); up && r.DSHHome != "" {
			homes = append(homes, r.DSHHome)
		} else if !up && time.Since(info.ModTime()) > finalLife {
			_ = r.Remove()
		}
	}
	return homes
}

func (r Record) listens() bool {
	if r.Final != nil {
		return false
	}
	conn, err := net.DialTimeout("tcp", r.Control, time.Second)
	return err == nil && conn.Close() == nil
}

// Timestamp is the time as verdicts and state files give it.
func Timestamp() string { return time.Now().UTC().Format("2006-01-02T15:04:05.000Z") }
