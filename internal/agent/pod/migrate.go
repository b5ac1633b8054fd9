package pod

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

func formatOf(q querier) (version int, err error) {
	err = q.QueryRow("PRAGMA user_version").Scan(&version)
	if version > storeVersion {
		err = fault.New(fault.NewerStore, "it has format %d, and this Cordon reads up to %d: update Cordon", version, storeVersion)
	}
	return version, err
}

// migrate brings an empty or older store to the current format.
func (s *Store) migrate(tx *sql.Tx) error {
	version, err := formatOf(tx)
	if err != nil {
		return err
	}
	steps := [storeVersion]func(*sql.Tx) error{makeTables, s.toFormat2}
	for _, step := range steps[version:] {
		if err := step(tx); err != nil {
			return err
		}
	}
	_, err = tx.Exec(fmt.Sprint("PRAGMA user_version = ", storeVersion))
	return err
}

func makeTables(tx *sql.Tx) error {
	_, err := tx.Exec(schema)
	return err
}

// toFormat2 gives each profile a copy of the settings that all had shared, each task a profile, and a task's one
// pending message a place in a list.
func (s *Store) toFormat2(tx *sql.Tx) error {
	// A sidecar that has the store open would go on writing format 1.
	if slices.ContainsFunc(s.leases(), s.leaseHeld) {
		return fault.New(fault.Busy, "a DSH with an older Cordon is using it: run `cordon install` for its profile, and restart it")
	}
	profiles := s.installedProfiles()
	for _, layer := range []string{rowSettings, savedSettings} {
		for _, profile := range profiles {
			_, err := tx.Exec("INSERT INTO documents SELECT ?, body FROM documents WHERE name = ?", layerOf(layer, profile), layer)
			if err != nil {
				return err
			}
		}
		if err := dropDocument(tx, layer); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`
		UPDATE tasks SET body = json_set(body, '$.profile', ?);
		UPDATE documents SET body = json_set(json_remove(documents.body, '$.pending'), '$.waiting', json_array(json_object(
			'id', hex(randomblob(16)), 'session', tasks.body ->> 'session', 'text', documents.body ->> 'pending', 'held', json('true'))))
		FROM tasks WHERE name = 'texts/' || tasks.id AND documents.body ->> 'pending' != '';
		UPDATE tasks SET body = json_set(body, '$.unsent', 1)
		WHERE 'texts/' || id IN (SELECT name FROM documents WHERE name LIKE 'texts/%' AND documents.body -> 'waiting' IS NOT NULL)`,
		profiles[0])
	return err
}

// installedProfiles returns the profiles that have the bundle, or else the default one. That comes first.
func (s *Store) installedProfiles() (names []string) {
	folder := filepath.Join(s.dshHome, "profiles")
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if _, err := os.Lstat(filepath.Join(folder, entry.Name(), "node_modules", "dsh-cordon")); err == nil {
			names = append(names, entry.Name())
		}
	}
	if index := slices.Index(names, defaultProfile); index >= 0 {
		names[0], names[index] = names[index], names[0]
	}
	if len(names) == 0 {
		return []string{defaultProfile}
	}
	return names
}
