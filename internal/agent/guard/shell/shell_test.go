package shell

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

// recorder is a World that lists writes, and the arguments of the program "probe".
type recorder struct {
	root    string
	effects []string
}

func (r *recorder) add(effect string) {
	r.effects = append(r.effects, Show(strings.ReplaceAll(effect, r.root+string(filepath.Separator), "")))
}

func (r *recorder) Write(w Write) { r.add(w.Path + map[bool]string{true: "/**"}[w.Tree]) }

func (r *recorder) Run(c *Command) bool {
	if c.Name == "probe" {
		r.add("[" + strings.Join(c.Args, "][") + "]")
	}
	return c.Name == "probe"
}

func (r *recorder) Opaque(*Command) {}

func (r *recorder) Plain(dir string) bool { return filepath.Base(dir) == "plain" }

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	m.Run()
}

func scratch(t testing.TB) string {
	root, _ := filepath.EvalSymlinks(testenv.Dir(t))
	testenv.Write(t, root, map[string]string{"a.txt": "one\ntwo\n", "b.txt": "", "src/x.go": "", "plain/y.go": "", ".hidden": ""})
	if err := os.Symlink("src", filepath.Join(root, "link")); err != nil {
		t.Fatal(err)
	}
	return root
}

func follow(root string, dialect Dialect, command string) ([]string, error) {
	world := &recorder{root: root}
	err := Trace(Request{Dialect: dialect, Command: command, Dir: root, Env: map[string]string{"HOME": filepath.Join(root, "home")}}, world)
	return world.effects, err
}

func TestEffects(t *testing.T) {
	root := scratch(t)
	for _, c := range []struct {
		dialect       Dialect
		command, want string
	}{
		{Bash, "echo > link/f; rm link; cd src/.. && mv a.txt src", "link a.txt/** src/a.txt/** src/f"},
		{Bash, "rm -r link/; cp a.txt b.txt plain; touch ~/x", "src/** plain/a.txt plain/b.txt home/x"},
		{Bash, "find . -name '*.go' -delete", "plain/* src/x.go"},
		{Bash, `touch "$(what)" "src/$(what)" "log-$$"`, "<?> src/<?> log-*"},
		{Bash, `if what; then d=src; else d=plain; fi; touch $d/f`, "src/f plain/f"},
		{Bash, `what; cd new; touch f`, "new/f f"},
		{Bash, `while what; do cd src; done; touch f`, "f src/f src/src/f"},
		{Bash, `sed -n 's|a/w x|b|;/w/p' a.txt; sed -e 's/a/b/w out' a.txt`, "out"},
		{Bash, "rsync -a --delete src/ copy; rsync -n src x; rsync src host:x", "copy/**"},
		{Bash, "gofmt -w src; gofmt -l plain; npx prettier --write a.txt; go build -o bin .; npm --prefix plain ci", "src/* a.txt bin plain/*"},
		{PowerShell, `rm -Recurse src, *.txt; ni -Path plain -Name n; 'x' >> ~\y`, "src/** a.txt/** b.txt/** plain/n home/y"},
		{PowerShell, `cmd /c "cd src && del /q x.go & echo hi > ..\out 2>&1"`, "src/x.go/** out"},
	} {
		got, err := follow(root, c.dialect, c.command)
		slices.Sort(got)
		if want := slices.Sorted(strings.FieldsSeq(c.want)); err != nil || !slices.Equal(slices.Compact(got), want) {
			t.Errorf("%s: got %q, %v; want %q", c.command, got, err, want)
		}
	}
}

// agree runs the commands in the real shell too, and compares what probe is given.
func agree(t *testing.T, dialect Dialect, commands []string, program ...string) {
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
		if got, err := follow(root, dialect, command); err != nil || Unlines(got) != results[i] {
			t.Errorf("%s\n got %q, %v\nreal %q", command, Unlines(got), err, results[i])
		}
	}
}

