package transfer

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Diff compares the target's file with what the plan has for it, as both were when the plan was made. It has the
// hunks of a unified diff, without the header. backups is the export's folder.
func (p *Plan) Diff(ctx context.Context, entry *Entry, backups, encoding string) (Text, error) {
	w := newWorker(ctx, p.Source, p.Base, backups)
	defer w.close()
	replaced := entry
	if from := slices.IndexFunc(p.Entries, func(other Entry) bool { return other.Path == entry.RenamedFrom }); from >= 0 {
		replaced = &p.Entries[from]
	}
	after, err := planned(w.origin(entry), &entry.Version, encoding)
	if err != nil {
		return Text{}, staleIf(err, entry.Path, inPod)
	}
	before, err := planned(place{&w.target, path.Join(p.Prefix, replaced.Path)}, replaced.Old, encoding)
	if err != nil {
		return Text{}, staleIf(err, replaced.Path, inTarget)
	}
	if omitted := cmp.Or(after.Omitted, before.Omitted); omitted != "" {
		return Text{Omitted: omitted}, nil
	}
	return Text{Text: Hunks(diff.Diff("old", []byte(before.Text), "new", []byte(after.Text)))}, nil
}

// Hunks drops the header of one file's unified diff.
func Hunks(patch []byte) string {
	if _, hunks, found := strings.Cut(string(patch), "\n@@"); found {
		return "@@" + hunks
	}
	return ""
}

// planned reads one side of a diff. A side without a version is empty.
func planned(at place, want *Version, encoding string) (Text, error) {
	switch {
	case want == nil || want.Hash == "":
		return Text{}, nil
	case want.Link != "":
		return Text{Text: "-> " + want.Link + "\n"}, nil
	case want.Size > MaxPreviewBytes:
		return Text{Omitted: "large"}, nil
	}
	data, _, err := at.in.head(at.path, MaxPreviewBytes)
	if absent(err) || err == nil && hashOf(data) != want.Hash {
		return Text{}, errDiffers
	}
	if err != nil {
		return Text{}, err
	}
	return AsText(data, encoding)
}
