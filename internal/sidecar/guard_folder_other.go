//go:build !linux

package sidecar

// visibleFolder has nothing to do here: only on Linux does DSH's sandbox hide a folder.
func visibleFolder(dir string) (string, error) { return dir, nil }
