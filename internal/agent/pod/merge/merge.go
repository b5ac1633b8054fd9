package merge

import (
	"context"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
	"github.com/dsh-cordon/cordon/internal/base/git"
)

// renameLimit is that of git's merge, so that both find the same renames.
const renameLimit = "-l7000"

// Sides are the three trees of a merge, and the one that the pod started from.
type Sides struct{ Base, Project, Pod, Start Tree }

// Outcome is what a merge would change in the project.
type Outcome struct {
	Changes []transfer.Change
	groups  groups
}

// GroupOf returns the group of the changes that a path of the pod's has a part in.
func (o *Outcome) GroupOf(file string) string { return o.groups.of(file) }

// groups joins paths whose changes only make sense together.
type groups map[string]string

func (g groups) of(file string) string {
	leader, joined := g[file]
	if !joined {
		return file
	}
	g[file] = g.of(leader)
	return g[file]
}

func (g groups) join(a, b string) {
	if a, b = g.of(a), g.of(b); a != b {
		g[a] = b
	}
}

// joinNested joins each path with those below it: a file that takes the place of a folder, or the other way round.
func (g groups) joinNested(paths []string) {
	sorted := slices.Sorted(slices.Values(paths))
	for _, file := range sorted {
		for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
			if _, found := slices.BinarySearch(sorted, dir); found {
				g.join(file, dir)
			}
		}
	}
}

// conflict is one of git's messages about a merge.
type conflict struct {
	paths  []string
	marked bool // git wrote both versions into the file
}

// Merge merges the pod's change into the project, and writes the content of the changes into folder, below backups.
// A conflict gets markers, where policy allows and both sides are text. Any other is offered as the pod has it,
// and is skipped unless policy is Overwrite.
func (p *Project) Merge(ctx context.Context, sides Sides, policy transfer.Action, backups, folder string) (*Outcome, error) {
	merged, conflicts, err := p.mergeTrees(ctx, sides)
	if err != nil {
		return nil, err
	}
	outcome := &Outcome{groups: groups{}}
	involved, err := p.group(ctx, outcome.groups, sides, conflicts)
	if err != nil {
		return nil, err
	}
	clashing, unmarked := map[string]bool{}, map[string]bool{}
	for _, found := range conflicts {
		file := found.paths[0]
		marked := found.marked && policy != transfer.Skip && policy != transfer.Overwrite
		clashing[outcome.GroupOf(file)] = true
		unmarked[outcome.GroupOf(file)] = unmarked[outcome.GroupOf(file)] || !marked
	}
	edits := Files{}
	for _, file := range involved {
		if unmarked[outcome.GroupOf(file)] {
			edits[file] = sides.Pod.Files[file]
		}
	}
	offered, err := p.scratch.Edit(ctx, merged, edits)
	if err != nil {
		return nil, err
	}
	paths := Differing(sides.Project.Files, offered.Files)
	paths = slices.DeleteFunc(paths, func(file string) bool { return offered.Files[file].Mode == SubmoduleMode })
	renamed, err := p.scratch.Renames(ctx, sides.Project.ID, offered.ID)
	if err != nil {
		return nil, err
	}
	for _, file := range paths {
		group, before, after := outcome.GroupOf(file), sides.Project.Files[file], offered.Files[file]
		change := transfer.Change{
			Path: file, IsLink: after.Mode == LinkMode, Executable: after.Mode == ExecutableMode, Known: before != Blob{},
			WasExecutable: before.Mode == ExecutableMode, Conflict: clashing[group], Group: group,
		}
		if from := renamed[file]; from != "" && outcome.GroupOf(from) == group {
			change.RenamedFrom, change.WasExecutable = from, sides.Project.Files[from].Mode == ExecutableMode
		}
		if unmarked[group] {
			change.Note, change.Skip = transfer.BothChanged, policy != transfer.Overwrite
		} else if change.Conflict && after != (Blob{}) {
			change.Note = transfer.Marked
		}
		outcome.Changes = append(outcome.Changes, change)
	}
	return outcome, p.checkOut(ctx, sides, offered, outcome.Changes, backups, folder)
}

// group joins the paths of each rename, replaced folder and conflict. It returns all paths that the merge concerns.
func (p *Project) group(ctx context.Context, joined groups, sides Sides, conflicts []conflict) ([]string, error) {
	involved := Differing(sides.Base.Files, sides.Pod.Files)
	byPod, err := p.scratch.Renames(ctx, sides.Base.ID, sides.Pod.ID)
	if err != nil {
		return nil, err
	}
	for to, from := range byPod {
		joined.join(to, from)
	}
	goneFromProject := func(file string) bool { return sides.Base.Files[file].ID != "" && sides.Project.Files[file].ID == "" }
	if slices.ContainsFunc(involved, goneFromProject) {
		byUser, err := p.scratch.Renames(ctx, sides.Base.ID, sides.Project.ID)
		if err != nil {
			return nil, err
		}
		for to, from := range byUser {
			if sides.Base.Files[from] != sides.Pod.Files[from] {
				joined.join(to, from)
				involved = append(involved, to)
			}
		}
	}
	for _, found := range conflicts {
		for _, file := range found.paths {
			joined.join(file, found.paths[0])
			involved = append(involved, file)
		}
	}
	if len(conflicts) > 0 { // the project's own files may be in a folder that the pod made a file
		joined.joinNested(slices.Concat(involved, slices.Collect(maps.Keys(sides.Project.Files))))
		for file := range sides.Project.Files {
			if _, isJoined := joined[file]; isJoined {
				involved = append(involved, file)
			}
		}
	} else {
		joined.joinNested(involved)
	}
	return involved, nil
}

