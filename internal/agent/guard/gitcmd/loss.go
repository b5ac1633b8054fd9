package gitcmd

import "github.com/dsh-cordon/cordon/internal/agent/guard/shell"

func (g *run) discard(kind Loss) {
	if g.GitDir == "" {
		return
	}
	if g.workTree == "" {
		g.rules.Discard(g.GitDir, kind)
	} else {
		g.rules.Discard(g.workTree, kind)
	}
}

// noteLoss reports the verbs that discard by their options alone. Checkout, clean and stash report their own.
func (g *run) noteLoss(words []string) {
	args := shell.Syntax{Valued: "m F message", Long: "abort skip force soft dry-run reset reverse"}.Parse(words)
	var loses bool
	switch action := args.Operand(0); g.verb {
	case "restore", "filter-branch", "filter-repo":
		loses = true
	case "reset":
		loses = !args.Has("soft")
	case "merge", "rebase", "cherry-pick", "revert", "am":
		loses = args.Has("abort skip")
	case "rm", "mv", "checkout-index":
		loses = args.Has("f force") && !args.Has("n dry-run")
	case "read-tree":
		loses = !args.Has("n dry-run")
	case "apply":
		loses = args.Has("R reverse") && !args.Has("check")
	case "submodule":
		loses = action == "deinit" || action == "update" && args.Has("f force")
	case "sparse-checkout":
		loses = shell.Listed("set init reapply clean", action)
	case "gc", "prune", "repack":
		// A plain gc spares what is less than two weeks old.
		if !args.Has("n dry-run") && (g.verb == "prune" || args.Has("prune d")) {
			g.discard(Objects)
		}
	}
	if loses {
		g.discard(Edits)
	}
}
