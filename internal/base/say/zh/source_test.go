package zh

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../../../.."

// forModels are the files and folders whose sentences no person reads in a terminal or report: the model, the panel
// (which has its own Chinese), a CI log or a test does.
var forModels = []string{
	"internal/agent/guard", "internal/agent/peer", "internal/agent/pod/prompt.go", "internal/agent/pod/podtest",
	"internal/agent/checkpoint/checkpointtest", "internal/sidecar", "internal/dsh/model", "internal/plugin/test/github",
	"internal/testenv", "internal/base/say", "internal/cli/action.go", "internal/cli/sidecar.go", "internal/cli/guest.go",
	"internal/cli/pod_exec.go",
}

// inJSON are the files that tell people only of errors. Their other sentences go to the model, or into JSON.
var inJSON = regexp.MustCompile(`^internal/agent/(checkpoint/keeper|pod/(fence|policy|probe)|` +
	`worktree/(advice|commit|create|enter|packages|ready|scratch|seed|settle\w*|sync))\.go$`)

// source is what the program says.
type source struct {
	// sentences need an entry. They map to the place where each first stands.
	sentences map[string]string
	order     []string
	// literals may have one, such as a word that reaches Local in a variable.
	literals map[string]bool
	// glued are the places where a sentence is put together in a way that can't be translated.
	glued map[string]string

	files     *token.FileSet
	constants map[string]ast.Expr // by package.name
	pkg       string
}

var (
	prose        = regexp.MustCompile(`^[Aa] [a-z]{3,}|(^|[ (])[A-Za-z']{2,}[,:.]? +[(\x60]?([A-Za-z]{2,}|a |%[a-z\[.])|%[a-z]\)?[,:;]? \(?[A-Za-z]{2,}\b`)
	sql          = `^\s*(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|WHERE|ORDER|AND) `
	code         = regexp.MustCompile(sql + `|\) => |\) \{|^\(\{|^import .* from |^<[!a-z]|^body \{|\x00`)
	readsText    = regexp.MustCompile(`^(regexp\.|lazy\.Regexp$|(strings|bytes)\.(Has|Contains|Cut|Fields$|Index))`)
	label        = regexp.MustCompile(`^[A-Z][A-Za-z]+:?$`)
	hasWord      = regexp.MustCompile(`(^|[^%\]A-Za-z])[A-Za-z]{2,}`)
	templateText = regexp.MustCompile(`[{(]tf? ("(?:[^"\\]|\\.)*")`)
)

func readSource(t *testing.T) *source {
	s := &source{
		sentences: map[string]string{}, literals: map[string]bool{}, glued: map[string]string{},
		files: token.NewFileSet(), constants: map[string]ast.Expr{},
	}
	var trees []*ast.File
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (!slices.Contains([]string{".", "internal", "bundle"}, top) || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(name) != ".html" && path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		data, err := os.ReadFile(filepath.Join(root, name))
		if path.Ext(name) == ".html" {
			for _, found := range templateText.FindAllSubmatch(data, -1) {
				text, _ := strconv.Unquote(string(found[1]))
				s.need(text, name)
			}
		} else if err == nil {
			var tree *ast.File
			tree, err = parser.ParseFile(s.files, name, data, parser.SkipObjectResolution)
			trees = append(trees, tree)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, tree := range trees {
		s.noteConstants(tree)
	}
	for _, tree := range trees {
		name := s.files.Position(tree.Pos()).Filename
		s.pkg = tree.Name.Name
		s.walk(tree, !slices.ContainsFunc(forModels, func(skipped string) bool { return strings.HasPrefix(name+"/", skipped+"/") }))
	}
	return s
}

func (s *source) noteConstants(tree *ast.File) {
	for _, declaration := range tree.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.CONST {
			for _, spec := range group.Specs {
				for i, value := range spec.(*ast.ValueSpec).Values {
					s.constants[tree.Name.Name+"."+spec.(*ast.ValueSpec).Names[i].Name] = value
				}
			}
		}
	}
}

// constant returns the text of an expression in pkg that is made of literals and named constants.
func (s *source) constant(pkg string, node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(node.Value)
		return text, err == nil && node.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := s.constant(pkg, node.X)
		right, rightOK := s.constant(pkg, node.Y)
		return left + right, leftOK && rightOK && node.Op == token.ADD
	case *ast.Ident:
		return s.constant(pkg, s.constants[pkg+"."+node.Name])
	case *ast.SelectorExpr:
		if other, ok := node.X.(*ast.Ident); ok {
			return s.constant(other.Name, node.Sel)
		}
	}
	return "", false
}

