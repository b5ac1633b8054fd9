package worktree

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

var errGitRunning = errors.New("a git command of the session is still running in the worktree: try again when it has ended")

// operationFolders hold the state of a rebase, am or cherry-pick that is under way.
var operationFolders = []string{"rebase-merge", "rebase-apply", "sequencer"}

// Unsettled tells, without opening the repository, whether Settle has work to do for a session.
func Unsettled(session Session) bool {
	for dir := session.Writable(); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if sandboxgit.Filled(dir) || sandboxgit.Turned(dir) {
			return true
		}
	}
	return false
}

// Settle takes in what git did in the sandbox of the session's worktree, and returns what the session should know.
func (r *Repo) Settle(ctx context.Context, session Session) []string {
	tree := r.WorktreeAt(session.Writable())
	if tree == nil {
		return nil
	}
	notes, err := r.settle(ctx, session, tree)
	if err != nil && !errors.Is(err, errGitRunning) {
		notes = append(notes, fmt.Sprintf("What git did in this sandbox has not reached the repository yet: %v. Tell the user.", err))
	}
	return notes
}

// settlement is one taking in of a scratch folder. All that it reads there is the session's to forge, so git is never
// pointed at the folder's settings, and what may change is decided on the real repository.
type settlement struct {
	repo    *Repo
	session Session
	tree    *Checkout
	scratch *os.Root
	// git works on the real repository, in no checkout.
	git           git.Git
	before, after snapshot
	notes         []string
}

// settle can be killed at any step, and run again.
func (r *Repo) settle(ctx context.Context, session Session, tree *Checkout) (notes []string, err error) {
	if !tree.present() || !sandboxgit.Filled(tree.Root) && !sandboxgit.Turned(tree.Root) {
		return nil, nil
	}
	unlock, err := r.lock(ctx, "sandbox")
	if err != nil {
		return nil, err
	}
	defer unlock()
	s := &settlement{repo: r, session: session, tree: tree, git: git.Git{Dir: r.Common, GitDir: r.Common}}
	if s.scratch, err = scratchOf(tree); err != nil {
		return nil, err
	}
	defer s.scratch.Close()
	if _, inUse := scratchesInUse.Load(tree.Root); inUse {
		return nil, errGitRunning
	}
	release, err := sandboxgit.Take(filepath.Join(s.scratch.Name(), sandboxgit.Lock))
	if err != nil {
		return nil, errGitRunning
	}
	defer release()
	if sandboxgit.Turned(tree.Root) {
		if err := point(tree, ""); err != nil {
			return nil, err
		}
		if !sandboxgit.Filled(tree.Root) {
			return []string{"Your command deleted " + SandboxDir + ", and with it what git did in that command. Check git status and git log."}, nil
		}
	}
	if !sandboxgit.Filled(tree.Root) {
		return nil, nil
	}
	ctx = context.WithoutCancel(ctx)
	for _, step := range []func(context.Context) error{s.read, s.takeContent, s.takeWork, s.takeStash, s.keepConfig} {
		if err := step(ctx); err != nil {
			return s.notes, err
		}
	}
	tree.Branch = headBranch(tree.GitDir)
	if err := s.scratch.Remove(sandboxgit.Snapshot); err != nil {
		return s.notes, err
	}
	_ = emptyScratch(s.scratch) // The next filling empties it too.
	return s.notes, nil
}

