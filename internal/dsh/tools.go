package dsh

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
)

// Reach is what a tool touches. It is empty for a tool that is not in the table.
type Reach string

// The reaches.
const (
	Harmless  Reach = "harmless"  // only the session's own state; a subagent's calls are seen one by one
	Reads     Reach = "reads"     // the files that it names
	Searches  Reach = "searches"  // everything below the folder that it names
	Writes    Reach = "writes"    // the files that it names
	Commands  Reach = "commands"  // whatever a shell command does
	Terminals Reach = "terminals" // opens or types into a terminal, which outlives the call and may run any program
	Code      Reach = "code"      // a program, of which only the tool calls are seen
	Moves     Reach = "moves"     // the session's working directory
	Worktrees Reach = "worktrees" // the same, and it may make a branch and a worktree
	Plugins   Reach = "plugins"   // the profile: it installs and switches rows, Cordon's included
	Network   Reach = "network"   // sends its arguments to a server
	Outside   Reach = "outside"   // another program does the work, and none of it is seen
)

// Tool is one of the host's tools. Path, Pattern, Patch, Command, Dir and Action are names of arguments.
type Tool struct {
	// Name ends in * for a family of tools.
	Name  string `json:"name"`
	Reach Reach  `json:"reach"`
	// Confinable says that the host's sandbox and a check of its paths keep it inside one folder.
	Confinable bool `json:"confinable,omitempty"`
	// Unsandboxed says that the host's sandbox does not hold it in every preset.
	Unsandboxed bool `json:"unsandboxed,omitempty"`

	Path    string `json:"path,omitempty"`
	Pattern string `json:"pattern,omitempty"` // a glob below Path, unless it is absolute
	Patch   string `json:"patch,omitempty"`   // text whose headers name files
	Command string `json:"command,omitempty"`
	Dir     string `json:"dir,omitempty"` // where it runs, starts a subagent, or moves the session to
	// With one of the values in Looking for its Action, the call changes nothing.
	Action  string   `json:"action,omitempty"`
	Looking []string `json:"looking,omitempty"`
}

const (
	// WidenArgument asks for a wider sandbox for one call.
	WidenArgument = "sandbox_permissions"
	// ChildTool is how a subagent answers its parent. It comes with subagents, and no restriction can name it.
	ChildTool = "report"
)

// Tools are the tools of every known host, from 0.1.0-rc.8 to 0.2.3. No host has them all.
var Tools = slices.Concat(
	[]Tool{
		{Name: "bash", Reach: Commands, Confinable: true, Command: "command", Dir: "workdir"},
		{Name: "pwsh", Reach: Commands, Confinable: true, Command: "command", Dir: "workdir"},
		{Name: "terminal_open", Reach: Terminals, Dir: "cwd"},
		{Name: "terminal_send", Reach: Terminals, Command: "text"},

		{Name: "read", Reach: Reads, Confinable: true, Path: "file_path"},
		{Name: "read_image", Reach: Reads, Confinable: true, Path: "file_path"},
		{Name: "grep", Reach: Searches, Confinable: true, Path: "path"},
		{Name: "glob", Reach: Searches, Confinable: true, Path: "path", Pattern: "pattern"},

		{Name: "write", Reach: Writes, Confinable: true, Path: "file_path"},
		{Name: "edit", Reach: Writes, Confinable: true, Path: "file_path"},
		{Name: "apply_patch", Reach: Writes, Confinable: true, Patch: "input"},
		{Name: "str_replace_editor", Reach: Writes, Unsandboxed: true, Path: "path", Action: "command", Looking: []string{"view"}},

		{Name: "subagent", Reach: Harmless, Confinable: true, Dir: "cwd"},
		{Name: "subagent_fork", Reach: Harmless, Confinable: true, Dir: "cwd"},
		{Name: "subagent_oar", Reach: Outside, Unsandboxed: true, Dir: "cwd"},
		{Name: "working_directory", Reach: Moves, Dir: "cd"},
		{
			Name: "plugin_manager", Reach: Plugins, Unsandboxed: true,
			Action: "action", Looking: []string{"list_plugins", "list_bundles", "list_version_exemptions"},
		},
	},
	alike(Tool{Reach: Reads, Path: "input"}, `office_convert office_recalculate office_render
		document_convert document_recalculate document_render`),
	alike(Tool{Reach: Worktrees}, "create_worktree enter_worktree exit_worktree"),
	alike(Tool{Reach: Code, Unsandboxed: true}, "run_code workflow cordis_define cordis_run"),
	alike(Tool{Reach: Harmless, Unsandboxed: true}, "ralph cordis_inspect* cordis_stop cordis_undefine"),
	alike(Tool{Reach: Network}, "web_search web_fetch plugin_market list_mcp_resource* read_mcp_resource stagehand_*"),
	alike(Tool{Reach: Outside}, "mcp__*"),
	alike(Tool{Reach: Harmless, Confinable: true}, ChildTool+` todo_write ask_user_question job_output job_list job_kill
		send_message interrupt_agent list_agents wait_agent list_subagent_models`),
	alike(Tool{Reach: Harmless}, `skill exit_plan_mode create_goal get_goal update_goal present lsp
		terminal_list terminal_read terminal_signal terminal_close user_terminal_list user_terminal_read
		schedule_create schedule_edit schedule_list schedule_view team_task_create team_task_get team_task_list team_task_update
		list_session list_workspace session_search session_trace session_event_read session_event_search session_event_trace`),
)

