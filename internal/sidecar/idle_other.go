//go:build !linux

package sidecar

func releaseCode() {}
