//go:build linux

package worktree_test

import (
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
	"github.com/dsh-cordon/cordon/internal/testenv/registry"
)

var shop = map[string]string{
	"package.json": `{"private": true, "scripts": {"prepare": "husky", "test": "node packages/app/test.js"},
		"devDependencies": {"husky": "9.1.7"}}`,
	"pnpm-workspace.yaml":        "packages: ['packages/*']\n",
	"packages/core/package.json": `{"name": "core", "version": "1.0.0"}`,
	"packages/core/index.js":     "module.exports = 'old core'\n",
	"packages/app/package.json":  `{"name": "app", "dependencies": {"core": "workspace:*", "left": "1.0.0"}}`,
	"packages/app/test.js": `const read = name => require('fs').readFileSync(name, 'utf8').trim()
		console.log([require('core'), require('left'), read('vendor/lib/version'), read('logo.bin'), read('data/rows')].join(', '))`,
	// Like lint-staged, it finds the git folder by itself and writes there.
	".husky/pre-commit": `unset GIT_DIR; git diff >"$(git rev-parse --git-dir)/unstaged.patch"
		if git diff --cached | grep -q '^+SECRET='; then echo 'no secrets, please'; exit 1; fi
		touch "$HOME/escaped" 2>/dev/null || true`,
	".gitignore":               "node_modules/\ndata/\n.env\n",
	".gitattributes":           "*.bin filter=lfs diff=lfs merge=lfs -text\n",
	".dsh/worktree-guard.json": `{"sync": {"symlink_dirs": ["data"], "copy_files": [".env"]}}`,
	"logo.bin":                 "logo\n",
	"data/rows":                "rows\n",
	".env":                     "SECRET=1\n",
}

// startRegistry serves the real husky, and two packages of one line.
func startRegistry(t *testing.T) *registry.Registry {
	packages, husky := registry.Start(t), map[string]string{}
	for _, name := range []string{"package.json", "bin.js", "index.js", "husky"} {
		content, err := os.ReadFile(filepath.Join(testenv.Root(), "tools/node_modules/husky", name))
		if err != nil {
			t.Fatalf("%v: run scripts/install-tools", err)
		}
		husky[name] = string(content)
	}
	packages.Publish(husky)
	for _, name := range []string{"left", "right"} {
		packages.Publish(map[string]string{
			"package.json": `{"name": "` + name + `", "version": "1.0.0"}`, "index.js": "module.exports = '" + name + "'",
		})
	}
	return packages
}

