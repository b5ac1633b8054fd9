package origin

import (
	"encoding/base64"
	"testing"
	"testing/fstest"
)

func TestOf(t *testing.T) {
	// On the built file's second line, column 1 comes from 3:5 and column 11 from 8:5.
	mapTo := func(source string) string {
		return `{"version":3,"sources":["` + source + `"],"names":[],"mappings":";AAEI,UAKA,UACA"}`
	}
	file := func(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }
	const comment = "code\r\n//# sourceMappingURL="
	files := fstest.MapFS{
		"p/lib/named.js": file(comment + "maps/a%20b.map\r\n"), "p/lib/maps/a b.map": file(mapTo("../../src/a.ts")),
		"p/lib/hidden.js": file("code"), "p/lib/hidden.js.map": file(mapTo("../src/b.ts")),
		"p/inline.js":  file(comment + "data:application/json;base64," + base64.StdEncoding.EncodeToString([]byte(mapTo("src/c.ts")))),
		"p/webpack.js": file("code"), "p/webpack.js.map": file(mapTo("webpack://p/./src/d.ts")),
		"p/broken.js": file("code"), "p/broken.js.map": file("{"),
		"p/outside.js": file(comment + "../../secret.map"), "p/plain.js": file("code"),
	}
	for place, want := range map[string]string{
		"p/lib/named.js:2:1": "p/src/a.ts:3:5", "p/lib/hidden.js:2:11": "p/src/b.ts:8:5", "p/inline.js:2:10": "p/src/c.ts:3:5",
		"p/webpack.js:2:11": "src/d.ts:8:5", "p/broken.js:2:1": "", "p/outside.js:2:1": "", "p/plain.js:2:1": "", "p/inline.js": "",
		"p/inline.js:1:1": "",
	} {
		if got := Of(files, place); got != want {
			t.Errorf("%s: want %q, got %q", place, want, got)
		}
	}
}
