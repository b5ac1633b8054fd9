package secrets

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
)

var assignment = lazy.Regexp(`(?m)(?:^|\r)[ \t]*(?:export[ \t]+)?["']?(\w+)["']?[ \t]*[=:][ \t]*` +
	`(?:"([^"]*)"|'([^']*)'|\x60([^\x60]*)\x60|["']?([^#\r\n]*))`)

// LearnEnvironment takes in the keys among the user's own variables.
func (v *Vault) LearnEnvironment(variables []string) {
	for _, variable := range variables {
		if name, value, _ := strings.Cut(variable, "="); secrecyOf(name) == secretAll && !filepath.IsAbs(value) {
			v.learnVariable(name, value, false)
		}
	}
}

// LearnFile takes in a .env file or, if isStore is set, the host's credential store.
func (v *Vault) LearnFile(data []byte, isStore bool) {
	data, _ = text.Decode(data)
	learn := func(name, value string) {
		v.learnVariable(name, value, isStore || len(value) >= 16 && opaque().MatchString(value))
		if variable().MatchString(name) && value != "" {
			v.variables[name] = v.standIns[value]
		}
	}
	if root, err := yamlnode.Parse(data); err == nil && isStore && root != nil && root.Kind == yaml.MappingNode {
		eachValue(root, "", learn)
		return
	}
	for _, match := range assignment().FindAllStringSubmatch(string(data), -1) {
		learn(match[1], strings.TrimSpace(strings.Join(match[2:], "")))
	}
}

// Variables names those that the user's host gets, and a copy doesn't.
func (v *Vault) Variables() []string { return slices.Collect(maps.Keys(v.variables)) }

// Names are those that secrets stood under in the user's files.
func (v *Vault) Names() []string { return slices.Collect(maps.Keys(v.names)) }

// Keys has a stand-in for each variable under which the user has a key.
func (v *Vault) Keys() map[string]string {
	keys := maps.Clone(v.variables)
	maps.DeleteFunc(keys, func(name, standIn string) bool { return standIn == "" || secrecyOf(name) == public })
	return keys
}

// opaque matches a value that can only be a key, whatever its variable is called.
var opaque = lazy.Regexp(`^[\w+=-]*[A-Za-z0-9]{12}[\w+=-]*$`)

// eachValue visits the scalars of a credential store, which newer hosts nest.
func eachValue(node *yaml.Node, name string, visit func(name, value string)) {
	for key, value := range yamlnode.Pairs(node) {
		eachValue(value, key.Value, visit)
	}
	if node.Kind == yaml.ScalarNode && !slices.Contains([]string{"version", "kind", "type"}, name) {
		visit(name, node.Value)
	}
}
