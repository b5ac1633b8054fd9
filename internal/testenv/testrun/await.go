package testrun

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Await waits for something outside our process tree, which sends us no event.
func Await(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(5 * time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s never came", what)
		}
	}
}

// Running says whether a process on this Linux machine has marker in its command line.
func Running(marker string) bool {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if line, _ := os.ReadFile(file); strings.Contains(string(line), marker) {
			return true
		}
	}
	return false
}
