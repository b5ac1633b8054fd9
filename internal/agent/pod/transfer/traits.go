package transfer

import (
	"bytes"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Trait is a change to a file that a diff of its text does not show.
type Trait string

// The traits.
const (
	Executable      Trait = "executable"
	NotExecutable   Trait = "notExecutable"
	StaysExecutable Trait = "staysExecutable" // the pod's file is not, and a copy takes no permission away
	BOMAdded        Trait = "bomAdded"
	BOMRemoved      Trait = "bomRemoved"
	BOMChanged      Trait = "bomChanged" // to that of another encoding
	ToLF            Trait = "toLF"
	ToCRLF          Trait = "toCRLF"
	ToMixed         Trait = "toMixed"
	WasLink         Trait = "wasLink"
)

// Executable tells whether this is a file that its owner may run.
func (v *Version) Executable() bool { return v.Link == "" && v.Mode&0o100 != 0 }

// ModeTraits compares the executable bits of a file before and after.
func ModeTraits(before, after bool) []Trait {
	switch {
	case after && !before:
		return []Trait{Executable}
	case before && !after:
		return []Trait{NotExecutable}
	}
	return nil
}

// TextTraits compares the byte order marks and line ends of two files, given up to MaxPreviewBytes of each.
func TextTraits(before, after []byte) (traits []Trait) {
	oldEnds, wasText := lineEnds(before)
	newEnds, isText := lineEnds(after)
	if !wasText || !isText {
		return nil
	}
	switch was, is := byteOrderMark(before), byteOrderMark(after); {
	case was == is:
	case was == "":
		traits = append(traits, BOMAdded)
	case is == "":
		traits = append(traits, BOMRemoved)
	default:
		traits = append(traits, BOMChanged)
	}
	if oldEnds != newEnds && oldEnds != "" && newEnds != "" {
		traits = append(traits, newEnds)
	}
	return traits
}

func byteOrderMark(data []byte) string {
	for _, mark := range []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return mark
		}
	}
	return ""
}

// lineEnds returns the trait of a change to these line ends, or "" for a text without any.
func lineEnds(data []byte) (ends Trait, isText bool) {
	decoded, err := text.Decode(data)
	if err != nil || bytes.Contains(decoded, []byte{0}) {
		return "", false
	}
	switch all, crlf := bytes.Count(decoded, []byte("\n")), bytes.Count(decoded, []byte("\r\n")); {
	case all == 0:
		return "", true
	case crlf == 0:
		return ToLF, true
	case crlf == all:
		return ToCRLF, true
	}
	return ToMixed, true
}

// textTraits is TextTraits for two files. One that cannot be read has none: the export will stop at it.
func textTraits(before, after place) []Trait {
	old, _, oldErr := before.in.head(before.path, MaxPreviewBytes)
	fresh, _, freshErr := after.in.head(after.path, MaxPreviewBytes)
	if oldErr != nil || freshErr != nil {
		return nil
	}
	return TextTraits(old, fresh)
}

// copyTraits compares a file of the pod with the one that the target has at dest.
func (w *worker) copyTraits(entry *Entry, dest string) []Trait {
	if entry.Old == nil {
		return ModeTraits(false, entry.Executable())
	}
	traits := ModeTraits(entry.Old.Executable(), entry.Executable())
	if entry.Old.Executable() && !entry.Executable() {
		traits = []Trait{StaysExecutable}
	}
	if entry.Old.Hash == entry.Hash {
		return traits
	}
	return append(traits, textTraits(place{&w.target, dest}, w.origin(entry))...)
}
