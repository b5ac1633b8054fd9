// Package pod runs tasks beside a user's main DSH session and lets nothing out without a yes. It owns
// their settings, queue, files, exports and audit. The bundle's shell only adapts it to the host.
package pod

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// storeVersion covers the tables, the JSON in them and the layout of backups.
const storeVersion = 2

// schema is that of format 1. Later formats are reached through migrations.
const schema = `
CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (1);
CREATE TABLE tasks (id TEXT NOT NULL UNIQUE, dir TEXT NOT NULL UNIQUE, state TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX tasks_by_state ON tasks (state);
CREATE TABLE exports (id TEXT NOT NULL UNIQUE, task TEXT NOT NULL, state TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX exports_by_task ON exports (task);
CREATE INDEX exports_by_state ON exports (state);
CREATE TABLE audit (task TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX audit_by_task ON audit (task);
`

const busyPatience = 30 * time.Second

// Store is the pod state of one DSH home. Several hosts and the command line may have it open at once.
type Store struct {
	db      *sql.DB
	dir     string
	dshHome string
	home    string
	profile string
	now     func() time.Time

	mu      sync.Mutex
	changed chan struct{} // closed by the next write of this process
}

// StoreDir is where the store of a DSH home lies.
func StoreDir(dshHome string) string { return filepath.Join(dshHome, "dsh-cordon", "pods") }

// Open opens the store of a DSH home, and makes it if there is none.
func Open(dshHome string) (*Store, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return nil, err
	}
	if dshHome, err = filepath.Abs(dshHome); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(StoreDir(dshHome), 0o700); err != nil {
		return nil, err
	}
	s := &Store{
		dir: resolved(StoreDir(dshHome)), dshHome: resolved(dshHome), home: resolved(home), profile: defaultProfile,
		now: time.Now, changed: make(chan struct{}),
	}
	file := filepath.Join(s.dir, "pods.db")
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/"),
		RawQuery: fmt.Sprintf("_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(FULL)", busyPatience.Milliseconds())}
	if s.db, err = sql.Open("sqlite", address.String()); err != nil {
		return nil, err
	}
	s.db.SetMaxOpenConns(1)
	if err := s.prepare(); err != nil {
		_ = s.db.Close()
		return nil, say.Errorf("the pod store %s: %w", file, err)
	}
	return s, nil
}

func (s *Store) prepare() error {
	if version, err := formatOf(s.db); version == storeVersion || err != nil {
		return err
	}
	// SQLite does not wait for a lock here, and another process may be making the store too.
	for giveUp := time.Now().Add(busyPatience); ; time.Sleep(10 * time.Millisecond) {
		_, err := s.db.Exec("PRAGMA journal_mode = WAL")
		if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_BUSY && time.Now().Before(giveUp) {
			continue
		}
		if err != nil {
			return err
		}
		break
	}
	return s.write(s.migrate)
}

// Close releases the database.
func (s *Store) Close() error { return s.db.Close() }

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// write runs change in one transaction, which is on disk when it returns.
func (s *Store) write(change func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := change(tx); err != nil {
		return err
	}
	if _, err := tx.Exec("UPDATE revision SET number = number + 1"); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.changed)
	s.changed = make(chan struct{})
	return nil
}

// Revision grows with every change to the store.
func (s *Store) Revision() (number int64, err error) {
	err = s.db.QueryRow("SELECT number FROM revision").Scan(&number)
	return number, err
}

// load decodes the JSON in the one column of each row.
func load[T any](q querier, query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	values := []T{}
	for rows.Next() {
		var body sql.RawBytes
		if err := rows.Scan(&body); err != nil {
			return nil, err
		}
		if len(values) == cap(values) {
			values = slices.Grow(values, len(values)+1) // append grows a long slice by a quarter, and records are large
		}
		values = values[:len(values)+1]
		if err := json.Unmarshal(body, &values[len(values)-1]); err != nil {
			return nil, err
		}
	}
	return values, rows.Err()
}

// encode is for this package's own types, which always have a JSON form.
func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// document returns a named value, or the zero value if there is none.
func document[T any](q querier, name string) (value T, err error) {
	found, err := load[T](q, "SELECT body FROM documents WHERE name = ?", name)
	if len(found) > 0 {
		value = found[0]
	}
	return value, err
}

func putDocument(tx *sql.Tx, name string, value any) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO documents VALUES (?, ?)", name, encode(value))
	return err
}

func dropDocument(tx *sql.Tx, name string) error {
	_, err := tx.Exec("DELETE FROM documents WHERE name = ?", name)
	return err
}

// recordKind is a type of its own so that say translates the word.
type recordKind string

// only returns the one record whose id is, or starts with, the given text.
func only[T any](q querier, table string, noun recordKind, id string) (value T, err error) {
	found, err := load[T](q, "SELECT body FROM "+table+" WHERE id >= ? AND id < ? LIMIT 2", id, id+"\x7f")
	switch {
	case err != nil:
		return value, err
	case len(found) == 0 || id == "":
		return value, fault.New(fault.NotFound, "there is no %v %q", noun, id)
	case len(found) > 1:
		return value, fault.New(fault.BadRequest, "more than one %v starts with %q", noun, id)
	}
	return found[0], nil
}

// newID starts with a letter that tells tasks, exports and hosts apart.
func newID(kind string) string { return kind + strings.ToLower(rand.Text()[:9]) }
