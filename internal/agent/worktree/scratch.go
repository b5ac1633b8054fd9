package worktree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// A sandboxed session can write only its worktree, and git's own files lie outside it. So its git runs on a scratch
// git folder in the worktree, filled from the real one. After the command, Settle takes in what is the session's to
// change. Hooks, filters and every other program that git starts thus run in the sandbox, which stays as tight as it was.

const (
	// SandboxDir holds what a sandboxed session needs to write and can't elsewhere.
	SandboxDir = ".dsh/sandbox"
	// keptConfig, in the real git folder, holds the session's own git settings. Only scratch folders read it.
	keptConfig = "cordon-sandbox-config"
	// indexBefore, in the scratch folder, is the index as it was filled.
	indexBefore = "cordon-index"
	stashLog    = "logs/refs/stash"
)

// ownFiles are the files and folders that git keeps for each worktree, apart from HEAD.
var ownFiles = strings.Fields(`index sharedindex.* ORIG_HEAD FETCH_HEAD MERGE_* AUTO_MERGE SQUASH_MSG COMMIT_EDITMSG CHERRY_PICK_HEAD
	REVERT_HEAD REBASE_HEAD BISECT_* rebase-merge rebase-apply sequencer logs/HEAD info/sparse-checkout
	refs/bisect refs/rewritten refs/worktree`)

// snapshot is the real repository as the scratch folder was filled from it.
type snapshot struct {
	Schema int `json:"schema"`
	// Head is the content of HEAD.
	Head string `json:"head"`
	// Refs maps the shared refs to their objects.
	Refs map[string]string `json:"refs"`
	// Files maps the worktree's own files to their hashes.
	Files map[string]string `json:"files"`
	// Stash lists the commits of the worktree's own stash entries.
	Stash []string `json:"stash"`
}

// SandboxGit returns the variables that a git command needs to work in dir: none outside a sandboxed worktree.
// The caller calls done once git has ended, or else becomes git.
func SandboxGit(realGit, dir, verb string) (env []string, done func()) {
	root := sandboxgit.Root(ospath.Resolve(dir, "."), verb)
	if root == "" {
		return nil, func() {}
	}
	repo, err := Open(root, HostSettings{})
	if err != nil || !repo.hasWorktree(root) {
		return nil, func() {}
	}
	if done, err = repo.openScratch(realGit, repo.worktreeOf(root), sandboxgit.RunsHooks(verb)); err != nil {
		fmt.Fprintln(os.Stderr, "cordon: git can't write from this sandbox:", err)
		return nil, func() {}
	}
	if sandboxgit.Uploads(verb) {
		_ = repo.lendLargeFiles(repo.worktreeOf(root)) // Git LFS names what it misses.
	}
	return sandboxgit.Variables(root), done
}

// RealGitDir returns the git folder that a scratch git folder stands for, and any other as it is.
func RealGitDir(gitDir string) string {
	if root, ok := strings.CutSuffix(filepath.ToSlash(gitDir), "/"+sandboxgit.Folder); ok {
		if real := gitDirOf(filepath.FromSlash(root)); real != "" {
			return real
		}
	}
	return gitDir
}

// scratchOf opens the worktree's scratch git folder. No link that a session has left leads out of the worktree.
func scratchOf(tree *Checkout) (*os.Root, error) {
	root, err := os.OpenRoot(tree.Root)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if err := root.MkdirAll(sandboxgit.Folder, 0o755); err != nil {
		return nil, err
	}
	return root.OpenRoot(sandboxgit.Folder)
}

// openScratch fills the scratch folder unless it is in use, and keeps it from being taken in until done.
func (r *Repo) openScratch(realGit string, tree *Checkout, forHooks bool) (done func(), err error) {
	if ospath.Exists(filepath.Join(r.Common, "reftable")) {
		return nil, errors.New("the repository keeps its refs in the reftable format")
	}
	scratch, err := scratchOf(tree)
	if err != nil {
		return nil, err
	}
	defer scratch.Close()
	if done, err = sandboxgit.Share(filepath.Join(scratch.Name(), sandboxgit.Lock)); err != nil {
		return nil, err
	}
	filling := flock.New(filepath.Join(scratch.Name(), sandboxgit.Lock+".fill"), flock.SetFlag(os.O_RDONLY))
	if file, err := scratch.OpenFile(sandboxgit.Lock+".fill", os.O_CREATE|os.O_RDONLY, 0o644); err == nil {
		file.Close()
	}
	defer filling.Close()
	if err = filling.Lock(); err == nil && !sandboxgit.Filled(tree.Root) {
		err = r.fillScratch(realGit, tree, scratch)
	}
	if err == nil && forHooks && !sandboxgit.Turned(tree.Root) {
		var way string
		if way, err = filepath.Rel(tree.GitDir, scratch.Name()); err == nil {
			err = point(tree, sandboxgit.Turn+filepath.ToSlash(way))
		}
	}
	if err != nil {
		done()
		return nil, err
	}
	return done, nil
}

