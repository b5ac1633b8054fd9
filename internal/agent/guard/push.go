package guard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// everyBranch is the destination of a mirror push. No branch can have this name.
const everyBranch = "*"

func (r gitRules) Push(push gitcmd.Push) {
	if r.secondLayer {
		r.pushes = append(r.pushes, push)
	}
	p := r.rulesForPush(push)
	if p == nil {
		return
	}
	if push.SkipsHooks || !hasSecondLayer(push.Command) {
		// A script that dodges checks gets no benefit of the doubt.
		r.origin.Tentative, r.origin.Script = false, ""
	}
	if push.Mirror {
		r.judgePush(p, gitcmd.Update{Branch: everyBranch})
		return
	}
	toItself := push.To.Common == push.From.Common && !push.Named && shell.Known(push.URL)
	if !toItself {
		r.learnDefault(p, push.To)
	}
	for _, each := range push.Updates {
		if toItself {
			r.MoveBranch(push.From, each.Branch, "push")
		}
		if !toItself || each.Deletes || !shell.Known(each.Branch) || r.protects(p, each.Branch) {
			r.judgePush(p, each)
		}
	}
	r.judgeByRemote(p, push)
}

// learnDefault protects the branch that a remote on this machine has its HEAD on.
func (e *evaluation) learnDefault(p *place, remote gitcmd.Checkout) {
	if remote.Common == "" || !shell.Known(remote.Common) || p.Repo != nil && paths.Same(remote.Common, p.Common) {
		return
	}
	if branch := e.disk.Head(gitcmd.Checkout{GitDir: remote.Common}); branch != "" {
		e.addDefault(p, branch)
	}
}

func (e *evaluation) addDefault(p *place, branch string) {
	if known := e.defaultBranches(p); !slices.Contains(known, branch) {
		e.defaults[p] = append(known, branch)
	}
}

// judgeByRemote asks a remote on the network for its default branch, of which the record may be
// missing or old. A push of a worktree's branch is spared the round trip.
func (e *evaluation) judgeByRemote(p *place, push gitcmd.Push) {
	ordinary := func(each gitcmd.Update) bool { return !p.manages(each.Branch) }
	if !e.secondLayer || e.denial != nil || filepath.IsAbs(push.URL) || !slices.ContainsFunc(push.Updates, ordinary) {
		return
	}
	if branch := remoteDefault(push); branch != "" {
		e.addDefault(p, branch)
		for _, each := range push.Updates {
			e.judgePush(p, each)
		}
	}
}

// judgePush judges what a push does to one branch of a guarded remote.
func (e *evaluation) judgePush(p *place, update gitcmd.Update) {
	d := e.pushDenial(p, update)
	switch {
	case d == nil:
	case !shell.Known(update.Branch):
		e.denyUnknown("a push", "destination branch")
	case p.Repo != nil && p.granted():
		e.record(p, "allow_protected_push", worktree.Details{"branch": update.Branch, "deletes": update.Deletes})
	default:
		d.next = e.orGrant(p, d.next, "worktree_authorize_main")
		e.deny(p, d)
	}
}

func (e *evaluation) pushDenial(p *place, update gitcmd.Update) *denial {
	var d *denial
	switch branch := update.Branch; {
	case branch == everyBranch:
		d = &denial{rule: "push-protected", what: "a mirror push",
			why: "it overwrites or deletes every branch of the remote, the protected ones too"}
	case e.protects(p, branch):
		d = &denial{rule: "push-protected", what: "a push to the branch " + branch, why: "it is protected, and no person has given permission"}
	case update.Deletes && (p.manages(branch) || e.otherCheckoutOn(p, branch) != ""):
		d = &denial{rule: "delete-branch", why: "it is a worktree's branch, and may be the only other copy of that work"}
	case update.Forced && e.otherCheckoutOn(p, branch) != "":
		d = &denial{rule: "force-push-other", what: "a forced push over the branch " + branch,
			why: "it is the branch of " + e.otherCheckoutOn(p, branch) + ", which is not this session's"}
	default:
		return nil
	}
	if update.Deletes {
		d.what, d.next = "deleting the branch "+update.Branch+" on the remote", "leave it there"
		return d
	}
	own := "my-topic"
	if p.binding != nil && p.binding.Branch != "" && !e.protects(p, p.binding.Branch) {
		own = p.binding.Branch
	}
	d.next = fmt.Sprintf("push to a branch of your own, with `%s`, and open a pull request",
		text.ShellCommand("git", "push", "origin", "HEAD:refs/heads/"+own))
	return d
}

// otherCheckoutOn returns the root of the checkout, other than the session's, that a branch belongs to.
func (e *evaluation) otherCheckoutOn(p *place, branch string) string {
	for _, tree := range p.checkouts() {
		if tree.Root != "" && !paths.Same(tree.Root, p.own) && e.holds(p, tree, branch) {
			return tree.Root
		}
	}
	return ""
}

// rulesForPush returns the repository whose rules hold for a push. There is none for a push to a
// scratch repository on this machine, or from a fresh clone of another project.
func (e *evaluation) rulesForPush(push gitcmd.Push) *place {
	home, from := e.place(), e.others[push.From.Common]
	if home.Repo != nil && (paths.Same(push.To.Common, home.Common) || e.servesHome(push.URL) || e.servesHome(push.To.Common)) {
		return home
	}
	certain := shell.Known(push.URL) && !push.Named
	elsewhere := !filepath.IsAbs(push.URL) || !certain
	switch {
	case home.Repo != nil && certain && elsewhere && e.isHomeProject(push.URL):
		return home
	case home.Repo != nil && certain && push.Cloned && !paths.Within(home.Common, push.From.Common):
		return nil
	case from == nil && elsewhere:
		return home
	case from != nil && (elsewhere || e.guards(from) && e.serves(from, push.URL)):
		return from
	}
	return nil
}

// isHomeProject reports a URL with the path of one of the session's remotes. Hosts are left out, since
// one server has many names.
func (e *evaluation) isHomeProject(url string) bool {
	project := projectPath(url)
	return slices.ContainsFunc(e.disk.RemoteURLs(e.place().Common), func(remote string) bool {
		known := projectPath(remote)
		return strings.HasSuffix(project, known) || strings.HasSuffix(known, project)
	})
}

// projectPath is "/owner/name" for any spelling of a URL.
func projectPath(url string) string {
	if _, rest, ok := strings.Cut(url, "://"); ok {
		_, url, _ = strings.Cut(rest, "/")
	} else if _, local := gitcmd.LocalPath(url); !local {
		_, url, _ = strings.Cut(url, ":")
	}
	return "/" + strings.TrimSuffix(strings.Trim(strings.ToLower(url), "/"), ".git")
}

func (e *evaluation) servesHome(path string) bool {
	return e.repo() != nil && e.serves(e.place(), path)
}

// serves reports whether a path is one of a repository's remotes.
func (e *evaluation) serves(p *place, path string) bool {
	bare := func(path string) string {
		return strings.TrimSuffix(strings.TrimSuffix(paths.Key(path), "/.git"), ".git")
	}
	if known, asked := e.served[p.Common+path]; asked {
		return known
	}
	e.served[p.Common+path] = path != "" && slices.ContainsFunc(e.disk.RemoteURLs(p.Common), func(url string) bool {
		remote, local := gitcmd.LocalPath(url)
		return local && bare(ospath.Resolve(p.Home(), remote)) == bare(path)
	})
	return e.served[p.Common+path]
}
