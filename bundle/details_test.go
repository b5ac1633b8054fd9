package bundle

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// The panel finds a message's Chinese by its format, so a format that is reworded or added needs its entry.
func TestEveryRefusalOfPodsHasChinese(t *testing.T) {
	names, _ := fs.Glob(folder, "panel/*details-zh.js")
	var chinese string
	for _, name := range names {
		content, _ := folder.ReadFile(name)
		chinese += strings.ReplaceAll(string(content), `\'`, "'")
	}
	sources, _ := filepath.Glob("../internal/agent/pod/*.go")
	below, _ := filepath.Glob("../internal/agent/pod/*/*.go")
	found := 0
	for _, source := range append(sources, below...) {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			format := refusalFormat(node)
			if format == "" || format == "%s" || format == "%w" || strings.HasSuffix(source, "_test.go") {
				continue
			}
			if found++; !strings.Contains(chinese, "'"+format+"':") && !strings.Contains(chinese, `"`+format+`":`) {
				t.Errorf("%s: no Chinese for %q", filepath.Base(source), format)
			}
		}
	}
	if found == 0 {
		t.Error("no refusal was found")
	}
}

// refusalFormat returns the format in a call of fault.New.
func refusalFormat(node ast.Node) (format string) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) < 2 || types.ExprString(call.Fun) != "fault.New" {
		return ""
	}
	for part := range ast.Preorder(call.Args[1]) {
		if literal, ok := part.(*ast.BasicLit); ok {
			text, _ := strconv.Unquote(literal.Value)
			format += text
		}
	}
	return format
}
