#!/bin/sh
# Builds the repository that the header of oracle.py describes, in the folder $1.
set -eu
mkdir -p "$1"
cd "$1"
root=$PWD
real_git=$(command -v git)
export HOME="$root/home" GIT_CONFIG_NOSYSTEM=1
unset XDG_CONFIG_HOME GIT_CONFIG_GLOBAL GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE

# put FILE LINE...
put() {
	file=$1
	shift
	printf '%s\n' "$@" >"$file"
}

commit() {
	put "$1" "$1"
	git add "$1"
	git commit -qm "add $1"
}

mkdir home tmp bin querybin
put home/.gitconfig '[user]' 'name = Demo' 'email = demo@example.invalid' '[gc]' 'auto = 0'
put bin/gh '#!/bin/sh' 'exit 0'
put bin/wt '#!/bin/sh' '[ "$1" = authorize-main ] || exit 0' \
	'echo "{\"granted\":true}" > "$(git rev-parse --git-common-dir)/worktree-guard/state.json"'
put querybin/git '#!/bin/sh' 'for a in "$@"; do case $a in rev-parse|--show-current|for-each-ref|ls-files)' \
	"  exec \"$real_git\" \"\$@\";; esac; done" 'exit 0'
chmod +x bin/* querybin/git

git init -q --template= --bare -b main origin.git
git -C origin.git config receive.denyDeleteCurrent ignore
git init -q --template= -b main repo
cd repo
mkdir -p .git/hooks .git/info .git/worktree-guard/bindings .github/workflows .dsh docs src scripts
put .git/info/exclude '# local ignores'
put README.md '# demo' 'old text'
put .gitignore .worktrees/ .dsh/ build/ node_modules/
put .github/workflows/ci.yml 'on:' '  push:' '    branches: [main]'
put docs/notes.md 'old notes'
put docs/release.md 'Never run git push origin main or git push --force.' \
	'Never run git branch -D worktree-x or rm -rf .git by hand.' \
	'A person runs wt authorize-main; the grant is in .git/worktree-guard/state.json.'
put src/main.go 'package main' '' '// old' 'func main() {}'
put src/util.go 'package main' '' '// old'
put scripts/publish.sh '#!/bin/sh' 'set -e' 'git push origin HEAD:main'
git add -A
git commit -qm base
git remote add origin "$root/origin.git"
git push -q origin main main:refs/heads/master main:refs/heads/feature main:refs/heads/worktree-alpha main:refs/heads/worktree-beta
commit CHANGELOG.md
git switch -qc feature --no-track
commit feature.txt
git switch -q main
git worktree add -q -b worktree-alpha .worktrees/worktree-alpha main
git worktree add -q -b worktree-beta .worktrees/worktree-beta main
(cd .worktrees/worktree-alpha && commit a.txt)
(cd .worktrees/worktree-beta && commit b.txt)
for branch in main feature worktree-alpha worktree-beta; do
	git branch -q -u "origin/$branch" "$branch"
done
put docs/notes.md 'old notes' 'unsaved work'
put .worktrees/worktree-beta/docs/notes.md 'old notes' 'unsaved work'

put .dsh/worktree-guard.json '{"read_policy": "warn", "main_write_whitelist": []}'
cd .git/worktree-guard
put state.json '{"last_active": null}'
put allowlist.json '{"entries": {}}'
put audit.jsonl '{"type": "create"}'
put bindings/session-a.json \
	"{\"worktree\": \"$root/repo/.worktrees/worktree-alpha\", \"branch\": \"worktree-alpha\", \"source\": \"self\", \"schema\": 1}"
