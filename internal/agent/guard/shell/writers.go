package shell

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// writer reports what a standard file utility changes, and whether name is one.
func (m *machine) writer(name string, args []string) bool {
	if len(args) == 1 && (args[0] == "--help" || args[0] == "--version") {
		return true
	}
	each := func(names []string, do func(string)) {
		for _, name := range names {
			do(name)
		}
	}
	switch name {
	case "rm", "unlink", "trash", "trash-put", "rimraf":
		parsed := ParseArgs(args, "")
		each(parsed.Operands, func(target string) { m.remove(target, parsed.Has("r R recursive") || name != "rm") })
	case "rmdir":
		each(ParseArgs(args, "").Operands, func(target string) { m.remove(target, false) })
	case "mkdir":
		each(ParseArgs(args, "m mode").Operands, m.makeFolder)
	case "touch":
		each(ParseArgs(args, "d r t date reference").Operands, func(target string) { m.write(target, m.content(target)) })
	case "truncate", "shred", "mkfifo", "fallocate", "dos2unix", "unix2dos", "strip":
		files := ParseArgs(args, "s r n m l o size reference iterations length").Operands
		if Listed("truncate shred", name) {
			each(files, m.discard)
		}
		m.changeEach(files)
	case "tee", "sponge":
		parsed, stdin := ParseArgs(args, ""), m.content("-")
		each(parsed.Operands, func(target string) {
			if parsed.Has("a append") && m.kind(target) != Missing {
				m.appendTo(target, stdin)
			} else {
				m.write(target, stdin)
			}
		})
		m.printLater(stdin)
	case "cp", "mv", "ln", "install", "link", "scp":
		m.transfer(name, ParseArgs(args, "t S m o g target-directory suffix mode owner group"))
	case "rsync":
		m.rsync(ParseArgs(args, "e f T exclude include filter exclude-from include-from files-from rsh chmod chown log-file link-dest backup-dir"))
	case "chmod", "chown", "chgrp", "chattr", "setfacl":
		m.changeMode(args)
	case "dd":
		for _, arg := range args {
			if target, ok := strings.CutPrefix(arg, "of="); ok {
				m.change(target)
			}
		}
	case "sed", "gsed":
		m.sed(Syntax{Valued: "e f l expression file line-length", Optional: "i", Long: "in-place quiet silent"}.Parse(args))
	case "awk", "gawk", "mawk":
		m.awk(Syntax{Valued: "F v f i e", InOrder: true}.Parse(args))
	case "tar", "gtar", "bsdtar":
		m.tar(args)
	case "cpio":
		m.cpio(ParseArgs(args, "C D E F H I M O R directory file format owner pattern-file"))
	case "unzip":
		if parsed := ParseArgs(args, "d x P"); !parsed.Has("l t p v Z c") {
			m.writeInside(cmp.Or(parsed.Value("d"), "."))
			m.noteUnseenWrites()
		}
	case "zip":
		m.change(ParseArgs(args, "x i b P").Operand(0))
	case "gzip", "gunzip", "bzip2", "bunzip2", "xz", "unxz", "zstd":
		if parsed := ParseArgs(args, "S o T"); parsed.Has("o") {
			m.change(parsed.Value("o"))
		} else if !parsed.Has("c l t stdout list test") {
			m.changeEach(parsed.Operands)
		}
	case "patch":
		m.patch(ParseArgs(args, "p i d o r B F z strip input directory output"))
	case "curl":
		parsed := ParseArgs(args, "o D c d H X u A b e F T m w x K output output-dir dump-header cookie-jar data header request")
		each(parsed.Values("o output"), func(target string) { m.change(path.Join(parsed.Value("output-dir"), target)) })
		m.changeEach(parsed.Values("D c dump-header cookie-jar"))
		if parsed.Has("O remote-name") {
			m.writeInside(cmp.Or(parsed.Value("output-dir"), "."))
		}
	case "wget":
		parsed := ParseArgs(args, "O o a P t T U output-document output-file directory-prefix")
		m.changeEach(parsed.Values("O o a output-document output-file"))
		if !parsed.Has("O output-document spider") {
			m.writeInside(cmp.Or(parsed.Value("P directory-prefix"), "."))
		}
	case "split", "csplit":
		m.change(cmp.Or(ParseArgs(args, "a b C l n").Operand(1), "x") + Some)
	case "ed", "ex", "vi", "vim", "nvim", "nano", "emacs":
		if parsed := ParseArgs(args, "c u S p cmd"); !parsed.Has("R") {
			m.changeEach(slices.DeleteFunc(parsed.Operands, func(arg string) bool { return strings.HasPrefix(arg, "+") }))
		}
	case "rename":
		if parsed := ParseArgs(args, ""); !parsed.Has("n") {
			m.changeEach(parsed.From(1))
		}
	default:
		return false
	}
	return true
}

// transfer is cp, mv, ln and install.
func (m *machine) transfer(name string, args Args) {
	sources, destination := args.Operands, args.Value("t target-directory")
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
		if args.Has("T no-target-directory") || name == "ln" && args.Has("n no-dereference") && m.lookUp(m.resolve(destination, false)).kind == Link {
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

func (m *machine) rsync(args Args) {
	destination := last(args.Operands)
	if len(args.Operands) < 2 || args.Has("n dry-run list-only") {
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

func (m *machine) changeMode(args []string) {
	recursive, hasMode := false, false
	for _, arg := range args {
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

func (m *machine) tar(args []string) {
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

func (m *machine) cpio(args Args) {
	switch {
	case args.Has("o create"):
		m.changeEach(args.Values("O F file"))
	case args.Has("p pass-through"):
		m.writeInside(cmp.Or(args.Operand(0), "."))
		m.noteUnseenWrites()
	case args.Has("i extract") && !args.Has("t list to-stdout"):
		m.writeInside(cmp.Or(args.Value("D directory"), "."))
		m.noteUnseenWrites()
	}
}

func (m *machine) patch(args Args) {
	if args.Has("dry-run C check") {
		return
	}
	diff := m.content(cmp.Or(args.Value("i input"), cmp.Or(args.Operand(1), "-")))
	m.setDir(m.resolve(cmp.Or(args.Value("d directory"), "."), true))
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
