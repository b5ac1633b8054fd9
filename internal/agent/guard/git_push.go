package guard

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

var pushSyntax = shell.Syntax{
	Valued: "o repo receive-pack exec push-option recurse-submodules",
	Long: "all branches mirror delete tags dry-run no-dry-run porcelain force force-with-lease force-if-includes set-upstream progress " +
		"prune no-verify verify follow-tags signed atomic thin quiet verbose stdin",
}

// update is what a push does to one branch of the remote.
type update struct {
	source, branch string
	deletes        bool
}

// push works out where a push lands, by the rules in git-push(1).
func (g *gitRun) push(args shell.Args) {
	if args.On("n dry-run", "no-dry-run") {
		return
	}
	head := g.head()
	remote := cmp.Or(args.Operand(0), args.Value("repo"), g.value("branch."+head+".pushremote"), g.value("remote.pushdefault"),
		g.value("branch."+head+".remote"), "origin")
	p, local := g.pushTarget(remote)
	if p == nil {
		return
	}
	if args.Has("no-verify") || !g.hooked(g.Command) {
		// No hook will see this push, so a script gets no benefit of the doubt.
		g.origin.Tentative, g.origin.Script = false, ""
	}
	mirrors := args.Has("mirror") || isTrue(g.value("remote."+remote+".mirror"))
	if mirrors {
		g.judgePush(p, everyBranch, false)
		return
	}
	for _, each := range g.updates(remote, args) {
		if local {
			g.moveBranch(each.branch)
		}
		if !local || each.deletes || !shell.Known(each.branch) || g.protects(p, each.branch) {
			g.judgePush(p, each.branch, each.deletes)
		}
		if args.Has("u set-upstream") && each.source != "" {
			g.setUpstream(each.source, remote, each.branch)
		}
	}
}

func (g *gitRun) updates(remote string, args shell.Args) (all []update) {
	refspecs, configured := args.From(1), g.values("remote."+remote+".push")
	switch {
	case args.Has("all branches"):
		refspecs, configured = []string{heads + "*"}, nil
	case args.Has("stdin"):
		refspecs = append(refspecs, shell.Lines(g.Stdin())...)
	case len(refspecs) > 0:
	case args.Operand(0) == shell.Unknown:
		return []update{{branch: shell.Unknown}} // it may hold refspecs too
	case args.Has("tags"):
		return nil
	case len(configured) > 0:
		refspecs, configured = configured, nil
	default:
		refspecs = g.defaultRefspecs()
	}
	for i := 0; i < len(refspecs); i++ {
		refspec := strings.TrimPrefix(refspecs[i], "+")
		if args.Has("d delete") {
			refspec = ":" + refspec
		}
		switch {
		case refspecs[i] == "tag":
			i++
		case strings.HasPrefix(refspec, "^"):
		case refspec == ":":
			all = append(all, g.wildcard(heads+"*", heads+"*", false)...)
		default:
			all = append(all, g.resolveRefspec(refspec, refspec != refspecs[i], configured, args.Has("prune"))...)
		}
	}
	return slices.DeleteFunc(all, func(each update) bool {
		return slices.ContainsFunc(refspecs, func(refspec string) bool {
			_, excluded := matchStar(strings.TrimPrefix(refspec, "^"), heads+each.branch)
			return excluded && strings.HasPrefix(refspec, "^") && !each.deletes
		})
	})
}

// defaultRefspecs is what push.default makes of a push that names none.
func (g *gitRun) defaultRefspecs() []string {
	head := g.head()
	switch mode := g.value("push.default"); {
	case mode == "matching":
		return []string{":"}
	case !shell.Known(mode):
		return []string{shell.Unknown}
	case mode == "nothing" || head == "":
		return nil
	case mode == "upstream" || mode == "tracking":
		if _, tracked := g.upstream(head); tracked != "" {
			return []string{"HEAD:" + heads + tracked}
		}
	}
	return []string{"HEAD"}
}

func (g *gitRun) resolveRefspec(refspec string, forced bool, configured []string, prunes bool) []update {
	source, destination := refspec, ""
	if colon := strings.LastIndexByte(refspec, ':'); colon >= 0 {
		source, destination = refspec[:colon], refspec[colon+1:]
	}
	if strings.Contains(source, "*") {
		return g.wildcard(source, cmp.Or(destination, source), prunes)
	}
	from := source
	if source != "" && shell.Known(source) {
		if from = g.symbolicName(source); !shell.Known(from) && !strings.Contains(source, "@{") && !strings.Contains(source, "HEAD") {
			from = source // no such ref yet
		}
	}
	local, _ := strings.CutPrefix(from, heads)
	if destination == "" {
		destination = from
		// Git maps only a plain name.
		if source != "HEAD" && source != "@" && !forced {
			destination = g.mappedDestination(from, configured)
		}
	}
	if branch, ok := branchOf(destination); ok {
		return []update{{local, branch, source == ""}}
	}
	return nil
}

// mappedDestination is where a local ref goes that is named without a destination.
func (g *gitRun) mappedDestination(ref string, configured []string) string {
	for _, refspec := range configured {
		source, destination, _ := strings.Cut(strings.TrimPrefix(refspec, "+"), ":")
		if star, ok := matchStar(source, ref); ok && destination != "" || !shell.Known(refspec) {
			return cmp.Or(strings.Replace(destination, "*", star, 1), shell.Unknown)
		}
	}
	if branch, ok := strings.CutPrefix(ref, heads); ok {
		if mode := g.value("push.default"); mode == "upstream" || mode == "tracking" || !shell.Known(mode) {
			if _, tracked := g.upstream(branch); tracked != "" {
				return heads + tracked
			}
		}
	}
	return ref
}