// Lacking returns those of paths at which the project's files have no part of the change from before to after:
// taking that change back would leave them as they are.
func (p *Project) Lacking(ctx context.Context, paths []string, before, after, project Files) ([]string, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	var trees [3]Tree
	for i, files := range []Files{after, project, before} {
		some := Files{}
		for _, file := range paths {
			some[file] = files[file]
		}
		var err error
		if trees[i], err = p.scratch.Edit(ctx, Tree{}, some); err != nil {
			return nil, err
		}
	}
	reverted, conflicts, err := p.mergeTrees(ctx, Sides{Base: trees[0], Project: trees[1], Pod: trees[2]})
	for _, found := range conflicts {
		delete(reverted.Files, found.paths[0])
	}
	return slices.DeleteFunc(slices.Clone(paths), func(file string) bool { return reverted.Files[file] != project[file] }), err
}

// Renames returns the old names of the files that git takes for renamed between two trees, by their new ones.
func (s *Scratch) Renames(ctx context.Context, from, to string) (map[string]string, error) {
	fields, err := s.Git().List(ctx, "diff-tree", "-r", "-z", "--name-status", "--find-renames", renameLimit, "--diff-filter=R", from, to)
	renamed := map[string]string{}
	for ; len(fields) >= 3; fields = fields[3:] {
		renamed[fields[2]] = fields[1]
	}
	return renamed, err
}

func (p *Project) mergeTrees(ctx context.Context, sides Sides) (Tree, []conflict, error) {
	g := p.scratch.Git()
	base, err := g.Run(ctx, "commit-tree", "-m", "base", sides.Base.ID)
	if err != nil {
		return Tree{}, nil, err
	}
	// The names end up in the conflict markers.
	for name, tree := range map[string]string{"project": sides.Project.ID, "pod": sides.Pod.ID} {
		commit, err := g.Run(ctx, "commit-tree", "-p", base, "-m", name, tree)
		if err == nil {
			err = os.WriteFile(filepath.Join(p.scratch.Dir, "refs", "heads", name), []byte(commit+"\n"), 0o600)
		}
		if err != nil {
			return Tree{}, nil, err
		}
	}
	// The work tree gives git the project's attributes. A renamed folder must not take the user's untracked files along.
	out, err := p.scratch.in(p.Dir, "merge.directoryRenames=false").Run(ctx, "merge-tree", "--write-tree", "-z", "project", "pod")
	const usageError = 129
	switch code := git.Code(err); {
	case code == usageError || code == 128 && strings.Contains(err.Error(), "--write-tree"):
		return Tree{}, nil, fault.New(fault.OldGit, "applying a change takes git 2.38 or later: update git, or export a branch")
	case code != 0 && (code != 1 || out == ""):
		return Tree{}, nil, err
	}
	id, rest, _ := strings.Cut(out, "\x00")
	merged, err := p.scratch.Read(ctx, id)
	return merged, conflictsIn(rest, merged.Files), err
}

// conflictsIn reads what merge-tree -z prints after the tree: the conflicted entries, an empty field, and then
// for each message the number of its paths, those paths, its kind and its text.
func conflictsIn(output string, merged Files) (conflicts []conflict) {
	fields := strings.Split(output, "\x00")
	end := slices.Index(fields, "")
	if end < 0 {
		return nil
	}
	conflicted, inText, otherwise := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, entry := range fields[:end] {
		// "<mode> <id> <stage>\t<path>". If the merge has one of the sides, it has no markers.
		about, file, _ := strings.Cut(entry, "\t")
		conflicted[file] = true
		otherwise[file] = otherwise[file] || !(Blob{Mode: about}).IsFile() || strings.Contains(about, merged[file].ID)
	}
	for fields = fields[end+1:]; len(fields) > 0; {
		count, err := strconv.Atoi(fields[0])
		if err != nil || count < 1 || len(fields) < count+3 {
			break
		}
		paths, kind := fields[1:1+count], fields[1+count]
		if fields = fields[count+3:]; kind == "CONFLICT (contents)" {
			inText[paths[0]] = true
		} else if strings.HasPrefix(kind, "CONFLICT") {
			conflicts = append(conflicts, conflict{paths: paths})
		}
	}
	for _, file := range slices.Sorted(maps.Keys(conflicted)) {
		conflicts = append(conflicts, conflict{paths: []string{file}, marked: inText[file] && !otherwise[file]})
	}
	return conflicts
}
