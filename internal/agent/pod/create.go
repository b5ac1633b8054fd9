package pod

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

const (
	maxPromptChars = 100_000
	maxTitleChars  = 60
)

// Request describes a new task.
type Request struct {
	Prompt string `json:"prompt"`
	Folder string `json:"folder"` // below the sandbox root; by default the task's id
	// MainSession is the session that the result may be returned to. Workspace and Context are its
	// working directory and its messages.
	MainSession    string `json:"mainSession"`
	Workspace      string `json:"workspace"`
	Context        []Said `json:"context"`
	FromRepository bool   `json:"fromRepository"`
	Uncommitted    bool   `json:"uncommitted"` // with FromRepository: also the checkout's uncommitted changes
}

// Create makes a task's folder and record, and queues its first turn.
func (h *Host) Create(ctx context.Context, request Request, fence Fence) (Task, error) {
	prompt := strings.TrimSpace(request.Prompt)
	if prompt == "" || utf8.RuneCountInString(prompt) > maxPromptChars {
		return Task{}, fault.New(fault.BadRequest, "describe the task in 1 to %d characters", maxPromptChars)
	}
	settings, err := h.Settings()
	if err != nil {
		return Task{}, err
	}
	task, err := h.draft(request, settings)
	if err != nil {
		return Task{}, err
	}
	task.Fence = fence
	if request.FromRepository {
		if task.Repository, err = findRepository(ctx, task.Workspace); err != nil {
			return Task{}, err
		}
	}
	if !settings.ReadContext {
		request.Context = nil
	}
	// Until its record exists, only this lock keeps a second task out of the folder.
	unlock, err := h.lock(ctx, "create")
	if err != nil {
		return Task{}, err
	}
	defer unlock()
	if err := h.claimDir(&task); err != nil {
		return Task{}, err
	}
	first := newLetter(task.Session, firstMessage(prompt, request.Context))
	task.Unsent = 1
	if err := h.populate(ctx, &task, request.Uncommitted, Texts{Prompt: prompt, Waiting: []Letter{first}}); err != nil {
		return Task{}, errors.Join(err, fstree.RemoveAll(task.Dir))
	}
	return h.Task(task.ID)
}

func (h *Host) draft(request Request, settings Settings) (Task, error) {
	root, err := h.checkRoot(settings.SandboxRoot)
	if err != nil {
		return Task{}, inSetting("sandboxRoot", err)
	}
	task := Task{
		ID: newID("t"), Title: text.Clip(text.Line(request.Prompt), maxTitleChars), Root: root,
		Profile: h.profile, MainSession: request.MainSession, CreatedAt: h.now(),
		Confinement: Confinement{Mode: "read-only", Tools: slices.Clone(settings.AllowedTools), Preset: settings.PresetID},
	}
	task.Session = "pod-" + task.ID
	if settings.AllowWrites {
		task.Mode = "workspace-write"
	}
	if filepath.IsAbs(request.Workspace) {
		task.Workspace = resolved(request.Workspace)
		if err := h.checkApart(root, task.Workspace); err != nil {
			return Task{}, err
		}
	}
	folder, err := transfer.Local(cmp.Or(strings.TrimSpace(request.Folder), task.ID))
	if err != nil {
		return Task{}, err
	}
	if task.Dir = filepath.Join(root, folder); folder == "." {
		return Task{}, fault.New(fault.BadRequest, "a task needs a folder of its own below the sandbox root")
	}
	return task, nil
}

// claimDir makes the task's folder. Clean-up will delete it, so it must hold nobody else's files.
func (s *Store) claimDir(task *Task) error {
	if err := task.checkDir(); err != nil {
		return err
	}
	other, err := s.taskOverlapping(task.Dir)
	if err != nil {
		return err
	}
	if other != nil {
		return fault.New(fault.FolderTaken, "%s overlaps the folder of task %s", task.Dir, other.ID)
	}
	if entries, err := os.ReadDir(task.Dir); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.FolderTaken, "%s is not an empty folder: a task may change and delete everything in its own", task.Dir)
	}
	return os.MkdirAll(task.Dir, 0o700)
}

// checkDir refuses a folder that is not, or no longer, a real one strictly below the task's root.
func (t *Task) checkDir() error {
	if resolved(t.Dir) != t.Dir || !within(t.Dir, t.Root) || within(t.Root, t.Dir) {
		return fault.New(fault.RootUnsafe, "%s is reached through a link, or is not below the sandbox root", t.Dir)
	}
	return nil
}

// restoreDir gives a task whose files were cleaned up an empty folder again.
func (t *Task) restoreDir() error {
	if err := t.checkDir(); err != nil {
		return err
	}
	return os.MkdirAll(t.Dir, 0o700)
}

func (h *Host) populate(ctx context.Context, task *Task, uncommitted bool, texts Texts) error {
	var start baseline
	if task.Repository != nil {
		if err := h.copyRepository(ctx, task, uncommitted); err != nil {
			return err
		}
		var err error
		if start, err = takeBaseline(ctx, task.Dir); err != nil {
			return err
		}
	}
	return h.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec("INSERT INTO tasks VALUES (?, ?, '', '')", task.ID, task.Dir); err != nil {
			return err
		}
		return errors.Join(
			putDocument(tx, textsOf(task.ID), texts), putDocument(tx, baselineOf(task.ID), start),
			h.record(tx, task.ID, "created", say.Sprintf("%s, %s fence, tools: %s", task.Mode, task.Fence, strings.Join(task.Tools, " "))),
			h.enter(tx, task), h.saveTask(tx, task), h.promote(tx),
		)
	})
}
