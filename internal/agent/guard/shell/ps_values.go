package shell

import (
	"cmp"
	"encoding/base64"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell/pwsh"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// psEval returns the value of an expression, or what a statement prints.
func (m *machine) psEval(n *pwsh.Node) psValue {
	defer m.nest()()
	m.spend(0)
	switch n.Kind {
	case pwsh.Literal:
		return psText(n.Text)
	case pwsh.Interpolation:
		var joined strings.Builder
		for _, part := range n.Kids {
			joined.WriteString(m.psEval(part).String())
			m.spend(joined.Len() >> 12)
		}
		m.spend(joined.Len() / 64)
		return psText(joined.String())
	case pwsh.Variable, pwsh.Splat:
		return m.psGet(n.Text)
	case pwsh.ScriptBlock:
		return psValue{block: n}
	case pwsh.List:
		var list psValue
		for _, item := range n.Kids {
			items := m.psEval(item).flat()
			m.spend(len(items) / 16)
			list.items = append(list.items, items...)
		}
		return list
	case pwsh.Table:
		table := psValue{table: map[string]psValue{}}
		for pair := range slices.Chunk(n.Kids, 2) {
			table.table[strings.ToLower(m.psEval(pair[0]).String())] = m.psEval(pair[1])
		}
		return table
	case pwsh.Type:
		return psText(Some)
	case pwsh.Cast:
		if value := m.psEval(n.Kids[0]); n.Text != "void" {
			return value
		}
		return psValue{}
	case pwsh.Member, pwsh.Method:
		return m.psMember(n)
	case pwsh.Index:
		return psElement(m.psEval(n.Kids[0]), m.psEval(n.Kids[1]))
	case pwsh.Unary:
		switch operand := m.psEval(n.Kids[0]); n.Text {
		case "-not":
			return psBoolean(operand.isTrue().not())
		case "-join":
			return psText(strings.Join(operand.items, ""))
		case "-split":
			return psValue{items: strings.Fields(operand.String())}
		case ",":
			return psValue{items: operand.flat(), array: true}
		case "-":
			return psText("-" + operand.String())
		default:
			return operand
		}
	case pwsh.Binary:
		return m.psOperate(n.Text, m.psEval(n.Kids[0]), m.psEval(n.Kids[1]))
	case pwsh.Assignment:
		return m.psAssign(n)
	case pwsh.Subexpression, pwsh.Statements, pwsh.Pipeline:
		if len(n.Kids) == 1 {
			if n.Kind == pwsh.Pipeline {
				defer func(outer string) { m.text = cmp.Or(outer, m.text) }(m.text)
				m.text = n.Source
			}
			return m.psEval(n.Kids[0])
		}
		if n.Kind == pwsh.Subexpression {
			n = pwsh.New(pwsh.Statements, "", n.Kids...)
		}
	}
	value := psValue{items: Lines(m.capture(func() { m.psRun(n) })())}
	if n.Kind == pwsh.Command && strings.EqualFold(n.Kids[0].Text, "test-path") && Listed("True False", value.String()) {
		return psBoolean(equal(value.String(), "True"))
	}
	return value
}

func psElement(holder, key psValue) psValue {
	index, err := strconv.Atoi(key.String())
	switch {
	case holder.table != nil && Exact(key.String()):
		return holder.table[strings.ToLower(key.String())]
	case err != nil || !Known(holder.String()):
		return psValue{items: holder.items} // any of them
	case index < 0:
		index += len(holder.items)
	}
	return psText(at(holder.items, index))
}

func (m *machine) psAdd(left, right psValue) psValue {
	m.spend((len(left.String()) + len(right.String())) / 64)
	a, errA := strconv.Atoi(left.String())
	b, errB := strconv.Atoi(right.String())
	switch {
	case left.array || len(left.items) != 1:
	case errA == nil && errB == nil:
		return psText(strconv.Itoa(a + b))
	default:
		return psText(left.String() + right.String())
	}
	return psValue{items: slices.Concat(left.items, right.items), array: left.array}
}

func (v psValue) mapped(transform func(string) string) psValue {
	items := make([]string, len(v.items))
	for i, item := range v.items {
		items[i] = keepInexact(item, transform(item))
	}
	return psValue{items: items}
}

func (v psValue) split(by func(string) []string) (parts psValue) {
	for _, item := range v.items {
		parts.items = append(parts.items, by(item)...)
	}
	return parts
}

var psPlaceholder = lazy.Regexp(`\{(\d+)[^}]*\}`)

func (m *machine) psOperate(operator string, left, right psValue) psValue {
	size := len(left.String()) + 1
	m.spend(size / 64)
	if rest := "-" + operator[min(2, len(operator)):]; len(operator) > 3 && strings.IndexByte("ci", operator[1]) >= 0 &&
		Listed("-eq -ne -like -notlike -match -notmatch -replace -split", rest) {
		operator = rest
	}
	pattern := func() *regexp.Regexp { return posixRegexp("(?i)"+at(right.items, 0), true) }
	switch operator {
	case "+":
		return m.psAdd(left, right)
	case "??":
		if len(left.items) == 0 {
			return right
		}
		return left
	case "-and":
		return psBoolean(and(left.isTrue(), right.isTrue()))
	case "-or":
		return psBoolean(or(left.isTrue(), right.isTrue()))
	case "-as":
		return left
	case "-join":
		m.spend(len(left.items) * len(right.String()) / 64)
		return psText(strings.Join(left.items, right.String()))
	case "-f":
		m.spend(size * len(right.String()) / 256)
		return psText(psPlaceholder().ReplaceAllStringFunc(left.String(), func(placeholder string) string {
			return at(right.items, number(psPlaceholder().FindStringSubmatch(placeholder)[1], -1))
		}))
	case "-replace", "-split":
		compiled := pattern()
		if m.spend(size * len(at(right.items, 1)) / 256); compiled == nil {
			return psText(Unknown)
		}
		if operator == "-split" {
			return left.split(func(item string) []string { return compiled.Split(item, -1) })
		}
		return left.mapped(func(item string) string { return compiled.ReplaceAllString(item, at(right.items, 1)) })
	case "-eq", "-ne", "-like", "-notlike", "-match", "-notmatch":
		answer := Maybe
		switch a, b := strings.ToLower(left.String()), strings.ToLower(right.String()); {
		case len(left.items) > 1 || !Exact(a+b) || left.truth != right.truth || len(left.flat()) != len(left.items):
		case operator == "-eq" || operator == "-ne":
			answer = StatusOf(a == b)
		case strings.HasSuffix(operator, "like"):
			answer = StatusOf(matchesGlob(strings.ReplaceAll(b, `\`, "/"), strings.ReplaceAll(a, `\`, "/")))
		case pattern() != nil:
			answer = StatusOf(pattern().MatchString(a))
		}
		if strings.HasPrefix(operator, "-n") {
			answer = answer.not()
		}
		return psBoolean(answer)
	case "-in", "-notin", "-contains", "-notcontains":
		if strings.HasSuffix(operator, "in") {
			left, right = right, left
		}
		answer := Failed
		for _, item := range left.items {
			answer = or(answer, equal(strings.ToLower(item), strings.ToLower(right.String())))
		}
		if strings.HasPrefix(operator, "-not") {
			answer = answer.not()
		}
		return psBoolean(answer)
	}
	return psText(Some) // a number, or a comparison of numbers
}

func (m *machine) psMember(n *pwsh.Node) psValue {
	var args []psValue
	holder := m.psEval(n.Kids[0])
	for _, arg := range n.Kids[1:] {
		args = append(args, m.psEval(arg))
	}
	if n.Kids[0].Kind == pwsh.Type {
		return m.psStatic(n.Kids[0].Text+"::"+n.Text, args)
	}
	if holder.table != nil {
		return tableMember(holder.table, n.Text)
	}
	arg := psValue{}
	if len(args) > 0 {
		arg = args[0]
	}
	switch n.Text {
	case "invoke", "invokereturnasis":
		if holder.block != nil {
			return psValue{items: Lines(m.capture(func() { m.psInvoke(holder.block, nil, true) })())}
		}
	case "foreach", "where":
		if arg.block != nil {
			return psValue{items: Lines(m.capture(func() { m.psEach(holder.items, arg.block, n.Text == "where") })())}
		}
	case "invokescript":
		m.interpret(PowerShell, arg.String())
	case "add", "addrange":
		if n.Kids[0].Kind == pwsh.Variable {
			m.psSet(n.Kids[0].Text, psValue{items: slices.Concat(holder.items, arg.items), array: true})
		}
	case "delete":
		for _, item := range holder.items {
			m.remove(item, true)
		}
	case "save":
		if Known(arg.String()) { // it may as well be a stream
			m.overwrite(m.psPath(arg.String()))
		}
	case "downloadfile":
		if len(args) == 2 {
			m.overwrite(m.psPath(args[1].String()))
		}
	case "moveto", "copyto":
		m.psStatic("io.file::"+strings.TrimSuffix(n.Text, "to"), []psValue{holder, arg})
	case "replace":
		if len(args) == 2 && arg.String() != "" {
			m.spend(len(holder.String()) * len(args[1].String()) / 64)
			return holder.mapped(func(item string) string { return strings.ReplaceAll(item, arg.String(), args[1].String()) })
		}
	case "split":
		return holder.split(func(item string) []string { return strings.Split(item, cmp.Or(arg.String(), " ")) })
	case "trim", "trimstart", "trimend":
		trims := map[string]func(string, string) string{"trim": strings.Trim, "trimstart": strings.TrimLeft, "trimend": strings.TrimRight}
		return holder.mapped(func(item string) string { return trims[n.Text](item, cmp.Or(strings.Join(arg.items, ""), " \t\n")) })
	case "getstring":
		return arg
	}
	return psProperty(holder, n.Text)
}

func tableMember(table map[string]psValue, name string) (member psValue) {
	if value, ok := table[name]; ok {
		return value
	}
	if !Listed("keys values", name) {
		return psText(Unknown)
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if name == "keys" {
			member.items = append(member.items, key)
		} else {
			member.items = append(member.items, table[key].flat()...)
		}
	}
	return member
}

func psProperty(holder psValue, name string) psValue {
	switch name {
	case "path", "fullname", "providerpath", "pspath", "tostring", "source", "line":
		return psValue{items: holder.items}
	case "name":
		return holder.mapped(basename)
	case "basename":
		return holder.mapped(func(item string) string { return strings.TrimSuffix(basename(item), path.Ext(item)) })
	case "extension":
		return holder.mapped(path.Ext)
	case "parent", "directory", "directoryname":
		return holder.mapped(dirname)
	case "tolower", "tolowerinvariant":
		return holder.mapped(strings.ToLower)
	case "toupper", "toupperinvariant":
		return holder.mapped(strings.ToUpper)
	case "count", "length", "guid", "ticks", "id", "year", "month", "day":
		return psText(Some)
	case "substring":
		if Known(holder.String()) && !Exact(holder.String()) {
			return holder
		}
	}
	return psText(Unknown)
}

// psStatic is a static member of .NET, named type::member in lower case.
func (m *machine) psStatic(name string, values []psValue) psValue {
	args := make([]string, len(values))
	for i, value := range values {
		args[i] = value.String()
	}
	target := at(args, 0)
	switch class, member, _ := strings.Cut(name, "::"); {
	case class == "io.file" && (strings.HasPrefix(member, "writeall") || strings.HasPrefix(member, "append")),
		class == "io.file" && Listed("create createtext openwrite", member), name == "io.streamwriter::new":
		m.overwrite(target)
	case class == "io.compression.zipfile" && Listed("extracttodirectory createfromdirectory", member):
		m.mayWrite(at(args, 1))
	case name == "io.file::delete", name == "io.directory::delete":
		m.remove(target, true)
	case name == "io.file::move", name == "io.directory::move":
		m.moveTo(target, at(args, 1))
	case name == "io.file::copy":
		m.copyTo(target, at(args, 1))
	case name == "io.directory::createdirectory":
		m.makeFolder(target)
		return psText(m.resolve(target, true))
	case name == "io.file::readalltext":
		return psText(m.content(target)())
	case name == "io.path::combine", name == "io.path::join":
		return psText(strings.Join(args, "/"))
	case name == "io.path::gettemppath":
		return psText(m.tempDir() + string(filepath.Separator))
	case name == "io.path::gettempfilename":
		return psText(m.temporary(m.tempDir(), File))
	case name == "io.path::getfullpath":
		return psText(m.resolve(target, false))
	case name == "io.path::getdirectoryname":
		return psText(dirname(target))
	case name == "io.path::getfilename":
		return psText(basename(target))
	case name == "io.path::getrandomfilename", Listed("guid datetime math", class):
		return psText(Some)
	case name == "environment::currentdirectory":
		return psText(m.dir())
	case name == "environment::getenvironmentvariable":
		return m.psGet("env:" + target)
	case name == "environment::setenvironmentvariable":
		m.psSet("env:"+target, psText(at(args, 1)))
	case name == "convert::frombase64string":
		if decoded, err := base64.StdEncoding.DecodeString(target); err == nil {
			return psText(strings.ReplaceAll(string(decoded), "\x00", ""))
		}
	case name == "diagnostics.process::start":
		m.execute(append([]string{target}, splitCommandLine(at(args, 1))...))
	case strings.HasSuffix(name, "scriptblock::create"):
		m.spend(len(target) / 16)
		if tree, err := pwsh.Parse(target); err == nil {
			return psValue{block: tree}
		}
	}
	return psText(Unknown)
}
