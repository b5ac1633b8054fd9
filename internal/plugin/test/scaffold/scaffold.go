// Package scaffold is `cordon init`: a plugin's scenario, workflow and agent skill. It reads
// package.json and the patch, and runs nothing.
package scaffold

import (
	_ "embed"
	"encoding/json"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"text/template"
	"unicode"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// Where the files go, below the repository's root.
const (
	WorkflowPath = ".github/workflows/dsh-lifecycle.yml"
	SkillPath    = ".agents/skills/dsh-testkit/SKILL.md"
)

var (
	//go:embed scenario.tmpl
	scenarioTemplate string
	//go:embed workflow.tmpl
	workflowTemplate string
)

// Project is a plugin in its repository.
type Project struct {
	Root   string // the repository, absolute and free of links
	Plugin string // the plugin's folder below Root, with slashes; "." if it is the root
	Name   string
	Rows   []string
	Needs  dsh.Needs
}

// Inspect reads the plugin in dir. Without repoRoot, the root is the nearest git checkout.
func Inspect(dir, repoRoot string) (p Project, err error) {
	if dir, err = realFolder(dir); err != nil {
		return p, err
	}
	if p.Root = gitRoot(dir); repoRoot != "" {
		if p.Root, err = realFolder(repoRoot); err != nil {
			return p, say.Errorf("--repo-root: %w", err)
		}
	}
	below, err := filepath.Rel(p.Root, dir)
	if err != nil || !filepath.IsLocal(below) {
		return p, say.Errorf("the plugin in %s is not inside --repo-root %s", dir, p.Root)
	}
	p.Plugin = filepath.ToSlash(below)
	// GitHub expands expressions in a workflow whatever quotes they stand in.
	unwritable := func(r rune) bool { return unicode.IsControl(r) || r == unicode.ReplacementChar }
	if strings.Contains(p.Plugin, "${{") || strings.ContainsFunc(p.Plugin, unwritable) {
		return p, say.Errorf("a workflow can't name the folder %q; rename it", p.Plugin)
	}
	manifest, err := source.ReadManifest(dir)
	if err != nil {
		return p, err
	}
	p.Name, p.Needs = manifest.Name, manifest.Needs().BeforePacking()
	p.Rows, err = insertedRows(dir, manifest)
	return p, err
}

func realFolder(dir string) (real string, err error) {
	if real, err = filepath.Abs(dir); err == nil {
		real, err = filepath.EvalSymlinks(real)
	}
	if errors.Is(err, os.ErrNotExist) {
		return "", say.Errorf("%s does not exist", dir)
	} else if info, _ := os.Stat(real); err == nil && (info == nil || !info.IsDir()) {
		return "", say.Errorf("%s is not a folder", dir)
	}
	return real, err
}

// gitRoot also finds a linked worktree or a submodule, whose .git is a file.
func gitRoot(plugin string) string {
	for dir := plugin; ; dir = filepath.Dir(dir) {
		if ospath.Exists(filepath.Join(dir, ".git")) {
			return dir
		} else if dir == filepath.Dir(dir) {
			return plugin
		}
	}
}

// ScenarioPath is the scenario's place below Root.
func (p Project) ScenarioPath() string { return path.Join(p.Plugin, scenario.FileName) }

// HasCordon says whether the plugin, or a package around it, depends on what the workflow runs.
func (p Project) HasCordon() bool {
	for dir := p.Plugin; ; dir = path.Dir(dir) {
		if manifest, _ := os.ReadFile(filepath.Join(p.Root, dir, "package.json")); strings.Contains(string(manifest), `"`+bundle.Name+`"`) {
			return true
		} else if dir == "." {
			return false
		}
	}
}

// Files renders the three files for the given DSH versions.
func (p Project) Files(hosts []string) ([]File, error) {
	view := struct {
		Name, Plugin, Config string
		Hosts, Rows          []string
	}{slug(p.Name) + "-quick", strings.TrimSuffix("./"+p.Plugin, "/."), p.ScenarioPath(), hosts, p.Rows}
	render := func(source string) []byte {
		var out strings.Builder
		// Other delimiters, as workflows have a use for braces.
		parsed := template.Must(template.New("").Delims("<%", "%>").Funcs(template.FuncMap{"yaml": yamlText}).Parse(source))
		_ = parsed.Execute(&out, view)
		return []byte(out.String())
	}
	skill, err := bundle.Skill("dsh-testkit", "")
	return []File{
		{Path: p.ScenarioPath(), Content: render(scenarioTemplate)},
		{Path: WorkflowPath, Content: render(workflowTemplate)},
		{Path: SkillPath, Content: skill},
	}, err
}

var (
	notInSlug = lazy.Regexp(`[^a-z0-9]+`)
	plainText = lazy.Regexp(`^((\./)?[A-Za-z][\w./-]*|\.|\d+\.\d+\.\d+[\w.+-]*)$`)
	keyword   = lazy.Regexp(`(?i)^(true|false|null|yes|no|on|off|y|n)$`)
)

func slug(name string) string {
	return strings.Trim(notInSlug().ReplaceAllString(strings.ToLower(name), "-"), "-")
}

// yamlText writes a string so that YAML reads that string.
func yamlText(value string) string {
	if plainText().MatchString(value) && !keyword().MatchString(value) {
		return value
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return strings.TrimSpace(quoted.String())
}
