package gitcmd

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Disk reads git's files, each once. Its zero value is ready, and serves one decision.
type Disk struct {
	// Scratch maps a worktree's git folder to the one that git uses for it inside the host's sandbox,
	// which has the newer HEAD, refs and settings.
	Scratch map[string]string

	files   map[string]string
	configs map[string][]setting
	refs    map[string]map[string]string
	answers map[string]string
	cloned  map[string]bool
}

func once[T any](known *map[string]T, key string, read func() T) T {
	value, seen := (*known)[key]
	if !seen {
		if value = read(); *known == nil {
			*known = map[string]T{}
		}
		(*known)[key] = value
	}
	return value
}

// File returns a plain file's text, or "".
func (d *Disk) File(path string) string {
	return once(&d.files, path, func() string {
		data, _ := worktree.ReadRegular(path, 256<<20)
		return string(data)
	})
}

func (d *Disk) config(path string) []setting {
	return once(&d.configs, path, func() []setting { return parseConfig(d.File(path)) })
}

// maxQuestions bounds the processes that one decision starts.
const maxQuestions = 32

// ask runs a git command that only reads, for the few answers that aren't in plain files. It
// returns Unknown if there is none.
func (d *Disk) ask(dir, gitDir, workTree string, args ...string) string {
	key := strings.Join(append([]string{dir, gitDir, workTree}, args...), "\x00")
	return once(&d.answers, key, func() string {
		if len(d.answers) >= maxQuestions || !shell.Exact(key) {
			return shell.Unknown
		}
		ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		// This runs outside the sandbox, with the agent's arguments and a config that it may have written.
		// A listing starts programs only to fetch a missing object or to check a signature.
		answer, err := git.Git{
			Dir: dir, Env: []string{"GIT_DIR=" + gitDir, "GIT_WORK_TREE=" + cmp.Or(workTree, dir), "GIT_ALLOW_PROTOCOL="},
			Config: []string{"gpg.openpgp.program=" + os.DevNull, "gpg.x509.program=" + os.DevNull, "gpg.ssh.program=" + os.DevNull},
		}.Run(ctx, args...)
		if err != nil {
			return shell.Unknown
		}
		return answer
	})
}

func usesReftable(common string) bool { return ospath.Exists(filepath.Join(common, "reftable")) }

// storedRefs maps the refs that have no file of their own to their ids.
func (d *Disk) storedRefs(common string) map[string]string {
	return once(&d.refs, common, func() map[string]string {
		if usesReftable(common) {
			return refTable(d.ask(common, common, "", "for-each-ref", "--format=%(objectname) %(refname)"))
		}
		return refTable(d.File(filepath.Join(common, "packed-refs")))
	})
}

func refTable(listing string) map[string]string {
	table := map[string]string{}
	for line := range strings.Lines(listing) {
		if id, name, ok := strings.Cut(strings.TrimSpace(line), " "); ok && id != "#" {
			table[name] = id
		}
	}
	return table
}

// Head is the branch that a checkout is on: "" when detached, and perhaps Unknown.
func (d *Disk) Head(at Checkout) string {
	if !shell.Known(at.GitDir) {
		return shell.Unknown
	}
	file := filepath.Join(cmp.Or(d.Scratch[at.GitDir], at.GitDir), "HEAD")
	branch, ok := strings.CutPrefix(strings.TrimSpace(d.File(file)), "ref: "+heads)
	switch {
	case !ok:
		return ""
	case branch == ".invalid": // the reftable format
		return d.ask(at.GitDir, at.GitDir, "", "branch", "--show-current")
	}
	return branch
}

// RemoteURLs lists where a repository fetches from and pushes to.
func (d *Disk) RemoteURLs(common string) (urls []string) {
	for _, each := range d.config(filepath.Join(common, "config")) {
		if strings.HasPrefix(each.key, "remote.") && strings.HasSuffix(each.key, "url") {
			urls = append(urls, each.value)
		}
	}
	return urls
}

// ReftableDefaults lists the remotes' default branches in a repository whose refs only git can read.
func (d *Disk) ReftableDefaults(common string) (branches []string) {
	if !usesReftable(common) {
		return nil
	}
	for _, target := range shell.Lines(d.ask(common, common, "", "for-each-ref", "--format=%(symref:lstrip=3)", remotes+"*/HEAD")) {
		if target != "" && shell.Known(target) {
			branches = append(branches, target)
		}
	}
	return branches
}

// logEntry is one line of a reflog.
type logEntry struct {
	at      time.Time
	message string
}

// reflog returns a ref's log, oldest first.
func (d *Disk) reflog(gitDir, common, ref string) (entries []logEntry) {
	add := func(seconds, message string) {
		at, _ := strconv.ParseInt(seconds, 10, 64)
		entries = append(entries, logEntry{time.Unix(at, 0), message})
	}
	if usesReftable(common) {
		lines := shell.Lines(d.ask(gitDir, gitDir, "", "reflog", "show", "--date=unix", "--format=%gd\t%gs", ref))
		for i := len(lines) - 1; i >= 0; i-- {
			if selector, message, ok := strings.Cut(lines[i], "}\t"); ok {
				add(selector[strings.LastIndexByte(selector, '{')+1:], message)
			}
		}
		return entries
	}
	for _, line := range shell.Lines(d.File(filepath.Join(gitDir, "logs", ref))) {
		head, message, _ := strings.Cut(line, "\t")
		if fields := strings.Fields(head); len(fields) >= 4 {
			add(fields[len(fields)-2], message)
		}
	}
	return entries
}

// freshlyCloned reports that a repository was cloned within the last day.
func (d *Disk) freshlyCloned(common string) bool {
	if common == "" || !shell.Known(common) {
		return false
	}
	return once(&d.cloned, common, func() bool {
		log := d.reflog(common, common, "HEAD")
		return len(log) > 0 && strings.HasPrefix(log[0].message, "clone: ") && time.Since(log[0].at) < 24*time.Hour
	})
}

// RemoteOf returns the remote that a branch tracks, or "".
func (d *Disk) RemoteOf(common, branch string) string {
	values := valuesOf(d.config(filepath.Join(common, "config")), "branch."+branch+".remote")
	if len(values) == 0 {
		return ""
	}
	return values[len(values)-1]
}
