// Package asgit is the first thing that runs when Cordon's binary is started under the name git.
//
// Go initialises every linked package before main, which takes longer than a commit. So the commands
// that no rule can deny are handed to the real git from this package's init. That runs early only
// while the package imports next to nothing: not fmt, path/filepath or os/exec.
package asgit

import (
	"os"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/worktree/sandboxgit"
)

const (
	// Name and HelperName are the names of the binary in the stand-in's folder.
	Name       = "git"
	HelperName = "git-remote-cordon"
	// SessionsFolder, beside them, tells where each session stands. It also marks the folder as Cordon's.
	SessionsFolder = "cordon-sessions"
	// OwnSuffix ends the name of the file that holds the root of a session's own checkout.
	OwnSuffix = ".own"

	// SessionVariable repeats dsh.SessionVariable, whose package starts too late.
	SessionVariable    = "DSH_SESSION_ID"
	ParametersVariable = "GIT_CONFIG_PARAMETERS"
	// PushSetting sends the pushes of a git that was started past the stand-in to HelperName.
	PushSetting = "'url.cordon::.pushInsteadOf=' 'protocol.cordon.allow=always'"
	// HelperSetting, followed by the helper's path, lets git find it whatever PATH is.
	HelperSetting = "'alias.remote-cordon=!"

	separator = string(os.PathSeparator)
	listMark  = string(os.PathListSeparator)
)

func init() {
	if StartedAs() != Name {
		return
	}
	command, session := Parse(os.Args[1:]), os.Getenv(SessionVariable)
	if session == "" || (command.OnlyReads() || command.StaysInCheckout() && command.RunsIn(ownCheckout(session))) && joinScratch(command) {
		os.Exit(Become(os.Args[1:], nil))
	}
}

// joinScratch points git at a sandboxed worktree's scratch git folder. It fails if that is yet to be filled.
func joinScratch(command Command) (ready bool) {
	if command.NamesRepository {
		return true
	}
	variables, ready := sandboxgit.Env(command.AbsoluteDir(), command.Verb)
	SetVariables(variables)
	return ready
}

// SetVariables adds NAME=value pairs to the environment.
func SetVariables(variables []string) {
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		_ = os.Setenv(name, value)
	}
}

// StartedAs is the program's name, without its folder or .exe.
func StartedAs() string {
	if len(os.Args) == 0 {
		return ""
	}
	name := strings.ToLower(os.Args[0][strings.LastIndexAny(os.Args[0], "/"+separator)+1:])
	return strings.TrimSuffix(name, ".exe")
}

// Folder is the one that this program lies in.
func Folder() string {
	self, _ := os.Executable()
	return self[:max(strings.LastIndex(self, separator), 0)]
}

func ownCheckout(session string) string {
	root, _ := os.ReadFile(Folder() + separator + SessionsFolder + separator + session + OwnSuffix)
	return string(root)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// withoutStandIns drops from a PATH the folder of this Cordon and of any that it was started under.
func withoutStandIns(path string) string {
	isStandIn := func(dir string) bool { return exists(dir + separator + SessionsFolder) }
	return strings.Join(slices.DeleteFunc(strings.Split(path, listMark), isStandIn), listMark)
}

// WithoutSettings drops Cordon's settings from git's list of them.
func WithoutSettings(parameters string) string {
	before, rest, found := strings.Cut(parameters, HelperSetting)
	_, after, ended := strings.Cut(rest, PushSetting)
	if !found || !ended {
		return parameters
	}
	return WithoutSettings(strings.TrimSpace(strings.TrimSpace(before) + " " + strings.TrimSpace(after)))
}

// LeavePath makes git mean the real one, for this process and what it starts.
func LeavePath() {
	if path, set := os.LookupEnv("PATH"); set {
		_ = os.Setenv("PATH", withoutStandIns(path))
	}
}

// LeavePushes lets this process and what it starts push directly.
func LeavePushes() {
	if rest := WithoutSettings(os.Getenv(ParametersVariable)); rest == "" {
		_ = os.Unsetenv(ParametersVariable)
	} else {
		_ = os.Setenv(ParametersVariable, rest)
	}
}

// AllowHelper adds the helper to a value of GIT_ALLOW_PROTOCOL, which outranks every setting.
func AllowHelper(protocols string) string {
	if slices.Contains(strings.Split(protocols, ":"), "cordon") {
		return protocols
	}
	return protocols + ":cordon"
}

// RealGit returns the first git on PATH, after LeavePath. It is "" if there is none.
func RealGit() string {
	path, set := os.LookupEnv("PATH")
	if !set {
		path = defaultPath
	}
	for dir := range strings.SplitSeq(path, listMark) {
		if Extension != "" {
			dir = strings.Trim(dir, `"`) // as Windows allows
		}
		name := dir + separator + Name + Extension
		if info, err := os.Stat(name); err == nil && dir != "" && isProgram(info) {
			return name
		}
	}
	return ""
}

// Become runs the real git in this program's place, and returns its exit code where the system can't
// replace a process. With input, git reads that.
func Become(args []string, input *os.File) int {
	// A wrapper further down PATH must not find the stand-in again. Git puts its own folder first for
	// its children anyway, so their pushes go to the helper.
	LeavePath()
	if os.Getenv(SessionVariable) == "" || listed("push remote config", Parse(args).Verb) {
		LeavePushes()
	} else if protocols, set := os.LookupEnv("GIT_ALLOW_PROTOCOL"); set {
		_ = os.Setenv("GIT_ALLOW_PROTOCOL", AllowHelper(protocols))
	}
	program := RealGit()
	if program == "" {
		_, _ = os.Stderr.WriteString("git: command not found\n")
		return 127
	}
	code, err := run(program, append([]string{program}, args...), input)
	if err != nil {
		_, _ = os.Stderr.WriteString("cordon: " + program + " can't be started: " + err.Error() + "\n")
		return 126
	}
	return code
}

func runAsChild(program string, argv []string, input *os.File) (int, error) {
	if input == nil {
		input = os.Stdin
	}
	process, err := os.StartProcess(program, argv, &os.ProcAttr{Files: []*os.File{input, os.Stdout, os.Stderr}})
	if err != nil {
		return 0, err
	}
	state, err := process.Wait()
	if err != nil {
		return 0, err
	}
	return state.ExitCode(), nil
}
