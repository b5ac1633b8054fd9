package shell

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

func (m *machine) tee(args invocation) {
	stdin := m.content("-")
	for _, target := range args.Operands {
		if args.Has("a append") && m.kind(target) != Missing {
			m.appendTo(target, stdin)
		} else {
			m.write(target, stdin)
		}
	}
	m.printLater(stdin)
}

func ddOutputs(args Args) (files []string) {
	for _, arg := range args.Operands {
		if file, ok := strings.CutPrefix(arg, "of="); ok {
			files = append(files, file)
		}
	}
	return files
}

func curlOutputs(args Args) (files []string) {
	for _, file := range args.Values("o output") {
		files = append(files, path.Join(args.Value("output-dir"), file))
	}
	return append(files, args.Values("D c dump-header cookie-jar")...)
}

func editedFiles(args Args) []string {
	return slices.DeleteFunc(args.Operands, func(arg string) bool { return strings.HasPrefix(arg, "+") })
}

func (m *machine) changeNumbered(prefix string) { m.change(prefix + Some) }

// transfer is cp, mv, ln and install.
func (m *machine) transfer(args invocation) {
	name, sources, destination := args.name, args.Operands, args.Value("t target-directory")
	switch {
	case name == "install" && args.Has("d directory"):
		for _, dir := range sources {
			m.makeFolder(dir)
		}
		return
	case destination != "":
		destination += "/"
	case len(sources) > 1:
		sources, destination = sources[:len(sources)-1], last(sources)
	case name == "ln" || len(sources) == 1 && !Known(sources[0]):
		destination = "."
	default:
		return
	}
	if name == "scp" && strings.Contains(destination, ":") {
		return
	}
	for _, source := range sources {
		target := m.inside(destination, source)
		replacesLink := name == "ln" && args.Has("n no-dereference") && m.lookUp(m.resolve(destination, false)).kind == Link
		if args.Has("T no-target-directory") || replacesLink {
			target = destination
		} else if args.Has("parents") {
			target = destination + "/" + source
		}
		switch symbolic := name != "install" && args.Has("s symbolic symbolic-link"); {
		case name == "mv":
			m.moveTo(source, target)
		case symbolic && !args.Has("r relative"):
			m.makeLink(target, source)
		case name == "ln" || name == "link" || name == "cp" && args.Has("l link"):
			// A write through a hard link reaches the source, as through a symbolic one.
			m.makeLink(target, m.resolve(source, true))
		default:
			m.copyTo(source, target)
		}
	}
}

func (m *machine) rsync(args invocation) {
	destination := last(args.Operands)
	if len(args.Operands) < 2 {
		return
	}
	for _, source := range args.Operands[:len(args.Operands)-1] {
		if args.Has("remove-source-files") {
			m.remove(source, true)
		}
		if host, _, remote := strings.Cut(destination, ":"); remote && len(host) > 1 && !strings.Contains(host, "/") {
			continue
		}
		target := destination
		if !strings.HasSuffix(source, "/") {
			target = m.inside(destination, source)
		}
		switch {
		case args.Has("exclude filter f exclude-from include files-from"):
			m.change(target)
		case args.Has("delete delete-before delete-after delete-during del"):
			m.reportRemoval(m.resolve(target, true), true)
		default:
			m.copyTo(source, target)
		}
	}
}

func (m *machine) changeMode(args invocation) {
	recursive, hasMode := false, false
	for _, arg := range args.words {
		switch {
		case arg == "--recursive" || len(arg) > 1 && strings.Trim(arg, "Rfvch") == "-":
			recursive = recursive || arg == "--recursive" || strings.Contains(arg, "R")
		case strings.HasPrefix(arg, "--"):
			hasMode = hasMode || strings.HasPrefix(arg, "--reference")
		case !hasMode:
			hasMode = true
		default:
			m.world.Write(Write{Origin: m.origin(), Path: m.resolve(arg, true), Tree: recursive, ModeOnly: true})
		}
	}
}

func (m *machine) tar(line invocation) {
	args := line.words
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		before, after, hasFile := strings.Cut(args[0], "f") // in the old form, f may stand anywhere
		if hasFile {
			after += "f"
		}
		args = append([]string{"-" + before + after}, args[1:]...)
	}
	parsed := ParseArgs(args, "f C T X I file directory files-from exclude exclude-from strip-components transform")
	dir := cmp.Or(parsed.Value("C directory"), ".")
	switch {
	case parsed.Has("x extract get") && !parsed.Has("O to-stdout"):
		m.writeInside(dir)
		for _, member := range parsed.Operands {
			m.change(dir + "/" + member)
		}
		m.noteUnseenWrites()
	case parsed.Has("c r u create append update delete"):
		m.change(cmp.Or(parsed.Value("f file"), "-"))
		if parsed.Has("remove-files") {
			for _, member := range parsed.Operands {
				m.remove(dir+"/"+member, true)
			}
		}
	}
}

func (m *machine) patch(args invocation) {
	diff := m.content(cmp.Or(args.Value("i input"), args.Operand(1), "-"))
	m.enter(cmp.Or(args.Value("d directory"), "."))
	if target := cmp.Or(args.Value("o output"), args.Operand(0)); target != "" {
		m.change(target)
		return
	}
	m.writeInside(".")
	for _, line := range Lines(diff()) {
		if header, ok := strings.CutPrefix(line, "+++ "); ok {
			parts := strings.Split(at(strings.Fields(header), 0), "/")
			m.change(strings.Join(from(parts, number(args.Value("p strip"), len(parts)-1)), "/"))
		}
	}
}
