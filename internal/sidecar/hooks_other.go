//go:build !linux

package sidecar

// visibleHooks has nothing to do here: only on Linux does DSH's sandbox hide a folder.
func visibleHooks(dir, self string) func() (hooks, binary string, err error) {
	return func() (string, string, error) { return dir, self, nil }
}
