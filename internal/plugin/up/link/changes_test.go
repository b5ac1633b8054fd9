package link

import (
	"maps"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestWhichBuildsNeedARestart(t *testing.T) {
	const half = "//#region src/look.js\nnew"
	files := map[string]string{
		"package.json": `{"name":"p","version":"1.0.0","exports":{".":{"types":"./lib/index.d.ts","default":"./lib/index.js"},
			"./client":"./lib/client.js","./tool":"./lib/tool.js"},"dsh":{"bundle":{"patch":"./cordis.patch.yml"}}}`,
		"lib/index.js": `import './part'; import '../src/client/shared.ts'; read("theme.css")`, "lib/part.js": "", "lib/tool.js": "",
		"src/client/shared.ts": "", "theme.css": "", "lib/client.js": "old", "lib/index.d.ts": "",
	}
	for _, test := range []struct {
		saved    string
		withHalf bool
		want     Change
	}{
		{"lib/client.js", true, Change{Any: true, BrowserHalf: half}},
		{"src/Panel.tsx", true, Change{Any: true, BrowserHalf: half}},
		{"src/look.js", true, Change{Any: true, BrowserHalf: half}},
		{"src/client/en.json", true, Change{Any: true, BrowserHalf: half}},
		{"lib/index.d.ts", true, Change{Any: true, BrowserHalf: half}},
		{"shot.png", true, Change{Any: true, BrowserHalf: half}},
		{"src/client/shared.ts", true, Change{Any: true}},
		{"theme.css", true, Change{Any: true}},
		{"lib/part.js", true, Change{Any: true}},
		{"lib/tool.js", true, Change{Any: true}},
		{"hooks/found-by-listing.js", true, Change{Any: true}},
		{"skills/a.md", true, Change{Any: true}},
		{"cordis.patch.yml", true, Change{Any: true}},
		{"src/index.ts", false, Change{Any: true, Unbuilt: "src/index.ts"}},
		{"src/index.test.ts", false, Change{Any: true}},
	} {
		p := localAt(t, files)
		p.changesIn(p.dir)
		saved := map[string]string{test.saved: "changed"}
		if test.withHalf {
			maps.Copy(saved, map[string]string{"lib/client.js": half})
		}
		testenv.Write(t, p.dir, saved)
		if got := p.changesIn(p.dir); got != test.want {
			t.Errorf("%s: %+v, want %+v", test.saved, got, test.want)
		}
	}
}
