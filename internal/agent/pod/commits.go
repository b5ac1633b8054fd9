package pod

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/merge"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The pod's .git is the agent's to write: its config can name programs, and its objects can lie about
// their names. So git never opens it. A repository of ours borrows its objects to make one pack, and
// the plan is read from that pack once git has checked it.

const (
	packFile     = "commits.pack"
	shownCommits = 200
)

// Commits is the plan of a branch.
type Commits struct {
	Base     string           `json:"base"`
	Tip      string           `json:"tip"`
	Count    int              `json:"count"`
	Subjects []string         `json:"subjects"` // of the latest commits, each after its short id
	Entries  []transfer.Entry `json:"entries"`
	// Head is the pod's last commit, where Tip is one that was added for the Committed files that differ from it.
	Head      string              `json:"head,omitempty"`
	Committed int                 `json:"committed,omitempty"`
	LeftOut   []transfer.Omission `json:"leftOut,omitempty"`
	// Uncommitted counts the files that a branch of version 1 of the store left behind.
	Uncommitted int `json:"uncommitted"`
}

// podCommit is what the pod had checked out when the plan was made.
func (c *Commits) podCommit() string { return cmp.Or(c.Head, c.Tip) }

// gitFileReader reads small files of a pod's .git, as "" if they cannot be read.
func gitFileReader(dir string) func(name string) string {
	return func(name string) string {
		if local, err := transfer.Local(name); err == nil {
			data, _ := transfer.Read(dir, ".git/"+local)
			return string(data)
		}
		return ""
	}
}

// podHead returns the commit that the pod has checked out.
func podHead(dir string) (string, error) {
	if id := headIn(gitFileReader(dir)); id != "" {
		return id, nil
	}
	return "", fault.New(fault.NoRepository, "the pod's folder no longer has a repository with a commit")
}

func headIn(read func(name string) string) string {
	if ref, symbolic := strings.CutPrefix(strings.TrimSpace(read("HEAD")), "ref: "); symbolic {
		return refIn(read, ref)
	}
	return refIn(read, "HEAD")
}

func refIn(read func(name string) string, ref string) string {
	id := strings.TrimSpace(read(ref))
	for line := range strings.Lines(read("packed-refs")) {
		if packed, name, _ := strings.Cut(strings.TrimSpace(line), " "); id == "" && name == ref {
			id = packed
		}
	}
	if len(id) != 40 && len(id) != 64 || strings.Trim(id, "0123456789abcdef") != "" {
		return ""
	}
	return id
}

// checkObjects refuses an object store that leads to files outside the pod.
func checkObjects(ctx context.Context, dir string) error {
	if _, err := transfer.List(dir, ".git/objects"); err != nil {
		return err
	}
	return transfer.Walk(ctx, filepath.Join(dir, ".git", "objects"), func(file transfer.File) error {
		if file.Note != "" && file.Note != transfer.EmptyFolder || strings.EqualFold(file.Path, "info/alternates") {
			return fault.New(fault.NotAFile, "the pod's repository points outside itself, at .git/objects/%s", file.Path)
		}
		return nil
	})
}

// review packs the task's new commits into dir, with one more for what is uncommitted, and describes them.
func (s *Store) review(ctx context.Context, task *Task, change *snapshot, dir string) (commits *Commits, size int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, mergePatience)
	defer cancel()
	commits = &Commits{Base: task.Repository.Base}
	if commits.Tip, err = podHead(task.Dir); err != nil {
		return nil, 0, err
	}
	trusted, err := task.Repository.objects(ctx)
	if err := errors.Join(err, checkObjects(ctx, task.Dir)); err != nil {
		return nil, 0, err
	}
	scratch, err := merge.New(ctx, dir, task.Repository.Format, filepath.Join(task.Dir, ".git", "objects"))
	if err != nil {
		return nil, 0, err
	}
	// History before the base is the repository's own, and may be missing from a shallow one.
	if err := os.WriteFile(filepath.Join(dir, "shallow"), []byte(commits.Base+"\n"), 0o600); err != nil {
		return nil, 0, err
	}
	if size, err = commits.pack(ctx, scratch); err != nil {
		return nil, 0, err
	}
	if err := scratch.Borrow(trusted, s.keptOf(task.ID)); err != nil {
		return nil, 0, err
	}
	if err := indexPack(ctx, scratch.Git(), filepath.Join(dir, packFile)); err != nil {
		return nil, 0, err
	}
	if err := commits.commitTheRest(ctx, task, change, scratch); err != nil {
		return nil, 0, err
	}
	if commits.Head != "" {
		if size, err = commits.pack(ctx, scratch); err != nil {
			return nil, 0, err
		}
	}
	return commits, size, commits.describe(ctx, scratch)
}

func (c *Commits) pack(ctx context.Context, scratch *merge.Scratch) (int64, error) {
	used, err := scratch.Git().Run(ctx, "rev-list", "--objects", "--disk-usage", c.Tip, "^"+c.Base)
	if err != nil {
		return 0, err
	}
	size, _ := strconv.ParseInt(used, 10, 64)
	if size > transfer.MaxBytes {
		return 0, fault.New(fault.OverLimit, "the commits come to more than the limit of %s", text.Size(transfer.MaxBytes))
	}
	file, err := os.Create(filepath.Join(scratch.Dir, packFile))
	if err != nil {
		return 0, err
	}
	packing := scratch.Git().With(c.Tip+"\n^"+c.Base+"\n").Command(ctx, "pack-objects", "--quiet", "--revs", "--stdout")
	packing.Stdout = file
	return size, errors.Join(runStreaming(packing), file.Close())
}

func runStreaming(command *exec.Cmd) error {
	var said bytes.Buffer
	command.Stderr = &said
	if err := command.Run(); err != nil {
		return say.Errorf("git refused the pod's commits: %s (%w)", text.Line(said.String()), err)
	}
	return nil
}

// indexPack adds a pack to a repository. --strict refuses broken history, and trees with .git or .. in them.
func indexPack(ctx context.Context, into git.Git, pack string) error {
	file, err := os.Open(pack)
	if err != nil {
		return err
	}
	defer file.Close()
	indexing := into.Command(ctx, "index-pack", "--strict", "--stdin")
	indexing.Stdin = file
	return runStreaming(indexing)
}

func (c *Commits) diff(ctx context.Context, dir string, entry *transfer.Entry, encoding string) (transfer.Text, error) {
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	// --text, since the pod's own .gitattributes could otherwise hide a change as binary.
	command := (&merge.Scratch{Dir: dir}).Git().Command(ctx, "diff-tree", "-r", "--patch", "--text", "--find-renames", "--no-ext-diff",
		"--no-textconv", c.Base, c.Tip, "--", entry.Path, cmp.Or(entry.RenamedFrom, entry.Path))
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return transfer.Text{}, err
	}
	patch, _ := io.ReadAll(io.LimitReader(output, 2*transfer.MaxPreviewBytes+1))
	if len(patch) > 2*transfer.MaxPreviewBytes {
		cancel()
		_ = command.Wait()
		return transfer.Text{Omitted: "large"}, nil
	}
	if err := command.Wait(); err != nil {
		return transfer.Text{}, err
	}
	return transfer.AsText([]byte(transfer.Hunks(patch)), encoding)
}
