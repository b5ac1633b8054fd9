package transfer

import (
	"path/filepath"
	"slices"
	"strings"
)

// autoruns says who runs, or obeys, a file without being asked. In a pattern, `/x/` is a folder at any
// depth, `/x` a file's name and `.x` its ending.
var autoruns = []struct {
	by       string
	patterns []string
}{
	{"git", []string{"/.git/", "/.git", ".git/hooks/", ".git/config", "/.githooks/", "/.husky/", "/.gitconfig", "/.config/git/",
		"/.gitattributes", "/.gitmodules", "/.pre-commit-config.yaml", "/lefthook.yml", "/.lefthook.yml", "/lefthook.yaml"}},
	{"shell", []string{"/.bashrc", "/.bash_profile", "/.bash_login", "/.bash_logout", "/.bash_aliases", "/.profile", "/.zshrc",
		"/.zshenv", "/.zprofile", "/.zlogin", "/.zlogout", "/.config/fish/", "/.envrc", "/.env", "/profile.d/", "/profile.ps1",
		"_profile.ps1",
		"/mise.toml", "/.mise.toml", "/.env.local", "/.bashrc.d/", "/.local/bin/"}},
	{"login", []string{"/.config/autostart/", "/systemd/user/", "/systemd/system/", "/launchagents/", "/launchdaemons/",
		"/start menu/programs/startup/", "/crontab", "/crontabs/", "/cron.d/", "/cron.daily/", "/cron.hourly/", "/.ssh/",
		"/.xinitrc", "/.xprofile", "/autorun.inf"}},
	{"editor", []string{"/.vscode/tasks.json", "/.vscode/settings.json", "/.vscode/launch.json", ".code-workspace", "/.idea/",
		"/.devcontainer/", "/.devcontainer.json", "/.vimrc", "/.exrc", "/.nvim.lua", "/.config/nvim/", "/.dir-locals.el",
		"/.zed/", "/.emacs", "/.emacs.d/", "/.vim/"}},
	{"ci", []string{"/.github/workflows/", "/.github/actions/", "/.gitlab-ci.yml", "/.circleci/", "/jenkinsfile", "/.travis.yml",
		"/azure-pipelines.yml", "/.buildkite/", "/.gitea/workflows/", "/.forgejo/workflows/", "/bitbucket-pipelines.yml"}},
	{"packages", []string{"/package.json", "/.npmrc", "/.pnpmfile.cjs", "/.yarnrc", "/.yarnrc.yml", "/node_modules/", "/binding.gyp",
		"/setup.py", "/conftest.py", "/sitecustomize.py", "/usercustomize.py", "/site-packages/", "/build.rs", "/.cargo/config.toml",
		"/.pnpmfile.mjs", "/pnpm-workspace.yaml", "/.yarn/", "/pyproject.toml", "/composer.json", "/.mvn/", "/build.gradle",
		"/build.gradle.kts"}},
	{"agent", []string{"/.dsh/", "/cordis.patch.yml", "/cordis.yml", "/.agents/", "/agents.md", "/agents.local.md", "/claude.md",
		"/claude.local.md", "/.claude/", "/.mcp.json", "/.cursor/", "/.cursorrules", "/.codex/", "/.gemini/", "/gemini.md",
		"/agents.override.md", "/copilot-instructions.md"}},
}

// Autorun tells who would later run or obey a file at this path unasked: git, shell, login, editor, ci,
// packages or agent. For any other file it returns "".
func Autorun(file string) string {
	lower := "/" + strings.ToLower(filepath.ToSlash(file))
	for _, group := range autoruns {
		if slices.ContainsFunc(group.patterns, func(pattern string) bool {
			if strings.HasSuffix(pattern, "/") {
				return strings.Contains(lower, pattern)
			}
			return strings.HasSuffix(lower, pattern)
		}) {
			return group.by
		}
	}
	return ""
}

func isGitData(name string) bool { return strings.EqualFold(name, ".git") }
