package github

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Action is the checked inputs of the Action dsh-test.
type Action struct {
	Plugin, Config string
	Hosts          []string
	// Output is the run directory, with slashes, relative to the workspace.
	Output                  string
	ArtifactName, CheckName string
	Extra                   []string
}

// ReadAction takes the inputs from the variables INPUT_*, which is the only way that they travel.
func ReadAction(getenv func(string) string) (a Action, err error) {
	input := func(name string) string {
		value := strings.TrimSpace(getenv("INPUT_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))))
		isList := name == "dsh-version" || strings.HasPrefix(name, "args")
		if !isList && strings.ContainsFunc(value, unicode.IsControl) {
			err = say.Errorf("the input %s must be one line of text", name)
		}
		return value
	}
	a = Action{
		Plugin: input("plugin"), Config: input("config"), Output: input("output"),
		ArtifactName: input("artifact-name"), CheckName: input("check-name"),
		Hosts: strings.Fields(strings.ReplaceAll(input("dsh-version"), ",", " ")),
	}
	days, args, argsJSON := input("artifact-retention-days"), input("args"), input("args-json")
	if err != nil {
		return a, err
	}
	if a.Extra, err = extraArguments(args, argsJSON); err != nil {
		return a, err
	}
	identity, _ := json.Marshal([]any{
		a.Plugin, a.Hosts, a.Config, a.Extra,
		getenv("GITHUB_JOB"), getenv("GITHUB_ACTION"), getenv("CORDON_JOB_INDEX"), getenv("GITHUB_RUN_ATTEMPT"),
	})
	hash := fmt.Sprintf("%.6x", sha256.Sum256(identity))
	a.Output = path.Clean(filepath.ToSlash(cmp.Or(a.Output, ".dsh-testkit/runs/action-"+hash)))
	a.ArtifactName = cmp.Or(a.ArtifactName, "dsh-testkit-"+hash)
	a.CheckName = cmp.Or(a.CheckName, "DSH lifecycle "+hash)
	switch number, notNumber := strconv.Atoi(cmp.Or(days, "0")); {
	case a.Plugin == "" || len(a.Hosts) == 0:
		return a, errors.New("the inputs plugin and dsh-version are required")
	case !filepath.IsLocal(a.Output) || a.Output == ".":
		return a, say.Errorf("the input output must be a relative path to a folder inside the workspace, not %q", a.Output)
	case strings.ContainsAny(a.Output, `*?[\`):
		// The upload reads its path as a pattern.
		return a, say.Errorf(`the input output can't hold any of * ? [ \, as %q does`, a.Output)
	case strings.ContainsAny(a.ArtifactName, `":<>|*?\/`):
		return a, say.Errorf(`the input artifact-name can't hold any of " : < > | * ? \ /, as %q does`, a.ArtifactName)
	case notNumber != nil || number < 0:
		return a, say.Errorf("the input artifact-retention-days must be a number of days, not %q", days)
	}
	return a, nil
}

func extraArguments(args, argsJSON string) (extra []string, err error) {
	var listed []any
	if err := json.Unmarshal([]byte(cmp.Or(argsJSON, "[]")), &listed); err != nil {
		return nil, say.Errorf("the input args-json must be a JSON array of strings: %w", err)
	}
	if args != "" && len(listed) > 0 {
		return nil, errors.New("give the input args or args-json, not both")
	}
	if strings.ContainsAny(args, `"'`) {
		// They would become part of a name, and the plugin would fail for lacking it.
		return nil, errors.New("the input args is split at blanks and knows no quotes; leave them out, or use args-json")
	}
	extra = strings.Fields(args)
	for _, value := range listed {
		word, ok := value.(string)
		if !ok {
			return nil, say.Errorf("the input args-json must hold only strings; put %v in quotes", value)
		}
		extra = append(extra, word)
	}
	for _, word := range extra {
		// These would move the evidence, or end the step with no test and the exit code 0.
		name, _, _ := strings.Cut(word, "=")
		if slices.Contains([]string{"--", "--output", "--json", "--help", "--version"}, name) || isShortFlag(word) {
			return nil, say.Errorf("%s can't be among the Action's arguments", word)
		}
	}
	return extra, nil
}

func isShortFlag(word string) bool { return len(word) > 1 && word[0] == '-' && word[1] != '-' }

// Arguments are those of `cordon test`.
func (a Action) Arguments() []string {
	args := []string{"--github", "--output=" + a.Output, "--dsh=" + strings.Join(a.Hosts, ",")}
	if a.Config != "" {
		args = append(args, "--config="+a.Config)
	}
	return slices.Concat(args, a.Extra, []string{"--", a.Plugin})
}

// CheckOutput refuses an output that leaves the workspace by a link, or that holds files: they
// would be uploaded with the evidence.
func (a Action) CheckOutput(workspace string) error {
	root, err := os.OpenRoot(workspace)
	if err != nil {
		return err
	}
	defer root.Close()
	entries, err := fs.ReadDir(root.FS(), a.Output)
	if len(entries) > 0 {
		err = errors.New("it is not empty")
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return say.Errorf("the input output can't be %s: %w", a.Output, err)
	}
	return nil
}
