package cache

import "os"

// Keep takes the folder out of Sweep's sight, so that it outlasts this process unless it is closed.
func (s *Scratch) Keep() {
	// Windows can't remove an open file, and elsewhere it must go while it is still locked.
	if os.Remove(s.lock.Path()) != nil {
		s.lock.Close()
		_ = os.Remove(s.lock.Path())
	}
}
