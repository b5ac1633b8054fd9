// Package shell_test compares the guard's model of bash and PowerShell with the real ones.
package shell_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/guard/shell"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

// probe is a World that logs the arguments of the program "probe", as the real one does, and any write.
type probe struct{ log string }

func (p *probe) Run(c *shell.Command) bool {
	if c.Name == "probe" {
		p.log += "[" + strings.Join(c.Args, "][") + "]\n"
	}
	return c.Name == "probe"
}

func (p *probe) Write(w shell.Write) { p.log += w.Path + "\n" }
func (*probe) Opaque(*shell.Command) {}
func (*probe) Plain(string) bool     { return false }

func scratch(t *testing.T) string {
	root, _ := filepath.EvalSymlinks(testenv.Dir(t))
	testenv.Write(t, root, map[string]string{"a.txt": "one\ntwo\n", "b.txt": "", "src/x.go": "", "plain/y.go": "", ".hidden": ""})
	if err := os.Symlink("src", filepath.Join(root, "link")); err != nil {
		t.Fatal(err)
	}
	return root
}

// agree runs the commands in the real shell too, and compares what probe is given.
func agree(t *testing.T, dialect shell.Dialect, commands []string, program ...string) {
	root, bin := scratch(t), testenv.Dir(t)
	log := filepath.Join(bin, "log")
	if err := os.WriteFile(filepath.Join(bin, "probe"), []byte("#!/bin/sh\n{ printf '[%s]' \"$@\"; echo; } >> "+log+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	process := exec.Command(testenv.Program(t, program[0]), append(program[1:], strings.Join(commands, "\nprobe NEXT\n"))...)
	process.Dir = root
	process.Env = []string{"PATH=" + bin + ":" + os.Getenv("PATH"), "HOME=" + filepath.Join(bin, "home"), "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off"}
	if out, err := process.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	data, _ := os.ReadFile(log)
	results := strings.Split(string(data), "[NEXT]\n")
	if len(results) != len(commands) {
		t.Fatalf("%d results for %d commands", len(results), len(commands))
	}
	for i, command := range commands {
		world := &probe{}
		request := shell.Request{Dialect: dialect, Command: command, Dir: root, Env: map[string]string{"HOME": filepath.Join(root, "home")}}
		if err := shell.Trace(request, world); err != nil || world.log != results[i] {
			t.Errorf("%s\n got %q, %v\nreal %q", command, world.log, err, results[i])
		}
	}
}

func TestArgumentsAreThoseThatBashGives(t *testing.T) {
	agree(t, shell.Bash, []string{
		`probe a\ b "c\"d" 'e\f' $'g\x41' "" {1,2}x *.txt '*.txt' none* src/*`,
		`v='a  b'; probe $v "$v" ${v// /_} ${v%% *} ${v:0:1} ${#v} ${unset:-d} ${v^^}`,
		`w=a\ b\'c; probe "$w"`,
		`list=(a "b c"); list+=(d); list[0]=z; probe "${list[@]}" ${list[1]} ${#list[@]}`,
		`f() { local x=$1; shift; probe "$x" "$@" $#; }; x=outer; f 1 2 3; probe $x`,
		`y=1; (y=2); echo 3 | read y; y=4 true; probe $y`,
		`IFS=: read -r p q <<< 'a:b:c'; probe "$p" "$q"`,
		`while read -r line; do probe $line; done < a.txt`,
		`for i in 1 2 3; do [ $i = 2 ] && continue; probe $((i * 2)); done`,
		`case a.go in *.txt) probe no ;; *.go) probe yes ;& z) probe through ;; esac`,
		`probe $(printf '%s-%s\n' a b c d | cut -d- -f2 | tr b B | sed 's/\(d\)/<\1&>/' | sort -r | head -n 2)`,
		`probe "$(dirname a/b/c/)" "$(basename a/b.go .go)" "$(echo x y | awk '{print $2}')" "$(grep -v one a.txt)"`,
		`echo a b c | xargs -n2 probe; echo k | xargs -I% probe x%x`,
		`z=1; export e=2; bash -c 'probe "$z" "$e" "$1"' _ arg; env -u e sh -c 'probe "$e"'`,
		"probe \"$(cat <<EOF\n\\$a $(echo b)\nEOF\n)\"",
		`[ -d src ] && probe dir; [[ -f nope || a == b ]] || probe neither; ! false && probe negated`,
		`(trap 'probe $t' EXIT; t=late; probe first)`,
	}, "bash", "--norc", "-c")
}

func TestArgumentsAreThoseThatPowerShellGives(t *testing.T) {
	agree(t, shell.PowerShell, []string{
		"probe a` b 'it''s' \"q\"\"x\" \"t`tb\" a\"b c\"d a#b -x -y:z --long=1 -m\"s t\" # comment",
		`$v = 'x'; probe $v "$v/y" $v/y pre$v "${v}:z" "$v.Length" '$v' "$($v)s" $V`,
		`$a = 'p', 'q r'; probe $a @a "$a" $a[1] $a[-1] a,b (1 + 2) $null`,
		"probe @'\n$raw \"\n'@ @\"\n$('in') 'side'\n\"@",
		`probe ('{1}-{0}' -f 'a', 'b') ('a.b' -replace '\.', '/') ('a/b'.Split('/') -join '+') ' T '.Trim().ToLower()`,
		`$h = @{ K = 'v'; 'two words' = 2 }; $h.N = 'n'; probe $h.k $h['two words'] $h.N`,
		`function F([string]$One, $Two = 'd', [switch]$On) { if ($On) { probe $One $Two } else { probe off } }; F a -On; F -Two b -One c -On; F`,
		`$s = 'out'; & { $s = 'in' }; probe $s; . { $s = 'dot' }; probe $s; & { $script:s = 'up' }; probe $s`,
		`'a', 'b', 'c' | Where-Object { $_ -ne 'B' } | ForEach-Object { probe $_ }`,
		`foreach ($i in 'x', 'y', 'z') { if ($i -eq 'y') { continue } elseif ($i -like 'z*') { break }; probe $i }`,
		`switch ('b') { a { probe 1 } b { probe 2 } default { probe 3 } }`,
		`probe (Split-Path a/b/c) (Split-Path a/b -Leaf) (Join-Path a b c) *.txt '*.txt'`,
		`if ((Test-Path src) -and -not (Test-Path nope)) { probe found }`,
		`probe (Get-ChildItem -File -Name) (Get-Content a.txt)[1]`,
		"probe one `\n  two <# skipped #> three |\n  Out-Null",
		`$env:E = 'e'; sh -c 'probe $E'; iex "probe $env:E"`,
	}, "pwsh", "-NoProfile", "-NonInteractive", "-Command")
}
