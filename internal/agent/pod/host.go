package pod

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Host is one DSH's use of the store. Its lease on the turns that it queues is a file lock, which the
// system takes away the moment the process dies: no heartbeat to miss on a busy or sleeping machine.
type Host struct {
	*Store
	id    string
	lease *flock.Flock

	fenceWorks atomic.Bool

	reporting sync.Mutex
	// served has, for each task, the turn in which this host's agents may be at work.
	served map[string]int
}

// Attach takes a lease, and marks the turns of hosts that are gone as interrupted.
func (s *Store) Attach() (*Host, error) {
	id := newID("h")
	lease, err := s.newLock("leases", id)
	if err == nil {
		err = lease.Lock()
	}
	if err != nil {
		return nil, err
	}
	host := &Host{Store: s, id: id, lease: lease, served: map[string]int{}}
	if err := s.Sweep(); err != nil {
		host.Detach()
		return nil, err
	}
	s.dropDeadLeases()
	return host, nil
}

// Detach gives the lease up.
func (h *Host) Detach() {
	_ = h.lease.Unlock()
	_ = os.Remove(h.lease.Path())
	_ = h.Sweep()
}

func (s *Store) leaseHeld(host string) bool {
	// A shared lock, so that two who ask at once don't take each other for the holder.
	probe := flock.New(s.lockFile("leases", host), flock.SetFlag(os.O_RDONLY))
	free, err := probe.TryRLock()
	_ = probe.Unlock()
	return !free && !errors.Is(err, fs.ErrNotExist)
}

// leases returns the hosts that have a lease file, alive or not.
func (s *Store) leases() (hosts []string) {
	files, _ := os.ReadDir(filepath.Join(s.dir, "leases"))
	for _, file := range files {
		hosts = append(hosts, strings.TrimSuffix(file.Name(), ".lock"))
	}
	return hosts
}

func (s *Store) dropDeadLeases() {
	for _, host := range s.leases() {
		// A young file may be one that its host is about to lock.
		file := s.lockFile("leases", host)
		if info, err := os.Stat(file); err == nil && time.Since(info.ModTime()) > time.Minute && !s.leaseHeld(host) {
			_ = os.Remove(file)
		}
	}
}
