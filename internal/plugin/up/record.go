// Package up keeps a disposable DSH and a browser running for someone to click around in.
//
// Each instance is one supervising process. Commands find it through a record in the cache, which
// no plugin can write, and ask it to act: nothing is killed or deleted on the word of a file.
package up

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
)

const (
	recordVersion = 1
	stateName     = "browser.state"
	// lastWordsLife is how long the verdict of a detached instance that ended by itself waits for `down`.
	lastWordsLife = 24 * time.Hour
)

// record says how to reach the supervisor of a state file.
type record struct {
	Version   int    `json:"version"`
	StateFile string `json:"stateFile"`
	DSHHome   string `json:"dshHome,omitempty"`
	Control   string `json:"control"`
	// The supervisor opens with Greeting, so that Secret never goes to whoever has its port later.
	Greeting string   `json:"greeting"`
	Secret   string   `json:"secret"`
	Final    *Verdict `json:"final,omitempty"`
}

// realPath resolves the folder but not the name, which a plugin could turn into a link.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(dir, filepath.Base(path))
	} else if filepath.Dir(path) == path {
		return path
	}
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}

func recordPath(store cache.Cache, stateFile string) string {
	sum := sha256.Sum256([]byte(stateFile))
	return store.Path(fmt.Sprintf("instances/%x.json", sum[:12]))
}

func readRecord(path string) (r record, err error) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if r.Version > recordVersion {
		err = errors.New("a newer Cordon started that instance; use that one")
	}
	return r, err
}

func findRecord(stateFile string) (r record, path string, err error) {
	store, err := cache.Open()
	if err == nil {
		path = recordPath(store, realPath(stateFile))
		r, err = readRecord(path)
	}
	return r, path, err
}

func (r record) write(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return privateFileAt(path).writeJSON(r)
}

// liveRecords returns the records whose port answers, and removes those that a power cut or age has ended.
func liveRecords(store cache.Cache) (live []record) {
	entries, _ := os.ReadDir(store.Path("instances"))
	for _, entry := range entries {
		path := store.Path("instances/" + entry.Name())
		r, err := readRecord(path)
		info, gone := entry.Info()
		if err != nil || gone != nil || !strings.HasSuffix(path, ".json") {
			continue
		}
		if r.Final == nil {
			if conn, err := net.DialTimeout("tcp", r.Control, time.Second); err == nil {
				conn.Close()
				live = append(live, r)
				continue
			}
		}
		if time.Since(info.ModTime()) > lastWordsLife {
			_ = os.Remove(path)
		}
	}
	return live
}

// Running returns the DSH_HOME of each instance that is up.
func Running() (homes []string) {
	store, err := cache.Open()
	if err != nil {
		return nil
	}
	for _, r := range liveRecords(store) {
		if r.DSHHome != "" {
			homes = append(homes, r.DSHHome)
		}
	}
	return homes
}

func timestamp() string { return time.Now().UTC().Format("2006-01-02T15:04:05.000Z") }
