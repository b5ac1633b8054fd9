package dsh

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

// Terminate has the probe emit SIGTERM in the host, for Windows, which has no such signal.
func (p *Probe) Terminate(ctx context.Context) error { return tell(ctx, p, "terminate", params{}) }

var pnpmThroughShell = lazy.Regexp(`(?s)spawnSync\(["']pnpm["'],.{0,300}?\bshell:`)

// PluginArgumentsOnWindows returns the arguments of `dsh plugin` as the host with the given launcher script needs them
// there. Some hosts join them with spaces for cmd, so they must come quoted; the others would keep the quotes.
func PluginArgumentsOnWindows(entry string, arguments []string) []string {
	files, _ := os.ReadDir(filepath.Dir(entry))
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), ".js") {
			continue
		}
		if code, _ := os.ReadFile(filepath.Join(filepath.Dir(entry), file.Name())); pnpmThroughShell().Match(code) {
			quoted := make([]string, len(arguments))
			for i, argument := range arguments {
				quoted[i] = cmdline.Cmd.Word(argument)
			}
			return quoted
		}
	}
	return arguments
}
