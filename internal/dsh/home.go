package dsh

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// Names in a DSH_HOME that is in use.
const (
	CredentialsFile = ".credentials.yaml"
	EnvFile         = ".env"
	WorkspaceFile   = "pnpm-workspace.yaml"
	StorageFolder   = "storages"
	baseBundle      = Scope + "dsh-base"
)

// AuthoredFolders hold what users write for the host: skills and agent presets.
var AuthoredFolders = []string{"skills", ".agent-presets"}

// ShippedBundles returns the bundles of a profile that the host makes by itself, and nil for others.
func ShippedBundles(profile string) []string {
	return map[string][]string{
		WebProfile: {baseBundle, WebBundle}, DesktopProfile: {baseBundle, WebBundle}, "headless": {baseBundle, headlessBundle},
		"acp": {baseBundle, Package + "-acp-app"}, "sdk": {baseBundle, Package + "-sdk-app"}, "sdk-minimal": {Package + "-sdk-minimal"},
	}[profile]
}

// IsShipped says whether a bundle is DSH's own. The optional ones change with each release, so it goes by the name.
func IsShipped(bundle string) bool { return strings.HasPrefix(bundle, Package+"-") }

// IsCore says whether a bundle is one that every host has.
func IsCore(bundle string) bool {
	return slices.Contains([]string{baseBundle, WebBundle, headlessBundle}, bundle)
}

// BootableName is the name under which a copy of a profile can be booted.
func BootableName(profile string) string {
	if strings.EqualFold(profile, DesktopProfile) {
		return DesktopProfile + "-copy"
	}
	return profile
}

// PatchFiles is a bundle's dsh.bundle.patch: one file or, on newer hosts, a list.
type PatchFiles []string

// UnmarshalJSON takes either form.
func (p *PatchFiles) UnmarshalJSON(data []byte) error {
	if one := ""; json.Unmarshal(data, &one) == nil {
		*p = PatchFiles{one}
		return nil
	}
	return json.Unmarshal(data, (*[]string)(p))
}

// HomeVariable says where the host keeps its files.
const HomeVariable = "DSH_HOME"

// UserHome finds the user's own DSH home by the host's rules. named says whether the variable is set.
func UserHome() (dir string, named bool, err error) {
	dir = os.Getenv(HomeVariable)
	if named = strings.TrimSpace(dir) != ""; !named {
		dir = "~/" + DefaultHomeName
	}
	if rest, ok := strings.CutPrefix(dir, "~"); ok && (rest == "" || rest[0] == '/' || rest[0] == '\\') {
		user, err := os.UserHomeDir()
		return filepath.Join(user, rest), named, err
	}
	dir, err = filepath.Abs(dir)
	return dir, named, err
}

// ModelRow is the row, and the section of the settings, of the adapter that the scripted model answers.
const ModelRow = "llm-deepseek"

// ScriptedModel is a model of that adapter.
var ScriptedModel = Selection{Provider: "deepseek-official", Model: "deepseek-v4-flash"}

// ScriptedSettings returns the settings that send every request to modelURL. Settings beat a
// row's config, and both beat the environment.
func ScriptedSettings(modelURL string) map[string]map[string]string {
	return map[string]map[string]string{
		ModelRow:              {"baseURL": modelURL, "apiKeyEnv": ModelKeyVariable},
		"agent-default-model": {"provider": ScriptedModel.Provider, "model": ScriptedModel.Model},
	}
}

var (
	awaited     = lazy.Regexp(`waiting for services?: ([\w$./-]+(?:, [\w$./-]+)*)`)
	serviceName = lazy.Regexp(`[\w$./-]+`)
	rowPrefix   = lazy.Regexp(`failed to \w+ loader entry \S+ \(.*?\): `)
	heading     = lazy.Regexp(`^(at |Failed to load plugins$|[\w@/.~-]+$)|failure screen: \w*$|` +
		`entr(y|ies) (did not activate|failed to \w+):?$`)
)

// AwaitedServices lists the services that a cause says rows are waiting for.
func AwaitedServices(cause string) (services []string) {
	for _, match := range awaited().FindAllStringSubmatch(cause, -1) {
		services = append(services, serviceName().FindAllString(match[1], -1)...)
	}
	return services
}

var (
	providing = lazy.Regexp(`(?:provide\s*[(=:]|super\([^,()]+,)\s*\[?['"\x60]([\w$./-]+)['"\x60]`)
	injecting = lazy.Regexp(`inject\s*[=:]\s*[\[{]([^\]}]*)`)
)

// ServicesInCode lists the services that a plugin's code provides and injects in the usual ways.
func ServicesInCode(code string) (provides, injects []string) {
	if strings.Contains(code, "provide") || strings.Contains(code, "Service") {
		for _, match := range providing().FindAllStringSubmatch(code, -1) {
			provides = append(provides, match[1])
		}
	}
	for _, match := range injecting().FindAllStringSubmatch(code, -1) {
		injects = append(injects, serviceName().FindAllString(match[1], -1)...)
	}
	return provides, injects
}

// OwnWords strips a line of a cause of the row that the loader names. It is empty for a line
// that every failure of its kind has.
func OwnWords(line string) string {
	if heading().MatchString(line) {
		return ""
	}
	return rowPrefix().ReplaceAllString(line, "")
}

// ProfileWorkspace is how the host has pnpm lay out a profile.
const ProfileWorkspace = "packages:\n  - .\nnodeLinker: hoisted\nautoInstallPeers: false\n"
