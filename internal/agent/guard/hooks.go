package guard

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
)

const (
	parametersVariable = "GIT_CONFIG_PARAMETERS"
	sessionVariable    = "DSH_SESSION_ID"
	// sessionsFolder, in the hooks' folder, tells the hooks where each session stands.
	sessionsFolder = "cordon-sessions"
	briefSchema    = 1
	briefLifetime  = 30 * 24 * time.Hour
)

// hookNames are the hooks of githooks(5) that core.hooksPath would hide. Git never sends the setting
// to the receiving side of a push, so push-to-checkout, whose mere presence changes git, is left out.
const hookNames = `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg post-commit
	pre-rebase post-checkout post-merge pre-push pre-receive update proc-receive post-receive post-update reference-transaction
	pre-auto-gc post-rewrite sendemail-validate post-index-change p4-changelist p4-prepare-changelist p4-post-changelist p4-pre-submit`

// hookScript asks Cordon where the hook is one that it judges, then hands over to the repository's
// own hook, which git finds once Cordon's setting is taken out.
const hookScript = `#!/bin/sh
# Written by Cordon, for an agent's commands only.
cordon=%s folder=%s setting=%s name=%s
input= judged=
case $name in
pre-push | reference-transaction)
	input=$(cat)
	case $name:$1:$input in pre-push:* | *:prepared:*" refs/heads/"* | *:prepared:*HEAD*) judged=1 ;; esac ;;
pre-commit | pre-merge-commit | pre-applypatch | pre-rebase) judged=1 ;;
esac
if [ -n "$judged" ] && [ -n "$DSH_SESSION_ID" ]; then
	printf '%%s\n' "$input" | "$cordon" guard hook -- "$folder" "$PPID" "$name" "$@" || exit 1
fi
rest=$GIT_CONFIG_PARAMETERS
while case $rest in *"$setting"*) true ;; *) false ;; esac do
	rest=${rest%%%%"$setting"*}${rest#*"$setting"}
done
while [ "${rest# }" != "$rest" ]; do rest=${rest# }; done
own=$(GIT_CONFIG_PARAMETERS=$rest git rev-parse --git-path hooks 2>/dev/null) || exit 0
[ -f "$own/$name" ] && [ -x "$own/$name" ] && [ ! -d "$own/` + sessionsFolder + `" ] || exit 0
[ -n "$input" ] || exec "$own/$name" "$@"
printf '%%s\n' "$input" | "$own/$name" "$@"
`

func hooksParameter(dir string) string {
	return singleQuoted("core.hooksPath=" + filepath.ToSlash(dir))
}

// withoutHooks drops the setting of any Cordon that this host was itself started under.
func withoutHooks(parameters string) string {
	for _, word := range splitWords(parameters) {
		if dir, ok := strings.CutPrefix(word, "core.hooksPath="); ok && ospath.Exists(filepath.Join(dir, sessionsFolder)) {
			parameters = strings.ReplaceAll(parameters, hooksParameter(dir), "")
		}
	}
	return strings.TrimSpace(parameters)
}

// PrepareHooks fills dir with git hooks that call executable, and returns the variables that make
// the host's commands use them. Commands must be able to read dir, so it can't be in the temp folder.
// Call it before each command: it mends hooks that have changed, and is cheap when none has.
// Several hosts may prepare one folder at once.
func (g *Guard) PrepareHooks(dir, executable string) (map[string]string, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	// These change when the folder goes, or a hook installer such as `git lfs install` writes to it.
	stamp := func() string {
		return executable + stampOf(dir) + stampOf(dir+"/pre-push") + stampOf(dir+"/pre-commit")
	}
	if g.hooksStamp != stamp() {
		resolved := ospath.Resolve(dir, ".")
		if err := g.writeHooks(resolved, executable); err != nil {
			return nil, err
		}
		inherited := strings.TrimSuffix(g.env[parametersVariable], hooksParameter(shell.Some))
		g.hooksDir, g.hooksStamp, g.hooksEnv = resolved, stamp(), map[string]string{parametersVariable: inherited + hooksParameter(resolved)}
	}
	return g.hooksEnv, nil
}

func (g *Guard) writeHooks(dir, executable string) error {
	if err := os.MkdirAll(filepath.Join(dir, sessionsFolder), 0o755); err != nil {
		return err
	}
	for name := range strings.FieldsSeq(hookNames) {
		script := fmt.Sprintf(hookScript, singleQuoted(filepath.ToSlash(executable)), singleQuoted(filepath.ToSlash(dir)), singleQuoted(hooksParameter(dir)), name)
		if err := replaceFile(filepath.Join(dir, name), script, 0o755); err != nil {
			return err
		}
	}
	briefs, _ := os.ReadDir(filepath.Join(dir, sessionsFolder))
	for _, each := range briefs {
		if info, err := each.Info(); err == nil && g.now().Sub(info.ModTime()) > briefLifetime {
			_ = os.Remove(filepath.Join(dir, sessionsFolder, each.Name()))
		}
	}
	return nil
}

// brief is what a hook needs to know and can't learn from git: it gets only the session's id.
type brief struct {
	Schema   int                   `json:"schema"`
	Session  worktree.Session      `json:"session"`
	Settings worktree.HostSettings `json:"settings"`
}

func briefPath(dir, session string) string {
	return filepath.Join(dir, sessionsFolder, url.QueryEscape(session)+".json")
}

// briefHooks runs before each command, and mends a brief that is stale or gone.
func (s *scene) briefHooks() error {
	if s.hooks == "" || s.session.ID == "" {
		return nil
	}
	data, err := json.Marshal(brief{briefSchema, s.session, s.settings})
	if err != nil {
		return err
	}
	path := briefPath(s.hooks, s.session.ID)
	if written, _ := s.briefed.Load(path); written == string(data)+stampOf(path) {
		return nil
	}
	if err := replaceFile(path, string(data), 0o644); err != nil {
		return fmt.Errorf("its git hooks can't be told of this session: %w", err)
	}
	s.briefed.Store(path, string(data)+stampOf(path))
	return nil
}
