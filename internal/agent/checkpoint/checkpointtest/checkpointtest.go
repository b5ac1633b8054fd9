// Package checkpointtest looks at a checkout as its owner would, for tests that compare it before a loss and after.
package checkpointtest

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// T is what testing and rapid have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Errorf(format string, args ...any)
}

// Sh runs a script as a person would, and returns its output.
func Sh(t T, dir, script string) string {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_EDITOR=true",
		"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com")
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v: %s", script, err, out)
	}
	return string(out)
}

// Look describes each file with its bytes and mode, and what git says of the index, HEAD, the stashes and a merge.
func Look(t T, root string) map[string]string {
	t.Helper()
	seen := map[string]string{"git": Sh(t, root, `export GIT_OPTIONAL_LOCKS=0
		git ls-files -s -v | sed '/ e69de29/s/ 1..... / /' # A file that is only meant to be added has no mode yet.
		git status --porcelain=v2 --branch -uno
		git log -g --ignore-missing --date=raw --format='%H %gd %gn %ge %gs' refs/stash --
		cd "$(git rev-parse --git-dir)"; cat MERGE_HEAD MERGE_MSG CHERRY_PICK_HEAD rebase-merge/* 2>/dev/null || true`)}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (entry.Name() == ".git" || entry.Name() == ".worktrees") {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.Readlink(path)
		if info.Mode().IsRegular() {
			var data []byte
			if data, err = os.ReadFile(path); len(data) > 100 {
				data = fmt.Appendf(nil, "%x", sha256.Sum256(data))
			}
			content = string(data)
		}
		seen["./"+strings.TrimPrefix(path, root+"/")] = fmt.Sprintf("%v %q", info.Mode(), content)
		return err
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return seen
}

// Same reports each difference between two looks.
func Same(t T, want, got map[string]string) {
	t.Helper()
	names := slices.AppendSeq(slices.Collect(maps.Keys(want)), maps.Keys(got))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if want[name] != got[name] {
			t.Errorf("%q was\n%s\nand is\n%s", name, want[name], got[name])
		}
	}
}
