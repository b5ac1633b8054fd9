package store

import (
	"strings"
	"testing"
)

func TestTheShippedLockIsOneWorkingRelease(t *testing.T) {
	hashes := map[string]string{}
	for _, match := range lockedPackage.FindAllStringSubmatch(defaultLock, -1) {
		hashes[match[1]] = match[2]
	}
	var record Record
	record.setPackages(hashes)
	if len(hashes) != strings.Count(defaultLock, "resolution:") || record.Mixed() != "" || record.Releases[DefaultVersion] == 0 ||
		hashes["@deepseek-ai/cordis@4.0.1"] == "" {
		t.Error(len(hashes), record.Releases)
	}
	if strings.Contains(defaultLock, "tarball:") {
		t.Error("the lock names a registry")
	}
}
