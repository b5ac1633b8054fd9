package wire

import (
	"bytes"
	"io"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

type buffer struct{ bytes.Buffer }

func (*buffer) Close() error { return nil }

func TestEveryByteArrivesAndNoneIsCtrlP(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOf(rapid.OneOf(rapid.Byte(), rapid.SampledFrom([]byte{0x10, 0x7d, 0x30, 0x5d}))).Draw(t, "data")
		var sent buffer
		if n, err := (escaper{&sent}).Write(data); n != len(data) || err != nil || bytes.Contains(sent.Bytes(), []byte{0x10}) {
			t.Fatalf("sent %q: %d, %v", sent.Bytes(), n, err)
		}
		for _, in := range []io.Reader{bytes.NewReader(sent.Bytes()), iotest.OneByteReader(bytes.NewReader(sent.Bytes()))} {
			if got, err := io.ReadAll(&unescaper{ReadCloser: io.NopCloser(in)}); err != nil || !bytes.Equal(got, data) {
				t.Fatalf("got %q, %v", got, err)
			}
		}
	})
}
