package checkpoint

import (
	"bufio"
	"bytes"
	"context"
	"encoding/hex"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// tracked is one stage of a path in an index.
type tracked struct {
	id                string
	mode, size, flags uint32
}

func (t tracked) stage() uint32 { return t.flags & stageBits >> 12 }

// sameAs leaves out the size, which says nothing about what is staged.
func (t tracked) sameAs(other tracked) bool {
	const meant = stageBits | assumeUnchanged | skipWorktree | intentToAdd
	return t.id == other.id && t.mode == other.mode && t.flags&meant == other.flags&meant
}

// checkedOut tells whether the entry stands for a file in the work tree.
func (t tracked) checkedOut() bool {
	return t.mode != modeSubmodule && t.flags&(stageBits|skipWorktree|intentToAdd) == 0
}

func (s *Store) entries(object string, idSize int) (map[Path][]tracked, error) {
	entries := map[Path][]tracked{}
	if object == "" {
		return entries, nil
	}
	data, err := s.readObject(object)
	if err != nil {
		return nil, err
	}
	_, err = readIndex(data, idSize, func(entry indexEntry) {
		if name := Path(entry.path); name.local() {
			entries[name] = append(entries[name], tracked{hex.EncodeToString(entry.id), entry.mode, entry.size, entry.flags})
		}
	})
	return entries, err
}

// blobs reads the files that a checkpoint left to git.
type blobs struct {
	git     git.Git
	common  string
	command *exec.Cmd
	ask     io.WriteCloser
	answers *bufio.Reader
}

func (b *blobs) close() {
	if b.command != nil {
		_ = b.ask.Close()
		_ = b.command.Wait()
	}
}

func (b *blobs) read(ctx context.Context, id string) ([]byte, error) {
	if b.command == nil {
		command := b.git.Command(ctx, "cat-file", "--batch")
		b.ask, _ = command.StdinPipe() // They fail only on a command that has started.
		answers, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			return nil, err
		}
		b.command, b.answers = command, bufio.NewReader(answers)
	}
	if _, err := io.WriteString(b.ask, id+"\n"); err != nil {
		return nil, err
	}
	header, err := b.answers.ReadString('\n')
	if err != nil {
		return nil, say.Errorf("git cat-file: %w", err)
	}
	size, err := strconv.Atoi(strings.TrimSpace(header[strings.LastIndexByte(header, ' ')+1:]))
	if err != nil {
		return nil, say.Errorf("git no longer has its object %s", id)
	}
	data := make([]byte, size+1)
	_, err = io.ReadFull(b.answers, data)
	return data[:size], err
}

var lfsPointer = lazy.Regexp(`\Aversion \S+/spec/v1\noid sha256:([0-9a-f]{64})\nsize (\d+)\n\z`)

// write writes an unchanged file as it lay in the work tree. Of that the index knows the size, which tells whether
// it had CRLF, or was what an LFS pointer names. No filter is run: files that have another are saved whole.
func (b *blobs) write(ctx context.Context, out io.Writer, name Path, entry tracked) error {
	data, err := b.read(ctx, entry.id)
	if err != nil {
		return err
	}
	pointer := lfsPointer().FindStringSubmatch(string(data[:min(len(data), 200)]))
	switch {
	case uint32(len(data)) == entry.size || entry.mode == modeLink:
	case pointer != nil:
		content, err := os.Open(lfsObject(b.common, pointer[1]))
		if err != nil {
			return say.Errorf("git no longer has its object %s", pointer[1])
		}
		defer content.Close()
		_, err = io.Copy(out, content)
		return err
	case uint32(len(data)+bytes.Count(data, []byte("\n"))) == entry.size:
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	default:
		if data, err = b.git.Command(ctx, "cat-file", "--filters", "--path="+string(name), entry.id).Output(); err != nil {
			return say.Errorf("git cat-file: %w", err)
		}
	}
	_, err = out.Write(data)
	return err
}
