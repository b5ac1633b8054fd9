package link

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// CheckOutput is for --no-build: an error if a file that the host will load is missing, and a
// warning if the sources are newer than the output.
func (p *Plugin) CheckOutput() (warning string, err error) {
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(p.dir, name))
		return err == nil
	}
	outputs := p.manifest.EntryFiles()
	for _, name := range outputs {
		if !exists(name) && !exists(name+".js") {
			return "", say.Errorf("--no-build: %s has no build output %s; build it first, or drop the flag", p.dir, name)
		}
	}
	outputs = slices.DeleteFunc(append(outputs, "lib", "dist", "index.js"), func(name string) bool { return !exists(name) })
	if len(outputs) == 0 {
		return "", say.Errorf("--no-build: %s has no build output in lib/ or dist/; build it first, or drop the flag", p.dir)
	}
	// The flag says that there is a build, even if no script makes it.
	built := p.manifest.Manifest
	built.Scripts = map[string]any{"build": "by hand"}
	return p.stale(context.Background(), built), nil
}

// Unbuildable is a warning if the folder's build output is stale, and no script can renew it.
func (p *Plugin) Unbuildable(ctx context.Context) string {
	if len(p.manifest.BuildScripts()) > 0 {
		return ""
	}
	return p.stale(ctx, p.manifest.Manifest)
}

func (p *Plugin) stale(ctx context.Context, m source.Manifest) string {
	if name := source.StaleBuild(ctx, p.dir, m); name != "" {
		return say.Sprintf("the build output of %s is stale: %s is newer", p.Manifest.Name, name)
	}
	return ""
}
