package transfer

import (
	"encoding/hex"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"lukechampine.com/blake3"
)

// Diff compares the target's file with the pod's, as both were when the plan was made. It has the
// hunks of a unified diff, without the header.
func (p *Plan) Diff(entry *Entry) (Text, error) {
	if entry.Size > MaxPreviewBytes || entry.Old != nil && entry.Old.Size > MaxPreviewBytes {
		return Text{Omitted: "large"}, nil
	}
	after, err := planned(p.Source, entry.Path, &entry.Version)
	if err != nil {
		return Text{}, staleIf(err, entry.Path, inPod)
	}
	var before []byte
	if entry.Old != nil {
		if before, err = planned(p.Base, p.Prefix+"/"+entry.Path, entry.Old); err != nil {
			return Text{}, staleIf(err, entry.Path, inTarget)
		}
	}
	before, wasText := asText(before)
	after, isText := asText(after)
	if !wasText || !isText {
		return Text{Omitted: "binary"}, nil
	}
	return Text{Text: Hunks(diff.Diff("old", before, "new", after))}, nil
}

// Hunks drops the header of one file's unified diff.
func Hunks(patch []byte) string {
	if _, hunks, found := strings.Cut(string(patch), "\n@@"); found {
		return "@@" + hunks
	}
	return ""
}

func planned(top, file string, want *Version) ([]byte, error) {
	in := tree{top: top}
	defer in.close()
	data, _, err := in.content(file)
	if sum := blake3.Sum256(data); absent(err) || err == nil && hex.EncodeToString(sum[:]) != want.Hash {
		return nil, errDiffers
	}
	return data, err
}
