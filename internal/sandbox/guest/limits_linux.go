package guest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Control groups would be exact, but an ordinary user can't count on having any, and they don't say what they stopped.
const watchEvery = 100 * time.Millisecond

// watchdog ends every process once the sandbox has passed a limit. The system's lock guards it.
type watchdog struct {
	wire.Limits
	disk diskWatch
}

func (s *system) bound(limits wire.Limits) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Only the first process of a namespace may end all that it can see.
	if os.Getpid() != 1 || s.watchdog != nil {
		return
	}
	s.watchdog = &watchdog{Limits: limits, disk: newDiskWatch(limits.Folders, limits.Disk)}
	go func() {
		for range time.Tick(watchEvery) {
			s.mu.Lock()
			s.enforce()
			s.mu.Unlock()
		}
	}()
}

func (s *system) holdToAccount(pid int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.watchdog != nil && s.children[pid] != nil {
		s.watchdog.disk.openAccount(pid)
	}
}

// enforce needs the lock.
func (s *system) enforce() {
	if s.watchdog == nil {
		return
	}
	passed := s.watchdog.passed()
	if passed == "" {
		return
	}
	_ = syscall.Kill(-1, syscall.SIGKILL)
	s.watchdog.disk.startAnew()
	// These take memory, and would count against the next command too.
	shared, _ := filepath.Glob("/dev/shm/*")
	for _, name := range shared {
		_ = os.RemoveAll(name)
	}
	for _, started := range s.children {
		started.passed = cmp.Or(started.passed, passed)
	}
}

// restrain has the kernel stop what is too quick for the watchdog.
func (w *watchdog) restrain(pid int) {
	// The kernel may count all of this user's threads, those outside too.
	const others = 8192
	most := uint64(w.Processes + others)
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_NPROC, &limit) == nil {
		_ = unix.Prlimit(pid, unix.RLIMIT_NPROC, &unix.Rlimit{Cur: min(limit.Cur, most), Max: min(limit.Max, most)}, nil)
	}
	_ = os.WriteFile(fmt.Sprintf("/proc/%d/oom_score_adj", pid), []byte("1000"), 0)
}

// passed names the limit that the sandbox is past, or returns "".
func (w *watchdog) passed() string {
	all := below(os.Getpid())
	var threads, roughly int64
	for _, process := range all {
		threads += process.threads
		roughly += process.sum("status", "RssAnon", "RssShmem", "VmSwap")
	}
	if threads > w.Processes {
		return say.Sprintf("it passed the sandbox's limit of %d processes and threads", w.Processes)
	}
	// Shares are slow to work out, so a sum that counts each shared page many times comes first.
	if memory := w.filesInMemory(); memory+roughly > w.Memory {
		for _, process := range all {
			memory += process.ownMemory()
		}
		if memory > w.Memory {
			return say.Sprintf("it passed the sandbox's limit of %s of memory", text.Size(w.Memory))
		}
	}
	return w.disk.passed()
}

// filesInMemory is the size of the sandbox's own memory file systems.
func (w *watchdog) filesInMemory() (size int64) {
	for _, folder := range []string{"/dev", "/dev/shm", "/tmp"} {
		var system unix.Statfs_t
		if !slices.Contains(w.Folders, folder) && unix.Statfs(folder, &system) == nil && system.Type == unix.TMPFS_MAGIC {
			size += int64(system.Blocks-system.Bfree) * system.Bsize
		}
	}
	return size
}

func usage(pid int) (used wire.Usage) {
	if own, ok := readProcess(pid); ok {
		used.Seen, used.ChildCPU = true, own.reapedCPU
	}
	for _, process := range below(pid) {
		used.ChildCPU += process.cpu + process.reapedCPU
		if !process.dead {
			used.Children++
			used.ChildMemory += process.ownMemory()
		}
	}
	return used
}
