package pod

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// The pod's .git is the agent's to write: its config can name programs, and its objects can lie about
// their names. So git never opens it. A repository of ours borrows its objects to make one pack, and
// the plan is read from that pack once git has checked it.

const (
	packFile     = "commits.pack"
	shownCommits = 200
)

var errNoCommit = fault.New(fault.NothingToExport, "the pod has no new commit: ask its agent to commit, or export files")

// Deleted is the status of a file that a branch removes.
const Deleted transfer.Status = "deleted"

// Commits is the plan of a branch.
type Commits struct {
	Base     string           `json:"base"`
	Tip      string           `json:"tip"`
	Count    int              `json:"count"`
	Subjects []string         `json:"subjects"` // of the latest commits, each after its short id
	Entries  []transfer.Entry `json:"entries"`
	// Uncommitted counts the pod's files that differ from its last commit, and so stay behind.
	Uncommitted int `json:"uncommitted"`
}

// podHead returns the commit that the pod has checked out.
func podHead(dir string) (string, error) {
	read := func(name string) string {
		if local, err := transfer.Local(name); err == nil {
			data, _ := transfer.Read(dir, ".git/"+local)
			return string(data)
		}
		return ""
	}
	if id := headIn(read); id != "" {
		return id, nil
	}
	return "", fault.New(fault.NoRepository, "the pod's folder no longer has a repository with a commit")
}

func headIn(read func(name string) string) string {
	id := strings.TrimSpace(read("HEAD"))
	if ref, symbolic := strings.CutPrefix(id, "ref: "); symbolic {
		id = strings.TrimSpace(read(ref))
		for line := range strings.Lines(read("packed-refs")) {
			if packed, name, _ := strings.Cut(strings.TrimSpace(line), " "); id == "" && name == ref {
				id = packed
			}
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
		if file.Note != "" || strings.EqualFold(file.Path, "info/alternates") {
			return fault.New(fault.NotAFile, "the pod's repository points outside itself, at .git/objects/%s", file.Path)
		}
		return nil
	})
}

func borrow(repository, objects string) error {
	return os.WriteFile(filepath.Join(repository, "objects", "info", "alternates"), []byte(filepath.ToSlash(objects)+"\n"), 0o600)
}

func reviewer(dir string) git.Git {
	return git.Git{Dir: dir, Env: []string{"GIT_DIR=" + dir, "GIT_LITERAL_PATHSPECS=1"}, Config: []string{"core.commitGraph=false", "core.multiPackIndex=false", "pack.useBitmaps=false"}}
}

// review packs the task's new commits into dir, and describes them.
func review(ctx context.Context, task *Task, dir string) (*Commits, int64, error) {
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	tip, err := podHead(task.Dir)
	if err != nil {
		return nil, 0, err
	}
	commits := &Commits{Base: task.Repository.Base, Tip: tip}
	if tip == commits.Base {
		return nil, 0, errNoCommit
	}
	if err := checkObjects(ctx, task.Dir); err != nil {
		return nil, 0, err
	}
	size, err := commits.pack(ctx, task, dir)
	if err != nil {
		return nil, 0, err
	}
	mainObjects, err := git.Git{Dir: task.Repository.Dir}.Run(ctx, "rev-parse", "--path-format=absolute", "--git-path", "objects")
	if err == nil {
		err = borrow(dir, mainObjects)
	}
	if err == nil {
		err = indexPack(ctx, reviewer(dir), filepath.Join(dir, packFile))
	}
	if err == nil {
		err = commits.describe(ctx, reviewer(dir))
	}
	if err == nil {
		commits.Uncommitted, err = uncommitted(ctx, git.Git{Dir: task.Dir, GitDir: dir}, tip)
	}
	return commits, size, err
}

