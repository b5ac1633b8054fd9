package checkpoint

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/git"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

// remembered is a value that holds while its key does.
type remembered[K comparable, V any] struct {
	key   K
	value V
	known bool
}

func (r *remembered[K, V]) get(key K, find func() (V, error)) (V, error) {
	if r.known && r.key == key {
		return r.value, nil
	}
	value, err := find()
	*r = remembered[K, V]{key, value, err == nil}
	return value, err
}

// filters are the drivers that git's configuration names.
type filters struct {
	names []string
	// included says that the repository's configuration includes other files, which may change unseen.
	included bool
}

// offline keeps a partial clone from fetching.
var offline = []string{"GIT_ALLOW_PROTOCOL=", "GIT_NO_LAZY_FETCH=1"}

// git returns git with every filter and transport off. An agent can configure those, and we run outside its sandbox.
func (c *checkout) git(ctx context.Context) (git.Git, error) {
	g := git.Git{Dir: c.root, GitDir: c.gitDir, Env: offline}
	home, _ := os.UserHomeDir()
	var written []byte
	for _, name := range []string{filepath.Join(c.common, "config"), filepath.Join(c.gitDir, "config.worktree"), home + "/.gitconfig"} {
		data, _ := worktree.ReadRegular(name, 1<<26) // Git says what is wrong with it.
		written = append(written, data...)
	}
	c.filters.known = c.filters.known && !c.filters.value.included
	found, err := c.filters.get(string(written), func() (filters, error) { return findFilters(ctx, g) })
	for _, name := range found.names {
		for _, setting := range []string{".clean=", ".smudge=", ".process=", ".required=false"} {
			g.Config = append(g.Config, "filter."+name+setting)
		}
	}
	return g, err
}

func findFilters(ctx context.Context, g git.Git) (found filters, err error) {
	keys, err := g.List(ctx, "config", "-z", "--show-scope", "--name-only", "--get-regexp", `^(filter\..*\.|include)`)
	if err != nil && git.Code(err) != 1 {
		return found, err
	}
	for pair := range slices.Chunk(keys, 2) {
		scope, key := pair[0], pair[len(pair)-1]
		name, isFilter := strings.CutPrefix(key[:max(strings.LastIndexByte(key, '.'), 0)], "filter.")
		switch {
		case !isFilter:
			found.included = found.included || scope == "local" || scope == "worktree"
		case strings.Contains(name, "="):
			return found, say.Errorf("git's setting %s has a name that can't be overridden: rename it", key)
		case !slices.Contains(found.names, name):
			found.names = append(found.names, name)
		}
	}
	return found, nil
}

// status is what git status says. A folder's name ends with a slash.
type status struct {
	head                       string
	branch                     Path
	edited, untracked, ignored []Path
	staged                     []Path
	// blobs are the ids of what is staged.
	blobs []string
	// committed holds the blob's id for each file whose only change is to its content in the work tree.
	committed map[Path]string
}

func readStatus(ctx context.Context, g git.Git, untracked bool) (found status, err error) {
	args := []string{"status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--ignore-submodules=all", "-uno"}
	if untracked {
		args = append(args, "-uall", "--ignored=matching")
	}
	lines, err := g.List(ctx, args...)
	found.committed = map[Path]string{}
	for _, line := range lines {
		mark, rest, _ := strings.Cut(line, " ")
		switch mark {
		case "#":
			if id, ok := strings.CutPrefix(rest, "branch.oid "); ok && worktree.IsObjectID(id) {
				found.head = id
			} else if name, ok := strings.CutPrefix(rest, "branch.head "); ok && name != "(detached)" {
				found.branch = Path(name)
			}
		case "?":
			found.untracked = append(found.untracked, Path(rest))
		case "!":
			found.ignored = append(found.ignored, Path(rest))
		case "1": // XY, submodule, three modes, the ids in HEAD and the index, path
			fields := strings.SplitN(rest, " ", 8)
			if fields[0][0] == '.' {
				found.addChange(fields[7], fields[1])
				if fields[3] == fields[4] {
					found.committed[Path(fields[7])] = fields[6]
				}
			} else {
				found.addChange(fields[7], fields[1], fields[6])
			}
		case "u": // XY, submodule, four modes, the ids of three stages, path
			fields := strings.SplitN(rest, " ", 10)
			found.addChange(fields[9], fields[1], fields[6:9]...)
		}
	}
	return found, err
}

func (s *status) addChange(path, submodule string, staged ...string) {
	if len(staged) > 0 {
		s.staged = append(s.staged, Path(path))
	}
	if submodule[0] == 'S' {
		return
	}
	s.edited = append(s.edited, Path(path))
	for _, id := range staged {
		if strings.Trim(id, "0") != "" {
			s.blobs = append(s.blobs, id)
		}
	}
}

// stashStamp changes with the stash list, in either of git's formats for refs.
func (c *checkout) stashStamp() [2]stamp {
	return [2]stamp{stampAt(filepath.Join(c.common, "logs", "refs", "stash")), stampAt(filepath.Join(c.common, "reftable", "tables.list"))}
}

func (c *checkout) readStashes(ctx context.Context, g git.Git) ([]Stash, error) {
	key := c.stashStamp()
	if key[0].size == 0 && key[1].size == 0 {
		return nil, nil
	}
	return c.stashes.get(key, func() (stashes []Stash, err error) {
		fields, err := g.List(ctx, "log", "-g", "-z", "--no-show-signature", "--ignore-missing", "--date=raw",
			"--format=%H%x00%gn%x00%ge%x00%gd%x00%gs", "refs/stash", "--")
		for ; len(fields) >= 5; fields = fields[5:] {
			_, date, _ := strings.Cut(strings.TrimSuffix(fields[3], "}"), "{")
			stashes = append(stashes, Stash{Commit: fields[0], Name: fields[1], Email: fields[2], Date: date, Message: fields[4]})
		}
		slices.Reverse(stashes)
		return stashes, err
	})
}

// cappedBuffer refuses to grow past its room.
type cappedBuffer struct {
	data []byte
	room int64
	full bool
}

func (b *cappedBuffer) Write(more []byte) (int, error) {
	if b.full = int64(len(b.data)+len(more)) > b.room; b.full {
		return 0, errors.ErrUnsupported
	}
	b.data = append(b.data, more...)
	return len(more), nil
}

// pack stores the git objects that revisions select, as git rev-list takes them.
func (s *Store) pack(ctx context.Context, g git.Git, revisions string) (string, error) {
	var complaint bytes.Buffer
	packed := cappedBuffer{room: s.limits.work.each}
	command := g.With(revisions+"\n").Command(ctx, "pack-objects", "--revs", "--stdout", "--quiet", "--window=0", "--compression=1")
	command.Stdout, command.Stderr = &packed, &complaint
	if err := command.Run(); packed.full {
		return "", say.Errorf("it is larger than %s", text.Size(packed.room))
	} else if err != nil {
		return "", say.Errorf("git pack-objects: %s (%w)", text.Line(complaint.String()), err)
	}
	return s.putBytes(packed.data)
}

// unpack gives git the objects of a pack that it lacks.
func (s *Store) unpack(ctx context.Context, g git.Git, name string) error {
	data, err := s.readObject(name)
	if err == nil {
		_, err = g.With(string(data)).Run(ctx, "unpack-objects", "-q")
	}
	return err
}
