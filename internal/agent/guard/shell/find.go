package shell

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// walked is a path that a search comes to.
type walked struct {
	name    string // as the search would print it
	kind    Kind
	depth   int
	standIn bool // for everything in a folder that is not listed
}

// maxWalk is how many entries one search lists. Stand-ins take the place of the rest.
const maxWalk = 40_000

// walk visits root and what is below it, to maxDepth unless that is negative. It doesn't list a
// folder that the World calls plain. visit says whether to enter a folder.
func (m *machine) walk(root string, maxDepth int, visit func(walked) bool) {
	left := maxWalk
	var step func(item walked, path string)
	step = func(item walked, path string) {
		if !visit(item) || item.kind != Folder || item.depth == maxDepth {
			return
		}
		prefix := strings.TrimSuffix(item.name, "/") + "/"
		if left <= 0 || !Exact(path) || m.world.Plain(path) {
			visit(walked{prefix + Some, File, item.depth + 1, true})
			return
		}
		children := m.list(path)
		left -= len(children)
		for _, child := range children {
			step(walked{name: prefix + child.Name(), kind: kindOf(child.Type()), depth: item.depth + 1}, filepath.Join(path, child.Name()))
		}
	}
	path := m.resolve(root, false)
	kind := m.lookUp(path).kind
	if kind == Missing {
		kind = Folder // a program whose effects are unseen may make it
	}
	step(walked{name: root, kind: kind}, path)
}

// predicate is part of a find expression. Its answer is Maybe for what isn't modelled.
type predicate func(walked) Status

type finder struct {
	m                  *machine
	args               []string
	minDepth, maxDepth int
	acts, changes      bool
	pruned             bool
	printed            []string
}

