package tools

import (
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospackage"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/sandbox"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

//go:embed container_survey.cjs
var surveyScript string

// imageTools is what an image brings, by its paths inside.
type imageTools struct {
	Node     Node
	Chromium string
	Musl     bool
}

// ContainerEngine returns the engine that `--runner docker` would use. The error says why each
// client failed and how to get one.
func ContainerEngine(ctx context.Context) (sandbox.Engine, error) {
	return findEngine(ctx, "docker", "podman")
}

func findEngine(ctx context.Context, clients ...string) (sandbox.Engine, error) {
	var failures []error
	for _, client := range clients {
		engine, err := sandbox.AskEngine(ctx, client)
		if err == nil || ctx.Err() != nil {
			return engine, err
		}
		failures = append(failures, err)
	}
	install := ospackage.InstallCommand("podman")
	if runtime.GOOS != "linux" {
		install = say.Sprintf("%s, then: podman machine init --now", install)
	}
	return sandbox.Engine{}, say.Errorf("%w\nFor a container, start the engine that you have, or install one with: %s",
		errors.Join(failures...), install)
}

// container returns a runner for t.choice once it has seen it start, share a folder and run Node.
func (t Tools) container(ctx context.Context) (c sandbox.Container, tools *imageTools, err error) {
	limits, err := sandbox.StatedLimits()
	if err != nil {
		return c, nil, err
	}
	// The guest names the limit that was passed, so it must come first. The engine stops what is too quick for it.
	c.Memory, c.Processes, c.Dir = limits.Memory+1<<30, 2*limits.Processes, string(t.Cache)
	if t.choice.Name == "podman" {
		c.Engine, err = findEngine(ctx, "podman")
	} else {
		c.Engine, err = ContainerEngine(ctx)
	}
	if err == nil {
		c.Image, err = t.findImage(ctx, c.Engine, cmp.Or(t.choice.Image, os.Getenv("CORDON_IMAGE")))
	}
	if err == nil {
		c.Cordon, err = t.guestFor(ctx, c.Image.Platform)
	}
	if err != nil {
		return c, nil, err
	}
	for _, c.User = range c.Engine.Users() {
		if c.Etc, err = t.etcFor(ctx, c.User); err == nil {
			tools, err = t.survey(ctx, c)
		}
		if !errors.Is(err, errNotShared) {
			break
		}
	}
	if err == nil && tools.Musl {
		c.Image.Platform += "-musl" // a host's native packages differ
	}
	return c, tools, err
}

// etcFor returns the files of sandbox.Etc as mounts, which unlike bubblewrap's need files on disk.
func (t Tools) etcFor(ctx context.Context, user sandbox.User) (mounts []sandbox.Mount, err error) {
	files := sandbox.Etc(user.UID, user.GID)
	digest := sha256.Sum256(fmt.Append(nil, files))
	dir, err := t.Cache.Ensure(ctx, fmt.Sprintf("container/etc-%x", digest[:6]), func(dir string) (err error) {
		for target, content := range files {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, path.Base(target)), []byte(content), 0o644))
		}
		return errors.Join(err, fstree.OpenToAll(dir))
	})
	for _, target := range slices.Sorted(maps.Keys(files)) {
		mounts = append(mounts, sandbox.Mount{Source: filepath.Join(dir, path.Base(target)), Target: target})
	}
	return mounts, err
}

var errNotShared = errors.New("can't write to the cache")

// survey starts a container, and asks its Node what the image has.
func (t Tools) survey(ctx context.Context, c sandbox.Container) (*imageTools, error) {
	const limit = 5 * time.Minute // rootless Podman first makes a copy of the image for the user
	ctx, cancel := context.WithTimeoutCause(ctx, limit, say.Errorf("%s started no container in %s", c.Engine, limit))
	defer cancel()
	scratch, err := t.Cache.NewScratch()
	if err != nil {
		return nil, err
	}
	defer scratch.Close()
	if owner := c.Info().Owner; owner != 0 {
		if err := os.Chown(scratch.Dir, owner, owner); err != nil {
			return nil, err
		}
	}
	const shared, proof = "/cordon/survey", "written"
	advice := say.Sprintf("The engine must run on this machine and share %s. CORDON_CACHE names another folder.", t.Cache)
	box, err := sandbox.Start(ctx, c, []sandbox.Mount{{Source: scratch.Dir, Target: shared, Writable: true}})
	if err != nil && regexp.MustCompile(`(?i)mount|statfs`).MatchString(err.Error()) {
		return nil, say.Errorf("%w\n%s", err, advice)
	} else if err != nil {
		return nil, err
	}
	defer box.Close()
	var out, complaints text.Tail
	exit, err := box.Run(ctx, sandbox.Command{
		Argv: []string{"node", "--eval", surveyScript, path.Join(shared, proof)}, Stdout: &out, Stderr: &complaints,
		Env: Environment([]string{"PATH=/usr/local/bin:/usr/bin:/bin"},
			slices.DeleteFunc(slices.Clone(c.Image.Env), func(variable string) bool {
				return !strings.HasPrefix(variable, "PATH=")
			})),
	})
	tools := &imageTools{Node: Node{inImage: true}}
	if err == nil && (exit != wire.Exit{} || json.Unmarshal([]byte(out.String()), tools) != nil) {
		err = errors.New(text.Clip(text.Line(complaints.String()), 300))
	}
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), say.Errorf("the image %s needs a working Node.js on its PATH: %w", c.Image.Name, err))
	}
	if _, err := os.ReadFile(filepath.Join(scratch.Dir, proof)); err != nil {
		return nil, say.Errorf("a container of %s %w.\n%s", c.Engine, errNotShared, advice)
	}
	return tools, nil
}

// npmSettings returns a stand-in for npm's command line, for a machine that has none. It gives the
// registry of the image's npm, and names the user's own .npmrc, which outranks that.
func (i imageTools) npmSettings(c sandbox.Container) []string {
	const script = `const [userconfig, ...npm] = process.argv.slice(1)
const { registry } = JSON.parse(require('node:child_process').execFileSync(process.execPath, npm))
console.log(JSON.stringify({ registry, userconfig }))`
	home, _ := os.UserHomeDir()
	userconfig := cmp.Or(os.Getenv("npm_config_userconfig"), os.Getenv("NPM_CONFIG_USERCONFIG"), filepath.Join(home, ".npmrc"))
	return c.Command(i.Node.Program, "--eval", script, "--", userconfig, path.Join(i.Node.NpmDir, "bin/npm-cli.js"))
}
