package git

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRunIgnoresRedirectsAndHooks(t *testing.T) {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_DIR", "/nowhere")
	t.Setenv("GIT_CONFIG_PARAMETERS", "'user.name=Inherited'")
	g, ctx := Git{Dir: t.TempDir(), Config: []string{"user.email=t@example.invalid"}}, t.Context()
	for _, args := range [][]string{{"init", "--quiet"}, {"config", "user.name", "Own"}} {
		if _, err := g.Run(ctx, args...); err != nil {
			t.Fatal(err)
		}
	}
	if id, err := g.Commit(ctx, "HEAD"); id != "" || err != nil {
		t.Fatalf("an unborn HEAD gave %q, %v", id, err)
	}
	if err := os.WriteFile(filepath.Join(g.Dir, ".git/hooks/pre-commit"), []byte("#!/bin/sh\nexit 1"), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := g.With("from stdin").Run(ctx, "commit", "--allow-empty", "--file=-"); err != nil {
		t.Fatal(err)
	}
	if log, _ := g.List(ctx, "log", "-z", "--format=%an%x00%s"); strings.Join(log, "|") != "Own|from stdin" {
		t.Errorf("the log is %q", log)
	}
	if _, err := g.Run(ctx, "show", "absent"); Code(err) != 128 || !strings.Contains(err.Error(), "git show: fatal") {
		t.Errorf("a failure gave %v", err)
	}
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	if _, err := g.Holds(cancelled, "diff", "--quiet"); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
}
