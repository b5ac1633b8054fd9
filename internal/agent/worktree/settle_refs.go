package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// takeRefs applies each change of a shared ref that the session may make, and returns the refs that it left as they were.
func (s *settlement) takeRefs(ctx context.Context) (left map[string]bool, err error) {
	all := maps.Clone(s.after.Refs)
	maps.Copy(all, s.before.Refs)
	left = map[string]bool{}
	reasons := map[string][]string{}
	leave := func(name, why string) {
		left[name], reasons[why] = true, append(reasons[why], name)
	}
	var allowed []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if s.before.Refs[name] == s.after.Refs[name] {
			continue
		}
		if why := s.refusal(ctx, name); why != "" {
			leave(name, why)
		} else {
			allowed = append(allowed, name)
		}
	}
	// One transaction serves a fetch of any size. Only if it fails is each ref tried alone.
	if len(allowed) > 0 && s.update(ctx, allowed) != nil {
		for _, name := range allowed {
			err := s.update(ctx, []string{name})
			now, _ := s.git.Run(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
			switch {
			case err == nil || now == s.after.Refs[name]:
			case "ref: "+name == s.after.Head && now == s.before.Refs[name]:
				return nil, err // The branch may only be locked, and its commits are worth another try.
			default:
				leave(name, err.Error())
			}
		}
	}
	for _, why := range slices.Sorted(maps.Keys(reasons)) {
		s.say("The change to %s did not leave the sandbox, and is undone: %s.", some(reasons[why]), why)
	}
	if len(left) > 0 {
		s.repo.note("deny_sandbox_git", s.session, Details{"worktree": stored(s.tree.Root), "reason": strings.Join(s.notes, " ")})
	}
	return left, nil
}

// refusal says why the change of a ref is not the session's to make, or is "".
func (s *settlement) refusal(ctx context.Context, name string) string {
	old, id := s.before.Refs[name], s.after.Refs[name]
	branch, isBranch := strings.CutPrefix(name, "refs/heads/")
	switch {
	case old != "" && !IsObjectID(old):
		return "its record is damaged"
	case strings.HasPrefix(name, "refs/remotes/"), strings.HasPrefix(name, "refs/tags/") && old == "":
		return ""
	case !isBranch:
		return "only branches, remote-tracking branches and new tags are kept"
	}
	if why := s.repo.claimOn(branch, s.tree); why != "" || old == "" {
		return why
	}
	if id != "" && (branch == s.tree.OwnBranch() || branch == s.tree.Branch || "ref: "+name == s.after.Head) {
		return ""
	}
	if branch == s.tree.OwnBranch() {
		return "the worktree's branch goes with the worktree"
	}
	// Any other branch may lose no commit that only it holds.
	holders := slices.Concat(strings.Fields(id), strings.Fields(s.after.commit()), []string{"--exclude=" + branch, "--branches", "--remotes"})
	lost, err := s.git.Run(ctx, slices.Concat([]string{"rev-list", "-1", old, "--not"}, holders, []string{"--"})...)
	if lost != "" || err != nil {
		return "it has commits that no other branch holds, which only the user can drop"
	}
	return ""
}

// claimOn says why a branch is not for the sessions of tree to change, or is "".
func (r *Repo) claimOn(branch string, tree *Checkout) string {
	if r.Config.Protected(branch) {
		return "it is protected"
	}
	is := func(other string) bool { return other != "" && ospath.Native.Fold(other) == ospath.Native.Fold(branch) }
	for _, other := range append(slices.Clone(r.Worktrees), r.Main) {
		if other.Root != tree.Root && (is(other.Branch) || is(other.OwnBranch())) {
			return "it belongs to another checkout"
		}
	}
	return ""
}

// update changes refs together, each only from the value that the session saw, and only to a complete history.
func (s *settlement) update(ctx context.Context, names []string) error {
	var tips, orders strings.Builder
	for _, name := range names {
		old, id := s.before.Refs[name], s.after.Refs[name]
		zero := strings.Repeat("0", max(len(old), len(id)))
		if strings.Contains(name, "\x00") {
			return errors.New("it is no name for a ref")
		}
		fmt.Fprintf(&orders, "update %s\x00%s\x00%s\x00", name, cmp.Or(id, zero), cmp.Or(old, zero))
		if id != "" {
			tips.WriteString(id + "\n")
		}
	}
	walk := []string{"rev-list", "--quiet", "--objects", "--missing=allow-promisor", "--stdin", "--not", "--all"}
	if _, err := s.git.With(tips.String()).Run(ctx, walk...); err != nil {
		return errors.New("its history is incomplete, as after a fetch with --depth")
	}
	_, err := s.git.With(orders.String()).Run(ctx, "update-ref", "--no-deref", "-m", s.lastMove(), "-z", "--stdin")
	return err
}

// lastMove is what the session's git gave as the reason for its last change of HEAD, if it made one.
func (s *settlement) lastMove() string {
	log := strings.TrimSpace(s.text("logs/HEAD"))
	_, message, _ := strings.Cut(log[strings.LastIndexByte(log, '\n')+1:], "\t")
	if message == "" || s.before.Files["logs/HEAD"] == s.after.Files["logs/HEAD"] {
		return "git in the sandbox of " + filepath.Base(s.tree.Root)
	}
	return message
}