// matchStar matches a name against a refspec's side, and returns what its * stands for.
func matchStar(pattern, name string) (string, bool) {
	prefix, suffix, starred := strings.Cut(pattern, "*")
	if !starred {
		return "", pattern == name
	}
	rest, ok := strings.CutPrefix(name, prefix)
	return strings.TrimSuffix(rest, suffix), ok && strings.HasSuffix(rest, suffix)
}

func (g *gitRun) wildcard(source, destination string, prunes bool) (all []update) {
	if !shell.Known(g.common + source + destination) {
		if strings.HasPrefix(destination, "refs/tags/") {
			return nil
		}
		return []update{{branch: shell.Unknown}}
	}
	onRemote := []string{"main", "master"}
	for _, ref := range g.refs() {
		if star, ok := matchStar(source, ref); ok || !shell.Known(ref) {
			if branch, ok := strings.CutPrefix(strings.Replace(destination, "*", cmp.Or(star, shell.Unknown), 1), heads); ok {
				all = append(all, update{branch: branch})
			}
		}
		if tracking, ok := strings.CutPrefix(ref, remotes); ok {
			onRemote = append(onRemote, tracking[strings.IndexByte(tracking, '/')+1:])
		}
	}
	for _, branch := range onRemote {
		if star, ok := matchStar(destination, heads+branch); prunes && ok && !g.hasRef(strings.Replace(source, "*", star, 1)) {
			all = append(all, update{branch: branch, deletes: true})
		}
	}
	return all
}

// pushTarget returns the repository whose rules hold for a push to remote, or nil for a push to a
// scratch repository on this machine. local means that it goes to the pushing repository itself.
func (g *gitRun) pushTarget(remote string) (p *place, local bool) {
	urls := g.values("remote." + remote + ".pushurl")
	if len(urls) == 0 {
		urls = g.values("remote." + remote + ".url")
	}
	if len(urls) == 0 {
		urls = []string{remote}
	}
	for _, url := range urls {
		// A bare name may be a remote that an unseen program adds.
		named := url == remote && !strings.ContainsAny(url, `/\.`)
		url = g.normalURL(g.rewritten(url), cmp.Or(g.workTree, g.Dir()))
		target := checkout{}
		if filepath.IsAbs(url) {
			target = g.checkoutAt(url)
		}
		if p = g.rulesForPush(g.checkout.place, url, target.common, named); p != nil {
			return p, target.common == g.common && !named && shell.Known(url)
		}
	}
	return nil, false
}

// rewritten applies url.<base>.insteadOf and pushInsteadOf.
func (g *gitRun) rewritten(url string) string {
	all := slices.Clone(g.options)
	for _, level := range g.levels() {
		all = append(all, g.settingsOf(level)...)
	}
	for _, name := range []string{".pushinsteadof", ".insteadof"} {
		result, longest := url, 0
		for _, each := range all {
			base, isURL := strings.CutPrefix(each.key, "url.")
			if rest, ok := strings.CutPrefix(url, each.value); ok && isURL && strings.HasSuffix(base, name) && len(each.value) > longest {
				result, longest = strings.TrimSuffix(base, name)+rest, len(each.value)
			}
		}
		if longest > 0 {
			return result
		}
	}
	return url
}

func (g *gitRun) normalURL(url, dir string) string {
	if path, local := localPath(url); local && shell.Known(path) {
		return g.Resolve(g.expandPath(path, dir))
	}
	return url
}

// localPath tells a path from a URL as git does: by a colon before the first slash.
func localPath(url string) (string, bool) {
	if path, ok := strings.CutPrefix(url, "file://"); ok {
		if filepath.VolumeName(strings.TrimPrefix(path, "/")) != "" {
			path = path[1:]
		}
		return path, true
	}
	host, _, remote := strings.Cut(url, ":")
	return url, !remote || strings.Contains(host, "/") || filepath.VolumeName(url) != ""
}

// rulesForPush returns the repository whose rules hold for a push from one repository to a
// normalised URL, whose git folder is common if it is on this machine.
func (s *scene) rulesForPush(from *place, url, common string, named bool) *place {
	home := s.place()
	if home.Repo != nil && (common != "" && paths.Same(common, home.Common) || s.servesHome(url) || s.servesHome(common)) {
		return home
	}
	elsewhere := !filepath.IsAbs(url) || !shell.Known(url) || named
	switch {
	case from == nil || from.Repo == nil:
		if elsewhere {
			return home
		}
	case elsewhere || s.guards(from) && s.serves(from, url):
		return from
	}
	return nil
}

func (s *scene) servesHome(path string) bool { return s.repo() != nil && s.serves(s.place(), path) }

// serves reports whether a path is one of a repository's remotes.
func (s *scene) serves(p *place, path string) bool {
	bare := func(path string) string {
		return strings.TrimSuffix(strings.TrimSuffix(paths.Key(path), "/.git"), ".git")
	}
	if known, asked := s.served[p.Common+path]; asked {
		return known
	}
	s.served[p.Common+path] = path != "" && slices.ContainsFunc(s.configFile(filepath.Join(p.Common, "config")), func(each setting) bool {
		if !strings.HasPrefix(each.key, "remote.") || !strings.HasSuffix(each.key, "url") {
			return false
		}
		remote, local := localPath(each.value)
		return local && bare(ospath.Resolve(p.Home(), remote)) == bare(path)
	})
	return s.served[p.Common+path]
}
