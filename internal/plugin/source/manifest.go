package source

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
)

const maxManifestBytes = 1 << 20

// Manifest is the part of a package.json that we use. Loose types stand where npm takes several.
type Manifest struct {
	Name           string
	Version        string
	Main           any
	Scripts        map[string]any
	PackageManager any
	Workspaces     json.RawMessage
	DSH            any `json:"dsh"`

	raw []byte
}

var packageName = lazy.Regexp(`^(@[\w~-][\w.~-]*/)?\w[\w.~-]*$`)

func parseManifest(data []byte, where string) (Manifest, error) {
	manifest := Manifest{raw: data}
	err := json.Unmarshal(data, &manifest)
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		return manifest, Invalidf("%s:%d: %w", where, line(syntax.Offset), err)
	} else if wrong := (*json.UnmarshalTypeError)(nil); errors.As(err, &wrong) {
		return manifest, Invalidf("%s:%d: %q can't be a %s", where, line(wrong.Offset), wrong.Field, wrong.Value)
	}
	return manifest, err
}

func (m Manifest) check(where string) error {
	if !packageName().MatchString(m.Name) || m.Version == "" {
		return Invalidf("%s needs a valid name and a version", where)
	}
	return nil
}

func readAnyManifest(dir string) (Manifest, error) {
	path := filepath.Join(dir, "package.json")
	data, err := text.ReadFile(path, maxManifestBytes)
	if errors.Is(err, os.ErrNotExist) {
		return Manifest{}, Invalidf("%s has no package.json; name the plugin's folder", dir)
	} else if err != nil {
		return Manifest{}, Invalid{err}
	}
	return parseManifest(data, path)
}

// ReadManifest reads the package.json of a plugin's folder.
func ReadManifest(dir string) (Manifest, error) {
	manifest, err := readAnyManifest(dir)
	if err == nil {
		err = manifest.check(filepath.Join(dir, "package.json"))
	}
	return manifest, err
}

// HasScript says whether any of the scripts is defined.
func (m Manifest) HasScript(names ...string) bool {
	for _, name := range names {
		if script, _ := m.Scripts[name].(string); script != "" {
			return true
		}
	}
	return false
}

// Declared returns the value at a path of keys under "dsh", or nil.
func (m Manifest) Declared(keys ...string) any {
	value := m.DSH
	for _, key := range keys {
		fields, _ := value.(map[string]any)
		value = fields[key]
	}
	return value
}

// HasBrowserHalf says whether the package declares one.
func (m Manifest) HasBrowserHalf() bool { return m.Declared("client") != nil }

// Package is a tarball, ready to install.
type Package struct {
	Manifest
	Tarball string
	Digest  string
	// Notes are things met while packing that left the result usable.
	Notes []string
	// Unbuilt is a file that the folder lacked, and BuiltWith are the scripts that were run to make it.
	Unbuilt   string
	BuiltWith []string
	// NewerSource is a source file that was edited after the build that the tarball holds.
	NewerSource string
	// Unmatched are the entries of "files" of which the tarball has nothing.
	Unmatched []string
	// Keys tells of each file that gives a key away, as in ".env holds API_KEY".
	Keys []string
	// HasMain is false if the manifest's "main" names no file of the tarball.
	HasMain bool
	// ByteOrderMark is true if its package.json starts with one, which the host can't read.
	ByteOrderMark bool
}

// inspect reads a tarball through once, and refuses one that is damaged or too large. dir is the folder
// that it was packed from, if any.
func inspect(path, label, dir string) (*Package, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Invalid{err}
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > fstree.MaxTarballBytes {
		return nil, Invalidf("%s is %s, over the limit of %s", label, text.Size(info.Size()), text.Size(fstree.MaxTarballBytes))
	}
	hash := sha256.New()
	var raw []byte
	var keys []string
	files := map[string]bool{}
	err = fstree.EachInTarball(io.TeeReader(file, hash), func(name string, _ *tar.Header, content io.Reader) (err error) {
		if files[name] = true; name == "package.json" {
			raw, err = io.ReadAll(io.LimitReader(content, maxManifestBytes))
		} else if secrets.IsProjectFile(name) {
			data, _ := io.ReadAll(io.LimitReader(content, maxManifestBytes))
			keys = append(keys, shippedKeys(name, data, dir)...)
		}
		return err
	})
	if err == nil {
		_, err = io.Copy(hash, file)
	}
	if err != nil {
		return nil, Invalidf("%s: %w", label, err)
	} else if raw == nil {
		return nil, Invalidf("%s holds no package.json", label)
	}
	decoded, _ := text.Decode(raw)
	pkg := &Package{Tarball: path, Digest: fmt.Sprintf("sha256:%x", hash.Sum(nil)), ByteOrderMark: len(decoded) != len(raw), Keys: keys}
	if pkg.Manifest, err = parseManifest(decoded, label+": package.json"); err != nil {
		return nil, err
	}
	main, _ := pkg.Main.(string)
	entry := filepath.ToSlash(filepath.Clean(main))
	pkg.HasMain = main == "" || files[entry] || files[entry+".js"] || files[entry+"/index.js"]
	pkg.Unmatched = pkg.unmatchedFiles(files)
	return pkg, pkg.check(label + ": package.json")
}
