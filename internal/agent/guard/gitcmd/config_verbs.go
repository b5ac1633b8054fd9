package gitcmd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
)

// config is the verb.
func (g *run) config(args shell.Args) {
	if action := args.Operand(0); shell.Listed("get set unset list edit remove-section rename-section", action) {
		args.Options, args.Operands = append(args.Options, shell.Option{Name: action}), args.From(1)
	}
	key, levels := canonical(args.Operand(0)), g.levels()
	level := levels[len(levels)-1]
	if args.Has("global system") {
		level = levels[0]
	}
	unsets := args.Has("unset unset-all remove-section rename-section e edit")
	if args.Has("get get-all get-regexp get-urlmatch l list") || len(args.Operands) < 2 && !unsets {
		value, set := g.setting(key)
		switch {
		case args.Has("f file get-all get-regexp get-urlmatch l list default") || !shell.Exact(key) || !shell.Known(g.GitDir):
			g.Exit(shell.Maybe)
		case set:
			g.say(value)
			g.Exit(shell.OK)
		default:
			g.say()
			g.Exit(shell.Failed)
		}
		return
	}
	var values []string
	if args.Has("add append") {
		values = slices.Clone(g.valuesIn(level, key))
	}
	if !unsets {
		values = append(values, args.Operand(1))
	}
	if file := args.Value("f file"); file != "" && !paths.Same(g.Resolve(file), filepath.Join(g.Common, "config")) {
		g.Write(file)
		return
	}
	switch {
	case args.Has("worktree") && len(g.rules.Checkouts(g.Checkout)) > 1:
		g.rules.ChangeCheckout(g.Root, "git config --worktree")
	case args.Has("remove-section rename-section"):
		g.rules.Configure(g.Checkout, canonical(args.Operand(0)+"."), nil)
	case !args.Has("e edit"):
		g.rules.Configure(g.Checkout, key, values)
	}
	g.noteConfig(level.name, key, values...)
	if args.Has("remove-section rename-section") {
		// These are the keys that steer a push.
		for name := range strings.FieldsSeq("default pushdefault url pushurl push mirror remote pushremote merge") {
			g.noteConfig(level.name, canonical(args.Operand(0)+"."+name))
		}
	}
}

// remote is the verb.
func (g *run) remote(args shell.Args) {
	name := "remote." + args.Operand(1)
	switch args.Operand(0) {
	case "":
		if !args.Has("v verbose") {
			g.say(g.remotes()...)
		}
	case "get-url":
		g.say(cmp.Or(g.value(name+".url"), shell.Unknown))
	case "add":
		g.setConfig(name+".url", args.Operand(2))
		g.setConfig(name+".mirror", strconv.FormatBool(args.Has("mirror") && args.Value("mirror") != "fetch"))
	case "set-url":
		key := name + ".url"
		if args.Has("push") {
			key = name + ".pushurl"
		}
		if args.Has("add delete") {
			g.setConfig(key, append(g.values(key), args.Operand(2))...)
		} else {
			g.setConfig(key, args.Operand(2))
		}
	case "remove", "rm":
		g.rules.Configure(g.Checkout, name+".", nil)
	case "rename":
		g.rules.Configure(g.Checkout, name+".", nil)
		for _, key := range []string{".url", ".pushurl", ".push", ".mirror"} {
			g.setConfig("remote."+args.Operand(2)+key, g.values(name+key)...)
		}
	case "update":
		g.SetFact("fetched "+g.Common, "")
	}
}

func (g *run) remotes() (names []string) {
	for _, each := range g.disk.config(filepath.Join(g.Common, "config")) {
		if name, ok := strings.CutPrefix(each.key, "remote."); ok && strings.HasSuffix(name, ".url") {
			names = append(names, strings.TrimSuffix(name, ".url"))
		}
	}
	if len(names) == 0 && g.value("remote.origin.url") != "" {
		return []string{"origin"}
	}
	return slices.Compact(names)
}
