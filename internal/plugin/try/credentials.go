package try

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

var assignment = regexp.MustCompile(`(?m)(?:^|\r)[ \t]*(?:export[ \t]+)?["']?(\w+)["']?[ \t]*[=:][ \t]*(?:"([^"]*)"|'([^']*)'|\x60([^\x60]*)\x60|["']?([^#\r\n]*))`)

// learnCredentials reads what the host's credential store does: its own file, .env and the environment.
func (p *profile) learnCredentials() error {
	v := p.vault
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); secrecyOf(name) == secretAll && !filepath.IsAbs(value) {
			v.learnVariable(name, value, false)
		}
	}
	for _, file := range []string{dsh.EnvFile, dsh.CredentialsFile} {
		data, err := readUserFile(p.path(file))
		if err != nil {
			return err
		}
		data, _ = text.Decode(data)
		learn := func(name, value string) {
			v.learnVariable(name, value, file == dsh.CredentialsFile || len(value) >= 16 && opaque.MatchString(value))
			if variable.MatchString(name) && value != "" {
				v.variables[name] = v.standIns[value]
			}
		}
		if root, err := parseYAML(data); err == nil && file == dsh.CredentialsFile && root != nil && root.Kind == yaml.MappingNode {
			eachValue(root, "", learn)
			continue
		}
		for _, match := range assignment.FindAllStringSubmatch(string(data), -1) {
			learn(match[1], strings.TrimSpace(strings.Join(match[2:], "")))
		}
	}
	return nil
}

// opaque matches a value that can only be a key, whatever its variable is called.
var opaque = regexp.MustCompile(`^[\w+=-]*[A-Za-z0-9]{12}[\w+=-]*$`)

// eachValue visits the scalars of a credential store, which newer hosts nest.
func eachValue(node *yaml.Node, name string, visit func(name, value string)) {
	for key, value := range pairs(node) {
		eachValue(value, key.Value, visit)
	}
	if node.Kind == yaml.ScalarNode && !slices.Contains([]string{"version", "kind", "type"}, name) {
		visit(name, node.Value)
	}
}