func (m *machine) find(line invocation) {
	args := line.words
	for len(args) > 0 && Listed("-H -L -P -E", args[0]) {
		args = args[1:]
	}
	count := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") || arg == "(" || arg == "!" })
	if count < 0 {
		count = len(args)
	}
	roots := args[:count]
	if count == 0 {
		roots = []string{"."}
	}
	f := &finder{m: m, args: args[count:], maxDepth: -1}
	expression := f.alternatives()
	search := func() string {
		f.printed = nil
		for _, root := range roots {
			m.walk(root, f.maxDepth, func(item walked) bool {
				f.pruned = false
				if (item.depth >= f.minDepth || item.standIn) && expression(item) != Failed && !f.acts {
					f.printed = append(f.printed, item.name)
				}
				return !f.pruned
			})
		}
		return Unlines(f.printed)
	}
	if f.changes {
		m.print(search())
	} else {
		m.printLater(m.later(m.dir(), search))
	}
	m.status = Likely
}

func (f *finder) take() string {
	arg := at(f.args, 0)
	f.args = from(f.args, 1)
	return arg
}

func (f *finder) alternatives() predicate {
	defer f.m.nest()()
	var terms []predicate
	for len(f.args) > 0 && !Listed("-o -or ) ,", f.args[0]) {
		terms = append(terms, f.term())
	}
	rest := func(walked) Status { return Failed }
	if len(f.args) > 0 && f.take() != ")" {
		rest = f.alternatives()
	}
	return func(item walked) Status {
		all := OK
		for _, term := range terms {
			pruned := f.pruned
			answer := term(item)
			if all != OK {
				f.pruned = pruned // only a certain -prune hides a folder
			}
			if all = and(all, answer); all == Failed {
				break
			}
		}
		if all == OK {
			return OK
		}
		return or(all, rest(item))
	}
}

func always(status Status) predicate { return func(walked) Status { return status } }

func (f *finder) term() predicate {
	defer f.m.nest()()
	switch arg := f.take(); arg {
	case "(":
		return f.alternatives()
	case "!", "-not":
		inner := f.term()
		return func(item walked) Status { return inner(item).not() }
	case "-name", "-iname", "-path", "-ipath", "-wholename", "-regex", "-iregex":
		return f.byName(arg, f.take())
	case "-type":
		letters := f.take()
		return func(item walked) Status {
			if item.standIn {
				return Maybe
			}
			return StatusOf(strings.Contains(letters, string("?fdl?"[item.kind])))
		}
	case "-empty":
		return func(item walked) Status {
			path := f.m.resolve(item.name, false)
			info, err := os.Lstat(path)
			if err != nil {
				return Maybe
			}
			return StatusOf(info.Size() == 0 && !info.IsDir() || info.IsDir() && len(f.m.list(path)) == 0)
		}
	case "-size", "-mtime", "-mmin":
		return f.byMeasure(arg, f.take())
	case "-maxdepth":
		f.maxDepth = number(f.take(), -1)
	case "-mindepth":
		f.minDepth = number(f.take(), 0)
	case "-prune":
		return func(walked) Status {
			f.pruned = true
			return OK
		}
	case "-false":
		return always(Failed)
	case "-a", "-and", "-true", "-depth", "-xdev", "-mount", "-follow", "-quit":
	case "-print", "-print0", "-printf", "-ls":
		format := "%p"
		if arg == "-printf" {
			format = f.take()
		}
		f.acts = true
		return func(item walked) Status {
			fields := strings.NewReplacer("%p", item.name, "%f", basename(item.name), "%h", dirname(item.name),
				`\n`, "", `\0`, "", "%", Unknown)
			f.printed = append(f.printed, fields.Replace(format))
			return OK
		}
	case "-fprint", "-fprint0", "-fprintf", "-fls":
		f.m.overwrite(f.take())
	case "-delete":
		f.acts, f.changes = true, true
		return func(item walked) Status {
			// Only an empty folder can go, and what it holds is visited by itself.
			if item.name != "." {
				f.m.reportRemoval(f.m.resolve(item.name, false), false)
			}
			return OK
		}
	case "-exec", "-execdir", "-ok", "-okdir":
		return f.exec(strings.HasSuffix(arg, "dir"))
	default:
		if !Listed("-readable -writable -executable -nouser -nogroup", arg) {
			f.take()
		}
		return always(Maybe)
	}
	return always(OK)
}

func (f *finder) byName(test, pattern string) predicate {
	matches := globMatcher(pattern, strings.HasPrefix(test, "-i"))
	if strings.HasSuffix(test, "regex") {
		compiled := posixRegexp(`^\(`+pattern+`\)$`, false)
		if compiled == nil {
			return always(Maybe)
		}
		matches = compiled.MatchString
	}
	return func(item walked) Status {
		name := item.name
		if test == "-name" || test == "-iname" {
			name = basename(name)
		}
		if !Exact(pattern) || !Exact(name) && !matches(name) {
			return Maybe
		}
		return StatusOf(matches(name))
	}
}

// byMeasure compares a size or an age, in whole units, as find does.
func (f *finder) byMeasure(test, limit string) predicate {
	digits := strings.Trim(limit, "+-cwbkMG")
	wanted := int64(number(digits, -1))
	return func(item walked) Status {
		info, err := os.Lstat(f.m.resolve(item.name, false))
		if err != nil || wanted < 0 {
			return Maybe
		}
		measure := int64(time.Since(info.ModTime()) / time.Minute)
		switch test {
		case "-mtime":
			measure /= 24 * 60
		case "-size":
			unit := cmp.Or(map[byte]int64{'c': 1, 'w': 2, 'k': 1 << 10, 'M': 1 << 20, 'G': 1 << 30}[limit[len(limit)-1]], 512)
			measure = (info.Size() + unit - 1) / unit
		}
		return StatusOf(cmp.Compare(measure, wanted) == map[byte]int{'+': 1, '-': -1}[limit[0]])
	}
}

func (f *finder) exec(inItsFolder bool) predicate {
	var command []string
	for len(f.args) > 0 {
		arg := f.take()
		if arg == ";" || arg == "+" && last(command) == "{}" {
			break
		}
		command = append(command, arg)
	}
	f.acts = true
	if Listed(lookers, at(command, 0)) {
		return func(item walked) Status {
			if command[0] != "grep" || !ParseArgs(command, "").Has("q") {
				f.printed = append(f.printed, item.name)
			}
			return Maybe
		}
	}
	f.changes = true
	return func(item walked) Status {
		f.m.subshell(func() {
			if inItsFolder {
				parent, _ := filepath.Split(item.name)
				f.m.setDir(f.m.resolve(parent+".", true))
				item.name = "./" + basename(item.name)
			}
			f.m.execute(substituted(command, "{}", item.name))
		})
		return Maybe
	}
}

// fd skips hidden and ignored folders, so what it finds are ordinary files.
func (m *machine) fd(line invocation) {
	args := line.words
	var command []string
	if cut := slices.IndexFunc(args, func(arg string) bool { return Listed("-x -X --exec --exec-batch", arg) }); cut >= 0 {
		args, command = args[:cut], args[cut+1:]
	}
	item := cmp.Or(ParseArgs(args, "e t d E extension type exclude max-depth").Operand(1), ".") + "/" + Some
	m.print(item + "\n")
	if len(command) > 0 && !slices.Contains(command, "{}") {
		command = append(slices.Clone(command), "{}")
	}
	m.execute(substituted(command, "{}", item))
}
