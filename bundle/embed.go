// Package bundle holds the npm package dsh-cordon, a thin shell that runs cordon inside DSH.
package bundle

import (
	"archive/tar"
	"compress/gzip"
	"embed"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Name is the npm package's name.
const Name = "dsh-cordon"

//go:embed *
var folder embed.FS

// Files returns the package's files, without the binary, by their slash-separated paths.
func Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case !entry.IsDir() && path.Ext(name) != ".go" && !strings.Contains(name, ".test."):
			files[name], err = folder.ReadFile(name)
		}
		return err
	})
	// The shell needs the table when the binary does not answer.
	files["host/tools.json"], _ = json.Marshal(dsh.Tools)
	return files, errors.Join(err, linkClient(files))
}

// BinaryPath is where in the package the shell looks for the binary of a GOOS and GOARCH.
func BinaryPath(goos, goarch string) string {
	name := "bin/" + goos + "-" + goarch + "/cordon"
	if goos == "windows" {
		name += ".exe"
	}
	return name
}

// Pack writes an npm tarball of files and of binaries, which maps paths in the package to paths on disk.
// Everything under bin/ is executable. The same input gives the same bytes.
func Pack(out io.Writer, files map[string][]byte, binaries map[string]string) error {
	files = maps.Clone(files)
	for name, source := range binaries {
		data, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		files[name] = data
	}
	zipped, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// The date is the one that npm gives every file.
		header := &tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(files[name])), ModTime: time.Unix(499162500, 0)}
		if strings.HasPrefix(name, "bin/") {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}
