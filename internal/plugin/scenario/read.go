package scenario

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

// MaxBytes is the limit on a scenario file.
const MaxBytes = 256 << 10

// Find returns the scenario's file in a folder, or "".
func Find(dir string) string {
	for _, name := range []string{FileName, strings.Replace(FileName, ".yaml", ".yml", 1)} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// Read reads a scenario in YAML or JSON. An error starts with the file, line and column.
func Read(path string) (Scenario, error) {
	data, err := text.ReadFile(path, MaxBytes)
	if err != nil {
		return Scenario{}, err
	}
	scenario, err := Parse(string(data))
	if err != nil {
		err = say.Errorf("%s:%w", path, err)
	}
	return scenario, err
}

// problem is a fault at a place in the file.
func problem(node *yaml.Node, format string, values ...any) error {
	line, column := 1, 1
	if node != nil {
		line, column = node.Line, node.Column
	}
	return say.Errorf("%d:%d: %s", line, column, say.Sprintf(format, values...))
}

// Parse reads a scenario's text. An error starts with the line and column.
func Parse(source string) (Scenario, error) { return ReadYAML(source, parse) }

func parse(body *yaml.Node) (Scenario, error) {
	if body == nil {
		return Scenario{}, problem(nil, "the file is empty; it needs at least schemaVersion: 1 and a name")
	}
	reader := reader{places: map[string]*yaml.Node{}}
	value, err := reader.read(body, rootSchema(), "")
	if err != nil {
		return Scenario{}, err
	}
	scenario := Default()
	encoded, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(encoded, &scenario)
	}
	if err != nil {
		return Scenario{}, problem(body, "%v", err)
	}
	if path, err := scenario.check(); err != nil {
		return Scenario{}, problem(reader.places[path], "%s: %v", path, err)
	}
	return scenario, nil
}

// check finds what a schema can't say, and returns the path of the value at fault.
func (s Scenario) check() (string, error) {
	for i, version := range s.DSH.Versions {
		if _, err := semver.StrictNewVersion(version); err != nil {
			path := "dsh.version"
			if len(s.DSH.Versions) > 1 {
				path = item(path, i)
			}
			return path, say.Errorf("%q is not an exact version, such as 0.1.0-rc.8", version)
		}
	}
	if err := CheckProfile(s.Profile); err != nil {
		return "profile", err
	}
	for i, glob := range s.Allow.Files {
		if !doublestar.ValidatePattern(strings.ReplaceAll(glob, `\`, "/")) {
			return item("allow.files", i), say.Errorf("%q is not a valid glob", glob)
		}
	}
	for i, host := range s.Allow.Hosts {
		if err := (egress.Hosts{host}).Check(); err != nil {
			return item("allow.hosts", i), err
		}
	}
	if path, err := checkCalls("exercise", s.Exercise); err != nil {
		return path, err
	}
	for i, turn := range s.Turns {
		if path, err := checkCalls(item("turns", i)+".calls", turn.Calls); err != nil {
			return path, err
		}
	}
	return s.checkSteps()
}

func (s Scenario) checkSteps() (string, error) {
	for i, command := range s.Commands {
		if _, err := regexp.Compile(command.Expect.Matches); err != nil {
			return item("commands", i) + ".expect.matches", err
		}
	}
	for i, route := range s.HTTP.Routes {
		if slices.ContainsFunc(s.HTTP.Routes[:i], func(earlier Route) bool { return earlier.ID == route.ID }) {
			return item("http.routes", i) + ".id", say.Errorf("another route has the id %q", route.ID)
		}
		if _, err := url.ParseRequestURI(route.Path); err != nil {
			return item("http.routes", i) + ".path", say.Errorf("%q is not a valid path", route.Path)
		}
	}
	for i, step := range s.Browser.Steps {
		if err := step.Check(); err != nil {
			return item("browser.steps", i), err
		}
	}
	return "", nil
}

func checkCalls(path string, calls []Call) (string, error) {
	for i, call := range calls {
		if _, err := regexp.Compile(call.Expect.Matches); err != nil {
			return item(path, i) + ".expect.matches", err
		}
	}
	return "", nil
}

func item(path string, index int) string { return path + "[" + strconv.Itoa(index) + "]" }

// CheckProfile refuses a name that can't be a profile's.
func CheckProfile(name string) error {
	if name == "node_modules" || !regexp.MustCompile(rootSchema().Properties["profile"].Pattern).MatchString(name) {
		return say.Errorf("%q can't be a profile's name; use letters, digits, _ and -", name)
	}
	return nil
}