func (s *settlement) say(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

// text returns a plain file of the scratch folder, or "".
func (s *settlement) text(name string) string {
	if info, err := s.scratch.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	data, _ := s.scratch.ReadFile(name)
	return string(data)
}

func (s *settlement) read(context.Context) (err error) {
	if err := json.Unmarshal([]byte(s.text(sandboxgit.Snapshot)), &s.before); err != nil || s.before.Schema != schema {
		return say.Errorf("%s %w", filepath.Join(s.scratch.Name(), sandboxgit.Snapshot), errDamaged)
	}
	s.after = snapshot{Head: strings.TrimSpace(s.text("HEAD")), Refs: map[string]string{}}
	for line := range strings.Lines(s.text("packed-refs")) {
		if id, name, _ := strings.Cut(strings.TrimSpace(line), " "); IsObjectID(id) && sharedRef(name) {
			s.after.Refs[name] = id
		}
	}
	loose, err := plainFiles(s.scratch, "refs")
	if err != nil {
		return err
	}
	for _, name := range loose {
		if id := strings.TrimSpace(s.text(name)); IsObjectID(id) && sharedRef(name) {
			s.after.Refs[name] = id
		}
	}
	s.after.Files, err = hashOwnFiles(s.scratch)
	return err
}

// IsObjectID tells a whole object id, as git writes it.
func IsObjectID(word string) bool {
	return (len(word) == 40 || len(word) == 64) && strings.Trim(word, "0123456789abcdef") == ""
}

// commit is the commit that HEAD names, or "" on a branch without one.
func (s snapshot) commit() string {
	if IsObjectID(s.Head) {
		return s.Head
	}
	if id := s.Refs[strings.TrimPrefix(s.Head, "ref: ")]; IsObjectID(id) {
		return id
	}
	return ""
}

func (s *settlement) takeContent(ctx context.Context) error {
	return errors.Join(takeObjects(ctx, s.git, s.scratch), takeLargeFiles(ctx, s.git, s.scratch))
}

// takeWork moves the refs, HEAD and the worktree's own files.
func (s *settlement) takeWork(ctx context.Context) error {
	if s.before.Head == s.after.Head && maps.Equal(s.before.Refs, s.after.Refs) && maps.Equal(s.before.Files, s.after.Files) {
		return nil
	}
	inTree := git.Git{Dir: s.tree.Root, GitDir: s.tree.GitDir}
	now, err := inTree.Commit(ctx, "HEAD")
	if err != nil {
		return err
	}
	left, err := s.takeRefs(ctx)
	if err != nil {
		return err
	}
	tip := s.after.commit()
	if now != s.before.commit() && now != tip {
		return s.keepAside(ctx, tip)
	}
	head := s.after.Head
	if ref, attached := strings.CutPrefix(head, "ref: "); attached && (head != s.before.Head || left[ref]) {
		branch, isBranch := strings.CutPrefix(ref, "refs/heads/")
		if why := s.repo.claimOn(branch, s.tree); !isBranch || why != "" || left[ref] {
			head = tip
			s.say("HEAD is now detached at %.12s, which holds your work: %s can't be changed from here. "+
				"To go on, run: git switch -C %s", tip, branch, s.tree.OwnBranch())
		}
	}
	if head != firstLine(filepath.Join(s.tree.GitDir, "HEAD")) {
		args := []string{"update-ref", "--no-deref", "--", "HEAD", head}
		if ref, attached := strings.CutPrefix(head, "ref: "); attached {
			args = []string{"symbolic-ref", "--", "HEAD", ref}
		}
		if _, err := inTree.Run(ctx, args...); err != nil {
			return err
		}
	}
	return s.takeOwnFiles(ctx, inTree)
}

// keepAside saves the session's commits where somebody else has moved the worktree's HEAD during its command.
func (s *settlement) keepAside(ctx context.Context, tip string) error {
	if tip == "" || tip == s.before.commit() {
		return nil
	}
	branch := savedBranch(s.tree, tip)
	s.say("Somebody else moved this worktree's HEAD while your command ran. Your commits are on the branch %s: check git status.", branch)
	_, err := s.git.Run(ctx, "update-ref", "refs/heads/"+branch, tip)
	return err
}

func (s *settlement) takeOwnFiles(ctx context.Context, inTree git.Git) error {
	real, err := os.OpenRoot(s.tree.GitDir)
	if err != nil {
		return err
	}
	defer real.Close()
	present, err := hashOwnFiles(real)
	if err != nil {
		return err
	}
	// In reverse, so that a shared index is there before the index that needs it.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(s.after.Files))) {
		if hash := s.after.Files[name]; hash == s.before.Files[name] || hash == present[name] {
			continue
		}
		if name == "index" {
			if wanted, err := s.wantsIndex(ctx, inTree, present[name] != s.before.Files[name]); err != nil {
				return err
			} else if !wanted {
				continue
			}
		}
		draft := name + ".cordon.lock"
		if holdsOrders(name) {
			err = s.takeOrders(real, name, draft)
		} else {
			err = copyWithTime(s.scratch, real, name, draft)
		}
		if err != nil {
			return err
		}
		if err := real.Rename(draft, name); err != nil {
			return err
		}
	}
	for name := range present {
		if s.after.Files[name] == "" && s.before.Files[name] != "" {
			err = errors.Join(err, real.Remove(name), real.RemoveAll(name+sessionsVersion))
		}
	}
	// Git takes one of these folders, even an empty one, for a command under way.
	for _, name := range operationFolders {
		if _, missing := s.scratch.Lstat(name); errors.Is(missing, fs.ErrNotExist) {
			_ = real.Remove(name)
		}
	}
	return err
}

