package tools

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/sandbox"
)

// DefaultNodeRange is what DSH needs where its package names no engines.
const DefaultNodeRange = "^22.19.0 || >=24.0.0"

// Node is an installed Node.js.
type Node struct {
	Program string
	Version string
	NpmDir  string // empty if it came without npm

	inImage bool // its paths are a container's
}

func (t Tools) findNode(ctx context.Context, engines string) (Node, error) {
	engines = cmp.Or(engines, DefaultNodeRange)
	accepted, err := semver.NewConstraint(engines)
	if err != nil {
		return t.findNode(ctx, DefaultNodeRange)
	}
	if t.image != nil {
		if version, err := semver.NewVersion(t.image.Node.Version); err != nil || !accepted.Check(version) {
			return Node{}, say.Errorf("the image %s has Node.js %s, which is not in the host's range (%s). Name another with --image",
				t.Runner.Info().Image, t.image.Node.Version, engines)
		}
		return t.image.Node, nil
	}
	node, fits := inspectNode(ctx, "node", accepted)
	if fits {
		return node, nil
	}
	why := "Node.js is not installed"
	if node.Version != "" {
		why = say.Sprintf("Node.js %s is not in the host's range (%s)", node.Version, engines)
	}
	// The long-term line first; the newest release only for a host that needs it.
	for _, spec := range []string{"nodejs=24", "nodejs"} {
		prefix, err := t.fromConda(ctx, spec, why)
		if err != nil {
			return Node{}, err
		}
		program := filepath.Join(prefix, "bin", "node")
		if runtime.GOOS == "windows" {
			program = filepath.Join(prefix, "node.exe")
		}
		if node, fits := inspectNode(ctx, program, accepted); fits {
			return node, nil
		}
		// One that is too damaged to start is fetched again.
		if entry := "tools/" + filepath.Base(filepath.Dir(prefix)); t.Cache.Verify(entry) != nil {
			if err := t.Cache.Remove(entry); err != nil {
				return Node{}, say.Errorf("the cached Node.js in %s is damaged, and can't be replaced: %w", prefix, err)
			}
			return t.findNode(ctx, engines)
		}
	}
	return Node{}, say.Errorf("%s, nor is conda-forge's. Install one that is and put it on PATH", why)
}

func inspectNode(ctx context.Context, program string, accepted *semver.Constraints) (node Node, fits bool) {
	ask := func(args ...string) string {
		command := exec.CommandContext(ctx, program, args...)
		command.Env = append(os.Environ(), "NODE_OPTIONS=")
		out, _ := command.Output()
		return strings.TrimSpace(string(out))
	}
	version, err := semver.NewVersion(ask("--version"))
	if err != nil {
		return node, false
	}
	if node.Version = version.String(); !accepted.Check(version) {
		return node, false
	}
	found, _ := exec.LookPath(program)
	node.Program, _ = filepath.EvalSymlinks(found)
	if node.NpmDir = npmBeside(node.Program); node.NpmDir == "" {
		// A version manager's shim, which only Node itself can see through.
		node.Program = ask("--print", "process.execPath")
		node.NpmDir = npmBeside(node.Program)
	}
	return node, filepath.IsAbs(node.Program)
}

func npmBeside(node string) string {
	places := []string{"../lib/node_modules/npm", "node_modules/npm", "../share/nodejs/npm", "../libexec/lib/node_modules/npm"}
	for _, relative := range places {
		if dir, err := filepath.EvalSymlinks(filepath.Join(filepath.Dir(node), relative)); err == nil {
			return dir
		}
	}
	return ""
}

// mounts shows the parts of Node's prefix that it needs. The prefix itself may be HOME or ~/.local.
func (n Node) mounts() (program, npm sandbox.Mount, others []sandbox.Mount) {
	program = sandbox.Mount{Source: n.Program, Target: "/cordon/node/bin/node"}
	npm = sandbox.Mount{Source: n.NpmDir, Target: "/cordon/npm"}
	prefix := filepath.Dir(filepath.Dir(n.Program))
	if n.inImage || strings.HasPrefix(n.Program, "/usr/bin/") || strings.HasPrefix(n.Program, "/nix/store/") {
		// These are inside already, and a distribution's npm finds its modules by its own path.
		program.Target, npm.Target = n.Program, n.NpmDir
		return program, npm, nil
	}
	if brew, _, ok := strings.Cut(n.Program, "/Cellar/"); ok {
		program.Target = n.Program
		for _, part := range []string{"Cellar", "lib", "opt"} {
			others = append(others, sandbox.Mount{Source: filepath.Join(brew, part), Target: filepath.Join(brew, part)})
		}
	} else if _, err := os.Stat(filepath.Join(prefix, "conda-meta")); err == nil {
		others = append(others, sandbox.Mount{Source: filepath.Join(prefix, "lib"), Target: "/cordon/node/lib"})
	}
	if _, err := os.Stat(filepath.Join(prefix, "include", "node")); err == nil {
		others = append(others, sandbox.Mount{Source: filepath.Join(prefix, "include", "node"), Target: "/cordon/node/include/node"})
	}
	if others = append(others, program); n.NpmDir != "" {
		others = append(others, npm)
	}
	return program, npm, others
}
