package text

import "sync"

const tailBytes = 64 << 10

// Tail is a writer that keeps the last 64 KiB. It is safe for concurrent use.
type Tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *Tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.kept = append(t.kept, data...); len(t.kept) > 2*tailBytes {
		t.kept = t.kept[:copy(t.kept, t.kept[len(t.kept)-tailBytes:])]
	}
	return len(data), nil
}

func (t *Tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.kept[max(0, len(t.kept)-tailBytes):])
}
