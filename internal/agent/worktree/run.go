package worktree

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// programKeys are the settings through which git, as we run it, could start a program.
const programKeys = `^(filter\..*\.(clean|smudge|process)|merge\..*\.driver|gpg\.(.*\.)?(program|defaultkeycommand)|` +
	`lfs\.(extension|customtransfer)\..*\.(clean|smudge|path)|core\.(sshcommand|askpass)|remote\..*\.uploadpack|credential\.(.*\.)?helper)$`

// git returns git for a checkout, acting for a session outside that session's sandbox. So it runs no
// code that the session could have written:
//   - filters run from the main checkout, where a relative path finds the reviewed script;
//   - merge drivers, which must run in the work tree, give way to the plain text merge;
//   - for a session that can write the repository's config, the programs named there are refused.
func (r *Repo) git(ctx context.Context, session Session, tree Checkout) (git.Git, error) {
	g := git.Git{Dir: tree.Root, GitDir: tree.GitDir, Env: []string{"GIT_LITERAL_PATHSPECS=1"}}
	if info, err := os.Lstat(tree.Root); err != nil || !info.IsDir() {
		g.Dir = tree.GitDir
	}
	// Git checks who owns a repository only where it finds it by itself.
	if _, err := (git.Git{Dir: r.Home()}).Run(ctx, "rev-parse", "--git-dir"); err != nil && strings.Contains(err.Error(), "safe.directory") {
		return g, err
	}
	found, err := g.List(ctx, "config", "-z", "--show-scope", "--get-regexp", programKeys)
	if err != nil && git.Code(err) != 1 {
		return g, err
	}
	writable := session.Fenced() && ospath.Native.Within(session.Writable(), r.Common)
	from := r.Home()
	if writable {
		from = filepath.VolumeName(from) + string(filepath.Separator)
	}
	g.Env = append(g.Env, "CORDON_FILTER_DIR="+from)
	// LFS is an installed program, and expects to start in the work tree.
	harmless := regexp.MustCompile(`^(|cat|git[- ]lfs (clean|smudge|filter-process)( --skip)?( --)?( %f)?)$`)
	for pair := range slices.Chunk(found, 2) {
		scope := pair[0]
		key, command, _ := strings.Cut(pair[len(pair)-1], "\n")
		filter := strings.HasPrefix(key, "filter.")
		switch {
		case strings.Contains(key, "="):
			return g, say.Errorf("git's setting %s has a name that can't be overridden: rename it", key)
		case strings.HasPrefix(key, "merge."):
			command = "git merge-file %A %O %B"
		case filter && harmless.MatchString(command):
		case writable && scope != "global" && scope != "system":
			command = "false"
			if filter {
				command = `echo "Cordon does not run this filter for a session that can edit it in .git/config. ` +
					`Use cordon wt in a terminal." >&2; false`
				g.Config = append(g.Config, key[:strings.LastIndex(key, ".")]+".required=true")
			}
		case filter:
			command = `export GIT_WORK_TREE="$PWD"; cd "$CORDON_FILTER_DIR" || exit; ` + strings.ReplaceAll(command, "%f", `"$GIT_WORK_TREE"/%f`)
		default:
			continue
		}
		g.Config = append(g.Config, key+"="+command)
	}
	return g, nil
}

// withFiltersRequired makes a failing clean filter an error. Git would store the file unfiltered, secrets
// and all, with a warning that nobody here sees.
func withFiltersRequired(g git.Git) git.Git {
	cleans := regexp.MustCompile(`^(filter\.[^=]*)\.(clean|process)=.`)
	for _, setting := range g.Config {
		if match := cleans.FindStringSubmatch(setting); match != nil {
			g.Config = append(slices.Clip(g.Config), match[1]+".required=true")
		}
	}
	return g
}

// begin starts a change to the repository's worktrees: it waits for any other, and reads them anew.
func (r *Repo) begin(ctx context.Context, session Session) (end func(), err error) {
	if session.Sandbox == "read-only" {
		return nil, errors.New("this session is read-only: ask the user to switch it to workspace-write")
	}
	if end, err = r.lock(ctx, "worktrees"); err != nil {
		return nil, err
	}
	_ = r.clearStaged(ctx) // What can't be cleared stops only a creation of the same name.
	return end, nil
}

func (r *Repo) reload() {
	r.readWorktrees()
	r.markManaged()
}

// present tells whether the worktree's folder is there, and is no link.
func (c Checkout) present() bool {
	info, err := os.Lstat(c.Root)
	return err == nil && info.IsDir() && !isLink(c.Root, info.Mode())
}

// commitOf resolves a name, taking a branch before a tag of the same name. It is "" if there is none.
func commitOf(ctx context.Context, g git.Git, name string) (string, error) {
	if id, _ := g.Commit(ctx, "refs/heads/"+name); id != "" {
		return id, nil
	}
	return g.Commit(ctx, name)
}

// some lists the first few of names.
func some(names []string) string {
	const shown = 8
	if len(names) > shown {
		return say.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}

// note records what has already happened, and which a log that can't be written must not undo.
func (r *Repo) note(kind string, session Session, details Details) {
	details["session"] = session.ID
	_ = r.Audit(kind, details)
}
