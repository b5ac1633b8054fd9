package fstree

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Limits on a package's tarball.
const (
	MaxTarballBytes  = 256 << 20
	MaxUnpackedBytes = 1 << 30
	MaxTarballFiles  = 200_000
)

// EachInTarball calls visit for each regular file of a gzipped npm tarball. As npm does, it drops
// the top folder from the name and ignores links.
func EachInTarball(tarball io.Reader, visit func(name string, header *tar.Header, content io.Reader) error) error {
	unzipped, err := gzip.NewReader(tarball)
	if err != nil {
		return say.Errorf("not a gzipped tarball: %w", err)
	}
	archive := tar.NewReader(unzipped)
	var total int64
	for count := 1; ; count++ {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return say.Errorf("damaged tarball: %w", err)
		}
		if total += min(header.Size, MaxUnpackedBytes+1); total > MaxUnpackedBytes || count > MaxTarballFiles {
			return say.Errorf("the tarball unpacks to more than the limit of %s or %d files", text.Size(MaxUnpackedBytes), MaxTarballFiles)
		}
		_, name, _ := strings.Cut(header.Name, "/")
		if header.Typeflag != tar.TypeReg || name == "" {
			continue
		}
		if err := visit(path.Clean(name), header, archive); err != nil {
			return err
		}
	}
}

// Unpack writes the files of an npm tarball into the existing folder dir.
func Unpack(tarball io.Reader, dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return EachInTarball(tarball, func(name string, header *tar.Header, content io.Reader) error {
		return Create(root, name, content, 0o644|header.FileInfo().Mode().Perm()&0o111)
	})
}

// Tarball returns an npm tarball of the given files.
func Tarball(files map[string]string) []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		_ = archive.WriteHeader(&tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(files[name]))})
		_, _ = io.WriteString(archive, files[name])
	}
	archive.Close()
	zipped.Close()
	return packed.Bytes()
}
