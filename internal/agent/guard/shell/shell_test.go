package shell

import (
	"errors"
	"flag"
	"fmt"
	"os"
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
	removed []string
}

func (r *recorder) add(effect string) {
	r.effects = append(r.effects, Show(strings.ReplaceAll(effect, r.root+string(filepath.Separator), "")))
}

func (r *recorder) Write(w Write) {
	if w.Removes {
		r.removed = append(r.removed, filepath.Base(w.Path))
	}
	if w.Tree {
		w.Path += "/**"
	}
	r.add(w.Path)
}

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
	root, _ := filepath.EvalSymlinks(t.TempDir())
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

func TestRemovalsAreToldFromOtherWrites(t *testing.T) {
	root := scratch(t)
	for command, want := range map[string]string{
		"rm a.txt; find src -name '*.go' -delete": "a.txt x.go",
		"cp a.txt b.txt; cp a.txt new":            "b.txt",
		"mv a.txt b.txt; mv b.txt new":            "a.txt b.txt b.txt",
		"truncate -s 0 a.txt new; shred b.txt":    "a.txt b.txt",
		"rsync -a --delete plain/ src":            "src",
		"pwsh -c 'Remove-Item a.txt'":             "a.txt",
		"touch a.txt; echo >> a.txt; mkdir d":     "",
	} {
		world := &recorder{root: root}
		if err := Trace(Request{Dialect: Bash, Command: command, Dir: root}, world); err != nil || strings.Join(world.removed, " ") != want {
			t.Errorf("%s: got %q, %v", command, world.removed, err)
		}
	}
}

// bigFolder makes a folder with more entries than the steps of a command could otherwise pay for.
func bigFolder(t testing.TB, count int) string {
	root := scratch(t)
	for i := range count {
		if err := os.Link(filepath.Join(root, "b.txt"), filepath.Join(root, "src", fmt.Sprint(i, ".json"))); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

const loopOverFolder = `for f in src/*.json; do if [ -f "$f" ]; then echo "$(basename "$f")"; cat "$f" | head -1; fi; done`

func TestALargeFolderIsNotIntricate(t *testing.T) {
	root := bigFolder(t, 15_000)
	if got, err := follow(root, Bash, loopOverFolder+"; touch end"); err != nil || !slices.Equal(got, []string{"end"}) {
		t.Errorf("got %.80q, %v", got, err)
	}
}

func BenchmarkLargeFolder(b *testing.B) {
	root := bigFolder(b, 50_000)
	for _, c := range []source{
		{Bash, "wc -l src/*"}, {Bash, "cat src/*.json | sort | uniq -c"}, {Bash, "grep x src/*"}, {Bash, "n=$(cat src/* | wc -l); echo $n"},
		{Bash, "for f in src/*; do cat $f; done"}, {Bash, loopOverFolder}, {Bash, "for f in src/*; do grep -q x $f && echo $f; done | sort"},
		{Bash, "ls src | while read f; do jq . src/$f; done"}, {Bash, "n=0; for f in src/*; do n=$((n + $(wc -l < $f))); done"},
		{PowerShell, "Get-Content src/*.json"}, {PowerShell, "gci src | % { $_.Name }"},
	} {
		b.Run(c.code, func(b *testing.B) {
			for b.Loop() {
				request := Request{Dialect: c.dialect, Command: c.code, Dir: root, Read: func(Origin, string) {}}
				if err := Trace(request, &recorder{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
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
		_, _ = follow(root, PowerShell, code)
		// Whatever the text, in quotes it is one argument and runs nothing.
		if plain := code; !strings.ContainsAny(plain, "“”„‘’‚‛–—―\u00a0\r\ufeff") {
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