func (s *source) need(text, place string) {
	text = strings.TrimSpace(text)
	if s.literals[text] = true; s.sentences[text] == "" && hasWord.MatchString(text) {
		s.sentences[text], s.order = place, append(s.order, text)
	}
}

func callee(call *ast.CallExpr) string {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		if pkg, ok := selector.X.(*ast.Ident); ok {
			return pkg.Name + "." + selector.Sel.Name
		}
	}
	if function, ok := call.Fun.(*ast.Ident); ok {
		return function.Name
	}
	return ""
}

// formatsOf returns the arguments of a call that are sentences however short they are.
func formatsOf(function string, args []ast.Expr) []ast.Expr {
	switch function {
	case "say.Sprintf", "say.Errorf", "say.Local", "say.Localf", "errors.New":
		return args[:1]
	case "printf", "report.Pass", "report.Fail", "report.Note", "report.Unable", "fault.New":
		return args[1:2]
	case "say.Count":
		return args[1:]
	case "localAll":
		return args
	}
	return nil
}

// walk takes for a sentence whatever is given to say or errors.New, and any other constant that reads like one.
func (s *source) walk(tree *ast.File, forPeople bool) {
	readsLikeOne := func(text string) bool {
		looksSo := prose.MatchString(text) || s.pkg == "cli" && label.MatchString(text)
		return forPeople && looksSo && !code.MatchString(text) && !inJSON.MatchString(s.files.File(tree.Pos()).Name())
	}
	ast.Inspect(tree, func(node ast.Node) bool {
		if node == nil {
			return false
		}
		place := s.files.Position(node.Pos()).String()
		var parts []ast.Expr
		switch node := node.(type) {
		case *ast.ImportSpec:
			return false
		case *ast.Field:
			return node.Tag == nil
		case *ast.KeyValueExpr:
			// The first two are command lines, and only docs/findings.md has the cause of a check.
			key, _ := node.Key.(*ast.Ident)
			return key == nil || key.Name != "Use" && key.Name != "Example" && (key.Name != "Cause" || s.pkg != "check")
		case *ast.CallExpr:
			switch name := callee(node); {
			case readsText.MatchString(name):
				return false
			case forPeople && formatsOf(name, node.Args) != nil:
				for _, format := range formatsOf(name, node.Args) {
					if text, ok := s.constant(s.pkg, format); ok {
						s.need(text, place)
					}
				}
			case strings.HasPrefix(name, "fmt.") || strings.Contains(name, ".Print"):
				parts = node.Args
			}
		case *ast.BasicLit, *ast.BinaryExpr:
			if text, ok := s.constant(s.pkg, node); ok {
				if s.literals[strings.TrimSpace(text)] = true; readsLikeOne(text) {
					s.need(text, place)
				}
				return false
			} else if sum, ok := node.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
				parts = []ast.Expr{sum.X, sum.Y}
			}
		}
		for _, part := range parts {
			// A whole line may be added to others.
			text, ok := s.constant(s.pkg, part)
			_, isSum := node.(*ast.BinaryExpr)
			wholeLine := isSum && strings.HasPrefix(text, "\n") && strings.HasSuffix(text, ".")
			if ok && readsLikeOne(text) && !wholeLine {
				s.glued[strings.TrimSpace(text)] = place
			}
		}
		return true
	})
}
