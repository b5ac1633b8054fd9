package pod

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"net"
	"net/netip"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// Settings are the defaults, changed by the row's config, changed by what the user saved in the panel.
type Settings struct {
	SandboxRoot         string   `json:"sandboxRoot"`
	AllowWrites         bool     `json:"allowWrites"`
	AllowedTools        []string `json:"allowedTools"`
	TimeoutMs           int      `json:"timeoutMs"`
	ReadContext         bool     `json:"readContext"`
	MaxConcurrent       int      `json:"maxConcurrent"`
	EnableExport        bool     `json:"enableExport"`
	AllowRememberChoice bool     `json:"allowRememberChoice"`
	PresetID            string   `json:"presetId"`
	AllowedHosts        []string `json:"allowedHosts"`
	ReadablePaths       []string `json:"readablePaths"`
}

const (
	rowSettings   = "settings/row"
	savedSettings = "settings/saved"
	// defaultProfile is the one in which DSH has its web UI.
	defaultProfile = "web"
)

// layerOf names one profile's copy of a layer of settings.
func layerOf(layer, profile string) string { return layer + "/" + profile }

// UseProfile has the store read and save the settings of a DSH profile, and give new tasks to it. It comes before any other call.
func (s *Store) UseProfile(name string) { s.profile = name }

func shellTool() string {
	if runtime.GOOS == "windows" {
		return "pwsh"
	}
	return "bash"
}

func defaults() Settings {
	return Settings{
		AllowWrites: true, AllowedTools: []string{shellTool(), "read", "write", "edit", "glob", "grep"},
		TimeoutMs: 600_000, ReadContext: true, MaxConcurrent: 3, EnableExport: true, PresetID: "standard",
		AllowedHosts: []string{}, ReadablePaths: []string{},
	}
}

// SettingError says which setting an error is about, so that the panel can mark its field.
type SettingError struct {
	Name string
	Err  error
}

func (e SettingError) Error() string { return e.Name + ": " + e.Err.Error() }
func (e SettingError) Unwrap() error { return e.Err }

func inSetting(name string, err error) error {
	if err == nil {
		return nil
	}
	return SettingError{name, err}
}

func (s *Store) check(settings Settings) (err error) {
	switch {
	case settings.TimeoutMs < 30_000 || settings.TimeoutMs > 7_200_000:
		return inSetting("timeoutMs", fault.New(fault.BadSetting, "it must be from 30 to 7200 seconds, not %d ms", settings.TimeoutMs))
	case settings.MaxConcurrent < 1 || settings.MaxConcurrent > 8:
		return inSetting("maxConcurrent", fault.New(fault.BadSetting, "it must be from 1 to 8, not %d", settings.MaxConcurrent))
	case settings.PresetID == "":
		return inSetting("presetId", fault.New(fault.BadSetting, "it must name a preset, such as standard"))
	case len(settings.AllowedTools) == 0:
		return inSetting("allowedTools", fault.New(fault.BadSetting, "at least one tool must be allowed"))
	}
	for _, name := range settings.AllowedTools {
		if err := checkTool(dsh.ToolNamed(name)); err != nil {
			return inSetting("allowedTools", err)
		}
	}
	for _, host := range settings.AllowedHosts {
		if err := checkHost(host); err != nil {
			return inSetting("allowedHosts", err)
		}
	}
	root := ""
	if settings.SandboxRoot != "" {
		if root, err = s.checkRoot(settings.SandboxRoot); err != nil {
			return inSetting("sandboxRoot", err)
		}
	}
	for _, path := range settings.ReadablePaths {
		if _, err := s.checkReadable(path, root); err != nil {
			return inSetting("readablePaths", err)
		}
	}
	return nil
}

func checkHost(host string) error {
	if (egress.Hosts{host}).Check() != nil {
		return fault.New(fault.BadSetting, "%q is not a host; write example.com, *.example.com or example.com:8443", host)
	}
	if _, port, _ := net.SplitHostPort(host); port == "" && mayBeThisMachine(strings.TrimSuffix(host, ":")) {
		return fault.New(fault.BadSetting, "give %q a port, or pods could reach every service there, DSH included", host)
	}
	return nil
}

