package evidence

import "time"

// Cost is what a host uses, with its child processes. Sizes are in bytes.
type Cost struct {
	BootCPU time.Duration `json:"bootCpu,omitempty"`
	Idle    Idle          `json:"idle,omitzero"`
	Memory  int64         `json:"memory,omitempty"`
	// Processes are those besides the host's own. It is nil where the sandbox can't count them.
	Processes *int `json:"processes,omitempty"`
	// Installed is the size of the profile's packages, and Data that of all other watched files.
	Installed int64 `json:"installed,omitempty"`
	Data      int64 `json:"data,omitempty"`
	// Warnings are the first lines of those that went to the host's logger.
	Warnings []string `json:"warnings,omitempty"`
	// Headless is set for a profile that runs one task and exits.
	Headless bool `json:"headless,omitempty"`
	// Fired counts the timers of the step Timers.
	Fired int `json:"fired,omitempty"`
}

// Idle is the processor time that a host took while nobody used it.
type Idle struct {
	CPU  time.Duration `json:"cpu"`
	Wall time.Duration `json:"wall"`
	// Restless is set if it never calmed down, and Spinning if its event loop never waited either.
	Restless bool `json:"restless,omitempty"`
	Spinning bool `json:"spinning,omitempty"`
}

// Percent is the share of one core.
func (i Idle) Percent() int { return int(100 * i.CPU / max(i.Wall, 1)) }
