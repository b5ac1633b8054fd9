package shell

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/text"
)

// Kind is what a path names.
type Kind uint8

const (
	Missing Kind = iota
	File
	Folder
	Link
	Device
)

// entry is a path on disk, or as the command would leave it.
type entry struct {
	kind    Kind
	target  string // of a link
	content Output // of a file that the command writes
}

// maxRead bounds the scripts and lists that are read from disk.
const maxRead = 128 << 10

func slashed(name string) string { return filepath.ToSlash(name) }

func (m *machine) dir() string { return m.cells[slot{inShell, "dir"}].text }

func (m *machine) setDir(dir string) { m.set(slot{inShell, "dir"}, cell{set: true, text: dir}) }

func (m *machine) enter(dir string) { m.setDir(m.realPath(dir)) }

// absolute joins name to the current directory, without resolving anything.
func (m *machine) absolute(name string) string {
	if m.source.dialect == PowerShell {
		name = strings.ReplaceAll(name, `\`, "/")
	} else if onWindows {
		name = withDrive(name)
	}
	name = filepath.FromSlash(name)
	switch {
	case filepath.IsAbs(name), strings.HasPrefix(name, Unknown):
		return name
	case name != "" && os.IsPathSeparator(name[0]):
		return filepath.VolumeName(m.dir()) + name
	}
	return m.dir() + string(filepath.Separator) + strings.TrimPrefix(name, filepath.VolumeName(name))
}

func (m *machine) lookUp(path string) entry {
	if made, ok := m.cells[slot{inFiles, path}].thing.(*entry); ok {
		return *made
	}
	found, seen := m.disk[path]
	if seen || !Exact(path) {
		return found
	}
	m.spend(2)
	if info, err := os.Lstat(path); err == nil {
		found.kind = kindOf(info.Mode())
		if found.kind == Link {
			if target, err := os.Readlink(path); err == nil {
				found = entry{kind: Link, target: target}
			}
		}
	}
	m.disk[path] = found
	return found
}

func kindOf(mode fs.FileMode) Kind {
	switch {
	case mode.IsDir():
		return Folder
	case mode&fs.ModeSymlink != 0:
		return Link
	case mode.IsRegular():
		return File
	}
	return Device
}

// resolve follows a path as the system would, through links on disk and those that the command makes.
func (m *machine) resolve(name string, followLast bool) string {
	const separator = string(filepath.Separator)
	name = m.absolute(name)
	if runtime.GOOS == "windows" && Known(name) {
		name = filepath.Clean(name) // Windows drops ".." before it follows links
	}
	if strings.HasPrefix(name, Unknown) {
		return name
	}
	m.spend(len(name) / 64)
	done := filepath.VolumeName(name)
	rest := name[len(done):]
	for hops := 0; rest != ""; {
		part, after, more := strings.Cut(rest, separator)
		switch rest = after; {
		case part == "" || part == ".":
		case !Known(part):
			return strings.TrimSuffix(done+separator+part+separator+rest, separator)
		case part == "..":
			done = done[:max(strings.LastIndex(done, separator), len(filepath.VolumeName(done)))]
		case done == "/proc" && part == "self" && strings.HasPrefix(rest, "cwd"):
			done, rest = "", m.dir()+rest[len("cwd"):]
		case done == "/dev" || done == "/proc" || len(done) > 4096:
			return filepath.Clean(done + separator + part + separator + rest)
		default:
			next := extend(name, done, part)
			found := m.lookUp(next)
			if found.kind != Link || !more && !followLast || hops > 40 {
				done = next
				continue
			}
			hops++
			target := filepath.FromSlash(found.target)
			if strings.HasPrefix(target, Unknown) {
				return target
			}
			if filepath.IsAbs(target) {
				done = filepath.VolumeName(target)
				target = target[len(done):]
			}
			if rest = target; more {
				rest += separator + after
			}
		}
	}
	if done == filepath.VolumeName(done) {
		done += separator
	}
	return done
}

// extend joins done and part. Most paths are resolved as they stand, so that is a piece of name and needs no copy.
func extend(name, done, part string) string {
	rest, same := strings.CutPrefix(name, done)
	if same && rest != "" && rest[0] == filepath.Separator && strings.HasPrefix(rest[1:], part) {
		return name[:len(done)+1+len(part)]
	}
	return done + string(filepath.Separator) + part
}

func (m *machine) realPath(name string) string { return m.resolve(name, true) }

func (m *machine) kind(name string) Kind { return m.lookUp(m.resolve(name, true)).kind }

// record notes what the command leaves at a resolved path.
func (m *machine) record(path string, made entry) {
	if !Known(path) {
		return
	}
	for {
		parent := filepath.Dir(path)
		if m.touched[parent] == nil {
			m.touched[parent] = map[string]bool{}
		}
		m.touched[parent][filepath.Base(path)] = true
		m.set(slot{inFiles, path}, cell{set: true, thing: new(made)})
		if made.kind == Missing || parent == path || m.lookUp(parent).kind != Missing {
			return
		}
		m.spend(len(path) / 64)
		path, made = parent, entry{kind: Folder}
	}
}

func (m *machine) report(path string) { m.world.Write(Write{Origin: m.origin(), Path: path}) }

func (m *machine) reportRemoval(path string, tree bool) {
	m.world.Write(Write{Origin: m.origin(), Path: path, Tree: tree, Removes: true})
}

// discard reports that what a file holds is thrown away, if it may be there.
func (m *machine) discard(name string) {
	if path := m.resolve(name, true); m.lookUp(path).kind == File || !Exact(path) {
		m.reportRemoval(path, false)
	}
}

// write reports a write through name, which leaves content there. It returns the resolved path, or "" for a device.
func (m *machine) write(name string, content Output) string {
	if name == "" || strings.HasPrefix(name, "/dev/") && !strings.Contains(name, "..") {
		return ""
	}
	path := m.resolve(name, true)
	m.report(path)
	if m.lookUp(path).kind != Folder {
		m.record(path, entry{kind: File, content: content})
	}
	return path
}

func (m *machine) overwrite(name string) { m.write(name, unknownOutput) }

func (m *machine) touch(name string) { m.write(name, m.content(name)) }

func (m *machine) appendTo(name string, content Output) {
	m.write(name, m.joined([]Output{m.content(name), content}))
}

// writeInside reports writes to ordinary files of a folder.
func (m *machine) writeInside(dir string) {
	m.report(m.resolve(dir+"/"+Some, true))
}

// unpackInto is writeInside for files that later steps may look for.
func (m *machine) unpackInto(dir string) {
	m.writeInside(dir)
	m.noteUnseenWrites()
}

// change reports an edit of a file, or of the files in a folder.
func (m *machine) change(name string) {
	if m.kind(name) == Folder {
		m.writeInside(name)
	} else if name != "-" {
		m.write(name, unknownOutput)
	}
}

func (m *machine) changeEach(names []string) {
	for _, name := range names {
		m.change(name)
	}
}

func (m *machine) remove(name string, tree bool) {
	if name == "" {
		return
	}
	path := m.resolve(name, false)
	m.reportRemoval(path, tree)
	if m.lookUp(path).kind == Folder || !Exact(path) {
		m.noteUnseenWrites()
	}
	if Exact(path) && (tree || m.lookUp(path).kind != Folder) {
		m.record(path, entry{})
	}
}

func (m *machine) makeFolder(name string) {
	if path := m.resolve(name, true); name != "" && m.lookUp(path).kind != Folder {
		m.report(path)
		m.record(path, entry{kind: Folder})
	}
}

func (m *machine) makeLink(name, target string) {
	path := m.resolve(name, false)
	m.report(path)
	m.record(path, entry{kind: Link, target: target})
}

// copyTo reports the copy of source to the path destination, which may merge two folders.
func (m *machine) copyTo(source, destination string) {
	from, to := m.resolve(source, true), m.resolve(destination, true)
	switch {
	case m.lookUp(from).kind != Folder:
		m.discard(destination)
		m.write(destination, m.content(source))
	case m.lookUp(to).kind != Folder || m.world.Plain(to):
		m.report(to)
		m.record(to, entry{kind: Folder})
		m.noteUnseenWrites()
	default:
		defer m.nest()()
		m.writeInside(to)
		for _, child := range m.list(from) {
			m.copyTo(filepath.Join(from, child.Name()), filepath.Join(to, child.Name()))
		}
	}
}

func (m *machine) moveTo(source, destination string) {
	moved := m.lookUp(m.resolve(source, false))
	if moved.kind != Folder && moved.kind != Link {
		moved = entry{kind: File, content: m.content(source)}
	} else {
		m.noteUnseenWrites()
	}
	m.remove(source, true)
	to := m.resolve(destination, false)
	m.world.Write(Write{Origin: m.origin(), Path: to, Tree: true, Removes: m.lookUp(to).kind != Missing})
	m.record(to, moved)
}

// inside is where source lands when it is copied, moved or linked to destination.
func (m *machine) inside(destination, source string) string {
	if m.kind(destination) == Folder || strings.HasSuffix(slashed(destination), "/") {
		if m.source.dialect == PowerShell {
			source = strings.ReplaceAll(source, `\`, "/")
		}
		return destination + "/" + basename(source)
	}
	return destination
}

// content is the text of a file as it is at this point of the command.
func (m *machine) content(name string) Output {
	if name == "-" || name == "/dev/stdin" {
		return m.stdin.rest
	}
	path := m.resolve(name, true)
	switch found := m.lookUp(path); {
	case found.content != nil:
		return found.content
	case name == "/dev/null":
		return literal("")
	case found.kind != File:
		return unknownOutput
	}
	return sync.OnceValue(func() string {
		data, err := text.ReadFile(path, maxRead)
		if m.spend(len(data) / 1024); err != nil {
			return unknownOutput()
		}
		return string(data)
	})
}

// child is a name in a folder.
type child struct {
	name string
	kind Kind
}

func (c child) Name() string { return c.name }
func (c child) IsDir() bool  { return c.kind == Folder }
func (c child) Type() fs.FileMode {
	return [...]fs.FileMode{Folder: fs.ModeDir, Link: fs.ModeSymlink, Device: fs.ModeDevice}[c.kind]
}
func (c child) Info() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }

// A large folder is no sign of an intricate command, so each entry brings the steps to handle it.
const (
	stepsPerEntry = 40
	maxEntries    = 200_000
)

// list is what a folder holds at this point of the command.
func (m *machine) list(path string) (children []fs.DirEntry) {
	stored, _ := os.ReadDir(path)
	touched := m.touched[path]
	if !m.listed[path] && m.entries < maxEntries {
		m.listed[path] = true
		m.entries += len(stored)
		m.budget += stepsPerEntry * min(len(stored), maxEntries)
	}
	m.spend(len(stored)/4 + len(touched))
	for _, each := range stored {
		if !touched[each.Name()] {
			children = append(children, each)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(touched)) {
		if kind := m.lookUp(filepath.Join(path, name)).kind; kind != Missing {
			children = append(children, child{name, kind})
		}
	}
	return children
}

// temporary names a new file or folder in dir.
func (m *machine) temporary(dir string, kind Kind) string {
	m.temps++
	name := dir + "/tmp." + Some + strconv.Itoa(m.temps)
	path := m.resolve(name, true)
	m.report(path)
	m.record(path, entry{kind: kind, content: literal("")})
	return name
}

func (m *machine) tempDir() string {
	for _, name := range []string{"TMPDIR", "TEMP"} {
		if dir := m.variable(name).text; dir != "" && Known(dir) {
			return dir
		}
	}
	return os.TempDir()
}

// changeDir is cd. A folder that doesn't exist yet may have been made by a program whose effects
// are unseen, so both outcomes are followed.
func (m *machine) changeDir(name string, physical bool) {
	target := m.absolute(name)
	if physical {
		target = m.resolve(name, true)
	} else if Known(target) {
		target = filepath.Clean(target)
	}
	enter := func() {
		m.set(slot{inShell, "previous"}, cell{set: true, text: m.dir()})
		m.setDir(target)
	}
	switch kind := m.kind(target); {
	case kind == Folder:
		m.status = OK
	case !Exact(target):
		enter()
		m.status = Likely
		return
	case kind == Missing && m.cells[slot{inFiles, "unseen"}].set:
		m.status = Maybe
	default:
		m.status = Failed
	}
	m.branch(enter, nil)
}

func (m *machine) pushDir(name string) {
	stack, from := m.cells[slot{inShell, "stack"}].list, m.dir()
	m.changeDir(name, false)
	if m.status != Failed {
		m.spend(len(stack) / 16)
		m.set(slot{inShell, "stack"}, cell{set: true, list: append(slices.Clip(stack), from)})
	}
}

func (m *machine) popDir() {
	stack := m.cells[slot{inShell, "stack"}].list
	if m.status = StatusOf(len(stack) > 0); m.status == OK {
		m.setDir(stack[len(stack)-1])
		m.set(slot{inShell, "stack"}, cell{set: true, list: stack[:len(stack)-1]})
	}
}

func (m *machine) previousDir() string {
	if previous := m.cells[slot{inShell, "previous"}]; previous.set {
		return previous.text
	}
	return m.variable("OLDPWD").text
}
