package store

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Damaged means that something in the cache is not as it was installed, so no plugin is to blame.
type Damaged struct {
	Entry string // its folder
	Cause error
}

func (e Damaged) Error() string {
	return say.Sprintf("the cache's %s is damaged: %v. The next run installs it again, once no other run uses it", e.Entry, e.Cause)
}

func (e Damaged) Unwrap() error { return e.Cause }

// heldEntry is an entry of the cache that a host runs with.
type heldEntry struct {
	name     string
	sealedAt time.Time
	release  func()
	damaged  bool
}

// entries names what the host has in the cache.
func (h *Host) entries() (names []string) {
	if h.CacheName != "" {
		names = append(names, h.CacheName)
	}
	for _, dir := range []string{h.Tools.PnpmDir, filepath.Dir(h.Tools.Compiled), nodeEntry(h.Tools.Node.Program)} {
		if name, err := filepath.Rel(string(h.Tools.Cache), dir); err == nil && filepath.IsLocal(name) {
			names = append(names, filepath.ToSlash(name))
		}
	}
	return names
}

// nodeEntry is the folder above the conda environment that holds program, or else empty.
func nodeEntry(program string) string {
	if at := strings.LastIndex(filepath.ToSlash(program), "/env/"); at >= 0 {
		return program[:at]
	}
	return ""
}

// Hold keeps the host and its cached tools, as they are now, from being removed until Close. Call
// it again after setting Tools.Compiled.
func (h *Host) Hold(ctx context.Context) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, name := range h.entries() {
		if slices.ContainsFunc(h.held, func(entry *heldEntry) bool { return entry.name == name }) {
			continue
		}
		release, err := h.Tools.Cache.Use(ctx, name)
		if err != nil {
			return err
		}
		h.held = append(h.held, &heldEntry{name: name, sealedAt: h.Tools.Cache.SealedAt(name), release: release})
	}
	return nil
}

// Verify returns Damaged if the cached host, or a cached tool that it runs with, is not as it was
// installed, or is no longer the one that the host was opened with.
func (h *Host) Verify() error {
	if err := h.Hold(context.Background()); err != nil {
		return err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var found []error
	for _, entry := range h.held {
		cause := h.Tools.Cache.Verify(entry.name)
		entry.damaged = cause != nil
		if cause == nil && !h.Tools.Cache.SealedAt(entry.name).Equal(entry.sealedAt) {
			cause = errors.New("it was replaced during this run")
		}
		if cause != nil {
			found = append(found, Damaged{h.Tools.Cache.Path(entry.name), cause})
		}
	}
	return errors.Join(found...)
}

// Close lets the host be removed again, and removes what Verify found damaged unless another run uses it.
func (h *Host) Close() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, entry := range h.held {
		entry.release()
		if entry.damaged {
			_ = h.Tools.Cache.Remove(entry.name)
		}
	}
	h.held = nil
}
