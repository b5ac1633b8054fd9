package worktree

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// The grades of isolation.
const (
	structural   = "structural"
	disciplinary = "disciplinary"
)

type isolation struct {
	level   string
	reasons []string
	note    string
}

// InTemp tells whether the repository lies in the temp folder, which DSH's sandbox leaves writable.
func (r *Repo) InTemp() bool {
	holds := func(temp string) bool { return ospath.Native.Within(ospath.Resolve(temp, "."), r.Common) }
	return holds("/tmp") || holds(os.TempDir())
}

// isolationOf grades what keeps a session in its worktree.
func (r *Repo) isolationOf(session Session, binding *Binding) isolation {
	var reasons []string
	switch r.ModeOf(session, binding) {
	case Unbound:
		return isolation{disciplinary, []string{"The session is not bound to a worktree."},
			"The guard still protects other worktrees, git's own files and protected branches."}
	case Adopted:
		reasons = append(reasons, "The session started in the main checkout, and DSH can't move it, so no sandbox keeps it out of there.")
	case RepoRooted:
		reasons = append(reasons, "The session started outside the worktree, and DSH can't move it. A sandbox would refuse its writes there.")
	}
	switch {
	case session.Sandbox == "":
		reasons = append(reasons, "The command line can't see whether a sandbox backs this session.")
	case !session.Fenced():
		reasons = append(reasons, fmt.Sprintf("No sandbox backs this session: it runs under %s.", session.Sandbox))
	case r.InTemp():
		reasons = append(reasons, "The repository lies in the temp folder, which DSH's sandbox leaves writable.")
	}
	if len(reasons) > 0 {
		return isolation{disciplinary, reasons,
			"No sandbox holds this session to its worktree. The guard checks its tool calls, which stops mistakes but not a script's writes."}
	}
	return isolation{structural, []string{"The session started in the worktree, and DSH's sandbox confines its writes to it."},
		"The sandbox does not cover run_code, the minimal preset's editor, MCP tools or the network. Pushes rest on the guard."}
}

// guidance tells a bound session how to work.
func (r *Repo) guidance(session Session, binding *Binding) string {
	advice := fmt.Sprintf("Commit with git or worktree_commit, and take in %s with git or worktree_sync.", r.baseName(binding))
	switch mode := r.ModeOf(session, binding); {
	case mode == RepoRooted && session.Fenced():
		return fmt.Sprintf("This session's sandbox can't write %s. Ask the user to start a session there.", binding.Worktree)
	case mode != Rooted:
		return fmt.Sprintf("Relative paths still lead to %s: give file tools absolute paths under %s, and commands that workdir. %s",
			session.Dir, binding.Worktree, advice)
	}
	return advice
}

// plainGitWorks tells whether an agent's own commands can write git's files.
func (r *Repo) plainGitWorks(session Session) bool {
	return session.Sandbox == "danger-full-access" ||
		session.Sandbox == "workspace-write" && ospath.Native.Within(session.Writable(), r.Common)
}

func (r *Repo) baseName(binding *Binding) string {
	if tree := r.worktreeOf(binding.Worktree); tree != nil {
		return r.baseOf(tree)
	}
	return "the base branch"
}

// Briefing is what a bound session is told: the opening once, the reminder at each later turn.
type Briefing struct {
	Opening  string `json:"opening"`
	Reminder string `json:"reminder"`
	// Env holds the variables for sandboxed commands whose writable folder is Root.
	Root string   `json:"root"`
	Env  []string `json:"env,omitempty"`
}

// Brief returns the briefing of a bound session.
func (r *Repo) Brief(session Session, binding *Binding) Briefing {
	reminder := fmt.Sprintf("This session works in the git worktree %s, on the branch %s. Write only there.", binding.Worktree, binding.Branch)
	opening := reminder + "\nThe main checkout and other worktrees belong to others. " + r.guidance(session, binding)
	if brief := filepath.Join(binding.Worktree, briefFile); ospath.Exists(brief) {
		opening += "\nThe task is described in " + brief + "."
	}
	if warning := r.linkedPackages(binding.Worktree); warning != "" {
		opening += "\n" + warning
	}
	if r.Config.Problem != nil {
		opening += "\nTell the user that the guard's configuration is broken: " + r.Config.Problem.Error()
	}
	return Briefing{Opening: opening, Reminder: reminder, Root: cmp.Or(session.SandboxRoot, session.Dir), Env: r.SandboxEnv(session, binding)}
}

var gitRefusal = lazy.Regexp(`(?i)(unable to create '.*\.lock'|FETCH_HEAD|ORIG_HEAD|COMMIT_EDITMSG|rebase-(merge|apply)|` +
	`temporary (file|object)|cannot lock ref).*` +
	`(read-only file system|permission denied|operation not permitted|access is denied)|` +
	`worktrees[/\\][^/\\\n]+[/\\](index|HEAD|ORIG_HEAD)\.lock`)

// GitRefused tells whether a command's output shows git failing to write its own files. The system's
// error text may be translated, but the names of those files are not.
func GitRefused(output string) bool { return gitRefusal().MatchString(output) }

// GitHint points a session whose git was refused to the tools that work, or is empty if the sandbox is not the cause.
func (r *Repo) GitHint(session Session, binding *Binding) string {
	if r.ModeOf(session, binding) != Rooted || session.Sandbox != "workspace-write" {
		return ""
	}
	return "That git can't write here: the worktree's index and branches lie outside the sandbox.\n" +
		"Plain `git` from PATH can, run in the worktree without --git-dir, while the guard is on. " +
		fmt.Sprintf("Or commit with worktree_commit, and take in %s with worktree_sync. None of these needs wider permissions.",
			r.baseName(binding))
}

// HumanRoute tells an agent that can't be granted anything through a prompt what the user can do instead.
// The binary inside the bundle is named by its path, as it need not be on the user's PATH.
func (r *Repo) HumanRoute() string {
	self, err := os.Executable()
	if err != nil {
		self = "cordon"
	}
	return fmt.Sprintf("ask the user to do it themselves; or to run `%s` in their own terminal, in %s; "+
		"or to switch to a permission preset that asks.",
		cmdline.ForUser(self, "wt", "authorize-main", "REASON"), r.Home())
}