// point has the worktree's .git file lead to its git folder, and on from there by way.
func point(tree *Checkout, way string) error {
	root, err := os.OpenRoot(tree.Root)
	if err != nil {
		return err
	}
	defer root.Close()
	const draft = ".git.cordon"
	if err := fstree.Create(root, draft, strings.NewReader("gitdir: "+filepath.ToSlash(tree.GitDir)+way+"\n"), 0o644); err != nil {
		return err
	}
	return root.Rename(draft, ".git")
}

// emptyScratch keeps the repositories of submodules that git has put there, and enough for git clean to spare them.
func emptyScratch(scratch *os.Root) error {
	entries, err := fs.ReadDir(scratch.FS(), ".")
	for _, entry := range entries {
		if name := entry.Name(); name != "modules" && name != "HEAD" && !strings.HasPrefix(name, sandboxgit.Lock) {
			err = errors.Join(err, scratch.RemoveAll(name))
		}
	}
	return errors.Join(err, scratch.Mkdir("objects", 0o755), scratch.Mkdir("refs", 0o755))
}

func (r *Repo) fillScratch(realGit string, tree *Checkout, scratch *os.Root) error {
	listing := exec.Command(realGit, "--git-dir="+r.Common, "for-each-ref", "--format=%(objectname) %(refname) %(symref)")
	refs, err := listing.Output()
	if err != nil {
		return say.Errorf("listing the refs: %w", err)
	}
	real, err := os.OpenRoot(tree.GitDir)
	if err != nil {
		return err
	}
	defer real.Close()
	if err := emptyScratch(scratch); err != nil {
		return err
	}
	before := snapshot{Schema: schema, Head: firstLine(filepath.Join(tree.GitDir, "HEAD")), Refs: map[string]string{}}
	files := r.scratchSettings(tree, bytes.IndexByte(refs, ' ') == 64)
	files["HEAD"] = before.Head + "\n"
	var packed strings.Builder
	for line := range strings.Lines(string(refs)) {
		switch words := strings.Fields(line); {
		case len(words) == 3:
			files[words[1]] = "ref: " + words[2] + "\n"
		case len(words) == 2 && sharedRef(words[1]):
			before.Refs[words[1]] = words[0]
			packed.WriteString(words[0] + " " + words[1] + "\n")
		}
	}
	files["packed-refs"] = packed.String()
	log, _ := os.ReadFile(filepath.Join(r.Common, stashLog))
	for _, entry := range stashEntries(log) {
		if entry.madeOn(tree.Branch) || entry.madeOn(tree.OwnBranch()) {
			before.Stash = append(before.Stash, entry.commit)
			files[stashLog] += entry.line
			files["refs/stash"] = entry.commit + "\n"
		}
	}
	for name, content := range files {
		if err := fstree.Create(scratch, name, strings.NewReader(content), 0o644); err != nil {
			return err
		}
	}
	if before.Files, err = hashOwnFiles(real); err != nil {
		return err
	}
	for name := range before.Files {
		if err := copyWithTime(real, scratch, name, name); err != nil {
			return err
		}
	}
	if err := r.returnOrders(tree, real, scratch, before.Files); err != nil {
		return err
	}
	_ = scratch.Link("index", indexBefore) // Without it, the session's index counts as changed.
	if err := fstree.LinkFolder(filepath.Join(r.Common, "hooks"), filepath.Join(scratch.Name(), "hooks")); err != nil {
		return err
	}
	data, _ := json.Marshal(before)
	if err := scratch.WriteFile(sandboxgit.Snapshot+".new", data, 0o644); err != nil {
		return err
	}
	return scratch.Rename(sandboxgit.Snapshot+".new", sandboxgit.Snapshot)
}

