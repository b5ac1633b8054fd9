package merge

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// Describe lists what differs between two commits, as the entries of a plan.
func (s *Scratch) Describe(ctx context.Context, from, to string) ([]transfer.Entry, error) {
	before, beforeErr := s.Read(ctx, from)
	after, afterErr := s.Read(ctx, to)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return nil, err
	}
	paths := Differing(before.Files, after.Files)
	if len(paths) > transfer.MaxFiles {
		return nil, fault.New(fault.OverLimit, "the commits change more than the limit of %d files", transfer.MaxFiles)
	}
	renamed, err := s.Renames(ctx, from, to)
	if err != nil {
		return nil, err
	}
	blobs, err := s.openBlobs(ctx)
	if err != nil {
		return nil, err
	}
	linkAt := func(file string) string {
		if after.Files[file].Mode != LinkMode {
			return ""
		}
		return string(blobs.head(after.Files[file]))
	}
	entries := []transfer.Entry{}
	for _, file := range paths {
		if !utf8.ValidString(file) { // the stored plan would name another file, whose diff is empty
			refusal := fault.New(fault.NotAFile, "the commits change %q, whose name is not valid text and so cannot be reviewed", file)
			return nil, errors.Join(refusal, blobs.close())
		}
		entry := transfer.Entry{
			Path: file, Dest: file, Status: transfer.Changed, Autorun: transfer.Autorun(file), RenamedFrom: renamed[file],
		}
		old, fresh := before.Files[file], after.Files[file]
		if old == (Blob{}) {
			entry.Status, old = transfer.New, before.Files[entry.RenamedFrom]
		}
		switch fresh.Mode {
		case "":
			entry.Status, entry.Autorun = transfer.Deleted, ""
		case LinkMode:
			if entry.Link = strings.ToValidUTF8(linkAt(file), "\uFFFD"); transfer.LinkLeadsOut(file, linkAt(file), linkAt) {
				entry.Note = transfer.LeadsOut
			}
		case SubmoduleMode:
			entry.Note = transfer.InSubmodule
		default:
			entry.Traits = blobs.traits(old, fresh)
		}
		entries = append(entries, entry)
	}
	return entries, blobs.close()
}

// blobReader reads many blobs through one git. It keeps its first error for close.
type blobReader struct {
	in   io.WriteCloser
	out  *bufio.Reader
	wait func() error
	err  error
}

func (s *Scratch) openBlobs(ctx context.Context) (*blobReader, error) {
	command := s.Git().Command(ctx, "cat-file", "--batch")
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &blobReader{in: in, out: bufio.NewReader(out), wait: command.Wait}, command.Start()
}

// head returns as much of a blob as a preview shows.
func (r *blobReader) head(blob Blob) []byte {
	var id, kind string
	var size int
	if r.err == nil {
		_, r.err = fmt.Fprintln(r.in, blob.ID)
	}
	if r.err == nil {
		_, r.err = fmt.Fscanln(r.out, &id, &kind, &size)
	}
	data := make([]byte, min(size, transfer.MaxPreviewBytes))
	if r.err == nil {
		_, r.err = io.ReadFull(r.out, data)
	}
	if r.err == nil {
		_, r.err = r.out.Discard(size - len(data) + len("\n"))
	}
	return data
}

func (r *blobReader) traits(old, fresh Blob) []transfer.Trait {
	traits := transfer.ModeTraits(old.Mode == ExecutableMode, fresh.Mode == ExecutableMode)
	if old.Mode == LinkMode {
		return append(traits, transfer.WasLink)
	}
	if old.IsFile() && old.ID != fresh.ID {
		return append(traits, transfer.TextTraits(r.head(old), r.head(fresh))...)
	}
	return traits
}

func (r *blobReader) close() error { return errors.Join(r.err, r.in.Close(), r.wait()) }
