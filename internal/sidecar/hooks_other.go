//go:build !linux

package sidecar

// visibleHooks has nothing to do where DSH's sandbox hides no folder.
func visibleHooks(dir, self string) (string, string, error) { return dir, self, nil }