// scratchSettings returns the files that make the scratch folder behave like the real one.
func (r *Repo) scratchSettings(tree *Checkout, sha256 bool) map[string]string {
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace
	files := map[string]string{
		"objects/info/alternates": filepath.Join(r.Common, "objects") + "\n",
		"config":                  plainConfig(sha256),
		"shared-config": fmt.Sprintf("[include]\n\tpath = \"%s\"\n\tpath = \"%s\"\n",
			quote(filepath.Join(r.Common, "config")), quote(filepath.Join(tree.GitDir, "config.worktree"))) +
			"[core]\n\tfsmonitor = false\n[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n[lfs]\n\tstorage = lfs\n",
	}
	for name, source := range map[string]string{
		"config":                         filepath.Join(tree.GitDir, keptConfig),
		"shallow":                        filepath.Join(r.Common, "shallow"),
		"info/exclude":                   filepath.Join(r.Common, "info", "exclude"),
		"info/attributes":                filepath.Join(r.Common, "info", "attributes"),
		"logs/refs/heads/" + tree.Branch: filepath.Join(r.Common, "logs", "refs", "heads", tree.Branch),
	} {
		if content, err := ReadRegular(source, maxStateSize); err == nil {
			files[name] = string(content)
		}
	}
	// Copies from the main checkout may be secrets, which git add --all must not take.
	for _, name := range slices.Concat([]string{SandboxDir}, r.Config.SymlinkDirs, slices.Sorted(maps.Keys(tree.origin.Seeded))) {
		if name == SandboxDir || r.seeded(tree, name) {
			files["info/exclude"] += "\n" + exactPattern(name)
		}
	}
	// With these records git refuses, as ever, a branch that another checkout is on.
	for i, other := range append(slices.Clone(r.Worktrees), r.Main) {
		if other.Root != tree.Root && other.Root != "" && other.Branch != "" {
			record := fmt.Sprintf("worktrees/%d/", i)
			files[record+"HEAD"] = "ref: refs/heads/" + other.Branch + "\n"
			files[record+"gitdir"] = filepath.Join(other.Root, ".git") + "\n"
			files[record+"commondir"] = "../..\n"
		}
	}
	return files
}

// plainConfig is the scratch folder's config before the session has set anything.
func plainConfig(sha256 bool) string {
	// Without a version, git ignores core.worktree.
	const start = "[include]\n\tpath = shared-config\n[core]\n\tbare = false\n\tworktree = ../../../..\n\trepositoryformatversion = "
	if sha256 {
		return start + "1\n[extensions]\n\tobjectformat = sha256\n"
	}
	return start + "0\n"
}

// exactPattern is the ignore pattern for one path from the root of a checkout.
func exactPattern(name string) string {
	return "/" + strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`).Replace(name)
}

func sharedRef(name string) bool {
	return name != "refs/stash" && !slices.ContainsFunc(ownFiles, func(own string) bool { return strings.HasPrefix(name, own+"/") })
}

// plainFiles lists the regular files at or below the names that match patterns, without git's lock files.
func plainFiles(root *os.Root, patterns ...string) (names []string, err error) {
	for _, pattern := range patterns {
		tops, _ := fs.Glob(root.FS(), pattern)
		for _, top := range tops {
			err = errors.Join(err, fs.WalkDir(root.FS(), top, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && entry.Type().IsRegular() && !strings.HasSuffix(name, ".lock") {
					names = append(names, name)
				}
				return err
			}))
		}
	}
	return names, err
}

func hashOwnFiles(gitDir *os.Root) (map[string]string, error) {
	names, err := plainFiles(gitDir, ownFiles...)
	if err != nil {
		return nil, err
	}
	hashes := map[string]string{}
	for _, name := range names {
		file, err := gitDir.Open(name)
		if err != nil {
			return nil, err
		}
		hashes[name], err = fstree.HashOf(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
	}
	return hashes, nil
}

// copyWithTime keeps the file's time, by which git tells the entries of an index that it can't trust.
func copyWithTime(from, to *os.Root, name, newName string) error {
	file, err := from.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := fstree.Create(to, newName, file, 0o644); err != nil {
		return err
	}
	return to.Chtimes(newName, info.ModTime(), info.ModTime())
}

// stashEntry is a line of the stash's log.
type stashEntry struct{ line, commit, message string }

// stashEntries reads the stash's log, oldest first.
func stashEntries(log []byte) (entries []stashEntry) {
	if len(log) == 0 {
		return nil
	}
	for _, match := range regexp.MustCompile(`(?m)^[0-9a-f]+ ([0-9a-f]+) [^\t\n]*\t?(.*)\n`).FindAllStringSubmatch(string(log), -1) {
		entries = append(entries, stashEntry{match[0], match[1], match[2]})
	}
	return entries
}

func (e stashEntry) madeOn(branch string) bool {
	return strings.HasPrefix(e.message, "WIP on "+branch+":") || strings.HasPrefix(e.message, "On "+branch+":")
}
