package worktree

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// HostSettings are the settings of the bundle's row. The file outranks ReadPolicy; branches add up.
type HostSettings struct {
	ProtectedBranches []string `json:"protectedBranches,omitempty"`
	ReadPolicy        string   `json:"readPolicy,omitempty"`
}

// UnmarshalJSON takes the keys in either style, and refuses any other: a misspelt one would protect nothing.
func (h *HostSettings) UnmarshalJSON(data []byte) error {
	members, _ := membersOf(data, "", 1)
	for _, m := range members {
		var err error
		switch plainKey(m.key) {
		case "protectedbranches":
			var names []string
			names, err = stringList(m.value)
			h.ProtectedBranches = append(h.ProtectedBranches, names...)
		case "readpolicy":
			if string(m.value) != "null" {
				h.ReadPolicy, err = readPolicy(m.value)
			}
		default:
			err = errors.New("unknown key; the keys are enable (true or false), protectedBranches and readPolicy")
		}
		if err != nil {
			return say.Errorf("the config of the row worktree-guard: %s: %w", m.key, err)
		}
	}
	return nil
}

// Config is .dsh/worktree-guard.json over the host's settings and the defaults.
type Config struct {
	// ProtectedBranches are names or globs, and always hold main and master.
	ProtectedBranches []string
	// StrictReads denies a bound session's reads of the main checkout.
	StrictReads        bool
	BranchPrefix       string
	WorktreeParent     string
	MainWriteWhitelist []string
	CopyFiles          []string
	SymlinkDirs        []string
	// CopyDependencies gives a new worktree a copy of the main checkout's node_modules folders.
	CopyDependencies bool
	// UntrustedSetup is a setup command in the file, which an agent could have written. It is shown, and never run.
	UntrustedSetup string
	AuthorizeTTL   time.Duration
	AllowlistTTL   time.Duration
	// BaseRef is the start point and merge target, where not the main checkout's branch.
	BaseRef string
	// Force lets removals go ahead as if a person had asked for it. Work is still saved first.
	Force bool
	// Problem names the file, line and fault of a file that can't be used. The fields above then hold
	// every protection that the file could have meant, and none of its exceptions.
	Problem error
	// Warnings name keys that mean nothing.
	Warnings []string
}

const (
	maxConfigSize       = 1 << 20
	maxAuthorizeMinutes = 240
	maxAllowlistMinutes = 480
)

func defaultConfig(host HostSettings) Config {
	policy := strings.ToLower(strings.TrimSpace(host.ReadPolicy))
	return Config{
		ProtectedBranches: append([]string{"master", "main"}, host.ProtectedBranches...),
		StrictReads:       policy != "" && policy != "warn",
		BranchPrefix:      "worktree-",
		WorktreeParent:    ".worktrees",
		CopyDependencies:  true,
		AuthorizeTTL:      15 * time.Minute,
		AllowlistTTL:      time.Hour,
	}
}

func loadConfig(path string, host HostSettings) Config {
	config := defaultConfig(host)
	data, err := ReadRegular(path, maxConfigSize)
	switch {
	case err == nil:
		return parseConfig(path, data, host)
	case ospath.Exists(path): // A link that leads nowhere is no missing file.
		config.Problem, config.StrictReads = err, true
		config.ProtectedBranches = append(config.ProtectedBranches, everyOtherBranch)
	}
	return config
}

// everyOtherBranch stands for the list of a file that can't be read at all. No branch has this name.
const everyOtherBranch = "(every branch without the prefix)"

// salvage keeps what a broken file may have meant to protect: any of its words could be a branch.
func salvage(data []byte, host HostSettings) Config {
	config := defaultConfig(host)
	source := strings.ReplaceAll(string(data), "\x00", "")
	words := strings.FieldsFunc(source, func(r rune) bool { return strings.ContainsRune(" \t\r\n\u00a0\"'“”‘’,，:：[]{}\\", r) })
	for _, word := range words {
		config.StrictReads = config.StrictReads || strings.EqualFold(word, "strict")
	}
	// The whitelist's globs would protect branches that nobody listed.
	listed := regexp.MustCompile(`(?is)protected[^\]]*`).FindAllString(source, -1)
	for _, word := range words {
		if !strings.Contains(word, "*") || slices.ContainsFunc(listed, func(list string) bool { return strings.Contains(list, word) }) {
			config.ProtectedBranches = append(config.ProtectedBranches, word)
		}
	}
	value := func(key string) string {
		if match := regexp.MustCompile(`(?i)` + key + `["']?\s*:\s*["']([^"'\s]+)["']`).FindStringSubmatch(source); match != nil {
			return match[1]
		}
		return ""
	}
	config.BranchPrefix = cmp.Or(value("branch_?prefix"), config.BranchPrefix)
	config.WorktreeParent = cmp.Or(value("worktree_?parent"), config.WorktreeParent)
	config.StrictReads = config.StrictReads || !slices.Contains([]string{"", "warn"}, strings.ToLower(value("read_?policy")))
	return config
}

// Protected tells whether a branch, named without refs/heads/, is protected.
func (c Config) Protected(branch string) bool {
	return slices.ContainsFunc(c.ProtectedBranches, func(pattern string) bool {
		if pattern == everyOtherBranch {
			return !c.Prefixed(branch)
		}
		pattern = ospath.Native.Fold(strings.TrimPrefix(strings.TrimSpace(pattern), "refs/heads/"))
		return pattern == ospath.Native.Fold(branch) || doublestar.MatchUnvalidated(pattern, ospath.Native.Fold(branch))
	})
}

// Prefixed tells whether a branch has the prefix of managed branches.
func (c Config) Prefixed(branch string) bool {
	return strings.HasPrefix(ospath.Native.Fold(branch), ospath.Native.Fold(c.BranchPrefix))
}

// Whitelisted tells whether a resolved path in the main checkout matches main_write_whitelist as a whole.
func (r *Repo) Whitelisted(path string) bool {
	relative, ok := ospath.Native.Rel(r.Main.Root, path)
	return ok && slices.ContainsFunc(r.Config.MainWriteWhitelist, func(glob string) bool {
		return doublestar.MatchUnvalidated(ospath.Native.Fold(glob), relative)
	})
}

// lifetime turns minutes into a duration of one minute to limit minutes.
func lifetime(minutes float64, limit float64) time.Duration {
	return time.Duration(min(max(minutes, 1), limit) * float64(time.Minute))
}
