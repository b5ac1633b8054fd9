package worktree

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"
)

const (
	// maxAuditBytes is the size at which the log is full.
	maxAuditBytes = 8 << 20
	chunkBytes    = 64 << 10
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

// olderAuditPath is where a full log goes, in place of the one before.
func (r *Repo) olderAuditPath() string { return filepath.Join(r.StateDir(), "audit.1.jsonl") }

// Audit appends a record. It fails where the state folder is read-only, as inside the host's sandbox.
func (r *Repo) Audit(kind string, details Details) error {
	line, err := json.Marshal(Record{At: time.Now(), Type: kind, Details: details})
	if err != nil {
		return err
	}
	return r.changeState(func() error {
		if info, err := os.Stat(r.auditPath()); err == nil && info.Size() >= maxAuditBytes {
			// Windows refuses while someone reads it, and the next record then tries again.
			_ = os.Rename(r.auditPath(), r.olderAuditPath())
		}
		return appendLine(r.auditPath(), line)
	})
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

// ReadAudit passes each record to visit, newest first, until that returns false. It counts the lines it met that are none.
func (r *Repo) ReadAudit(visit func(Record) bool) (damaged int, err error) {
	parse := func(line []byte) bool {
		var details Details
		if json.Unmarshal(line, &details) != nil || details == nil {
			if len(bytes.TrimSpace(line)) > 0 {
				damaged++
			}
			return true
		}
		kind, _ := details["type"].(string)
		record := Record{At: timeOf(details["at"]), Type: kind, Details: details}
		delete(details, "at")
		delete(details, "type")
		return visit(record)
	}
	var newer fs.FileInfo
	for _, path := range []string{r.auditPath(), r.olderAuditPath()} {
		file, err := os.Open(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return damaged, err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil || os.SameFile(info, newer) { // it filled up while it was read
			return damaged, err
		}
		if whole, err := eachLineBackward(file, info.Size(), parse); !whole {
			return damaged, err
		}
		newer = info
	}
	return damaged, nil
}

// eachLineBackward reads no further from the end than visit asks for.
func eachLineBackward(file io.ReaderAt, size int64, visit func(line []byte) bool) (whole bool, _ error) {
	var unread []byte
	for size > 0 {
		chunk := make([]byte, min(size, int64(max(chunkBytes, len(unread)))))
		size -= int64(len(chunk))
		if _, err := file.ReadAt(chunk, size); err != nil {
			return false, err
		}
		unread = append(chunk, unread...)
		for end := bytes.LastIndexByte(unread, '\n'); end >= 0; end = bytes.LastIndexByte(unread, '\n') {
			if !visit(unread[end+1:]) {
				return false, nil
			}
			unread = unread[:end]
		}
	}
	return visit(unread), nil
}
