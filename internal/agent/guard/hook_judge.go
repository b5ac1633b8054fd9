package guard

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

// Hook is git's call of one of the guard's hooks.
type Hook struct {
	Folder  string // that PrepareHooks filled
	Name    string
	Args    []string
	Input   string
	Session string
	Dir     string // where git runs the hook
	GitDir  string // $GIT_DIR, if set
	// GitProcess is the id of the git that runs the hook.
	GitProcess string
}

// JudgeHook decides on what git is about to do, whatever started it.
func (g *Guard) JudgeHook(hook Hook) Decision {
	// A session that no sidecar has spoken of is taken to have started here.
	known := brief{Session: worktree.Session{ID: hook.Session, Dir: hook.Dir}}
	_ = json.Unmarshal([]byte(readText(briefPath(hook.Folder, hook.Session))), &known)
	s := g.newScene(known.Session, known.Settings)
	s.tool = "git " + hook.Name
	if known.Schema > briefSchema {
		s.fail(errors.New("its hooks were briefed by a newer Cordon: restart DSH"))
	}
	s.protect(func() { s.judgeHook(hook) })
	if s.denial != nil {
		s.denial.kind = "deny_hook"
	}
	s.audit()
	return s.decision()
}

func (s *scene) judgeHook(hook Hook) {
	s.place()
	at := ospath.Resolve(hook.Dir, cmp.Or(hook.GitDir, "."))
	p := s.open(at)
	if hook.Name == "pre-push" {
		s.beforePush(p, hook)
		return
	}
	here, found := p.checkoutAt(at)
	if !found || !s.guards(p) {
		return
	}
	if hook.Name != "reference-transaction" {
		s.changeCheckout(here.root, "git "+strings.TrimPrefix(hook.Name, "pre-"))
		return
	}
	for line := range strings.Lines(hook.Input) {
		fields := strings.Fields(line)
		if len(fields) != 3 {
			continue
		}
		old, next, ref := fields[0], fields[1], fields[2]
		loose, packed := strings.TrimSpace(readText(filepath.Join(p.Common, ref))), s.packedRefs(p.Common)[ref]
		switch branch, isBranch := strings.CutPrefix(ref, heads); {
		case beingAdded(here) && (!isBranch || !isNull(next)):
		case ref == "HEAD" || ref == "ORIG_HEAD":
			// ORIG_HEAD is written before a merge or a reset moves anything else.
			s.changeCheckout(here.root, "moving HEAD")
		case !isBranch || next == cmp.Or(loose, packed) || isNull(next) && old == loose && old == packed:
			// Packing refs writes each anew and then deletes its file.
		case isNull(next):
			s.judgeDeletion(p, branch)
		case loose != "" || packed != "" || usesReftable(p.Common):
			s.judgeMove(p, branch)
		}
	}
}

// beingAdded reports that `git worktree add` is still filling a checkout, which it locks meanwhile.
func beingAdded(tree checkout) bool {
	info, err := os.Stat(filepath.Join(tree.gitDir, "locked"))
	return err == nil && time.Since(info.ModTime()) < 10*time.Minute
}

// isDryRun reads git's command line: it runs pre-push for a dry run too, and does not say so.
func isDryRun(process string) bool {
	if _, err := strconv.ParseUint(process, 10, 32); err != nil || paths == ospath.Windows {
		return false
	}
	line, err := os.ReadFile("/proc/" + process + "/cmdline")
	words := strings.Split(string(line), "\x00")
	if err != nil {
		line, _ = exec.Command("ps", "-ww", "-o", "args=", "-p", process).Output()
		words = strings.Fields(string(line))
	}
	global := shell.Syntax{Valued: globalValued, InOrder: true}.Parse(words[min(1, len(words)):])
	return global.Operand(0) == "push" && pushSyntax.Parse(global.From(1)).On("n dry-run", "no-dry-run")
}

func (s *scene) beforePush(from *place, hook Hook) {
	if len(hook.Args) < 2 {
		return
	}
	url, common := hook.Args[1], ""
	if path, local := localPath(url); local {
		url = ospath.Resolve(hook.Dir, path)
		if target, ok := s.open(url).checkoutAt(url); ok {
			common = target.common
		}
	}
	p := s.rulesForPush(from, url, common, false)
	if p == nil || isDryRun(hook.GitProcess) {
		return
	}
	for line := range strings.Lines(hook.Input) {
		// The local side may be any text, so count from the end.
		if fields := strings.Fields(line); len(fields) >= 4 {
			id, ref := fields[len(fields)-3], fields[len(fields)-2]
			if branch, ok := strings.CutPrefix(ref, heads); ok {
				s.judgePush(p, branch, isNull(id))
			}
		}
	}
}
