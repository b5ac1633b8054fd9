package worktree

import (
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// scratchesInUse holds the roots whose scratch folder this process uses: a record lock doesn't stop its own holder.
var scratchesInUse sync.Map

// gitAsSession runs git in the session's worktree as the session itself would, with the repository's hooks.
func (r *Repo) gitAsSession(ctx context.Context, session Session, tree *Checkout, stdin string, args ...string) (string, error) {
	command := Command{Line: gitLine(args...), Dir: tree.Root, Stdin: stdin}
	if !session.Fenced() || r.plainGitWorks(session) {
		return session.run(ctx, command)
	}
	if !ospath.Native.Within(session.Writable(), tree.Root) {
		return "", say.Errorf("this session's sandbox can't write all of %s: ask the user to start a session there", tree.Root)
	}
	if _, inUse := scratchesInUse.LoadOrStore(tree.Root, true); inUse {
		return "", errGitRunning
	}
	done, err := r.openScratch("git", tree, true)
	if err != nil {
		scratchesInUse.Delete(tree.Root)
		return "", err
	}
	command.Env = sandboxgit.Variables(tree.Root)
	output, err := session.run(ctx, command)
	done()
	scratchesInUse.Delete(tree.Root)
	notes, settleErr := r.settle(context.WithoutCancel(ctx), session, tree)
	return strings.TrimSpace(output + "\n" + strings.Join(notes, "\n")), errors.Join(err, settleErr)
}