// wantsIndex refuses an index with paths outside the worktree, and leaves a contested one alone if the session only refreshed it.
func (s *settlement) wantsIndex(ctx context.Context, inTree git.Git, contested bool) (bool, error) {
	list := func(index string) ([]string, error) {
		inTree.Env = []string{"GIT_INDEX_FILE=" + filepath.Join(s.scratch.Name(), index)}
		return inTree.List(ctx, "ls-files", "-z", "--stage", "--sparse")
	}
	entries, err := list("index")
	if err != nil {
		return false, err
	}
	for _, entry := range entries {
		if _, name, _ := strings.Cut(entry, "\t"); !filepath.IsLocal(name) || strings.HasPrefix(strings.ToLower(name)+"/", ".git/") {
			return false, say.Errorf("its index names %q, which is no file of the worktree", name)
		}
	}
	if !contested {
		return true, nil
	}
	before, _ := list(indexBefore)
	return !slices.Equal(before, entries), nil
}

// takeStash adds the session's new entries to the shared stash, and drops those of its own that it dropped.
func (s *settlement) takeStash(ctx context.Context) error {
	after := stashEntries([]byte(s.text(stashLog)))
	log, _ := os.ReadFile(filepath.Join(s.repo.Common, stashLog))
	shared := stashEntries(log)
	holds := func(entries []stashEntry, commit string) bool {
		return slices.ContainsFunc(entries, func(entry stashEntry) bool { return entry.commit == commit })
	}
	own := func(entry stashEntry) bool { return entry.madeOn(s.tree.Branch) || entry.madeOn(s.tree.OwnBranch()) }
	// Oldest first: a drop renumbers only the entries that are older.
	for at, entry := range shared {
		if own(entry) && slices.Contains(s.before.Stash, entry.commit) && !holds(after, entry.commit) {
			if _, err := s.git.Run(ctx, "stash", "drop", "--quiet", fmt.Sprintf("stash@{%d}", len(shared)-1-at)); err != nil {
				return err
			}
		}
	}
	for _, entry := range after {
		if slices.Contains(s.before.Stash, entry.commit) || holds(shared, entry.commit) {
			continue
		}
		if !entry.madeOn(s.tree.OwnBranch()) {
			entry.message = "On " + s.tree.OwnBranch() + ": " + entry.message
		}
		if _, err := s.git.Run(ctx, "stash", "store", "--quiet", "--message="+entry.message, entry.commit); err != nil {
			return err
		}
	}
	return nil
}

func (s *settlement) keepConfig(context.Context) error {
	path, config := filepath.Join(s.tree.GitDir, keptConfig), s.text("config")
	if config == plainConfig(false) || config == plainConfig(true) {
		return os.RemoveAll(path)
	}
	if kept, _ := os.ReadFile(path); config == "" || string(kept) == config {
		return nil
	}
	return writeWhole(path, []byte(config))
}
