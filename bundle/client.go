package bundle

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

const (
	panelDir   = "panel/"
	panelEntry = "main.js"
)

// linkClient replaces the ES modules in panel/ with client.js, the one classic script that DSH serves.
// The modules share its scope, so they use only plain named imports and exports, and no name twice.
func linkClient(files map[string][]byte) error {
	if files[panelDir+panelEntry] == nil {
		return nil
	}
	imports := regexp.MustCompile(`(?m)^import (?:\{[^}]*\}|\* as React) from '(?:\./)?([^']+)'\r?\n`)
	exports := regexp.MustCompile(`(?m)^export `)
	var script bytes.Buffer
	fmt.Fprintf(&script, "window.__ModuleLoader__.load({ id: '%s', factory(require) {\n'use strict'\nconst React = require('react')\n", Name)
	linked := map[string]bool{"react": true}
	var link func(name string) error
	link = func(name string) error {
		source, found := files[panelDir+name]
		if linked[name] {
			return nil
		} else if !found {
			return say.Errorf("the panel imports %s, which is not in %s", name, panelDir)
		}
		linked[name] = true
		for _, match := range imports.FindAllSubmatch(source, -1) {
			if err := link(string(match[1])); err != nil {
				return err
			}
		}
		fmt.Fprintf(&script, "\n// %s%s\n%s", panelDir, name, exports.ReplaceAll(imports.ReplaceAll(source, nil), nil))
		return nil
	}
	if err := link(panelEntry); err != nil {
		return err
	}
	script.WriteString("\nreturn { inject, apply }\n} })\n")
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasPrefix(name, panelDir) })
	files["client.js"] = script.Bytes()
	return nil
}
