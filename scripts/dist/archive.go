package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"
	"time"
)

// archive returns what a user with neither Go nor Node unpacks onto their PATH, and the end of its name.
func archive(target platform, checkout, built string) (suffix string, _ []byte, _ error) {
	sources := map[string]string{"LICENSE": filepath.Join(checkout, "LICENSE"), path.Base(target.pathInPackage()): target.pathBelow(built)}
	for _, linux := range target.binaries()[1:] {
		sources["linux_"+linux.architecture+"/cordon"] = linux.pathBelow(built)
	}
	// A fixed time makes the same source give the same checksum.
	files, fixed := fstest.MapFS{}, time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	for name, source := range sources {
		data, err := os.ReadFile(source)
		if err != nil {
			return "", nil, err
		}
		if files[name] = (&fstest.MapFile{Data: data, Mode: 0o755, ModTime: fixed}); name == "LICENSE" {
			files[name].Mode = 0o644
		}
		if folder := path.Dir(name); folder != "." {
			files[folder] = &fstest.MapFile{Mode: os.ModeDir | 0o755, ModTime: fixed}
		}
	}
	var out bytes.Buffer
	if target.system == "windows" {
		writer := zip.NewWriter(&out)
		err := errors.Join(writer.AddFS(files), writer.Close())
		return ".zip", out.Bytes(), err
	}
	compressor := gzip.NewWriter(&out)
	writer := tar.NewWriter(compressor)
	err := errors.Join(writer.AddFS(files), writer.Close(), compressor.Close())
	return ".tar.gz", out.Bytes(), err
}
