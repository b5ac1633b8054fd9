package transfer

import (
	"bytes"
	"encoding/base64"
	"io"
	"net/http"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The limits of a preview, and of each side of a diff.
const (
	MaxPreviewBytes = 300_000
	MaxImageBytes   = 5_000_000
	PreviewChars    = 20_000
)

// Text is part of a file, or a diff. If it cannot be shown, Omitted is "binary", "large" or "largeImage",
// or "encoding" for text that is not in the encoding asked for.
type Text struct {
	Text    string `json:"text"`
	Omitted string `json:"omitted,omitempty"`
	Next    int    `json:"next,omitempty"`  // the offset of the following part, if there is one
	Image   string `json:"image,omitempty"` // a data: address
}

// head reads a file up to limit, and tells whether it goes on.
func (t *tree) head(file string, limit int64) (data []byte, more bool, err error) {
	handle, info, err := t.read(file)
	if err != nil {
		return nil, false, err
	}
	defer handle.Close()
	buffer := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead))
	_, err = buffer.ReadFrom(io.LimitReader(handle, limit+1))
	return buffer.Bytes(), int64(buffer.Len()) > limit, err
}

// AsText reads data in the encoding with this name on the web, such as gbk. Without a name it is UTF-8,
// or what its byte order mark says.
func AsText(data []byte, encoding string) (Text, error) {
	decode := text.Decode
	if encoding != "" {
		known, err := htmlindex.Get(encoding)
		if err != nil {
			return Text{}, fault.New(fault.BadRequest, "there is no encoding %q", encoding)
		}
		decode = known.NewDecoder().Bytes
	}
	switch decoded, err := decode(data); {
	case bytes.Contains(decoded, []byte{0}):
		return Text{Omitted: "binary"}, nil
	case err != nil || !utf8.Valid(decoded):
		return Text{Omitted: "encoding"}, nil
	default:
		return Text{Text: string(decoded)}, nil
	}
}

// Read returns a small regular file below top as it is.
func Read(top, file string) ([]byte, error) {
	in := tree{top: top}
	defer in.close()
	data, large, err := in.head(file, MaxPreviewBytes)
	if large {
		return nil, fault.New(fault.OverLimit, "%s is larger than %s", file, text.Size(MaxPreviewBytes))
	}
	return data, err
}

// Preview returns an image, or up to PreviewChars characters of a text file from the given character on. An SVG file is both.
func Preview(top, file string, offset int, encoding string) (Text, error) {
	file, err := Local(file)
	if err != nil {
		return Text{}, err
	}
	in := tree{top: top}
	defer in.close()
	data, huge, err := in.head(file, MaxImageBytes)
	if err != nil {
		return Text{}, explain(file, err)
	}
	part := Text{Omitted: "large"}
	if len(data) <= MaxPreviewBytes {
		if part, err = AsText(data, encoding); err != nil {
			return part, err
		}
	}
	characters := []rune(part.Text)
	start := min(max(offset, 0), len(characters))
	end := min(start+PreviewChars, len(characters))
	if part.Text = string(characters[start:end]); end < len(characters) {
		part.Next = end
	}
	switch kind := imageType(file, data); {
	case kind != "" && huge:
		part.Omitted = "largeImage"
	case kind != "":
		part.Image = "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
	}
	return part, nil
}

func imageType(file string, data []byte) string {
	if strings.EqualFold(path.Ext(file), ".svg") {
		return "image/svg+xml" // in an img element it runs no script and loads nothing
	}
	// Text can start as a bitmap does, with "BM", but has no NUL.
	if kind := http.DetectContentType(data); strings.HasPrefix(kind, "image/") && bytes.Contains(data, []byte{0}) {
		return kind
	}
	return ""
}
