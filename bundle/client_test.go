package bundle

import (
	"strings"
	"testing"
)

func TestLinkClientPutsImportsFirstAndDropsTheSources(t *testing.T) {
	files := map[string][]byte{
		"panel/main.js": []byte("import * as React from 'react'\nimport {\n  b,\n} from './b.js'\nexport const inject = [b]\n"),
		"panel/b.js":    []byte("import { inject } from './main.js'\r\nexport const b = 1\r\n"),
	}
	if err := linkClient(files); err != nil {
		t.Fatal(err)
	}
	script := string(files["client.js"])
	b, main := strings.Index(script, "\nconst b = 1"), strings.Index(script, "\nconst inject = [b]")
	if len(files) != 1 || b < 0 || main < b || strings.Contains(script, "import ") {
		t.Errorf("%d files, and this script:\n%s", len(files), script)
	}
	if err := linkClient(map[string][]byte{"panel/main.js": []byte("import { x } from './gone.js'\n")}); err == nil {
		t.Error("a missing module was accepted")
	}
}

func FuzzLinkClient(f *testing.F) {
	f.Add("import { b } from './b.js'\nexport const a = b\n", "import { a } from './main.js'\r\nexport function b() {}")
	f.Fuzz(func(t *testing.T, main, b string) {
		files := map[string][]byte{"panel/main.js": []byte(main), "panel/b.js": []byte(b)}
		if err := linkClient(files); err == nil && (len(files) != 1 || !strings.Contains(string(files["client.js"]), "\n// panel/main.js\n")) {
			t.Errorf("linked to %q", files)
		}
	})
}
