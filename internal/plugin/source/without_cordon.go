package source

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"path"
	"slices"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// InstallDependencies installs what the author has installed, and builds the packages of the
// workspace that this one depends on. Cordon itself is left out: no build needs it, and the author's
// copy is a tarball outside the tree, one for another system, or source that needs Go.
func (b Build) InstallDependencies(ctx context.Context) (err error) {
	own, _, err := b.environment(ctx)
	if err != nil {
		return err
	}
	for _, folder := range slices.Compact([]string{b.workspace, b.Package}) {
		name := path.Join(folder, "package.json")
		original := b.read(name)
		trimmed := withoutCordon(original)
		if trimmed == nil {
			continue
		}
		if err := b.Workshop.Write(b.Folder, name, string(trimmed), 0o644); err != nil {
			return err
		}
		defer func() {
			// What a script has changed stays, as it would for the author. Yarn 2 and later run
			// nothing while package.json differs from what they installed.
			if bytes.Equal(b.read(name), trimmed) && !own.isBerry() {
				err = errors.Join(err, b.Workshop.Write(b.Folder, name, string(original), 0o644))
			}
		}()
	}
	if err := b.installPackages(ctx, own); err != nil {
		return err
	}
	return b.buildSiblings(ctx, own)
}

// withoutCordon returns a package.json less that dev dependency, or nil if it has none. Nothing else
// moves: the order of keys counts in `exports`.
func withoutCordon(manifest []byte) []byte {
	manifest, _ = text.Decode(manifest)
	var fields map[string]json.RawMessage
	var dependencies map[string]any
	_ = json.Unmarshal(manifest, &fields)
	if json.Unmarshal(fields["devDependencies"], &dependencies) != nil || dependencies[bundle.Name] == nil {
		return nil
	}
	delete(dependencies, bundle.Name)
	others, _ := json.Marshal(dependencies)
	decoder := json.NewDecoder(bytes.NewReader(manifest))
	_, _ = decoder.Token()
	for decoder.More() {
		key, _ := decoder.Token()
		var value json.RawMessage
		if decoder.Decode(&value) == nil && key == "devDependencies" {
			end := int(decoder.InputOffset())
			return slices.Concat(manifest[:end-len(value)], others, manifest[end:])
		}
	}
	return nil
}
