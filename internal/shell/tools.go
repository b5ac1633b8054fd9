package shell

import (
	"cmp"
	"slices"
	"strings"
)

// tool reports the writes that a development tool's command line makes plain. Any other program
// is opaque.
func (m *machine) tool(name string, args []string) {
	changeAll := func(targets []string) {
		if len(targets) == 0 {
			targets = []string{"."}
		}
		for _, target := range targets {
			m.change(strings.TrimSuffix(target, "/..."))
		}
	}
	switch name = strings.TrimRight(name, "0123456789."); name {
	case "gofmt", "goimports", "gofumpt", "shfmt", "prettier", "eslint", "stylelint", "biome", "clang-format", "yq", "autopep", "yapf", "rubocop":
		parsed := ParseArgs(args, "r c config ext ignore-path")
		if inPlace := Listed("clang-format yq autopep yapf", name) && parsed.Has("i in-place inplace"); name == "yq" && inPlace {
			m.change(last(parsed.Operands))
		} else if inPlace || parsed.Has("w write fix autocorrect") {
			changeAll(parsed.Operands)
		}
	case "black", "isort", "rustfmt", "ruff":
		parsed := ParseArgs(args, "l config line-length select")
		if name == "ruff" && (parsed.Operand(0) == "format" || parsed.Has("fix")) {
			name, parsed.Operands = "", parsed.From(1)
		}
		if name != "ruff" && !parsed.Has("check diff check-only version") {
			changeAll(parsed.Operands)
		}
	case "npm", "pnpm", "yarn", "bun":
		parsed := ParseArgs(args, "C prefix dir cwd F filter w workspace registry")
		changes := Listed("install i ci add remove rm uninstall update up upgrade init link dedupe prune", parsed.Operand(0)) ||
			Listed("run run-script", parsed.Operand(0)) && Listed("build format clean", parsed.Operand(1)) || parsed.Operand(0) == "build" ||
			parsed.Operand(0) == "version" && len(parsed.Operands) > 1 || name == "yarn" && len(args) == 0
		if changes && !parsed.Has("g global dry-run help") {
			m.writeInside(cmp.Or(parsed.Value("C prefix dir cwd"), "."))
		}
	case "make", "gmake", "ninja":
		if parsed := ParseArgs(args, "C f directory file"); !parsed.Has("n q v dry-run just-print question version") {
			m.writeInside(cmp.Or(parsed.Value("C directory"), "."))
		}
	case "cargo":
		if parsed := ParseArgs(args, "manifest-path"); Listed("build fmt fix add remove update clean init", parsed.Operand(0)) && !parsed.Has("check") {
			m.writeInside(dirname(cmp.Or(parsed.Value("manifest-path"), "Cargo.toml")))
		}
	case "go":
		m.setDir(m.resolve(cmp.Or(valueAfter(args, "-C"), "."), true))
		m.change(cmp.Or(valueAfter(args, "-o"), "-"))
		if words := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "-C" || arg == valueAfter(args, "-C") }); at(words, 0) == "fmt" {
			changeAll(words[1:])
		} else if Listed("get generate", at(words, 0)) || at(words, 0) == "mod" && Listed("tidy init vendor edit", at(words, 1)) {
			m.writeInside(".")
		}
	case "gcc", "g++", "cc", "c++", "clang", "clang++", "rustc", "ld", "pandoc", "iconv", "tsc", "esbuild", "openssl":
		for _, option := range []string{"-o", "--output", "--outDir", "--outFile", "--outdir", "--outfile", "-out"} {
			m.change(cmp.Or(valueAfter(args, option), "-"))
		}
	case "perl", "ruby":
		parsed := Syntax{Valued: "e E I r", Optional: "i M m F x C"}.Parse(args)
		if files := parsed.Operands; parsed.Has("i") {
			if !parsed.Has("e E") {
				files = from(files, 1)
			}
			for _, file := range files {
				m.change(file)
			}
		}
		m.inlineCode(parsed.Value("e E"))
	case "python", "py", "node", "nodejs":
		parsed := Syntax{Valued: "c m e p r W X eval print require", InOrder: true}.Parse(args)
		switch {
		case parsed.Value("m") == "venv":
			m.makeFolder(last(parsed.Operands))
		case parsed.Has("m"):
			m.tool(parsed.Value("m"), from(args, slices.Index(args, parsed.Value("m"))+1))
		case parsed.Has("c e p eval print"):
			m.inlineCode(parsed.Value("c e p eval print"))
		case parsed.Operand(0) == "-" || len(parsed.Operands) == 0:
			m.inlineCode(m.stdin.rest())
		}
	}
}

func valueAfter(args []string, option string) string {
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, option+"="); ok {
			return value
		}
		if arg == option {
			return at(args, i+1)
		}
	}
	return ""
}
