package sidecar

import (
	"fmt"
	"os"
	"regexp"
	"strconv"

	"golang.org/x/sys/unix"
)

// smallEnough is more than the guard needs. Mapping its code again after every pause would double the time
// of a decision.
const smallEnough = 22 << 20

// releaseCode makes a larger process let go of the binary's read-only pages, most of which served start-up or
// a pod. The system maps a page again when it is needed.
func releaseCode() {
	var pages, resident int
	sizes, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(sizes), &pages, &resident)
	self, err := os.Executable()
	if err != nil || resident*os.Getpagesize() < smallEnough {
		return
	}
	maps, _ := os.ReadFile("/proc/self/smaps")
	mapping := regexp.MustCompile(`(?m)^([0-9a-f]+)-([0-9a-f]+) r-[^/\n]*(/.*)\n(?:[A-Z].*\n)*?Anonymous: +(\d+)`)
	for _, match := range mapping.FindAllStringSubmatch(string(maps), -1) {
		// Anonymous pages were changed after loading, as by relocation, and the file can't bring them back.
		if match[3] == self && match[4] == "0" {
			start, _ := strconv.ParseUint(match[1], 16, 64)
			end, _ := strconv.ParseUint(match[2], 16, 64)
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(start), uintptr(end-start), unix.MADV_DONTNEED)
		}
	}
}
