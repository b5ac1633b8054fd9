package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/dsh-cordon/cordon/bundle"
)

// pack returns a platform's tarball: the DSH bundle, with the commands and schemas of a checkout and
// the binaries below built. It has no dependency and no install script.
func pack(target platform, checkout, built string) ([]byte, error) {
	files, err := bundle.Files()
	if err != nil {
		return nil, err
	}
	source := os.DirFS(checkout)
	for _, pattern := range []string{"LICENSE", "README*.md", "npm/*.mjs", "schemas/*.json"} {
		names, _ := fs.Glob(source, pattern)
		for _, name := range names {
			if files[name], err = fs.ReadFile(source, name); err != nil {
				return nil, err
			}
		}
	}
	fromGit, err := fs.ReadFile(source, "package.json")
	if err != nil {
		return nil, err
	}
	if files["package.json"], err = manifest(target, files["package.json"], fromGit); err != nil {
		return nil, err
	}
	binaries := map[string]string{}
	for _, binary := range target.binaries() {
		binaries[binary.pathInPackage()] = binary.pathBelow(built)
	}
	var tarball bytes.Buffer
	err = bundle.Pack(&tarball, files, binaries)
	return tarball.Bytes(), err
}

// manifest is the bundle's package.json, with the commands of the checkout's own.
func manifest(target platform, ofBundle, ofCheckout []byte) ([]byte, error) {
	var fields map[string]any
	var inherited struct {
		Bin     map[string]string
		Exports map[string]any
	}
	err := errors.Join(json.Unmarshal(ofCheckout, &inherited), json.Unmarshal(ofBundle, &inherited), json.Unmarshal(ofBundle, &fields))
	if err != nil {
		return nil, err
	}
	inherited.Bin["cordon"] = target.pathInPackage() // with no Node in between
	fields["bin"], fields["exports"] = inherited.Bin, inherited.Exports
	fields["os"] = []string{strings.Replace(target.system, "windows", "win32", 1)}
	fields["cpu"] = []string{strings.Replace(target.architecture, "amd64", "x64", 1)}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(fields)
	return out.Bytes(), err
}