func TestArgumentsAreThoseThatBashGives(t *testing.T) {
	agree(t, Bash, []string{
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
	agree(t, PowerShell, []string{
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

func TestMalformedCommandsNameThePlace(t *testing.T) {
	for command, place := range map[string]string{
		"a\nb 'open": "2:4", "if ($x) { a": "1:12", "a )": "1:3", "@'x'@": "1:3", "a <# b": "1:5", "a < b": "1:3", "$x = @{ a }": "1:11",
	} {
		if _, err := follow("/", PowerShell, command); err == nil || !strings.Contains(err.Error(), place+":") {
			t.Errorf("%q: got %v, want an error at %s", command, err, place)
		}
	}
}

func TestRunawayCommandsAreRefused(t *testing.T) {
	const many = 200_000
	for i, c := range []source{
		{Bash, strings.Repeat("( ", many)}, {Bash, strings.Repeat("$(", many)}, {Bash, strings.Repeat("if a; then ", many)},
		{Bash, "echo $((" + strings.Repeat("1+", many) + "1))"}, {Bash, "for a in {a..z}{a..z}; do for b in {a..z}{a..z}; do :; done; done"}, {Bash, "f() { f | f; }; f"},
		{Bash, strings.Repeat("a&&", many) + "echo $((" + strings.Repeat("1+", many) + "1))"},
		{Bash, "a=aaaaaaaa;" + strings.Repeat("a=${a//a/$a};", 6)}, {Bash, `e='eval "$e"'; eval "$e"`},
		{PowerShell, strings.Repeat("(", many)}, {PowerShell, strings.Repeat(`"$(`, many)}, {PowerShell, strings.Repeat("-not ", many) + "1"},
		{PowerShell, "$a = 'aaaaaaaa';" + strings.Repeat("$a = $a.Replace('a', $a);", 6)}, {PowerShell, "function f { f; f }; f"},
	} {
		if _, err := follow("/", c.dialect, c.code); !errors.Is(err, ErrTooIntricate) && !strings.Contains(fmt.Sprint(err), "too") {
			t.Errorf("%d (%.30s): got %.200v", i, c.code, fmt.Sprint(err))
		}
	}
	if _, err := follow("/", Bash, strings.Repeat(" ", MaxCommand+1)); err == nil || !strings.Contains(err.Error(), "4 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownPartMayBeWhatItHides(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOf(rapid.StringMatching(`[ab]{0,3}`)).Draw(t, "parts")
		whole := strings.Join(parts, "")
		for i := range parts {
			if rapid.Bool().Draw(t, "hidden") {
				parts[i] = Unknown
			}
		}
		if value := strings.Join(parts, ""); !MayEqual(value, whole) || MayEqual("c"+value, whole) || MayEqual(value+"c", whole) {
			t.Fatalf("%q against %q", Show(value), whole)
		}
	})
}

func FuzzPowerShell(f *testing.F) {
	for _, seed := range []string{
		"git push origin \"HEAD:$($b.Trim())\" 2>&1 | Out-Null", "@'\nx\n'@ > a; @\"\n$y\n\"@", "function F([int]$a = 1) { param($b) return $a ? 1 : 2 }; F -a:2",
		"try { & { . $x @y } } catch [A], [B] { } finally { }", "switch -regex ($x) { 'a' { break } default { } }", "$h = @{ a = 1..3; b = [x]::Y(1, 2)[0] }; $h.a += 1",
		"for ($i = 0; $i -lt 2; $i++) { do { a && b || c & } until (!$x) }", "class A { [int]$b } <# c #> a --% b `\n", "cmd /c 'a > b'; pwsh -ec YQA=; gci | % Name",
	} {
		f.Add(seed)
	}
	root := scratch(f)
	f.Fuzz(func(t *testing.T, code string) {
		if tree, err := parsePowerShell(code); (tree == nil) && err == nil {
			t.Fatal("neither a tree nor an error")
		}
		_, _ = follow(root, PowerShell, code)
		// Whatever the text, in quotes it is one argument and runs nothing.
		plain := psPlainText.Replace(psPlainText.Replace(code))
		if plain == psPlainText.Replace(plain) {
			got, err := follow(root, PowerShell, "probe '"+strings.ReplaceAll(plain, "'", "''")+"'")
			if err != nil || len(got) != 1 || got[0] != Show("["+plain+"]") {
				t.Fatalf("%q became %q, %v", plain, got, err)
			}
		}
	})
}

// The languages that programs are given: each is read with the same text.
func FuzzEmbeddedLanguages(f *testing.F) {
	for _, seed := range []string{
		`s/\(a\)/\1&/gw out;/x/d`, `NR==1 { print $2 > "f"; system("probe") }`, `( -name *.go -o ! -type d ) -prune -exec probe {} +`,
		`cd src & del /q "a b" > nul`, `--- a/x\n+++ b/x`, `{"scripts": {"test": "npm test && probe"}}`, `-C=src --output x.y run -- 1-2,3`,
		"r = Path('a') / f'{r}'; def g(p): open(os.path.join(r, `${r}`), mode='w')",
	} {
		f.Add(seed)
	}
	root := scratch(f)
	f.Fuzz(func(t *testing.T, code string) {
		world := &recorder{root: root}
		err := Trace(Request{Dialect: Bash, Dir: root, Env: map[string]string{"X": code}, Command: `set -f
			echo "$X" > package.json; python3 -c "$X"; cmd /c "$X"; patch -p1 <<< "$X"; sqlite3 db "$X"
			probe "$(sed "$X" a.txt)" "$(awk "$X" a.txt)" "$(grep "$X" a.txt)" "$(cut -f "$X" a.txt)" "$(tr "$X" b < a.txt)" "$(printf "$X")"
			for program in find npm uv make tar docker tool; do $program $X; done; npm test; probe end`}, world)
		if err == nil && last(world.effects) != "[end]" {
			t.Fatalf("the rest of the command was lost: %q", world.effects)
		}
	})
}