// mayBeThisMachine is true of localhost and of every address. The proxy keeps other names off loopback.
func mayBeThisMachine(host string) bool {
	host = strings.TrimSuffix(strings.Trim(host, "[]"), ".")
	_, err := netip.ParseAddr(host)
	return err == nil || host == "localhost"
}

func (s *Store) layered(q querier, profile string, names ...string) (Settings, error) {
	settings := defaults()
	for _, name := range names {
		changes, err := document[Changes](q, layerOf(name, profile))
		if err != nil {
			return settings, err
		}
		if settings, err = settings.with(changes); err != nil {
			return settings, err
		}
	}
	return s.tidy(settings), nil
}

func (s *Store) settings(q querier, profile string) (Settings, error) {
	return s.layered(q, profile, rowSettings, savedSettings)
}

// Settings returns the settings in force in the store's profile.
func (s *Store) Settings() (Settings, error) { return s.settings(s.db, s.profile) }

// settingsOf returns those of the profile that made a task. They bind it wherever it is opened.
func (s *Store) settingsOf(task Task) (Settings, error) { return s.settings(s.db, task.Profile) }

func (s *Store) changedBy(q querier, changes Changes) (Settings, error) {
	settings, err := s.settings(q, s.profile)
	if err == nil {
		settings, err = settings.with(changes)
	}
	if err != nil {
		return settings, err
	}
	settings = s.tidy(settings)
	return settings, s.check(settings)
}

// Proposal is what the user wants to save, and the folders that they work in.
type Proposal struct {
	Changes    Changes  `json:"changes"`
	Workspaces []string `json:"workspaces"`
}

// Propose returns the settings that the changes would give, and refuses a new root in which a task could not start.
func (s *Store) Propose(proposal Proposal) (Settings, error) {
	before, err := s.Settings()
	if err != nil {
		return before, err
	}
	settings, err := s.changedBy(s.db, proposal.Changes)
	if err != nil || settings.SandboxRoot == before.SandboxRoot || settings.SandboxRoot == "" {
		return settings, err
	}
	root := resolved(settings.SandboxRoot)
	for _, workspace := range proposal.Workspaces {
		if task, _ := s.TaskAt(workspace); task == nil && filepath.IsAbs(workspace) {
			if err := s.checkApart(root, resolved(workspace)); err != nil {
				return settings, err
			}
		}
	}
	return settings, inSetting("sandboxRoot", checkWritable(root))
}

// Configure saves changes. It keeps only what differs from the row's config, so that later edits of that count.
func (s *Store) Configure(changes Changes) (settings Settings, err error) {
	err = s.write(func(tx *sql.Tx) error {
		row, err := s.layered(tx, s.profile, rowSettings)
		if err != nil {
			return err
		}
		if settings, err = s.changedBy(tx, changes); err != nil {
			return err
		}
		saved, base := settings.fields(), row.fields()
		maps.DeleteFunc(saved, func(name string, value json.RawMessage) bool { return string(base[name]) == string(value) })
		if err := putDocument(tx, layerOf(savedSettings, s.profile), saved); err != nil {
			return err
		}
		return s.promote(tx)
	})
	return settings, err
}

// SetRowConfig stores the config of the bundle's row, where the command line sees it too.
func (s *Store) SetRowConfig(config json.RawMessage) error {
	var changes Changes
	if json.Unmarshal(config, &changes) != nil {
		return fault.New(fault.BadSetting, "the config of the isolation-pod row must be lines of `name: value`, not %s", config)
	}
	settings, err := defaults().with(changes)
	if err == nil {
		err = s.check(s.tidy(settings))
	}
	if err != nil {
		return fault.New(fault.Of(err), "the config of the isolation-pod row: %w", err)
	}
	layer := layerOf(rowSettings, s.profile)
	if stored, err := document[Changes](s.db, layer); err != nil || encode(stored) == encode(changes) {
		return err
	}
	return s.write(func(tx *sql.Tx) error { return errors.Join(putDocument(tx, layer, changes), s.promote(tx)) })
}
