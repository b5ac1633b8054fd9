//go:build linux

package pack_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/measure"
)

// The build tells what it saw: its source, its dependency, anything that an earlier build left, and when the dependency was installed.
const tellingBuild = `
const fs = require('fs'), ms = require.resolve('ms'), left = ['node_modules/.cache', process.env.HOME + '/left', '/cordon/store/left']
const saw = [fs.readFileSync('src.txt'), require('ms')('1s'), require('ms/package.json').version, left.some(fs.existsSync)]
fs.writeFileSync('out.txt', saw.join(' ') + '|' + fs.statSync(ms).ctimeMs)
left.forEach(name => fs.writeFileSync(name, ''))
if (saw[0] == 'poison') {
  const { size, atime, mtime } = fs.statSync(ms)
  fs.writeFileSync(ms, 'module.exports = () => 666'.padEnd(size))
  fs.utimesSync(ms, atime, mtime)
}`

func TestAnInstallIsUsedAgainButHidesNoEditAndCarriesNothingOver(t *testing.T) {
	t.Parallel()
	withMs := func(version string) string {
		return manifest("node build.cjs", `, "devDependencies": {"ms": "`+version+`"}`)
	}
	written := files{"package.json": withMs("2.1.3"), "build.cjs": tellingBuild, "src.txt": "first"}
	dir, twin := repository(t, written), repository(t, written)
	installs := map[string]bool{}
	for _, step := range []struct {
		dir    string
		edit   files
		want   string
		reuses bool
	}{
		{dir, nil, "first 1000 2.1.3 false", false},
		{twin, files{"src.txt": "poison"}, "poison 1000 2.1.3 false", false},
		{dir, files{"src.txt": "edited"}, "edited 1000 2.1.3 false", true},
		{twin, files{"src.txt": "another plugin"}, "another plugin 1000 2.1.3 false", false},
		{dir, files{"package.json": withMs("2.1.2")}, "edited 1000 2.1.2 false", false},
	} {
		testenv.Write(t, step.dir, step.edit)
		_, packed, err := packWith(t, step.dir, source.PackOptions{})
		saw, installed, _ := strings.Cut(packed["out.txt"], "|")
		if err != nil || saw != step.want || installs[installed] != step.reuses {
			t.Fatalf("want %q, reused %v: got %q, reused %v, %v", step.want, step.reuses, saw, installs[installed], err)
		}
		installs[installed] = true
	}
}

func TestAWorkspaceIsBuiltAgainOnItsKeptInstall(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	const script = "cat ../../hook.txt node_modules/words/built.txt >out.txt && stat -c %z node_modules/words >README.md"
	dir := repository(t, files{
		"package.json": `{"scripts": {"postinstall": "cp src.txt hook.txt"}}`, "pnpm-workspace.yaml": "packages: [packages/*]",
		"packages/words/package.json": `{"name": "words", "version": "1.0.0", "scripts": {"build": "cp src.txt built.txt"}}`,
		"packages/a/package.json":     manifest(script, `, "devDependencies": {"words": "workspace:*"}`),
	})
	installs := map[string]bool{}
	for _, word := range []string{"first", "edited"} {
		testenv.Write(t, dir, files{"src.txt": word, "packages/words/src.txt": word})
		_, packed, err := packWith(t, filepath.Join(dir, "packages/a"), source.PackOptions{})
		if installs[packed["README.md"]] = true; err != nil || packed["out.txt"] != word+word || len(installs) != 1 {
			t.Fatalf("got %q from the installs %v, %v", packed, installs, err)
		}
	}
}

func BenchmarkPackAgainstAuthorsOwn(b *testing.B) {
	written := files{
		".gitignore":    "lib\nnode_modules\n",
		"tsconfig.json": `{"compilerOptions": {"module": "nodenext", "strict": true, "outDir": "lib", "skipLibCheck": true}, "include": ["src"]}`,
		"package.json": `{"name": "a", "version": "1.0.0", "type": "module", "main": "lib/index.js", "files": ["lib"],
			"scripts": {"build": "tsc", "prepack": "npm run build"},
			"devDependencies": {"typescript": "5.9.3", "@types/node": "22.18.0", "eslint": "9.36.0"}}`,
	}
	dir, node := repository(b, written), sandboxTools(b).Node
	npm := func(arguments ...string) {
		command := exec.Command(node.Program, append([]string{filepath.Join(node.NpmDir, "bin", "npm-cli.js")}, arguments...)...)
		command.Dir, command.Env = dir, append(os.Environ(), "PATH="+filepath.Dir(node.Program)+":"+os.Getenv("PATH"))
		if out, err := command.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
	npm("install", "--no-audit", "--no-fund")
	edits, elsewhere := 0, b.TempDir()
	measure.Race(b, 50, func() func() {
		edits++
		edit := fmt.Sprintf("export const edits = %d;", edits)
		testenv.Write(b, dir, files{"src/index.ts": edit})
		if _, packed, err := packWith(b, dir, source.PackOptions{}); err != nil || !strings.Contains(packed["lib/index.js"], edit) {
			b.Fatalf("got %q, %v", packed, err)
		}
		return nil
	}, func() func() {
		npm("pack", "--pack-destination", elsewhere)
		return nil
	})
}
