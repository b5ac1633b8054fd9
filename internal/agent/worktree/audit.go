package worktree

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"
)

// Details are the keys of an audit record beside its time and type.
type Details = map[string]any

// Record is one line of the audit log.
type Record struct {
	// At is zero where the line has no readable time.
	At      time.Time
	Type    string
	Details Details
}

// MarshalJSON writes the record as the log holds it: one flat object.
func (r Record) MarshalJSON() ([]byte, error) {
	flat := Details{}
	maps.Copy(flat, r.Details)
	if flat["type"] = r.Type; !r.At.IsZero() {
		flat["at"] = stamp(r.At)
	}
	return json.Marshal(flat)
}

func (r *Repo) auditPath() string { return filepath.Join(r.StateDir(), "audit.jsonl") }

// Audit appends a record. It fails where the state folder is read-only, as inside the host's sandbox.
func (r *Repo) Audit(kind string, details Details) error {
	line, err := json.Marshal(Record{At: time.Now(), Type: kind, Details: details})
	if err != nil {
		return err
	}
	return r.changeState(func() error { return appendLine(r.auditPath(), line) })
}

// appendLine starts a new line even where the last one was left without its end.
func appendLine(path string, line []byte) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	last := []byte{'\n'}
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		_, _ = file.ReadAt(last, info.Size()-1)
	}
	if last[0] != '\n' {
		line = append([]byte{'\n'}, line...)
	}
	_, err = file.Write(append(line, '\n'))
	return errors.Join(err, file.Close())
}

// ReadAudit passes each record to visit, oldest first, and counts the lines that are none.
func (r *Repo) ReadAudit(visit func(Record)) (damaged int, err error) {
	file, err := os.Open(r.auditPath())
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	defer file.Close()
	for reader := bufio.NewReader(file); ; {
		line, err := reader.ReadBytes('\n')
		var details Details
		if json.Unmarshal(line, &details) == nil && details != nil {
			kind, _ := details["type"].(string)
			record := Record{At: timeOf(details["at"]), Type: kind, Details: details}
			delete(details, "at")
			delete(details, "type")
			visit(record)
		} else if len(line) > len("\r\n") {
			damaged++
		}
		if errors.Is(err, io.EOF) {
			return damaged, nil
		}
		if err != nil {
			return damaged, err
		}
	}
}
