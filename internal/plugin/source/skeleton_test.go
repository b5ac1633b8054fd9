package source

import (
	"maps"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestAnEditChangesTheSkeletonIfItCanChangeTheInstall(t *testing.T) {
	const same, other, none = "same", "other", "none"
	skeletonWith := func(edits files) skeleton {
		dir, written := t.TempDir(), files{
			"pnpm-workspace.yaml": "packages: [packages/*]", "package.json": "{}", "packages/b/package.json": `{"name": "b"}`,
			"packages/a/package.json": `{"name": "a"}`,
		}
		maps.Copy(written, edits)
		testenv.Write(t, dir, written)
		return Tree{Package: "packages/a", workspace: "."}.skeletonIn(dir)
	}
	before := digest(skeletonWith(nil))
	for _, test := range []struct{ name, content, want string }{
		{"packages/a/src/index.ts", "edited", same},
		{"packages/a/test/fixture/package.json", "{", same},
		{"packages/a/package.json", "\ufeff{\r\n\"name\": \"a\", \"scripts\": {\"prepare\": \"tsc\"}}", same},
		{"packages/a/package.json", `{"name": "a", "devDependencies": {"ms": "2"}}`, other},
		{"packages/c/package.json", "{}", other},
		{"pnpm-lock.yaml", "lockfileVersion: '9.0'", other},
		{"patches/ms.patch", "-", other},
		{".npmrc", "node-linker=hoisted", other},
		{".pnpmfile.cjs", "1", other},
		{"packages/a/package.json", `{"name": "a", "devDependencies": {"c": "file:vendor/c"}}`, none},
		{"packages/a/package.json", `{"name": "a", "dependencies": {"c": "../c"}}`, none},
		{"package.json", `{"pnpm": {"overrides": {"c": "link:c"}}}`, none},
		{"pnpm-workspace.yaml", "packages: [packages/*]\ninjectWorkspacePackages: true", none},
		{"packages/b/package.json", `{"scripts": {"prepare": "tsc"}}`, none},
		{"packages/b/package.json", `{"bin": "b.js"}`, none},
		{"packages/a/binding.gyp", "{}", none},
	} {
		got := other
		if after := skeletonWith(files{test.name: test.content}); after == nil {
			got = none
		} else if digest(after) == before {
			got = same
		}
		if got != test.want {
			t.Errorf("%s as %s: got %s", test.name, test.content, got)
		}
	}
}
