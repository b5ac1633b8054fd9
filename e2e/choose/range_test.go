package choose_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// hostModules is the node_modules of the real host.
func hostModules(t *testing.T) string {
	return filepath.Join(testenv.DSH(t), "..", "..", "node_modules")
}

// The real host brings the release of semver that the later ones check plugins with.
func TestRangesAgreeWithTheHostsSemver(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	version := func() string {
		written := pick("", "", "", "", "v") + pick("0", "0", "0", "1", "x", "*")
		for part := 0; part < 2 && random.IntN(6) > 0; part++ {
			written += "." + pick("0", "0", "1", "1", "2", "2", "x")
		}
		return written + pick("", "", "", "", "", "", "-rc.2", "-rc.10", "-0", "-alpha.1", "+b.1")
	}
	term := func() string {
		return pick("", "=", "^", "^", "~", "~>", "<", "<=", ">", ">=", ">= ", "^ ") + version()
	}
	ranges := []string{
		"latest", "workspace:*", "1.2.3.4", "01.0.0", "0.1.0-rc.01", ">=0.1.0,<1",
		"!=1.0.0", "0.1 ||", "|| 9", ">=", "=>0.1.0",
	}
	for range 1500 {
		ranges = append(ranges, term(), term()+" "+term(), term()+pick("||", " || ")+term(), version()+" - "+version())
	}
	var versions []string
	for _, release := range []string{"0.0.0", "0.0.1", "0.0.2", "0.1.0", "0.1.2", "0.2.0", "0.2.1", "0.3.0", "1.0.0", "1.1.1", "1.2.0", "2.0.0"} {
		versions = append(versions, release, release+"-alpha.1", release+"-rc.2", release+"-rc.9")
	}
	const script = `const { Range } = require(process.argv[1]), [ranges, versions] = JSON.parse(require('fs').readFileSync(0, 'utf8'))
		const read = range => { try { return new Range(range, { includePrerelease: true }) } catch {} }
		console.log(JSON.stringify(ranges.map(read).map(range => versions.map(version => range?.test(version) ?? false))))`
	input, _ := json.Marshal([][]string{ranges, versions})
	node := exec.Command(testenv.Program(t, "node"), "-e", script, filepath.Join(hostModules(t), ".pnpm", "node_modules", "semver"))
	node.Stdin, node.Stderr = bytes.NewReader(input), t.Output()
	out, err := node.Output()
	var want [][]bool
	if err != nil || json.Unmarshal(out, &want) != nil || len(want) != len(ranges) {
		t.Fatal(err)
	}
	for i, npmRange := range ranges {
		for j, version := range versions {
			if dsh.Satisfies(version, npmRange) != want[i][j] {
				t.Errorf("%s in %q: semver says %v", version, npmRange, want[i][j])
				break
			}
		}
	}
}
