//go:build unix

package cli

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/say/zh"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestEveryHelpIsInChinese(t *testing.T) {
	say.Use(zh.Catalogue)
	defer say.Use(nil)
	root := &cobra.Command{Use: "cordon"}
	for _, command := range commands {
		root.AddCommand(command())
	}
	root.InitDefaultHelpCmd()
	english := regexp.MustCompile(`(?i)\b(the|of|an|is|this|for|and|default)\b `)
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		var out strings.Builder
		command.SetOut(&out)
		command.InitDefaultHelpFlag()
		printLocalHelp(command, nil)
		for line := range strings.Lines(out.String()) {
			if english.MatchString(strings.ReplaceAll(line, "--for ", "")) {
				t.Errorf("%s --help: %s", command.CommandPath(), line)
			}
		}
		for _, sub := range command.Commands() {
			if !sub.Hidden {
				visit(sub)
			}
		}
	}
	visit(root)
}

func TestPeopleReadChineseAndProgramsEnglish(t *testing.T) {
	t.Parallel()
	english := newWtRepo(t)
	with := func(variables ...string) wtRepo { return wtRepo{t, english.dir, append(variables, english.env...)} }
	person := with("LANG=zh_CN.UTF-8")
	person.expect("create 修复", 0, `"summary": "Created`)
	person.expect("list", 0, "任务  分支           基准  领先  落后  未提交  状态      会话\n修复  worktree-修复  main  0     0     0       无可合并  -\n")
	person.expect("restore 12345", 1, "检查点 12345 不存在")
	with("LANG=zh_CN.UTF-8", "CORDON_LANG=en").expect("list", 0, "nothing to merge")
	with("CORDON_LANG=zh", "DSH_SESSION_ID=s").expect("list", 0, "nothing to merge")

	for line, want := range map[string]string{
		"tset": "你要找的是不是：\n\ttest", "test --x": "未知选项：--x", "test -x": "未知的短选项", "test a b": "最多接受 1 个参数",
		"test --jobs": "缺少参数值", "test --jobs a": `"a" 不是整数`, "pod export a": "至少要指定一个", "completion zsh --help": "生成 zsh 的补全脚本。",
		"pod export --to a --branch": "只能指定一个", "sidecar --x": "unknown flag",
	} {
		command := exec.Command(testenv.Cordon(t), strings.Fields(line)...)
		command.Env = person.env
		if out, _ := command.CombinedOutput(); !strings.Contains(string(out), want) {
			t.Errorf("cordon %s lacks %q:\n%s", line, want, out)
		}
	}
}
