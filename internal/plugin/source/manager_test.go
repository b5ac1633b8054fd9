package source

import (
	"errors"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

type files = map[string]string

// treeOf makes a git repository whose package lies in folder, with more fields in its package.json.
func treeOf(t *testing.T, folder, fields string, written files) Tree {
	root, _ := filepath.EvalSymlinks(t.TempDir())
	testenv.Write(t, root, written)
	testenv.Write(t, root, files{folder + "/package.json": `{"name": "a", "version": "1.0.0"` + fields + "}"})
	if err := exec.Command("git", "init", "--quiet", "--template=", root).Run(); err != nil {
		t.Fatal(err)
	}
	fetched, err := Fetch(t.Context(), nil, Spec{Kind: Directory, Path: filepath.Join(root, folder)}, "")
	if err != nil {
		t.Fatal(err)
	}
	return fetched.Tree()
}

func TestTheAuthorsManagerIsChosen(t *testing.T) {
	const ci = ".github/workflows/ci.yml"
	twoLocks := func(workflow string) files { return files{"pnpm-lock.yaml": "", "package-lock.json": "", ci: workflow} }
	for i, test := range []struct {
		want, folder, fields string
		written              files
	}{
		{"npm", ".", "", nil},
		{"npm", ".", `, "scripts": {"a": "echo use yarn or bun"}`, nil},
		{"npm 10.9.0", ".", `, "packageManager": "npm@10.9.0"`, twoLocks("run: pnpm install")},
		{"npm", ".", "", twoLocks("- run: npm i -g pnpm\r\n- run: npm ci\r\n# pnpm install")},
		{"pnpm", ".", "", twoLocks("- run: npm install -g pnpm\n- run: pnpm install --frozen-lockfile && pnpm test")},
		{"pnpm", ".", `, "scripts": {"prepack": "pnpm build"}`, twoLocks("")},
		{"pnpm guessed", ".", "", twoLocks("")},
		{"pnpm 11", ".", "", twoLocks("- uses: pnpm/action-setup@v4\n  with:\n    version: 11\n- run: pnpm i")},
		{"pnpm", ".", "", twoLocks("- uses: pnpm/action-setup@v4\n- uses: other\n  with:\n    version: 3\n- run: pnpm i")},
		{"pnpm >=11", ".", `, "engines": {"pnpm": ">=11"}`, files{"pnpm-lock.yaml": ""}},
		{"pnpm 8", ".", "", files{"pnpm-lock.yaml": "lockfileVersion: '6.0'\n"}},
		{"pnpm ^11", ".", `, "devEngines": {"packageManager": {"name": "pnpm", "version": "^11"}}`, nil},
		{"yarn", ".", "", files{"yarn.lock": "# yarn lockfile v1", "package-lock.json": "", ci: "- run: yarn\n"}},
		{"yarn >=2", ".", "", files{"yarn.lock": "__metadata:\n  version: 8\n"}},
		{"yarn", ".", `, "scripts": {"prepack": "tsc && NODE_ENV=production yarn build"}`, nil},
		{"bun", ".", "", files{"bun.lockb": ""}},
		{"npm", ".", `, "scripts": {"build": "bun build a.ts"}`, files{"package-lock.json": ""}},
		{"yarn 4.1.0", "a", "", files{"package.json": "\ufeff" + `{"packageManager": "yarn@4.1.0+sha224.00"}`}},
		{"npm", "a", "", files{"package.json": `{"packageManager": "yarn@4.1.0"}`, "a/package-lock.json": ""}},
		{"bun", "a", "", files{"package.json": `{"workspaces": ["a"]}`, "bun.lock": ""}},
	} {
		chosen := treeOf(t, test.folder, test.fields, test.written).manager
		got := strings.TrimSpace(chosen.name + " " + chosen.version)
		if chosen.guess != "" {
			got += " guessed"
		}
		if got != test.want {
			t.Errorf("%d: got %q, want %q", i, got, test.want)
		}
	}
}

func TestOnlyTheIgnoredFoldersThatAPackNeedsAreCopied(t *testing.T) {
	const scripts = `, "scripts": {"prepack": "a", "db": "postgres -D pgdata"}`
	for i, test := range []struct{ folder, fields, more, want string }{
		{".", `, "files": ["./lib/**"]` + scripts, "", "a.local lib"},
		{".", `, "main": "dist/a.js"`, "", "a.local dist"},
		{".", `, "files": ["**/*.js"]`, "", "a.local dist lib pgdata"},
		{".", "", ".npmignore", "a.local dist lib pgdata"},
		{"p", `, "files": ["lib"]`, "", "a.local lib"},
		{"p", `, "files": ["lib"]` + scripts, "", "p/a.local p/lib shared"},
		{"downloads/p", `, "files": ["lib"]` + scripts, "", "a.local dist lib pgdata"},
	} {
		written := files{".gitignore": "lib\ndist/\npgdata\n*.local\ndownloads\n"}
		for name := range strings.FieldsSeq("a.local lib/a.js dist/a.js pgdata/a " + test.more) {
			written[test.folder+"/"+name] = ""
		}
		if test.folder != "." {
			written["shared/a"], written["b.local"], written["dist/a"] = "", "", ""
		}
		tree, to := treeOf(t, test.folder, test.fields, written), t.TempDir()
		tree = tree.under(tree.PackRoot(t.Context(), tree.Manifest.runsScripts("")))
		err := tree.copyTo(t.Context(), to, nil, tree.needs)
		copied, _ := fstree.Take(to, func(name string) bool { return name != "p" })
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(copied)), func(name string) bool {
			return name == "p" || name[0] == '.' || strings.HasSuffix(name, ".json")
		})
		if err != nil || strings.Join(names, " ") != test.want {
			t.Errorf("%d: got %q, %v", i, names, err)
		}
	}
}

func TestAMissingSubmoduleThatIsPublishedIsUnsupported(t *testing.T) {
	written := files{".gitmodules": "[submodule \"a\"]\r\n\tpath = p/vendor/a\r\n[submodule \"b\"]\n path = p/here\n", "p/here/a": ""}
	for fields, want := range map[string]bool{
		`, "files": ["vendor"]`: true, `, "main": "./vendor/a/index.js"`: true, `, "files": ["here", "vendor/ab"]`: false, "": false,
	} {
		if err := treeOf(t, "p", fields, written).requireSubmodules(); errors.As(err, new(Unsupported)) != want {
			t.Errorf("%s: %v", fields, err)
		}
	}
}
