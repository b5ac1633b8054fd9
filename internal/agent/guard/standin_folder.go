package guard

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/guard/asgit"
	"github.com/dsh-cordon/cordon/internal/agent/guard/gitcmd"
	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

const (
	briefSchema   = 1
	briefLifetime = 30 * 24 * time.Hour
	// sourceFile, in the stand-in's folder, names the binary that it is a copy of.
	sourceFile = "source"
)

// StandIn is what the host's commands need to get Cordon for git.
type StandIn struct {
	// Folder goes first on PATH.
	Folder string            `json:"folder"`
	Env    map[string]string `json:"env"`
}

// PrepareStandIn puts executable in dir under git's name. Commands must be able to read dir, so it can't
// be in the temp folder. Call it before each command: it repairs what has changed, and is cheap when
// nothing has. Several hosts may prepare one folder at once.
func (g *Guard) PrepareStandIn(dir, executable string) (StandIn, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	stamp := func() string {
		return executable + stampOf(dir) + stampOf(filepath.Join(dir, asgit.Name+asgit.Extension))
	}
	if g.standInStamp == stamp() {
		return g.standIn, nil
	}
	resolved := ospath.Resolve(dir, ".")
	if err := g.fillFolder(resolved, executable); err != nil {
		return StandIn{}, err
	}
	// Git starts a shell for an alias only if it holds a quote or the like.
	helper := text.ShellCommand(filepath.ToSlash(filepath.Join(resolved, asgit.HelperName)))
	settings := asgit.HelperSetting + gitcmd.Quote(helper)[1:] + " " + asgit.PushSetting
	env := map[string]string{asgit.ParametersVariable: strings.TrimSpace(g.parameters + " " + settings)}
	if protocols, set := g.env["GIT_ALLOW_PROTOCOL"]; set {
		env["GIT_ALLOW_PROTOCOL"] = asgit.AllowHelper(protocols)
	}
	g.standIn, g.standInStamp = StandIn{resolved, env}, stamp()
	return g.standIn, nil
}

func (g *Guard) fillFolder(dir, executable string) error {
	sessions := filepath.Join(dir, asgit.SessionsFolder)
	if err := os.MkdirAll(sessions, 0o700); err != nil {
		return err
	}
	program := filepath.Join(dir, asgit.Name+asgit.Extension)
	if err := placeProgram(executable, program); err != nil {
		return err
	}
	if err := placeProgram(program, filepath.Join(dir, asgit.HelperName+asgit.Extension)); err != nil {
		return err
	}
	briefs, _ := os.ReadDir(sessions)
	for _, each := range briefs {
		if info, err := each.Info(); err == nil && g.now().Sub(info.ModTime()) > briefLifetime {
			_ = os.Remove(filepath.Join(sessions, each.Name()))
		}
	}
	sweepStandIns(filepath.Dir(dir))
	return replaceFile(filepath.Join(dir, sourceFile), executable, 0o600)
}

// placeProgram makes target a hard link or a copy. A symbolic link would lose its name to callers that
// resolve it. A copy bears its source's time, and so shows when it is stale.
func placeProgram(source, target string) error {
	info, err := os.Stat(source)
	if errors.Is(err, os.ErrNotExist) && ospath.Exists(target) {
		return nil // An update has removed the binary that this host still runs.
	}
	if err != nil {
		return err
	}
	if placed, err := os.Lstat(target); err == nil && placed.Mode() == info.Mode() && placed.Size() == info.Size() &&
		placed.ModTime().Equal(info.ModTime()) {
		return nil
	}
	draft := filepath.Join(filepath.Dir(target), ".new-"+rand.Text())
	if os.Link(ospath.Resolve(source, "."), draft) == nil {
		defer os.Remove(draft) // Renaming onto another link of the same file leaves both.
		return os.Rename(draft, target)
	}
	content, err := os.Open(source)
	if err != nil {
		return err
	}
	defer content.Close()
	return fstree.WriteWhole(target, draft, info.Mode(), func(file *os.File) error {
		_, err := io.Copy(file, content)
		return errors.Join(err, file.Chmod(info.Mode()), os.Chtimes(file.Name(), info.ModTime(), info.ModTime()))
	})
}

// sweepStandIns removes the folders whose binary is gone, as after an update, and that no session
// has used for a day.
func sweepStandIns(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.Name())
		used, err := os.Stat(filepath.Join(dir, asgit.SessionsFolder))
		if err != nil || time.Since(used.ModTime()) < 24*time.Hour {
			continue
		}
		if source := readText(filepath.Join(dir, sourceFile)); source != "" && !ospath.Exists(source) {
			_ = os.RemoveAll(dir)
		}
	}
}

// brief is what the stand-in needs to know and can't learn from git: it gets only the session's id.
type brief struct {
	Schema   int                   `json:"schema"`
	Session  worktree.Session      `json:"session"`
	Settings worktree.HostSettings `json:"settings"`
	Sidecar  address               `json:"sidecar,omitzero"`
	// PlainWorktrees are the roots of the worktrees, other than managed ones, that were there before the command.
	PlainWorktrees []string `json:"plainWorktrees"`
}

func sessionFile(dir, session, suffix string) string {
	return filepath.Join(dir, asgit.SessionsFolder, url.QueryEscape(session)+suffix)
}

// briefStandIn runs before each command, and renews a brief that is stale or gone.
func (e *evaluation) briefStandIn() error {
	if e.standInDir == "" || e.session.ID == "" {
		return nil
	}
	known := brief{briefSchema, e.session, e.settings, e.sidecar, nil}
	if repo := e.repo(); repo != nil {
		known.PlainWorktrees = []string{}
		for i := range repo.Worktrees {
			if tree := &repo.Worktrees[i]; !tree.Managed {
				known.PlainWorktrees = append(known.PlainWorktrees, tree.Root)
			}
		}
	}
	e.sessions.Store(e.session.ID, known)
	data, err := json.Marshal(known)
	if err != nil {
		return err
	}
	own := e.place().own
	if e.failure != nil {
		own = "" // The binding can't be read.
	}
	for suffix, content := range map[string]string{".json": string(data), asgit.OwnSuffix: own} {
		path := sessionFile(e.standInDir, e.session.ID, suffix)
		if written, _ := e.briefed.Load(path); written == content+stampOf(path) {
			continue
		}
		if err := replaceFile(path, content, 0o600); err != nil {
			return say.Errorf("its stand-in for git can't be told of this session: %w", err)
		}
		e.briefed.Store(path, content+stampOf(path))
	}
	return nil
}
