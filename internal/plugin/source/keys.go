package source

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
)

// registryLines matches, by file, the lines that name a registry or hold a way into one. They are
// dropped: inside, the gateway is the only registry.
var registryLines = map[string]func() *regexp.Regexp{
	".npmrc":      npmRegistryLine,
	".yarnrc":     npmRegistryLine,
	"bunfig.toml": lazy.Regexp(`(?mi)^.*(token|password|username|://).*$`),
}

var npmRegistryLine = lazy.Regexp(`(?mi)^.*(_auth|_password|:username|registry"?[ \t=]|://[^/\s]*@|PRIVATE KEY).*$`)

func holdsKeys(name string) bool {
	return registryLines[path.Base(name)] != nil || secrets.IsProjectFile(name)
}

// withoutKeys is what the sandbox gets for a file that holdsKeys.
func withoutKeys(vault *secrets.Vault, name string, content []byte) string {
	if lines := registryLines[path.Base(name)]; lines != nil {
		content, _ = text.Decode(content)
		return lines().ReplaceAllString(string(content), "")
	}
	safe := vault.HideInProjectFile(name, content)
	if root, _ := yamlnode.Parse([]byte(safe)); root != nil && path.Base(name) == ".yarnrc.yml" {
		leadYarnToGateway(root)
		return yamlnode.Encode(root)
	}
	return safe
}

func leadYarnToGateway(settings *yaml.Node) {
	for key, value := range yamlnode.Pairs(settings) {
		switch key.Value {
		case "npmRegistryServer":
			yamlnode.Set(value, "${npm_config_registry}")
		case "httpProxy", "httpsProxy":
			yamlnode.Set(value, "")
		case "npmAuthToken", "npmAuthIdent":
			// Yarn stops at a variable that is not set.
			if strings.Contains(value.Value, "${") {
				yamlnode.Set(value, "none")
			}
		default:
			leadYarnToGateway(value)
		}
	}
}

// shippedKeys describes the keys in a file of a tarball, if any. One that was packed from the
// folder dir has stand-ins, so the author's own file says which of them are for keys.
func shippedKeys(name string, content []byte, dir string) []string {
	keys := secrets.KeysIn(name, content)
	if original, err := fstree.ReadFile(dir, name, maxManifestBytes); dir != "" && err == nil {
		keys = slices.DeleteFunc(secrets.KeysIn(name, original), func(key string) bool { return !bytes.Contains(content, []byte(key)) })
	}
	if len(keys) == 0 {
		return nil
	}
	return []string{say.Sprintf("%s holds %s", name, strings.Join(keys, ", "))}
}