func (c *Commits) pack(ctx context.Context, task *Task, dir string) (int64, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return 0, err
	}
	if err := task.Repository.initialize(ctx, dir, "--bare"); err != nil {
		return 0, err
	}
	// History before the base is the repository's own, and may be missing from a shallow one.
	err := errors.Join(borrow(dir, filepath.Join(task.Dir, ".git", "objects")), os.WriteFile(filepath.Join(dir, "shallow"), []byte(c.Base+"\n"), 0o600))
	if err != nil {
		return 0, err
	}
	used, err := reviewer(dir).Run(ctx, "rev-list", "--objects", "--disk-usage", c.Tip, "^"+c.Base)
	if err != nil {
		return 0, err
	}
	size, _ := strconv.ParseInt(used, 10, 64)
	if size > transfer.MaxBytes {
		return 0, fault.New(fault.OverLimit, "the commits come to more than the limit of %s", text.Size(transfer.MaxBytes))
	}
	file, err := os.Create(filepath.Join(dir, packFile))
	if err != nil {
		return 0, err
	}
	packing := reviewer(dir).With(c.Tip+"\n^"+c.Base+"\n").Command(ctx, "pack-objects", "--quiet", "--revs", "--stdout")
	packing.Stdout = file
	return size, errors.Join(runStreaming(packing), file.Close())
}

func runStreaming(command *exec.Cmd) error {
	var said bytes.Buffer
	command.Stderr = &said
	if err := command.Run(); err != nil {
		return fmt.Errorf("git refused the pod's commits: %s (%w)", text.Line(said.String()), err)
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

func (c *Commits) describe(ctx context.Context, checked git.Git) error {
	subjects, err := checked.List(ctx, "log", "-z", "--no-show-signature", "--format=%h %s", c.Tip, "^"+c.Base, "--")
	if err != nil {
		return err
	}
	if c.Count = len(subjects); c.Count == 0 {
		return errNoCommit
	}
	for _, subject := range subjects[:min(c.Count, shownCommits)] {
		c.Subjects = append(c.Subjects, text.Clip(subject, 200))
	}
	fields, err := checked.List(ctx, "diff-tree", "-r", "-z", "--raw", "--no-renames", c.Base, c.Tip)
	if len(fields) > 2*transfer.MaxFiles {
		return fault.New(fault.OverLimit, "the commits change more than the limit of %d files", transfer.MaxFiles)
	}
	c.Entries = []transfer.Entry{}
	for ; len(fields) >= 2; fields = fields[2:] {
		// ":<old mode> <new mode> <old id> <new id> <status>", then the path.
		entry := transfer.Entry{Path: fields[1], Dest: fields[1], Status: transfer.Changed, Autorun: transfer.Autorun(fields[1])}
		switch {
		case strings.HasSuffix(fields[0], "A"):
			entry.Status = transfer.New
		case strings.HasSuffix(fields[0], "D"):
			entry.Status, entry.Autorun = Deleted, ""
		}
		if strings.Contains(fields[0], " 120000 ") {
			entry.Note = transfer.IsLink
		}
		if !utf8.ValidString(entry.Path) {
			// The stored plan would name another file, whose diff is empty.
			return fault.New(fault.NotAFile, "the commits change %q, whose name is not valid text and so cannot be reviewed", entry.Path)
		}
		c.Entries = append(c.Entries, entry)
	}
	return err
}

func uncommitted(ctx context.Context, files git.Git, tip string) (int, error) {
	if _, err := files.Run(ctx, "update-ref", "HEAD", tip); err != nil {
		return 0, err
	}
	if _, err := files.Run(ctx, "read-tree", tip); err != nil {
		return 0, err
	}
	changes, err := files.List(ctx, "status", "-z", "--porcelain", "--no-renames", "--untracked-files=all", "--ignore-submodules=all")
	return len(changes), err
}

func (c *Commits) diff(ctx context.Context, dir, path string) (transfer.Text, error) {
	ctx, cancel := context.WithTimeout(ctx, gitPatience)
	defer cancel()
	// --text, since the pod's own .gitattributes could otherwise hide a change as binary.
	command := reviewer(dir).Command(ctx, "diff-tree", "-r", "--patch", "--text", "--no-renames", "--no-ext-diff", "--no-textconv", c.Base, c.Tip, "--", path)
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
	if bytes.Contains(patch, []byte{0}) {
		return transfer.Text{Omitted: "binary"}, command.Wait()
	}
	return transfer.Text{Text: transfer.Hunks(patch)}, command.Wait()
}
