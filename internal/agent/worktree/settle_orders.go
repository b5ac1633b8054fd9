package worktree

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
)

// An unfinished rebase, cherry-pick or am leaves git orders for the rest of its work, and a person's `git rebase --continue`
// obeys them outside the sandbox. So the real git folder gets only those that run no program and move no branch of
// another's. The session's own version is kept beside them, for its next command.

// sessionsVersion ends the name of such a kept file. Nothing lists lock files, and git deletes it with its folder.
const sessionsVersion = ".sandbox.lock"

const (
	harmlessSteps    = "pick p reword r edit e squash s fixup f break b drop d label l reset t merge m revert noop"
	builtInStrategy  = `(ort|recursive|resolve|octopus|ours|subtree)`
	harmlessValue    = `(strategy-option|gpg-sign|mainline|default-msg-cleanup) = [\w=%.@-]*`
	harmlessSetting  = `\[options\]|\tstrategy = ` + builtInStrategy + `|\t` + harmlessValue
	harmlessSwitch   = `\t[a-z-]+ = (true|false)`
	harmlessForApply = `( '(--whitespace=[\w-]+|--ignore-space-change|--ignore-whitespace|--reject|-[Cp]\d+)')*`
)

func isWholly(pattern, text string) bool {
	return regexp.MustCompile(`^(` + pattern + `)\n?$`).MatchString(text)
}

// holdsOrders tells the files of an unfinished command that can name a program or a branch.
func holdsOrders(name string) bool {
	return slices.Contains(strings.Fields("git-rebase-todo todo strategy opts apply-opt head-name update-refs"), orderKind(name))
}

func orderKind(name string) string {
	folder, file := path.Split(strings.ToLower(name))
	if !slices.Contains(operationFolders, strings.TrimSuffix(folder, "/")) {
		return ""
	}
	return file
}

// harmlessOrders returns what a person's git may obey of a file. What the real file already holds is the person's own.
func (r *Repo) harmlessOrders(tree *Checkout, name, orders, real string) string {
	mayMove := func(ref string) bool {
		branch, isBranch := strings.CutPrefix(strings.TrimSpace(ref), "refs/heads/")
		return isBranch && r.claimOn(branch, tree) == ""
	}
	linesWhere := func(harmless func(line string) bool) string {
		theirs := slices.Collect(strings.Lines(real))
		return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(orders)), func(line string) bool {
			return !harmless(line) && !slices.Contains(theirs, line)
		}), "")
	}
	switch kind := orderKind(name); {
	case orders == real:
	case kind == "git-rebase-todo", kind == "todo":
		return linesWhere(func(line string) bool {
			words := strings.Fields(line)
			if len(words) == 2 && (words[0] == "update-ref" || words[0] == "u") {
				return mayMove(words[1])
			}
			return len(words) == 0 || words[0][0] == '#' || slices.Contains(strings.Fields(harmlessSteps), words[0])
		})
	case kind == "opts":
		return linesWhere(func(line string) bool {
			return isWholly(harmlessSetting, line) || isWholly(harmlessSwitch, line) && !strings.HasPrefix(line, "\tstrategy ")
		})
	case kind == "strategy" && !isWholly(builtInStrategy, orders):
		return "recursive\n" // Any other names a program.
	case kind == "apply-opt" && !isWholly(harmlessForApply, orders):
		return "\n"
	case kind == "head-name" && !mayMove(orders):
		return "detached HEAD\n"
	case kind == "update-refs":
		var kept []string
		for record := range slices.Chunk(slices.Collect(strings.Lines(orders)), 3) {
			if mayMove(record[0]) {
				kept = append(kept, record...)
			}
		}
		return strings.Join(kept, "")
	}
	return orders
}

// takeOrders writes the harmless part of the scratch folder's file name to draft, in the real git folder.
func (s *settlement) takeOrders(real *os.Root, name, draft string) error {
	orders := s.text(name)
	present, _ := real.ReadFile(name)
	harmless := s.repo.harmlessOrders(s.tree, name, orders, string(present))
	if err := fstree.Create(real, draft, strings.NewReader(harmless), 0o644); err != nil {
		return err
	}
	if harmless == orders {
		return real.RemoveAll(name + sessionsVersion)
	}
	if _, err := real.Lstat(name + sessionsVersion); errors.Is(err, fs.ErrNotExist) {
		s.say("Part of %s holds only in this sandbox. If the user continues the command, git runs none of its programs "+
			"and moves no branch that is not yours.", name)
	}
	return fstree.Create(real, name+sessionsVersion, strings.NewReader(orders), 0o644)
}

// returnOrders gives a freshly filled scratch folder the session's own orders, unless a person has since gone on without them.
func (r *Repo) returnOrders(tree *Checkout, real, scratch *os.Root, hashes map[string]string) error {
	for name := range hashes {
		orders, err := real.ReadFile(name + sessionsVersion)
		if err != nil {
			continue
		}
		if present, _ := real.ReadFile(name); r.harmlessOrders(tree, name, string(orders), string(present)) != string(present) {
			continue
		}
		if err := scratch.WriteFile(name, orders, 0o644); err != nil {
			return err
		}
		if hashes[name], err = fstree.HashOf(strings.NewReader(string(orders))); err != nil {
			return err
		}
	}
	return nil
}
