// Package standin reshapes the real DSH 0.1.0-rc.8 into the later generations, which tests can't install.
// A stand-in is a second installation: it lacks what its generation removed and has what that added,
// as far as Cordon could meet it. It follows DSH's source, and knows nothing of Cordon.
package standin

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// Generation is the version that a host gives itself. They sort as strings.
type Generation string

// The generations. Each has the changes of those before it.
const (
	Real Generation = ""
	V020 Generation = "0.2.0-rc.2"
	V021 Generation = "0.2.1-rc.3"
	// V022 also has what is known of the releases after it.
	V022 Generation = "0.2.2-rc.5"
)

// Later lists the stand-ins.
var Later = []Generation{V020, V021, V022}

const (
	realVersion = "0.1.0-rc.8"
	// pnpm links every package into this folder, where all the others find it.
	sharedModules = "node_modules/.pnpm/node_modules"
	layerPackage  = "dsh-standin"
)

//go:embed layer/*.mjs
var layer embed.FS

//go:embed standin.go
var source string

// Change is one more replacement in a file of a stand-in, named and written as in the table of edits.
type Change struct{ File, Old, New string }

// DSH returns the dsh executable of a generation, which it builds if needed.
func DSH(t testing.TB, generation Generation, changes ...Change) string {
	t.Helper()
	real := testenv.DSH(t)
	if generation == Real {
		return real
	}
	edits := slices.Clone(edits)
	for _, change := range changes {
		edits = append(edits, edit{generation, change.File, change.Old, change.New})
	}
	files, _ := fs.Sub(layer, "layer")
	recipe := sha256.New()
	fmt.Fprint(recipe, real, edits, source)
	names, _ := fs.Glob(files, "*")
	for _, name := range names {
		content, _ := fs.ReadFile(files, name)
		recipe.Write(content)
	}
	store := cache.Cache(filepath.Join(filepath.Dir(testenv.Cache), "cordon-dev"))
	entry := fmt.Sprintf("standins/%s-%x", generation, recipe.Sum(nil)[:6])
	dir, err := store.Ensure(context.Background(), entry, func(dir string) error {
		return build(generation, filepath.Dir(filepath.Dir(real)), dir, files, edits)
	})
	if err != nil {
		t.Fatalf("the stand-in for %s: %v", generation, err)
	}
	return filepath.Join(dir, "bin", "dsh")
}

func build(generation Generation, from, to string, files fs.FS, edits []edit) error {
	for _, folder := range []string{"node_modules", "bin"} {
		if err := linkTree(filepath.Join(from, folder), filepath.Join(to, folder)); err != nil {
			return err
		}
	}
	ours := filepath.Join(to, sharedModules, layerPackage)
	manifest := fmt.Sprintf(`{"name": %q, "version": %q}`, layerPackage, generation)
	err := errors.Join(
		os.CopyFS(ours, files),
		os.WriteFile(filepath.Join(ours, "package.json"), []byte(manifest), 0o644),
		replace(filepath.Join(to, "bin", "dsh"), from, to),
		addPackage(to, "dsh-agent-preset", string(generation), "export * from '"+layerPackage+"/preset.mjs'"),
		// A host is known by its packages' versions, and two stand-ins must not pass for one.
		addPackage(to, "recipe", filepath.Base(to), ""),
	)
	manifests, _ := filepath.Glob(filepath.Join(to, sharedModules, "@deepseek-ai/dsh-*/package.json"))
	for _, file := range append(manifests, filepath.Join(to, "node_modules/@deepseek-ai/dsh/package.json")) {
		err = errors.Join(err, rewrite(file, func(text []byte) []byte {
			return bytes.ReplaceAll(text, []byte(realVersion), []byte(generation))
		}))
	}
	for _, edit := range edits {
		if generation >= edit.since {
			err = errors.Join(err, edit.apply(to))
		}
	}
	return err
}

func addPackage(host, name, version, code string) error {
	dir := filepath.Join(host, sharedModules, "@deepseek-ai", name)
	manifest := fmt.Sprintf(`{"name": "@deepseek-ai/%s", "version": %q, "main": "index.mjs"}`, name, version)
	return errors.Join(
		os.Mkdir(dir, 0o755),
		os.WriteFile(filepath.Join(dir, "package.json"), []byte(manifest), 0o644),
		os.WriteFile(filepath.Join(dir, "index.mjs"), []byte(code), 0o644),
	)
}

// linkTree copies a tree without its bytes: the files are hard links.
func linkTree(from, to string) error {
	return filepath.WalkDir(from, func(source string, entry fs.DirEntry, err error) error {
		target := to + strings.TrimPrefix(source, from)
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return os.Mkdir(target, 0o755)
		case entry.Type() == fs.ModeSymlink:
			link, err := os.Readlink(source)
			return errors.Join(err, os.Symlink(link, target))
		}
		return os.Link(source, target)
	})
}

// rewrite puts a new file in the place of a hard link, and so leaves the real host alone.
func rewrite(file string, change func([]byte) []byte) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := os.Remove(file); err != nil {
		return err
	}
	return os.WriteFile(file, change(text), 0o755)
}

func replace(file, old, with string) error {
	found := false
	err := rewrite(file, func(text []byte) []byte {
		found = bytes.Contains(text, []byte(old))
		return bytes.ReplaceAll(text, []byte(old), []byte(with))
	})
	if err == nil && !found {
		err = fmt.Errorf("%s does not hold %q", file, old)
	}
	return err
}
