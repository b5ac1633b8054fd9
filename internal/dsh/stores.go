package dsh

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// StoreSuffix ends the name of each store in StorageFolder. What comes before is the name that the host's errors use.
const StoreSuffix = ".json"

// DamagedStore stands in for a store that can't be opened, and holds nothing of it.
const DamagedStore = "{"

// ErrStoreEncoding is the damage of a store whose content is whole.
var ErrStoreEncoding = errors.New("it starts with a byte order mark (BOM), which the host can't read; save it as plain UTF-8")

// StoreDamage says, without quoting the file, why the host can't parse a store. A plugin's file in a format of its
// own, such as one value a line, is not damaged.
func StoreDamage(data []byte) error {
	if json.Valid(data) {
		return nil
	}
	decoded, _ := text.Decode(data)
	var first any
	err := json.NewDecoder(bytes.NewReader(decoded)).Decode(&first)
	fields, _ := first.(map[string]any)
	switch {
	case len(data) == 0:
		return errors.New("the file is empty")
	case err == nil && fields["unit"] == nil:
		return nil
	case json.Valid(decoded):
		return ErrStoreEncoding
	}
	return errors.New("it is not valid JSON, as after a write that was cut short")
}

var storeVersions = lazy.Regexp(`stored version (\d+) != expected (\d+)`)

// StoreRefusal words the host's refusal of a store anew: its own words quote the store's keys and paths.
func StoreRefusal(cause string) error {
	if match := storeVersions().FindStringSubmatch(cause); match != nil {
		return say.Errorf("it has format version %s and this host reads version %s, so another release of DSH wrote it", match[1], match[2])
	}
	return errors.New("it is valid JSON, but the host refuses what it holds")
}
