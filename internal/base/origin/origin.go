// Package origin follows source maps from built JavaScript to what its author wrote.
package origin

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/go-sourcemap/sourcemap"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

var (
	placeParts = lazy.Regexp(`^(.+):(\d+):(\d+)$`)
	mapComment = lazy.Regexp(`(?m)^//[#@] sourceMappingURL=(\S+)\s*$`)
	// Bundlers put a scheme and their project's name in front.
	bundlerPrefix = lazy.Regexp(`^[\w-]+://[^/]*/`)
)

// Of returns the source of a place, both as FILE:LINE:COLUMN in files, or "" if no map tells it.
func Of(files fs.FS, place string) string {
	parts := placeParts().FindStringSubmatch(place)
	if parts == nil {
		return ""
	}
	line, _ := strconv.Atoi(parts[2])
	column, _ := strconv.Atoi(parts[3])
	data, folder := mapOf(files, parts[1])
	consumer, err := sourcemap.Parse("", data)
	if err != nil {
		return ""
	}
	// Stacks count columns from 1, and maps from 0.
	source, _, line, column, found := consumer.Source(line, column-1)
	if !found || source == "" {
		return ""
	}
	if bare := bundlerPrefix().ReplaceAllString(source, ""); bare != source || path.IsAbs(source) {
		source, folder = bare, ""
	}
	return fmt.Sprintf("%s:%d:%d", path.Join(folder, source), line, column+1)
}

// mapOf returns a file's map, and the folder from which its paths start.
func mapOf(files fs.FS, name string) (data []byte, folder string) {
	address, folder := path.Base(name)+".map", path.Dir(name)
	if comments := mapComment().FindAllSubmatch(read(files, name), -1); comments != nil {
		address = string(comments[len(comments)-1][1])
	}
	if _, encoded, inline := strings.Cut(address, ";base64,"); inline {
		data, _ = base64.StdEncoding.DecodeString(encoded)
		return data, folder
	}
	if unescaped, err := url.PathUnescape(address); err == nil {
		address = unescaped
	}
	name = path.Join(folder, address)
	return read(files, name), path.Dir(name)
}

func read(files fs.FS, name string) []byte {
	const limit = 64 << 20
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() || info.Size() > limit {
		return nil
	}
	data, _ := fs.ReadFile(files, name)
	return data
}
