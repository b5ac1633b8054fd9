package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestAnArchiveHasTheBinaryAndTheOneForContainers(t *testing.T) {
	all, _ := choose(nil)
	built := t.TempDir()
	for _, p := range all {
		testenv.Write(t, built, map[string]string{p.pathBelow(""): p.String()})
	}
	for p, want := range map[platform]string{
		{"linux", "amd64"}:   ".tar.gz LICENSE:644 cordon:755",
		{"darwin", "arm64"}:  ".tar.gz LICENSE:644 cordon:755 linux_arm64/:755 linux_arm64/cordon:755",
		{"windows", "amd64"}: ".zip LICENSE:644 cordon.exe:755 linux_amd64/:755 linux_amd64/cordon:755",
	} {
		got, data, err := archive(p, testenv.Root(), built)
		if _, again, _ := archive(p, testenv.Root(), built); err != nil || !bytes.Equal(data, again) {
			t.Fatalf("%s is not packed the same twice: %v", p, err)
		}
		if zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
			for _, file := range zipped.File {
				got += fmt.Sprintf(" %s:%o", file.Name, file.Mode().Perm())
			}
		} else if plain, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
			reader := tar.NewReader(plain)
			for header, err := reader.Next(); err == nil; header, err = reader.Next() {
				got += fmt.Sprintf(" %s:%o", header.Name, header.Mode)
			}
		}
		if got != want {
			t.Errorf("%s has %s", p, got)
		}
	}
}
