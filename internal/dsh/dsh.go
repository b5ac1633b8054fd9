// Package dsh is what Cordon knows of the host: its files, its command line, what it prints, and
// the probe that asks a running one. Whatever differs between hosts belongs here.
package dsh

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

// Names that the host gives.
const (
	Scope           = "@deepseek-ai/"
	WebProfile      = "web"
	WebBundle       = Scope + "dsh-web-app"
	headlessBundle  = Scope + "dsh-headless"
	DefaultHomeName = ".dsh"
	PatchFile       = "cordis.patch.yml"
	SettingsFile    = "settings.yaml"
)

// LoadsFromHome says whether the host takes code, settings or instructions from a name at the top of DSH_HOME.
func LoadsFromHome(name string) bool {
	loaded := []string{ProfileDir(""), PatchFile, "agents.md", "skills", ".agent-presets", ".env", "node_modules"}
	return slices.Contains(loaded, strings.ToLower(name))
}

// ShutdownLimit is how long the host waits for disposers before it exits anyway, with code 0.
const ShutdownLimit = 5 * time.Second

// Shutdown is how a host took SIGTERM.
type Shutdown struct {
	Exit   wire.Exit
	Took   time.Duration
	Stuck  []string // rows that were still disposing at the exit
	Killed bool     // it had not exited at the limit
	Cause  string   // of a bad exit
	// Held is what plugins had left open once they were disposed, if Probe.WatchExit asked for it.
	Held []Handle `json:",omitempty"`
}

// ProfileDir is a profile's folder, relative to DSH_HOME.
func ProfileDir(profile string) string { return path.Join("profiles", profile) }

// IsModules says whether a path relative to DSH_HOME is a folder that pnpm or the host manages.
func IsModules(name string) bool {
	inProfile, _ := path.Match("profiles/*/node_modules", name)
	return inProfile || name == "profiles/node_modules"
}

// Profile is a profile's package.json.
type Profile struct {
	Dependencies map[string]string
	Bundles      []string
	// Others are its fields besides dependencies and dsh.
	Others map[string]any
}

// ParseProfile reads a profile's package.json.
func ParseProfile(data []byte) (Profile, error) {
	var manifest struct {
		Dependencies map[string]string
		DSH          struct{ Profile struct{ Bundles []string } }
	}
	var others map[string]any
	data, err := text.Decode(data)
	if err == nil {
		err = cmp.Or(json.Unmarshal(data, &manifest), json.Unmarshal(data, &others))
	}
	if err != nil {
		return Profile{}, say.Errorf("the profile's package.json is damaged: %w", err)
	}
	delete(others, "dependencies")
	delete(others, "dsh")
	return Profile{manifest.Dependencies, manifest.DSH.Profile.Bundles, others}, nil
}

// Web says whether the profile serves the web UI.
func (p Profile) Web() bool { return slices.Contains(p.Bundles, WebBundle) }

// BootArguments follow the launcher's own. A port of 0 is any free one.
func (p Profile) BootArguments(port int) []string {
	if !p.Web() {
		return nil
	}
	return []string{"--host", "127.0.0.1", "--port", fmt.Sprint(port), "--no-open"}
}

// Patch is one entry of a patch file.
type Patch map[string]any

// Disable switches a row off.
func Disable(row string) Patch { return Patch{"id": row, "disabled": true} }

// Overlay returns the text of a --patch file that mounts the probe, given the file URL of its
// folder, after the given entries.
func (p Profile) Overlay(probeURL string, patches []Patch) string {
	patches = slices.Clone(patches)
	if slices.Contains(p.Bundles, headlessBundle) {
		// These would run one task and exit.
		patches = append(patches, Disable("headless-startup"), Disable("headless-runner"))
	}
	overlay, _ := json.Marshal(append(patches, Patch{"insert": []Patch{{"id": "cordon-probe", "name": probeURL + "/row.mjs"}}}))
	return string(overlay)
}

// The variables from which the host takes its model's key and address.
const (
	ModelKeyVariable = "DEEPSEEK_API_KEY"
	ModelURLVariable = "DEEPSEEK_BASE_URL"
)

// Env is what every disposable host is given. modelURL is empty to leave the real model's address.
func Env(modelURL string) []string {
	env := []string{"DSH_TELEMETRY_DISABLED=1"}
	if modelURL != "" {
		env = append(env, ModelURLVariable+"="+modelURL, "DEEPSEEK_SEARCH_BASE_URL="+modelURL)
	}
	return env
}

var readyLine = lazy.Regexp(`(?m)^dsh web: (http://127\.0\.0\.1:(\d+)\S*)(?: .*)?\r?\n`)

// WebURL returns the address that the host printed for a port, with its token if it has one.
func WebURL(stdout string, port int) string {
	address := ""
	for _, match := range readyLine().FindAllStringSubmatch(stdout, -1) {
		if match[2] == fmt.Sprint(port) && !strings.Contains(address, "token=") {
			address = match[1]
		}
	}
	return address
}

// Serving says whether the host has printed the address of its web UI.
func Serving(stdout string) bool { return readyLine().MatchString(stdout) }

// HarmlessCall picks a built-in tool that only reads from those on offer. file is in the workspace.
func HarmlessCall(offered []string, file string) (tool string, arguments map[string]any) {
	switch {
	case slices.Contains(offered, "read"):
		return "read", map[string]any{"file_path": file}
	case slices.Contains(offered, "glob"):
		return "glob", map[string]any{"pattern": file}
	case slices.Contains(offered, "job_list"):
		return "job_list", map[string]any{}
	}
	return "", nil
}