// newShop is a pnpm workspace with husky, a submodule and Git LFS, whose remote's default branch is develop.
// The remote is served on loopback, since the sandbox would refuse a push to one on disk.
func newShop(t *testing.T) project {
	testenv.Program(t, "git-lfs")
	host := realhost.Start(t, realhost.Options{Env: []string{startRegistry(t).Env(), "npm_config_offline=false"}})
	p := project{t: t, host: host, dir: testenv.Dir(t)}
	p.main = p.dir + "/main"
	remote := httptest.NewServer(withLargeFiles(p.dir+"/large", &cgi.Handler{
		Path: testenv.Program(t, "git"), Args: []string{"http-backend"},
		Env: []string{"GIT_PROJECT_ROOT=" + p.dir, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=test"},
	}))
	t.Cleanup(remote.Close)
	testenv.Write(t, p.main, shop)
	p.sh(p.dir, `git lfs install --skip-repo; mkdir large; git init -q --bare -b develop origin.git
		git init -q lib; echo v1 >lib/version; git -C lib add .; git -C lib commit -qm v1
		cd main; git init -q -b develop; git remote add origin `+remote.URL+`/origin.git; git submodule -q add `+remote.URL+`/lib vendor/lib
		pnpm install --silent; git add -A; git commit -qm first; git lfs push origin develop; git push -qu origin develop
		git remote set-head origin --auto; rm "$HOME/escaped"`)
	return p
}

func bash(command, want string) step { return step{realhost.Bash(command), want} }

func TestThreeTasksFromCreateToMerge(t *testing.T) {
	t.Parallel()
	p := newShop(t)
	folder := func(name string) string { return p.main + "/.worktrees/worktree-" + name }
	lead := p.session(p.main)
	p.play(lead, step{model.Use("worktree_create", args{"task_name": "修复登录"}), "Copied from the main checkout: node_modules"})
	p.sh(p.main, `"$1" wt create 添加购物车; git config --global "cordon.$PWD.setup" 'pnpm install --silent; touch "$HOME/escaped"; echo >ran.log'
		echo ran.log >>.git/info/exclude`)
	p.play(lead, step{model.Use("worktree_create", args{"task_name": "New logo"}), "Ran the setup command"})
	p.shows(folder("new-logo"), `ls ran.log; git status -s`, "ran.log")
	login, cart, logo := p.session(folder("修复登录")), p.session(folder("添加购物车")), p.session(folder("new-logo"))

	p.play(login,
		step{model.Use("worktree_status", nil), `"isolation": "structural"`},
		bash(`echo "module.exports = 'login'" >packages/core/index.js; pnpm -s test`, "login, left, v1, logo, rows"),
		bash(`echo SECRET=2 >key`, ""),
		step{model.Use("worktree_commit", args{"message": "leak"}), "no secrets, please"},
		bash(`git add -A && git commit -qm leak`, "no secrets, please"),
		bash(`git restore --staged key && rm key && git status -s`, "M  packages/core/index.js"),
		step{model.Use("worktree_commit", args{"message": "Fix logni"}), `"committed": true`},
		bash(`git commit -q --amend -m 'Fix login' && git log -1 --format=%s`, "Fix login"),
		bash(`git push --force origin HEAD:develop`, denied),
		step{model.Use("worktree_merge", nil), "takes a grant"},
	)
	p.play(cart,
		bash(`pnpm install && pnpm --filter app add right && node -p "require('./packages/app/node_modules/right') + '!'"`, "right!"),
		bash(`echo "module.exports = 'cart'" >packages/core/index.js; cd packages; git add -A; git commit -qm 'Add the cart'
			git show --stat`, "3 files changed"),
	)
	p.play(logo,
		bash(`touch logo.bin; git status -s; echo "clean: $?"`, "clean: 0"),
		bash(`echo 'new logo' >logo.bin; git commit -qam 'Draw a logo' && git show HEAD:logo.bin`, "oid sha256"),
		bash(`echo icon >icon.bin; git stash -qu; test -e icon.bin || echo away`, "away"),
		bash(`git stash pop`, "Dropped"),
		step{model.Use("worktree_commit", args{"message": "Draw an icon"}), `"committed": true`},
		bash(`git push -u origin HEAD; git status -sb`, "origin/worktree-new-logo"),
	)
	p.shows(p.dir, `cat large/* | sort; find "$HOME" -name escaped; ls main/packages/app/node_modules`, "icon\nlogo\nnew logo\ncore\nleft")

	p.says(p.sh(p.main, `"$1" wt diff 修复登录`), "+module.exports = 'login'")
	p.says(p.sh(p.main, `"$1" wt merge 修复登录`), "Merged worktree-修复登录 into develop", "Deleted the branch")
	p.sh(p.main, `echo v2 >../lib/version; git -C ../lib commit -qam v2; git submodule -q update --remote; git commit -qam 'Bump lib'
		git push -q; git update-ref refs/remotes/origin/develop HEAD~2; echo draft >notes`)
	table := strings.Split(p.sh(p.main, `"$1" wt list`), "\n")
	p.says(strings.Join(table, "\n"),
		"New logo    worktree-new-logo    develop  2      2       0        ready ",
		"添加购物车  worktree-添加购物车  develop  1      2       0        conflicts",
		"添加购物车 conflicts with develop in packages/core/index.js")
	p.says(p.sh(p.main, `"$1" wt merge 添加购物车 2>&1 || echo "exit $?"`), "nothing was changed", "exit 1")

	p.play(cart,
		bash(`git fetch -q && git rebase origin/develop`, "CONFLICT"),
		bash(`echo "module.exports = 'both'" >packages/core/index.js; git add packages; GIT_EDITOR=true git rebase --continue`, "Successfully"),
		bash(`git submodule update -q && pnpm -s test`, "both, left, v2"),
	)
	turn := cart.Prompt(p.host.Script(model.Use("worktree_authorize_main", args{"reason": "to merge"}), model.Use("worktree_merge", nil)))
	turn.Answer(true)
	p.says(turn.Wait()[1], `"merged": true`, `"removed": true`)

	p.play(logo,
		step{model.Use("worktree_sync", nil), `"Merged develop into worktree-new-logo."`},
		bash(`echo done >NOTES; pnpm -s test`, "both, left, v2, new logo"),
		step{model.Use("worktree_commit", args{"message": "Note it"}), "1 changed file"},
	)
	p.play(lead, step{model.Use("worktree_merge", args{"path": "new logo", "squash": true}), `"removed": true`})

	p.shows(p.main, `git log --format=%s; pnpm -s test; git status -s; git branch --format='%(refname:short)'; ls -A .worktrees; cat .env
		git fsck --no-dangling; git lfs fsck; ls .git/worktree-guard/saved/*`,
		"New logo\nAdd the cart\nBump lib\nFix login\nfirst\n"+
			"both, left, v2, new logo, rows\n?? notes\ndevelop\nSECRET=1\nGit LFS fsck OK\nran.log")
}
