package dsh

import (
	"slices"
	"strings"
)

// SessionVariable names the session in the environment of its commands.
const SessionVariable = "DSH_SESSION_ID"

// SessionVariables are those that the host sets for each command.
var SessionVariables = []string{SessionVariable, "DSH_SESSION_JSONL", "DSH_WEB_URL"}

// HiddenFromCommands reports a variable that the host keeps from commands, since it may hold a secret.
func HiddenFromCommands(name string) bool {
	upper, secretive := strings.ToUpper(name), []string{"KEY", "TOKEN", "SECRET", "PASSWORD"}
	return slices.ContainsFunc(secretive, func(part string) bool { return strings.Contains(upper, part) })
}

// Names in the calls of the tools that reach Worktrees and Plugins.
const (
	ExitWorktreeTool     = "exit_worktree"
	WorktreeNameArgument = "name"
	PluginTargetArgument = "target"
)
