package guard

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
)

// gitRules are the guard's answers to gitcmd.
type gitRules struct{ *evaluation }

func (e *evaluation) git(c *shell.Command, words []string) {
	if e.denial == nil {
		model := gitcmd.New(&e.disk, gitRules{e})
		model.Guessed, model.Sandboxed = e.guessed, !e.secondLayer && !e.escaped && e.session.Fenced() && e.fenced()
		model.Follow(c, words)
	}
}

func (p *place) model(tree worktree.Checkout) gitcmd.Checkout {
	return gitcmd.Checkout{Root: tree.Root, GitDir: tree.GitDir, Common: p.Common}
}

func (r gitRules) CheckoutAt(dir string, open bool) (gitcmd.Checkout, bool) {
	p := r.place()
	if open {
		p = r.open(dir)
	}
	if p.Repo != nil {
		if tree := p.CheckoutOf(dir); tree != nil {
			return p.model(*tree), true
		}
	}
	return gitcmd.Checkout{}, false
}

func (r gitRules) Checkouts(at gitcmd.Checkout) (all []gitcmd.Checkout) {
	p := r.others[at.Common]
	for _, tree := range p.checkouts() {
		all = append(all, p.model(tree))
	}
	return all
}

// guarded returns a checkout's repository, if it is on disk and the rules hold for it.
func (r gitRules) guarded(at gitcmd.Checkout) *place {
	if p := r.others[at.Common]; p != nil && r.guards(p) {
		return p
	}
	return nil
}

// isHomeRemote reports a repository on disk that the session's own pushes to.
func (r gitRules) isHomeRemote(at gitcmd.Checkout) bool {
	return r.others[at.Common] != nil && r.servesHome(at.Common)
}

func (r gitRules) Guards(at gitcmd.Checkout) bool { return r.guarded(at) != nil }

func (r gitRules) GuardedFile(at gitcmd.Checkout) string {
	if p := r.guarded(at); p != nil && paths.Same(at.GitDir, p.Common) {
		return p.ConfigPath()
	}
	return ""
}

func (r gitRules) ChangeCheckout(root, what string) { r.changeCheckout(root, what) }

func (r gitRules) Unknown(what, target string) { r.denyUnknown(what, target) }

func (r gitRules) Discard(root string, kind gitcmd.Loss) {
	places := r.workAt(root)
	// What an agent itself discards in another project is saved too. Programs do it to their caches.
	if places == nil && !r.secondLayer && shell.Exact(root) && r.open(root).Repo != nil && !inTemp(root) {
		places = []string{root}
	}
	if r.noteDiscard(places) {
		r.effect.Cleans = r.effect.Cleans || kind == gitcmd.Untracked
		r.effect.Prunes = r.effect.Prunes || kind == gitcmd.Objects
	}
}

func (r gitRules) Clean(verb string, remove func()) {
	if r.denial != nil {
		return
	}
	if remove(); r.denial != nil && r.denial.rule != "unknown-target" {
		r.denial.next = "add `-- . ':!.dsh'`"
		if verb == "clean" {
			r.denial.next = "give -f only once, and add `-e .dsh`"
		}
	}
}

func (r gitRules) Switch(at gitcmd.Checkout, branch string) {
	if p := r.guarded(at); p != nil && paths.Same(at.Root, p.own) {
		r.judgeSwitch(p, branch)
	}
}

func (r gitRules) MoveBranch(at gitcmd.Checkout, branch, verb string) {
	if !shell.Known(at.GitDir) {
		r.changeCheckout(at.Root, "git "+verb)
	} else if p := r.guarded(at); p != nil {
		r.judgeMove(p, branch)
	} else if r.isHomeRemote(at) {
		r.learnDefault(r.place(), at)
		r.judgePush(r.place(), gitcmd.Update{Branch: branch})
	}
}

func (r gitRules) DeleteBranch(at gitcmd.Checkout, branch string, made bool) {
	p := r.guarded(at)
	if !shell.Known(at.GitDir) {
		p = r.place()
	}
	// One that this very command made holds nobody's work.
	if p != nil && p.Repo != nil && !made {
		r.judgeDeletion(p, branch)
	} else if p == nil && r.isHomeRemote(at) {
		r.learnDefault(r.place(), at)
		r.judgePush(r.place(), gitcmd.Update{Branch: branch, Deletes: true})
	}
}

func (r gitRules) DropStash(at, owner gitcmd.Checkout) {
	p := r.guarded(at)
	if p == nil || owner.Root == "" || paths.Same(owner.Root, p.own) {
		return
	}
	d := &denial{rule: "stash-other-checkout", what: "taking an entry of " + owner.Root + " off the stash",
		why:  "all checkouts share one stash, and that entry is not this session's",
		next: "find your own entry with `git stash list`, and name it, as in `git stash pop 1`"}
	if paths.Same(owner.Root, p.Main.Root) {
		if p.granted() {
			return
		}
		d.next = r.orGrant(p, d.next, "worktree_authorize_main")
	}
	r.deny(p, d)
}

// Configure denies the settings after which git fails in other checkouts, or works on the wrong files.
func (r gitRules) Configure(at gitcmd.Checkout, key string, values []string) {
	p := r.guarded(at)
	if !shell.Known(at.GitDir) {
		p = r.place()
	}
	if p == nil || p.Repo == nil {
		return
	}
	d := &denial{rule: "shared-config", what: "changing " + strings.TrimSuffix(key, ".") + " in git's shared configuration",
		why:  "every checkout reads it, and git would then fail there or work on the wrong files",
		next: "give the setting to one command, with `git -c`, or ask the user"}
	switch {
	case strings.HasPrefix(key, "cordon."):
		r.denyReconfiguring("changing " + key + " in git's configuration")
	case breaksCheckouts(key, values, p.Main.Root == ""):
		r.deny(p, d)
	case strings.HasPrefix(key, "remote.") && strings.HasSuffix(key, ".") && p.confined() && !p.granted() && r.isTracked(p, key):
		d.why = "branches of other checkouts fetch from that remote and push to it"
		d.next = r.orGrant(p, "add a remote of another name", "worktree_authorize_main")
		r.deny(p, d)
	}
}

// isTracked reports that another checkout's branch has the remote of a section as its upstream.
func (r gitRules) isTracked(p *place, section string) bool {
	return slices.ContainsFunc(p.checkouts(), func(tree worktree.Checkout) bool {
		return !paths.Same(tree.Root, p.own) && section == "remote."+r.disk.RemoteOf(p.Common, r.branchIn(p, tree))+"."
	})
}

// strictBooleans are read by every git command, which dies on a value that is no boolean.
const strictBooleans = "core.filemode core.symlinks core.ignorecase core.trustctime core.quotepath core.precomposeunicode " +
	"core.sparsecheckout core.preloadindex core.ignorestat extensions.worktreeconfig"

func breaksCheckouts(key string, values []string, bare bool) bool {
	value := ""
	if len(values) > 0 {
		value = strings.ToLower(values[len(values)-1])
	}
	_, notNumber := strconv.Atoi(value)
	isBoolean := value == "" || notNumber == nil || !shell.Exact(value) || shell.Listed("true false yes no on off", value)
	switch {
	case key == "core.bare":
		return gitcmd.IsTrue(value) != bare
	case shell.Listed(strictBooleans, key):
		return !isBoolean
	case key == "core.autocrlf":
		return !isBoolean && value != "input"
	case key == "core.repositoryformatversion":
		return value != "1" // which git's own instructions for extensions ask for
	}
	return key == "core." || key == "core.worktree" && value != "" || strings.HasPrefix(key, "extensions.")
}
