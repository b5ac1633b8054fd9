package up

import (
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh/page"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// Files in DSH_HOME.
const (
	verdictName = "verdict.json"
	urlName     = "web.url"
	logName     = "dsh.log"
)

// Exit codes, besides those of signals and of a host that died.
const (
	ExitFailed = 1
	ExitUsage  = 2
)

// Verdict is verdict.json, and what `up --json` and `down` print.
type Verdict struct {
	V        int    `json:"v"`
	OK       bool   `json:"ok"`
	Error    string `json:"error,omitempty"`
	ExitCode int    `json:"exitCode"`
	DSH      struct {
		Path    string `json:"path"`
		Version string `json:"version"`
	} `json:"dsh"`
	DSHHome string `json:"dshHome"`
	Profile string `json:"profile"`
	Port    struct {
		Requested int    `json:"requested"`
		Actual    int    `json:"actual"`
		Source    string `json:"source"`
	} `json:"port"`
	// PID is the host's and CordonPID its supervisor's, both as this machine sees them.
	PID       int          `json:"pid"`
	CordonPID int          `json:"cordonPid"`
	Browser   *BrowserInfo `json:"browser"`
	Telemetry struct {
		Env              string `json:"env"`
		OfficialContract bool   `json:"officialContract"`
		Note             string `json:"note"`
	} `json:"telemetry"`
	Ready       bool   `json:"ready"`
	ReadyAt     string `json:"readyAt"`
	EvidenceDir string `json:"evidenceDir"`
	Audit       *Audit `json:"audit"`
	Cleanup     string `json:"cleanup"`
	Web         struct {
		URL string `json:"url"`
		// URLFile holds the address with its token, if the host has one.
		URLFile  string `json:"urlFile"`
		HasToken bool   `json:"hasToken"`
	} `json:"web"`
	Isolation string   `json:"isolation"`
	Model     string   `json:"model"`
	Plugins   []string `json:"plugins"`
	// IdleSeconds is how long the instance lasts unused; 0 is for ever.
	IdleSeconds float64  `json:"idleSeconds"`
	Restarts    int      `json:"restarts"`
	Warnings    []string `json:"warnings"`
	// Findings are the checks that the latest host failed.
	Findings []report.Assertion `json:"findings"`
	// StoppedBy is down, idle, signal, host, browser or failure.
	StoppedBy string `json:"stoppedBy,omitempty"`
}

// BrowserInfo is the verdict's account of the browser.
type BrowserInfo struct {
	State string `json:"state"`
	Port  int    `json:"port"`
	// Page is how the UI's latest start went in it.
	Page page.State `json:"page,omitempty"`
}

// Refusal is the verdict of a command that started nothing.
func Refusal(code int, cause error) Verdict {
	return Verdict{V: 1, Error: cause.Error(), ExitCode: code}
}

// usageError is a fault in what the user asked for, not in a plugin or this machine.
type usageError struct{ error }

func (u usageError) Unwrap() error { return u.error }

func usage(format string, values ...any) error { return usageError{say.Errorf(format, values...)} }
