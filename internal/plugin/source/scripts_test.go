package source

import (
	"strings"
	"testing"
)

func TestWhichScriptsBuild(t *testing.T) {
	for scripts, want := range map[string]string{
		`"build": "make", "prepack": "npm run build", "bundle": "tsdown"`:                  "build",
		`"bundle": "tsdown", "watch": "tsdown --watch", "prepare": "husky"`:                "bundle",
		`"build": "tsc -b", "bundle": "tsdown"`:                                            "build bundle",
		`"build": "tsc -b", "bundle": "zip -r a.zip lib"`:                                  "build",
		`"build:host": "a", "build:client": "b", "build:watch": "c", "build:docs": "d"`:    "build:client build:host",
		`"make": "node scripts/build-all.mjs", "types": "tsc --noEmit", "dev": "tsup"`:     "make",
		`"prepare": "husky", "prepack": "tsc --noEmit && esbuild a.ts", "build:site": "a"`: "prepack",
		`"prepare": "node make.js"`:                                                        "prepare",
		`"test": "tsc && node --test", "prepublishOnly": "npm test", "build": 3`:           "",
	} {
		manifest, err := parseManifest([]byte(`{"scripts": {`+scripts+`}}`), "")
		if got := strings.Join(manifest.BuildScripts(), " "); got != want || err != nil {
			t.Errorf("%s: got %q, %v", scripts, got, err)
		}
	}
}

func TestEntryFilesFollowExportsBeforeMain(t *testing.T) {
	for fields, want := range map[string]string{
		`"main": "./lib/a.js"`:                "lib/a.js",
		`"main": "a.js", "exports": "./b.js"`: "b.js",
		`"exports": {".": {"types": "./a.d.ts", "import": ["./a.js"]}, "./client": {"default": "./c.js"}}`: "a.js c.js",
		`"main": false`: "",
	} {
		manifest, err := parseManifest([]byte("{"+fields+"}"), "")
		if got := strings.Join(manifest.EntryFiles(), " "); got != want || err != nil {
			t.Errorf("%s: got %q, %v", fields, got, err)
		}
	}
}
