package wire

import (
	"io"
	"strings"
)

// Podman's service holds back a Ctrl-P that comes alone on a container's stdin, in case the keys to
// detach follow, and Docker's client can't switch that off. So that byte is never sent to a guest.
const (
	ctrlP      = 0x10
	escapeByte = 0x7d
	escapeMask = 0x20
)

var escapes = strings.NewReplacer(
	string([]byte{ctrlP}), string([]byte{escapeByte, ctrlP ^ escapeMask}),
	string([]byte{escapeByte}), string([]byte{escapeByte, escapeByte ^ escapeMask}),
)

type escaper struct{ io.WriteCloser }

func (e escaper) Write(data []byte) (int, error) {
	if _, err := io.WriteString(e.WriteCloser, escapes.Replace(string(data))); err != nil {
		return 0, err
	}
	return len(data), nil
}

type unescaper struct {
	io.ReadCloser
	mask byte // for the next byte, which may come in the next read
}

func (u *unescaper) Read(data []byte) (kept int, err error) {
	read, err := u.ReadCloser.Read(data)
	for _, b := range data[:read] {
		if b == escapeByte {
			u.mask = escapeMask
			continue
		}
		data[kept], u.mask = b^u.mask, 0
		kept++
	}
	return kept, err
}
