package checkpoint

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The modes and flags of gitformat-index(5). The second word of flags is the high half.
const (
	modeLink      = 0o120000
	modeSubmodule = 0o160000

	assumeUnchanged = 0x8000
	extendedFlags   = 0x4000
	stageBits       = 0x3000
	skipWorktree    = 0x4000 << 16
	intentToAdd     = 0x2000 << 16
)

var errIndex = errors.New("git's index can't be read")

// indexEntry is valid only until the next is read.
type indexEntry struct {
	path, id []byte
	// size is that of the file in the work tree, which a filter or CRLF makes differ from the blob's.
	mode, size, flags uint32
}

// readIndex visits the entries of an index. Git could list them, but at the price of another process for each
// checkpoint. An index that is not whole is split or sparse, and has entries elsewhere.
func readIndex(data []byte, idSize int, visit func(indexEntry)) (whole bool, err error) {
	if len(data) == 0 {
		return true, nil
	}
	if len(data) < 12+idSize || string(data[:4]) != "DIRC" {
		return false, errIndex
	}
	version, count := binary.BigEndian.Uint32(data[4:]), binary.BigEndian.Uint32(data[8:])
	if version < 2 || version > 4 {
		return false, errIndex
	}
	rest := data[12 : len(data)-idSize]
	var path []byte
	for range count {
		at := 40 + idSize + 2
		if len(rest) < at+2 {
			return false, errIndex
		}
		entry := indexEntry{
			mode: binary.BigEndian.Uint32(rest[24:]), size: binary.BigEndian.Uint32(rest[36:]),
			id: rest[40 : 40+idSize], flags: uint32(binary.BigEndian.Uint16(rest[at-2:])),
		}
		if entry.flags&extendedFlags != 0 {
			entry.flags |= uint32(binary.BigEndian.Uint16(rest[at:])) << 16
			at += 2
		}
		dropped := len(path)
		if version == 4 {
			dropped, at = offsetNumber(rest, at)
		}
		length := bytes.IndexByte(rest[at:], 0)
		if length < 0 || dropped < 0 || dropped > len(path) {
			return false, errIndex
		}
		path = append(path[:len(path)-dropped], rest[at:at+length]...)
		if at += length + 1; version < 4 {
			at = (at + 7) &^ 7
		}
		entry.path, rest = path, rest[min(at, len(rest)):]
		visit(entry)
	}
	for len(rest) >= 8 {
		if rest[0] < 'A' || rest[0] > 'Z' {
			return false, nil
		}
		rest = rest[min(8+uint64(binary.BigEndian.Uint32(rest[4:])), uint64(len(rest))):]
	}
	return true, nil
}

// offsetNumber reads the number by which version 4 shortens the previous path.
func offsetNumber(data []byte, at int) (number, next int) {
	for ; at < len(data); at++ {
		if number = number<<7 | int(data[at]&0x7f); data[at] < 0x80 {
			return number, at + 1
		}
		number++
	}
	return -1, at
}
