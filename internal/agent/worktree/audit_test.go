package worktree

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type countingReader struct {
	io.ReaderAt
	read int
}

func (c *countingReader) ReadAt(p []byte, at int64) (int, error) {
	c.read += len(p)
	return c.ReaderAt.ReadAt(p, at)
}

func TestLinesComeBackwardAndOnlyTheEndIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want, got []string
		for i, size := range rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 50, chunkBytes - 1, chunkBytes, 3 * chunkBytes}), 1, 5).Draw(t, "sizes") {
			want = append(want, strings.Repeat(string(rune('a'+i)), size))
		}
		file := strings.NewReader(strings.Join(want, "\n"))
		_, err := eachLineBackward(file, file.Size(), func(line []byte) bool {
			got = append(got, string(line))
			return true
		})
		if slices.Reverse(got); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%d lines of %d: %v", len(got), len(want), err)
		}
	})
	long := strings.NewReader(strings.Repeat("{}\n", 300_000))
	counted := &countingReader{ReaderAt: long}
	if _, err := eachLineBackward(counted, long.Size(), func(line []byte) bool { return len(line) == 0 }); err != nil || counted.read > chunkBytes {
		t.Errorf("it read %d bytes for one record: %v", counted.read, err)
	}
}

func TestTheAuditLogIsBounded(t *testing.T) {
	repo := newFixture(t).repo()
	for _, kind := range strings.Fields("a b c d e") {
		must(0, repo.Audit(kind, Details{"text": strings.Repeat("x", maxAuditBytes/2)}))(t)
	}
	equal(t, "the log", auditTypes(t, repo), "c d e")
	must(0, os.Remove(repo.auditPath()))(t)
	equal(t, "the log just after it was rotated", auditTypes(t, repo), "c d")
}
