//go:build unix

package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

const launcherManifest = `{"name": "@deepseek-ai/dsh", "version": "0.2.1", "bin": {"dsh": "lib/bin.js"}}`

func TestEveryKindOfPathNamesAHost(t *testing.T) {
	dir := t.TempDir()
	const app = "Some.app/Contents/Resources/runtime/cli/bin/dsh"
	testenv.Write(t, dir, map[string]string{
		"prefix/lib/node_modules/@deepseek-ai/dsh/package.json": launcherManifest, "prefix/lib/node_modules/@deepseek-ai/dsh/lib/bin.js": "",
		"source/apps/cli/package.json": launcherManifest, "source/apps/cli/lib/bin.js": "", "source/pnpm-workspace.yaml": "",
		"unbuilt/apps/cli/package.json": launcherManifest, "unbuilt/pnpm-workspace.yaml": "",
		app: "#!/bin/sh\n[ \"$1\" = --version ] && echo 0.2.1\n", "other/file": "",
	})
	_, _ = os.Chmod(filepath.Join(dir, app), 0o755), os.Symlink(app, filepath.Join(dir, "link"))
	t.Chdir(dir)
	for _, path := range []string{
		"prefix", "prefix/lib", "prefix/lib/node_modules", "source", "source/apps/cli", "source/apps/cli/lib/bin.js", "Some.app", app, "./link",
	} {
		if named, err := Identify(path); err != nil || named.Version != "0.2.1" || named.desktop == (named.launcher != "") {
			t.Errorf("%s: %+v, %v", path, named, err)
		}
	}
	refused := map[string]string{"unbuilt": "must be built", "other": "does not lead to", "0.2": "not an exact", "": "not an exact"}
	for path, want := range refused {
		if _, err := Identify(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", path, err)
		}
	}
}

func TestACheckoutShowsItsPackagesAndChangesWithABuild(t *testing.T) {
	root, _ := filepath.EvalSymlinks(t.TempDir())
	testenv.Write(t, root, map[string]string{
		"pnpm-workspace.yaml": "packages: [., apps/*, packages/*/*]", "package.json": `{"name": "root"}`, ".env": "", "notes/private": "",
		"apps/cli/package.json": launcherManifest, "apps/cli/lib/bin.js": "",
		"packages/a/b/package.json": `{"name": "@deepseek-ai/dsh-b", "version": "0.2.1"}`, "packages/a/b/lib/index.js": "",
	})
	before, err := installedAt(filepath.Join(root, "apps/cli"))
	if err != nil {
		t.Fatal(err)
	}
	var shown []string
	for _, mount := range before.Mounts() {
		shown = append(shown, strings.TrimPrefix(mount.Source, root))
	}
	if !slices.Equal(shown, []string{"/apps", "/node_modules", "/packages"}) || !before.Has("@deepseek-ai/dsh-b") {
		t.Error(shown, before.Packages)
	}
	_ = os.Chtimes(filepath.Join(root, "packages/a/b/lib/index.js"), time.Time{}, time.Now().Add(time.Hour))
	if after, _ := installedAt(filepath.Join(root, "apps/cli")); after.Digest == before.Digest {
		t.Error("a new build would be judged by the old one's control")
	}
}
