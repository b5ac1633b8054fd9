package pod

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox"
)

// ConfinableTools lists the tools that allowedTools may name on this system.
func ConfinableTools() (names []string) {
	for _, tool := range dsh.Tools {
		if tool.Confinable && tool.Name != dsh.ChildTool && (tool.Reach != dsh.Commands || tool.Name == shellTool()) {
			names = append(names, tool.Name)
		}
	}
	slices.Sort(names)
	return names
}

// checkTool refuses a tool that Cordon cannot keep inside a pod.
func checkTool(tool dsh.Tool) error {
	switch {
	case tool.Confinable:
		return nil
	case tool.Unsandboxed:
		return fault.New(fault.BadSetting, "%s can run outside the host's sandbox", tool.Name)
	case tool.Reach == dsh.Network || tool.Reach == dsh.Outside:
		return fault.New(fault.BadSetting, "%s would send data out of the pod", tool.Name)
	}
	return fault.New(fault.BadSetting, "Cordon cannot confine %q; it can confine %s", tool.Name, strings.Join(ConfinableTools(), ", "))
}

// Call is a tool call by one of a pod's agents.
type Call struct {
	Task      string        `json:"task"`
	Tool      string        `json:"tool"`
	Arguments dsh.Arguments `json:"arguments"`
	Cwd       string        `json:"cwd"`
	// Background tells whether one of the pod's commands is running in the background.
	Background bool `json:"background"`
	// Strayed tells whether the host's sandbox for the session is rooted outside the pod's folder.
	Strayed bool `json:"strayed"`
	// Lacking tells whether the session has no such tool, or only a shell that outlives its call.
	Lacking bool `json:"lacking"`
}

// view is what a pod's file tools may see of the machine, beyond its own folder.
type view struct {
	hidden   []string
	readable []string // exceptions to hidden
	// only, if set, holds all else that may be seen.
	only []string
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

// toolViewOf gives the file tools of a fully fenced pod what its commands have mounted, and no more.
func (s *Store) toolViewOf(task *Task, settings Settings) view {
	seen := s.viewOf(task, settings)
	if task.Fence != Full {
		return seen
	}
	for _, mount := range s.readOnlyMounts(seen) {
		seen.readable = append(seen.readable, resolved(mount.Source))
	}
	seen.only = sandbox.SystemPaths
	return seen
}

// judge returns why a call is refused, or "". It depends only on its arguments and on resolve.
func judge(task *Task, seen view, call Call, resolve func(string) string) string {
	tool := dsh.ToolNamed(call.Tool)
	use := tool.Use(call.Arguments)
	switch {
	case !tool.Confinable:
		return checkTool(tool).Error()
	case !slices.Contains(task.Tools, call.Tool) && call.Tool != dsh.ChildTool:
		return call.Tool + " is not among this pod's tools: " + strings.Join(task.Tools, ", ")
	case task.State != Running:
		return "the task is " + string(task.State)
	case call.Strayed:
		return "the session has left the pod's folder"
	case call.Lacking:
		return "this session has no " + call.Tool + " that can be confined"
	case use.Widens:
		return "a pod never gets wider permissions; call again without " + dsh.WidenArgument
	case use.Dir != "" && use.Reach != dsh.Commands:
		return "a subagent works in the pod's folder; call again without " + tool.Dir
	case use.Reach == dsh.Harmless || use.Reach == dsh.Commands:
		return ""
	case use.Reach == dsh.Writes && task.Mode == "read-only":
		return "this pod is read-only"
	case call.Background && task.Fence == Full:
		// It could put a link in the path between this check and the host's use of it.
		return "file tools are off while a background command runs; use the shell, or end the job first"
	case len(use.Paths) == 0:
		return "the call names no valid path"
	}
	for _, given := range use.Paths {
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
		for _, reading := range []string{given, filepath.Clean(given)} {
			if why := judgePath(task, seen, use.Reach, resolve(reading)); why != "" {
				return why
			}
		}
	}
	return ""
}

func judgePath(task *Task, seen view, reach dsh.Reach, path string) string {
	switch {
	case within(path, task.Dir):
		return ""
	case reach == dsh.Writes:
		return "a pod writes only inside its own folder, " + task.Dir
	case withinAny(path, seen.readable):
		return ""
	case withinAny(path, seen.hidden):
		return "a pod cannot read the user's home, DSH_HOME, other pods or the system's processes"
	case seen.only != nil && !withinAny(path, seen.only):
		return "a pod reads only its own folder, the system's programs and the folders that the user has listed"
	case reach == dsh.Searches && slices.ContainsFunc(seen.hidden, func(dir string) bool { return within(dir, path) }):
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
	why := judge(&task, s.toolViewOf(&task, settings), call, resolvedOutsideKernel)
	if why == "" {
		return nil
	}
	subject := strings.TrimSpace(call.Tool + " " + strings.Join(dsh.ToolNamed(call.Tool).Use(call.Arguments).Paths, " "))
	_ = s.Record(task.ID, "refused", subject+": "+why)
	return fault.New(fault.BadRequest, "%s", why)
}

// Offer is what a preset gives a session.
type Offer struct {
	Preset string `json:"preset"`
	// Presets, if set, lists all that the host can mount.
	Presets []string `json:"presets"`
	// Tools are the allowed ones that it has, without a shell that outlives its call. They are nil where the host cannot tell.
	Tools []string `json:"tools"`
	// ThroughCode tells whether the model reaches them through run_code.
	ThroughCode bool `json:"throughCode"`
}

// Check refuses a preset that is of no use in a pod.
func (o Offer) Check() (err error) {
	switch {
	case o.Presets != nil && !slices.Contains(o.Presets, o.Preset):
		err = fault.New(fault.BadSetting, "DSH has no working preset %q; it has %s", o.Preset, strings.Join(o.Presets, ", "))
	case o.ThroughCode:
		err = fault.New(fault.BadSetting, "the preset %q works through run_code, which runs outside the host's sandbox", o.Preset)
	case o.Tools != nil && len(o.Tools) == 0:
		err = fault.New(fault.BadSetting, "the preset %q has none of the allowed tools in a form that can be confined", o.Preset)
	}
	return inSetting("presetId", err)
}

// Reaches tells what each of a task's tools touches.
func (c Confinement) Reaches() map[string]dsh.Reach {
	reaches := map[string]dsh.Reach{dsh.ChildTool: dsh.Harmless}
	for _, name := range c.Tools {
		reaches[name] = dsh.ToolNamed(name).Reach
	}
	return reaches
}
