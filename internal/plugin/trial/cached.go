package trial

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

// cached returns what produce gave the first time for this host, and the folder in which it may have kept more.
func cached[T any](ctx context.Context, host *store.Host, kind string, produce func(dir string) (T, error)) (T, string, error) {
	const file = "value.json"
	var value T
	entry, made := rig.CacheEntry(host, kind), false
	dir, err := host.Tools.Cache.Ensure(ctx, entry, func(dir string) (err error) {
		if value, err = produce(dir); err != nil {
			return err
		}
		made = true
		data, err := json.Marshal(value)
		return cmp.Or(err, os.WriteFile(filepath.Join(dir, file), data, 0o644))
	})
	if err != nil || made {
		return value, dir, err
	}
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err = cmp.Or(err, json.Unmarshal(data, &value)); err != nil && host.Tools.Cache.Remove(entry) == nil {
		return cached(ctx, host, kind, produce)
	}
	return value, dir, err
}
