package gitcmd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

var pushSyntax = shell.Syntax{
	Valued: "o repo receive-pack exec push-option recurse-submodules",
	Long: "all branches mirror delete tags dry-run no-dry-run porcelain force force-with-lease force-if-includes set-upstream progress " +
		"prune no-verify verify follow-tags signed atomic thin quiet verbose stdin",
}

// Push is a push to one URL.
type Push struct {
	From Checkout
	// Remote is as the command or the configuration names it.
	Remote string
	// URL is a path, absolute and resolved, if it is on this machine. To is then the repository there.
	URL string
	To  Checkout
	// Named says that URL is a bare name, which may be a remote that an unseen program adds.
	Named bool
	// Cloned says that From was cloned by this command or within the last day.
	Cloned bool
	Mirror bool
	// SkipsHooks says that it has --no-verify.
	SkipsHooks bool
	Updates    []Update
	// Dir and Parameters are where it runs, and the value of ParametersVariable there.
	Dir, Parameters string
	// Command is valid only while the push is reported.
	Command *shell.Command
}

// Update is what a push does to one branch of the remote.
type Update struct {
	Source, Branch  string
	Deletes, Forced bool
}

// push works out where a push lands, by the rules in git-push(1).
func (g *run) push(args shell.Args) {
	if args.On("n dry-run", "no-dry-run") {
		return
	}
	head := g.head()
	remote := cmp.Or(args.Operand(0), args.Value("repo"), g.value("branch."+head+".pushremote"), g.value("remote.pushdefault"),
		g.value("branch."+head+".remote"), "origin")
	_, cloned := g.Fact("cloned " + g.Common)
	parameters, _ := g.Env(ParametersVariable)
	push := Push{
		From: g.Checkout, Remote: remote, Dir: g.Dir(), Parameters: parameters, Updates: g.updates(remote, args),
		Command: g.Command, Cloned: cloned || g.disk.freshlyCloned(g.Common),
		SkipsHooks: args.On("no-verify", "verify"),
		Mirror:     args.Has("mirror") || IsTrue(g.value("remote."+remote+".mirror")),
	}
	for _, url := range g.pushURLs(remote) {
		push.Named = url == remote && !strings.ContainsAny(url, `/\.`)
		push.URL, push.To = g.normalURL(g.rewritten(url), cmp.Or(g.workTree, g.Dir())), Checkout{}
		if filepath.IsAbs(push.URL) {
			push.To = g.checkoutAt(push.URL)
		}
		g.rules.Push(push)
	}
	for _, each := range push.Updates {
		if args.Has("u set-upstream") && each.Source != "" {
			g.setUpstream(each.Source, remote, each.Branch)
		}
	}
}

func (g *run) pushURLs(remote string) []string {
	for _, key := range []string{".pushurl", ".url"} {
		if urls := g.values("remote." + remote + key); len(urls) > 0 {
			return urls
		}
	}
	return []string{remote}
}

func (g *run) updates(remote string, args shell.Args) (all []Update) {
	refspecs, configured := args.From(1), g.values("remote."+remote+".push")
	switch {
	case args.Has("all branches"):
		refspecs, configured = []string{heads + "*"}, nil
	case args.Has("stdin"):
		refspecs = append(refspecs, shell.Lines(g.Stdin())...)
	case len(refspecs) > 0:
	case args.Operand(0) == shell.Unknown:
		return []Update{{Branch: shell.Unknown}} // it may hold refspecs too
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
		plus, first := strings.HasPrefix(refspecs[i], "+"), len(all)
		switch {
		case refspecs[i] == "tag":
			i++
		case strings.HasPrefix(refspec, "^"):
		case refspec == ":":
			all = append(all, g.wildcard(heads+"*", heads+"*", false)...)
		default:
			all = append(all, g.resolveRefspec(refspec, refspec != refspecs[i], configured, args.Has("prune"))...)
		}
		for j := first; j < len(all); j++ {
			all[j].Forced = plus || args.Has("f force force-with-lease")
		}
	}
	return slices.DeleteFunc(all, func(each Update) bool {
		return slices.ContainsFunc(refspecs, func(refspec string) bool {
			_, excluded := matchStar(strings.TrimPrefix(refspec, "^"), heads+each.Branch)
			return excluded && strings.HasPrefix(refspec, "^") && !each.Deletes
		})
	})
}

// defaultRefspecs is what push.default makes of a push that names none.
func (g *run) defaultRefspecs() []string {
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

func (g *run) resolveRefspec(refspec string, forced bool, configured []string, prunes bool) []Update {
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
		return []Update{{Source: local, Branch: branch, Deletes: source == ""}}
	}
	return nil
}

// mappedDestination is where a local ref goes that is named without a destination.
func (g *run) mappedDestination(ref string, configured []string) string {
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

func (g *run) wildcard(source, destination string, prunes bool) (all []Update) {
	if !shell.Known(g.Common + source + destination) {
		if strings.HasPrefix(destination, "refs/tags/") {
			return nil
		}
		return []Update{{Branch: shell.Unknown}}
	}
	onRemote := []string{"main", "master"}
	for _, ref := range g.refs() {
		if star, ok := matchStar(source, ref); ok || !shell.Known(ref) {
			if branch, ok := strings.CutPrefix(strings.Replace(destination, "*", cmp.Or(star, shell.Unknown), 1), heads); ok {
				all = append(all, Update{Source: strings.TrimPrefix(ref, heads), Branch: branch})
			}
		}
		if tracking, ok := strings.CutPrefix(ref, remotes); ok {
			onRemote = append(onRemote, tracking[strings.IndexByte(tracking, '/')+1:])
		}
	}
	for _, branch := range onRemote {
		if star, ok := matchStar(destination, heads+branch); prunes && ok && !g.hasRef(strings.Replace(source, "*", star, 1)) {
			all = append(all, Update{Branch: branch, Deletes: true})
		}
	}
	return all
}

// rewritten applies url.<base>.insteadOf and pushInsteadOf.
func (g *run) rewritten(url string) string {
	var all []setting
	take := func(settings []setting) {
		for _, each := range settings {
			if strings.HasPrefix(each.key, "url.") {
				all = append(all, each)
			}
		}
	}
	take(g.options)
	for _, level := range g.levels() {
		take(g.settingsOf(level))
	}
	for _, name := range []string{".pushinsteadof", ".insteadof"} {
		result, longest := url, 0
		for _, each := range all {
			base := strings.TrimPrefix(each.key, "url.")
			rest, ok := strings.CutPrefix(url, each.value)
			if ok && strings.HasSuffix(base, name) && len(each.value) > longest {
				result, longest = strings.TrimSuffix(base, name)+rest, len(each.value)
			}
		}
		if longest > 0 {
			return result
		}
	}
	return url
}

func (g *run) normalURL(url, dir string) string {
	if path, local := LocalPath(url); local && shell.Known(path) {
		return g.Resolve(g.expandPath(path, dir))
	}
	return url
}

// LocalPath tells a path from a URL as git does: by a colon before the first slash.
func LocalPath(url string) (string, bool) {
	if path, ok := strings.CutPrefix(url, "file://"); ok {
		if filepath.VolumeName(strings.TrimPrefix(path, "/")) != "" {
			path = path[1:]
		}
		return path, true
	}
	host, _, remote := strings.Cut(url, ":")
	return url, !remote || strings.Contains(host, "/") || filepath.VolumeName(url) != ""
}
