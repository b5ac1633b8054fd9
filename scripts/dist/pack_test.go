package main

import (
	"archive/tar"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type packageJSON struct {
	Name, Version                       string
	OS, CPU                             []string
	Bin, Exports, Scripts, Dependencies map[string]string
	DSH                                 map[string]any
}

func TestEachTarballIsWhole(t *testing.T) {
	all, _ := choose(nil)
	built := t.TempDir()
	for _, p := range all {
		testenv.Write(t, built, map[string]string{p.pathBelow(""): p.String()})
	}
	want := map[string]string{
		"linux-amd64":   "linux x64 bin/linux-amd64/cordon",
		"linux-arm64":   "linux arm64 bin/linux-arm64/cordon",
		"darwin-amd64":  "darwin x64 bin/darwin-amd64/cordon bin/linux-amd64/cordon",
		"darwin-arm64":  "darwin arm64 bin/darwin-arm64/cordon bin/linux-arm64/cordon",
		"windows-amd64": "win32 x64 bin/linux-amd64/cordon bin/windows-amd64/cordon.exe",
		"windows-arm64": "win32 arm64 bin/linux-arm64/cordon bin/windows-arm64/cordon.exe",
	}
	if len(all) != len(want) {
		t.Fatalf("the platforms are %v", all)
	}
	for _, p := range all {
		tarball, err := pack(p, testenv.Root(), built)
		if again, _ := pack(p, testenv.Root(), built); err != nil || !bytes.Equal(tarball, again) {
			t.Fatalf("%s is not packed the same twice: %v", p, err)
		}
		files, executables := map[string][]byte{}, []string{}
		err = fstree.EachInTarball(bytes.NewReader(tarball), func(name string, header *tar.Header, content io.Reader) (err error) {
			if files[name], err = io.ReadAll(content); header.Mode&0o111 != 0 {
				executables = append(executables, name)
			}
			return err
		})
		var manifest packageJSON
		if err != nil || json.Unmarshal(files["package.json"], &manifest) != nil {
			t.Fatalf("%s can't be read: %v", p, err)
		}
		if got := strings.Join(slices.Concat(manifest.OS, manifest.CPU, executables), " "); got != want[p.String()] {
			t.Errorf("%s has %q", p, got)
		}
		if manifest.Scripts != nil || manifest.Dependencies != nil || manifest.DSH["bundle"] == nil || string(files[manifest.Bin["cordon"]]) != p.String() {
			t.Errorf("%s is no self-contained bundle: %s", p, files["package.json"])
		}
		needed := []string{"LICENSE", "schemas/report-v1.json", "schemas/scenario-v1.json", manifest.Bin["dsh-test"], manifest.Bin["dsh-test-community"]}
		for _, target := range manifest.Exports {
			needed = append(needed, strings.Replace(target, "*", "report-v1", 1))
		}
		for _, name := range needed {
			if files[path.Clean(name)] == nil {
				t.Errorf("%s lacks %q", p, name)
			}
		}
	}
}

func TestTheCheckoutsPackageIsOfThisVersion(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(testenv.Root(), "package.json"))
	var manifest packageJSON
	if err != nil || json.Unmarshal(data, &manifest) != nil || manifest.Version != version.Cordon {
		t.Errorf("package.json has version %q, want %s: %v", manifest.Version, version.Cordon, err)
	}
}

func TestAnUnknownPlatformIsRefused(t *testing.T) {
	if err := run(t.TempDir(), []string{"linux-x64"}); err == nil || !strings.Contains(err.Error(), "linux-amd64") {
		t.Errorf("got %v", err)
	}
}
