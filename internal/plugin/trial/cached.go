package trial

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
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
		var data bytes.Buffer
		encoder := json.NewEncoder(&data)
		encoder.SetEscapeHTML(false) // tools' schemas are compared as the host wrote them
		return cmp.Or(encoder.Encode(value), os.WriteFile(filepath.Join(dir, file), data.Bytes(), 0o644))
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

var errPartial = errors.New("not to be cached")

// Memory is where the life of a control with other plugins is kept.
type Memory struct {
	host *store.Host
	kind string
}

// MemoryOf takes a digest of all that is in the rig.
func MemoryOf(host *store.Host, setting Setting, digest string) Memory {
	return Memory{host, fmt.Sprintf("life-%s-%.24s", setting.key(), digest)}
}

// Recall returns the life that is kept. If there is none, it calls live, returns nil, and keeps what live returns, if that is
// a life in which every step went well.
func (m Memory) Recall(ctx context.Context, live func() (*evidence.Life, error)) (*evidence.Life, error) {
	lived := false
	life, _, err := cached(ctx, m.host, m.kind, func(string) (*evidence.Life, error) {
		life, err := live()
		if lived = true; err != nil || life == nil || !whole(life) {
			return nil, cmp.Or(err, errPartial)
		}
		return life, nil
	})
	if errors.Is(err, errPartial) || err == nil && lived {
		return nil, nil
	}
	return life, err
}

// Forget drops the life.
func (m Memory) Forget() error { return m.host.Tools.Cache.Remove(rig.CacheEntry(m.host, m.kind)) }
