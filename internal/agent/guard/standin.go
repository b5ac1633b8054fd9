package guard

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/asgit"
	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// standInDenial is the audit record of a denial by the second layer.
const standInDenial = "deny_hook"

// RunAsGit is the second layer: Cordon's binary under the name git, for the commands that asgit left
// to it. It judges the command as it really stands, whatever started it, and returns the exit code.
func RunAsGit(args []string) int {
	asgit.LeavePath()
	var input string
	command := asgit.Parse(args)
	piped := command.Verb == "update-ref" && slices.Contains(command.Args, "--stdin")
	if piped {
		data, _ := io.ReadAll(os.Stdin)
		input = string(data)
	}
	var scratchVariables []string
	if !command.NamesRepository {
		// Filled before the verdict, since it brings the settings that the session made in earlier calls.
		var done func()
		scratchVariables, done = worktree.SandboxGit(asgit.RealGit(), command.AbsoluteDir(), command.Verb)
		defer done()
	}
	decision, pushes := judgeGit(args, input)
	if decision.Kind == Deny {
		fmt.Fprintln(os.Stderr, decision.Reason)
		return 1
	}
	asgit.SetVariables(scratchVariables)
	if !uploadLargeFiles(pushes) {
		return 1
	}
	if !piped {
		return asgit.Become(args, nil)
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		fmt.Fprintln(os.Stderr, "cordon:", err)
		return 1
	}
	go func() {
		_, _ = writer.WriteString(input)
		_ = writer.Close()
	}()
	return asgit.Become(args, reader)
}

// judgeGit decides on a run of git in this process's directory and environment, has the sidecar save
// what it would discard, and returns the pushes that it makes.
func judgeGit(args []string, input string) (Decision, []gitcmd.Push) {
	id := os.Getenv(dsh.SessionVariable)
	dir, err := os.Getwd()
	if id == "" || err != nil { // Git fails too in a folder that is gone.
		return Decision{Kind: Allow}, nil
	}
	// A session that no sidecar has spoken of is taken to have started here.
	known := brief{Session: worktree.Session{ID: id, Dir: dir}}
	_ = json.Unmarshal([]byte(readText(sessionFile(asgit.Folder(), id, ".json"))), &known)
	e := newGuard(os.Environ()).newEvaluation(known.Session, known.Settings)
	e.tool, e.standInDir, e.secondLayer, e.plainWorktrees = "git", asgit.Folder(), true, known.PlainWorktrees
	e.seeScratch(asgit.Parse(args))
	if known.Schema > briefSchema {
		e.fail(errors.New("its stand-in for git was briefed by a newer Cordon: restart DSH"))
	}
	code := text.ShellCommand(append([]string{"git"}, args...)...)
	if input != "" {
		code += " <<< " + text.ShellCommand(strings.ReplaceAll(input, "\x00", "\n"))
	}
	e.protect(func() {
		e.place()
		e.judgeCommand(shell.Request{Dialect: shell.Bash, Command: strings.ToValidUTF8(code, "?"), Dir: dir})
	})
	if e.denial == nil && e.failure == nil && e.effect.Discards != "" {
		if err := askSidecar(known.Sidecar, request{Session: id, Save: &e.effect}); err != nil {
			e.denyUnsaved(e.effect, err)
		}
	}
	if e.denial != nil {
		e.denial.kind = standInDenial
	}
	var records []requestRecord
	for _, each := range e.auditRecords() {
		if each.repo.Audit(each.kind, each.details) != nil {
			records = append(records, requestRecord{each.repo.Home(), each.kind, each.details})
		}
	}
	if records != nil {
		_ = askSidecar(known.Sidecar, request{Session: id, Records: records})
	}
	return e.decision(), e.pushes
}

// addedByCommand reports a worktree that the command now running has made for its own use.
func (e *evaluation) addedByCommand(tree *worktree.Checkout) bool {
	return e.plainWorktrees != nil && !tree.Managed && !slices.Contains(e.plainWorktrees, tree.Root)
}

// seeScratch has the scratch git folder of a sandboxed worktree judged as that worktree.
func (e *evaluation) seeScratch(command asgit.Command) {
	scratch := e.env["GIT_DIR"]
	if root := sandboxgit.Root(command.AbsoluteDir(), command.Verb); root != "" && sandboxgit.Filled(root) {
		scratch = filepath.Join(root, sandboxgit.Folder)
	}
	if real := worktree.RealGitDir(scratch); real != scratch {
		e.disk.Scratch = map[string]string{real: scratch}
		if e.env["GIT_DIR"] != "" {
			e.env["GIT_DIR"] = real
		}
	}
}

// gitDirFor is the git folder that a push really uses.
func gitDirFor(push gitcmd.Push) string {
	if given := os.Getenv("GIT_DIR"); worktree.RealGitDir(given) != given {
		return given
	}
	return push.From.GitDir
}

// gitLike returns the real git, set to run where a push does and with its settings.
func gitLike(ctx context.Context, push gitcmd.Push, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, asgit.RealGit(), args...)
	command.Dir, command.WaitDelay = push.Dir, time.Second
	parameters := strings.TrimSpace(strings.Replace(push.Parameters, intactParameter, "", 1))
	command.Env = append(os.Environ(), asgit.ParametersVariable+"="+parameters, "GIT_DIR="+gitDirFor(push))
	return command
}

// remoteDefault asks a push's remote for its default branch. One that gives no answer will hardly take the push.
func remoteDefault(push gitcmd.Push) string {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	out, _ := gitLike(ctx, push, "ls-remote", "--symref", "--", push.URL, "HEAD").Output()
	for line := range strings.Lines(string(out)) {
		if target, ok := strings.CutSuffix(strings.TrimSpace(line), "\tHEAD"); ok && strings.HasPrefix(target, "ref: refs/heads/") {
			return strings.TrimPrefix(target, "ref: refs/heads/")
		}
	}
	return ""
}

// uploadLargeFiles does the work of Git LFS's push hook where another hook has its place, as under
// husky. Without it the remote would get pointers to nothing.
func uploadLargeFiles(pushes []gitcmd.Push) (ok bool) {
	ctx := context.Background()
	for _, push := range pushes {
		var sources []string
		for _, each := range push.Updates {
			if !push.SkipsHooks && !each.Deletes && each.Source != "" && shell.Exact(each.Source) {
				sources = append(sources, each.Source)
			}
		}
		holdsFiles := func(gitDir string) bool { return ospath.Exists(filepath.Join(gitDir, "lfs", "objects")) }
		usesLFS := holdsFiles(push.From.Common) || holdsFiles(gitDirFor(push))
		if _, err := exec.LookPath("git-lfs"); err != nil || sources == nil || !usesLFS {
			continue
		}
		hook, _ := gitLike(ctx, push, "rev-parse", "--git-path", "hooks/pre-push").Output()
		if strings.Contains(readText(ospath.Join(push.From.Root, strings.TrimSpace(string(hook)))), "lfs") {
			continue
		}
		upload := gitLike(ctx, push, append([]string{"lfs", "push", "--", push.Remote}, sources...)...)
		upload.Stdout, upload.Stderr = os.Stderr, os.Stderr
		if err := upload.Run(); err != nil {
			fmt.Fprintf(os.Stderr, "cordon: nothing was pushed, since Git LFS could not upload its files (%v)\n", err)
			return false
		}
	}
	return true
}
