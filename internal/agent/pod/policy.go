package pod

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
)

// Reach is what a tool touches.
type Reach string

// The reaches.
const (
	Commands Reach = "commands"
	Reads    Reach = "reads"
	Searches Reach = "searches"
	Writes   Reach = "writes"
	Harmless Reach = "harmless"
)

// childTool is how a subagent answers its parent. It comes with subagents, and needs no listing.
const childTool = "report"

// confinable returns the tools that Cordon can keep inside a pod. Every other one is refused.
func confinable() map[string]Reach {
	return map[string]Reach{
		"bash": Commands, "pwsh": Commands, "read": Reads, "read_image": Reads, "glob": Searches, "grep": Searches,
		"write": Writes, "edit": Writes, "job_output": Harmless, "job_list": Harmless, "job_kill": Harmless,
		"subagent": Harmless, "subagent_fork": Harmless, "send_message": Harmless, "interrupt_agent": Harmless,
		"list_agents": Harmless, childTool: Harmless, "todo_write": Harmless, "ask_user_question": Harmless,
	}
}

// ConfinableTools lists the tools that allowedTools may name on this system.
func ConfinableTools() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(confinable())), func(tool string) bool {
		return confinable()[tool] == Commands && tool != shellTool() || tool == childTool
	})
}

func whyUnconfinable(tool string) string {
	switch {
	case confinable()[tool] != "":
		return ""
	case slices.Contains([]string{"run_code", "workflow", "ralph", "str_replace_editor"}, tool) || strings.HasPrefix(tool, "cordis_"):
		return tool + " can run outside the host's sandbox"
	case strings.HasPrefix(tool, "web_") || strings.HasPrefix(tool, "mcp__"):
		return tool + " would send data out of the pod"
	}
	return fmt.Sprintf("Cordon cannot confine %q; it can confine %s", tool, strings.Join(ConfinableTools(), ", "))
}

// Call is a tool call by one of a pod's agents.
type Call struct {
	Task      string                     `json:"task"`
	Tool      string                     `json:"tool"`
	Arguments map[string]json.RawMessage `json:"arguments"`
	Cwd       string                     `json:"cwd"`
	// Background tells whether one of the pod's commands is running in the background.
	Background bool `json:"background"`
	// Strayed tells whether the host's sandbox for the session is rooted outside the pod's folder.
	Strayed bool `json:"strayed"`
	// Lacking tells whether the session has no such tool, or only a shell that outlives its call.
	Lacking bool `json:"lacking"`
}

func (c Call) text(name string) string {
	var value string
	_ = json.Unmarshal(c.Arguments[name], &value)
	return value
}

// view is what a pod's file tools may see of the machine, beyond its own folder.
type view struct {
	hidden   []string
	readable []string // exceptions to hidden
}

func (s *Store) viewOf(task *Task, settings Settings) view {
	seen := view{hidden: append([]string{s.dshHome, s.dir, s.home, task.Root}, kernelDirs...)}
	if settings.SandboxRoot != "" {
		seen.hidden = append(seen.hidden, resolved(settings.SandboxRoot))
	}
	for _, given := range settings.ReadablePaths {
		// Links may have changed since the setting was saved.
		if path, err := s.checkReadable(given, task.Root); err == nil {
			seen.readable = append(seen.readable, path)
		}
	}
	return seen
}

// judge returns why a call is refused, or "". It depends only on its arguments and on resolve.
func judge(task *Task, seen view, call Call, resolve func(string) string) string {
	reach := confinable()[call.Tool]
	switch {
	case reach == "":
		return whyUnconfinable(call.Tool)
	case !slices.Contains(task.Tools, call.Tool) && call.Tool != childTool:
		return call.Tool + " is not among this pod's tools: " + strings.Join(task.Tools, ", ")
	case task.State != Running:
		return "the task is " + string(task.State)
	case call.Strayed:
		return "the session has left the pod's folder"
	case call.Lacking:
		return "this session has no " + call.Tool + " that can be confined"
	case call.text("sandbox_permissions") != "":
		return "a pod never gets wider permissions; call again without sandbox_permissions"
	case reach == Harmless || reach == Commands:
		return ""
	case reach == Writes && task.Mode == "read-only":
		return "this pod is read-only"
	case call.Background && task.Fence == Full:
		// It could put a link in the path between this check and the host's use of it.
		return "file tools are off while a background command runs; use the shell, or end the job first"
	}
	given := call.text("file_path")
	if reach == Searches {
		given = cmp.Or(call.text("path"), ".")
	}
	if given == "" || strings.ContainsRune(given, 0) {
		return "the call names no valid path"
	}
	if !filepath.IsAbs(given) {
		if filepath.VolumeName(given) != "" || strings.HasPrefix(filepath.ToSlash(given), "/") {
			return "give a path that is absolute, or relative to the pod's folder"
		}
		given = call.Cwd + string(filepath.Separator) + given
	}
	// Some tools cancel `..` before they follow links and some after, so both readings must pass.
	return cmp.Or(judgePath(task, seen, reach, resolve(given)), judgePath(task, seen, reach, resolve(filepath.Clean(given))))
}

func judgePath(task *Task, seen view, reach Reach, path string) string {
	switch {
	case within(path, task.Dir):
		return ""
	case reach == Writes:
		return "a pod writes only inside its own folder, " + task.Dir
	case withinAny(path, seen.readable):
		return ""
	case withinAny(path, seen.hidden):
		return "a pod cannot read the user's home, DSH_HOME, other pods or the system's processes"
	case reach == Searches && slices.ContainsFunc(seen.hidden, func(dir string) bool { return within(dir, path) }):
		return "this search would enter folders that are hidden from the pod; search a narrower path"
	}
	return ""
}

// Judge returns nil if a call may run. A refusal goes into the audit.
func (s *Store) Judge(call Call) error {
	task, err := s.Task(call.Task)
	if err != nil {
		return err
	}
	settings, err := s.settingsOf(task)
	if err != nil {
		return err
	}
	why := judge(&task, s.viewOf(&task, settings), call, resolvedOutsideKernel)
	if why == "" {
		return nil
	}
	subject := strings.TrimSpace(call.Tool + " " + cmp.Or(call.text("file_path"), call.text("path")))
	_ = s.Record(task.ID, "refused", subject+": "+why)
	return fault.New(fault.BadRequest, "%s", why)
}

// Offer is what a preset gives a task's own session.
type Offer struct {
	Task string `json:"task"`
	// Tools are those of the task's that the session has, without a shell that outlives its call.
	Tools []string `json:"tools"`
	// ThroughCode tells whether the model reaches them through run_code.
	ThroughCode bool `json:"throughCode"`
}

// JudgeOffer refuses a preset that is of no use in a pod.
func (s *Store) JudgeOffer(offer Offer) error {
	task, err := s.Task(offer.Task)
	switch {
	case err != nil:
		return err
	case offer.ThroughCode:
		return fault.New(fault.BadSetting, "the preset %q works through run_code, which runs outside the host's sandbox", task.Preset)
	case len(offer.Tools) == 0:
		return fault.New(fault.BadSetting, "the preset %q has none of the allowed tools in a form that can be confined", task.Preset)
	}
	return nil
}

// Reaches tells what each of a task's tools touches.
func (c Confinement) Reaches() map[string]Reach {
	reaches := confinable()
	maps.DeleteFunc(reaches, func(tool string, _ Reach) bool { return !slices.Contains(c.Tools, tool) && tool != childTool })
	return reaches
}
