// Package zh is the Chinese catalogue. It is a package of its own so that an edit rebuilds only the command line.
//
// A translation has the verbs of its English format. To reorder them, number them all: "%[2]s 中的 %[1]d 个文件".
// `go test ./internal/base/say/zh -update` drops the entries that the source no longer has, and lists new ones in new.txt.
package zh

import (
	"embed"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

//go:embed *.txt
var files embed.FS

// Catalogue is in Simplified Chinese.
var Catalogue = &say.Catalogue{Language: "zh", Files: files}
