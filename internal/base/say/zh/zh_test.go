package zh

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

var update = flag.Bool("update", false, "drop the entries that are left over, and list the missing ones in new.txt")

const (
	keptEnglish = "english.txt"   // what only looks like a sentence, or is one for the model
	libraries   = "libraries.txt" // what cobra, pflag, Go and our scripts in the host and the page say
	pending     = "new.txt"
)

func TestTheCatalogueHasEverySentenceAndNoOther(t *testing.T) {
	said := readSource(t)
	if *update {
		rewrite(t, said)
		return
	}
	listed := map[string]bool{}
	for _, entry := range Catalogue.Entries() {
		switch {
		case listed[entry.English]:
			t.Errorf("%s: %q stands twice", entry.File, entry.English)
		case !said.literals[entry.English] && entry.File != libraries:
			t.Errorf("%s: the source no longer has %q", entry.File, entry.English)
		case (entry.Translation == "") != (entry.File == keptEnglish):
			t.Errorf("%s: %q needs a translation, or a place in %s and none", entry.File, entry.English, keptEnglish)
		case said.glued[entry.English] != "" && entry.File != keptEnglish:
			t.Errorf("%s: %q can't be translated, since it doesn't go through say whole", said.glued[entry.English], entry.English)
		}
		listed[entry.English] = true
	}
	for _, text := range said.order {
		if !listed[text] {
			t.Errorf("%s: %q is not in the catalogue; run this test with -update", said.sentences[text], text)
		}
	}
}

func rewrite(t *testing.T, said *source) {
	files, listed := map[string]string{}, map[string]bool{}
	tagged := func(tag, text string) string {
		return strings.ReplaceAll(tag+": "+strings.ReplaceAll(text, "\n", "\n"+tag+": ")+"\n", tag+": \n", tag+":\n")
	}
	for _, entry := range Catalogue.Entries() {
		unfinished := entry.File == pending && entry.Translation == ""
		if listed[entry.English] || unfinished || !said.literals[entry.English] && entry.File != libraries {
			continue
		}
		listed[entry.English] = true
		files[entry.File] += "\n" + tagged("en", entry.English)
		if entry.Translation != "" {
			files[entry.File] += tagged("zh", entry.Translation)
		}
	}
	for _, text := range said.order {
		if !listed[text] {
			files[pending] += "\n# " + said.sentences[text] + "\n" + tagged("en", text)
		}
	}
	_ = os.Remove(pending)
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content[1:]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

var verb = regexp.MustCompile(`%([-+#0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])`)

// valuesOf maps the number of each value in a format to its verb.
func valuesOf(format string) map[int]string {
	values, number := map[int]string{}, 0
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if found[3] == "%" {
			continue
		}
		if number++; found[2] != "" {
			number, _ = strconv.Atoi(found[2])
		}
		values[number] = found[1] + found[3]
	}
	return values
}

func TestEachTranslationTakesTheSameValuesAndNamesTheSameFlags(t *testing.T) {
	say.Use(Catalogue)
	defer say.Use(nil)
	flags := regexp.MustCompile(`--[a-z][a-z-]*[a-z]`)
	for _, entry := range Catalogue.Entries() {
		if entry.Translation == "" {
			continue
		}
		wanted := valuesOf(entry.English)
		if !maps.Equal(wanted, valuesOf(entry.Translation)) {
			t.Errorf("%s: %q and %q take different values", entry.File, entry.English, entry.Translation)
			continue
		}
		for _, name := range flags.FindAllString(entry.English, -1) {
			if !strings.Contains(entry.Translation, name) {
				t.Errorf("%s: %q lacks %s", entry.File, entry.Translation, name)
			}
		}
		if len(wanted) == 0 {
			continue
		}
		values := make([]any, slices.Max(slices.Collect(maps.Keys(wanted))))
		for i := range values {
			values[i] = anyVerb(1000 + i)
		}
		if got, want := say.Localf(entry.English, values...), fmt.Errorf(entry.Translation, values...).Error(); got != want {
			t.Errorf("%s: %q gives %q, not %q", entry.File, entry.English, got, want)
		}
	}
}

// anyVerb is a value that fits every verb.
type anyVerb int

func (v anyVerb) Error() string                { return strconv.Itoa(int(v)) }
func (v anyVerb) Format(out fmt.State, _ rune) { _, _ = out.Write([]byte(v.Error())) }