func alike(model Tool, names string) (tools []Tool) {
	for _, model.Name = range strings.Fields(names) {
		tools = append(tools, model)
	}
	return tools
}

// ToolNamed returns a tool's row, or one with no Reach.
func ToolNamed(name string) Tool {
	for _, tool := range Tools {
		if prefix, family := strings.CutSuffix(tool.Name, "*"); name == tool.Name || family && strings.HasPrefix(name, prefix) {
			tool.Name = name
			return tool
		}
	}
	return Tool{Name: name}
}

// Arguments are a call's arguments. Keys match exactly, as they do for the host.
type Arguments map[string]json.RawMessage

// Text returns an argument that is a string. The host refuses a value of another type.
func (a Arguments) Text(key string) (value string) {
	if key != "" {
		_ = json.Unmarshal(a[key], &value)
	}
	return value
}

// Use is what one call touches. Its paths are as written: absolute, or relative to the session's working directory.
type Use struct {
	Reach Reach
	// Paths are what it reads, searches or writes. A search always has one.
	Paths   []string
	Command string
	Dir     string
	// Widens says that it asks for a wider sandbox.
	Widens bool
}

// Use reads a call's arguments.
func (t Tool) Use(args Arguments) Use {
	use := Use{Reach: t.Reach, Command: args.Text(t.Command), Dir: args.Text(t.Dir), Widens: args.Text(WidenArgument) != ""}
	switch path := args.Text(t.Path); {
	case t.Reach == Searches:
		use.Paths = []string{searchRoot(path, args.Text(t.Pattern))}
	case t.Patch != "":
		use.Paths = patchedFiles(args.Text(t.Patch))
	case path != "":
		use.Paths = []string{path}
	}
	if slices.Contains(t.Looking, args.Text(t.Action)) {
		use.Reach = Harmless
		if t.Path != "" {
			use.Reach = Reads
		}
	}
	return use
}

// searchRoot leaves ".." in place, since it may apply before a link is followed or after.
func searchRoot(dir, pattern string) string {
	base, _ := doublestar.SplitPattern(filepath.ToSlash(pattern))
	switch {
	case dir == "" || filepath.IsAbs(base):
		return base
	case base == ".":
		return dir
	}
	return dir + string(filepath.Separator) + base
}

// patchedFiles returns the files that a patch adds, changes, deletes or moves to. Like the host, it takes an indented
// header for a header, except in an update, where that is a line of context.
func patchedFiles(patch string) (files []string) {
	updating := false
	for line := range strings.Lines(patch) {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if !updating {
			line = strings.TrimLeftFunc(line, unicode.IsSpace)
		}
		header, file, _ := strings.Cut(line, ": ")
		switch header {
		case "*** Add File", "*** Delete File":
			files, updating = append(files, file), false
		case "*** Update File", "*** Move to":
			files, updating = append(files, file), true
		}
	}
	return files
}
