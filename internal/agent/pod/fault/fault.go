// Package fault gives the errors of pods a stable code, by which the panel picks its own wording.
package fault

import (
	"errors"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Code names a kind of refusal.
type Code string

// The codes.
const (
	BadRequest         Code = "BAD_REQUEST"
	BadSetting         Code = "BAD_SETTING"
	NotFound           Code = "NOT_FOUND"
	NewerStore         Code = "STORE_TOO_NEW"
	RootMissing        Code = "SANDBOX_ROOT_MISSING"
	RootUnsafe         Code = "SANDBOX_ROOT_UNSAFE"
	FolderTaken        Code = "FOLDER_TAKEN"
	NoRepository       Code = "NO_REPOSITORY"
	Busy               Code = "TASK_BUSY"
	Stopped            Code = "TASK_STOPPED"
	ProbeFailed        Code = "PROBE_FAILED"
	MainSessionNotLive Code = "MAIN_SESSION_NOT_LIVE"
	AlreadyConfirmed   Code = "ALREADY_CONFIRMED"
	ExportDisabled     Code = "EXPORT_DISABLED"
	TargetUnsafe       Code = "TARGET_UNSAFE"
	NotAFile           Code = "NOT_A_FILE"
	OverLimit          Code = "OVER_LIMIT"
	PlanStale          Code = "PLAN_STALE"
	BranchTaken        Code = "BRANCH_TAKEN"
	NothingToExport    Code = "NOTHING_TO_EXPORT"
	CannotUndo         Code = "CANNOT_UNDO"
	Conflicts          Code = "CONFLICTS"
	OnlyCopy           Code = "ONLY_COPY"
	OldGit             Code = "GIT_TOO_OLD"
	Failed             Code = "FAILED"
)

type coded struct {
	code Code
	error
}

func (c coded) Unwrap() error { return c.error }

// New is say.Errorf with a code.
func New(code Code, format string, args ...any) error {
	return coded{code, say.Errorf(format, args...)}
}

// Of returns the code of err: Failed if it has none, and "" for nil.
func Of(err error) Code {
	var found coded
	switch {
	case err == nil:
		return ""
	case errors.As(err, &found):
		return found.code
	}
	return Failed
}
